"""Changing one value of a ruleset's text. Its comments, and the layout of all else, stay as they are."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from tutto_ref.faults import CannotRun, FaultyFile, quoted
from tutto_ref.rulesets.keys import KeyPath, as_line, dotted, in_flow_style, patch_for, value_at
from tutto_ref.rulesets.limits import MOST_BYTES
from tutto_ref.rulesets.reading.document import Document
from tutto_ref.rulesets.reading.events import SourceText

_MEND_IT_FIRST = "The form cannot change a text that cannot be read. Mend the text first."
_QUOTE_OR_COMMENT = re.compile(r"""(?<!\w)(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|(?<!\S)(#.*)""")
_INDENT = "  "


class _Span(NamedTuple):
    """A value, with its offsets in the text."""

    start: int
    end: int
    entries: "dict[Any, _Entry] | None" = None  # of a group by the key, or of a list by the index
    is_flow: bool = False  # between brackets or braces


class _Entry(NamedTuple):
    start: int  # of its key, or of the dash before a list's item
    value: _Span


@lru_cache(4)
def data_of(text: str) -> dict[str, Any]:
    """What the text says, whether or not those are sound rules. Raises `CannotRun` if it cannot be read.

    Shared between callers: never change it.
    """
    try:
        data = Document("", text).data if len(text) <= MOST_BYTES else None
    except FaultyFile:
        data = None
    if not isinstance(data, dict):
        raise CannotRun(_MEND_IT_FIRST)
    return data


def data_if_readable(text: str) -> dict[str, Any]:
    """Empty if the text cannot be read."""
    try:
        return data_of(text)
    except CannotRun:
        return {}


def with_value(text: str, path: KeyPath, value: Any) -> str:
    """The text with this value at the path. An index past the end of a list adds to it."""
    before = data_of(text)
    changed = _put(text, _root(text), path, value)
    return _verified(changed, before, path, value)


def without(text: str, path: KeyPath) -> str:
    """The text without the entry at the path, nor the groups around it that would be left empty."""
    before = data_of(text)
    group = _span_at(_root(text), path[:-1])
    if not group or not group.entries or path[-1] not in group.entries:
        return _verified(text, before, path, None)
    if path[1:] and len(group.entries) == 1:
        return without(text, path[:-1])
    changed = _removed(text, group, path[-1])
    if isinstance(path[-1], int):
        others = [item for at, item in enumerate(value_at(before, path[:-1])) if at != path[-1]]
        return _verified(changed, before, path[:-1], others)
    return _verified(changed, before, path, None)


def _verified(changed: str, before: dict[str, Any], path: KeyPath, value: Any) -> str:
    """With anchors and aliases, one place in the text can stand for several in the rules."""
    after = data_if_readable(changed)
    if value_at(after, path) != value or list(_all_but(after, path)) != list(_all_but(before, path)):
        raise CannotRun(f"The form cannot change {quoted(dotted(path))} as it is written here. Change it in the text.")
    return changed


def _all_but(data: Any, path: KeyPath) -> Iterator[tuple[Any, Any]]:
    """What stands beside each step of the path."""
    for step in path:
        entries = dict(enumerate(data)) if isinstance(data, list) else data
        if not isinstance(entries, dict):
            return
        yield from ((key, value) for key, value in entries.items() if key != step)
        data = entries.get(step)


def _put(text: str, span: _Span, path: KeyPath, value: Any) -> str:
    if path and span.entries is not None:
        if entry := span.entries.get(path[0]):
            return _put(text, entry.value, path[1:], value)
        return _added(text, span, path, value)
    written = in_flow_style(patch_for(path, value) if path else value)
    is_blank = span.start == span.end
    return _replaced(text, span.start, span.end, f" {written}" if is_blank else written)


def _added(text: str, group: _Span, path: KeyPath, value: Any) -> str:
    entries = list((group.entries or {}).values())
    is_an_item = isinstance(path[0], int)
    if group.is_flow:
        entry = in_flow_style(value) if is_an_item else as_line(patch_for(path, value))
        at = entries[-1].value.end if entries else group.end - 1
        return _replaced(text, at, at, f", {entry}" if entries else entry)
    indent = " " * (entries[0].start - _start_of_line(text, entries[0].start))
    lines = [f"- {in_flow_style(value)}"] if is_an_item else _block(path, value, is_at_the_top=not indent)
    at = _end_of_line(text, group.end - 1)
    return _replaced(text, at, at, "".join(f"\n{indent}{line}" for line in lines))


def _block(path: KeyPath, value: Any, is_at_the_top: bool) -> list[str]:
    """As the shipped files have it: a section is a heading, and each of its entries is one line."""
    if is_at_the_top and path[1:]:
        return [f"{path[0]}:", _INDENT + as_line(patch_for(path[1:], value))]
    return [as_line(patch_for(path, value))]


def _span_at(span: _Span, path: KeyPath) -> _Span | None:
    if not path:
        return span
    entry = (span.entries or {}).get(path[0])
    return _span_at(entry.value, path[1:]) if entry else None


def _removed(text: str, group: _Span, key: Any) -> str:
    entry = (group.entries or {})[key]
    start, end = entry.start, entry.value.end
    if not group.is_flow:
        return _replaced(text, _start_of_line(text, start), _end_of_line(text, end - 1) + 1, "")
    if comma_after := re.match(" *, *", text[end:]):
        return _replaced(text, start, end + comma_after.end(), "")
    before_its_comma = text[:start].rstrip(" ")
    return _replaced(text, len(before_its_comma) - 1 if before_its_comma.endswith(",") else start, end, "")


def _replaced(text: str, start: int, end: int, new: str) -> str:
    """The comments in what is replaced move to lines of their own, just above."""
    line = _start_of_line(text, start)
    comments = "".join(f"{comment}\n" for comment in _QUOTE_OR_COMMENT.findall(text[start:end]) if comment)
    return text[:line] + comments + text[line:start] + new + text[end:]


def _start_of_line(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _end_of_line(text: str, at: int) -> int:
    return f"{text}\n".index("\n", at)


def _root(text: str) -> _Span:
    source = SourceText("", text)
    line_starts = list(accumulate((len(line) + 1 for line in source.lines), initial=0))
    events = source.events()

    def offset(mark: Any) -> int:
        return int(line_starts[mark.line] + mark.column)

    def span_of(event: Any) -> _Span:
        if not isinstance(event, yaml.CollectionStartEvent):
            return _Span(offset(event.start_mark), offset(event.end_mark))
        entries: dict[Any, _Entry] = {}
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            span = span_of(inner)
            if isinstance(event, yaml.MappingStartEvent):
                entries[getattr(inner, "value", None)] = _Entry(span.start, span_of(next(events)))
            else:
                entries[len(entries)] = _Entry(span.start if event.flow_style else text.rfind("-", 0, span.start), span)
        # The parser ends a block only at the next key, after the comments that belong to that.
        end = offset(inner.end_mark) if event.flow_style else max(each.value.end for each in entries.values())
        return _Span(offset(event.start_mark), end, entries, bool(event.flow_style))

    return span_of(next(event for event in events if isinstance(event, yaml.MappingStartEvent)))
