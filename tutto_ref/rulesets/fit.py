"""Which shipped house rules go with which shipped games."""

from .cardless import unseen_card
from .checks.contradictions import contradictions
from .combining import ListedParent, combine
from .reading.document import Document
from .ruleset import shipped_ruleset
from .shipped import ruleset_names, shipped_patch


def games_for(house_rule: str) -> list[str]:
    """The shipped rulesets that it fits."""
    return [game for game in ruleset_names() if _fits(house_rule, game)]


def _fits(house_rule: str, game: str) -> bool:
    """Whether `extends: [game, house_rule]` is a whole ruleset by itself, with cards only if the game has them."""
    if "cards" in shipped_patch(house_rule) and unseen_card(shipped_ruleset(game).rules):
        return False
    names = game, house_rule
    parents = [ListedParent(name, ("extends", at), shipped_ruleset(name)) for at, name in enumerate(names)]
    combined = combine(parents, Document("", f"extends: [{game}, {house_rule}]"))
    return combined is not None and not any(contradictions(combined.data, {}))
