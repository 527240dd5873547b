"""The clauses, the open points and the example house rules, as pages."""

import re
from collections.abc import Iterator
from itertools import groupby

from docutils import nodes

from tutto_ref.conformance.diagnosis.readings import write_reading
from tutto_ref.files import data_path, shipped_yaml
from tutto_ref.language.differences import differences
from tutto_ref.rulebook.blocks import (
    Part,
    box,
    bullets,
    code,
    html,
    link,
    listing,
    paragraph,
    prose,
    section,
    table,
    with_code,
)
from tutto_ref.rulesets import clauses, house_rule_names, in_language, load_ruleset, open_points
from tutto_ref.rulesets.keys import RULE_SECTIONS

from .cases import cases_of


def deck_size(name: str) -> str:
    return str(sum(load_ruleset(name).rules.deck))


def bases() -> Iterator[nodes.Node]:
    yield table(["Basis", "Meaning"], shipped_yaml("spec", "clauses.yaml")["bases"].items())


def clause_sections() -> Iterator[nodes.Node]:
    titles = shipped_yaml("spec", "clauses.yaml")["sections"]
    for name, group in groupby(clauses().values(), lambda clause: clause.section):
        parts = []
        for clause in group:
            facts: list[Part] = [code(clause.id), f" · basis: {clause.basis}"]
            for point in (each for each in open_points() if each.clause == clause.id):
                facts += [" · ", link("an open point", f"open-points.html#{point.id}")]
            statement = paragraph(*with_code(clause.statement))
            parts.append(
                section(clause.id, clause.title, statement, paragraph(*facts, kind="quiet"), cases_of(clause.id))
            )
        yield section(f"section-{name}", titles[name], *parts)


def open_point_sections() -> Iterator[nodes.Node]:
    for point in open_points():
        readings: list[list[Part]] = [
            [each.answer, " (The standard game.)" * (place == 0), " ", code(write_reading(point.path, each.value))]
            for place, each in enumerate(point.readings)
        ]
        clause = paragraph(
            code(point.id), " · clause ", link(point.clause, f"clauses.html#{point.clause}"), kind="quiet"
        )
        yield section(point.id, point.question, box("readings", bullets(readings)), clause)


def _house_rule_name(name: str) -> nodes.raw:
    """Only a git host has the file to link to."""
    return html(f'<code class="literal">{name}</code>', link(code(name), f"../../spec/house-rules/{name}.yaml"))


def cookbook() -> Iterator[nodes.Node]:
    for name in house_rule_names():
        ruleset = load_ruleset(path := data_path("spec", "house-rules", f"{name}.yaml"))
        assert ruleset.parent
        blocks = re.split(r"(?m)^(?=\w)", path.read_text(encoding="utf-8"))
        lines = "".join(block.rstrip() + "\n" for block in blocks if block.startswith(("extends", *RULE_SECTIONS)))
        changes = differences(ruleset, ruleset.parent)
        warnings = [f"tutto check warns that {warning.message}" for warning in ruleset.warnings]
        basis = " ".join(line.removeprefix("# ") for line in blocks[0].splitlines() if line.startswith("#"))
        source = paragraph(_house_rule_name(name), f" · {basis}" * bool(basis), kind="quiet")
        about = prose(in_language(ruleset.data["description"]))
        yield section(
            path.stem, ruleset.name, about, listing(lines.rstrip(), "yaml"), bullets(changes + warnings), source
        )
