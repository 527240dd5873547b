"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tutto_ref.engine import Card, Dice
from tutto_ref.faults import CannotRun
from tutto_ref.game.notation import NotationError, read_card, read_dice
from tutto_ref.rulesets import Ruleset, load_ruleset

Command = TypeVar("Command", bound=Callable[..., Any])


def _load(ctx: click.Context, param: click.Parameter, source: str) -> Ruleset:
    return load_ruleset(source)


rules_option = click.option(
    "--rules",
    "ruleset",
    default="tutto",
    show_default=True,
    metavar="NAME|FILE",
    callback=_load,
    help="A shipped ruleset, or a house-rule file.",
)

FILE = click.Path(dir_okay=False, path_type=Path)

output_option = click.option("--output", type=FILE, help="Write to this file instead of standard output.")

folder_option = click.option(
    "--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write into."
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
        raise CannotRun(f"a roll has 1 to {ruleset.rules.dice_count} dice, not {len(dice)}.")
    return dice


def card_from(ruleset: Ruleset, text: str | None) -> Card | None:
    rules = ruleset.rules
    try:
        return None if text is None else rules.cards[rules.places[read_card(rules, text, ruleset.card_names)]]
    except NotationError as error:
        raise CannotRun(str(error)) from None
