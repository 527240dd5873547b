"""The two judges of a mutant: the suite, through the reference adapter; and the engine's own tests."""

import os
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from enum import Enum
from functools import partial
from pathlib import Path

from tutto_ref.conformance.adapter.connection import InMemory, NoAnswer
from tutto_ref.conformance.adapter.session import DEFAULT_TIMEOUT, Declined, Session
from tutto_ref.conformance.cases.written import Case
from tutto_ref.conformance.questions import first_wrong
from tutto_ref.files import data_path
from tutto_ref.rulesets import Ruleset


class Fate(Enum):
    """What becomes of a mutant. Each value completes a sentence about it."""

    INVALID = "cannot be imported"
    KILLED = "is killed by the suite"
    KILLED_BY_TESTS = "passes the suite, and is killed by the engine's tests"
    SURVIVED = "passes the suite and the engine's tests"


def passes_suite(answer: Callable[[bytes], bytes], ruleset: Ruleset, cases: Iterable[Case]) -> bool:
    """Whether an adapter answers all these cases rightly. To crash, or to decline some rules, is to fail."""
    with Session(partial(InMemory, answer), DEFAULT_TIMEOUT) as session:
        try:
            return all(
                first_wrong(case.expected, session.ask(case.variant or ruleset, case.question)) is None
                for case in cases
            )
        except (NoAnswer, Declined):
            return False


def fate_by_tests() -> Fate:
    """Runs the engine's tests on a mutant that has passed the suite, and has been put into this process."""
    import pytest

    options = ["-x", "-p", "no:cacheprovider", "--hypothesis-profile", "mutants"]
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere), redirect_stderr(nowhere):
        status = pytest.main([*options, str(data_path("tests", "engine"))])
    if status in (pytest.ExitCode.USAGE_ERROR, pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.NO_TESTS_COLLECTED):
        raise RuntimeError(f"the engine's tests did not run: {status!r}")
    return Fate.KILLED_BY_TESTS if status else Fate.SURVIVED
