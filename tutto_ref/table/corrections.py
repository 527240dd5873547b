"""Correcting a score between turns. Penalties stay as they were paid, and the ending follows the new score."""

from tutto_ref.engine import Rules, State
from tutto_ref.engine.effects import Effects, Outcome, Won
from tutto_ref.engine.ending import decide, end_turn
from tutto_ref.engine.state import Round, with_seat
from tutto_ref.explore.game import effect_of

from .claims import Moment
from .entries import Correction
from .pad import PadRefusal


def with_score(state: State, correction: Correction) -> State:
    seat, score = correction.seat, correction.score
    opened = with_seat(state.opened, seat, state.opened[seat] or score > 0)
    return state._replace(scores=with_seat(state.scores, seat, score), opened=opened)


def correct(rules: Rules, state: State, correction: Correction, last_turn: Moment | None) -> Outcome:
    """`last_turn` is the moment at which it ended, if there has been one. Raises `PadRefusal`."""
    seat, score, was = correction.seat, correction.score, state.scores[correction.seat]
    if state.turn.hand or (score < 0 and not rules.negative_scores):
        raise PadRefusal("mid_turn" if state.turn.hand else "negative")
    corrected = with_score(state, correction)
    if last_turn and (won := effect_of(Won, last_turn.effects)) and won.outright:
        return corrected, ()
    played = last_turn.before.round if last_turn else state.round._replace(to_play=state.round.still_in[-1:])
    if played.deciding and _undoes_the_tie(played, corrected, seat):
        raise PadRefusal("which_turn")
    is_ending = state.round.last or bool(state.winners)
    crosses = was >= rules.target > score or (was < rules.target <= score and not is_ending)
    if rules.ending == "at_once" or (crosses and not played.deciding):
        return _judged_anew(rules, corrected._replace(winners=()), played.to_play[0])
    if state.winners or _is_after_a_tie(rules, state):
        return decide(rules, corrected._replace(round=played, winners=()), rules.ending != "check_at_round_end", ())
    return corrected, ()


def _undoes_the_tie(played: Round, corrected: State, seat: int) -> bool:
    """A seat that has had its deciding turn is taken to correct that turn."""
    if seat in played.still_in:
        return seat > played.to_play[0]
    return corrected.scores[seat] >= min(corrected.scores[each] for each in played.still_in)


def _is_after_a_tie(rules: Rules, state: State) -> bool:
    return state.round.to_play == state.round.still_in and (state.round.last or max(state.scores) >= rules.target)


def _judged_anew(rules: Rules, state: State, last_mover: int) -> Outcome:
    """The latest turns are ended once more, from the first whose player has the target."""
    seats = tuple(range(len(state.scores)))
    latest = seats[last_mover + 1 :] * (rules.ending in ("at_once", "last_turns")) + seats[: last_mover + 1]
    first = next((seat for seat in latest if state.scores[seat] >= rules.target), last_mover)
    state, effects = state._replace(round=Round(seats[first:], seats, False, False)), Effects()
    for _ in latest[latest.index(first) :]:
        if not state.winners:
            state, effects = end_turn(rules, state, effects)
    return state, effects
