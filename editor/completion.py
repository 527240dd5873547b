"""What may be typed at the cursor, by the ruleset's schema."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from tutto_ref.rulesets import Json, in_language, shipped_names, shipped_ruleset
from tutto_ref.rulesets.keys import KeyPath, choices_of, in_flow_style, schema_at
from tutto_ref.rulesets.limits import MOST_BYTES, MOST_NESTING
from tutto_ref.rulesets.reading.events import SourceText

_CURSOR = "\N{CARET}"


@dataclass
class _Open:
    """A list or a group that has begun, and not ended."""

    is_a_list: bool
    key: str | None = None  # whose value is being read

    @property
    def step(self) -> str | int | None:
        """All the items of a list have one schema."""
        return 0 if self.is_a_list else self.key


def completions(before: str, labels: dict[str, list[str]]) -> list[Json]:
    """For a word that follows this text. `labels` has the ids of the cards and the combinations that there are."""
    line = before.rpartition("\n")[2]
    if len(before) > MOST_BYTES or re.search(r"(?<!\S)#", line):
        return []
    is_a_value = bool(re.search(r": +$", line))
    path = _path_at_the_cursor(before + (_CURSOR if is_a_value else f"{_CURSOR}: 0"))
    if path is None:
        return []
    is_an_item = bool(path) and isinstance(path[-1], int)
    values = list(_values(path)) if is_a_value or is_an_item else []
    return values if is_a_value else values + list(_keys(path, labels))


def _keys(path: KeyPath, labels: dict[str, list[str]]) -> Iterator[Json]:
    own_labels = labels.get(path[0], []) if len(path) == 1 else []
    for key in (*schema_at(path).get("properties", ()), *own_labels):
        if not key.startswith("$"):
            yield {"label": key, "apply": f"{key}: ", "info": schema_at((*path, key)).get("description", "")}


def _values(path: KeyPath) -> Iterator[Json]:
    if path[:1] == ("extends",):
        for name in shipped_names():
            yield {"label": name, "info": in_language(shipped_ruleset(name).data["description"])}
    for value in choices_of(schema_at(path)):
        yield {"label": in_flow_style(value), "info": schema_at(path).get("description", "")}


def _path_at_the_cursor(text: str) -> KeyPath | None:
    """Of the value that the cursor is, or of the group in which it is a key. None if it is neither."""
    around: list[_Open] = []
    try:
        for event in SourceText("", text).events():
            if getattr(event, "value", None) == _CURSOR:
                return tuple(each.step for each in around if each.step is not None)
            if len(around) > MOST_NESTING:
                return None
            _follow(around, event)
    except yaml.YAMLError:
        pass
    return None


def _follow(around: list[_Open], event: Any) -> None:
    if isinstance(event, yaml.CollectionStartEvent):
        around.append(_Open(is_a_list=isinstance(event, yaml.SequenceStartEvent)))
        return
    if isinstance(event, yaml.CollectionEndEvent):
        around.pop()
    if around:  # a key or its value has just ended
        around[-1].key = getattr(event, "value", "") if around[-1].key is None else None
