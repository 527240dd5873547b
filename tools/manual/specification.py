"""The clauses, the cases, the open points and the example house rules, as pages."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

import yaml
from docutils import nodes

from tutto_ref.conformance.cases.written import read_case, write_case, written_format_case, written_scripts
from tutto_ref.conformance.diagnose.readings import write_reading
from tutto_ref.files import data_path, shipped_yaml
from tutto_ref.rulebook.blocks import (
    Part,
    Row,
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
from tutto_ref.rulesets.differences import differences
from tutto_ref.rulesets.keys import RULE_SECTIONS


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
                section(clause.id, clause.title, statement, paragraph(*facts, kind="quiet"), _cases_of(clause.id))
            )
        yield section(f"section-{name}", titles[name], *parts)


def _cases_of(clause: str) -> nodes.raw:
    own = [script for script in written_scripts() if clause in script["clauses"]]
    if not own:
        return html('<p class="quiet">No case can show this. <a href="../implementers/audit.html">Logs</a> can.</p>')
    items = "".join(
        f'<li><a href="cases.html#{each["id"]}">{each["id"]}</a>: {escape(each["title"])}</li>' for each in own
    )
    return html(f'<details class="quiet"><summary>Cases ({len(own)})</summary><ul>{items}</ul></details>')


def case_sections() -> Iterator[nodes.Node]:
    scripts = sorted(written_scripts(), key=lambda script: script["id"].partition("/")[0])
    for topic, group in groupby(scripts, lambda script: script["id"].partition("/")[0]):
        listings: list[nodes.Node] = []
        for script in group:
            case = written_format_case(script) if "rules" in script else read_case(script, load_ruleset().rules)
            patch = yaml.safe_dump(script.get("rules"), default_flow_style=True, sort_keys=False, width=1000).strip()
            listings.append(nodes.target("", "", ids=[case.id]))
            listings.append(listing(write_case(case) + f"\n  rules: {patch}" * ("rules" in script), "yaml"))
        yield section(f"topic-{topic}", topic, *listings)


def open_point_sections() -> Iterator[nodes.Node]:
    for point in open_points():
        rows: list[Row] = [
            [reading.answer + " (This is tutto.)" * (place == 0), code(write_reading(point.path, reading.value))]
            for place, reading in enumerate(point.readings)
        ]
        clause = paragraph(
            code(point.id), " · clause ", link(point.clause, f"clauses.html#{point.clause}"), kind="quiet"
        )
        yield section(point.id, point.question, table(["Reading", "Key"], rows), clause)


def cookbook() -> Iterator[nodes.Node]:
    for name in house_rule_names():
        ruleset = load_ruleset(path := data_path("spec", "house-rules", f"{name}.yaml"))
        assert ruleset.parent
        blocks = re.split(r"(?m)^(?=\w)", path.read_text(encoding="utf-8"))
        lines = "".join(block.rstrip() + "\n" for block in blocks if block.startswith(("extends", *RULE_SECTIONS)))
        changes = differences(ruleset, ruleset.parent)
        warnings = [f"tutto check warns that {warning.message}" for warning in ruleset.warnings]
        basis = " ".join(line.removeprefix("# ") for line in blocks[0].splitlines() if line.startswith("#"))
        source = paragraph(code(name), f" · {basis}" * bool(basis), kind="quiet")
        about = prose(in_language(ruleset.data["description"]))
        yield section(path.stem, ruleset.name, about, listing(lines, "yaml"), bullets(changes + warnings), source)
