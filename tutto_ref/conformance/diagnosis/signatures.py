"""What a shrunk failure could not do without, and when two such failures have one cause."""

from typing import NamedTuple

from .features import Feature, is_of_dice, is_scaffolding
from .likely_clause import blame
from .shrink import Shrink
from .symptoms import Failure, Symptom

_OF_A_CARD = ("card", "kind", "collect", "dice-score")
_LONG_WAYS = ("long turn", "long card", "long game", "refill", "last card")
# A fault that shows in one family of symptoms can leave a wrong state behind, which then shows in these.
_SPREADS = {
    "move": ("own score", "other score", "ending", "breaks"),
    "own score": ("breaks",),
    "ending": ("other score", "breaks"),
    "refusal changes": ("move", "own score", "breaks"),
}


class Sign(NamedTuple):
    symptom: Symptom
    blamed: str  # the name of a feature
    clause: str
    needed: frozenset[Feature]
    features: frozenset[Feature]  # those of them that are more than scaffolding
    is_plain: bool  # there are none, so the scaffolding stands for them

    def shows_in(self, failure: Failure) -> bool:
        return self.symptom.matches(failure.symptom) and self.features <= failure.features

    def is_like(self, symptom: Symptom, clause: str) -> bool:
        return clause == self.clause and self.symptom.matches(symptom)

    def has_something_of(self, other: "Sign") -> bool:
        return self.symptom.family == other.symptom.family or not self.features.isdisjoint(other.features)

    @property
    def situation(self) -> frozenset[Feature]:
        return frozenset(each for each in self.features if each[0] != "refusal")

    def explains(self, other: "Sign") -> bool:
        """A failure that needs all that this one needs has most likely the same cause."""
        had, mine, theirs = other.needed, self.symptom.family, other.symptom.family
        if any(each[0] in _LONG_WAYS for each in other.features - self.needed):  # on which any card comes up
            return False
        if mine != "own score":  # which shows in the same turn, or never
            had |= {each[1:] for each in had if each[0] == "earlier"}
        if self.symptom.matches(other.symptom):
            return self.features <= had
        if ("carry decides the lead",) in had and (mine, theirs) == ("own score", "other score"):
            theirs = mine
        if ("decided",) in had and (mine, other.symptom.kind) == ("ending", "turn goes on"):  # or a new round does
            theirs = mine
        if theirs != mine and theirs not in _SPREADS.get(mine, ()):
            return False
        if self.is_plain and {each[0] for each in other.features - self.needed} - {"carry", "refusal"}:
            return False
        if self.symptom.kind == "accepts" and theirs != "breaks":  # one check is missing, which spoils nothing else
            is_of_a_card = all(each[0] in _OF_A_CARD or is_of_dice(each) for each in self.situation)
            return self.situation == other.situation and not is_of_a_card
        return bool(self.situation) and self.situation <= had


def sign_of(shrink: Shrink) -> Sign:
    example, needed = shrink.best, shrink.needed
    blamed, clause = blame(example, needed)
    telling = {each for each in needed if not (example.trail and is_scaffolding(each, shrink.roles))}
    is_plain = not telling
    if ("turns", 20) in needed:  # it takes the pile's length, and not each thing that happens on the way
        telling = {each for each in telling if each[0] not in ("earlier", "players")}
    if example.symptom.family == "move" and ("turns", 1) not in needed:
        telling |= set(filter(is_of_dice, needed))
    telling |= {each for each in needed if each[0] == blamed and each[1:2] != ("card",)}
    for alone in ("refill", "last card", "misjudged"):
        telling = {(alone,)} if (alone,) in needed and alone in (blamed, "misjudged") else telling
    return Sign(example.symptom, blamed, clause, needed, frozenset(telling) or needed, is_plain)
