"""The parser's events for a text, which are the same whether or not PyYAML was built with libyaml."""

from collections.abc import Iterator
from typing import Any

import yaml


class PythonParser(yaml.BaseLoader):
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


def events_of(text: str) -> Iterator[Any]:
    events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CBaseLoader", PythonParser))
    return events
