"""Whether a corrected score changes nothing else.

A score does not say which turn was wrong. So the game is played again with each of that player's turns as the wrong
one, and must take the same course every time. `rulebook/assets/wrong_turns.mjs` does the same on the page.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tutto_ref.engine import Refusal, Rules, State
from tutto_ref.engine.effects import Banked, Charged, Effects, Lost, Outcome, Paid, Secured, Tied
from tutto_ref.engine.legality import must_open
from tutto_ref.engine.sheet import bank_points, lose_to_bust
from tutto_ref.engine.state import NEW_TURN, with_seat
from tutto_ref.explore.game import effect_of, points_credited

from .corrections import with_score
from .entries import Correction, TableMove
from .pad import PadRefusal, pad_step

START = -1  # in place of a step: the score that the player started with


@dataclass(frozen=True)
class PlayedMove:
    move: TableMove
    before: State
    after: State
    effects: Effects
    extra: int = 0  # points that it brings beyond those that were entered


@dataclass(frozen=True)
class History:
    start: State
    steps: Sequence[PlayedMove]

    @property
    def end(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    def up_to(self, at: int) -> "History":
        return History(self.start, self.steps[:at])


def is_harmless(rules: Rules, history: History, correction: Correction) -> bool:
    """Two corrections can do together what neither does alone, so earlier ones are tried in both extreme places."""
    change = correction.score - history.end.scores[correction.seat]
    histories = (history, _with_corrections_moved_back(rules, history))
    return not change or all(_keeps_its_course(rules, each, correction.seat, change) for each in histories)


def _keeps_its_course(rules: Rules, history: History, seat: int, change: int) -> bool:
    places = _places_for(rules, history, seat, change)
    if not places and _has_played(history, seat) and (rules.opening or rules.bust_penalty.points):
        return False  # several turns were wrong, and any of them may have been a bust
    if not places and history.start.scores[seat] + change >= rules.target:
        return False
    for at in places or [START]:
        if _goes_otherwise(rules, history, _played_again(rules, history, seat, {at: change}), seat, at):
            return False
    for at in range(START, len(history.steps)):
        for extra in _extras_with_other_penalties(rules, history, seat, at, change):
            other = _played_again(rules, history, seat, {at: extra})
            gained = other.end.scores[seat] - history.up_to(len(other.steps)).end.scores[seat]
            if gained == change and _goes_otherwise(rules, history, other, seat, at):
                return False
    return True


def _has_played(history: History, seat: int) -> bool:
    return any(_is_scored_by(step, seat) for step in history.steps)


def _is_scored_by(step: PlayedMove, seat: int) -> bool:
    return step.before.player == seat and any(isinstance(each, Banked | Secured | Lost) for each in step.effects)


def _places_for(rules: Rules, history: History, seat: int, extra: int) -> list[int]:
    return [at for at in range(START, len(history.steps)) if _could_bring(rules, history, seat, at, extra)]


def _could_bring(rules: Rules, history: History, seat: int, at: int, extra: int) -> bool:
    if at == START:
        head_start = history.start.scores[seat]
        return head_start > 0 and 0 <= head_start + extra < rules.target
    step = history.steps[at]
    if not _is_scored_by(step, seat):
        return False
    entered = points_credited(step.effects)
    least = max(rules.min_bank, rules.opening if must_open(rules, step.before) else 0)
    if 0 < entered < least:  # a card has banked them by itself
        least = 0
    return entered + extra == 0 or entered + extra >= least


def _extras_with_other_penalties(rules: Rules, history: History, seat: int, at: int, change: int) -> list[int]:
    """A turn of 5,000 that was really 500 leaves a score 3,500 too high, if it drew a penalty of 1,000."""
    if at != START and not _is_scored_by(history.steps[at], seat):
        return []
    paid, payable = 0, {0}
    for step in history.steps[max(at, 0) :]:
        for effect in step.effects:
            if isinstance(effect, Paid) and effect.seat == seat:
                paid += effect.points
            if isinstance(effect, Charged) and step.before.player != seat:
                payable |= {each + effect.debt.penalty.points for each in payable}
        if effect_of(Lost, step.effects) and step.before.player == seat:
            payable |= {each + rules.bust_penalty.points for each in payable}
    extras = {change - paid + each for each in payable}
    if at != START and rules.bust_penalty.points:
        extras.add(-points_credited(history.steps[at].effects))
    return [extra for extra in extras - {0, change} if _could_bring(rules, history, seat, at, extra)]


def _goes_otherwise(rules: Rules, history: History, other: History, seat: int, wrong_at: int) -> bool:
    if list(map(_course, other.steps)) != list(map(_course, history.steps)):
        return True
    later = (effect for step in other.steps[wrong_at + 1 :] for effect in step.effects)
    is_wiped_out = any(isinstance(each, Paid) and each.seat == seat and each.score == 0 for each in later)
    if is_wiped_out and not rules.negative_scores:  # any lower total leads to the same score
        return True
    corrected = with_score(history.end, Correction(seat, other.end.scores[seat]))
    if rules.opening and rules.opening_once and other.end.opened != corrected.opened:
        return True
    return other.end.busts != corrected.busts


def _course(step: PlayedMove) -> object:
    """Who paid what, who tied, and who is still to play."""
    if isinstance(step.move, Correction):
        return None
    losses = [before - after for before, after in zip(step.before.scores, step.after.scores, strict=True)]
    if step.before.player is not None:
        losses[step.before.player] += points_credited(step.effects)
    tied = effect_of(Tied, step.effects)
    return losses, tied and tied.seats, step.after.round


def _with_corrections_moved_back(rules: Rules, history: History) -> History:
    """Each into the first turn that may have been the wrong one."""
    course = list(map(_course, history.steps))
    for at, step in enumerate(history.steps):
        if isinstance(step.move, Correction):
            seat = step.move.seat
            change = step.after.scores[seat] - step.before.scores[seat]
            first = min(_places_for(rules, history.up_to(at), seat, change), default=START)
            moved = _played_again(rules, history, seat, {first: change, at: -change})
            if list(map(_course, moved.steps)) == course:  # one from a stored game may not be harmless
                history = moved
    return history


def _played_again(rules: Rules, history: History, seat: int, extras: Mapping[int, int]) -> History:
    """With more points for the seat in some steps, for as long as the later moves still fit."""
    start = with_score(history.start, Correction(seat, history.start.scores[seat] + extras.get(START, 0)))
    return History(start, list(_steps_again(rules, start, history.steps, extras)))


def _steps_again(
    rules: Rules, state: State, steps: Sequence[PlayedMove], extras: Mapping[int, int]
) -> Iterator[PlayedMove]:
    turn_start = state
    for at, step in enumerate(steps):
        if state.player != step.before.player:
            return
        if state.turn.hand is None:
            turn_start = state
        if isinstance(step.move, Correction):
            again = _corrected_again(state, step, step.move.seat, extras.get(at, 0))
        else:
            try:
                after, effects = pad_step(rules, state, step.move)
            except (Refusal, PadRefusal):
                return
            again = PlayedMove(step.move, state, after, effects, step.extra + extras.get(at, 0))
            if again.extra:
                after, effects = _with_its_extra(rules, again, turn_start)
                again = replace(again, after=after, effects=effects)
        yield again
        state = again.after


def _corrected_again(state: State, step: PlayedMove, seat: int, extra: int) -> PlayedMove:
    change = step.after.scores[seat] - step.before.scores[seat] + extra
    corrected = with_score(state, Correction(seat, state.scores[seat] + change))
    return PlayedMove(step.move, state, corrected._replace(round=step.after.round, winners=step.after.winners), ())


def _with_its_extra(rules: Rules, step: PlayedMove, turn_start: State) -> Outcome:
    """The turn is ended once more: as a bust if it has no points left, and then it has cost nobody anything."""
    before, after, seat = step.before, step.after, step.before.round.to_play[0]
    points = points_credited(step.effects) + step.extra
    if after.turn.hand and points:
        return with_score(after, Correction(seat, after.scores[seat] + step.extra)), (Secured("reward-secure", points),)
    if effect_of(Lost, step.effects):  # penalties that waited for a bank are still to be paid
        return bank_points(rules, before._replace(pile=after.pile, turn=before.turn._replace(points=points)), "", ())
    others = after.scores if points else turn_start.scores
    undecided = before._replace(scores=with_seat(others, seat, before.scores[seat]), pile=after.pile)
    if points:
        return bank_points(rules, undecided.with_turn(NEW_TURN._replace(points=points)), "", ())
    return lose_to_bust(rules, undecided.with_turn(NEW_TURN), ())
