"""What every format says, as plain text with no control characters."""

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any, NamedTuple

from tutto_ref.faults import counted, listed, printable
from tutto_ref.rulesets import Json

from . import of_logs

_MOST_LINES = 12  # of moves
VERDICTS = {
    "conforms": "Conforms",
    "conforms_with_readings": "Conforms, with other readings",
    "fails": "Fails",
    "error": "Could not run",
}
_BASES = {
    "rulebook": "from the rulebook",
    "summary": "from a summary of the rules",
    "both": "from the rulebook and a summary",
    "ruling": "a ruling of this project",
    "format": "for house rules",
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
_GAME_COUNTS = {"passed": "kept to the rules", "failed": "broke a rule", "error": "could not be followed"}
_NOTHING = {"case": "No case ran.", "game": "No game was judged."}


def verdict(report: Json) -> str:
    if report["stopped"] and report["stopped"]["cause"] == "gaps":
        return "No verdict"
    known = report["counts"]["known_failure"]
    if not (known and report["verdict"].startswith("conforms")):
        return VERDICTS[report["verdict"]]
    return f"Passes, with {counted(known, 'known failure')}"


def subject(report: Json) -> str:
    adapter = report["adapter"]
    name = f"{adapter['name']} {adapter['version']}".strip() or " ".join(adapter["command"])
    name = of_logs.files(report) if "logs" in report else name
    return printable(f"{name} against {report['rules']['name']}")


def about(report: Json) -> list[str]:
    claimed, unclaimed = report["levels"]["claimed"], report["levels"]["not_claimed"]
    suite = report["suite"]
    lines = [f"Suite {suite['version']}, {suite['digest']}", f"Rules {report['rules']['digest']}"]
    if "logs" in report and not report["stopped"]:
        lines += of_logs.read(report)
    if claimed:
        lines.append(f"Levels: {listed(claimed)}." + (f" Not claimed: {listed(unclaimed)}." if unclaimed else ""))
    if limit := report["adapter"].get("players"):
        players = " to ".join(map(str, dict.fromkeys(limit.values())))
        most = " Most cases are for 2, so many rules go untested." * (limit["min"] > 2)
        lines.append(f"It is limited to {players} players, and cases for other numbers are not run.{most}")
    if chosen := [each for choices in report["selection"].values() for each in choices]:
        lines.append(printable(f"Selected: {', '.join(chosen)}."))
    if report["gaps"] and report["verdict"] == "fails":  # else that is why the run gives no verdict
        lines.append(missing_cases(report["gaps"]))
    return lines


def missing_cases(gaps: list[str]) -> str:
    more = f", and {len(gaps) - 1:,} more" if gaps[1:] else ""
    return printable(f"The suite lacks cases for these rules, by a fault of its own ({gaps[0]}{more}).")


def summary(report: Json) -> str:
    counts = report["counts"]
    unit, words = ("game", _GAME_COUNTS) if "logs" in report else ("case", _COUNTS)
    parts = [f"{counts[status]:,} {word}" for status, word in words.items() if counts[status]]
    found = sum(not finding["known"] for finding in report["findings"])
    tail = f"; {counted(found, 'finding')}" if found else ""
    tail += " of chance" * bool(found and "logs" in report and not any(each["games"] for each in report["findings"]))
    return f"{counted(counts['total'], unit)}: {', '.join(parts)}{tail}." if parts else _NOTHING[unit]


def readings(report: Json) -> list[str]:
    others = [each for each in report["readings"] if each["status"] == "other"]
    return [f"{each['question']} {each['answer']} ({each['key']}: {value(each['value'])})" for each in others]


def untested(report: Json) -> list[str]:
    """What the verdict does not cover; for logs, with the tests of chance."""
    lines = [*of_logs.left_open(report), *of_logs.chance(report)] if "logs" in report else []
    return [each for each in (_open_points(report), *lines) if each]


def _open_points(report: Json) -> str:
    """The open points of which nothing is said."""
    points = [each["point"] for each in report["readings"] if each["status"] == "untested"]
    if points and len(points) == len(report["readings"]):
        return "All open points are untested."
    undecided = [each["point"] for each in report["readings"] if each["status"] == "undecided"]
    lines = [f"Open points undecided until the failures are mended: {listed(undecided)}."] * bool(undecided)
    return " ".join(lines + [f"Open points untested: {listed(points)}."] * bool(points))


def caveats(report: Json) -> list[str]:
    """On the findings."""
    return [each for each in (report["undiagnosed"], _unexplained(report), *_unshown_breaks(report)) if each]


def _unshown_breaks(report: Json) -> Iterator[str]:
    """A finding shows a wrong answer if it has one, though the adapter may have broken in its other cases."""
    for place, finding in enumerate(report["findings"]):
        broken = [case for case in report["cases"] if case["status"] == "error" and case["finding"] == place]
        if broken and "trouble" not in finding["example"]:
            yield printable(
                f"The adapter broke in {counted(len(broken), 'case')} of finding {place + 1}, perhaps because of it."
                f" One is {broken[0]['id']}. {broken[0]['message']}"
            )


def _unexplained(report: Json) -> str:
    """So that hints are not taken for the whole story."""
    findings = [each for each in report["findings"] if not each["known"]]
    numbers = [number for number, each in enumerate(findings, 1) if each["cases"] and not each["hint"]]
    if numbers and any(each["hint"] for each in findings):
        return f"No house rule was confirmed for finding{'s' * (len(numbers) > 1)} {listed(numbers)}."
    return ""


def title(finding: Json) -> str:
    return printable(finding["title"])


def heading(number: int, finding: Json) -> str:
    known = ", known" if finding["known"] else f", {finding['listed']:,} of them known" * bool(finding["listed"])
    count = counted(finding["games"], "game") if "games" in finding else counted(len(finding["cases"]), "case")
    return f"{number}. {title(finding)}" + f" ({count}{known})" * bool(finding.get("games", True))


def clause_label(clause: Json) -> str:
    return f"Clause {clause['id']} ({_BASES[clause['basis']]})"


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
    """A case's title is about all its moves, so it is left out unless those are shown."""
    if "lines" in example or not example["title"]:
        return printable(f"At {example['id']}")
    if example["shrunk"]:
        return printable(f"Reduced from case {example['id']}")
    return printable(f"Case {example['id']}: {example['title']}")


def table(scores: Sequence[int]) -> str:
    return " / ".join(f"{score:,}" for score in scores)


def setting(example: Json) -> list[str]:
    """What holds before the first move."""
    lines = [printable(f"Under a house rule: {' '.join(example['rules'])}")] if example.get("rules") else []
    if "scores" in example:
        round_ = f" in {example['round']}" if example.get("round") else ""
        lines.append(f"Scores {table(example['scores'])}, seat {example.get('player', 0)} to move{round_}")
    return lines


class Line(NamedTuple):
    numbers: str
    moves: list[str]
    remark: str = ""
    is_wrong: bool = False


def lines_of_moves(example: Json) -> list[Line]:
    """A line for each card. A move with a remark stands alone, and what only takes time is summed up."""
    moves, idle = example["moves"], {each["first"]: each for each in example.get("idle", ())}
    remarks = dict.fromkeys(example["refused"], "refused, rightly" if "step" in example else "to be refused")
    wrong = example.get("step") if "scores" in example else None
    remarks |= {} if wrong is None else {wrong: "first wrong step"}
    spans, first = [], 0
    while first < len(moves):
        end = first + 1
        if first in idle:
            end = idle[first]["last"] + 1
        elif first not in remarks:
            while end < len(moves) and end not in remarks and not _starts_a_line(moves[end], end - first):
                end += 1
        spans.append((first, first := end))
    numbers = partial(_numbers, labels=example.get("lines"))
    lines = [
        Line(numbers(first, end), [], printable(idle[first]["summary"]))
        if first in idle
        else Line(numbers(first, end), [*map(printable, moves[first:end])], remarks.get(first, ""), first == wrong)
        for first, end in spans
    ]
    if len(lines) <= _MOST_LINES:
        return lines
    first, end = spans[3][0], spans[-6][1]
    return [*lines[:3], Line(numbers(first, end), [], "left out here; the JSON report has them"), *lines[-5:]]


def _starts_a_line(move: str, so_far: int) -> bool:
    return move.startswith(("draw", "turn")) or (move.startswith("roll") and so_far >= 3)


def _numbers(first: int, end: int, labels: Sequence[int] | None = None) -> str:
    """Of moves, or of a log's lines."""
    low, high = (labels[first], labels[end - 1]) if labels else (first + 1, end)
    return f"{low}-{high}" if high > low else str(high)


def contrast(example: Json) -> str:
    """How the nearest variant that is answered rightly differs."""
    if not (other := example.get("contrast")):
        return ""
    if "scores" not in example:
        return f"The nearest that it gets right: {other['moves'][0]}."
    changes = [f"from scores {table(other['scores'])}"] if other["scores"] != example["scores"] else []
    for _, first, end, start, stop in (each for each in _edits(example["moves"], other["moves"]) if each[0] != "equal"):
        old, new = f"move{'s' * (end > first + 1)} {_numbers(first, end)}", ", ".join(other["moves"][start:stop])
        inserted = f"after move {end}" if end else "before move 1"
        where = f"as {old}" if end > first else inserted
        changes.append(f"with '{new}' {where}" if new else f"without {old}")
    return f"The nearest that it gets right: the same {listed(changes)}." if 0 < len(changes) <= 3 else ""


def _edits(old: list[str], new: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, old, new, autojunk=False).get_opcodes()


def comparison(example: Json) -> list[tuple[str, str, str, bool]]:
    """Each key of the answer, what was expected, what came, and whether the two differ."""
    expected, actual = example["expected"], example["actual"]
    keys = [key for key in expected | actual if key in expected or key == "points"]
    if expected.get("accepted") != actual.get("accepted"):  # the rest follows from that
        keys = [key for key in keys if key in ("accepted", "points")]
    shown = [(key, *(value(each[key]) if key in each else "none" for each in (expected, actual))) for key in keys]
    return [(key, left, right, left != right) for key, left, right in shown]


def difference(case: Json) -> str:
    """A failing case in one line."""
    if "message" in case:
        return printable(case["message"])
    wrong = "; ".join(
        f"{key}: expected {left}, got {right}" for key, left, right, differs in comparison(case) if differs
    )
    return printable(f"At move {case['step'] + 1} ({case['move']}), {wrong}")


def stderr_lines(trouble: Json) -> list[str]:
    return [printable(line.rstrip().expandtabs(4)) for line in trouble["stderr"].strip().split("\n")[-12:] if line]


def value(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data)
