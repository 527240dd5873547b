"""`tutto analyze`: the exact odds and the best play, for a turn, a roll or a whole game."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import click

from tutto_ref.analysis.figures import analysis, reach_figures, roll_figures
from tutto_ref.analysis.figures_text import analysis_text, reach_text, roll_text
from tutto_ref.analysis.layout import STYLES
from tutto_ref.analysis.win_text import win_text
from tutto_ref.faults import CannotRun
from tutto_ref.language.voice import speaking_of
from tutto_ref.rulesets import Json, Ruleset

from .options import against_option, card_from, format_option, output_option, roll_from, rules_option, scores_from
from .settings import set_option, with_settings
from .terminal import emit, emit_json, progress_bar


class _Asked(NamedTuple):
    """The options that say what is to be computed."""

    against: list[Ruleset]
    roll: str | None
    card: str | None
    points: int
    reach: int | None
    win: bool
    scores: str | None
    to_move: int | None


@click.command("analyze")
@rules_option
@against_option
@set_option
@click.option("--roll", metavar="DICE", help="Instead, rank the keeps of this roll.")
@click.option("--card", help="With --roll: the card being played. By default the most common ordinary one.")
@click.option("--points", type=click.IntRange(0, 10**9), default=0, help="With --roll: the points at risk before it.")
@click.option(
    "--reach",
    type=click.IntRange(1, 10**9),
    metavar="POINTS",
    help="Instead, the best chance to bank that much in one turn. With --roll, keeps are ranked by it.",
)
@click.option(
    "--win", is_flag=True, help="Instead, solve the game for two players who play to win. Slow the first time."
)
@click.option("--scores", metavar="A/B", help="With --win: the scores, as in 5900/0. By default 0/0.")
@click.option(
    "--to-move", type=click.IntRange(1, 2), metavar="N", help="With --win: whose turn begins, 1 (the default) or 2."
)
@format_option()
@output_option
def command(ruleset: Ruleset, settings: tuple[str, ...], form: str, output: Path | None, **options: Any) -> None:
    """Compute the exact odds, and the best play."""
    asked = _Asked(**options)
    ruleset, *others = with_settings(ruleset, settings)
    _refuse_mismatches(asked, others)
    with speaking_of(ruleset):
        report, text = _answer(ruleset, asked._replace(against=others + asked.against))
    if form == "json":
        emit_json(report, output)
    else:
        emit(text, output, STYLES)


def _refuse_mismatches(asked: _Asked, others: list[Ruleset]) -> None:
    one_turn = "--reach" if asked.reach else None
    if asked.roll is not None:
        one_turn = "--roll"
    if asked.win and one_turn:
        raise CannotRun(f"--win is about the whole game and {one_turn} about one turn, so they do not go together.")
    if (asked.against or others) and (asked.win or one_turn):
        several = "--against" if asked.against else "several values after --set"
        raise CannotRun(f"{one_turn or '--win'} is for one ruleset, so it does not go with {several}.")
    if asked.roll is None and (asked.card or asked.points):
        raise CannotRun("--card and --points go with --roll.")
    if not asked.win and (asked.scores is not None or asked.to_move):
        raise CannotRun("--scores and --to-move go with --win.")


def _answer(ruleset: Ruleset, asked: _Asked) -> tuple[Json, str]:
    if asked.win:
        from tutto_ref.analysis.win_figures import win_figures  # here, so that the rest starts sooner

        scores = (0, 0) if asked.scores is None else scores_from(asked.scores)
        with progress_bar("Solving, in percent") as progress:
            report = win_figures(ruleset, scores, (asked.to_move or 1) - 1, os.cpu_count() or 1, progress)
        return report, win_text(report)
    if asked.roll is not None:
        card = card_from(ruleset, asked.card)
        report = roll_figures(ruleset, card, roll_from(ruleset, asked.roll), asked.points, asked.reach)
        return report, roll_text(report)
    if asked.reach:
        report = reach_figures(ruleset, asked.reach)
        return report, reach_text(report)
    report = analysis(ruleset, asked.against)
    return report, analysis_text(report)
