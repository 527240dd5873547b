"""Slips that no rule is behind, mostly in the logging. The games that one spoils say nothing about the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutto_ref.engine import Draw, Rules
from tutto_ref.explore.dice_odds import smallest_step
from tutto_ref.rulesets import Ruleset

from ..adapter.runner import Result
from ..diagnosis.mistakes import MISTAKES, Mistake
from ..expected import predict
from ..questions import UNSTATED, Play, Step, first_wrong
from .json_lines import SEATS_FROM_0
from .turns import play_of

_TRIED = 12  # games, against each slip
_FURTHER = 20  # events past the first difference that a slip must explain
_NEARLY_ALL = 0.8
_A_BYTE = 256
_SURELY_DUE = 15  # draws of a card, none of which is logged


class Slip(NamedTuple):
    title: str
    advice: str
    clause: str | None
    example: Result
    spoilt: list[Result]
    untestable: tuple[str, ...] = ()  # the clauses of chance that such a log says nothing about


def slips_in(results: Sequence[Result], ruleset: Ruleset) -> Iterator[Slip]:
    if slip := next(_of_logging(results, ruleset), None):
        yield slip
    spoilt = set(slip.spoilt if slip else ())
    yield from _overflows([each for each in results if each.failed and each not in spoilt], ruleset.rules)


def _of_logging(results: Sequence[Result], ruleset: Ruleset) -> Iterator[Slip]:
    failing = [each for each in results if each.failed]
    if len(failing) > _NEARLY_ALL * len(results):
        yield from _doubled(failing)
        yield from _of_wiring(failing, ruleset.rules)
    if 2 * len(failing) > len(results):
        yield from _skips_left_out(results, failing, ruleset)
    yield from _other_starters(failing, ruleset.rules)


def _overflows(failing: list[Result], rules: Rules) -> Iterator[Slip]:
    """A score that is off by a power of two, which no sum of these rules' points is."""

    def overflow(result: Result) -> int:
        due, got = result.case.expected[-1], (result.actual or ())[result.wrong_step or 0]
        assert isinstance(due, Step) and isinstance(got, Step)
        gaps = (abs(right - seen) for right, seen in zip(due.scores or (), got.scores or (), strict=False))
        return next((gap for gap in gaps if gap >= _A_BYTE and gap.bit_count() == 1 and gap % smallest_step(rules)), 0)

    if spoilt := [*filter(overflow, failing)]:
        title = f"A score is off by exactly {overflow(spoilt[0]):,}, as if it had overflowed"
        yield Slip(title, "Check the type of number that holds it.", None, spoilt[0], spoilt)


def _doubled(failing: list[Result]) -> Iterator[Slip]:
    games = [play_of(each).events for each in failing[:_TRIED]]
    if all(len(events) > 3 and events[:-1:2] == events[1::2] for events in games):
        advice = "Print each once. Two log handlers, or two streams in one file, may be why. Chance is left untested."
        yield Slip("Every event is logged twice", advice, None, failing[0], failing, ("fair-dice", "fair-shuffle"))


def _of_wiring(failing: list[Result], rules: Rules) -> Iterator[Slip]:
    for mistake in MISTAKES:
        fitting = [each for each in failing[:_TRIED] if _fits(mistake, each, rules)]
        if 2 * len(fitting) > len(failing[:_TRIED]) and _are_telling(fitting):
            yield Slip(mistake.title, mistake.advice, mistake.clause, fitting[0], failing)


def _skips_left_out(results: Sequence[Result], failing: list[Result], ruleset: Ruleset) -> Iterator[Slip]:
    drawn = Counter(each.card for result in results for each in play_of(result).events if type(each) is Draw)
    skips = [card for card in ruleset.rules.cards if card.skip in ("forfeit", "bank")]
    due = drawn.total() * sum(card.count for card in skips) / sum(ruleset.rules.deck)
    if due >= _SURELY_DUE and not any(drawn[card.id] for card in skips) and drawn.keys() <= ruleset.rules.places.keys():
        title = f"No draw of {ruleset.card_name(skips[0].id)} is logged"
        advice = "Log a card also where it ends the turn at once. If your deck has none, say so with --rules."
        advice += " Until then the shuffle cannot be tested."
        yield Slip(title, advice, "skip", failing[0], failing, ("fair-shuffle",))


def _other_starters(failing: list[Result], rules: Rules) -> Iterator[Slip]:
    def fits(result: Result) -> bool:
        return any(_fits(_starting_at(seat), result, rules) for seat in range(1, len(play_of(result).scores)))

    if 2 * sum(map(fits, failing[:_TRIED])) > len(failing[:_TRIED]) and _are_telling(
        fitting := [*filter(fits, failing)]
    ):
        yield Slip(*_starting_at(1)[:3], fitting[0], fitting)


def _starting_at(first: int) -> Mistake:
    def distort(rules: Rules, play: Play, _: list[Step]) -> list[Step]:
        seats, steps = len(play.scores), []
        for step in predict(rules, play._replace(scores=play.scores[first:] + play.scores[:first])):
            assert isinstance(step, Step)
            player = step.player if step.player is None else (step.player + first) % seats
            scores = step.scores and step.scores[-first:] + step.scores[:-first]
            winners = tuple(sorted((seat + first) % seats for seat in step.winners))
            steps.append(Step(step.accepted, player, scores, winners))
        return steps

    return Mistake("Games begin with another seat than seat 0", SEATS_FROM_0, "set-up", distort)


def _fits(mistake: Mistake, result: Result, rules: Rules) -> bool:
    scores, events = play_of(result)
    play = Play(scores, events[: (result.wrong_step or 0) + _FURTHER])
    steps = [step for step in predict(rules, play) if isinstance(step, Step)]
    is_legal = all(step.accepted for step in steps)
    return is_legal and first_wrong(mistake.distort(rules, play, steps), result.actual or ()) is None


def _are_telling(fitting: Sequence[Result]) -> bool:
    """Nearly any slip explains a log that stops at its first difference."""
    later = (step for each in fitting for step in (each.actual or ())[(each.wrong_step or 0) + 1 :][: _FURTHER - 1])
    return sum(any(value is not UNSTATED for value in step[1:]) for step in later) >= 3
