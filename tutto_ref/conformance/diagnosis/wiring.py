"""Mistakes of wiring. They spoil so many answers, and in such odd ways, that they are looked for before any rule."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from tutto_ref.engine import Draw, Rules
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import listed, quoted
from tutto_ref.table.summaries import cards_in

from ..adapter.protocol import declared_limit
from ..adapter.runner import Result
from ..cases.generate.script import Script, Unwritten
from ..expected import as_sheet
from ..questions import Answer, Play, Step, first_wrong
from .experiments import Lab
from .findings import Finding, simplest_first
from .mistakes import MISTAKES, SHARED_SCORES, Mistake, muddled_cards
from .shrink import roles_of
from .symptoms import failure_of

_SAMPLE = 25
_ENOUGH_GAMES = 500
_MANY_FINDINGS, _MOST = 3, 0.8
_MOST_CARDS = 12  # that are tried alone
IN_MANY_WAYS = "Nearly every game fails, in many ways. Check how the adapter hands these moves to your game."


def wiring_findings(lab: Lab, rules: Rules, results: Sequence[Result]) -> list[Finding]:
    """Each with the failures that it spoils. `play` and `play_turns` have glue of their own, or share it."""
    plays = [each for each in results if isinstance(each.case.question, Play) and not each.case.variant]
    findings: dict[str, Finding] = {}
    for is_sheet in (False, True):
        for new in _wiring_of(lab, rules, [each for each in plays if _is_sheet(each) == is_sheet]):
            if (old := findings.setdefault(new.title, new)) is not new:
                old.absorb(new)
    return list(findings.values())


def _is_sheet(result: Result) -> bool:
    return isinstance(result.case.question, Play) and result.case.question.is_sheet


def _wiring_of(lab: Lab, rules: Rules, plays: Sequence[Result]) -> list[Finding]:
    left, findings = sorted((each for each in plays if each.failed), key=simplest_first), []
    passing = [each for each in plays if each.actual and not each.failed]
    for check in (_distortions, _tables, _card_ids, _starting_scores) if left else ():
        for finding, spoils in check(lab, rules, left, passing):
            finding.spoils, finding.results = spoils, [each for each in left if spoils(each)]
            if finding.results:
                left[:] = [each for each in left if not spoils(each)]
                findings.append(finding)
    return findings


Found = Iterator[tuple[Finding, Callable[[Result], object]]]


def _turn(lab: Lab, rules: Rules, like: Result, scores: Sequence[int], card: str | None = None) -> Result | None:
    """One plain turn that scores, or one in which this card is drawn."""
    with suppress(Unwritten):
        script = Script(roles_of(rules), scores, "smoke")
        script.spend(rules.cards[rules.places[card]]) if card else script.score()
        play = Play(tuple(scores), tuple(script.events))
        return lab.vary(like.case, as_sheet(rules, play)[0] if _is_sheet(like) else play, rules)
    return None


def _distortions(lab: Lab, rules: Rules, left: list[Result], passing: list[Result]) -> Found:
    def distorted(mistake: Mistake, result: Result) -> Answer:
        play, steps = result.case.question, [step for step in result.case.expected if isinstance(step, Step)]
        return mistake.distort(rules, play, steps) if isinstance(play, Play) and steps else steps

    def spoils(mistake: Mistake, result: Result) -> bool:
        is_outright = any(isinstance(last, Step) and not last.scores for last in result.case.expected[-1:])
        if result.failed and is_outright and mistake.title == SHARED_SCORES:
            return True  # the final scores are not known then
        step = first_wrong(result.case.expected, distorted(mistake, result))
        return step is not None and (result.wrong_step is None or step <= result.wrong_step)

    sample = [each for each in left[:_SAMPLE] + left[_SAMPLE :: len(left) // _SAMPLE + 1] if each.actual]
    drawn = [card for each in sample[:1] for card in cards_in(each.case.question[1])]
    mistakes = [*MISTAKES, *(each for card in drawn[:1] for each in muddled_cards(rules, card))]
    fitting = {one: [r for r in sample if first_wrong(distorted(one, r), r.actual or ()) is None] for one in mistakes}
    is_plenty = len(left) + len(passing) >= _ENOUGH_GAMES  # a few fit too many stories
    for mistake, shown in sorted(fitting.items(), key=lambda each: -len(each[1])):
        shown = [each for each in shown if each in left]
        if not shown or len(shown) < _MOST * sum(spoils(mistake, each) for each in sample):
            continue
        turn = _turn(lab, rules, shown[0], [each // 2 for each in roles_of(rules).standings])
        is_shown = turn and turn.failed and first_wrong(distorted(mistake, turn), turn.actual or ()) is None
        is_refuted = turn and not turn.failed and spoils(mistake, turn)
        is_confirmed = (is_shown and turn and turn.actual) or (is_plenty and not is_refuted)
        against = (each for each in passing if spoils(mistake, each))  # a few may be, where the guess is not exact
        if is_confirmed and not any(islice(against, len(shown) // 3, None)):
            finding = Finding(shown[0], clause=mistake.clause, title=mistake.title, advice=mistake.advice)
            yield finding, partial(spoils, mistake)


def _is_lost_at_once(result: Result | None) -> bool:
    return bool(result and (result.error or result.wrong_step == 0))


def _tables(lab: Lab, rules: Rules, left: list[Result], passing: list[Result]) -> Found:
    def seats(result: Result) -> int:
        return len(result.case.question[0])

    started = {seats(each) for each in [*left, *passing] if not _is_lost_at_once(each)}
    if not (lost := [each for each in left if seats(each) not in started]):
        return
    tables = range(rules.min_players, min(rules.max_players, max(map(seats, lost))) + 1)
    turns = {size: _turn(lab, rules, lost[0], (0,) * size) for size in tables if size not in started}
    good = sorted(started | {size for size, turn in turns.items() if turn and not turn.failed})
    bad = [each for each in lost if _is_lost_at_once(turns.get(seats(each)))]
    control = good and bad and _turn(lab, rules, lost[0], (0,) * good[-1])
    if control and not _is_lost_at_once(control) and not any(good[0] < seats(each) < good[-1] for each in bad):
        example = turns[seats(first := min(bad, key=seats))]
        assert example
        limit = f"more than {good[-1]}" if seats(first) > good[-1] else f"fewer than {good[0]}"
        finding = Finding(
            first, failure_of(example, rules), "players", title=f"A game of {limit} players does not work"
        )
        declared = declared_limit(good[0], good[-1])
        finding.advice = (
            f"If that limit is meant, say {declared} in the answer to hello. Other tables are then not tested."
        )
        yield finding, lambda result: not good[0] <= seats(result) <= good[-1]


def _card_ids(lab: Lab, rules: Rules, left: list[Result], passing: list[Result]) -> Found:
    def drawn(result: Result, stop: int | None) -> set[str]:
        steps = list(zip(result.case.question[1], result.case.expected, strict=False))[:stop]
        return set(cards_in(event for event, step in steps if step.accepted))

    def stumbled_on(result: Result) -> set[str]:
        return drawn(result, None if result.wrong_step is None else result.wrong_step + 1)

    unseen = set().union(*map(stumbled_on, left))
    for result in [*passing, *left]:
        unseen -= drawn(result, result.wrong_step) if unseen and result.actual else set()
    unknown: dict[str, Result] = {}
    for card in sorted(unseen)[:_MOST_CARDS]:
        turn = _turn(lab, rules, left[0], usual_table(rules), card)
        if turn and turn.error and not _is_sheet(turn):  # at the draw, or later?
            turn = lab.vary(turn.case, Play(usual_table(rules), (Draw(card),)), rules)
        if turn and (turn.error or (turn.actual and not turn.actual[0].accepted)):
            unknown[card] = turn
    if unknown and (len(unknown) < len(rules.cards) or not all(each.error for each in unknown.values())):
        card, ids = next(iter(unknown)), f"id{'s' * (len(unknown) > 1)} {listed(map(quoted, unknown))}"
        first = next(each for each in left if card in stumbled_on(each))
        finding = Finding(first, failure_of(unknown[card], rules), "pile", title=f"The card {ids} cannot be drawn")
        finding.advice = "Is it spelled otherwise in your code, or missing from your deck? tutto export lists every id."
        yield finding, lambda result: (result.cards if result.error else stumbled_on(result)) & set(unknown)


def _starting_scores(lab: Lab, rules: Rules, left: list[Result], passing: list[Result]) -> Found:
    def is_muddled(result: Result) -> bool:
        """In the first step, where no rule has had a say yet."""
        play, got = result.case.question, result.actual and result.actual[0]
        if not (isinstance(play, Play) and isinstance(got, Step) and any(play.scores)):
            return False
        is_plain = any(play.events[0] == Draw(card.id) for card in roles_of(rules).plain)
        return is_plain and got.scores != play.scores and sum(got.scores or ()) <= sum(play.scores)

    if first := next(filter(is_muddled, left), None):
        finding = Finding(first, failure_of(first, rules), "set-up", title="The starting scores do not arrive as sent")
        finding.advice = "Start each game from the request's scores, one for each seat, zeros included."
        yield finding, lambda result: result.wrong_step == 0 and any(result.case.question[0])


def nearly_all_games(findings: list[Finding], guessed: list[Finding], evidence: Sequence[Result]) -> set[Result]:
    """For a mistake that is not known, or wrongly `guessed`. Returns its failures.

    Where hardly a game passes, many findings are noise, and become one.
    """
    games = [each.failed for each in evidence if isinstance(each.case.question, Play)]
    of_games = [each for each in findings if isinstance(each.case.case.question, Play)]
    if len(of_games) < _MANY_FINDINGS or len(games) < _SAMPLE or sum(games) < _MOST * len(games):
        return set()
    first, *rest = sorted(of_games, key=lambda each: simplest_first(each.shown))
    for other in rest:
        first.absorb(other)
        findings.remove(other)
    while guessed:
        first.absorb(guessed.pop())
    first.advice = IN_MANY_WAYS
    return set(first.results)
