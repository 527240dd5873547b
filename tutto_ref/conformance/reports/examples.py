"""A finding and its example, as they stand in a report's JSON."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tutto_ref.engine import Draw, Roll, State, dice_left
from tutto_ref.engine.effects import Refilled
from tutto_ref.explore.game import Game
from tutto_ref.faults import counted, listed, write_dice
from tutto_ref.language.differences import differences
from tutto_ref.language.sentences import why_refused
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw
from tutto_ref.table.summaries import Move, Summary, cards_in, write_move

from ..adapter.connection import NoAnswer
from ..adapter.protocol import ASIDES, answer_message, step_message
from ..adapter.runner import Result
from ..diagnosis.evidence import beginning, replayed
from ..diagnosis.findings import Finding
from ..diagnosis.wiring import ON_DRAWS
from ..questions import Play, Score, as_far_as_stated
from .other_symptoms import other_symptoms
from .reach import where_it_is_right
from .rule_words import clause_entry, has_own_words, hint_sentences, offered_hint, permitted_entries, unsayable
from .titles import is_malformed, title_of

_LONG_RUN = 5  # turns without a point, from which they are summed up
_NEARLY_ALL = 0.9  # of a finding's cases must draw a card, for the card's own clause to be cited


def trouble_entry(error: NoAnswer) -> Json:
    """Why an adapter gave no answer, or a run stopped."""
    return {"cause": error.cause, "message": error.message, "stderr": error.stderr}


def shown_places(result: Result, ruleset: Ruleset, last: int | None = None) -> list[int]:
    """The places of a game's moves, up to `last`, but for those that go without saying."""
    question = result.case.question
    assert isinstance(question, Play)
    places = range(len(question.events) if last is None else last + 1)
    if not unseen_card(ruleset.rules):
        return list(places)
    return [at for at in places if at == last or not _goes_without_saying(result, question, at)]


def _goes_without_saying(result: Result, play: Play, at: int) -> bool:
    """What the program is not told does; and so does a right draw, rightly answered, that a roll follows."""
    kinds = [type(move) for move in play.events[at : at + 2]]
    is_right = all(step.accepted for step in result.case.expected[at : at + 1]) and at != result.wrong_step
    return at in result.untold or (is_right and kinds == [Draw, Roll])


def moves_entry(result: Result, ruleset: Ruleset, last: int | None = None) -> Json:
    """A case's question in the notation: whole, or up to the move at `last`."""
    question = result.case.question
    if isinstance(question, Score):
        return {"moves": [f"{question.op} {write_dice(question.dice)}"]}
    moves = (question.events[at] for at in shown_places(result, ruleset, last))
    return {"scores": list(question.scores), "moves": [_written(move, ruleset) for move in moves]}


def _written(move: Move, ruleset: Ruleset) -> str:
    """Without cards, a whole turn has the points of each pass through the dice, and a draw has nothing to name."""
    if not unseen_card(ruleset.rules):
        return write_move(move)
    if not isinstance(move, Summary):
        return "draw" if isinstance(move, Draw) else write_move(move)
    words = Words.of(ruleset)
    passes = [f"{each.dice_points} ({words.term('tutto')})" for each in move.cards if each.complete]
    last = move.cards[-1]
    if last.dice_points and not last.complete:
        passes.append(str(last.dice_points))
    end = words.term("bust") if move.end == "bust" else move.end
    return "turn " + ", ".join([*passes, f"{end} {move.points}" if move.points else end])


def difference_entry(result: Result, ruleset: Ruleset) -> Json:
    """A wrong answer: the moves up to its first wrong step, what was expected there, and what came."""
    question, step = result.case.question, result.wrong_step
    assert result.actual and step is not None
    if isinstance(question, Score):
        expected, actual = answer_message(question, result.case.expected), answer_message(question, result.actual)
    else:
        got = result.actual[step]
        expected, actual = step_message(as_far_as_stated(result.case.expected[step], got)), step_message(got)
    entry = moves_entry(result, ruleset, step)
    *earlier, move = entry["moves"]
    return entry | {"step": len(earlier), "move": move, "expected": _plain(expected), "actual": _plain(actual)}


def _plain(message: Json) -> Json:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in message.items()}


