"""Which shipped house rules go with which shipped games."""

from collections.abc import Sequence

from .cardless import unseen_card
from .checks.contradictions import contradictions
from .combining import ListedParent, combine
from .reading.document import Document
from .ruleset import Ruleset, shipped_ruleset
from .shipped import ruleset_names, shipped_patch


def games_for(house_rule: str) -> list[str]:
    """The shipped rulesets that it fits."""
    return [game for game in ruleset_names() if _fits(house_rule, game)]


def _fits(house_rule: str, game: str) -> bool:
    """Whether `extends: [game, house_rule]` is a whole ruleset by itself, with cards only if the game has them."""
    if "cards" in shipped_patch(house_rule) and unseen_card(shipped_ruleset(game).rules):
        return False
    return shipped_together((game, house_rule)) is not None


def shipped_together(names: Sequence[str]) -> Ruleset | None:
    """What a file gives that only extends these. None if they clash, or contradict each other."""
    parents = [ListedParent(name, (), shipped_ruleset(name)) for name in names]
    combined = combine(parents, Document("", "{}"))
    if combined is None or any(contradictions(combined.data, {})):
        return None
    return combined
