"""Whole games by bots, on the engine. Each game has a seed of its own, so the result is the same for any `jobs`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from tutto_ref.engine import Roll, Rules, new_game, step
from tutto_ref.engine.effects import Tied, Won
from tutto_ref.explore.game import effect_of, may_start
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.family import compared_with
from tutto_ref.table.dealer import deal

from .bots import Bot, CarefulBot, WinBot, make_bot
from .grid import divide_up
from .sampling import fairness, may_be_equal, mean, rate
from .workers import OnProgress, shared_out

USUAL_SEED = 1
USUAL_CAP = 2000  # turns in a game
MOST_EVENTS_IN_A_TURN = 2000  # under some rules a bot's turn would never end
_BATCH = 100  # games that a worker is given at a time
# A simulation stops early once the games that hit the cap reach all three of these.
_HOPELESS_SHARE = 0.9  # of the games played
_FEWEST_TO_JUDGE = 10  # games
_TURNS_TO_WASTE = 20_000


class Plan(NamedTuple):
    """All that decides a simulation, beside the rules."""

    games: int
    bots: tuple[str, ...]  # the kind of each seat's
    scores: tuple[int, ...]  # each seat's, at the start
    seed: int = USUAL_SEED
    max_turns: int = USUAL_CAP  # the cap, at which a game is given up


@dataclass
class Tally:
    """How games went. The lengths, wins and ties are those of the games that finished."""

    capped: int = 0
    ties: int = 0
    outright_wins: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by the seat
    # The games of each length.
    rounds: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    rolls: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))

    @property
    def finished(self) -> int:
        """The games that came to an end."""
        return self.turns.total()

    @property
    def played(self) -> int:
        """The games, to their finish or to the cap."""
        return self.finished + self.capped


_bot = lru_cache(32)(make_bot)


def _bots(rules: Rules, plan: Plan) -> list[Bot]:
    return [_bot(rules, kind.strip().lower()) for kind in plan.bots]


def play_game(rules: Rules, bots: list[Bot], random: Random, plan: Plan, tally: Tally) -> None:
    """Play one game, to its finish or to the cap, and count it in the tally."""
    state = new_game(rules, plan.scores)
    rolls = 0
    tied_after = []  # so many turns
    for turns in range(1, plan.max_turns + 1):
        bot = bots[state.round.to_play[0]]
        decision = None
        for _ in range(MOST_EVENTS_IN_A_TURN):
            move = decision or deal(rules, state, random)
            state, effects = step(rules, state, move)
            if type(move) is Roll:
                rolls += 1
            if state.turn.hand is None:
                break
            decision = bot(state, random)
        else:
            break
        if effect_of(Tied, effects):
            tied_after.append(turns)
        if state.winners and (won := effect_of(Won, effects)):
            first_end, *later_ends = sorted({*tied_after, turns})  # a round after a tie may leave players out
            tally.ties += 1 if tied_after else 0
            tally.outright_wins += 1 if won.outright else 0
            tally.wins.update(won.seats)
            tally.rounds[divide_up(first_end, len(bots)) + len(later_ends)] += 1
            tally.turns[turns] += 1
            tally.rolls[rolls] += 1
            return
    tally.capped += 1


def _play_batch(rules: Rules, plan: Plan, first: int) -> Tally:
    """The first batch alone may give up the whole simulation, so that this too is the same for any `jobs`."""
    tally = Tally()
    bots = _bots(rules, plan)
    for game in range(first, min(first + _BATCH, plan.games)):
        too_many = max(_HOPELESS_SHARE * game, _FEWEST_TO_JUDGE, _TURNS_TO_WASTE / plan.max_turns)
        if first == 0 and tally.capped >= too_many:
            break
        play_game(rules, bots, Random(f"{plan.seed}/{game}"), plan, tally)
    return tally


def _play_all(rules: Rules, plan: Plan, jobs: int, progress: Callable[[int], object]) -> Tally:
    total = Tally()
    firsts = range(0, plan.games, _BATCH)
    workers = jobs if min(jobs, len(firsts)) > 1 else 0
    with shared_out(partial(_play_batch, rules, plan), firsts, workers) as batches:
        for batch in batches:
            total += batch
            if total.played < min(_BATCH, plan.games):  # the first batch gave up
                break
            progress(total.played)
    return total


def simulate(
    ruleset: Ruleset, plan: Plan, jobs: int, progress: OnProgress | None = None, against: Sequence[Ruleset] = ()
) -> Json:
    """The JSON of `tutto simulate`, with the figures of the others, or else of a parent that allows the table."""
    rulesets = [ruleset, *against]
    for each in rulesets:
        try:
            new_game(each.rules, plan.scores)
        except ValueError as error:
            raise CannotRun(f"in {each.name}, {error}." if against else f"{error}.") from None
    known = compared_with(ruleset)
    if not against and known and may_start(known.rules, plan.scores):
        rulesets.append(known)

    def advance(rulesets_done: int, games: int) -> None:
        if progress:
            progress(rulesets_done * plan.games + games, len(rulesets) * plan.games)

    own, *others = (_report(each, plan, jobs, partial(advance, done)) for done, each in enumerate(rulesets))
    others = [each | {"within_noise": _within_noise(own, each)} for each in others]
    return {
        "games": plan.games,
        "players": len(plan.bots),
        "scores": list(plan.scores),
        "bots": list(plan.bots),
        "seed": plan.seed,
        "max_turns": plan.max_turns,
        **own,
        "parent": others[0] if others and not against else None,
        "against": others if against else [],
    }


def _report(ruleset: Ruleset, plan: Plan, jobs: int, progress: Callable[[int], object]) -> Json:
    bots = _bots(ruleset.rules, plan)  # made here, so that forked workers share them
    tally = _play_all(ruleset.rules, plan, jobs, progress)
    wins = [tally.wins[seat] for seat in range(len(bots))]
    seats_are_alike = len(bots) > 1 and all(bot == bots[0] for bot in bots)
    win_bots = [bot for bot in bots if isinstance(bot, WinBot)]
    falling_back = [bot.for_points for bot in win_bots if not bot.can_play_to_win(plan.scores)]
    return {
        "rules": ruleset.summary,
        "best_play_known": not any(isinstance(bot, CarefulBot) for bot in bots + falling_back),
        "win_estimate_known": not falling_back,
        "finished": tally.finished,
        "capped": tally.capped,
        "unplayed": plan.games - tally.played,
        "turns": mean(tally.turns),
        "rounds": mean(tally.rounds),
        "rolls": mean(tally.rolls),
        "wins": [rate(games, tally.finished) for games in wins],
        "fairness": fairness(wins, tally.finished) if seats_are_alike and tally.finished else None,
        "ties": rate(tally.ties, tally.finished),
        "outright_wins": rate(tally.outright_wins, tally.finished),
        "histogram": [{"rounds": count, "games": games} for count, games in sorted(tally.rounds.items())],
    }


def _within_noise(own: Json, other: Json) -> Json:
    keys = "turns", "rounds", "rolls", "ties", "outright_wins"
    found: Json = {key: may_be_equal(own[key], other[key]) for key in keys}
    return found | {"wins": list(map(may_be_equal, own["wins"], other["wins"]))}
