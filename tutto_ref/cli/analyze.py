from pathlib import Path

import click

from tutto_ref.analysis.figures import analysis, roll_figures
from tutto_ref.analysis.figures_text import analysis_text, roll_text
from tutto_ref.analysis.layout import STYLES
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset

from .options import against_option, card_from, format_option, output_option, roll_from, rules_option
from .terminal import emit, emit_json


@click.command("analyze")
@rules_option
@against_option
@click.option("--roll", metavar="DICE", help="Instead, rank the keeps of this roll.")
@click.option("--card", help="With --roll: the card being played. By default the most common ordinary one.")
@click.option("--points", type=click.IntRange(0, 10**9), default=0, help="With --roll: the points at risk before it.")
@format_option()
@output_option
def command(
    ruleset: Ruleset,
    against: list[Ruleset],
    roll: str | None,
    card: str | None,
    points: int,
    form: str,
    output: Path | None,
) -> None:
    """Compute the exact odds, and the best play."""
    if roll is not None and against:
        raise CannotRun("--roll ranks keeps under one ruleset, so it does not go with --against.")
    if roll is not None:
        report = roll_figures(ruleset, card_from(ruleset, card), roll_from(ruleset, roll), points)
        text = roll_text(report)
    elif card or points:
        raise CannotRun("--card and --points go with --roll.")
    else:
        text = analysis_text(report := analysis(ruleset, against))
    emit_json(report, output) if form == "json" else emit(text, output, STYLES)
