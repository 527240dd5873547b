"""What every format says, as plain text with no control characters."""

import json
from typing import Any

from tutto_ref.faults import counted, listed, printable
from tutto_ref.rulesets import Json

MOST_MOVES_SHOWN = 400
VERDICTS = {
    "conforms": "Conforms",
    "conforms_with_readings": "Conforms, with other readings",
    "fails": "Fails",
    "error": "Could not run",
}
_COUNTS = {
    "passed": "passed",
    "failed": "failed",
    "error": "broke the adapter",
    "known_failure": "failed as known",
    "unexpected_pass": "passed though listed as failing",
    "unsupported": "unsupported",
    "not_run": "not run",
}


def subject(report: Json) -> str:
    adapter = report["adapter"]
    name = f"{adapter['name']} {adapter['version']}".strip() or " ".join(adapter["command"])
    return printable(f"{name} against {report['rules']['name']}")


def about(report: Json) -> list[str]:
    claimed, unclaimed = report["levels"]["claimed"], report["levels"]["not_claimed"]
    lines = [f"Suite {report['suite']['version']}, rules {report['rules']['digest']}"]
    if claimed:
        lines.append(f"Levels: {listed(claimed)}." + (f" Not claimed: {listed(unclaimed)}." if unclaimed else ""))
    if chosen := [each for choices in report["selection"].values() for each in choices]:
        lines.append(printable(f"Selected: {', '.join(chosen)}."))
    if report["gaps"]:
        lines.append(missing_cases(report["gaps"]))
    return lines


def missing_cases(gaps: list[str]) -> str:
    more = f", and {len(gaps) - 1:,} more" if gaps[1:] else ""
    return printable(f"The suite lacks cases for these rules, by a fault of its own ({gaps[0]}{more}).")


def summary(report: Json) -> str:
    counts = report["counts"]
    parts = [f"{counts[status]:,} {words}" for status, words in _COUNTS.items() if counts[status]]
    found = sum(not finding["known"] for finding in report["findings"])
    tail = f"; {counted(found, 'finding')}" if found else ""
    return f"{counted(counts['total'], 'case')}: {', '.join(parts)}{tail}." if parts else "No case ran."


def readings(report: Json) -> list[str]:
    others = [each for each in report["readings"] if each["status"] == "other"]
    return [f"{each['question']} {each['answer']} ({each['key']}: {value(each['value'])})" for each in others]


def readings_heading(report: Json) -> str:
    return "Failures are against the nearest readings" if report["verdict"] == "fails" else "Other readings taken"


def untested(report: Json) -> str:
    points = [each["point"] for each in report["readings"] if each["status"] == "untested"]
    if points and len(points) == len(report["readings"]):
        return "All open points are untested."
    return f"Open points untested: {listed(points)}." if points else ""


def heading(number: int, finding: Json) -> str:
    return f"{number}. {finding['title']} ({counted(len(finding['cases']), 'case')}{', known' * finding['known']})"


def clause_label(clause: Json) -> str:
    return f"Clause {clause['id']} (basis: {clause['basis']})"


def hint(finding: Json) -> str:
    if not (found := finding["hint"]):
        return ""
    kind = "a house rule"
    if found["house_rule"]:
        kind = f"the known house rule {found['house_rule']}"
    elif found["open_point"]:
        kind = f"another reading of the open point {found['open_point']}"
    return printable(f"It plays {kind}: {' '.join(found['sentences'])}")


def case_line(example: Json) -> str:
    return printable(f"{example['id']}: {example['title']}{' (generated)' * example['generated']}")


def setting(example: Json) -> list[str]:
    """What holds before the first move."""
    leak = ["It passes in a fresh process: state leaks from an earlier game, or the answers are not repeatable."]
    lines = [printable(f"Under a house rule: {' '.join(example['rules'])}")] if example.get("rules") else []
    lines += leak if example["passes_alone"] else []
    return lines + (
        [f"Scores {' / '.join(map(str, example['scores']))}, seat 0 to move"] if "scores" in example else []
    )


def moves(example: Json) -> list[tuple[int, str, str]]:
    """Each move's number, its text and a remark."""
    remarks = dict.fromkeys(example["refused"], "refused, rightly" if "step" in example else "to be refused")
    if "step" in example and "scores" in example:
        remarks[example["step"]] = "first wrong step"
    numbered = [(index + 1, move, remarks.get(index, "")) for index, move in enumerate(example["moves"])]
    return numbered[-MOST_MOVES_SHOWN:]


def comparison(example: Json) -> list[tuple[str, str, str, bool]]:
    """Each key of the answer, what was expected, what came, and whether the two differ."""
    expected, actual = example["expected"], example["actual"]
    keys = [key for key in expected | actual if key in expected or key == "points"]
    shown = [(key, *(value(each[key]) if key in each else "none" for each in (expected, actual))) for key in keys]
    return [(key, left, right, left != right) for key, left, right in shown]


def difference(case: Json) -> str:
    """A failing case in one line."""
    if "message" in case:
        return printable(case["message"])
    wrong = "; ".join(
        f"{key}: expected {left}, got {right}" for key, left, right, differs in comparison(case) if differs
    )
    return f"At move {case['step'] + 1} ({case['move']}), {wrong}"


def stderr_lines(trouble: Json) -> list[str]:
    return [printable(line.rstrip().expandtabs(4)) for line in trouble["stderr"].strip().split("\n")[-12:] if line]


def value(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data)
