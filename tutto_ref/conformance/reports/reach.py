"""When a finding's fault shows, in words: under which cards, from which limit, and after what."""

from collections import defaultdict
from collections.abc import Collection

from tutto_ref.explore.amounts import smallest_step
from tutto_ref.faults import listed
from tutto_ref.files import shipped_yaml
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card

from ..adapter.protocol import declared_limit
from ..cases.generate.card_roles import kind_of
from ..diagnosis.features import Feature, Features, names_of
from ..diagnosis.limits import AMOUNTS, Limit
from ..diagnosis.signatures import Extent
from ..diagnosis.simplify import roles_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_NAMED = 2  # cards or circumstances; a long game has many, which only got it there


def card_names(cards: Collection[str], ruleset: Ruleset) -> list[str]:
    """In the order of the deck. All the cards of one kind go by a first word that they share, such as Bonus."""
    by_kind = defaultdict(list)
    for card in ruleset.rules.cards:
        by_kind[kind_of(card)].append(card.id)
    names: list[str] = []
    for kind in by_kind.values():
        among = [ruleset.card_name(card) for card in kind if card in cards]
        first_words = {name.partition(" ")[0] for name in among}
        names += first_words if 1 < len(among) == len(kind) and len(first_words) == 1 else among
    return names


def circumstances(needed: Features, ruleset: Ruleset, title: str) -> list[str]:
    """The chief things that the fault needs, as far as the title does not name them already."""
    known = shipped_yaml("spec", "clauses.yaml")["circumstances"]
    names = names_of(needed)
    said = (Words.of(ruleset).say(text) for name, text in known.items() if name in names)
    found = list(dict.fromkeys(filter(None, said)))
    in_the_turn = [name for name in _cards_among(needed, ruleset) if name not in title]
    if 0 < len(in_the_turn) <= _MOST_NAMED:
        found.append(f"with {listed(in_the_turn)} in the turn")
    earlier = _cards_among({each.original for each in needed if each.name == "earlier"}, ruleset)
    if 0 < len(earlier) <= _MOST_NAMED:
        found.append(f"after an earlier turn with {listed(earlier)}")
    return found[:_MOST_NAMED]


def _cards_among(features: Collection[Feature], ruleset: Ruleset) -> list[str]:
    """But for the plainest kind, which any example is built from."""
    if unseen_card(ruleset.rules):
        return []
    plainest = [kind_of(card) for card in roles_of(ruleset.rules).plain[:1]]
    ids = {each.detail for each in features if each.name in ("card", "kind")}
    return [
        ruleset.card_name(card.id) for card in ruleset.rules.cards if card.id in ids and kind_of(card) not in plainest
    ]


def limit_in_words(limit: Limit, ruleset: Ruleset) -> str:
    """Such as "from the ninth seat". Where a gap was left unasked, it goes by the last value that was right."""
    step = smallest_step(ruleset.rules) if limit.size in AMOUNTS else 1
    if limit.wrong < limit.right:
        return f"below {_value(limit, limit.right, ruleset)}"
    if limit.wrong - limit.right > step:
        return f"past {_value(limit, limit.right, ruleset)}"
    return f"from {_value(limit, limit.wrong, ruleset)}"


def where_it_is_right(extent: Extent, ruleset: Ruleset) -> str:
    """A sentence on the other side of the extent, or nothing."""
    if extent.tables:
        meant = declared_limit(*extent.tables)
        return f"If that limit is meant, say {meant} in the answer to hello. Other tables are then not tested."
    if limit := extent.limit:
        right, wrong = (_value(limit, value, ruleset) for value in (limit.right, limit.wrong))
        return f"It was right with {right}, and wrong with {wrong}."
    if len(extent.wrong_under) < 2 or not extent.right_under:  # the title names a single card
        return ""
    wrong, right = (listed(card_names(cards, ruleset)) for cards in (extent.wrong_under, extent.right_under))
    return f"It goes wrong under {wrong}. Like moves are right under {right}."


def _value(limit: Limit, value: int, ruleset: Ruleset) -> str:
    text = shipped_yaml("spec", "clauses.yaml")["limits"][limit.size]["words"]
    return Words.of(ruleset).say(text, n=f"{value:,}", nth=_ordinal(value))


def _ordinal(number: int) -> str:
    if 0 < number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    last_digit = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number:,}" + {1: "st", 2: "nd", 3: "rd"}.get(last_digit, "th")
