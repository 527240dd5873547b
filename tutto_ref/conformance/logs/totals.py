"""One pass over the games under one choice of readings: all are judged and counted, and a sample is kept."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tutto_ref.engine import Refusal, State, new_game, step
from tutto_ref.engine.effects import Effects, Won
from tutto_ref.explore.game import effect_of
from tutto_ref.rulesets import Ruleset

from ..chance.alarms import Trial
from ..chance.dice_tests import DiceTests
from ..chance.pile_tests import PileTests
from ..questions import UNSTATED, Sighting
from .games import NOTHING_STATED, STATED_KEYS, LoggedGame
from .json_lines import Skipped
from .reach import Reach, clauses_in

LONGEST_EXAMINED = 10_000  # events of one game
_OF_A_KIND = 4  # games that are kept whatever the budget
_BUDGETS = {True: 40_000, False: 15_000}  # events of failing games, and of others


@dataclass
class Some:
    """How many games, and where the first is."""

    count: int = 0
    first: str = ""

    def add(self, place: str) -> None:
        self.count, self.first = self.count + 1, self.first or place


class Hearing:
    def __init__(self, ruleset: Ruleset) -> None:
        self.rules, self.reach = ruleset.rules, Reach(ruleset)
        self.dice, self.piles, self.skipped = DiceTests(ruleset.rules), PileTests(ruleset), Skipped()
        self.tally, self.events = Counter[str](), 0  # games by their status, and the events that were judged
        self.reached = Counter[str]()  # games by clause
        self.at_differences: set[str] = set()  # the clauses at work where a game went wrong
        self.stated: set[str] = set()
        self.unfinished, self.unfinished_on_target = Some(), Some()
        self.too_long = Some()  # failing games that are not examined
        self.flawed: dict[str, tuple[LoggedGame, Some]] = {}  # by the kind of flaw
        self.sample: list[LoggedGame] = []
        self.kinds, self.spent = Counter[object](), Counter[bool]()

    def hear(self, game: LoggedGame) -> None:
        marks, last_place = set[str](), game.place(-1 if game.events else None)
        right, state, difference = self._judge(game, marks) if game.events else (0, None, None)
        self.events += right + bool(difference)
        self.dice.add(game, right + 1)  # without the roll that differs, a fault in busts would look like luck
        self.piles.add(game)
        self.reached.update(clauses_in(marks))
        for sighting in set(game.sightings) if len(self.stated) < len(STATED_KEYS) else ():
            self.stated.update(key for key in STATED_KEYS if getattr(sighting, key) is not UNSTATED)
        self.tally["failed" if difference else "error" if game.flaw else "passed"] += 1
        if difference and right >= LONGEST_EXAMINED:
            self.too_long.add(game.place(right))
        elif game.events:
            self._keep(game, [difference] if difference else list(marks), right, bool(difference))
        if game.flaw and not difference:
            kind = game.flaw.clause or game.flaw.title.partition(", not ")[0]
            self.flawed.setdefault(kind, (game, Some()))[1].add(f"{game.file}:{game.flaw.line}")
        elif state and not (difference or state.winners):
            self.unfinished.add(last_place)
            if max(state.scores) >= self.rules.target and not game.cut_off_at:
                self.unfinished_on_target.add(last_place)

    def _judge(self, game: LoggedGame, marks: set[str]) -> tuple[int, State, object]:
        """How many events are right, the state after them, and roughly what kind of difference follows, if any."""
        rules, note, state = self.rules, self.reach.note, new_game(self.rules, game.scores)
        for index, (event, seen) in enumerate(zip(game.events, game.sightings, strict=True)):
            try:
                after, effects = step(rules, state, event)
            except Refusal as refusal:
                return index, state, (refusal.reason, state.turn.hand and state.turn.hand.card.id)
            if seen is not NOTHING_STATED and (key := _wrong_key(seen, after, effects)):
                self.at_differences.update(each.clause for each in effects)
                return index, state, (key, state.turn.hand and state.turn.hand.card.id, effects and effects[-1].clause)
            if effects:
                note(marks, state, effects)
            state = after
        return len(game.events), state, None

    def _keep(self, game: LoggedGame, kinds: list[object], right: int, fails: bool) -> None:
        """Rare games are kept for being rare, so that neither a cause nor a witness of a reading is crowded out."""
        is_rare = any(self.kinds[kind] < _OF_A_KIND for kind in kinds)
        if is_rare or self.spent[fails] < _BUDGETS[fails]:
            self.kinds.update(kinds)
            self.spent[fails] += right + 20
            for each in (game.events, game.sightings, game.lines):
                del each[LONGEST_EXAMINED:]
            self.sample.append(game)

    def trials(self) -> Iterator[Trial]:
        yield from self.dice.trials()
        yield from self.piles.trials()


def _wrong_key(seen: Sighting, state: State, effects: Effects) -> str:
    _, player, scores, winners = seen
    if scores is not UNSTATED and scores != state.scores and not ((won := effect_of(Won, effects)) and won.outright):
        return "scores"
    if winners is not UNSTATED and winners != state.winners:
        return "winners"
    return "player" if player is not UNSTATED and player != state.player else ""
