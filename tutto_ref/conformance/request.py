"""What a run is asked to do, and the command that asks for one of its findings again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tutto_ref.faults import command_line
from tutto_ref.rulesets import Ruleset

from .adapter.connection import Connect
from .adapter.process import Process
from .adapter.protocol import Hello
from .adapter.runner import Progress
from .adapter.session import DEFAULT_TIMEOUT, Session
from .diagnosis.findings import Finding
from .diagnosis.readings import Readings, needed_for, write_reading
from .known_failures import Pattern

READINGS_SUFFIX = "+readings"  # on the id of a case that was generated for the readings taken


@dataclass(frozen=True)
class Request:
    command: tuple[str, ...]
    ruleset: Ruleset
    levels: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    strict: bool = False
    readings: Readings | None = None  # given, not fitted
    known: Sequence[Pattern] = ()
    timeout: float = DEFAULT_TIMEOUT
    program: str = "tutto"  # as a rerun command should name it
    patient: bool = False  # with crashes, since they are about to be listed as known
    trace: Callable[[str], None] | None = None
    progress: Progress | None = None
    connect: Connect | None = None  # in place of starting `command`

    def session(self) -> Session:
        return Session(self.connect or partial(Process, self.command), self.timeout, self.trace)

    def rerun(self, finding: Finding, readings: Readings, hello: Hello) -> str:
        """One case alone could be excused by a reading that the others rule out, so the readings are pinned."""
        case = finding.case.case
        words = [self.program, "conform"]
        if self.ruleset.source != "tutto":
            words += ["--rules", self.ruleset.source]
        if self.timeout != DEFAULT_TIMEOUT:
            words += ["--timeout", f"{self.timeout:g}"]
        if finding.history == () and not case.id.endswith(READINGS_SUFFIX):
            readings = needed_for(case, self.ruleset, readings, hello.levels)
        words += [word for each in readings.items() for word in ("--reading", write_reading(*each))]
        words += [] if readings or hello.custom_rules else ["--strict"]
        if finding.history is None:
            words += [word for level in self.levels for word in ("--level", level)]
        chosen = self.only if finding.history is None else (*finding.history, case.id)
        words += [*(word for glob in chosen for word in ("--only", glob)), "--", *self.command]
        return command_line(words)
