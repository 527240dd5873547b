"""Whether an adapter gives the same answers again. If it does not, no experiment on it means anything."""

from collections.abc import Sequence

from tutto_ref.language.words import Words
from tutto_ref.rulesets import Ruleset

from ..adapter.runner import Result
from ..questions import first_wrong
from .evidence import spread
from .experiments import Experimenter
from .findings import Finding
from .symptoms import failure_of

_SAMPLE = 12  # failures that are asked again
_HISTORIES = (1, 2, 4, 8)  # how many earlier cases are asked before a failure, until lastly all are
_ON_LEAKS = (
    "It fails only after other cases. Start each request from nothing: a new game, <cards?a full pile, >no globals."
)
_ON_BREAKS = "It breaks only after other cases. Does it keep something between requests, or run out of something?"
_ON_LUCK = (
    "Does your code still roll<cards?, shuffle> or choose by itself? "
    "Every <cards?card and >die must come from the request."
)


def worth_asking_again(failing: Sequence[Result], most: int = _SAMPLE) -> list[Result]:
    """A sample of the failures, and one crash. A time-out is not waited for again."""
    quick = [each for each in failing if not each.error or each.error.cause == "error"]
    crashes = [each for each in failing if each.error and each.error.cause == "crash"]
    return spread(quick, most) + crashes[:1]


def changed_answer(experimenter: Experimenter, sample: Sequence[Result]) -> Result | None:
    """The first of these that gets another answer in a fresh process."""
    again = experimenter.afresh(each.case for each in sample) if sample else []
    return next((old for old, new in zip(sample, again, strict=False) if not _is_same(old, new)), None)


def unrepeatable(experimenter: Experimenter, changed: Result, results: Sequence[Result], ruleset: Ruleset) -> Finding:
    """One finding for all failures. It blames the earlier questions if they twice bring a failure back, else luck."""
    failing = [each for each in results if each.failed]
    shown = next((each for each in failing if each.case.id == changed.case.id), failing[0])
    example = failure_of(shown, (shown.case.variant or ruleset).rules)
    words = Words.of(ruleset)
    finding = Finding(shown, example, results=failing, history=None, advice=words.say(_ON_LUCK))
    finding.title = "Answers cannot be repeated: the same question gets different answers"
    before = [each for each in results[: results.index(shown)] if each.actual or each.error]
    alone = next(iter(experimenter.afresh([shown.case])), None)
    finding.passes_alone = bool(alone and not alone.failed)
    for size in (*_HISTORIES, len(before)):
        is_short = size in _HISTORIES
        history = [each for each in before[max(len(before) - size, 0) :] if each.actual or is_short]
        if all(_comes_back(experimenter, history, shown) for _ in range(2)):
            if size and alone and not _is_same(alone, shown):
                finding.history = [each.case.id for each in history] if is_short else None
                finding.title = "Games leak: an answer depends on the questions before it, and cannot be repeated alone"
                finding.advice = _ON_BREAKS if shown.error else words.say(_ON_LEAKS)
            break
    return finding


def _comes_back(experimenter: Experimenter, history: list[Result], failure: Result) -> bool:
    again = experimenter.afresh(each.case for each in (*history, failure))
    return bool(again) and _is_same(failure, again[-1])


def _is_same(one: Result, other: Result) -> bool:
    if one.actual and other.actual:
        return first_wrong(one.actual, other.actual) is None
    return bool(one.error) == bool(other.error)
