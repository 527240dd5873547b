import os
from pathlib import Path

import click

from tutto_ref.analysis.figures import analysis, reach_figures, roll_figures
from tutto_ref.analysis.figures_text import analysis_text, reach_text, roll_text
from tutto_ref.analysis.layout import STYLES
from tutto_ref.analysis.win_text import win_text
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset

from .options import against_option, card_from, format_option, output_option, roll_from, rules_option, scores_from
from .terminal import emit, emit_json, progress_bar


@click.command("analyze")
@rules_option
@against_option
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
def command(
    ruleset: Ruleset,
    against: list[Ruleset],
    roll: str | None,
    card: str | None,
    points: int,
    reach: int | None,
    win: bool,
    scores: str | None,
    to_move: int | None,
    form: str,
    output: Path | None,
) -> None:
    """Compute the exact odds, and the best play."""
    instead = "--roll" if roll is not None else "--reach" if reach else None
    if win and instead:
        raise CannotRun(f"--win is about the whole game and {instead} about one turn, so they do not go together.")
    if against and (win or instead):
        raise CannotRun(f"{instead or '--win'} is for one ruleset, so it does not go with --against.")
    if roll is None and (card or points):
        raise CannotRun("--card and --points go with --roll.")
    if not win and (scores is not None or to_move):
        raise CannotRun("--scores and --to-move go with --win.")
    if win:
        from tutto_ref.analysis.win_figures import win_figures

        start = (0, 0) if scores is None else scores_from(scores)
        with progress_bar("Solving, in percent") as progress:
            text = win_text(report := win_figures(ruleset, start, (to_move or 1) - 1, os.cpu_count() or 1, progress))
    elif roll is not None:
        text = roll_text(
            report := roll_figures(ruleset, card_from(ruleset, card), roll_from(ruleset, roll), points, reach)
        )
    elif reach:
        text = reach_text(report := reach_figures(ruleset, reach))
    else:
        text = analysis_text(report := analysis(ruleset, against))
    emit_json(report, output) if form == "json" else emit(text, output, STYLES)
