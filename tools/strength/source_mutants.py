"""Mutants of the engine's source, made by Cosmic Ray, each with a name that stands for it alone."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from .results import engine_files


class SourceMutant(NamedTuple):
    """One file of the engine with one small change."""

    name: str  # module.function: the line, with «what was → what is»
    path: Path
    source: str


def source_mutants() -> Iterator[SourceMutant]:
    # Imported here, since the tests of this tool run without the extra `dev`.
    """Every change that Cosmic Ray can make to the engine."""
    from cosmic_ray.ast import ast_nodes, get_ast
    from cosmic_ray.mutating import mutate_code
    from cosmic_ray.plugins import get_operator, operator_names

    kinds = [get_operator(name) for name in operator_names()]
    seen = Counter[str]()
    for path in engine_files():
        source = path.read_text(encoding="utf-8")
        nodes = list(ast_nodes(get_ast(source)))
        for operator in (kind() for kind in kinds if not kind.arguments()):
            for occurrence in range(sum(len(list(operator.mutation_positions(node))) for node in nodes)):
                mutated = mutate_code(source, operator, occurrence)
                if mutated and mutated != source:
                    seen[name := _name(path.stem, source, mutated)] += 1
                    yield SourceMutant(name if seen[name] == 1 else f"{name} ({seen[name]})", path, mutated)


def _name(module: str, source: str, mutated: str) -> str:
    old_lines, new_lines = _code_lines(source), _code_lines(mutated)
    first = next(index for index, (old, new) in enumerate(zip(old_lines, new_lines, strict=False)) if old != new)
    change = _change(old_lines[first], new_lines[first])
    if len(new_lines) < len(old_lines):  # a decorator went, with the blank lines above it
        first = next(index for index in range(first, len(old_lines)) if old_lines[index].startswith("@"))
        change = _change(old_lines[first], "")
    definitions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    owners = (
        node.name
        for node in definitions
        if node.lineno - len(node.decorator_list) <= first + 1 <= (node.end_lineno or 0)
    )
    return f"{'.'.join([module, *owners])}: {change}"


def _code_lines(source: str) -> list[str]:
    return [line.partition("  #")[0].strip() for line in source.splitlines()]


def _change(old_line: str, new_line: str) -> str:
    old, new = (re.findall(r"\w+|[<>=!]+|\W", line) for line in (old_line, new_line))
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    was, now = ("".join(words[start : len(words) - end]) for words in (old, new))
    return f"{''.join(old[:start])}«{was} → {now}»{''.join(old[len(old) - end :])}"


def _alike(one: list[str], other: list[str]) -> int:
    """How many words they start with in common."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
