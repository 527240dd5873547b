"""The report of a suite or of logs, and its JSON, as in `spec/schema/report.schema.json`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tutto_ref.language.words import Words
from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.cardless import unseen_card

from ..adapter.connection import NoAnswer
from ..adapter.protocol import Hello
from ..bearing import can_arise, without_bearing
from ..cases.identity import suite_summary
from ..diagnosis.reading_evidence import PointStatus
from ..diagnosis.readings import ReadingChoice
from .examples import trouble_entry
from .rule_words import clause_entry, has_own_words, reading_entry

EXIT_STATUS = {"conforms": 0, "conforms_with_readings": 0, "agrees": 0, "fails": 1, "error": 2}
NO_HELLO = Hello("", "", (), False)
_STATUSES = ("passed", "failed", "error", "known_failure", "unexpected_pass", "unsupported", "not_run")


def report_head(verdict: str, ruleset: Ruleset) -> Json:
    """The keys with which the JSON of `conform`, `audit` and `fuzz` begins."""
    return {"format": 1, "verdict": verdict, "suite": suite_summary(), "rules": ruleset.summary}


@dataclass(frozen=True)
class Report:
    """All that is reported. For logs, games stand for cases, and the fields about an adapter keep their defaults."""

    choice: ReadingChoice
    points: Sequence[PointStatus] = ()
    undiagnosed: str = ""  # why the failures are not grouped by cause
    findings: Sequence[Json] = ()
    cases: Sequence[Json] = ()
    counts: Counter[str] = field(default_factory=Counter)  # cases by their status
    passed: Counter[str] = field(default_factory=Counter)  # cases by the clauses that they test
    failed: Counter[str] = field(default_factory=Counter)  # cases by the clauses that their finding cites
    fails: bool = False
    stopped: NoAnswer | None = None
    command: Sequence[str] = ()
    hello: Hello = NO_HELLO
    not_claimed: Sequence[str] = ()
    levels: Sequence[str] = ()  # that were selected
    only: Sequence[str] = ()
    stale: Sequence[str] = ()  # a line on each known failure that is none
    gaps: Sequence[str] = ()  # cases that the generator failed to write

    @property
    def verdict(self) -> str:
        """One of the keys of `EXIT_STATUS`. A failure that was seen counts, even if the run then stopped."""
        if self.fails:
            return "fails"
        if self.stopped:
            return "fails" if self.stopped.cause == "gave_up" else "error"
        return "conforms_with_readings" if self.choice.readings else "conforms"

    def as_json(self) -> Json:
        """The form from which every format is made."""
        return report_head(self.verdict, self.choice.asked_for) | {
            "has_cards": not unseen_card(self.choice.asked_for.rules),
            "adapter": self._adapter_entry(),
            "levels": {"claimed": list(self.hello.levels), "not_claimed": list(self.not_claimed)},
            "selection": {"levels": list(self.levels), "only": list(self.only)},
            "counts": {"total": self.counts.total(), **{status: self.counts[status] for status in _STATUSES}},
            "stopped": self.stopped and trouble_entry(self.stopped),
            "stale_known_failures": list(self.stale),
            "gaps": list(self.gaps),
            "readings": list(self._point_entries()),
            "undiagnosed": self.undiagnosed,
            "findings": list(self.findings),
            "clauses": list(self._clause_rows()),
            "cases": list(self.cases),
        }

    def _point_entries(self) -> Iterator[Json]:
        ruleset = self.choice.asked_for
        for point, value, status in self.points:
            is_taken = point.path in self.choice.readings
            if is_taken or not has_own_words(ruleset) or can_arise(point, ruleset):
                reading = reading_entry(point, value, ruleset)
                yield {"point": point.id, "clause": point.clause, **reading, "status": status}

    def _clause_rows(self) -> Iterator[Json]:
        """All of them for Tutto. Another game gets those that apply to it or are cited, each in its own words."""
        ruleset = self.choice.judged_by
        is_its_own_game = has_own_words(ruleset)
        idle = without_bearing(ruleset) if is_its_own_game else set()
        for clause in clauses().values():
            row = {"id": clause.id, "title": Words.of(ruleset).say(clause.title)}
            counts = {"passed": self.passed[clause.id], "failed": self.failed[clause.id]}
            if not is_its_own_game:
                yield row | counts
            elif counts["failed"] or not (clause.id in idle or clause.section == "deck"):
                yield row | counts | {"rule": clause_entry(clause.id, ruleset)["rule"]}

    def _adapter_entry(self) -> Json:
        hello = self.hello
        entry: Json = {"command": list(self.command), "name": hello.name, "version": hello.version}
        entry["custom_rules"] = hello.custom_rules
        if hello.players:
            least, most = hello.players
            entry["players"] = {"min": least, "max": most}
        return entry
