"""Whether a corrected score changes nothing else.

A score does not say which turn was wrong. So the game is played again with each of that player's turns as the wrong
one, and must take the same course every time. `rulebook/assets/wrong_turns.mjs` does the same on the page.

A step is the game just after a move, and is known by its `length`. The start is one too: a head start may be wrong.
`change` is what the correction adds to the score, and `extra` what the wrong step lacks. Penalties may set them apart.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tutto_ref.engine import Refusal, State
from tutto_ref.engine.effects import Banked, Charged, Lost, Outcome, Paid, Secured, Tied
from tutto_ref.engine.legality import must_open
from tutto_ref.engine.sheet import bank_points, lose_to_bust
from tutto_ref.engine.state import NEW_TURN, with_seat
from tutto_ref.explore.amounts import least_to_bank
from tutto_ref.explore.game import Game, points_credited

from .corrections import with_score
from .entries import Correction, TableMove
from .pad import PadRefusal, pad_step

_START = 0


class _WithExtra(NamedTuple):
    move: TableMove
    extra: int


def is_harmless(game: Game, correction: Correction) -> bool:
    """Whether it does not matter which turn was wrong.

    Corrections may act together, so earlier ones are tried where they were typed, and in their earliest turns.
    """
    change = correction.score - game.state.scores[correction.seat]
    versions = (game, _with_corrections_moved_back(game))
    return not change or all(_keeps_its_course(each, correction.seat, change) for each in versions)


def _steps(game: Game) -> list[Game]:
    history = game.history()
    return [history[0].previous, *history] if history else [game]


def _keeps_its_course(game: Game, seat: int, change: int) -> bool:
    rules, steps = game.rules, _steps(game)
    wrong = _wrong_steps(game, seat, change)
    if not wrong and any(_is_scored_by(step, seat) for step in steps) and (rules.opening or rules.bust_penalty.points):
        return False  # several turns were wrong, and any of them may have been a bust
    if not wrong and steps[_START].state.scores[seat] + change >= rules.target:
        return False  # the change fits no turn, nor a head start
    course = _course(game)
    for at in wrong or [_START]:
        if _goes_otherwise(game, course, _played_again(game, seat, {at: change}), seat, at):
            return False
    for at in range(len(steps)):
        for extra in _extras_with_other_penalties(steps[at:], seat, change):
            other = _played_again(game, seat, {at: extra})
            gained = other.state.scores[seat] - steps[other.length].state.scores[seat]
            if gained == change and _goes_otherwise(game, course, other, seat, at):
                return False
    return True


def _is_scored_by(step: Game, seat: int) -> bool:
    return step.previous.state.player == seat and any(
        isinstance(each, Banked | Secured | Lost) for each in step.effects
    )


def _wrong_steps(game: Game, seat: int, extra: int) -> list[int]:
    return [step.length for step in _steps(game) if _could_bring(step, seat, extra)]


def _could_bring(step: Game, seat: int, extra: int) -> bool:
    rules = step.rules
    if step.length == _START:
        head_start = step.state.scores[seat]
        return head_start > 0 and 0 <= head_start + extra < rules.target
    if not _is_scored_by(step, seat):
        return False
    entered = points_credited(step.effects)
    least = least_to_bank(rules, opening=must_open(rules, step.previous.state))
    if 0 < entered < least:  # a card has banked them by itself
        least = 0
    return entered + extra == 0 or entered + extra >= least


def _extras_with_other_penalties(steps: list[Game], seat: int, change: int) -> list[int]:
    """The extras for the first step where `change` = extra + penalties paid - penalties that were really due."""
    wrong = steps[0]
    if wrong.length != _START and not _is_scored_by(wrong, seat):
        return []
    bust_penalty = wrong.rules.bust_penalty.points
    paid = 0
    payable = {0}  # each sum that may have been due
    for step in steps:
        is_own = step.previous.state.player == seat
        for effect in step.effects:
            if isinstance(effect, Paid) and effect.seat == seat:
                paid += effect.points
            if isinstance(effect, Charged) and not is_own:
                payable |= {each + effect.debt.penalty.points for each in payable}
        if is_own and step.last(Lost):
            payable |= {each + bust_penalty for each in payable}
    extras = {change - paid + each for each in payable}
    if bust_penalty:
        extras.add(-points_credited(wrong.effects))
    return [extra for extra in extras - {0, change} if _could_bring(wrong, seat, extra)]


def _goes_otherwise(game: Game, course: list[object], other: Game, seat: int, wrong_at: int) -> bool:
    rules = game.rules
    if _course(other) != course:
        return True
    later = (effect for step in other.history()[wrong_at:] for effect in step.effects)
    is_wiped_out = any(isinstance(each, Paid) and each.seat == seat and each.score == 0 for each in later)
    if is_wiped_out and not rules.negative_scores:  # any lower total leads to the same score
        return True
    corrected = with_score(game.state, seat, other.state.scores[seat])
    if rules.opening and rules.opening_once and other.state.opened != corrected.opened:
        return True
    return other.state.busts != corrected.busts


def _course(game: Game) -> list[object]:
    return [None if isinstance(step.move, Correction) else _what_came_of(step) for step in game.backwards()]


def _what_came_of(step: Game) -> object:
    before, after = step.previous.state, step.state
    losses = [was - now for was, now in zip(before.scores, after.scores, strict=True)]
    if before.player is not None:
        losses[before.player] += points_credited(step.effects)
    tied = step.last(Tied)
    return losses, tied and tied.seats, after.round


def _with_corrections_moved_back(game: Game) -> Game:
    course = _course(game)
    for step in game.history():
        if isinstance(step.move, Correction):
            seat, change = step.move.seat, _change_by(step)
            first = min(_wrong_steps(_steps(game)[step.length - 1], seat, change), default=_START)
            moved = _played_again(game, seat, {first: change, step.length: -change})
            if _course(moved) == course:  # one from a stored game may not be harmless
                game = moved
    return game


def _change_by(correction: Game) -> int:
    return sum(correction.state.scores) - sum(correction.previous.state.scores)


def _played_again(game: Game, seat: int, extras: Mapping[int, int]) -> Game:
    start, *steps = _steps(game)
    again = Game(game.rules, _with_more(start.state, seat, extras.get(_START, 0)))
    for step in steps:
        if again.state.player != step.previous.state.player:
            break
        try:
            again = _step_again(again, step, extras.get(step.length, 0))
        except (Refusal, PadRefusal):
            break
    return again


def _with_more(state: State, seat: int, points: int) -> State:
    return with_score(state, seat, state.scores[seat] + points)


def _step_again(game: Game, step: Game, extra: int) -> Game:
    move = step.move
    if isinstance(move, Correction):
        state = _with_more(game.state, move.seat, _change_by(step) + extra)
        state = state._replace(round=step.state.round, winners=step.state.winners)
        return game.then(move, lambda *_: (state, ()))
    if isinstance(move, _WithExtra):
        extra += move.extra
        move = move.move
    again = game.then(move, pad_step)
    if not extra:
        return again
    state, effects = _ended_with_extra(again, extra)
    return again._replace(state=state, effects=effects, move=_WithExtra(move, extra))


def _ended_with_extra(step: Game, extra: int) -> Outcome:
    """The turn is ended once more: as a bust if it has no points left, and then it has cost nobody anything."""
    rules, before, after = step.rules, step.previous.state, step.state
    seat = before.round.to_play[0]
    points = points_credited(step.effects) + extra
    if after.turn.hand and points:  # a card secured them, and the turn goes on
        return _with_more(after, seat, extra), (Secured("reward-secure", points),)
    if step.last(Lost):  # penalties that waited for a bank are still to be paid
        return bank_points(rules, before._replace(pile=after.pile, turn=before.turn._replace(points=points)), "", ())
    turn_start = next(each.previous for each in step.backwards() if each.previous.card is None)
    rivals = after.scores if points else turn_start.state.scores
    unbanked = before._replace(scores=with_seat(rivals, seat, before.scores[seat]), pile=after.pile)
    if points:
        return bank_points(rules, unbanked.with_turn(NEW_TURN._replace(points=points)), "", ())
    return lose_to_bust(rules, unbanked.with_turn(NEW_TURN), ())
