"""`python -m tools.blind_trial ENGINE.py`: how often the reports on an engine's faults are right.

The engine's file has `adapter(words)`, and the words that switch on its `FAULTS` (each with a sentence and the clauses
that fit it), its `READINGS` and its mistakes of `WIRING`. `RULES` names the ruleset of any fault under house rules,
which the word `rules=NAME` switches on. A score means something only the first time that it is taken.
"""

import gc
import json
import multiprocessing
import runpy
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import Any

from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.adapter.protocol import request_for
from tutto_ref.conformance.cases.generate.picker import Picker
from tutto_ref.conformance.cases.suite import entries_for, made
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import examine
from tutto_ref.rulesets import Json, load_ruleset

MIXTURES = 20  # runs with several faults at once


@cache
def engine() -> dict[str, Any]:
    """The names in the engine's file, which is the command's argument."""
    return runpy.run_path(sys.argv[1])


def mixtures() -> Iterator[list[str]]:
    """Three faults, and readings of two open points."""
    picker = Picker("mixtures")
    readings = engine()["READINGS"]
    for _ in range(0 if "RULES" in engine() else MIXTURES):  # faults under different rules do not mix
        by_key = {readings[word][0]: word for word in picker.shuffled(sorted(readings))}
        yield [*picker.shuffled(sorted(engine()["FAULTS"]))[:3], *list(by_key.values())[:2]]


def report_on(words: Sequence[str], patch: Json | None = None) -> Json:
    """The report on the engine with these words switched on, against the first one's rules with a patch."""
    name = engine().get("RULES", {}).get(words[0])
    ruleset = load_ruleset(name or "tutto").patched(patch or {})
    words = [*words, f"rules={name}"] if name else words
    return examine(Request(("engine",), ruleset, connect=lambda: InMemory(engine()["adapter"](list(words)))))


def unseen_faults(words: Sequence[str]) -> int:
    """Those that change no answer in this company, such as a fault of deciding rounds where a tie is shared."""
    cases = made(entries_for(load_ruleset()))
    lines = [json.dumps({"id": 1, **request_for(case.question)}).encode() for case in cases]
    answers = list(map(engine()["adapter"](list(words)), lines))

    def changes_nothing(fault: str) -> bool:
        without_it = engine()["adapter"]([word for word in words if word != fault])
        return all(without_it(line) == answer for line, answer in zip(lines, answers, strict=True))

    return sum(changes_nothing(word) for word in words if word in engine()["FAULTS"])


def judge(words: Sequence[str]) -> Json:
    """How many causes and readings the report on these words names, and whether it says anything untrue."""
    report = report_on(words)
    findings = report["findings"]
    fitting = [engine()["FAULTS"][word][1] for word in words if word in engine()["FAULTS"]]
    first = [each["clauses"][0]["id"] if each["clauses"] else None for each in findings]
    pairings = permutations([*first[:12], *[None] * len(fitting)], len(fitting))  # a finding names one cause at most
    named = max(sum(one in some for one, some in zip(each, fitting, strict=True)) for each in pairings)
    taken = {tuple(engine()["READINGS"][word]) for word in words if word in engine()["READINGS"]}
    read = {(each["key"], each["value"]) for each in report["readings"] if each["status"] == "other"}
    hints = [each["hint"]["patch"] for each in findings if each["hint"]]
    return {
        "words": words,
        "findings": [f"{clause}: {each['title']}" for clause, each in zip(first, findings, strict=True)],
        "named": named,
        "unseen": unseen_faults(words) if named < len(fitting) and words[1:] else 0,
        "others": len(findings) - named,
        "readings": len(read & taken),
        "untrue": bool(read - taken or report.get("undiagnosed") or report["stopped"]),
        "false_hint": len(words) == 1 and any(report_on(words, each)["verdict"] == "fails" for each in hints),
    }


def main() -> None:
    """Prints each judgement to standard error, and their sums as JSON."""
    gc.set_threshold(200_000)
    groups = [[[name] for name in engine()["FAULTS"]], list(mixtures()), [[name] for name in engine()["WIRING"]]]
    with multiprocessing.get_context("fork").Pool() as pool:
        singles, mixed, wiring = (pool.map(judge, group, chunksize=1) for group in groups)
    for each in [*singles, *mixed, *wiring]:
        print(json.dumps(each), file=sys.stderr)
    score = {
        "faults": len(singles),
        "one_fitting_finding": sum(each["named"] and not each["others"] for each in singles),
        "mixtures": len(mixed),
        "causes_named": sum(each["named"] for each in mixed),
        "causes_that_change_no_answer": sum(each["unseen"] for each in mixed),
        "other_findings": sum(each["others"] for each in mixed),
        "readings_named": sum(each["readings"] for each in mixed),
        "untrue_runs": sum(each["untrue"] or each["false_hint"] for each in [*singles, *mixed, *wiring]),
        "wiring_mistakes": len(wiring),
        "wiring_in_one_finding": sum(len(each["findings"]) == 1 for each in wiring),
    }
    print(json.dumps(score, indent=1))


if __name__ == "__main__":
    main()
