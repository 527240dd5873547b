"""The odds, and a trial of whole games. These need NumPy, which the page loads only for them and the leaflet."""

from collections.abc import Iterator
from typing import NamedTuple

from tutto_ref.analysis.figures import analysis
from tutto_ref.analysis.figures_text import analysis_text
from tutto_ref.analysis.sampling import widest_margin
from tutto_ref.analysis.simulation import Plan, simulate
from tutto_ref.analysis.simulation_text import fairness_in_words, simulation_text
from tutto_ref.analysis.workers import OnProgress
from tutto_ref.explore.game import may_start, usual_table
from tutto_ref.language.voice import speaking_of
from tutto_ref.rulebook.charts import Bar, chart_html
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.rulesets.family import compared_with, is_a_game_of_its_own

from .answers import ruleset_of


class _Side(NamedTuple):
    name: str
    figures: Json


def odds(file: str, text: str) -> Json:
    """What `tutto analyze` prints."""
    ruleset = ruleset_of(file, text)
    with speaking_of(ruleset):
        return {"charts": [], "fairness": [], "text": analysis_text(analysis(ruleset))}


def trial(file: str, text: str, games: int, players: int, progress: OnProgress) -> Json:
    """What `tutto simulate` prints, and charts of it. The table is the nearest to `players` that the rules allow."""
    ruleset = ruleset_of(file, text)
    scores = usual_table(ruleset.rules, players)
    plan = Plan(games, ("best",) * len(scores), scores)
    report = simulate(ruleset, plan, 1, progress, _standard_game(ruleset, scores))
    sides = _sides_to_chart(report)
    return {
        "charts": list(_charts(sides)) if sides else [],
        "fairness": [f"{name}? {fairness_in_words(side)}" for name, side in sides if side["fairness"]],
        "text": simulation_text(report),
    }


def _standard_game(ruleset: Ruleset, scores: tuple[int, ...]) -> list[Ruleset]:
    """Tutto, or the other game that these rules are a kind of. None if it cannot seat these players."""
    standard = compared_with(ruleset) if is_a_game_of_its_own(ruleset) else load_ruleset()
    return [standard] if standard and may_start(standard.rules, scores) else []


def _sides_to_chart(report: Json) -> list[_Side]:
    """None unless every game came to an end: the figures of the others alone would mislead."""
    others = report["against"] or filter(None, [report["parent"]])
    sides = [_Side("Yours", report), *(_Side(each["rules"]["name"], each) for each in others)]
    return sides if all(side["finished"] == report["games"] for _, side in sides) else []


def _charts(sides: list[_Side]) -> Iterator[str]:
    own = sides[0].figures
    lengths = [_bar(name, side["rounds"], ",.1f", side is own) for name, side in sides]
    yield chart_html("Rounds in a game", lengths)
    shares = [
        _bar(f"Player {seat + 1}, {name}", side["wins"][seat], ".1%", side is own)
        for seat in range(own["players"])
        for name, side in sides
    ]
    yield chart_html("Games won", shares)


def _bar(label: str, figure: Json, form: str, is_own: bool) -> Bar:
    return Bar(label, figure["value"], f"{figure['value']:{form}} ± {widest_margin(figure):{form}}", is_own)
