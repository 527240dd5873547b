"""How a finding's cases fail where its title does not say. One cause can show in several ways, and so can two."""

from collections import defaultdict

from tutto_ref.rulesets import Ruleset

from ..adapter.runner import Result
from ..diagnosis.findings import Finding
from ..diagnosis.symptoms import Symptom, failure_of
from ..diagnosis.wiring import IN_MANY_WAYS

_WORDS = {
    "accepts": "a forbidden {} is accepted",
    "refuses": "a legal {} is refused",
    "refusal changes": "a refused move changes the table",
    "turn ends": "a turn ends too soon",
    "turn goes on": "the same seat stays to move",
    "own score": "the roller's score is too {}",
    "other score": "another seat's score is too {}",
    "game ends": "the game ends too soon",
    "game goes on": "the game goes on after its end",
    "winners": "the wrong seat wins",
    "next seat": "the wrong seat is next",
    "form": "a step has the wrong form",
}
_OF_DICE = {
    "accepted": "dead dice are accepted",
    "refused": "scoring dice are refused",
    "high": "dice score too much",
    "low": "dice score too little",
}


def other_symptoms(finding: Finding, judged_by: Ruleset) -> str:
    """A sentence for the finding's advice, or nothing if all its cases have the symptom of its example."""
    is_of_the_wiring = finding.title or finding.advice == IN_MANY_WAYS  # then it names no one symptom
    if is_of_the_wiring or not finding.example:
        return ""
    showing = defaultdict[str, list[Result]](list)
    for result in finding.results:
        if result.actual:
            symptom = failure_of(result, result.rules or (result.case.variant or judged_by).rules).symptom
            if symptom != finding.example.symptom:
                showing[_in_words(symptom)].append(result)
    ways = [f"{words} ({len(results):,}, as in {results[0].place})" for words, results in showing.items()]
    return f"Some fail in other ways: {'; '.join(ways)}." if ways else ""


def _in_words(symptom: Symptom) -> str:
    return _OF_DICE[symptom.detail] if symptom.kind == "worth" else _WORDS[symptom.kind].format(symptom.detail)
