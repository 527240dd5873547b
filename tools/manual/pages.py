"""A page as it should be committed. An HTML comment holds a Jinja call, whose result is put beside the comment."""

import re
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import TemplateError

from . import rulebook, transcripts
from .templating import JINJA, ROOT

_END = "<!-- end -->"
_FIGURE = re.compile(r"\d(?:[\d,.]*\d)?(?P<mark><!-- (?P<call>\{\{.*?\}\}) -->)")
# It also stops at the next region, so that one without its end cannot swallow the text between the two.
_REGION = re.compile(r"(?ms)^(?P<mark><!-- (?P<call>\{\{.*?\}\}) -->)(?P<body>.*?)(?P<end>^<!-- (?:end -->|\{\{)|\Z)")


class BrokenRegion(Exception):
    """A generated part of a page cannot be filled. The message says why."""


def all_pages() -> list[Path]:
    """Every page of the manual."""
    return [ROOT / "docs/index.md", *sorted(ROOT.glob("docs/*/*.md"))]


def pictures() -> dict[Path, str]:
    """The SVG files that the pages show, since a git host shows no SVG that is written into a page."""
    drawn = rulebook.card_pictures() | {"spec/turn.svg": JINJA.get_template("turn.svg.jinja").render()}
    return {ROOT / "docs" / name: svg for name, svg in drawn.items()}


def refreshed(page: Path) -> str:
    """The page's text with each figure and region made anew. Its commands run in order, in a folder of their own."""
    text = _FIGURE.sub(lambda figure: _result(figure["call"]) + figure["mark"], page.read_text(encoding="utf-8"))
    with TemporaryDirectory() as scratch:
        return _REGION.sub(partial(_filled, transcripts.workplace(Path(scratch))), text)


def _filled(folder: Path, region: re.Match[str]) -> str:
    if region["end"] != _END:
        raise BrokenRegion(f"`{region['mark']}` has no `{_END}`")
    save = partial(transcripts.save, folder, region["body"])
    run = partial(transcripts.run, folder, region["body"])
    return f"{region['mark']}\n\n{_result(region['call'], save=save, run=run)}\n\n{_END}"


def _result(call: str, **functions: object) -> str:
    try:
        return JINJA.from_string(call).render(functions).strip()
    except (TemplateError, ValueError, ImportError, AttributeError) as error:  # the last two: a name has moved
        raise BrokenRegion(f"`{call}`: {error}") from error
