"""What a diagnosis says about the readings that it started from. A bug can mimic a reading, and can hide one."""

from collections.abc import Callable
from dataclasses import replace

from tutto_ref.rulesets.keys import settings, value_at

from ..adapter.runner import Result
from ..questions import LEVELS
from .diagnosis import Diagnosis
from .evidence import rejudged
from .findings import Finding, simplest_first
from .reading_evidence import Witnesses
from .readings import Readings, fit_readings, open_point_in, patch_of, points_of, with_readings

_CASES_LOOKED_AT = 5  # of a finding


def _traced(diagnosis: Diagnosis) -> list[Finding]:
    return [each for each in diagnosis.findings if each.signs]


def under_house_rules(diagnosis: Diagnosis) -> Readings:
    """Fitted again, over the house rules that were confirmed. One that those leave no room for is dropped."""
    ruleset, readings, levels = diagnosis.choice.ruleset, diagnosis.choice.readings, diagnosis.lab.levels
    if not (house_rules := diagnosis.house_rules):
        return readings
    witnesses, changes = Witnesses(diagnosis), settings(house_rules)
    found = {path: value for path, value in changes.items() if open_point_in(ruleset, path, value)}
    points = [each for each in points_of(ruleset) if each.path in readings and each.path not in changes]
    so_far = found | {each.path: readings[each.path] for each in points if witnesses.is_reached(each)}
    played = ruleset.patched(house_rules).patched(patch_of({path: value_at(ruleset.data, path) for path in found}))
    rules = with_readings(played, so_far).rules
    evidence = [rejudged(each, rules, levels) if each.failed else each for each in diagnosis.evidence]
    fitted = fit_readings(played, so_far, evidence, levels)
    return {path: value for path, value in fitted.items() if open_point_in(ruleset, path, value)}


def with_the_hidden(diagnosis: Diagnosis) -> Readings:
    """With those that a finding begins by following, where another finding may have outvoted them."""
    choice, findings = diagnosis.choice, _traced(diagnosis)
    readings = dict(choice.readings)
    for finding in findings if len(findings) > 1 else ():
        first = sorted(finding.results, key=simplest_first)[:_CASES_LOOKED_AT]
        readings |= next((each for result in first for each in choice.more(result)), {})
    return readings


def without_the_unkept(diagnosis: Diagnosis) -> Readings:
    """Without those that some answers go against, where no finding excuses that. A reading holds always or never."""
    choice, witnesses = diagnosis.choice, Witnesses(diagnosis)
    for finding in _traced(diagnosis):  # one at a time, since a wrong reading makes right ones look wrong
        if fewer := choice.fewer(diagnosis.cover.failure(finding.case).result):
            return fewer[0]
    points = [each for each in points_of(choice.ruleset) if each.path in choice.readings]
    return {each.path: choice.readings[each.path] for each in points if not witnesses.is_disproved(each)}


def with_the_kept(diagnosis: Diagnosis) -> Readings:
    """With those that a finding follows, and that no answer goes against."""
    witnesses, readings = Witnesses(diagnosis), dict(diagnosis.choice.readings)
    for finding in _traced(diagnosis):
        reading = witnesses.reading_behind(finding)
        if reading and not witnesses.going_against(reading):
            readings |= reading
    return readings


def pardoned(diagnosis: Diagnosis, is_known: Callable[[str], bool]) -> list[Result]:
    """The results, of which none now fails at a step that is right under the rules that were asked for."""
    asked_for = diagnosis.choice.ruleset.rules
    changed: dict[Result, Result] = {}
    for finding in diagnosis.findings if diagnosis.choice.readings else ():
        for old in finding.results:
            if old.actual and not (old.case.variant or is_known(old.case.id) or old is finding.case):
                new = replace(rejudged(old, asked_for, LEVELS), rules=asked_for)
                is_later = new.wrong_step is None or new.wrong_step > (old.wrong_step or 0)
                changed |= {old: new} if is_later and len(new.case.expected) == len(old.actual) else {}
        finding.results = [new for old in finding.results if (new := changed.get(old, old)).failed]
    return [changed.get(each, each) for each in diagnosis.results]
