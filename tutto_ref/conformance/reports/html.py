"""One self-contained page: the verdict, each finding with its moves drawn as dice, and the result clause by clause."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from tutto_ref.faults import printable
from tutto_ref.rulesets import Json, clauses
from tutto_ref.table.pictures import die_svg

from . import wording

_MOST_CASES = 20  # of one finding; the JSON report has all
_MOST_FACES = 12  # that a die can be drawn with


def render(report: Json) -> str:
    """The report as one page, from the template `report.html`."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"printable": printable, "drawn": _drawn}
    template = environment.from_string(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    cases = {case["id"]: case for case in report["cases"]}
    page = template.render(report=report, wording=wording, clauses=clauses(), cases=cases, most_cases=_MOST_CASES)
    return page.encode("ascii", "xmlcharrefreplace").decode()  # right whatever encoding standard output has


def _drawn(move: str) -> Markup | str:
    verb, *faces = move.split()
    if verb in ("draw", "turn") or not all(face.isdigit() and 0 < int(face) <= _MOST_FACES for face in faces):
        return move
    return Markup(" ").join([verb, *(Markup(die_svg(int(face), kept=verb.endswith("keep"))) for face in faces)])
