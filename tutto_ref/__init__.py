"""The rules of Tutto as data, with a reference engine and a conformance suite.

`__all__` is the whole public API. The modules behind it may change between releases.
"""

import os
from collections.abc import Sequence
from typing import Any

from .engine import Bank, Draw, Event, Keep, Refusal, Roll, Rules, State, apply, legal_moves, new_game
from .faults import CannotRun
from .version import __version__ as __version__

__all__ = [
    "Bank",
    "CannotRun",
    "Draw",
    "Event",
    "Keep",
    "Refusal",
    "Roll",
    "Rules",
    "State",
    "apply",
    "legal_moves",
    "load_rules",
    "new_game",
    "run_suite",
]


# Both functions import late, so that the engine can be used with the standard library alone.
def load_rules(source: str | os.PathLike[str] = "tutto") -> Rules:
    """A shipped ruleset by name, or a file. Raises `CannotRun`, whose message locates every fault."""
    from .rulesets import load_ruleset

    return load_ruleset(source).rules


def run_suite(
    command: Sequence[str],
    *,
    rules: str | os.PathLike[str] = "tutto",
    levels: Sequence[str] = (),
    only: Sequence[str] = (),
    strict: bool = False,
) -> dict[str, Any]:
    """What `tutto conform --format json` reports for an adapter. Raises `CannotRun` if the rules cannot be loaded."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from .conformance.request import Request
    from .conformance.run import examine
    from .rulesets import load_ruleset

    request = Request(tuple(command), load_ruleset(rules), tuple(levels), tuple(only), strict)
    if asyncio._get_running_loop() is None:
        return examine(request)
    with ThreadPoolExecutor(1) as thread:  # as in a notebook: the run needs an event loop, and a thread has only one
        return thread.submit(examine, request).result()
