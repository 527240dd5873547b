"""The page beside the rulebook: other ways to play, and how to play well."""

from docutils import nodes

from tutto_ref.language.sentences import rule_sentence
from tutto_ref.rulesets import house_rule_names, load_ruleset, ruleset_names, shipped_ruleset

from .blocks import bullets, led, prose, section
from .book import Blocks, opening, sections
from .edition import Edition
from .strategy import strategy


def variants_and_strategy(edition: Edition) -> nodes.section:
    """The whole page."""
    edition = edition.as_told()
    parts = sections(edition, variants=_variants, strategy=strategy)
    return section("variants-and-strategy", edition.title("strategy"), *opening(edition, "strategy"), *parts)


def _variants(edition: Edition) -> Blocks:
    """The shipped variants are changes to the standard game, so only its page lists them."""
    yield prose(edition.say("variants.target"))
    if edition.ruleset.digest == load_ruleset().digest:
        yield bullets(_entry(edition, name) for name in ruleset_names()[1:])
        yield prose(edition.say("variants.house"))
        listed = {shipped_ruleset(name).digest for name in ruleset_names()}
        others = (name for name in house_rule_names() if shipped_ruleset(name).digest not in listed)
        yield bullets(_entry(edition, name) for name in others)


def _entry(edition: Edition, name: str) -> nodes.paragraph:
    other = shipped_ruleset(name)
    text = edition.own(other.data, "description")
    if name in ruleset_names() and other.rules.target != edition.rules.target:
        text += " " + rule_sentence(other, ("game", "target"), edition.language)
    return led(f"{edition.own(other.data)}.", text.strip())
