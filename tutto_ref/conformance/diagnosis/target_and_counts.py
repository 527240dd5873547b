"""Numbers that recorded answers only bound, found by asking: the target, and the copies of a card."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from tutto_ref.engine import Draw, Rules
from tutto_ref.explore.game import usual_table
from tutto_ref.rulesets import Json

from ..cases.generate.card_roles import CardRoles
from ..cases.generate.families.endings import gain_of
from ..cases.generate.families.pile import every_copy
from ..cases.generate.script import Script, Unwritten
from ..expected import as_sheet
from ..questions import Answer, Play, Step
from .experiments import Lab

Ask = Callable[[Play], Answer | None]  # None where the adapter broke
_HIGHEST_TARGET = 10**9
_MOST_COPIES = 100
_MOST_COUNTED = 30


class Measures:
    """Each is a patch, taken once for a set of rules. It is empty where they are right."""

    def __init__(self, lab: Lab) -> None:
        self.lab, self.target, self.counts = lab, cache(self._target), cache(self._counts)

    def _target(self, rules: Rules) -> Json:
        """One point off is a slip between > and >=, which the clause itself puts better."""

        def ask(play: Play) -> Answer | None:
            turns = as_sheet(rules, play._replace(scores=usual_table(rules)))[0]  # its own may be past our target
            return self.lab.answer(play if "game" in self.lab.levels else turns._replace(scores=play.scores))

        target = measure_target(rules, ask) if {"game", "sheet"} & set(self.lab.levels) else None
        return {"game": {"target": target}} if target and abs(target - rules.target) > 1 and self.lab.is_open else {}

    def _counts(self, rules: Rules) -> Json:
        """All at once: one wrong count moves the refill, and so makes any card's draw look wrong."""
        cards = rules.cards[:_MOST_COUNTED] if "game" in self.lab.levels else ()
        counts = {card: measure_count(rules, card.id, self.lab.answer) for card in cards}
        wrong = {card.id: {"count": count} for card, count in counts.items() if count not in (None, card.count)}
        return {"cards": wrong} if wrong else {}


def measure_target(rules: Rules, ask: Ask) -> int | None:
    roles = CardRoles(rules)

    def ends_at(score: int) -> bool:
        """An adapter that rejects the table is taken to have a lower target."""
        script = Script(roles, usual_table(rules), "target")
        script.round([0])
        answer = ask(Play((score - gain, *usual_table(rules)[1:]), tuple(script.events)))
        return answer is None or any(isinstance(step, Step) and step.winners for step in answer)

    with suppress(Unwritten):
        gain = gain_of(roles, Script.score)
        low, high = gain, max(rules.target, gain)
        if not gain or ends_at(low):
            return None
        while not ends_at(high):
            if high == _HIGHEST_TARGET:
                return None
            low, high = high, min(2 * high, _HIGHEST_TARGET)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if ends_at(middle) else (middle, high)
        return high
    return None


def measure_count(rules: Rules, card_id: str, ask: Ask) -> int | None:
    plenty = replace(rules.cards[rules.places[card_id]], count=_MOST_COPIES)
    cards = tuple(plenty if card.id == card_id else card for card in rules.cards)
    script = None
    with suppress(Unwritten):
        script = Script.trial(CardRoles(replace(rules, cards=cards)), partial(every_copy, plenty))
    answer = script and ask(Play(usual_table(rules), tuple(script.events)))
    if not script or not answer:
        return None
    draws = [step.accepted for event, step in zip(script.events, answer, strict=True) if event == Draw(card_id)]
    return draws.index(False) if False in draws else None
