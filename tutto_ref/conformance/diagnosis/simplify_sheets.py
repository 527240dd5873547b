"""Simpler questions for a score keeper. Every card in them is one that was played with dice."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from tutto_ref.engine import Refusal
from tutto_ref.explore.game import usual_table
from tutto_ref.table.summaries import Summary, summaries, summarised
from tutto_ref.table.whole_turns import CardPlayed, End, WholeTurn

from ..cases.generate.card_roles import CardRoles
from ..cases.generate.script import Script, Unwritten
from ..cases.generate.ways_to_play_a_card import Way
from ..questions import Play
from .simplify import Simplifier, spans


@lru_cache(16)
def _plain_turns(roles: CardRoles) -> list[Summary]:
    ways = [(card, "skip") for card in roles.enders][:1]
    ways += [(card, way) for card in (*roles.plain[:1], *roles.plain[-1:]) for way in ("bust", "keep-bank", "complete")]
    turns = []
    for card, way in ways:
        with suppress(Unwritten):
            script = Script.trial(roles, Way(card, way).play)
            played = summaries(roles.rules, usual_table(roles.rules), script.events if script else ())
            turns += [turn for _, turn in played if len(turn.cards) == 1]
    return turns


class _SheetSimplifier(Simplifier):
    def __init__(self, roles: CardRoles, play: Play) -> None:
        super().__init__(roles, play)
        self.turns = list(range(len(play.events) + 1))
        self.backwards = [(at, turn) for at, turn in enumerate(play.events) if isinstance(turn, Summary)][::-1]

    def fewer_cards(self) -> Iterator[Play]:
        for at, turn in self.backwards:
            for first, last in spans(range(len(turn.cards))):
                yield from self._with_turn(at, turn.cards[:first] + turn.cards[last:], turn.end)
            for count in range(1, len(turn.cards))[-3:]:
                yield from self._with_turn(at, turn.cards[:count], "bank")

    def plain_turns(self) -> Iterator[Play]:
        for at, _ in self.backwards:
            for plain in _plain_turns(self.roles):
                yield from self._with(at, at + 1, (plain,))

    def plain_cards(self) -> Iterator[Play]:
        for at, turn in self.backwards:
            for place in reversed(range(len(turn.cards))):
                for plain in _plain_turns(self.roles):
                    cards = (*turn.cards[:place], *plain.cards, *turn.cards[place + 1 :])
                    yield from self._with_turn(at, cards, plain.end if place + 1 == len(cards) else turn.end)

    def _with_turn(self, at: int, cards: tuple[CardPlayed, ...], end: End) -> Iterator[Play]:
        try:
            turn = summarised(self.rules, WholeTurn(cards, end))
        except Refusal:
            return
        yield from self._with(at, at + 1, (turn,))


def simplifier_of(roles: CardRoles, play: Play) -> Simplifier:
    """The simplifier of a game, whether it is told move by move or turn by turn."""
    return _SheetSimplifier(roles, play) if play.is_sheet else Simplifier(roles, play)
