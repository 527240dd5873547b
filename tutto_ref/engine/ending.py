"""What follows a turn: the next seat, the next round, a deciding round, or the end.

Ending a turn on the target makes the round the last. When the last round closes, the highest score wins; players
who share it usually play another round on their own.
"""

from .effects import Effects, EndTriggered, Outcome, RoundClosed, Tied, Won
from .rules import Rules
from .state import NEW_TURN, Round, State

CLAUSE_BY_ENDING = {
    "finish_round": "finish-round",
    "check_at_round_end": "check-at-round-end",
    "at_once": "end-at-once",
    "last_turns": "last-turns",
}
CLAUSE_BY_TIE = {"playoff": "deciding-round", "shared": "tie-shared", "play_on": "tie-play-on"}


def end_turn(rules: Rules, state: State, effects: Effects) -> Outcome:
    """Pass the dice on, once the turn's points are banked or lost. That may close the round, or end the game."""
    to_play, still_in, last, deciding = state.round
    roller, waiting = to_play[0], to_play[1:]
    if not last and state.scores[roller] >= rules.target and rules.ending != "check_at_round_end":
        if rules.ending == "at_once":
            return finish(state, (*effects, EndTriggered("target", ())), Won("end-at-once", (roller,), False))
        if rules.ending == "last_turns":
            waiting += tuple(range(roller))
        last = True
        effects += (EndTriggered("target", waiting),)
    if waiting:
        return next_turn(state, Round(waiting, still_in, last, deciding)), effects
    effects += (RoundClosed("rotation"),)
    if last or max(state.scores) >= rules.target:
        return decide(rules, state, last, effects)
    return next_turn(state, Round(still_in, still_in, last, deciding)), effects


def decide(rules: Rules, state: State, last: bool, effects: Effects) -> Outcome:
    """At the close of the last round, the highest score among those still in wins, unless it is shared."""
    still_in, deciding = state.round.still_in, state.round.deciding
    top = max(state.scores[seat] for seat in still_in)
    leaders = tuple(seat for seat in still_in if state.scores[seat] == top)
    if len(leaders) == 1:
        clause = "deciding-round-play" if deciding else CLAUSE_BY_ENDING[rules.ending]
        return finish(state, effects, Won(clause, leaders, False))
    effects += (Tied(CLAUSE_BY_TIE[rules.tie], leaders, top),)
    if rules.tie == "shared":
        return finish(state, effects, Won("tie-shared", leaders, False))
    if rules.tie == "playoff":
        return next_turn(state, Round(leaders, leaders, True, True)), effects
    return next_turn(state, Round(still_in, still_in, last, deciding)), effects


def next_turn(state: State, round: Round) -> State:
    """The start of a turn for the first seat that is to play in this round."""
    return State(state.scores, state.pile, round, NEW_TURN, (), state.busts, state.opened)


def finish(state: State, effects: Effects, won: Won) -> Outcome:
    """End the game with these winners. Nobody is to move any more."""
    return state._replace(round=state.round._replace(to_play=()), turn=NEW_TURN, winners=won.seats), (*effects, won)
