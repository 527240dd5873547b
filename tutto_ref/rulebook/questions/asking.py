"""What an answer is, and the steps that several questions share."""

from typing import NamedTuple

from tutto_ref.engine import Card, Event, Rules
from tutto_ref.explore.amounts import least_to_bank
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import card_facts

from ..playing import require
from ..stories import played_cards

Exceptions = tuple[tuple[Card, str], ...]  # cards under which it goes otherwise, each with the key of how it does


class Answer(NamedTuple):
    """How a question went when it was played out."""

    outcome: str  # which of the question's answers holds
    game: Game
    ruling: str = ""  # the open point or clause that the answer rests on
    exceptions: Exceptions = ()


def cards_where(rules: Rules, fact: str) -> Exceptions:
    """The cards under which this can happen, as exceptions that are named for it."""
    return tuple((card, fact) for card in played_cards(rules) if fact in card_facts(rules, card))


def refused(game: Game, move: Event) -> Game:
    """The game after a move that has to be refused."""
    tried = game.attempt(move)
    require(tried.refusal)
    return tried


def has_enough_to_bank(game: Game) -> bool:
    """Whether the turn has reached every least amount."""
    return game.state.turn.points >= least_to_bank(game.rules, opening=True)
