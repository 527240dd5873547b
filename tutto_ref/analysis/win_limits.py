"""Whether a whole game can be solved, which is known before the work starts; and if not, which rules are why."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil, sqrt

import numpy as np

from tutto_ref.engine import Card, Rules, State, new_game
from tutto_ref.explore.amounts import bust_counts, least_to_bank, point_step, smallest_step
from tutto_ref.explore.deck import cards_played
from tutto_ref.faults import counted, listed
from tutto_ref.language.voice import words

from .grid import SPARE_AMOUNTS, BeyondLimits, Budget, Curve, divide_up
from .positions import Positions, penalties_in_a_row
from .race import Race
from .retries import retries_on_a_card
from .stakes import Stakes
from .sweep_memory import curves_kept
from .turn_play import TurnPlay, turn_model

MOST_AMOUNTS = 2048
MOST_WORK = 100 * 10**9  # positions, times amounts, times the work of a turn: about seven times that of `tutto`
_MOST_IN_THE_LAST_ROUND = 8 * 10**9  # likewise. It is swept more often, and by one process
RAREST_SCORING = 10_000  # one first turn in so many. A smaller chance is lost in the rounding of the others
_MOST_HELD = 200_000_000  # entries of 4 bytes, in one process
_MOST_POSITIONS = 200_000
_QUICKLY_FOUND = 3000  # positions
_MANY_STEPS = 100  # to the target. With fewer, it is not what costs


def check_the_target(rules: Rules) -> None:
    """Raises `BeyondLimits` if the positions under the target are too much work, whatever else there is."""
    positions = 2 * (len(bust_counts(rules)) * rules.target // point_step(rules)) ** 2
    amounts = rules.target // smallest_step(rules)
    if positions > _MOST_POSITIONS or positions * amounts * turn_model(rules).work > MOST_WORK:
        raise BeyondLimits


def scoring_chance(rules: Rules) -> float:
    """The best chance that a game's first turn banks any points, or wins."""
    least = divide_up(least_to_bank(rules, opening=True), smallest_step(rules))
    banking = np.minimum(np.arange(least + SPARE_AMOUNTS, dtype=np.float64), 1)
    turn = TurnPlay(turn_model(rules), Stakes(banking, least, winning=1, levels_off=True, precision=1e-6), Budget())

    def worth_after(turn: TurnPlay, card: Card) -> list[Curve]:
        safe = banking if card.reward.secure else 0
        return [np.maximum(curve, safe) for curve in turn.bank_or_draw(card)]

    turn.settle(worth_after)
    return float(turn.at_start)


def positions_within_limits(race: Race, starts: Sequence[State]) -> Positions:
    """Finding many positions takes long, so their number is first estimated from a game in coarser steps."""
    rules, model, size = race.rules, race.model, race.size
    tables = 5 if any(card.reward.secure for card in model.deck) else 3  # of `Positions`, while it makes them
    entries = size * (tables + 2 * curves_kept(model))  # for a position, with those of `SweepMemory`
    most = min(MOST_WORK // (size * model.work), _MOST_HELD // entries, _MOST_POSITIONS)
    most_last = _MOST_IN_THE_LAST_ROUND // (size * model.work)

    def checked(positions: Positions, each_stands_for: int) -> Positions:
        last = [state for state in positions.to_solve if state.round.last]
        if len(positions.to_solve) * each_stands_for > most or len(last) * each_stands_for > most_last:
            raise BeyondLimits
        return positions

    with suppress(BeyondLimits):
        return checked(_positions(rules, size, starts, _QUICKLY_FOUND), 1)
    steps = min(ceil(sqrt(most / _QUICKLY_FOUND)), _coarsest_step(rules) // race.unit or 1)
    between_steps = race.unit // point_step(rules)  # scores that penalties leave
    each_stands_for = (steps * between_steps) ** 2
    coarse = _in_steps_of(rules, steps * race.unit)
    start = new_game(coarse, (0, 0))
    checked(_positions(coarse, divide_up(size, steps), [start], most // each_stands_for), each_stands_for)
    return _positions(rules, size, starts, 2 * most)


def _positions(rules: Rules, size: int, starts: Sequence[State], most: int) -> Positions:
    return Positions(rules, size, starts, penalties_in_a_row(rules), most, whole_game=True)


def _coarsest_step(rules: Rules) -> int:
    """Coarser ones would make a penalty count for too much, beside the target."""
    penalties = [rules.bust_penalty.points, *(card.penalty.points for card in cards_played(rules))]
    return max(min(filter(None, penalties), default=0), rules.target // 10)


def _in_steps_of(rules: Rules, step: int) -> Rules:
    """Rules whose scores are all multiples of this, and that have the same kinds of position."""

    def rounded(points: int) -> int:
        return max(round(points / step), 1) * step if points else 0

    cards = (
        replace(
            card, reward=card.reward._replace(add=0), penalty=card.penalty._replace(points=rounded(card.penalty.points))
        )
        for card in rules.cards
    )
    return replace(
        rules,
        scoring=frozenset(each._replace(points=step) for each in rules.scoring),
        cards=tuple(cards),
        bust_penalty=rules.bust_penalty._replace(points=rounded(rules.bust_penalty.points)),
        target=rounded(rules.target),
    )


def what_costs(rules: Rules) -> str:
    """A sentence on the rules that multiply the work."""
    causes = list(_causes(rules)) or ["the many ways in which a turn can go"]
    return f"The work is multiplied by {'; and by '.join(causes)}."


def _causes(rules: Rules) -> Iterator[str]:
    step = point_step(rules)
    cards = cards_played(rules)
    if rules.target // step > _MANY_STEPS:
        steps = counted(divide_up(rules.target, step), "step")
        yield f"`game.target`, which is {steps} of {step:,}, the largest amount that divides all others"
    if step < smallest_step(rules):
        yield f"a penalty that is no multiple of {smallest_step(rules):,}"
    if rules.bust_penalty.points:
        yield words().say(
            "`turn.bust_penalty`, under which each player's count of {bust:plural} matters, and both scores to the very"
            " end"
        )
    if retries_on_a_card(rules):
        yield "`retries`, as a turn is solved for each number that may be held"
    least_amounts = {"`turn.opening`": rules.opening, "`turn.min_bank`": rules.min_bank}
    if lasting := [key for key, points in least_amounts.items() if points > rules.target]:
        yield f"{listed(lasting)}, which makes turns longer than the target"
    if penalties_in_a_row(rules):
        yield from _penalties(rules)
    if any(card.reward.multiply > 2 or card.reward.add // step > _MANY_STEPS for card in cards):
        yield "a large `reward`, which makes for many different amounts in a turn"


def _penalties(rules: Rules) -> Iterator[str]:
    penalties = [card.penalty for card in cards_played(rules) if card.penalty.points]
    if any(each.when == "bank" for each in penalties):
        yield "`penalty.when: bank`, under which the penalties that wait matter"
    if rules.opening or any(each.who == "others" for each in penalties):
        key = "`turn.opening`" if rules.opening else "`penalty.who: others`"
        yield f"{key} beside a card's penalty, under which both scores matter to the very end"
    elif rules.bust_penalty.points or max(each.points for each in penalties) > rules.target:
        yield "a card's `penalty`, which can bring back any score in the last round"
