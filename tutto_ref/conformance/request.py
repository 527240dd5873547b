"""What a run is asked to do, and the command that asks for one of its findings again."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from tutto_ref.faults import command_line
from tutto_ref.rulesets import Ruleset

from .adapter.connection import Connect
from .adapter.process import Process
from .adapter.protocol import Hello
from .adapter.runner import Progress
from .adapter.session import DEFAULT_TIMEOUT, Session
from .diagnosis.findings import Finding
from .diagnosis.readings import Readings, needed_for, write_reading
from .known_failures import Pattern, matcher

READINGS_SUFFIX = "+readings"  # on the id of a case that was generated for the readings taken


@dataclass(frozen=True)
class Request:
    """An adapter's command, the rules to hold it to, and the options of `tutto conform`."""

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

    @cached_property
    def is_known(self) -> Callable[[str], bool]:
        """Tells whether a case's id is on the list of known failures."""
        return matcher([pattern.glob for pattern in self.known])

    def session(self) -> Session:
        """A conversation with the adapter, not yet begun."""
        return Session(self.connect or partial(Process, self.command), self.timeout, self.trace)

    def rerun(self, finding: Finding, readings: Readings, hello: Hello) -> str:
        """The command that shows a finding again. It pins the readings, since another could excuse one case alone."""
        case = finding.origin.case
        words = [self.program, "conform"]
        if self.ruleset.source != "tutto":
            words += ["--rules", self.ruleset.source]
        if self.timeout != DEFAULT_TIMEOUT:
            words += ["--timeout", f"{self.timeout:g}"]
        if finding.history == () and not case.id.endswith(READINGS_SUFFIX):
            readings = needed_for(case, self.ruleset, readings, hello.levels)
        words += _repeated("--reading", (write_reading(path, value) for path, value in readings.items()))
        if not (readings or hello.custom_rules):
            words.append("--strict")
        if finding.history is None:
            words += _repeated("--level", self.levels) + _repeated("--only", self.only)
        else:
            words += _repeated("--only", [*finding.history, case.id])
        return command_line([*words, "--", *self.command])


def _repeated(option: str, values: Iterable[str]) -> list[str]:
    return [word for value in values for word in (option, value)]
