"""`--set KEY=A,B,C`: a house rule for each value, read and checked as a file would be."""

import re
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

import click

from tutto_ref.faults import CannotRun, FaultyFile, listed, printable, quoted
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.keys import RULE_SECTIONS, format_keys, schema_at

from .options import MOST_COMPARED
from .streams import echo

_KEY_AND_VALUES = re.compile(r"\s*([^=\s.]+(?:\.[^=\s.]+)*)\s*=(.*)")
_THOUSANDS = re.compile(r"(?<!\d)\d{1,3},0\d\d(?!\d)")  # no number starts with a zero
_FEW_POINTS_THEN_HUNDREDS = re.compile(r"(?<!\d)(?!50)[1-9]\d?,\d{3}(?!\d)")  # as in 2,500; but 50,100 is two
_MOST_POINTS = schema_at(("game", "target"))["maximum"]

set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=A,B,C",
    help="Try these values of a key, side by side, as in game.target=4000,5000. Repeatable.",
)


class _Setting(NamedTuple):
    path: tuple[str, ...]
    value: str  # as YAML

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}={self.value}"


def with_settings(ruleset: Ruleset, options: tuple[str, ...]) -> list[Ruleset]:
    """The ruleset with each combination of the values; with no option, as it is. Raises `CannotRun`."""
    if not options:
        return [ruleset]
    choices = list(map(_settings_from, options))
    paths = [settings[0].path for settings in choices]
    for one, other in product(range(len(paths)), repeat=2):
        if one != other and paths[one] == paths[other][: len(paths[one])]:
            raise CannotRun(f"--set names {quoted('.'.join(paths[one]))} twice. List its values with commas between.")
    if (columns := prod(map(len, choices))) > MOST_COMPARED:
        raise CannotRun(f"--set asks for {columns:,} columns, and the limit is {MOST_COMPARED}.")
    return [_house_rule(ruleset, settings) for settings in product(*choices)]


def _settings_from(option: str) -> list[_Setting]:
    match = _KEY_AND_VALUES.fullmatch(option)
    if not match:
        raise CannotRun(f"--set takes a key, = and values, as in game.target=4000,5000; not {quoted(option)}.")
    path = tuple(match[1].split("."))
    if schema_at(path[:1]) and path[0] not in RULE_SECTIONS:
        raise CannotRun(f"--set is for rules, and {quoted(path[0])} belongs in a file.")
    whole_keys = [key.replace("*", "NAME") for key in format_keys() if key.endswith(f".{match[1]}")]
    if whole_keys and path[0] not in RULE_SECTIONS:
        raise CannotRun(f"--set takes the whole key, as in {listed(whole_keys, 'or')}.")
    number = _THOUSANDS.search(match[2])
    if schema_at(path).get("maximum") == _MOST_POINTS:
        number = number or _FEW_POINTS_THEN_HUNDREDS.search(match[2])
    if number:
        raise CannotRun(
            f"in --set a comma separates two values, so {quoted(number[0])} is unclear. "
            "For one number leave the comma out; for two, put a space after it, and quotes around the whole."
        )
    values = _split(match[2])
    if "" in values:
        raise CannotRun(
            f"--set {quoted(option)} lacks a value, after = or beside a comma. With spaces, put it in quotes."
        )
    return [_Setting(path, value) for value in dict.fromkeys(values)]


def _split(values: str) -> list[str]:
    """At each comma outside brackets, so that a list or a group is one value."""
    found = [""]
    depth = 0
    for character in values:
        depth += (character in "[{") - (character in "]}")
        if character == "," and not depth:
            found.append("")
        else:
            found[-1] += character
    return [value.strip() for value in found]


def _house_rule(parent: Ruleset, settings: tuple[_Setting, ...]) -> Ruleset:
    from tutto_ref.rulesets.user_files import load_text  # late, as in the loader

    words = " ".join(map(str, settings))
    try:
        ruleset = load_text("--set", _as_yaml(settings), parent)
    except FaultyFile as error:
        messages = (fault.message for fault in error.faults if not fault.warning)
        raise CannotRun(f"--set {words}: {' '.join(messages)}") from None
    for warning in ruleset.warnings:
        echo(printable(f"tutto: warning: --set {words}: {warning.message}"), err=True)
    name = f"{parent.name} with {words}"
    return replace(ruleset, source=f"{parent.source} with {words}", written=ruleset.written | {"name": name})


def _as_yaml(settings: tuple[_Setting, ...]) -> str:
    lines = {}  # by the path, so that a group is written once
    for path, value in sorted(settings):
        for depth, key in enumerate(path):
            lines[path[: depth + 1]] = f"{'  ' * depth}{key}:"
        lines[path] += f" {value}"
    return "\n".join(lines.values())