def finding_title(finding: Finding, judged_by: Ruleset) -> str:
    """The finding's own title; or else the symptom of its example, and when it shows."""
    if finding.title or not finding.example:
        return finding.title
    if finding.hint and not finding.signatures:  # in its example, another finding's symptom comes first
        return f"Another rule differs too. {' '.join(hint_sentences(finding.hint, judged_by))}".removesuffix(".")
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
    advice = _why_refused(finding, ruleset), where_it_is_right(finding.extent, ruleset), _advice(finding, ruleset)
    offered = offered_hint(hint, ruleset)
    return {
        "title": finding_title(finding, judged_by),
        "clauses": [clause_entry(each, ruleset, cards) for each in _cited(finding, ruleset)],
        "permitted": list(permitted_entries(finding.example, ruleset))
        if finding.example and finding.allows_readings
        else [],
        "advice": " ".join(filter(None, [*advice, unsayable(hint, ruleset)])),
        "hint": offered and offered._asdict() | {"sentences": list(offered.sentences)},
    }


def _advice(finding: Finding, ruleset: Ruleset) -> str:
    game = finding.example.game if finding.example else None
    if finding.advice or finding.extent.limit or not (game and unseen_card(ruleset.rules)):
        return finding.advice
    was_sent = finding.shown.exchange and game.length - 1 not in finding.shown.untold
    return ON_DRAWS if was_sent and isinstance(game.move, Draw) else ""


def _why_refused(finding: Finding, ruleset: Ruleset) -> str:
    game = finding.example.game if finding.example else None
    if not (game and game.refusal) or finding.title or finding.shown.error:
        return ""
    if _lacks_only_its_draw(game):
        return 'A draw comes before each roll of all the dice, unless the adapter says "draws": false in hello.'
    reason, _, _ = why_refused(Words.of(ruleset), game.rules, game.state, game.refusal).rpartition(" (Clause")
    return reason


def _lacks_only_its_draw(game: Game) -> bool:
    before = game.previous.state
    return not before.winners and len(with_implied_draw(game.rules, before, game.move)) > 1


def _cited(finding: Finding, ruleset: Ruleset) -> list[str]:
    if not finding.clause or is_malformed(finding.shown):
        return []
    if has_own_words(ruleset):  # a card's own clause is in Tutto's words, and adds nothing
        return [finding.clause]
    cards = set()
    for card in (feature.detail for feature in finding.circumstances if feature.name == "card"):
        if sum(card in each.cards for each in finding.results) >= _NEARLY_ALL * len(finding.results):
            cards.add(("cards", card))
    of_cards = [each.id for each in clauses().values() if cards.intersection(each.entries) and each.holds_for(ruleset)]
    return list(dict.fromkeys([finding.clause, *of_cards[-1:]]))


def _example_entry(finding: Finding, ruleset: Ruleset) -> Json:
    case, shown = finding.origin.case, finding.shown
    question, step = shown.case.question, shown.wrong_step
    is_of_wiring = finding.clause and not finding.example  # which may show in later moves too
    last = None if is_of_wiring else step
    moves = moves_entry(shown, ruleset, last)
    entry: Json = {"id": case.id, "title": case.title, "generated": case.generated}
    entry |= {"passes_alone": finding.passes_alone, **moves, "shrunk": moves != moves_entry(finding.origin, ruleset)}
    places = shown_places(shown, ruleset, last) if isinstance(question, Play) else [0]
    refused = {at for at, each in enumerate(shown.case.expected[:step]) if not each.accepted}
    entry["refused"] = [index for index, at in enumerate(places) if at in refused]
    if case.variant and case.variant.parent:
        entry["rules"] = differences(case.variant, case.variant.parent)
    if isinstance(question, Play):
        entry["idle"] = list(_idle_runs(question, places, ruleset))
    entry |= shown.exchange._asdict() if shown.exchange else {}
    if shown.error:
        return entry | {"trouble": trouble_entry(shown.error)}
    entry = difference_entry(shown, ruleset) | entry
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


def _idle_runs(play: Play, places: list[int], ruleset: Ruleset) -> Iterator[Json]:
    games = replayed(ruleset.rules, beginning(play, max(places, default=0) + 1)).previous.history()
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
        yield {"first": bisect_left(places, first), "last": bisect_left(places, end) - 1, "summary": summary}


def _idle_summary(turns: int, refills: int, state: State, ruleset: Ruleset) -> str:
    counts = zip(ruleset.rules.cards, state.pile, strict=True)
    left = [f"{count} {ruleset.card_name(card.id)}" for card, count in counts if count]
    pile = counted(sum(state.pile), "card") if len(left) > 3 else listed(left) or "no card"
    through = f" and {counted(refills, 'refill')}" if refills else ""
    return f"{turns} turns with no points{through} leave {pile} in the pile, and seat {state.player} to move"
