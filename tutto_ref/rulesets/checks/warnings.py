"""Warnings: a ruleset that can be played, but probably not as its author expects."""

from collections.abc import Iterator

from tutto_ref.engine import Draw, Rules
from tutto_ref.engine.legality import why_not_draw
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.dice_odds import carry_growth
from tutto_ref.explore.possible import card_facts, passes_carry_on, possible_steps
from tutto_ref.explore.turns import with_one_die
from tutto_ref.faults import listed, quoted

from ..idle import why_idle
from ..keys import is_default, settings, value_at
from ..problem import Problem, subject
from ..ruleset import Ruleset
from ..shipped import Json
from .scoring_table import scoring_warnings

_MOST_NAMED = 5  # cards in one message


def warnings_about(ruleset: Ruleset) -> Iterator[Problem]:
    """All that may surprise the author of a ruleset that has no contradictions."""
    yield from _idle_settings(ruleset.data)
    yield from _odd_cards(ruleset)
    yield from _endless_retries(ruleset.rules)
    yield from scoring_warnings(ruleset)
    yield from _unbounded_points(ruleset.rules)


def _idle_settings(data: Json) -> Iterator[Problem]:
    for path, value in settings(data).items():
        if not is_default(path, value) and (idle := why_idle(data, path)):
            yield Problem(f"{subject(path)} has no effect: {idle.reason}.", [path, idle.cause])
    if 0 < data["turn"]["opening"] <= data["turn"]["min_bank"]:
        yield Problem("'opening' has no effect: 'min_bank' asks as much.", [("turn", "opening"), ("turn", "min_bank")])


def _odd_cards(ruleset: Ruleset) -> Iterator[Problem]:
    first_called: dict[str, str] = {}
    for card in cards_in_deck(ruleset.rules):
        path = ("cards", card.id)
        name = ruleset.card_name(card.id)
        twin = first_called.setdefault(name, card.id)
        if twin != card.id:
            message = f"the card '{twin}' is called {quoted(name)} too. To change that card, write '{twin}:'."
            yield Problem(message, [(*path, "name")])
        if card.endless and not card.may_bank and "forfeit" in card_facts(ruleset.rules, card):
            message = f"{subject(path)} can never score: it is never complete, bars banking, and a bust loses all."
            yield Problem(message, [(*path, key) for key in ("on_bust", "may_bank", "endless")])
        # True is the default, so `_idle_settings` cannot see that a house rule has asked for it.
        dice_score = (*path, "dice_score")
        if card.collect and ruleset.parent and value_at(ruleset.written, dice_score):
            yield Problem(f"{subject(dice_score)} has no effect: collected dice never add points.", [dice_score])


def _endless_retries(rules: Rules) -> Iterator[Problem]:
    givers = [("cards", card.id, "retries") for card in cards_in_deck(rules) if card.retries]
    if not givers:
        return
    after_a_draw = [step.state.turn for step in possible_steps(rules) if isinstance(step.move, Draw)]
    is_some_card_played = any(turn.phase == "drawn" for turn in after_a_draw)
    if is_some_card_played and all(turn.hand and not why_not_draw(turn) for turn in after_a_draw):
        message = "every card can be passed over, so a player may draw on and gather any number of retries."
        yield Problem(message, [*givers, ("cards",)])


def _unbounded_points(rules: Rules) -> Iterator[Problem]:
    multipliers = [card for card in cards_in_deck(rules) if card.reward.multiply > 1 and card.reward.of == "turn"]
    # The odds are slow to find, so first see whether sure Tuttos would do it.
    if not multipliers or carry_growth(with_one_die(rules), lambda rules, card: 1) < 1:
        return
    cards = [card.id for card in multipliers if passes_carry_on(rules, card)]
    if cards and (growth := carry_growth(rules)) >= 1:
        message = (
            f"expected points are unbounded: with {listed(map(repr, cards[:_MOST_NAMED]))}, drawing again multiplies"
            f" the points at risk by {growth:.2f} on average, so on paper it never pays to bank."
        )
        causes = [("cards", card, "reward", "multiply") for card in cards]
        yield Problem(message, [*causes, ("cards",), ("scoring",)])
