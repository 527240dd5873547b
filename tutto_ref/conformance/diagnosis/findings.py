"""A finding: failures that have one cause, and the example that shows it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..questions import Score, length
from .likely_clause import blame
from .signatures import Sign
from .symptoms import Failure


class Hint(NamedTuple):
    patch: Json
    sentences: Sequence[str]
    house_rule: str | None  # the example file that says the same
    open_point: str | None  # where it is a reading that the run did not allow


@dataclass(eq=False)
class Finding:
    case: Result  # of the suite; the example was shrunk from it
    example: Failure | None = None  # None where the case itself is shown
    clause: str | None = None
    signs: list[Sign] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    contrast: Result | None = None
    hint: Hint | None = None
    title: str = ""  # where the symptom does not say it
    advice: str = ""
    history: Sequence[str] | None = ()  # the cases that must come before for it to fail; None for all
    passes_alone: bool = False
    spoils: Callable[[Result], object] | None = None  # in place of signs, for a mistake of wiring

    @property
    def shown(self) -> Result:
        return self.example.result if self.example else self.case

    def absorb(self, other: "Finding") -> None:
        self.signs += other.signs
        self.results += other.results

    def claims(self, failure: Failure) -> bool:
        return any(sign.shows_in(failure) for sign in self.signs)

    def touches(self, failure: Failure) -> bool:
        """Whether it might be behind a failure, even one that lacks some of its features."""
        clause = blame(failure, failure.features)[1]
        return self.claims(failure) or any(sign.is_like(failure.symptom, clause) for sign in self.signs)


def simplest_first(result: Result) -> tuple[object, ...]:
    case = result.case
    size = len(case.question.dice) if isinstance(case.question, Score) else 100 + (result.wrong_step or 0)
    return case.variant is not None, "+" in case.id, size, length(case.question), case.generated, case.id


def is_of_the_protocol(result: Result) -> bool:
    """A way to break that no rule of the game can be behind."""
    return result.error is not None and result.error.cause not in ("error", "crash", "timeout", "malformed")


def untraced(results: Iterable[Result]) -> list[Finding]:
    """Without any diagnosis: the wrong answers, and each way in which the adapter broke."""
    groups: dict[object, Finding] = {}
    for result in sorted(results, key=lambda result: (bool(result.error), simplest_first(result))):
        title = "The adapter broke" if result.error else "Wrong answers that were not traced to a cause"
        title += " the protocol" if is_of_the_protocol(result) else ""
        groups.setdefault(result.error and result.error.cause, Finding(result, title=title)).results.append(result)
    return list(groups.values())
