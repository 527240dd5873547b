"""Numbers that recorded answers only bound, found by asking: the target, and the copies of a card."""

from bisect import bisect_left
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from tutto_ref.engine import Card, Draw, Rules
from tutto_ref.explore.game import usual_table
from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..cases.generate.card_roles import CardRoles
from ..cases.generate.families.endings import gain_of
from ..cases.generate.families.pile import every_copy
from ..cases.generate.script import Script, Unwritten
from ..expected import as_sheet
from ..questions import Play, Step
from .experiments import Experimenter

MOST_POINTS = 10**9  # that a ruleset may name
_COPIES_DRAWN = 100
_MOST_CARDS_COUNTED = 30


class Measures(NamedTuple):
    """What can be found out about an implementation beyond its recorded answers.

    `target` and `counts` give the patch by which some rules get its target, or its numbers of cards. That is empty if
    they have them already, or if they are unknown.
    """

    target: Callable[[Rules], Json]
    counts: Callable[[Rules], Json] = lambda rules: {}
    more_answers: Collection[Result] = ()  # to questions that were no part of the suite


def asked_measures(experimenter: Experimenter) -> Measures:
    """Measures that are taken on a live adapter, each once for a set of rules."""

    @cache
    def target(rules: Rules) -> Json:
        """One point off is > in place of >=, which the clause itself puts better than a hint."""
        found = _target(experimenter, rules)
        return {"game": {"target": found}} if found and abs(found - rules.target) > 1 else {}

    @cache
    def counts(rules: Rules) -> Json:
        """All cards at once: one wrong count moves the refill, and so makes any card's draw look wrong."""
        cards = rules.cards[:_MOST_CARDS_COUNTED] if "game" in experimenter.session.hello.levels else ()
        found = {card: _count(experimenter, rules, card) for card in cards}
        wrong = {card.id: {"count": count} for card, count in found.items() if count not in (None, card.count)}
        return {"cards": wrong} if wrong else {}

    return Measures(target, counts, experimenter.answers.values())


def _target(experimenter: Experimenter, rules: Rules) -> int | None:
    """The least score that ends the game, found by doubling and then halving."""
    if {"game", "sheet"}.isdisjoint(experimenter.session.hello.levels):
        return None
    roles = CardRoles(rules)
    table = usual_table(rules)

    def ends_at(score: int) -> bool:
        script = Script(roles, table, "target")
        script.round([0])
        play = Play(table, tuple(script.events))
        if "game" not in experimenter.session.hello.levels:
            play, _ = as_sheet(rules, play)
        answer = experimenter.answer(play._replace(scores=(score - gain, *table[1:])))
        if answer is None:  # an adapter that rejects the table is taken to have a lower target
            return True
        return any(isinstance(step, Step) and step.winners for step in answer)

    with suppress(Unwritten):
        gain = gain_of(roles, Script.score)
        low, high = gain, max(rules.target, gain)
        if not gain or ends_at(low):
            return None
        while not ends_at(high):
            if high == MOST_POINTS:
                return None
            low, high = high, min(2 * high, MOST_POINTS)
        high = bisect_left(range(high), True, low, key=ends_at)
        return high if experimenter.has_budget else None
    return None


def _count(experimenter: Experimenter, rules: Rules, card: Card) -> int | None:
    plenty = replace(card, count=_COPIES_DRAWN)
    cards = tuple(plenty if each is card else each for each in rules.cards)
    try:
        script = Script.trial(CardRoles(replace(rules, cards=cards)), partial(every_copy, plenty))
    except Unwritten:
        return None
    if not (script and (answer := experimenter.answer(Play(usual_table(rules), tuple(script.events))))):
        return None
    accepted = [step.accepted for event, step in zip(script.events, answer, strict=True) if event == Draw(card.id)]
    return accepted.index(False) if False in accepted else None
