"""Options that several commands share."""

import os
from collections.abc import Callable
from contextlib import suppress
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
MOST_COMPARED = 10  # each is solved or simulated, and takes a column


def _load(ctx: click.Context, param: click.Parameter, sources: tuple[str, ...]) -> Ruleset:
    names = list(dict.fromkeys(sources))
    if len(names) > 1:
        advice = f"To combine rules, a file says 'extends: [{', '.join(names)}]'."
        echo(printable(f"tutto: warning: only the last --rules counts. {advice}"), err=True)
    return load_ruleset(_source(sources[-1])) if given("ruleset") else load_ruleset()


def _load_each(ctx: click.Context, param: click.Parameter, sources: tuple[str, ...]) -> list[Ruleset]:
    if len(sources) > MOST_COMPARED:
        raise CannotRun(f"--against is given {len(sources)} times, and the limit is {MOST_COMPARED}.")
    return [load_ruleset(_source(source)) for source in dict.fromkeys(sources)]


def _source(word: str) -> str:
    warn_of_a_namesake(word)
    return _expanded(word)


def warn_of_a_namesake(name: str) -> None:
    """Warns if a file has the name of shipped rules, since the name always means the shipped ones."""
    if name in shipped_names() and Path(name).is_file():
        advice = f"For the file, write {file_source(Path(name))}."
        echo(f"tutto: warning: '{name}' means the shipped rules. {advice}", err=True)


def _expanded(word: str) -> str:
    """Windows's shells leave `~` to the program."""
    return os.path.expanduser(word) if os.name == "nt" else word  # noqa: PTH111


def _matches(ctx: click.Context, param: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    """Windows's shells leave `*.yaml` to the program. A pattern that matches nothing stays, to be reported."""
    if os.name != "nt":
        return names
    files = []
    for pattern in map(_expanded, names):
        files += sorted(glob(pattern, recursive=True)) or [pattern]  # noqa: PTH207
    return tuple(files)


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
    """Adds `--output`. A file that cannot be written, or is an input, is refused before the work starts."""

    @wraps(command)
    def checked(*, output: Path | None, **others: Any) -> int | None:
        if output:
            check_output(output)
        return command(output=output, **others)

    return click.option("--output", type=FILE, help="Write to this file instead of standard output.")(checked)


def language_option(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Adds `--language`, and runs the whole command in that language."""

    @wraps(command)
    def spoken(*, language: str, **others: Any) -> int | None:
        with speaking(language):
            return command(**others)

    choice = click.Choice(LANGUAGES, case_sensitive=False)
    option = click.option("--language", type=choice, default="en", show_default=True, help="The language to speak.")
    return option(spoken)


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
    """Whether the user set this parameter of the running command, even to its default."""
    return click.get_current_context().get_parameter_source(parameter) != click.core.ParameterSource.DEFAULT


def roll_from(ruleset: Ruleset, text: str) -> Dice:
    """The dice that an argument names. Raises `CannotRun` if they are no roll under these rules."""
    try:
        dice = read_dice(ruleset.rules, text)
    except NotationError as error:
        raise CannotRun(str(error)) from None
    if not 1 <= len(dice) <= ruleset.rules.dice_count:
        raise CannotRun(say("score.count", len(dice), most=ruleset.rules.dice_count))
    return dice


def card_from(ruleset: Ruleset, text: str | None) -> Card | None:
    """The card that an option names, by its id or its name; None if the option was left out."""
    if text is None:
        return None
    rules = ruleset.rules
    try:
        card_id = CardNames(rules, spoken_names(ruleset)).read(text)
    except NotationError as error:
        raise CannotRun(str(error)) from None
    return rules.cards[rules.places[card_id]]


def scores_from(text: str) -> tuple[int, ...]:
    """The score of each seat, from the text of `--scores`."""
    with suppress(NotationError):
        scores, names = read_scores(text, [])
        is_ambiguous = len(scores) == 1 and "," in text  # 1,500 may be meant as two scores
        if scores and not names and not is_ambiguous:
            return tuple(scores)
    raise CannotRun(f"--scores takes a number for each seat, with a slash between, as in 0/500; not {quoted(text)}.")
