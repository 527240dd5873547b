"""Writing a script under any ruleset: say what should happen, and the dice for it are found.

The engine gives each step's result as the script grows. A script that cannot be finished says whose doing that is: the
rules' (`Forbidden`), which is as it should be, or its own (`Astray`), which is a fault of the generator.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from tutto_ref.conformance.expected import Expectation
from tutto_ref.conformance.questions import LARGEST_NUMBER, Play, Score, Step
from tutto_ref.engine import Bank, Card, Dice, Draw, Event, Keep, Refusal, Roll, legal_keeps
from tutto_ref.engine.effects import Bust, Effect, RoundClosed, Tutto
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.engine.turn import pile_to_draw_from
from tutto_ref.explore.game import effect_of, may_start, usual_table
from tutto_ref.table.notation import write_event

from .card_roles import CardRoles
from .dice_finder import Move, Options
from .picker import Picker

MOST_EVENTS = 2000
_PATIENCE = 30  # rolls spent on bringing a turn to a bank
# A script does not count cards or watch the target, so these refusals only say that the rules have no room for it.
_NO_ROOM = ("card_used_up", "game_over")
Item = TypeVar("Item")


class Unwritten(Exception):
    """Why a script was not finished."""


class Forbidden(Unwritten):
    """These rules have no such card, dice, table or moment, so there is no such case."""


class TooLong(Unwritten):
    """It passed `MOST_EVENTS`, or the largest number that the protocol carries."""


class Astray(Unwritten):
    """The engine did what the script did not expect, so a case that may well exist is missing."""


class Recipe(NamedTuple):
    """A case that has not been made yet: a `Score`, or the scores at the start and how to play from them."""

    id: str
    title: str
    clauses: Sequence[str]
    start: Score | Sequence[int]
    write: Callable[["Script"], object] | None = None


def require(allowed: object) -> None:
    """For what the rules may or may not allow."""
    if not allowed:
        raise Forbidden


class Script:
    def __init__(self, roles: CardRoles, scores: Sequence[int], seed: str) -> None:
        require(may_start(roles.rules, scores))
        self.roles, self.rules, self.picker = roles, roles.rules, Picker(seed)
        self.replay = Expectation(roles.rules, scores)
        self.start, self.state = tuple(scores), self.replay.state
        self.events: list[Event] = []
        self.steps: list[Step] = []
        self.effects: list[Effect] = []
        self.refusals: list[Refusal] = []
        self.first_refusal = ""  # the clause of the first wrong move that was asked for
        self.clauses: list[str] = []  # that it turned out to test; they go before those of its recipe

    @classmethod
    def trial(cls, roles: CardRoles, write: Callable[["Script"], object]) -> "Script | None":
        """A dry run, out of reach of the target, in which seat 0 starts on 1 point. None if the rules forbid it."""
        script = cls(roles, usual_table(roles.rules), "trial")
        script.replay = Expectation(replace(roles.rules, target=LARGEST_NUMBER), (1, *usual_table(roles.rules)[1:]))
        script.state = script.replay.state
        try:
            write(script)
        except (Forbidden, TooLong):
            return None
        return script

    # Single events

    def attempt(self, event: Event) -> bool:
        replay = self.replay
        step = replay.step(event)
        self.state = replay.state
        self.events.append(event)
        self.steps.append(step)
        self.effects += replay.effects
        if replay.refusal:
            self.refusals.append(replay.refusal)
        if len(self.events) > MOST_EVENTS or self.state.turn.points > LARGEST_NUMBER // 128:  # room for a multiplier
            raise TooLong
        return step.accepted

    def play(self, event: Event) -> None:
        self.attempt(event)
        if refusal := self.replay.refusal:
            require(refusal.reason not in _NO_ROOM)
            raise Astray(f"'{write_event(event)}' was refused by the clause {refusal.clause}")

    def expect(self, happened: object, what: str) -> None:
        """For what the last event was chosen to do."""
        if not happened:
            raise Astray(f"'{write_event(self.events[-1])}' did not {what}")

    def refuse(self, event: Event) -> None:
        self.attempt(event)
        if self.replay.refusal is None:
            raise Forbidden
        self.first_refusal = self.first_refusal or self.replay.refusal.clause

    def roll(self, dice: Dice) -> None:
        self.play(Roll(self.picker.shuffled(dice)))

    def move(self, move: Move) -> None:
        self.roll(move.roll)
        self.play(Keep(self.picker.shuffled(move.keep)))

    def draw(self, card: Card) -> None:
        self.play(Draw(card.id))

    # Looking

    @property
    def question(self) -> Play:
        return Play(self.start, tuple(self.events))

    @property
    def card(self) -> Card:
        if self.state.turn.hand is None:
            raise Forbidden
        return self.state.turn.hand.card

    @property
    def in_turn(self) -> bool:
        return self.state.turn.hand is not None

    @property
    def retries(self) -> int:
        return self.state.turn.hand.retries if self.state.turn.hand else 0

    @property
    def must_draw(self) -> bool:
        """Unless the player banks."""
        return self.state.turn.phase in ("aside", "complete")

    @property
    def options(self) -> Options:
        return self.roles.dice.options(self.card, self.state.turn.held)

    def left_of(self, cards: Iterable[Card]) -> list[Card]:
        pile = pile_to_draw_from(self.rules, self.state.pile)
        return [card for card in cards if pile[self.rules.places[card.id]]]

    def pick(self, items: Sequence[Item]) -> Item:
        require(items)
        return self.picker.pick(items)

    def modest(self, moves: Sequence[Move]) -> Move:
        """One of the cheaper half, to stay far from the target."""
        return self.pick(moves[: (len(moves) + 1) // 2])

    # Within a card

    def keep(self) -> None:
        """Roll, and keep some of the dice."""
        self.move(self.modest(self.options.steps or self.options.keeps))

    def tutto(self, *, slowly: bool = False) -> None:
        if slowly:
            self.move(self.modest(self.options.steps))
        while not (options := self.options).tuttos or (slowly and options.steps and self.picker.below(2)):
            self.move(self.modest(options.steps))
        self.move(self.modest(options.tuttos))
        self.expect(effect_of(Tutto, self.replay.effects), "make a Tutto")

    def complete(self, *, slowly: bool = False) -> None:
        require(not self.card.endless)
        if wanted := self.card.tuttos - self.state.turn.tuttos:
            for _ in range(wanted):
                self.tutto(slowly=slowly)
            self.expect((tutto := effect_of(Tutto, self.replay.effects)) and tutto.completes, "complete the card")

    def bust(self) -> None:
        while not self.options.busts:
            self.move(self.modest(self.options.keeps))
        self.bust_with(self.pick(self.options.busts))

    def retry(self) -> None:
        """After a keep, where the dice allow one."""
        require(self.retries)
        if self.options.keeps and not self.state.turn.held:
            self.keep()
        while not self.options.busts:
            self.move(self.modest(self.options.keeps))
        self.roll(self.pick(self.options.busts))

    def bust_with(self, dice: Dice) -> None:
        for _ in range(1 + self.retries):
            self.roll(dice)
        self.expect(effect_of(Bust, self.replay.effects) and not self.in_turn, "end the turn as a bust")

    # Whole turns

    def carry(self, sparing: Card | None = None) -> None:
        """Draw and complete a card that lets the turn go on."""
        left = self.left_of(self.roles.carriers) or self.left_of(self.roles.chaining)
        self.draw(self.pick([card for card in left if card is not sparing] or left))
        self.complete()

    def draw_plain(self) -> None:
        """Or else any card that is not set aside."""
        self.draw(self.pick(self.left_of(self.roles.plain) or self.left_of(self.roles.cards)))
        if self.state.turn.phase == "aside":
            self.draw_plain()

    def finish(self) -> None:
        """End the turn so that the table sees its points, if there is a way."""
        for _ in range(_PATIENCE):
            turn = self.state.turn
            if turn.hand is None:
                return
            card = turn.hand.card
            if turn.phase == "rolled":
                self.play(Keep(max(legal_keeps(self.rules.scoring, card, turn.held, turn.rolled), key=len)))
            elif turn.phase != "drawn" and not why_not_bank(self.rules, self.state):
                self.play(Bank())
            elif self.must_draw:
                self.draw_plain()
            elif not self._work_towards_bank(card):
                break
        self.lose()

    def _work_towards_bank(self, card: Card) -> bool:
        options, turn = self.options, self.state.turn
        if card.on_bust == "bank" and options.busts and turn.phase == "kept":
            return False
        short = max(self.rules.min_bank, self.rules.opening) - turn.points
        enough = [move for move in options.keeps if move.points >= short] if short > 0 else options.keeps
        if (card.may_bank or card.on_bust == "bank") and enough:
            self.move(self.modest(enough))
        elif card.endless and not (card.may_bank and card.dice_score):
            return False
        elif options.tuttos and short > 0:
            self.move(options.tuttos[-1])
        elif options.tuttos or options.steps:
            self.move(self.modest(options.tuttos or options.steps))
        else:
            return False
        return True

    def lose(self) -> None:
        """End the turn by a bust, or by a card that ends it."""
        if self.must_draw:
            self.draw_plain()
        if self.in_turn:
            self.bust()

    def spend(self, card: Card) -> None:
        """A turn with this card that scores as little as can be."""
        self.draw(card)
        if self.must_draw:
            self.lose()
        elif self.in_turn and self.options.busts:
            self.bust()
        elif self.in_turn:
            self.finish() if card.may_bank else self.lose()

    def pass_turn(self) -> None:
        """Skip cards go first, since they take one event and no other script needs so many."""
        left = self.left_of(self.roles.cards)
        spare = [card for card in left if card in self.roles.enders and self.state.pile[self.rules.places[card.id]] > 1]
        self.spend(self.pick(spare or self.left_of(self.roles.plain) or left))

    def score(self) -> None:
        """A turn that banks the same small amount every time, where the rules allow that."""
        variety, self.picker = self.picker, Picker("score")
        self.draw(max(self.left_of(self.roles.plain) or self.left_of(self.roles.cards), key=lambda card: card.count))
        self.finish()
        self.picker = variety

    # Rounds

    def pass_to(self, seat: int) -> None:
        while self.state.player != seat:
            self.pass_turn()

    def round(self, scorers: Collection[int] = ()) -> None:
        """Play until the round closes, or the game ends. Each of these seats scores once, and the others pass."""
        waiting = set(scorers)
        while (seat := self.state.player) is not None:
            self.score() if seat in waiting else self.pass_turn()
            waiting.discard(seat)
            if effect_of(RoundClosed, self.replay.effects):
                return
