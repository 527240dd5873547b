"""A finding: failures that have one cause, and the example that shows it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..questions import Score, length
from .features import Features
from .likely_clause import likely_clause
from .signatures import Extent, Signature
from .symptoms import Failure


class Hint(NamedTuple):
    """A change to the rules under which a finding's answers would be right."""

    patch: Json
    sentences: Sequence[str]
    house_rule: str | None  # the example file that says the same
    open_point: str | None  # where it is a reading that the run did not allow


@dataclass(eq=False)
class Finding:
    """Failures with one cause. It grows while the diagnosis places more of them."""

    origin: Result  # the failing case that the example was shrunk from
    example: Failure | None = None  # None where that case itself is shown
    clause: str | None = None
    signatures: list[Signature] = field(default_factory=list)  # the example's first; none if nothing was shrunk
    results: list[Result] = field(default_factory=list)
    hint: Hint | None = None
    title: str = ""  # where the symptom does not say it
    advice: str = ""
    history: Sequence[str] | None = ()  # the cases that must come before for it to fail; None for all
    passes_alone: bool = False
    allows_readings: bool = False  # then another reading would be a way out too
    spoils: Callable[[Result], object] | None = None  # whether this mistake of wiring would show in a result

    @property
    def shown(self) -> Result:
        """The result that a report shows."""
        return self.example.result if self.example else self.origin

    @property
    def extent(self) -> Extent:
        """How far its fault was seen to reach."""
        return self.signatures[0].extent if self.signatures else Extent()

    @property
    def circumstances(self) -> Features:
        """The features that its fault is known to need."""
        return self.signatures[0].telling if self.signatures else frozenset()

    def absorb(self, other: "Finding") -> None:
        """Takes in a finding that has turned out to have the same cause."""
        self.signatures += other.signatures
        self.results += other.results

    def claims(self, failure: Failure) -> bool:
        """Whether a failure has one of this finding's signatures."""
        return any(signature.shows_in(failure) for signature in self.signatures)

    def may_be_behind(self, failure: Failure) -> bool:
        """Whether it might be the cause of a failure, even of one that lacks some of its features."""
        if self.claims(failure):
            return True
        clause = likely_clause(failure, failure.features).clause
        return any(signature.is_like(failure.symptom, clause) for signature in self.signatures)


def results_of(findings: Iterable[Finding]) -> set[Result]:
    """Every failure that these findings account for."""
    return {result for finding in findings for result in finding.results}


def simplest_first(result: Result) -> tuple[object, ...]:
    """A sort key: dice, then games by how soon they go wrong, then cases for other readings or rules."""
    case = result.case
    size = len(case.question.dice) if isinstance(case.question, Score) else 100 + (result.wrong_step or 0)
    is_for_readings = "+" in case.id
    return case.variant is not None, is_for_readings, size, length(case.question), case.generated, case.id


def breaks_the_protocol(result: Result) -> bool:
    """Whether the adapter broke in a way that no rule can be behind, such as by chatter or a wrong id."""
    return result.error is not None and result.error.cause not in ("error", "crash", "timeout", "malformed")


def untraced(results: Iterable[Result]) -> list[Finding]:
    """Findings without any diagnosis: one for the wrong answers, and one for each way in which the adapter broke."""
    by_cause: dict[object, Finding] = {}
    for result in sorted(results, key=lambda result: (bool(result.error), simplest_first(result))):
        title = "The adapter broke" if result.error else "Wrong answers that were not traced to a cause"
        if breaks_the_protocol(result):
            title += " the protocol"
        finding = by_cause.setdefault(result.error and result.error.cause, Finding(result, title=title))
        finding.results.append(result)
    return list(by_cause.values())
