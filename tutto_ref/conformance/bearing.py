"""Which clauses some rules can bring into play. A report cites no other."""

from functools import lru_cache

from tutto_ref.engine import Rules
from tutto_ref.engine.ending import CLAUSE_BY_ENDING, CLAUSE_BY_TIE
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.possible import possible_steps, turn_facts
from tutto_ref.rulesets import OpenPoint, Ruleset, clauses
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.clauses import condition_clauses
from tutto_ref.rulesets.keys import patch_for

from .clause_marks import ClauseMarker, clauses_in

# These also say what does not happen, such as that a score is not stopped at 0. So they bear where one of those does.
_BEARS_WITH = {
    "penalty": ("penalty-when",),
    "score-floor": ("penalty-when", "bust-penalty"),
    "opening-once": ("opening",),
    "bank-before-draw": ("turn-start",),
    "bust": ("turn-start",),
    "bust-penalty": ("turn-start",),
    "then": ("turn-start",),
    "min-bank": ("turn-start",),
    "chain": ("carry",),
}
_SECTIONS_ON_CARDS = ("cards", "completion", "deck")
_ALSO_ON_CARDS = {"pile", "refill", "fair-shuffle", "bank-before-draw"}
_ALSO_WITHOUT_CARDS = {"then", "score-floor"}
_ON_CONDITIONS = {f"combination-{each}" for each in ("when", "nothing", "confirm", "win", "bust")}


def without_bearing(ruleset: Ruleset) -> set[str]:
    """The clauses that no fault under these rules can be about."""
    idle = _never_at_work(ruleset)
    return {clause for clause in idle if idle.issuperset(_BEARS_WITH.get(clause, ()))} | _about_other_entries(ruleset)


def reachable(ruleset: Ruleset) -> list[str]:
    """The clauses that a log can put to the test. None has a refused move, or scores dice outside a game."""
    absent = _never_at_work(ruleset) | _about_other_entries(ruleset) | {"events", "scoring-alone"}
    return [clause for clause in clauses() if clause not in absent]


def can_arise(point: OpenPoint, ruleset: Ruleset) -> bool:
    """Whether a game under these rules can come to an open point. Its clause is that of the standard reading."""
    standard = ruleset.patched(patch_for(point.path, point.readings[0].value))
    return point.clause not in without_bearing(standard)


def about_absent_cards(ruleset: Ruleset) -> set[str]:
    """In a game without cards, the clauses that are about nothing else."""
    if not unseen_card(ruleset.rules):
        return set()
    by_section = {each.id for each in clauses().values() if each.section in _SECTIONS_ON_CARDS}
    return (by_section | _ALSO_ON_CARDS) - _ALSO_WITHOUT_CARDS


def _about_other_entries(ruleset: Ruleset) -> set[str]:
    """Those about cards and combinations that these rules lack, or have changed."""
    entries = ruleset.data["scoring"].values()
    absent = {f"combination-{key}" for key in ("dice", "alike") if not any(key in each for each in entries)}
    conditions = {clause for each in ruleset.rules.scoring for clause in condition_clauses(each).values()}
    absent |= _ON_CONDITIONS - conditions if conditions else {*_ON_CONDITIONS, "scoring-alone"}
    dealt = {("cards", card.id) for card in cards_in_deck(ruleset.rules)}
    absent |= {each.id for each in clauses().values() if each.section == "deck" and dealt.isdisjoint(each.entries)}
    absent |= about_absent_cards(ruleset)
    return absent | {each.id for each in clauses().values() if not each.holds_for(ruleset)}


@lru_cache(16)
def _never_at_work(ruleset: Ruleset) -> frozenset[str]:
    """Of the clauses that depend on a key of a card or of the turn, those that no step of a turn has at work."""
    marker = ClauseMarker(ruleset)
    marks: set[str] = set()
    for step in possible_steps(ruleset.rules):
        marker.note(marks, step.previous.state, step.effects)
    optional = {each.id for each in clauses().values() if any(key.startswith(("cards", "turn")) for key in each.keys)}
    optional |= {"carry", "tuttos-own-card"}
    met = clauses_in(marks)
    applies = {clause: clause in met for clause in optional} | _beyond_the_search(ruleset.rules)
    return frozenset(clause for clause, is_so in applies.items() if not is_so)


def _beyond_the_search(rules: Rules) -> dict[str, object]:
    """Whether the clauses apply that depend on amounts, on the pile or on the ending, which the search leaves out."""
    facts = turn_facts(rules)
    may_tie = rules.ending != "at_once"
    return {
        **{clause: rules.ending == ending for ending, clause in CLAUSE_BY_ENDING.items()},
        **{clause: may_tie and rules.tie == tie for tie, clause in CLAUSE_BY_TIE.items()},
        "deciding-round-play": may_tie and rules.tie == "playoff",
        "end-stays-triggered": "penalty" in facts and rules.ending in ("finish_round", "last_turns"),
        "penalty-afresh": {"penalty", "again"} <= facts,
        "score-floor": "falls" in facts and not rules.negative_scores,
        "bust-penalty": "counted" in facts,
        "refill": sum(rules.deck) > 1,
        "fair-shuffle": sum(map(bool, rules.deck)) > 1,
        "min-bank": rules.min_bank,
        "opening": rules.opening,
        "opening-once": rules.opening and rules.opening_once,
    }
