"""A finding and its example, as they stand in a report's JSON."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tutto_ref.engine import Card, Draw, State, dice_left
from tutto_ref.engine.effects import Refilled
from tutto_ref.explore.game import Game
from tutto_ref.faults import counted, listed, quoted, write_dice
from tutto_ref.language.differences import differences
from tutto_ref.language.sentences import why_refused
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw
from tutto_ref.table.summaries import cards_in, write_move

from ..adapter.connection import NoAnswer
from ..adapter.protocol import ASIDES, answer_message, step_message
from ..adapter.runner import Result
from ..diagnosis.evidence import beginning, replayed
from ..diagnosis.findings import Finding
from ..questions import Play, Score, as_far_as_stated
from .other_symptoms import other_symptoms
from .reach import where_it_is_right
from .rule_words import clause_entry, permitted_entries
from .titles import is_malformed, title_of

_LONG_RUN = 5  # turns without a point, from which they are summed up
_NEARLY_ALL = 0.9  # of a finding's cases must draw a card, for the card's own clause to be cited


def trouble_entry(error: NoAnswer) -> Json:
    """Why an adapter gave no answer, or a run stopped."""
    return {"cause": error.cause, "message": error.message, "stderr": error.stderr}


def moves_entry(result: Result, last: int | None = None) -> Json:
    """A question in the notation, as the program knows it: whole, or up to the move at `last`."""
    question = result.case.question
    if isinstance(question, Score):
        return {"moves": [f"{question.op} {write_dice(question.dice)}"]}
    moves = question.events if last is None else question.events[: last + 1]
    told = [write_move(move) for place, move in enumerate(moves) if place not in result.untold]
    return {"scores": list(question.scores), "moves": told}


def difference_entry(result: Result) -> Json:
    """A wrong answer: the moves up to its first wrong step, what was expected there, and what came."""
    question, step = result.case.question, result.wrong_step
    assert result.actual and step is not None
    if isinstance(question, Score):
        expected, actual = answer_message(question, result.case.expected), answer_message(question, result.actual)
    else:
        got = result.actual[step]
        expected, actual = step_message(as_far_as_stated(result.case.expected[step], got)), step_message(got)
    entry: Json = moves_entry(result, step) | {"step": result.told_before(step)}
    return entry | {"move": entry["moves"][-1], "expected": _plain(expected), "actual": _plain(actual)}


def _plain(message: Json) -> Json:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in message.items()}


def finding_title(finding: Finding, judged_by: Ruleset) -> str:
    """The finding's own title; or else the symptom of its example, and when it shows."""
    if finding.title or not finding.example:
        return finding.title
    if finding.hint and not finding.signatures:  # in its example, another finding's symptom comes first
        return f"Another rule differs too. {' '.join(finding.hint.sentences)}".removesuffix(".")
    return title_of(finding.example, finding.origin.case.variant or judged_by, finding.extent, finding.circumstances)


def finding_entry(finding: Finding, judged_by: Ruleset, rerun: str, listed: int = 0) -> Json:
    """A finding about an adapter, of whose cases so many are `listed` as known failures."""
    entry = explanation_entry(finding, judged_by)
    return entry | {
        "advice": f"{entry['advice']} {other_symptoms(finding, judged_by)}".strip(),
        "known": listed == len(finding.results) > 0,
        "listed": listed,
        "example": _example_entry(finding, finding.origin.case.variant or judged_by) | {"rerun": rerun},
        "cases": [result.case.id for result in finding.results],
    }


def explanation_entry(finding: Finding, judged_by: Ruleset) -> Json:
    """What any finding says of its cause, whether it is about an adapter or a log."""
    hint, ruleset = finding.hint, finding.origin.case.variant or judged_by
    shown = finding.shown.case.question
    cards = list(cards_in(shown.events)) if isinstance(shown, Play) else []
    advice = _why_refused(finding, ruleset), where_it_is_right(finding.extent, ruleset), finding.advice
    return {
        "title": finding_title(finding, judged_by),
        "clauses": [clause_entry(each, ruleset, cards) for each in _cited(finding, ruleset)],
        "permitted": list(permitted_entries(finding.example, ruleset))
        if finding.example and finding.allows_readings
        else [],
        "advice": " ".join(filter(None, advice)),
        "hint": hint and hint._asdict() | {"sentences": list(hint.sentences)},
    }


