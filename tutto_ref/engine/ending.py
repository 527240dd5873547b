"""What follows a turn: the next seat, the next round, a deciding round, or the end.

Ending a turn on the target makes the round the last. When the last round closes, the highest score wins; players
who share it usually play another round on their own.
"""

from .rules import Rules
from .state import NEW_TURN, Round, State


def end_turn(rules: Rules, state: State) -> State:
    to_play, still_in, last = state.round
    roller, waiting = to_play[0], to_play[1:]
    if not last and state.scores[roller] >= rules.target:
        if rules.ending == "at_once":
            return finish(state, (roller,))
        if rules.ending == "last_turns":
            waiting += tuple(range(roller))
        last = rules.ending != "check_at_round_end"
    if waiting:
        return next_turn(state, Round(waiting, still_in, last))
    if last or max(state.scores) >= rules.target:
        return decide(rules, state, last)
    return next_turn(state, Round(still_in, still_in, last))


def decide(rules: Rules, state: State, last: bool) -> State:
    still_in = state.round.still_in
    top = max(state.scores[seat] for seat in still_in)
    leaders = tuple(seat for seat in still_in if state.scores[seat] == top)
    if len(leaders) == 1 or rules.tie == "shared":
        return finish(state, leaders)
    if rules.tie == "playoff":
        return next_turn(state, Round(leaders, leaders, True))
    return next_turn(state, Round(still_in, still_in, last))


def next_turn(state: State, round: Round) -> State:
    return State(state.scores, state.pile, round, NEW_TURN, ())


def finish(state: State, winners: tuple[int, ...]) -> State:
    return state._replace(round=state.round._replace(to_play=()), turn=NEW_TURN, winners=winners)
