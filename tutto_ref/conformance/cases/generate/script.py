"""Writing a script under any ruleset: say what should happen, and the dice for it are found.

A script that cannot be finished says whose doing that is: the rules' (`Forbidden`), which is as it should be, or its
own (`Astray`), which is a fault of the generator.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from tutto_ref.conformance.questions import LARGEST_NUMBER, Score
from tutto_ref.engine import Bank, Card, Dice, Draw, Event, Keep, Roll, State
from tutto_ref.engine.effects import Bust, RoundClosed, Tutto
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.engine.turn import pile_to_draw_from
from tutto_ref.explore.amounts import least_to_bank
from tutto_ref.explore.game import Game, may_start
from tutto_ref.rulesets.cardless import needs_cards
from tutto_ref.table.notation import write_event

from .card_roles import CardRoles
from .dice_finder import NextRolls, RollAndKeep
from .picker import Picker

MOST_EVENTS = 2000  # in one case, which is one line of the protocol
_MOST_POINTS = LARGEST_NUMBER // 128  # at risk, with room for a multiplier
_PATIENCE = 30  # rolls spent on bringing a turn to a bank
# A script does not count cards or watch the target, so these refusals only say that the rules have no room for it.
_NO_ROOM = ("card_used_up", "game_over")

Item = TypeVar("Item")
Writer = Callable[["Script"], object]  # adds some play to a script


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
    title: str  # for `Words.say`
    clauses: Sequence[str]
    start: Score | Sequence[int]
    write: Writer | None = None


def require(allowed: object) -> None:
    """Give up a script, as `Forbidden`, where the rules do not allow what it needs."""
    if not allowed:
        raise Forbidden


class Script:
    """A game being written. The seed decides each choice that is left open, such as which dice make a Tutto."""

    def __init__(self, roles: CardRoles, scores: Sequence[int], seed: str) -> None:
        require(may_start(roles.rules, scores))
        self.roles = roles
        self.rules = roles.rules
        self.picker = Picker(seed)
        self.game = Game.start(roles.rules, scores)
        self.first_refusal = ""  # the clause of the first wrong move that was asked for
        self.clauses: list[str] = []  # that it turned out to test; they go before those of its recipe

    @classmethod
    def trial(cls, roles: CardRoles, write: Writer) -> "Script | None":
        """A dry run, out of reach of the target, in which seat 0 starts on 1 point. None if the rules forbid it."""
        script = cls(roles, roles.table, "trial")
        script.game = Game.start(replace(roles.rules, target=LARGEST_NUMBER), (1, *roles.table[1:]))
        try:
            write(script)
        except (Forbidden, TooLong):
            return None
        return script

    def with_set_dice(self, seed: str, write: Writer) -> None:
        """Play with the same dice in every script, so that a dry run tells the gain beforehand."""
        usual = self.picker
        self.picker = Picker(seed)
        write(self)
        self.picker = usual

    @property
    def state(self) -> State:
        """Where the game stands."""
        return self.game.state

    @property
    def events(self) -> list[Event]:
        """All so far, the refused ones included."""
        return [game.move for game in self.game.history()]

    @property
    def card(self) -> Card:
        """The card being played. Between turns that is `Forbidden`."""
        if card := self.game.card:
            return card
        raise Forbidden

    @property
    def in_turn(self) -> bool:
        """Whether a card has been drawn, and its turn has not ended."""
        return self.state.turn.hand is not None

    @property
    def must_draw(self) -> bool:
        """Whether the turn can go on only with another card."""
        return self.state.turn.phase in ("aside", "complete")

    @property
    def options(self) -> NextRolls:
        """What the next roll can bring."""
        return self.roles.dice.options_in(self.card, self.state.turn)

    def left_of(self, cards: Iterable[Card]) -> list[Card]:
        """Those of these cards that can be drawn next."""
        pile = pile_to_draw_from(self.rules, self.state.pile)
        return [card for card in cards if pile[self.rules.places[card.id]]]

    def pick(self, items: Sequence[Item]) -> Item:
        """Any one of these. If there is none, that is `Forbidden`."""
        require(items)
        return self.picker.pick(items)

    def modest(self, moves: Sequence[RollAndKeep]) -> RollAndKeep:
        """One of the cheaper half, to stay far from the target."""
        require(moves)
        return moves[self.picker.below((len(moves) + 1) // 2)]

    # Single events

    def can_be_asked(self, event: Event) -> bool:
        """Whether the event would mean anything here to a program for these rules, which may know of no cards."""
        return self.roles.has_cards or not needs_cards(self.state, event)

    def attempt(self, event: Event) -> bool:
        """Add an event that may be refused, and tell whether it was accepted."""
        require(self.can_be_asked(event))
        self.game = game = self.game.attempt(event)
        if game.length > MOST_EVENTS or game.state.turn.points > _MOST_POINTS:
            raise TooLong
        return game.refusal is None

    def play(self, event: Event) -> None:
        """Add an event that should be accepted."""
        self.attempt(event)
        if refusal := self.game.refusal:
            require(refusal.reason not in _NO_ROOM)
            raise Astray(f"'{write_event(event)}' was refused by the clause {refusal.clause}")

    def replay(self, game: Game) -> None:
        """Add the moves of a game that a search has found."""
        for each in game.history():
            self.play(each.move)

    def refuse(self, event: Event) -> None:
        """Add a wrong move. Under rules that accept it, there is no such case."""
        self.attempt(event)
        if self.game.refusal is None:
            raise Forbidden
        self.first_refusal = self.first_refusal or self.game.refusal.clause

    def draw(self, card: Card) -> None:
        """Draw this card, which should be in the pile."""
        self.play(Draw(card.id))

    def roll(self, dice: Dice) -> None:
        """Roll these dice, unsorted as an implementation would meet them."""
        self.play(Roll(self.picker.shuffled(dice)))

    def roll_and_keep(self, move: RollAndKeep) -> None:
        """Make one of the `options`."""
        self.roll(move.roll)
        self.play(Keep(self.picker.shuffled(move.keep)))

    def _expect(self, happened: object, what: str) -> None:
        if not happened:
            raise Astray(f"'{write_event(self.game.move)}' did not {what}")

    # Within a card

    def keep(self) -> None:
        """Roll, and keep some of the dice."""
        self.roll_and_keep(self.modest(self.options.steps or self.options.keeps))

    def tutto(self, *, slowly: bool = False) -> None:
        """Make a Tutto in as few rolls as may be, or slowly in several."""
        if slowly:
            self.roll_and_keep(self.modest(self.options.steps))
        while not (options := self.options).tuttos or (slowly and options.steps and self.picker.below(2)):
            self.roll_and_keep(self.modest(options.steps))
        self.roll_and_keep(self.modest(options.tuttos))
        self._expect(self.game.last(Tutto), "make a Tutto")

    def complete(self, *, slowly: bool = False) -> None:
        """Make the Tuttos that the card still needs."""
        require(not self.card.endless)
        if wanted := self.card.tuttos - self.state.turn.tuttos:
            for _ in range(wanted):
                self.tutto(slowly=slowly)
            tutto = self.game.last(Tutto)
            self._expect(tutto and tutto.completes, "complete the card")

    def retry(self) -> None:
        """Use up one retry, after a keep where the dice allow one."""
        require(self._retries())
        if self.options.keeps and not self.state.turn.held:
            self.keep()
        self.roll(self._dice_that_bust())

    def bust_with(self, dice: Dice) -> None:
        """Roll these dice until no retry is left, and the turn ends."""
        for _ in range(1 + self._retries()):
            self.roll(dice)
        self._expect(self.game.last(Bust) and not self.in_turn, "end the turn as a bust")

    def _retries(self) -> int:
        hand = self.state.turn.hand
        return hand.retries if hand else 0

    def _dice_that_bust(self) -> Dice:
        """Where any roll of so many dice scores, some are kept first."""
        while not self.options.busts:
            self.roll_and_keep(self.modest(self.options.risks or self.options.keeps))
        return self.pick(self.options.busts)

    # Whole cards and turns

    def draw_and_complete(self, card: Card) -> None:
        """Play this card through to its reward."""
        self.draw(card)
        self.complete()

    def carry(self, sparing: Card | None = None) -> None:
        """Complete a card that lets the turn go on; if it can be helped, not the one that is needed next."""
        left = self.left_of(self.roles.carriers) or self.left_of(self.roles.chaining)
        self.draw_and_complete(self.pick([card for card in left if card is not sparing] or left))

    def draw_plain(self) -> None:
        """Draw a plain card, or else any, until one is not set aside."""
        self.draw(self.pick(self._plainest_left()))
        if self.state.turn.phase == "aside":
            self.draw_plain()

    def _plainest_left(self) -> list[Card]:
        return self.left_of(self.roles.plain) or self.left_of(self.roles.cards)

    def finish(self) -> None:
        """End the turn so that the table sees its points, if there is a way."""
        for _ in range(_PATIENCE):
            phase = self.state.turn.phase
            if not self.in_turn:
                return
            if phase == "rolled":
                self.play(Keep(max(self.game.keeps, key=len)))
            elif phase != "drawn" and not why_not_bank(self.rules, self.state):
                self.play(Bank())
            elif self.must_draw:
                self.draw_plain()
            elif move := self._towards_a_bank():
                self.roll_and_keep(move)
            else:
                break
        self.lose()

    def _towards_a_bank(self) -> RollAndKeep | None:
        """None where a bust is the way to end the turn."""
        card, options, turn = self.card, self.options, self.state.turn
        if card.on_bust == "bank" and options.busts and turn.phase == "kept":
            return None
        lacking = least_to_bank(self.rules, opening=True) - turn.points
        enough = options.keeps[bisect_left(options.keeps, lacking, key=lambda move: move.points) :]
        if enough and (card.may_bank or card.on_bust == "bank"):
            return self.modest([move for move in enough if not move.to_confirm] or enough)
        if card.endless and not (card.may_bank and card.dice_score):
            return None
        if options.tuttos and lacking > 0:
            return options.tuttos[-1]
        onward = options.tuttos or options.steps
        return self.modest(onward) if onward else None

    def lose(self) -> None:
        """End the turn by a bust, or by a card that ends it."""
        if self.must_draw:
            self.draw_plain()
        if self.in_turn:
            self.bust_with(self._dice_that_bust())

    def end_turn(self, *, banking: bool) -> None:
        """Either `finish` or `lose`."""
        if banking:
            self.finish()
        else:
            self.lose()

    def spend(self, card: Card) -> None:
        """A turn with this card that scores as little as can be."""
        self.draw(card)
        if self.state.turn.phase == "drawn" and card.may_bank and not self.options.may_bust:
            self.finish()
        else:
            self.lose()

    def pass_turn(self) -> None:
        """A turn that scores as little as can be. Cards that end it go first, but for their last copy."""
        spare = [card for card in self.roles.enders if self.state.pile[self.rules.places[card.id]] > 1]
        self.spend(self.pick(spare or self._plainest_left()))

    def score(self) -> None:
        """A turn that banks the same small amount every time, where the rules allow that."""
        self.draw(max(self._plainest_left(), key=lambda card: card.count))
        self.with_set_dice("score", Script.finish)

    # Rounds

    def pass_to(self, seat: int) -> None:
        """Pass turns until this seat is to move."""
        while self.state.player != seat:
            self.pass_turn()

    def round(self, scorers: Collection[int] = ()) -> None:
        """Play until the round closes, or the game ends. Each of these seats scores once, and the others pass."""
        waiting = set(scorers)
        while (seat := self.state.player) is not None:
            if seat in waiting:
                waiting.remove(seat)
                self.score()
            else:
                self.pass_turn()
            if self.game.last(RoundClosed):
                return
