"""Showing what a benchmark measures, and keeping it for the docs."""

import json
import os
import platform
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tutto_ref.files import data_path
from tutto_ref.writing import write_text

Row = tuple[str, str, str]  # what, the figure, and the goal


def keep(name: str, measure: Callable[[Path], Iterator[Row]]) -> None:
    """`measure` gets a scratch folder, which is also the cache, so that no game is solved already."""
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        for what, measured, goal in measure(Path(scratch)):
            print(f"{what:62}{measured:21} goal: {goal}", flush=True)
            results.append({"what": what, "measured": measured, "goal": goal})
    text = json.dumps({"machine": _machine(), "results": results}, indent=1, ensure_ascii=False)
    write_text(data_path("docs", "reference", f"{name}.json"), text + "\n")


def _machine() -> str:
    info = Path("/proc/cpuinfo").read_text().splitlines() if Path("/proc/cpuinfo").exists() else []
    processor = next((line.partition(": ")[2] for line in info if line.startswith("model name")), platform.machine())
    return f"{os.cpu_count()} cores of {processor}, {platform.system()}, Python {platform.python_version()}"
