"""What can happen under some rules, read off the steps that a search of one turn finds.

The order of the pile is left out, and so are the least amounts to bank unless a function says otherwise.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from tutto_ref.engine import Bank, Card, Draw, Rules
from tutto_ref.engine import effects as fx

from .amounts import least_to_bank
from .deck import cards_in_deck
from .game import Game, points_credited
from .turns import OUT_OF_REACH, behind_at_the_start, kind_of_card, most_at_risk, steps_of_a_turn, without_amounts

Facts = frozenset[str]


def _banks_when(phase: str, step: Game) -> bool:
    return isinstance(step.move, Bank) and step.previous.state.turn.phase == phase


def _keeps_fewer(step: Game) -> bool:
    kept = step.last(fx.Kept)
    return bool(kept and kept.clause != "collect" and len(kept.dice) < max(map(len, step.previous.keeps)))


def _is_rewarded(step: Game) -> bool:
    return any(isinstance(each, fx.Rewarded) and each.clause != "reward-carry" for each in step.effects)


# Each fact, with the kind of step that shows it. `spec/text/en.yaml` explains those that sentences use.
_SHOWN_BY: dict[str, Callable[[Game], object]] = {
    "table": lambda step: (kept := step.last(fx.Kept)) and kept.clause != "collect",
    "collecting": lambda step: (kept := step.last(fx.Kept)) and kept.clause == "collect",
    "dice_points": lambda step: (kept := step.last(fx.Kept)) and kept.at_risk > step.previous.state.turn.points,
    "keep_fewer": _keeps_fewer,
    "more_rolls": lambda step: step.state.turn.phase == "kept",
    "choice": lambda step: isinstance(step.move, Bank),
    "halfway": lambda step: _banks_when("kept", step),
    "may_stop": lambda step: _banks_when("complete", step),
    "forced_bank": lambda step: (step.last(fx.Banked) or step.last(fx.Secured)) and not isinstance(step.move, Bank),
    "tutto": lambda step: step.last(fx.Tutto),
    "complete": lambda step: (tutto := step.last(fx.Tutto)) and tutto.completes,
    "at_one_tutto": lambda step: (tutto := step.last(fx.Tutto)) and tutto.completes and tutto.number == 1,
    "reward": _is_rewarded,
    "secure": lambda step: step.last(fx.Secured) and step.card,
    "win": lambda step: step.last(fx.Won) and not step.last(fx.Shown),
    "confirm": lambda step: step.last(fx.Unconfirmed),
    "again": lambda step: step.state.turn.phase == "complete",
    "carry": lambda step: isinstance(step.move, Draw) and step.previous.state.turn.points,
    "decline": lambda step: (aside := step.last(fx.SetAside)) and aside.clause == "optional",
    "bust": lambda step: step.last(fx.Bust),
    "forfeit": lambda step: step.last(fx.Bust) and step.last(fx.Lost),
    "paying_bust": lambda step: step.last(fx.Bust) and step.last(fx.Banked),
    "loss": lambda step: step.last(fx.Lost),
    "retry": lambda step: step.last(fx.Retried),
    "penalty": lambda step: (charged := step.last(fx.Charged)) and charged.payers,
    "owed": lambda step: step.last(fx.Owed) and len(step.state.scores) > 1,
    "falls": lambda step: step.last(fx.Paid),
    "counted": lambda step: step.last(fx.Counted),
}


@lru_cache(16)
def possible_steps(rules: Rules) -> list[Game]:
    """Every kind of step that a turn can have. A card in them stands for all of its kind."""
    return list(steps_of_a_turn(behind_at_the_start(without_amounts(rules))))


@lru_cache(16)
def steps_within_reach(rules: Rules) -> list[Game]:
    """As `possible_steps`, but without the banks that a least amount rules out because no turn can reach it."""
    most = most_at_risk(rules)
    if most >= least_to_bank(rules, opening=True):
        return possible_steps(rules)
    min_bank = OUT_OF_REACH if most < rules.min_bank else 0
    barred = replace(without_amounts(rules), min_bank=min_bank, opening=OUT_OF_REACH)
    return list(steps_of_a_turn(behind_at_the_start(barred)))


def _shown_by(steps: Iterable[Game]) -> Facts:
    # Most steps only keep some dice, so the tests are spared the many that do just what another did.
    telling = {(step.effects, step.previous.state.turn.phase, _keeps_fewer(step)): step for step in steps}.values()
    return frozenset(fact for fact, shows in _SHOWN_BY.items() if any(map(shows, telling)))


@lru_cache(16)
def turn_facts(rules: Rules) -> Facts:
    """What can happen in a turn."""
    return _shown_by(possible_steps(rules))


@lru_cache(1 << 10)
def card_facts(rules: Rules, card: Card) -> Facts:
    """What can happen in a turn if every card is this one."""
    return _facts_of_a_kind(without_amounts(replace(rules, cards=(kind_of_card(card),))))


@lru_cache(1 << 10)
def _facts_of_a_kind(rules: Rules) -> Facts:
    return _shown_by(steps_of_a_turn(behind_at_the_start(rules)))


def can_score(rules: Rules) -> bool:
    """Whether a score can rise, with the least amounts to bank."""
    return any(points_credited(step.effects) for step in steps_within_reach(rules))


def can_bust(rules: Rules, card: Card) -> bool:
    """Whether some roll under this card has nothing to keep."""
    return "bust" in card_facts(rules, card)


def scores_dice(rules: Rules, card: Card) -> bool:
    """Whether dice that are kept under this card can add points."""
    return "dice_points" in card_facts(rules, card)


def can_complete(rules: Rules, card: Card) -> bool:
    """Whether the dice allow all the Tuttos that this card takes."""
    return "complete" in card_facts(rules, card)


def penalises(rules: Rules, card: Card) -> bool:
    """Whether completing this card can cost another player points, at once or when the turn banks."""
    return not card_facts(rules, card).isdisjoint({"penalty", "owed"})


def penalising_cards(rules: Rules) -> list[Card]:
    """The cards of the deck that can cost another player points."""
    return [card for card in cards_in_deck(rules) if penalises(rules, card)]


def lets_turn_go_on(rules: Rules, card: Card) -> bool:
    """Whether another card can be drawn after completing this one."""
    return "again" in card_facts(rules, card)


def passes_carry_on(rules: Rules, card: Card) -> bool:
    """Whether the turn can go on to another card with the points of this one still at risk."""
    return lets_turn_go_on(rules, card) and "secure" not in card_facts(rules, card)