def _why_refused(finding: Finding, ruleset: Ruleset) -> str:
    game = finding.example.game if finding.example else None
    if not (game and game.refusal) or finding.title or finding.shown.error:
        return ""
    if card := undrawn_card(game):
        return f"Even without cards, a draw of {quoted(card.id)} comes before each roll of all the dice."
    reason, _, _ = why_refused(Words.of(ruleset), game.rules, game.state, game.refusal).rpartition(" (Clause")
    return reason


def undrawn_card(game: Game) -> Card | None:
    """The card that people never see, if the last move lacks only its draw. The protocol and logs have that draw."""
    before = game.previous.state
    is_due = len(with_implied_draw(game.rules, before, game.move)) > 1
    return unseen_card(game.rules) if is_due and not before.winners else None


def _cited(finding: Finding, ruleset: Ruleset) -> list[str]:
    if not finding.clause or is_malformed(finding.shown):
        return []
    telling = finding.signatures[0].telling if finding.signatures else ()
    cards = set()
    for card in (feature.detail for feature in telling if feature.name == "card"):
        if sum(card in each.cards for each in finding.results) >= _NEARLY_ALL * len(finding.results):
            cards.add(("cards", card))
    of_cards = [each.id for each in clauses().values() if cards.intersection(each.entries) and each.holds_for(ruleset)]
    return list(dict.fromkeys([finding.clause, *of_cards[-1:]]))


def _example_entry(finding: Finding, ruleset: Ruleset) -> Json:
    case, shown = finding.origin.case, finding.shown
    question, step = shown.case.question, shown.wrong_step
    is_of_wiring = finding.clause and not finding.example  # which may show in later moves too
    last = None if is_of_wiring else step
    moves = moves_entry(shown, last)
    entry: Json = {"id": case.id, "title": case.title, "generated": case.generated}
    entry |= {"passes_alone": finding.passes_alone, **moves, "shrunk": moves != moves_entry(finding.origin)}
    refused = [place for place, each in enumerate(shown.case.expected[:step]) if not each.accepted]
    entry["refused"] = [shown.told_before(place) for place in refused if place not in shown.untold]
    if case.variant and case.variant.parent:
        entry["rules"] = differences(case.variant, case.variant.parent)
    if isinstance(question, Play):
        entry["idle"] = list(_idle_runs(question if last is None else beginning(question, last + 1), shown, ruleset))
    entry |= shown.exchange._asdict() if shown.exchange else {}
    if shown.error:
        return entry | {"trouble": trouble_entry(shown.error)}
    entry = difference_entry(shown) | entry
    if isinstance(question, Play) and step is not None and shown.asides:
        state = replayed(ruleset.rules, beginning(question, step + 1)).state
        due = state.turn.points, dice_left(ruleset.rules, state)
        for key, expected, actual in zip(ASIDES, due, shown.asides[step], strict=True):
            if actual is not None:
                entry["expected"][key] = expected
                entry["actual"][key] = actual
    return entry


class _Turn(NamedTuple):
    before: Game
    after: Game

    def is_idle(self) -> bool:
        return self.before.state.scores == self.after.state.scores


def _idle_runs(play: Play, shown: Result, ruleset: Ruleset) -> Iterator[Json]:
    games = replayed(ruleset.rules, play).previous.history()
    ends = [game for game in games if not (game.refusal or game.card)]
    turns = map(_Turn, [Game.start(ruleset.rules, play.scores), *ends], ends)
    for is_idle, group in groupby(turns, key=_Turn.is_idle):
        run = list(group)
        if not is_idle or len(run) < _LONG_RUN:
            continue
        first, end = run[0].before.length, run[-1].after.length
        state = run[-1].after.state
        if play.is_sheet or unseen_card(ruleset.rules):
            summary = f"{len(run)} turns with no points leave seat {state.player} to move"
        else:
            refills = [game for game in games[first:end] if isinstance(game.move, Draw) and game.last(Refilled)]
            summary = _idle_summary(len(run), len(refills), state, ruleset)
        yield {"first": shown.told_before(first), "last": shown.told_before(end) - 1, "summary": summary}


def _idle_summary(turns: int, refills: int, state: State, ruleset: Ruleset) -> str:
    counts = zip(ruleset.rules.cards, state.pile, strict=True)
    left = [f"{count} {ruleset.card_name(card.id)}" for card, count in counts if count]
    pile = counted(sum(state.pile), "card") if len(left) > 3 else listed(left) or "no card"
    through = f" and {counted(refills, 'refill')}" if refills else ""
    return f"{turns} turns with no points{through} leave {pile} in the pile, and seat {state.player} to move"
