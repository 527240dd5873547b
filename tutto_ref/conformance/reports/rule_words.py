"""The rule that a finding cites, in the game's words, and the other ways in which it may be played."""

from collections.abc import Iterator, Sequence

from tutto_ref.language.sentences import rule_sentence
from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, dotted, is_default, value_at

from ..diagnosis.readings import other_readings, rules_under
from ..diagnosis.symptoms import Failure
from ..expected import predict


def clause_entry(clause_id: str, ruleset: Ruleset, cards: Sequence[str] = ()) -> Json:
    """A clause as a finding cites it. `cards` are those of the example, in the order of play."""
    clause = clauses()[clause_id]
    sentences = [clause.plainly]
    paths = [tuple(key.split(".")) for key in clause.keys]
    sentences += _sentences([path for path in paths if path[0] not in ("cards", "scoring")], ruleset)
    of_a_card = [path[2:] for path in paths if path[0] == "cards" and path[2] != "count"]
    if card := _card_concerned(of_a_card, cards, ruleset):
        own = _sentences([("cards", card, *key) for key in of_a_card], ruleset)
        sentences += [f"{ruleset.card_name(card)}:", *own] if own else []
    entry = {"id": clause.id, "title": clause.title, "basis": clause.basis, "statement": clause.statement}
    return entry | {"rule": " ".join(sentences)}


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
    """Each reading that gives another right answer just where this answer is wrong."""
    if not (failure.game and failure.result.actual):
        return
    *earlier, _ = failure.result.case.expected
    due, got = failure.steps
    wrong = [place for place, pair in enumerate(zip(due, got, strict=True)) if pair[0] != pair[1]]
    for point, value in other_readings(judged_by):
        steps = list(predict(rules_under(judged_by, {point.path: value}), failure.question))
        if steps[:-1] == earlier and steps and steps[-1][wrong[0]] != due[wrong[0]]:
            answer = next(reading.answer for reading in point.readings if reading.value == value)
            yield {"question": point.question, "answer": answer, "key": dotted(point.path), "value": value}
