"""Which card is meant: by its id or a name in any language, in any case, with or without accents and punctuation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from tutto_ref.engine import Rules
from tutto_ref.faults import nearest, quoted
from tutto_ref.language.voice import say, sentences, suggestion, words
from tutto_ref.rulesets import Ruleset

from ..notation import NotationError
from .vocabulary import number_in, plain, spellings, words_for

Names = Mapping[str, Iterable[str]]  # what each card is called, in any language; the first name is the one to show


def spoken_names(ruleset: Ruleset) -> Names:
    """That of the table's language first."""
    return {card: [ruleset.card_name(card, words().language), *own] for card, own in ruleset.card_names.items()}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.replace("×", "x"))).casefold()


def _otherwise(name: str) -> Iterator[str]:
    """Stopp and Stopkaart; Klavertje 4; 2x and mal 2; 200er Bonus, and just 200."""
    for spelt in filter(None, spellings(name)):
        for each in {spelt, spelt + spelt[-1] * spelt[-1].isalpha()}:
            yield from (each + plain(word) for word in ("", *words_for("card")))
    if count := number_in(name.rpartition(" ")[2], "counts"):
        yield plain(f"{name.rpartition(' ')[0]}{count}")
    if parts := re.fullmatch(r"(\D+)(\d+)", plain(name)):
        word, number = parts.groups()
        yield from (number + each + word for each in ("", *words_for("plural")))
        if word == "x":
            yield from (plain(each) + number for each in words_for("times"))
        elif len(number) > 2:
            yield number


class CardNames:
    def __init__(self, rules: Rules, names: Names) -> None:
        self.ids = list(rules.places)
        self.called = {name: card for card, own in names.items() for name in own}
        self.shown = {card.id: next(iter(names.get(card.id, ())), card.id) for card in rules.cards if card.count}
        self.cards: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)  # by how closely, and by the spelling
        for card in self.ids:
            own = list(names.get(card, ()))
            keys = [("id", card), ("id's letters", _letters(card)), *(("name", _letters(name)) for name in own)]
            keys += [("loosely", each) for name in (card, *own) for each in spellings(name)]
            keys += [("otherwise", each) for name in (card, *own) for each in _otherwise(name)]
            for key in keys:
                self.cards[key][card] = None

    def matching(self, text: str) -> list[str]:
        letters, loosely = _letters(text), plain(text)
        keys = ("id", text), ("id's letters", letters), ("name", letters), ("loosely", loosely), ("otherwise", loosely)
        return next((list(self.cards[key]) for key in keys if key[1] and key in self.cards), [])

    def _nearest_in_any_language(self, text: str) -> str:
        called = {card: card for card in self.ids} | self.called
        card = called.get(nearest(text, called) or "")
        return say("unread.did_you_mean", quoted(self.shown[card])) if card in self.shown else ""

    def is_exact(self, text: str) -> bool:
        return any((how, _letters(text)) in self.cards for how in ("id's letters", "name"))

    def read(self, text: str) -> str:
        """Raises `NotationError`."""
        if len(alike := self.matching(text)) > 1:  # only their ids tell them apart
            raise NotationError(say("unread.which_card", words().listed(alike, "or"), text=quoted(text)))
        if alike:
            return alike[0]
        partly = [name for card, name in self.shown.items() if plain(text) and plain(text) in plain(card + name)][:12]
        hint = say("unread.did_you_mean", words().listed(map(quoted, partly), "or")) if partly else ""
        hint = hint or suggestion(text, self.shown.values()) or self._nearest_in_any_language(text)
        cards = say("unread.cards", name=words().listed(self.shown.values())) if len(self.shown) <= 20 else ""
        raise NotationError(sentences(say("unread.no_card", text=quoted(text)), hint or cards))
