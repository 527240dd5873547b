"""Mistakes that no rule is behind, mostly in the logging. The games that one spoils say nothing about the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tutto_ref.engine import Draw, Rules
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.deck import ending_cards
from tutto_ref.rulesets import Ruleset

from ..adapter.runner import Result
from ..diagnosis.evidence import beginning, play_of, score_gaps
from ..diagnosis.mistakes import MISTAKES, Mistake
from ..diagnosis.symptoms import failure_of
from ..diagnosis.wiring import NEARLY_ALL
from ..expected import predict
from ..questions import UNSTATED, Play, Step, first_wrong
from ..reports.examples import moves_entry
from .causes import LogFinding
from .games import STATED_KEYS
from .json_lines import SEATS_FROM_0
from .turns import failed_game

_GAMES_TRIED = 12  # against each mistake
_FURTHER = 20  # events past the first difference that a mistake must explain
_LEAST_STATED = 3  # of those events, in all games together
_LEAST_OVERFLOW = 256  # that of a byte
_SURELY_DUE = 15  # expected draws of a card, so that it is no luck if none is logged


def logging_mistakes(results: Sequence[Result], ruleset: Ruleset) -> Iterator[LogFinding]:
    """At most one mistake in the logging, and then a score that overflows."""
    rules = ruleset.rules
    failing = [each for each in results if each.failed]
    if finding := next(_of_logging(results, failing, ruleset), None):
        yield _with_its_example(finding, rules)
        failing = [each for each in failing if each not in finding.results]
    if spoilt := [each for each in failing if _overflow(each, rules)]:
        title = f"A score is off by exactly {_overflow(spoilt[0], rules):,}, as if it had overflowed"
        advice = "Check the type of number that holds it."
        yield _with_its_example(LogFinding(spoilt[0], results=spoilt, title=title, advice=advice), rules)


def _with_its_example(finding: LogFinding, rules: Rules) -> LogFinding:
    finding.example = failure_of(finding.origin, rules)
    finding.shown_game = failed_game(finding.example)
    return finding


def _finding_for(mistake: Mistake, example: Result, spoilt: list[Result]) -> LogFinding:
    return LogFinding(example, clause=mistake.clause, results=spoilt, title=mistake.title, advice=mistake.advice)


def _overflow(result: Result, rules: Rules) -> int | None:
    due, got = result.case.expected[-1], (result.actual or ())[result.wrong_step or 0]
    assert isinstance(due, Step) and isinstance(got, Step)
    for gap in map(abs, score_gaps(due, got).values()):
        if gap >= _LEAST_OVERFLOW and gap.bit_count() == 1 and gap % smallest_step(rules):
            return gap
    return None


def _of_logging(results: Sequence[Result], failing: list[Result], ruleset: Ruleset) -> Iterator[LogFinding]:
    if len(failing) > NEARLY_ALL * len(results):  # these would spoil every game
        yield from _doubled(failing)
        yield from _of_wiring(failing, ruleset.rules)
    if 2 * len(failing) > len(results):  # most games have a card such as the Stop
        yield from _skips_left_out(results, failing, ruleset)
    yield from _other_starters(failing, ruleset.rules)


def _doubled(failing: list[Result]) -> Iterator[LogFinding]:
    games = [moves_entry(each)["moves"] for each in failing[:_GAMES_TRIED]]
    if all(len(events) > 3 and events[:-1:2] == events[1::2] for events in games):
        advice = "Print each once. Two log handlers, or two streams in one file, may be why. Chance is left untested."
        title = "Every event is logged twice"
        yield LogFinding(
            failing[0], results=failing, title=title, advice=advice, untestable=("fair-dice", "fair-shuffle")
        )


def _of_wiring(failing: list[Result], rules: Rules) -> Iterator[LogFinding]:
    tried = failing[:_GAMES_TRIED]
    for mistake in MISTAKES:
        fitting = [each for each in tried if _fits(mistake, each, rules)]
        if 2 * len(fitting) > len(tried) and _state_enough(fitting):
            yield _finding_for(mistake, fitting[0], failing)


def _skips_left_out(results: Sequence[Result], failing: list[Result], ruleset: Ruleset) -> Iterator[LogFinding]:
    rules = ruleset.rules
    drawn = Counter(each.card for result in results for each in play_of(result).events if type(each) is Draw)
    skips = ending_cards(rules)
    due = drawn.total() * sum(card.count for card in skips) / sum(rules.deck)
    if due >= _SURELY_DUE and not any(drawn[card.id] for card in skips) and drawn.keys() <= rules.places.keys():
        title = f"No draw of {ruleset.card_name(skips[0].id)} is logged"
        advice = "Log a card also where it ends the turn at once. If your deck has none, say so with --rules."
        advice += " Until then the shuffle cannot be tested."
        yield LogFinding(
            failing[0], None, "skip", [], failing, title=title, advice=advice, untestable=("fair-shuffle",)
        )


def _other_starters(failing: list[Result], rules: Rules) -> Iterator[LogFinding]:
    def fits(result: Result) -> bool:
        return any(_fits(_starting_at(seat), result, rules) for seat in range(1, len(play_of(result).scores)))

    tried = failing[:_GAMES_TRIED]
    if 2 * sum(map(fits, tried)) > len(tried):
        fitting = list(filter(fits, failing))
        if _state_enough(fitting):
            yield _finding_for(_starting_at(1), fitting[0], fitting)


def _starting_at(first: int) -> Mistake:
    def distort(rules: Rules, play: Play, _: list[Step]) -> list[Step]:
        seats = len(play.scores)
        steps = []
        for step in predict(rules, play._replace(scores=play.scores[first:] + play.scores[:first])):
            assert isinstance(step, Step)
            player = None if step.player is None else (step.player + first) % seats
            scores = step.scores and step.scores[-first:] + step.scores[:-first]
            winners = tuple(sorted((seat + first) % seats for seat in step.winners))
            steps.append(Step(step.accepted, player, scores, winners))
        return steps

    return Mistake("Games begin with another seat than seat 0", SEATS_FROM_0, "set-up", distort)


def _fits(mistake: Mistake, result: Result, rules: Rules) -> bool:
    play = beginning(play_of(result), (result.wrong_step or 0) + _FURTHER)
    steps = [step for step in predict(rules, play) if isinstance(step, Step)]
    is_legal = all(step.accepted for step in steps)
    return is_legal and first_wrong(mistake.distort(rules, play, steps), result.actual or ()) is None


def _state_enough(fitting: Sequence[Result]) -> bool:
    """Nearly any mistake explains a log that states nothing after its first difference."""
    later = (step for each in fitting for step in (each.actual or ())[each.wrong_step :][1:_FURTHER])
    return sum(any(getattr(step, key) is not UNSTATED for key in STATED_KEYS) for step in later) >= _LEAST_STATED
