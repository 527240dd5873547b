"""The written cases: folded away by file on the site, and as links to their files on a git host."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html import escape

import yaml
from docutils import nodes

from tutto_ref.conformance.cases.written import read_case, write_case, written_format_case
from tutto_ref.faults import counted
from tutto_ref.files import data_path, shipped_yaml
from tutto_ref.rulebook.blocks import Row, box, code, html, link, listing, paragraph, section, separated, table
from tutto_ref.rulesets import Json, load_ruleset


@dataclass(frozen=True)
class CaseFile:
    topic: str
    about: str  # the comment that it opens with
    scripts: list[Json]

    @property
    def tests_the_format(self) -> bool:
        return self.topic.startswith("format-")

    def link(self) -> nodes.reference:
        return link(self.topic, f"../../conformance/cases/{self.topic}.yaml")


@cache
def _files() -> list[CaseFile]:
    """Those for Tutto itself come first."""
    files = []
    for path in sorted(data_path("conformance", "cases").glob("*.yaml")):
        about = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
        files.append(CaseFile(path.stem, about, shipped_yaml("conformance", "cases", path.name)["cases"]))
    return sorted(files, key=lambda file: file.tests_the_format)


def file_table() -> nodes.table:
    rows: list[Row] = [[file.link(), str(len(file.scripts)), file.about] for file in _files()]
    return table(["File", "Cases", "About"], rows)


def case_sections() -> Iterator[nodes.Node]:
    yield section("for-tutto", "For Tutto", *(_topic(file) for file in _files() if not file.tests_the_format))
    yield section("topic-format", "For house rules", *(_topic(file) for file in _files() if file.tests_the_format))


def _topic(file: CaseFile) -> nodes.container:
    summary = f'{escape(file.about.removesuffix("."))} <span class="quiet">({len(file.scripts)})</span>'
    return _folded("topic-cases", f"topic-{file.topic}", summary, *map(_case, file.scripts))


def _case(script: Json) -> nodes.container:
    case = written_format_case(script) if "rules" in script else read_case(script, load_ruleset().rules)
    patch = yaml.safe_dump(script.get("rules"), default_flow_style=True, sort_keys=False, width=1000).strip()
    text = write_case(case) + f"\n  rules: {patch}" * ("rules" in script)
    clauses = separated(", ", (link(code(each), f"clauses.html#{each}") for each in case.clauses))
    facts = paragraph("Clauses: ", *clauses, " · ", link("link to this case", f"#{case.id}"), kind="quiet")
    return _folded("case wrapped", case.id, escape(case.title), facts, listing(text, "yaml"))


def _folded(kind: str, anchor: str, summary: str, *children: nodes.Node) -> nodes.container:
    opening = html(f'<details id="{escape(anchor)}"><summary>{summary}</summary>')
    return box(kind, opening, *children, html("</details>"))


def cases_of(clause: str) -> nodes.Node:
    found = [(file, own) for file in _files() if (own := [each for each in file.scripts if clause in each["clauses"]])]
    if not found:
        return paragraph("No case can show this. ", link("Logs", "../implementers/audit.html"), " can.", kind="quiet")
    scripts = [script for _, own in found for script in own]
    items = "".join(
        f'<li><a href="cases.html#{each["id"]}">{each["id"]}</a>: {escape(each["title"])}</li>' for each in scripts
    )
    markup = f'<details class="quiet"><summary>Cases ({len(scripts)})</summary><ul>{items}</ul></details>'
    return html(
        markup, f"{counted(len(scripts), 'case')}, in ", *separated(", ", (file.link() for file, _ in found)), "."
    )
