"""What typed lines may name at one table: its cards, its players and its moves."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from tutto_ref.engine import Rules

from ..notation import VERBS
from ..pad import has_a_winning_roll
from .card_names import CardNames, NamesByCard
from .vocabulary import PAD_WORDS, is_a_word, means, plain, spellings, words_for

Terms = Mapping[str, Mapping[str, str]]  # as a ruleset has them: by kind, and then by language


class Lexicon:
    """All that the reader knows of a game. It knows nothing of the moves so far."""

    def __init__(
        self,
        rules: Rules,
        cards: NamesByCard,
        players: Sequence[str],
        *,
        cardless: bool = False,
        entries: bool = True,
        terms: Terms = MappingProxyType({}),
    ) -> None:
        """Without `entries`, the lines of a score pad are not understood."""
        self.rules = rules
        self.cards = CardNames(rules, cards)
        self.players = players
        self.seats = _seats_by_spelling(players)
        self.exact_seats = {name.casefold(): seat for seat, name in enumerate(players)}
        self.verbs = [verb for verb in VERBS if verb != "draw" or not cardless]
        self.has_entries = entries
        self.pad_words = (*PAD_WORDS, "wins") if has_a_winning_roll(rules) else PAD_WORDS
        self.own_terms = {
            spelling: kind
            for kind, by_language in terms.items()
            for term in by_language.values()
            if self._is_free(term)
            for spelling in spellings(term)
        }

    def means(self, text: str, *kinds: str) -> bool:
        """As in the vocabulary, to which the game's own terms are added."""
        return means(text, *kinds) or self.own_terms.get(plain(text)) in kinds

    def _is_free(self, term: str) -> bool:
        """A term never takes the place of a usual word, a card or a number, so a saved move keeps its meaning."""
        return plain(term).isalpha() and not is_a_word(term) and not self.cards.is_exact(term)


def _seats_by_spelling(players: Sequence[str]) -> dict[str, int]:
    """A name without letters would be taken for dice."""
    titles = words_for("player")
    named = [(seat, name) for seat, name in enumerate(players) if re.search(r"[^\W\d]", name)]
    seats = {plain(f"{title}{seat + 1}"): seat for title in titles for seat in range(len(players))}
    seats |= {each: seat for seat, name in named for each in spellings(name)}
    seats |= {plain(title + name): seat for title in (*titles, "") for seat, name in named}
    return seats
