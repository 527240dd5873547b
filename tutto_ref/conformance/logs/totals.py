"""One pass over the games under one choice of readings: all are judged and counted, and a sample is kept."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from tutto_ref.engine import Refusal, State, new_game, step
from tutto_ref.engine.effects import Effects, Won
from tutto_ref.explore.game import effect_of
from tutto_ref.rulesets import Ruleset

from ..chance.dice_tests import DiceTests
from ..chance.pile_tests import PileTests
from ..clause_marks import ClauseMarker, clauses_in
from ..questions import UNSTATED, Step
from .games import NOT_LOGGED, NOTHING_STATED, STATED_KEYS, Flaw, LoggedGame
from .json_lines import Skipped

# These bound the time and memory of the diagnosis.
LONGEST_EXAMINED = 10_000  # events of one game
_BUDGETS = {"failing": 40_000, "passing": 15_000}  # events in the sample
_COST_OF_A_GAME = 20  # in events, so that the sample does not fill with tiny games
_ALWAYS_KEPT = 4  # games of each kind


@dataclass
class GameCount:
    """How many games there are of some kind, and where the first is."""

    count: int = 0
    first: str = ""

    def add(self, place: str) -> None:
        """Counts the game at this file and line."""
        self.count += 1
        self.first = self.first or place


class _Replayed(NamedTuple):
    right_events: int
    state: State | None = None  # after them
    difference: Hashable = None  # roughly what kind of difference follows, if any


class Totals:
    """What is known of the games so far. It takes no more memory for a longer log."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.rules = ruleset.rules
        self.marker = ClauseMarker(ruleset)
        self.dice = DiceTests(ruleset.rules)
        self.piles = PileTests(ruleset)
        self.skipped = Skipped()
        self.games = Counter[str]()  # by their status
        self.events = 0  # that were judged
        self.reached = Counter[str]()
        self.at_differences: set[str] = set()  # the clauses at work where a game went wrong
        self.stated: set[str] = set()  # the keys of steps
        self.unfinished = GameCount()
        self.unfinished_on_target = GameCount()
        self.too_long = GameCount()
        self.first_flaws: dict[str, Flaw] = {}
        self.flawed = defaultdict[str, GameCount](GameCount)  # by kind of flaw
        self.sample: list[LoggedGame] = []
        self._kinds_in_sample = Counter[Hashable]()
        self._spent = Counter[str]()

    def add(self, game: LoggedGame) -> None:
        """Judges and counts one game. If it joins the sample, it may be cut short."""
        marks: set[str] = set()
        right, state, difference = self._replay(game, marks) if game.events else _Replayed(0)
        judged = game.steps[: right + 1]
        self.events += sum(seen is not NOT_LOGGED for seen in judged)
        self.dice.add(game, right + 1)  # without the roll that differs, a fault in busts would look like luck
        self.piles.add(game)  # cards can be counted past a difference
        self.reached.update(clauses_in(marks))
        if len(self.stated) < len(STATED_KEYS):
            for seen in set(game.steps):
                self.stated.update(key for key in STATED_KEYS if getattr(seen, key) is not UNSTATED)
        self.games[self._status(game, state, difference)] += 1
        if difference and right >= LONGEST_EXAMINED:
            self.too_long.add(game.place(right))
        elif difference:
            self._consider_for_sample(game, [difference], right, "failing")
        elif game.events:
            self._consider_for_sample(game, marks, right, "passing")

    def _replay(self, game: LoggedGame, marks: set[str]) -> _Replayed:
        """Finds the same difference as `turns.judged`, but faster, since every event of a log comes through here."""
        rules, note = self.rules, self.marker.note
        state = new_game(rules, game.scores)
        for index, (event, seen) in enumerate(zip(game.events, game.steps, strict=True)):
            try:
                after, effects = step(rules, state, event)
            except Refusal as refusal:
                if seen is NOT_LOGGED:
                    continue
                return _Replayed(index, state, (refusal.reason, _card_in(state)))
            if seen is not NOTHING_STATED and (key := _wrong_key(seen, after, effects)):
                self.at_differences.update(each.clause for each in effects)
                return _Replayed(index, state, (key, _card_in(state), effects and effects[-1].clause))
            if effects:
                note(marks, state, effects)
            state = after
        return _Replayed(len(game.events), state)

    def _status(self, game: LoggedGame, state: State | None, difference: Hashable) -> str:
        """Also notes a flaw, or that the game is unfinished."""
        if difference:
            return "failed"
        if flaw := game.flaw:
            wording = re.split(r", not |seat \d", flaw.title)[0]  # the rest of a title is the wrong value
            kind = f"{flaw.clause}: {wording}"
            self.first_flaws.setdefault(kind, flaw)
            self.flawed[kind].add(f"{game.file}:{flaw.line}")
            return "error"
        if state and not state.winners:
            self.unfinished.add(game.place(-1))
            if max(state.scores) >= self.rules.target and not game.cut_off_at:
                self.unfinished_on_target.add(game.place(-1))
        return "passed"

    def _consider_for_sample(self, game: LoggedGame, kinds: Collection[Hashable], events: int, budget: str) -> None:
        """Rare games are always kept, so that neither a cause nor the evidence for a reading is crowded out."""
        is_rare = any(self._kinds_in_sample[kind] < _ALWAYS_KEPT for kind in kinds)
        if is_rare or self._spent[budget] < _BUDGETS[budget]:
            self._kinds_in_sample.update(kinds)
            self._spent[budget] += events + _COST_OF_A_GAME
            for each in (game.events, game.steps, game.lines):
                del each[LONGEST_EXAMINED:]
            self.sample.append(game)


def _card_in(state: State) -> str | None:
    return state.turn.hand.card.id if state.turn.hand else None


def _wrong_key(seen: Step, state: State, effects: Effects) -> str | None:
    _, player, scores, winners = seen
    if scores is not UNSTATED and scores != state.scores:
        won = effect_of(Won, effects)
        if not (won and won.outright):  # the rules then leave the scores open
            return "scores"
    if winners is not UNSTATED and winners != state.winners:
        return "winners"
    return "player" if player is not UNSTATED and player != state.player else None
