"""Which clauses some rules can bring into play. A report cites no other."""

from collections.abc import Iterator

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.ending import CLAUSE_BY_ENDING, CLAUSE_BY_TIE
from tutto_ref.engine.penalties import CLAUSE_BY_WHO
from tutto_ref.explore.possible import can_complete, costs_to_bust, passes_carry_on
from tutto_ref.rulesets import Ruleset, clauses

_OF_CARDS = ("may-bank", "keep-all", "collect-order", "collect-alike")
# These also say what does not happen, such as that a score is not stopped at 0. So they bear where one of those does.
_BEARS_WITH = {
    "penalty": ("penalty-when",),
    "score-floor": ("penalty-when", "bust-penalty"),
    "opening-once": ("opening",),
    "bank-before-draw": ("turn-start",),
    "bust-penalty": ("bust",),
}


def without_bearing(ruleset: Ruleset) -> set[str]:
    idle = _never_at_work(ruleset.rules)
    return {clause for clause in idle if idle.issuperset(_BEARS_WITH.get(clause, ()))} | _about_other_entries(ruleset)


def reachable(ruleset: Ruleset) -> list[str]:
    """By a log. None has a refused move, so none reaches `events`."""
    absent = _never_at_work(ruleset.rules) | _about_other_entries(ruleset) | {"events"}
    return [clause for clause in clauses() if clause not in absent]


def clauses_of_card(card: Card) -> Iterator[str]:
    if not card.may_bank:
        yield "may-bank"
    if card.keep == "all":
        yield "keep-all"
    if card.collect and card.collect.order != "any":
        yield "collect-order"
    if card.collect and card.collect.alike:
        yield "collect-alike"


def _about_other_entries(ruleset: Ruleset) -> set[str]:
    """Those about cards and combinations that these rules lack, or have changed."""
    entries = ruleset.data["scoring"].values()
    absent = {f"combination-{key}" for key in ("dice", "alike") if not any(key in each for each in entries)}
    dealt = {("cards", card.id) for card in ruleset.rules.cards if card.count}
    absent |= {each.id for each in clauses().values() if each.section == "deck" and dealt.isdisjoint(each.entries)}
    return absent | {each.id for each in clauses().values() if not each.holds_for(ruleset)}


def _never_at_work(rules: Rules) -> set[str]:
    return {clause for clause, applies in _conditions(rules).items() if not applies}


def _conditions(rules: Rules) -> dict[str, object]:
    cards = [card for card in rules.cards if card.count]
    played = [card for card in cards if card.skip == "none"]
    done = [card for card in played if can_complete(rules, card)]
    paying = [card.penalty for card in done if card.penalty.points and not card.reward.win]
    chains, ties = any(passes_carry_on(rules, card) for card in done), rules.ending != "at_once"
    return {
        **{name: any(name in clauses_of_card(card) for card in played) for name in _OF_CARDS},
        **{clause: any(each.who == who for each in paying) for who, clause in CLAUSE_BY_WHO.items()},
        **{clause: rules.ending == ending for ending, clause in CLAUSE_BY_ENDING.items()},
        **{clause: ties and rules.tie == tie for tie, clause in CLAUSE_BY_TIE.items()},
        **dict.fromkeys(("penalty-lead", "penalty-when"), paying),
        **dict.fromkeys(("carry", "bank-before-draw", "reward-carry"), chains),
        "deciding-round-play": ties and rules.tie == "playoff",
        "end-stays-triggered": paying and rules.ending in ("finish_round", "last_turns"),
        "penalty-afresh": paying and chains,
        "score-floor": (paying or costs_to_bust(rules)) and not rules.negative_scores,
        "refill": sum(rules.deck) > 1,
        "fair-shuffle": cards[1:],
        "min-bank": rules.min_bank,
        "opening": rules.opening,
        "chain": not rules.chain,
        "opening-once": rules.opening and rules.opening_once,
        "bust-penalty": costs_to_bust(rules),
        "skip": any(card.skip in ("forfeit", "bank") for card in cards),
        "skip-draw": any(card.skip == "draw" for card in cards),
        "retries": any(card.retries for card in cards if card.skip in ("none", "draw")),
        "optional": any(card.optional for card in played),
        "reward-secure": any(card.reward.secure and not card.reward.win for card in done),
        "dice-score": any(not (card.dice_score or card.collect) for card in played),
        "collect": any(card.collect for card in played),
        "tuttos": any(card.tuttos > 1 for card in done),
        "tuttos-own-card": chains and any(card.tuttos > 1 for card in done),
        "endless": any(card.endless for card in played),
        "bust-banks": any(card.on_bust == "bank" for card in played),
        "reward-win": any(card.reward.win for card in done),
        "reward-add": any(card.reward.add for card in done),
        "reward-multiply": any(card.reward.multiply > 1 for card in done),
    }
