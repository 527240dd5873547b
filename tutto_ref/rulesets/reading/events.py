"""The parser's events for a text, which are the same whether or not PyYAML was built with libyaml."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import yaml

from tutto_ref.faults import Place

from ..limits import MOST_NESTING


class SourceText:
    """The text of a file, which gives the parser's events and the places that they point at."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text
        self.lines = text.split("\n")

    def events(self) -> Iterator[Any]:
        """Parses as far as it is read. Raises `yaml.MarkedYAMLError` where the text is not YAML."""
        events: Iterator[Any] = yaml.parse(_tidied(self.text), getattr(yaml, "CBaseLoader", _PythonParser))
        return events

    def place(self, line: int, column: int = 0) -> Place:
        """The place for a line and a column that count from 0, as the parser's do."""
        line = min(line, len(self.lines) - 1)
        return Place(self.file, line + 1, column + 1, self.lines[line])

    def place_of(self, mark: Any) -> Place:
        """The place for one of the parser's marks."""
        return self.place(mark.line, mark.column)


def _tidied(text: str) -> str:
    """Mends what looks right in an editor but is not YAML, keeping everything on its line."""
    text = re.sub("[\u2028\u2029]", " ", text)
    if not _is_json(text):
        text = re.sub(r"(?m)^[^\S\n]+(?=#|$)", lambda blank: " " * len(blank[0]), text)
        # No-break spaces arrive with text that is pasted from a page or a word processor.
        text = re.sub(r"(?m)^[ \xa0]*(-[ \xa0]+)?|[:,][ \xa0]+", lambda gap: gap[0].replace("\xa0", " "), text)
        return re.sub("\xa0(?=#)", " ", text)
    # JSON may indent with tabs, and may write an emoji as two escapes. YAML takes neither.
    backslash_or_pair = r"(?i)(\\\\)|\\ud[89ab]..\\ud[c-f].."
    text = re.sub(backslash_or_pair, lambda found: found[1] or json.loads(f'"{found[0]}"'), text)
    return text.replace("\t", " ")


def _is_json(text: str) -> bool:
    """Deep brackets are looked for first, as in a browser `json` would overflow the stack on them."""
    brackets = re.sub(r'"(?:[^"\\]|\\.)*"?|[^][{}"]+', "", text)
    if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > 2 * MOST_NESTING:
        return False
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


class _PythonParser(yaml.BaseLoader):
    """Also takes what libyaml does: a tab between words, and `{name: Lucky?}`.

    The scanner decides by `peek` and copies text by other means, so the text keeps its own characters.
    """

    is_in_plain_text = False

    def peek(self, index: int = 0) -> str:
        char: str = super().peek(index)
        if char == "?" and self.is_in_plain_text:
            return "x"  # any ordinary letter
        if char == "\t" and (self.flow_level or not self._is_in_the_indent(self.pointer + index)):
            return " "
        return char

    def _is_in_the_indent(self, at: int) -> bool:
        start = at
        while start and self.buffer[start - 1] == " ":
            start -= 1
        continues_a_text = self.is_in_plain_text and at - start > self.indent
        return (start == 0 or self.buffer[start - 1] == "\n") and not continues_a_text

    def scan_plain(self) -> Any:
        self.is_in_plain_text = True
        token = super().scan_plain()
        self.is_in_plain_text = False
        return token

    def scan_flow_scalar(self, style: str) -> Any:
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):  # as libyaml does, refuse an escape that stands for no character
            raise yaml.scanner.ScannerError("while parsing a quoted scalar", start, "invalid escape", start) from None
        return token
