"""How a page marks what is generated. A git host hides the marks, which are HTML comments.

A region is a comment that holds a directive as MyST writes one, then the Markdown made for it, then `<!-- end -->`.
A figure is a number with a comment straight after it, as in `56<!-- {deck-size} tutto -->`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from markdown_it import MarkdownIt

FIGURE = re.compile(r"(?P<number>\d(?:[\d,.]*\d)?)(?P<mark><!-- \{(?P<name>[\w-]+)\} (?P<argument>\S+) -->)")
_OPENING = re.compile(r"(?m)^<!-- \{.*")
_REGION = re.compile(r"(?ms)^(?P<mark><!-- (?P<directive>\{[\w-]+\}.*?)\s-->)\n(?P<body>.*?)^<!-- end -->$")
_OPTION = re.compile(r":(\w+(?:-\w+)*): ?(.*)")


class BrokenRegion(Exception):
    """A region cannot be filled. The message says why."""


@dataclass(frozen=True)
class Region:
    mark: str
    directive: str
    body: str
    depth: int  # of the heading that it stands under; 0 if there is none

    @property
    def name(self) -> str:
        return self.directive[1:].partition("}")[0]

    @property
    def arguments(self) -> list[str]:
        return self.directive.partition("\n")[0].split()[1:]

    @property
    def options(self) -> dict[str, str]:
        return {found[1]: found[2] for line in self.directive.splitlines()[1:] if (found := _OPTION.fullmatch(line))}

    @property
    def content(self) -> list[str]:
        return [line for line in self.directive.splitlines()[1:] if line and not _OPTION.fullmatch(line)]

    def holding(self, body: str) -> str:
        return f"{self.mark}\n\n{body.strip()}\n\n<!-- end -->"


def replace_regions(page: str, replacement: Callable[[Region], str]) -> str:
    """From top to bottom, since a command may need the file of an earlier region."""
    _refuse_open_regions(page)
    return _REGION.sub(lambda found: replacement(_region(found)), page)


def _region(found: re.Match[str]) -> Region:
    return Region(found["mark"], found["directive"], found["body"], _depth(found.string[: found.start()]))


def _refuse_open_regions(page: str) -> None:
    """One without its end would take in the text up to the next end, and that text would be lost."""
    for opening in _OPENING.finditer(page):
        region = _REGION.match(page, opening.start())
        if not region or _OPENING.search(page, opening.end(), region.end()):
            raise BrokenRegion(f"`{opening[0]}` has no `<!-- end -->`")


def _depth(above: str) -> int:
    headings = [token for token in MarkdownIt().parse(_REGION.sub("", above)) if token.type == "heading_open"]
    return int(headings[-1].tag[1]) if headings else 0
