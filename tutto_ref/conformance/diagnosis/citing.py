"""A finding cites no clause that cannot bear on the rules: those asked for, with the readings that are confirmed."""

from collections.abc import Iterable
from dataclasses import replace

from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.clauses import clause_changed

from ..bearing import without_bearing
from .findings import Finding
from .likely_clause import blame
from .readings import with_readings


def cite_what_bears(findings: Iterable[Finding], asked_for: Ruleset, points: Iterable[Json]) -> None:
    """`points` are the report's entries on the open points."""
    confirmed = {tuple(each["key"].split(".")): each["value"] for each in points if each["status"] == "other"}
    ruleset = with_readings(asked_for, confirmed)
    for finding in findings:
        finding.clause = _bearing_clause(finding, finding.case.case.variant or ruleset)


def _bearing_clause(finding: Finding, ruleset: Ruleset) -> str | None:
    idle = without_bearing(ruleset)
    if finding.clause not in idle:
        return finding.clause
    clause = clauses()[finding.clause]
    if clause.entries and clause.section == "scoring":  # its numbers are Tutto's
        return clause_changed(ruleset, clause.entries[0])
    if finding.hint and clause.id not in without_bearing(ruleset.patched(finding.hint.patch)):
        return clause.id
    if not (finding.example and finding.signs):
        return None
    _, next_best = blame(replace(finding.example, rules=ruleset.rules), finding.signs[0].needed, idle)
    return None if next_best in idle else next_best
