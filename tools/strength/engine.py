"""Mutants of the engine's source, in the reference adapter, against the cases that `custom_rules` brings."""

import multiprocessing
import resource
import signal
import sys
import warnings
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

from tutto_ref.conformance.cases.suite import entries_for, format_entries, made
from tutto_ref.conformance.cases.written import Case
from tutto_ref.rulesets import load_ruleset

from .judges import Fate, fate_by_tests, passes_suite
from .source_mutants import SourceMutant, source_mutants

_CPU_SECONDS = 600  # for endless loops; long enough that a mutant which only loses a cache is not killed by it
_BYTES = 4 << 30  # for a mutant whose numbers or lists grow without end


@cache
def _suite() -> list[Case]:
    """The written cases first, since they kill most mutants soonest."""
    return sorted(made([*entries_for(load_ruleset()), *format_entries()]), key=lambda case: case.generated)


def _put_in_place(mutant: SourceMutant) -> None:
    """From here on, imports give a second copy of the package, with the mutant in it. The judge keeps the first."""
    usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        return compile(mutant.source, loader.path, "exec") if Path(loader.path) == mutant.path else usual(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    for name in [name for name in sys.modules if name.partition(".")[0] == "tutto_ref"]:
        del sys.modules[name]


def _out_of_time(*_: object) -> None:
    raise TimeoutError


def fate_of(mutant: SourceMutant) -> Fate:
    """Puts a mutant in place of the engine, and judges it. That spoils the process that it runs in."""
    ruleset, cases = load_ruleset(), _suite()
    warnings.simplefilter("ignore", SyntaxWarning)
    signal.signal(signal.SIGPROF, _out_of_time)
    signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)  # not the clock, or a busy machine would kill mutants
    resource.setrlimit(resource.RLIMIT_AS, (_BYTES, _BYTES))
    _put_in_place(mutant)
    try:
        package = import_module("tutto_ref")
    except Exception:
        return Fate.INVALID
    try:
        adapter = import_module("tutto_ref.conformance.adapter.reference").ReferenceAdapter(package.load_rules())
    except Exception:
        return Fate.KILLED  # `tutto adapter` would not start
    return fate_by_tests() if passes_suite(adapter.answer_line, ruleset, cases) else Fate.KILLED


def engine_fates() -> dict[str, Fate]:
    """The fate of every mutant of the engine, by its name. Each is tried in a process of its own."""
    mutants = list(source_mutants())
    unchanged = SourceMutant("", mutants[0].path, mutants[0].path.read_text(encoding="utf-8"))
    _suite()
    for slow_to_import in ("hypothesis", "jsonschema", "pytest"):
        import_module(slow_to_import)
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        if (fate := pool.apply(fate_of, [unchanged])) != Fate.SURVIVED:
            raise SystemExit(f"Without any mutation, the engine {fate.value}.")
        return dict(zip((each.name for each in mutants), pool.map(fate_of, mutants, chunksize=1), strict=True))
