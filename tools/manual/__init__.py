"""The Sphinx extension for this project's own manual. It splices in the spec, and runs the commands that pages show."""

from collections.abc import Callable, Iterable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole

from . import diagram, measured, schemas, specification, transcripts

DIRECTIVES: dict[str, Callable[..., Iterable[nodes.Node]]] = {
    "bases": specification.bases,
    "clauses": specification.clause_sections,
    "cases": specification.case_sections,
    "open-points": specification.open_point_sections,
    "cookbook": specification.cookbook,
    "turn-diagram": diagram.turn_diagram,
    "ruleset-keys": schemas.ruleset_keys,
    "protocol": schemas.protocol,
    "schema-keys": schemas.keys_of,
    "strength": measured.strength,
    "benchmarks": measured.benchmarks,
}
ROLES: dict[str, Callable[[str], str]] = {"constant": measured.constant, "deck-size": specification.deck_size}


class Spliced(SphinxDirective):
    optional_arguments = 2

    def run(self) -> list[nodes.Node]:
        self.env.note_reread()
        return list(DIRECTIVES[self.name](*self.arguments))


class Figure(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        self.env.note_reread()
        return [nodes.Text(ROLES[self.name](self.text))], []


def setup(app: Sphinx) -> dict[str, Any]:
    for name in DIRECTIVES:
        app.add_directive(name, Spliced)
    for name in ROLES:
        app.add_role(name, Figure())
    transcripts.register(app)
    return {"parallel_read_safe": False}
