"""Where the figures are kept, and what they are figures of."""

import ast
import hashlib
from collections.abc import Iterator
from pathlib import Path

import tutto_ref.engine
from tutto_ref.files import data_path

RESULTS = data_path("conformance", "strength.json")


def engine_files() -> list[Path]:
    """The source files that are mutated."""
    return sorted(Path(tutto_ref.engine.__file__).parent.glob("*.py"))


def engine_digest() -> str:
    """What tells whether the figures are those of today's engine."""
    return code_digest({path.name: path.read_text(encoding="utf-8") for path in engine_files()})


def code_digest(sources: dict[str, str]) -> str:
    """A digest of some Python files, for which comments, docstrings and layout do not count."""
    words = [[name, *_words(ast.parse(source))] for name, source in sources.items()]
    return "sha256:" + hashlib.sha256(repr(words).encode()).hexdigest()


def _words(node: object) -> Iterator[str]:
    """Unlike `ast.dump`, this leaves out empty fields, of which each version of Python has more."""
    if isinstance(node, list):
        for each in node:
            yield from _words(each)
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
        return
    elif isinstance(node, ast.AST):
        yield type(node).__name__
        for name, value in ast.iter_fields(node):
            if inner := list(_words(value)):
                yield from (name, "(", *inner, ")")
    elif node is not None:
        yield repr(node)
