"""What a shrunk failure could not do without, and when two such failures have one cause."""

from typing import NamedTuple

from .features import MISJUDGED, Feature, Features, is_incidental, is_of_dice, names_of
from .likely_clause import clause_of_limit, likely_clause
from .limits import Limit
from .simplify import roles_of
from .symptoms import REFUSES_A_ROLL, Failure, Symptom

_OF_LONG_GAMES = {"refill", "refilled", "last card"}  # in which any card comes up
# A fault that shows in one family of symptoms can leave a wrong state behind, which then shows in these.
_SPREADS = {
    "move": ("own score", "other score", "ending", "breaks"),
    "own score": ("breaks",),
    "ending": ("other score", "breaks"),
    "refusal changes": ("move", "own score", "breaks"),
}


class Extent(NamedTuple):
    """How far a fault reaches: the cards under which its example was seen to fail or to pass, and any limit."""

    wrong_under: tuple[str, ...] = ()
    right_under: tuple[str, ...] = ()
    limit: Limit | None = None
    tables: tuple[int, int] | None = None  # the least and the most players, where the limit is on those


class Signature(NamedTuple):
    """How one cause is recognised in a failure: by its symptom, and by its telling features."""

    symptom: Symptom
    clause: str
    key_feature: str  # that points to the clause
    needed: Features  # all that every failing question had, such as a Tutto and an x2
    telling: Features  # those of them by which it is recognised, such as the x2
    only_incidental: bool
    extent: Extent = Extent()

    @property
    def situation(self) -> Features:
        """The telling features, without the reason for which the last move is refused."""
        return frozenset(each for each in self.telling if each.name != "refusal")

    def shows_in(self, failure: Failure) -> bool:
        """Whether a failure has this symptom, and lies beyond the limit or else has all the telling features."""
        game = failure.game
        if game and self.extent.limit:
            return self.symptom.kind == failure.symptom.kind and self.extent.limit.is_passed_in(game)
        if game and (card := game.previous.card) and card.id in self.extent.right_under:
            return False
        return self.symptom.matches(failure.symptom) and self.telling <= failure.features

    def is_like(self, symptom: Symptom, clause: str) -> bool:
        """A looser test, which looks at no features."""
        return clause == self.clause and self.symptom.matches(symptom)

    def subsumes(self, other: "Signature") -> bool:
        """Whether the other most likely has this one's cause: "an x2" subsumes "an x2 after a bonus"."""
        extra = names_of(other.telling - self.needed)
        if self.extent.limit or extra & _OF_LONG_GAMES:
            return False
        had = other.needed
        if self.symptom.family != "own score":  # any other fault may have come about in an earlier turn
            had |= {each.original for each in had}
        if self.symptom.matches(other.symptom):
            return self.telling <= had
        if not _may_lead_to(REFUSES_A_ROLL if self.clause == "dice" else self.symptom, other.symptom, had):
            return False
        if self.only_incidental and extra - {"carry", "refusal"}:  # a fault of everyday play needs nothing special
            return False
        if self.symptom.kind == "accepts" and other.symptom.kind != "breaks":  # a missing check does no harm elsewhere
            return False
        return bool(self.situation) and self.situation <= had


def _may_lead_to(first: Symptom, later: Symptom, features: Features) -> bool:
    if Feature("decided") in features and (first.family, later.kind) == ("ending", "turn goes on"):
        return True  # it is really a new round that begins
    return later.family == first.family or later.family in _SPREADS.get(first.family, ())


def signature_of(example: Failure, needed: Features, extent: Extent) -> Signature:
    """The signature of a shrunk example, given its needed features."""
    clause, key_feature = likely_clause(example, needed)
    if extent.limit:
        clause = clause_of_limit(extent.limit) or clause
    roles = roles_of(example.rules)
    telling = {each for each in needed if not (example.game and is_incidental(each, roles))}
    only_incidental = not telling
    if example.symptom.family == "move" and Feature("turns", 1) not in needed:  # the dice of a first turn may matter
        telling |= set(filter(is_of_dice, needed))
    if example.miscounts_dice:
        telling = (telling | set(filter(is_of_dice, needed))) - {Feature("second roll")}
        only_incidental = not telling
    telling |= {each for each in needed if each.name == key_feature and each.original.name != "card"}
    if MISJUDGED in needed:
        telling = {MISJUDGED}
    elif key_feature in _OF_LONG_GAMES:
        telling = {Feature(key_feature)}
    return Signature(
        example.symptom, clause, key_feature, needed, frozenset(telling) or needed, only_incidental, extent
    )
