"""The directives that make the same nodes for the site and for the Markdown, from their arguments alone."""

from collections.abc import Callable, Iterable

from docutils import nodes

from . import diagram, measured, schemas, specification, translations

Directive = Callable[..., Iterable[nodes.Node]]

SPLICED: dict[str, Directive] = {
    "bases": specification.bases,
    "clauses": specification.clause_sections,
    "open-points": specification.open_point_sections,
    "languages": translations.language_links,
    "cookbook": specification.cookbook,
    "turn-diagram": diagram.turn_diagram,
    "ruleset-keys": schemas.ruleset_keys,
    "protocol": schemas.protocol,
    "schema-keys": schemas.keys_of,
    "strength": measured.strength,
    "benchmarks": measured.benchmarks,
}
