"""Figures from their one home: a constant in the code, or the results that `make strength` and the benchmarks keep."""

import json
from collections.abc import Iterator
from pkgutil import resolve_name

from docutils import nodes

from tutto_ref.files import data_path
from tutto_ref.rulebook.blocks import Row, paragraph, prose, table, with_code


def constant(name: str) -> str:
    value = resolve_name(f"tutto_ref.{name}")
    return f"{value:,}" if isinstance(value, int) else f"{value:g}"


def strength(method: str) -> Iterator[nodes.Node]:
    found = json.loads(data_path("conformance", "strength.json").read_bytes())[method]
    yield prose(f"The suite kills {found['killed']:,} of {found['mutants']:,} mutants.")
    for kind, words, heading in (
        ("outside_the_protocol", "are outside the protocol, and the engine's tests kill them", "What it changes"),
        ("equivalent", "are equivalent", "Why nothing could tell"),
    ):
        yield prose(f"{sum(found[kind].values())} {words}:")
        rows: list[Row] = [[str(count), paragraph(*with_code(reason))] for reason, count in found[kind].items()]
        yield table(["Mutants", heading], rows)


def benchmarks(name: str) -> Iterator[nodes.Node]:
    found = json.loads(data_path("docs", "reference", f"{name}.json").read_bytes())
    yield prose(f"Measured on {found['machine']}.")
    rows: list[Row] = [[paragraph(*with_code(row["what"])), row["measured"], row["goal"]] for row in found["results"]]
    yield table(["What", "Measured", "Goal"], rows)
