"""Options that several commands share."""

import os
from collections.abc import Callable
from functools import wraps
from glob import glob
from pathlib import Path
from typing import Any, TypeVar

import click

from tutto_ref.engine import Card, Dice
from tutto_ref.faults import CannotRun, printable, quoted
from tutto_ref.language.voice import say, speaking
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulesets import Ruleset, load_ruleset, shipped_names
from tutto_ref.rulesets.sources import file_source
from tutto_ref.table.notation import NotationError, read_dice
from tutto_ref.table.typed.card_names import CardNames, spoken_names
from tutto_ref.table.typed.lists import read_scores
from tutto_ref.writing import check_output

from .streams import echo

Command = TypeVar("Command", bound=Callable[..., Any])
_MOST_COMPARED = 10


def _load(ctx: click.Context, param: click.Parameter, sources: tuple[str, ...]) -> Ruleset:
    if len(names := list(dict.fromkeys(sources))) > 1:
        advice = f"To combine rules, a file says 'extends: [{', '.join(names)}]'."
        echo(printable(f"tutto: warning: only the last --rules counts. {advice}"), err=True)
    return load_ruleset(_source(sources[-1])) if given("ruleset") else load_ruleset()


def _load_each(ctx: click.Context, param: click.Parameter, sources: tuple[str, ...]) -> list[Ruleset]:
    if len(sources) > _MOST_COMPARED:
        raise CannotRun(f"--against is given {len(sources)} times, and the limit is {_MOST_COMPARED}.")
    return [load_ruleset(_source(source)) for source in dict.fromkeys(sources)]


def _source(word: str) -> str:
    warn_of_a_namesake(word)
    return _expanded(word)


def warn_of_a_namesake(name: str) -> None:
    """A shipped name always means the shipped rules, which someone with such a file may not expect."""
    if name in shipped_names() and Path(name).is_file():
        advice = f"For the file, write {file_source(Path(name))}."
        echo(f"tutto: warning: '{name}' means the shipped rules. {advice}", err=True)


def _expanded(word: str) -> str:
    """Windows's shells leave `~` to the program."""
    return os.path.expanduser(word) if os.name == "nt" else word  # noqa: PTH111


def _matches(ctx: click.Context, param: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    """They leave `*.yaml` to it too."""
    if os.name != "nt":
        return names
    patterns = map(_expanded, names)
    return tuple(name for each in patterns for name in sorted(glob(each, recursive=True)) or [each])  # noqa: PTH207


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(_expanded(os.fspath(value)), param, ctx)


files_argument = click.argument("files", nargs=-1, required=True, metavar="FILE...", callback=_matches)

rules_option = click.option(
    "--rules",
    "ruleset",
    default=["tutto"],
    multiple=True,
    show_default=True,
    metavar="NAME|FILE",
    callback=_load,
    help="A shipped ruleset or house rule, or a file.",
)

against_option = click.option(
    "--against",
    multiple=True,
    metavar="NAME|FILE",
    callback=_load_each,
    help="Compare with these rules, in place of the parent. Repeatable.",
)

FILE = _Path(dir_okay=False, readable=False, path_type=Path)

folder_option = click.option(
    "--output", required=True, type=_Path(file_okay=False, path_type=Path), help="The folder to write into."
)


def output_option(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Refused before the work, where the file is known by then to be an input."""

    @wraps(command)
    def checked(*, output: Path | None, **others: Any) -> int | None:
        if output:
            check_output(output)
        return command(output=output, **others)

    return click.option("--output", type=FILE, help="Write to this file instead of standard output.")(checked)


def language_option(command: Callable[..., int | None]) -> Callable[..., int | None]:
    @wraps(command)
    def spoken(*, language: str, **others: Any) -> int | None:
        with speaking(language):
            return command(**others)

    choice = click.Choice(LANGUAGES, case_sensitive=False)
    return click.option("--language", type=choice, default="en", show_default=True, help="The language to speak.")(
        spoken
    )


def format_option(*formats: str) -> Callable[[Command], Command]:
    """`--format`, as the parameter `form`. The first format is the default."""
    choices = formats or ("text", "json")
    return click.option(
        "--format",
        "form",
        type=click.Choice(choices),
        default=choices[0],
        show_default=True,
        help="The kind of output.",
    )


def given(parameter: str) -> bool:
    """Whether the user set it, even to its default."""
    return click.get_current_context().get_parameter_source(parameter) != click.core.ParameterSource.DEFAULT


def roll_from(ruleset: Ruleset, text: str) -> Dice:
    try:
        dice = read_dice(ruleset.rules, text)
    except NotationError as error:
        raise CannotRun(str(error)) from None
    if not 1 <= len(dice) <= ruleset.rules.dice_count:
        raise CannotRun(say("score.count", len(dice), most=ruleset.rules.dice_count))
    return dice


def card_from(ruleset: Ruleset, text: str | None) -> Card | None:
    rules, names = ruleset.rules, spoken_names(ruleset)
    try:
        return None if text is None else rules.cards[rules.places[CardNames(rules, names).read(text)]]
    except NotationError as error:
        raise CannotRun(str(error)) from None


def scores_from(text: str) -> tuple[int, ...]:
    try:
        scores, names = read_scores(text, [])
    except NotationError:
        scores, names = [], []
    if names or not scores or (len(scores) == 1 and "," in text):
        raise CannotRun(
            f"--scores takes a number for each seat, with a slash between, as in 0/500; not {quoted(text)}."
        )
    return tuple(scores)
