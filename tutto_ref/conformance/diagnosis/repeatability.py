"""Whether an adapter gives the same answers again. If it does not, no experiment on it means anything."""

from collections.abc import Sequence

from tutto_ref.rulesets import Ruleset

from ..adapter.runner import Result
from ..questions import first_wrong
from .experiments import Lab
from .findings import Finding
from .symptoms import failure_of

_SAMPLE = 12
_HISTORIES = (1, 2, 4, 8)  # cases; a rerun with more before it runs them all
_ON_LEAKS = "It fails only after other cases. Start each request from nothing: a new game, a full pile, no globals."
_ON_WEAR = "It breaks only after other cases. Does it keep something between requests, or run out of something?"
_ON_LUCK = "Does your code still roll, shuffle or choose by itself? Every card and die must come from the request."


def _same(one: Result, other: Result) -> bool:
    if one.actual and other.actual:
        return first_wrong(one.actual, other.actual) is None
    return bool(one.error) == bool(other.error)


def changed_answer(lab: Lab, failing: Sequence[Result], *, every: bool = False) -> Result | None:
    """The first of a sample that gets another answer in a fresh process. A time-out is not waited for again."""
    sample = [each for each in failing if not each.error or each.error.cause == "error"]
    sample = sample if every else sample[:: len(sample) // _SAMPLE + 1]
    sample += [each for each in failing if each.error and each.error.cause == "crash"][:1]
    again = lab.afresh(each.case for each in sample) if sample else []
    return next((old for old, new in zip(sample, again, strict=False) if not _same(old, new)), None)


def unrepeatable(lab: Lab, changed: Result, results: Sequence[Result], ruleset: Ruleset) -> Finding:
    """One finding for all failures. Games leak if the same questions bring a failure back; else it is luck."""
    failing = [each for each in results if each.failed]
    shown = next((each for each in failing if each.case.id == changed.case.id), failing[0])
    example = failure_of(shown, (shown.case.variant or ruleset).rules)
    finding = Finding(shown, example, results=failing, history=None)
    before = [each for each in results[: results.index(shown)] if each.actual or each.error]
    alone = lab.afresh([shown.case])
    finding.passes_alone = bool(alone) and not alone[0].failed
    for size in (*_HISTORIES, len(before)):
        history = [each for each in before[max(len(before) - size, 0) :] if each.actual or size in _HISTORIES]
        cases = [*(each.case for each in history), shown.case]
        if all(any(_same(shown, new) for new in lab.afresh(cases)[-1:]) for _ in range(2)):
            if size and alone and not _same(alone[0], shown):
                finding.history = [each.case.id for each in history] if size in _HISTORIES else None
                finding.title = "Games leak: an answer depends on the questions before it, and cannot be repeated alone"
                finding.advice = _ON_WEAR if shown.error else _ON_LEAKS
                return finding
            break
    finding.title = "Answers cannot be repeated: the same question gets different answers"
    finding.advice = _ON_LUCK
    return finding
