"""Keeping findings from citing a clause that has no bearing on the rules, such as one on cards in a game without."""

from collections.abc import Iterable
from dataclasses import replace

from tutto_ref.rulesets import Ruleset, clauses
from tutto_ref.rulesets.clauses import clause_changed

from ..bearing import about_absent_cards, without_bearing
from .findings import Finding
from .likely_clause import likely_clause

_OTHERWISE = {"keep-all": "keep-some", "may-bank": "bank-or-roll"}  # what holds where no card has that rule


def cite_what_bears(findings: Iterable[Finding], ruleset: Ruleset) -> None:
    """Replaces each such clause by the next best, or by none. Pass the rules with only the confirmed readings."""
    for finding in findings:
        finding.clause = _bearing_clause(finding, finding.origin.case.variant or ruleset)


def _bearing_clause(finding: Finding, ruleset: Ruleset) -> str | None:
    idle = without_bearing(ruleset)
    if finding.clause not in idle:
        return finding.clause
    clause = clauses()[finding.clause]
    if clause.entries and clause.section == "scoring":  # it quotes points that these rules do not have
        return clause_changed(ruleset, clause.entries[0])
    is_of_the_hint = finding.hint and clause.id not in without_bearing(ruleset.patched(finding.hint.patch))
    if is_of_the_hint and clause.id not in about_absent_cards(ruleset):
        return clause.id
    if clause.id in _OTHERWISE:
        return _OTHERWISE[clause.id]
    if not (finding.example and finding.signatures):
        return None
    example = replace(finding.example, rules=ruleset.rules)
    next_best = likely_clause(example, finding.signatures[0].needed, idle).clause
    return None if next_best in idle else next_best
