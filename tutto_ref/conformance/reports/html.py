"""One self-contained page: the verdict, each finding with its moves drawn as dice, and the result clause by clause."""

import json
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from tutto_ref.faults import printable
from tutto_ref.rulesets import Json, clauses, schema
from tutto_ref.table.pictures import die_svg

from . import wording

_PARTS = {"play": ("event", "step"), "play_turns": ("turn", "step")}  # of the protocol, that these requests are made of
_MOST_FACES = 12  # that a die can be drawn with


def render(report: Json) -> str:
    """The report as one page, from the template `report.html`."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"printable": printable, "drawn": _drawn, "protocol": _protocol_for}
    template = environment.from_string(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    cases = {case["id"]: case for case in report["cases"]}
    page = template.render(report=report, wording=wording, clauses=clauses(), cases=cases)
    return page.encode("ascii", "xmlcharrefreplace").decode()  # right whatever encoding standard output has


def _protocol_for(example: Json) -> dict[str, Json]:
    """The definitions in the protocol's schema that an example's request and answer follow, by their headings."""
    op = json.loads(example["request"])["op"]
    names = {f"The request {op}": f"{op}_request", "Its answer": f"{op}_answer"}
    names |= {f"Each {part}": part for part in _PARTS.get(op, ())}
    if "trouble" in example:
        names["An error"] = "error_answer"
    return {heading: schema("protocol")["$defs"][name] for heading, name in names.items()}


def _drawn(move: str) -> Markup | str:
    verb, *faces = move.split()
    if verb in ("draw", "turn") or not all(face.isdigit() and 0 < int(face) <= _MOST_FACES for face in faces):
        return move
    return Markup(" ").join([verb, *(Markup(die_svg(int(face), kept=verb.endswith("keep"))) for face in faces)])
