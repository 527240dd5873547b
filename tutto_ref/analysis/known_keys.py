"""The ruleset keys that the solvers know. Their model of a turn would silently overlook a new one."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter

from tutto_ref.engine import Rules
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets.keys import choices_of, format_keys

from .grid import BeyondLimits

# Each is modelled wherever it bears on the question. A choice lists its known values; a flag has both.
KEYS = """
    players.min players.max dice.count dice.faces scoring.dice scoring.alike scoring.points scoring.points_by_face
    scoring.when=any_roll|all_dice|first_roll scoring.nothing scoring.then=play|confirm|win|bust
    cards.count cards.skip=none|forfeit|bank|draw cards.retries cards.optional cards.may_bank cards.keep=any|all
    cards.dice_score cards.collect.faces cards.collect.alike cards.collect.order=any|from_an_end cards.tuttos
    cards.endless cards.on_bust=forfeit|bank cards.then=choose|bank|draw
    cards.reward.add cards.reward.carry=keep|drop cards.reward.multiply cards.reward.of=turn|card cards.reward.win
    cards.reward.secure cards.penalty.points cards.penalty.who=leaders|leaders_if_behind|others
    cards.penalty.lead=sheet|with_carry cards.penalty.when=completion|bank
    turn.chain turn.min_bank turn.opening turn.opening_once turn.bank_after_draw turn.must_roll_on
    turn.bust_penalty.points turn.bust_penalty.in_a_row
    game.target game.ending=finish_round|check_at_round_end|at_once|last_turns game.tie=playoff|shared|play_on
    game.negative_scores
"""


class Unmodelled(BeyondLimits):
    """The rules use a key, or a value of one, that the solvers do not know."""


def refuse_unknown_keys(rules: Rules) -> None:
    """Raises `Unmodelled`. A key that holds its default changes nothing, so it need not be known."""
    entries = (entry.partition("=") for entry in KEYS.split())
    known = {key: choices.split("|") for key, _, choices in entries}
    for full_key, schema in format_keys().items():
        key = full_key.replace("*.", "")  # `cards.*.skip` is listed as `cards.skip`
        if key in known and not choices_of(schema):
            continue
        for value in _values_of(rules, key):
            is_known = key in known and (isinstance(value, bool) or value in known[key])
            if not is_known and value != schema.get("default"):
                raise Unmodelled(f"The exact analysis does not model this value of '{key}'.")


def _values_of(rules: Rules, key: str) -> Iterator[object]:
    section, _, name = key.partition(".")
    if section == "scoring":
        return map(attrgetter(name), rules.scoring)
    if section == "cards":
        cards = (card for card in cards_in_deck(rules) if (card.collect or not name.startswith("collect.")))
        return map(attrgetter(name), cards)
    return map(attrgetter(name), [rules])


@contextmanager
def telling_the_user(message: str) -> Iterator[None]:
    """Turn a solver's refusal into `CannotRun`: with the key that it does not know, or else with this message."""
    try:
        yield
    except Unmodelled as error:
        raise CannotRun(str(error)) from None
    except BeyondLimits:
        raise CannotRun(message) from None
