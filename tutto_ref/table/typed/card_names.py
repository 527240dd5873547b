"""Which card is meant: by its id or a name in any language, in any case, with or without accents and punctuation."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from tutto_ref.engine import Rules
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.faults import nearest, quoted
from tutto_ref.language.voice import say, sentences, suggestion, words
from tutto_ref.rulesets import Ruleset

from ..notation import NotationError
from .vocabulary import number_in, plain, spellings, words_for

NamesByCard = Mapping[str, Iterable[str]]  # in any language; the first is the one to show
_MOST_SUGGESTED = 12  # cards in a message
_MOST_LISTED = 20  # a larger deck is not listed in one


def spoken_names(ruleset: Ruleset) -> NamesByCard:
    """The names of a ruleset's cards, with that of the table's language first."""
    return {card: [ruleset.card_name(card, words().language), *own] for card, own in ruleset.card_names.items()}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.replace("×", "x"))).casefold()


def _loose_spellings(name: str) -> Iterator[str]:
    """With a doubled end or "card" (Stopp, Stop card), with a digit for a word, or turned round (2x, 200)."""
    for spelt in filter(None, spellings(name)):
        for stem in (spelt, spelt + spelt[-1]) if spelt[-1].isalpha() else (spelt,):
            yield from (stem + plain(word) for word in ("", *words_for("card")))
    front, _, last = name.rpartition(" ")
    if count := number_in(last, "counts"):
        yield plain(f"{front}{count}")
    if parts := re.fullmatch(r"(\D+)(\d+)", plain(name)):
        word, number = parts.groups()
        yield from (number + each + word for each in ("", *words_for("plural")))
        if word == "x":
            yield from (plain(each) + number for each in words_for("times"))
        elif len(number) > 2:  # a shorter one may be dice
            yield number


def _by_spelling(names: NamesByCard, spell: Callable[[str], Iterable[str]]) -> dict[str, list[str]]:
    cards = defaultdict(list)
    for card, own in names.items():
        for spelt in {each for name in own for each in spell(name) if each}:
            cards[spelt].append(card)
    return cards


class CardNames:
    """Finds the cards that a text names. The closest way of spelling that fits any card decides."""

    def __init__(self, rules: Rules, names: NamesByCard) -> None:
        self.ids = rules.places
        self.called = {name: card for card, own in names.items() for name in own}
        self.shown = {card.id: next(iter(names.get(card.id, ())), card.id) for card in cards_in_deck(rules)}
        with_ids = {card: [card, *names.get(card, ())] for card in self.ids}
        self.by_id = _by_spelling({card: [card] for card in self.ids}, lambda name: [_letters(name)])
        self.by_name = _by_spelling(with_ids, lambda name: [_letters(name)])
        self.without_accents = _by_spelling(with_ids, spellings)
        self.loosely = _by_spelling(with_ids, _loose_spellings)

    def matching(self, text: str) -> list[str]:
        """The ids of the cards that the text may name: usually one, or none."""
        if text in self.ids:
            return [text]
        exactly = self.by_id.get(_letters(text)) or self.by_name.get(_letters(text))
        return exactly or self.without_accents.get(plain(text)) or self.loosely.get(plain(text), [])

    def is_exact(self, text: str) -> bool:
        """Whether it has the very letters and digits of a card's id or name."""
        return _letters(text) in self.by_name

    def read(self, text: str) -> str:
        """The id of the one card that the text names. Raises `NotationError`."""
        alike = self.matching(text)
        if len(alike) > 1:
            raise NotationError(say("unread.which_card", words().listed(alike, "or"), text=quoted(text)))
        if not alike:
            hint = self._hint(text) if "cards" in words().facts else ""
            raise NotationError(sentences(say("unread.no_card", text=quoted(text)), hint))
        return alike[0]

    def _hint(self, text: str) -> str:
        if partly := [name for card, name in self.shown.items() if plain(text) and plain(text) in plain(card + name)]:
            return say("unread.did_you_mean", words().listed(map(quoted, partly[:_MOST_SUGGESTED]), "or"))
        if hint := suggestion(text, self.shown.values()):
            return hint
        in_any_language = {card: card for card in self.ids} | self.called
        card = in_any_language.get(nearest(text, in_any_language) or "")
        if card in self.shown:
            return say("unread.did_you_mean", quoted(self.shown[card]))
        return say("unread.cards", name=words().listed(self.shown.values())) if len(self.shown) <= _MOST_LISTED else ""
