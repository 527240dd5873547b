"""The rule that a finding cites, in the game's words, and the other ways in which it may be played."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutto_ref.engine import Rules
from tutto_ref.language.differences import differences
from tutto_ref.language.sentences import rule_sentence
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Json, OpenPoint, Ruleset, clauses
from tutto_ref.rulesets.cardless import unseen_card, without_new_cards
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, dotted, is_default, settings, value_at

from ..diagnosis.evidence import course, score_gaps
from ..diagnosis.findings import Hint
from ..diagnosis.readings import other_readings, rules_under
from ..diagnosis.symptoms import Failure
from ..expected import predict
from ..questions import Step

# In a game without cards, for a key of the one card that has left its default.
_OF_AN_UNSEEN_CARD: dict[str, str | dict[Any, str]] = {
    "keep": "From each roll you must keep all that you can.",
    "may_bank": "You may choose to bank only after {tutto:a}.",
    "on_bust": "{bust:A} ends the turn, but you bank all its points.",
    "retries": "Instead of {bust:a}, you may get to roll again.",
    "endless": "After {tutto:a} you must roll all the dice again.",
    "reward.add": "With {tutto:a} you earn {value:points} more.",
    "reward.carry": "With {tutto:a} you lose the points from before you last rolled all the dice.",
    "reward.multiply": "With {tutto:a} your points are multiplied by {value}.",
    "reward.secure": "With {tutto:a} the turn's points go on your score, and the turn goes on.",
    "reward.win": "With {tutto:a} you win at once.",
    "then": {
        "choose": "After {tutto:a} you may bank, or roll all the dice again.",
        "bank": "After {tutto:a} your points are banked, and the turn ends.",
        "draw": "After {tutto:a} you must roll all the dice again.",
    },
}
_ANOTHER_RULE = "Its turns have a rule of their own."


def has_own_words(ruleset: Ruleset) -> bool:
    """Whether this is another game than Tutto to its players, so that Tutto's statements and sources are not for it."""
    return bool(unseen_card(ruleset.rules) or ruleset.data["terms"])


def clause_entry(clause_id: str, ruleset: Ruleset, cards: Sequence[str] = ()) -> Json:
    """A clause as a finding cites it. `cards` are those of the example, in the order of play."""
    clause = clauses()[clause_id]
    words = Words.of(ruleset)
    is_its_own_game = has_own_words(ruleset)
    needs_other_words = is_its_own_game or "`" in clause.statement
    sentences = [words.say(clause.plainly) if needs_other_words else clause.statement]
    paths = [tuple(key.split(".")) for key in clause.keys]
    sentences += _sentences([path for path in paths if path[0] not in ("cards", "scoring")], ruleset)
    of_a_card = [path[2:] for path in paths if path[0] == "cards" and path[2] != "count"]
    if not unseen_card(ruleset.rules) and (card := _card_concerned(of_a_card, cards, ruleset)):
        own = _sentences([("cards", card, *key) for key in of_a_card], ruleset)
        sentences += [f"{ruleset.card_name(card)}:", *own] if own else []
    rule = " ".join(sentences)
    return {
        "id": clause.id,
        "title": words.say(clause.title),
        "basis": "" if is_its_own_game else clause.basis,
        "statement": rule if is_its_own_game else clause.statement,
        "rule": rule,
    }


def reading_entry(point: OpenPoint, value: Any, ruleset: Ruleset) -> Json:
    """One reading of an open point, in the game's words and as a setting."""
    say = Words.of(ruleset).say
    answer = next(reading.answer for reading in point.readings if reading.value == value)
    return {"question": say(point.question), "answer": say(answer), "key": dotted(point.path), "value": value}


def hint_sentences(hint: Hint, ruleset: Ruleset) -> list[str]:
    """A hint's own, unless it gives a rule to the card that a game without cards does not show."""
    offered = offered_hint(hint, ruleset)
    return [*(offered.sentences if offered else ()), *_of_the_unseen_card(hint, ruleset)]


def offered_hint(hint: Hint | None, ruleset: Ruleset) -> Hint | None:
    """As much of it as the same program could be run under: one without cards knows no draws."""
    if not hint or (patch := without_new_cards(ruleset, hint.patch)) == hint.patch:
        return hint
    return Hint(patch, differences(ruleset.patched(patch), ruleset), None, None) if patch else None


def unsayable(hint: Hint | None, ruleset: Ruleset) -> str:
    """The rest of it, as a remark; or nothing."""
    sentences = " ".join(_of_the_unseen_card(hint, ruleset)) if hint else ""
    return sentences and f"It seems to have a rule that a file for this game cannot state: {sentences}"


def _of_the_unseen_card(hint: Hint, ruleset: Ruleset) -> list[str]:
    if without_new_cards(ruleset, hint.patch) == hint.patch:
        return []
    changed = settings({"cards": hint.patch.get("cards", {})})
    told = ((_OF_AN_UNSEEN_CARD.get(dotted(path[2:]), _ANOTHER_RULE), value) for path, value in changed.items())
    return list(dict.fromkeys(Words.of(ruleset).fill(template, value) for template, value in told))


def _card_concerned(keys: list[KeyPath], cards: Sequence[str], ruleset: Ruleset) -> str | None:
    """The last that sets one of these keys, or else the last of all."""
    known = [card for card in reversed(cards) if card in ruleset.rules.places]
    for card in known:
        paths = [("cards", card, *key) for key in keys]
        if any(_bears(path, ruleset) and not is_default(path, value_at(ruleset.data, path)) for path in paths):
            return card
    return next(iter(known), None)


def _bears(path: KeyPath, ruleset: Ruleset) -> bool:
    return value_at(ruleset.data, path) is not None and has_a_bearing(ruleset, path)


def _sentences(paths: list[KeyPath], ruleset: Ruleset) -> list[str]:
    said = (rule_sentence(ruleset, path) for path in paths if _bears(path, ruleset))
    return list(dict.fromkeys(filter(None, said)))


def permitted_entries(failure: Failure, judged_by: Ruleset) -> Iterator[Json]:
    """The other readings of each open point that bears on what is wrong in this answer."""
    others = other_readings(judged_by) if failure.game and failure.result.actual else []
    bearing = {point for point, value in others if _changes(rules_under(judged_by, {point.path: value}), failure)}
    for point, value in others:
        if point in bearing:
            yield reading_entry(point, value, judged_by)


def _changes(rules: Rules, failure: Failure) -> bool:
    """Whether these rules lead up to the wrong step in the same way, and then differ just where it is wrong."""
    *earlier, _ = failure.result.case.expected
    steps = list(predict(rules, failure.question))
    other = steps[-1] if steps else None
    if steps[:-1] != earlier or not isinstance(other, Step):
        return False
    due, got = failure.steps
    if course(got) != course(due):
        return course(other) != course(due)
    return course(other) == course(due) and not score_gaps(due, other).keys().isdisjoint(score_gaps(due, got))
