"""Mutants of the engine's source, made by Cosmic Ray, against the cases that an adapter with `custom_rules` gets.

Only what the protocol carries is compared. A mutant that cannot be imported is not counted.
"""

import ast
import dataclasses
import importlib
import multiprocessing
import shutil
import signal
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

import tutto_ref.engine
from tutto_ref.conformance.cases.suite import entries_for, format_entries, made
from tutto_ref.conformance.cases.written import Case
from tutto_ref.conformance.questions import Score, Step, Worth, agree
from tutto_ref.rulesets import load_ruleset

ENGINE = Path(tutto_ref.engine.__file__).parent
_SECONDS = 300  # for endless loops; long enough that a mutant which only loses its caches is not killed by it


class SourceMutant(NamedTuple):
    name: str  # module.function: the line as it was => the line as it is
    file: str
    source: str


def source_mutants() -> Iterator[SourceMutant]:
    kinds = [get_operator(name) for name in operator_names()]
    seen = Counter[str]()
    for path in sorted(ENGINE.glob("*.py")):
        source = path.read_text(encoding="utf-8")
        nodes = list(ast_nodes(get_ast(source)))
        for operator in (kind() for kind in kinds if not kind.arguments()):
            for occurrence in range(sum(len(list(operator.mutation_positions(node))) for node in nodes)):
                mutated = mutate_code(source, operator, occurrence)
                if mutated and mutated != source:
                    seen[name := _name(path.stem, source, mutated)] += 1
                    yield SourceMutant(name if seen[name] == 1 else f"{name} ({seen[name]})", path.name, mutated)


def _name(module: str, source: str, mutated: str) -> str:
    old_lines, new_lines = ([line.strip() for line in text.splitlines()] for text in (source, mutated))
    first = next(index for index, (old, new) in enumerate(zip(old_lines, new_lines, strict=False)) if old != new)
    change = f"{old_lines[first]} => {new_lines[first]}"
    if len(new_lines) < len(old_lines):  # a decorator went, with the blank lines above it
        first = next(index for index in range(first, len(old_lines)) if old_lines[index].startswith("@"))
        change = f"{old_lines[first]} => removed"
    definitions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    owners = (
        node.name
        for node in definitions
        if node.lineno - len(node.decorator_list) <= first + 1 <= (node.end_lineno or 0)
    )
    return f"{'.'.join([module, *owners])}: {change}"


@cache
def suite() -> list[Case]:
    """The written cases first, since they kill most mutants soonest."""
    return sorted(made([*entries_for(load_ruleset()), *format_entries()]), key=lambda case: case.generated)


def fate(mutant: SourceMutant) -> str:
    """Runs in a process of its own."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ENGINE, Path(folder, "mutant"), ignore=shutil.ignore_patterns("__pycache__"))
        Path(folder, "mutant", mutant.file).write_text(mutant.source, encoding="utf-8")
        sys.path.insert(0, folder)
        warnings.simplefilter("ignore", SyntaxWarning)
        try:
            engine = importlib.import_module("mutant")
        except Exception:
            return "invalid"
    signal.signal(signal.SIGALRM, lambda *_: 1 / 0)
    signal.alarm(_SECONDS)
    try:
        return "survived" if all(_passes(engine, case) for case in suite()) else "killed"
    except Exception:
        return "killed"


def _passes(engine: Any, case: Case) -> bool:
    rules, question = _as_its_own((case.variant or load_ruleset()).rules), case.question
    if isinstance(question, Score):
        points = getattr(engine, question.op)(rules.scoring, question.dice)
        return case.expected[0] == Worth(points is not None, points or 0)
    state = engine.new_game(rules, question.scores)
    for event, expected in zip(question.events, case.expected, strict=True):
        try:
            state, accepted = engine.apply(rules, state, _as_its_own(event)), True
        except engine.Refusal:
            accepted = False
        if not agree(expected, Step(accepted, state.player, state.scores, state.winners)):
            return False
    return True


def _as_its_own(value: Any) -> Any:
    """The same value, made of the mutant's classes."""
    module = type(value).__module__
    if module.startswith("tutto_ref.engine"):
        return _converted(value, module, type(value).__name__)
    return type(value)(map(_as_its_own, value)) if isinstance(value, tuple | frozenset) else value


@cache
def _converted(value: Any, module: str, name: str) -> Any:
    own = getattr(sys.modules[module.replace("tutto_ref.engine", "mutant")], name)
    parts = value if isinstance(value, tuple) else (getattr(value, each.name) for each in dataclasses.fields(value))
    return own(*map(_as_its_own, parts))


def mutate_engine() -> tuple[int, dict[str, str]]:
    mutants = list(source_mutants())
    suite()
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        unchanged = SourceMutant("", "game.py", (ENGINE / "game.py").read_text(encoding="utf-8"))
        if pool.apply(fate, [unchanged]) != "survived":
            raise SystemExit("The engine fails the suite without any mutation.")
        fates = pool.map(fate, mutants, chunksize=1)
    return fates.count("killed"), {each.name: "" for each, end in zip(mutants, fates, strict=True) if end == "survived"}
