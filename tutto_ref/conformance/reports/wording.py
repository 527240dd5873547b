"""What every format says, as plain text with no control characters."""

import json
from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from tutto_ref.faults import counted, listed, printable, write_scores
from tutto_ref.rulesets import Json

from . import log_wording

_DIGEST_LENGTH = 8  # the JSON report has all of it
_MOST_LINES = 12  # of moves
_MOST_SENTENCES = 8  # of a hint
MOST_FINDINGS = 10  # that a terminal shows in full
_VERDICTS = {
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
    """The verdict in words. A pass with known failures is not called conforming."""
    if report["stopped"] and report["stopped"]["cause"] == "gaps":
        return "No verdict"
    known = report["counts"]["known_failure"]
    if not (known and report["verdict"].startswith("conforms")):
        return _VERDICTS[report["verdict"]]
    return f"Passes, with {counted(known, 'known failure')}"


def subject(report: Json) -> str:
    """What was tested, and against which rules."""
    adapter = report["adapter"]
    if "logs" in report:
        name = log_wording.files(report)
    else:
        name = f"{adapter['name']} {adapter['version']}".strip() or " ".join(adapter["command"])
    return printable(f"{name} against {report['rules']['name']}")


def about(report: Json) -> Iterator[str]:
    """The lines under the heading: the versions, and how much was tested."""
    suite, rules = report["suite"], report["rules"]
    yield f"Suite {suite['version']} ({_short(suite['digest'])}), rules {_short(rules['digest'])}"
    if "logs" in report and not report["stopped"]:
        yield from log_wording.read(report)
    claimed, unclaimed = report["levels"]["claimed"], report["levels"]["not_claimed"]
    if claimed:
        yield f"Levels: {listed(claimed)}." + (f" Not claimed: {listed(unclaimed)}." if unclaimed else "")
    if limit := report["adapter"].get("players"):
        players = " to ".join(map(str, dict.fromkeys(limit.values())))
        most = " Most cases are for 2, so many rules go untested." if limit["min"] > 2 else ""
        yield f"It is limited to {players} players, and cases for other numbers are not run.{most}"
    if chosen := report["selection"]["levels"] + report["selection"]["only"]:
        yield printable(f"Selected: {', '.join(chosen)}.")
    if report["gaps"] and report["verdict"] == "fails":  # else that is why the run gives no verdict
        yield missing_cases(report["gaps"])


def _short(digest: str) -> str:
    return digest.removeprefix("sha256:")[:_DIGEST_LENGTH]


def missing_cases(gaps: list[str]) -> str:
    """Says that the generator has failed to write these cases."""
    more = f", and {len(gaps) - 1:,} more" if len(gaps) > 1 else ""
    return printable(f"The suite lacks cases for these rules, by a fault of its own ({gaps[0]}{more}).")


def summary(report: Json) -> str:
    """The counts of cases or games, and of findings."""
    counts = report["counts"]
    unit, words = ("game", _GAME_COUNTS) if "logs" in report else ("case", _COUNTS)
    parts = [f"{counts[status]:,} {word}" for status, word in words.items() if counts[status]]
    if not parts:
        return _NOTHING[unit]
    line = f"{counted(counts['total'], unit)}: {', '.join(parts)}"
    if found := sum(not finding["known"] for finding in report["findings"]):
        line += f"; {counted(found, 'finding')}"
        if "logs" in report and not any(each["games"] for each in report["findings"]):
            line += " of chance"
    if stale := len(report["stale_known_failures"]):
        line += f"; {counted(stale, 'stale entry', 'stale entries')} among the known failures"
    return line + "."


def readings(report: Json) -> list[str]:
    """A line for each other reading that was confirmed."""
    others = [each for each in report["readings"] if each["status"] == "other"]
    lines = (f"{each['question']} {each['answer']} ({each['key']}: {value(each['value'])})" for each in others)
    return list(map(printable, lines))


def untested(report: Json) -> list[str]:
    """What the verdict does not cover; for logs, with the tests of chance."""
    lines = [*log_wording.left_open(report), *log_wording.chance(report)] if "logs" in report else []
    return [each for each in (_open_points(report), *lines) if each]


def _open_points(report: Json) -> str:
    untested = [each["point"] for each in report["readings"] if each["status"] == "untested"]
    if untested and len(untested) == len(report["readings"]):
        return "All open points are untested."
    sentences = []
    if undecided := [each["point"] for each in report["readings"] if each["status"] == "undecided"]:
        sentences.append(f"Open points undecided until the failures are mended: {listed(undecided)}.")
    if untested:
        sentences.append(f"Open points untested: {log_wording.few_of(untested)}.")
    return " ".join(sentences)


def caveats(report: Json) -> list[str]:
    """What a reader must know so as not to take the findings for more than they are."""
    return [each for each in (report["undiagnosed"], _unexplained(report), _unshown_break(report)) if each]


def _unshown_break(report: Json) -> str:
    """A break counts towards the finding of a wrong answer that may have led to it, whose example shows no error."""
    broken = [each for each in report["cases"] if each["status"] == "error"]
    if (
        "logs" in report
        or not broken
        or any("trouble" in each["example"] for each in report["findings"][:MOST_FINDINGS])
    ):
        return ""
    case = min(broken, key=lambda each: len(each["moves"]))
    return printable(f"{counted(len(broken), 'case')} broke the adapter, such as {case['id']}: {case['message']}")


def _unexplained(report: Json) -> str:
    """So that hints are not taken for the whole story."""
    findings = [each for each in report["findings"] if not each["known"]]
    numbers = [number for number, each in enumerate(findings, 1) if each["cases"] and not each["hint"]]
    if numbers and any(each["hint"] for each in findings):
        return f"No house rule was confirmed for {noun('finding', len(numbers))} {listed(numbers)}."
    return ""


def title(finding: Json) -> str:
    """A finding's title, which may hold words of the adapter's."""
    return printable(finding["title"])


def heading(number: int, finding: Json) -> str:
    """A finding's number and title, with how many cases or games it has. One of chance has none."""
    line = f"{number}. {title(finding)}"
    if "games" in finding:
        return f"{line} ({counted(finding['games'], 'game')})" if finding["games"] else line
    count = counted(len(finding["cases"]), "case")
    if finding["known"]:
        count += ", known"
    elif finding["listed"]:
        count += f", {finding['listed']:,} of them known"
    return f"{line} ({count})"


def clause_label(clause: Json) -> str:
    """A clause's id and source. Ids are in Tutto's words, so in another game its title leads."""
    if not clause["basis"]:
        return printable(f"{clause['title']} (clause {clause['id']})")
    return f"Clause {clause['id']} ({_BASES[clause['basis']]})"


def permitted(finding: Json) -> str:
    """The other readings that would be right where a finding's example is wrong, or nothing."""
    by_question = groupby(finding["permitted"], key=lambda each: each["question"])
    parts = [f"{question} {' Or: '.join(each['answer'] for each in same)}" for question, same in by_question]
    return printable(f"Also permitted, if kept to throughout: {' '.join(parts)}") if parts else ""


def hint(finding: Json) -> list[str]:
    """A finding's house rule in words: one line; or a line and the items of a list; or nothing."""
    if not (found := finding["hint"]):
        return []
    kind = "a house rule"
    if found["house_rule"]:
        kind = f"the known house rule {found['house_rule']}"
    elif found["open_point"]:
        kind = f"another reading of the open point {found['open_point']}"
    sentences = list(map(printable, found["sentences"]))
    if len(sentences) <= 2:
        return [" ".join([f"It plays {kind}:", *sentences])]
    if len(sentences) > _MOST_SENTENCES + 1:
        sentences[_MOST_SENTENCES:] = [f"… and {len(sentences) - _MOST_SENTENCES} more, which the JSON report has."]
    return [f"It plays {kind}:", *sentences]


def case_line(example: Json) -> str:
    """Where an example comes from. A case's title is about all its moves, so it is given only with all of them."""
    if "lines" in example or not example["title"]:
        return printable(f"At {example['id']}")
    if example["shrunk"]:
        return printable(f"Reduced from case {example['id']}")
    return printable(f"Case {example['id']}: {example['title']}")


def setting(example: Json) -> list[str]:
    """What holds before an example's first move."""
    lines = [printable(f"Under a house rule: {' '.join(example['rules'])}")] if example.get("rules") else []
    if "scores" in example:
        round_ = f" in {example['round']}" if example.get("round") else ""
        lines.append(f"Scores {write_scores(example['scores'])}, seat {example.get('player', 0)} to move{round_}")
    return lines


class MoveLine(NamedTuple):
    """One line of an example: some moves, or a remark in their place."""

    numbers: str
    moves: list[str]
    remark: str = ""
    is_wrong: bool = False


def lines_of_moves(example: Json) -> list[MoveLine]:
    """A line for each card or turn. A move with a remark stands alone, and what only takes time is summed up."""
    moves = example["moves"]
    idle = {each["first"]: each for each in example.get("idle", ())}
    remarks = dict.fromkeys(example["refused"], "refused, rightly" if "step" in example else "to be refused")
    wrong = example.get("step") if "scores" in example else None
    if wrong is not None:
        remarks[wrong] = "first wrong step"
    numbers = partial(_numbers, labels=example.get("lines"))
    lines, starts = [], []
    first = 0
    while first < len(moves):
        if first in idle:
            end = idle[first]["last"] + 1
            lines.append(MoveLine(numbers(first, end), [], printable(idle[first]["summary"])))
        else:
            end = _end_of_line(moves, first, remarks)
            shown = [printable(move) for move in moves[first:end]]
            lines.append(MoveLine(numbers(first, end), shown, remarks.get(first, ""), first == wrong))
        starts.append(first)
        first = end
    if len(lines) > _MOST_LINES:
        lines[3:-5] = [MoveLine(numbers(starts[3], starts[-5]), [], "left out here; the JSON report has them")]
    return lines


def _end_of_line(moves: list[str], first: int, remarks: Container[int]) -> int:
    for end in range(first + 1, len(moves)):
        is_full = moves[end].startswith("roll") and end - first >= 3
        follows_a_turn = moves[end].startswith("roll") and moves[end - 1].startswith(("roll", "bank"))
        if first in remarks or end in remarks or is_full or follows_a_turn or moves[end].startswith(("draw", "turn")):
            return end
    return len(moves)


def _numbers(first: int, end: int, labels: Sequence[int] | None = None) -> str:
    low, high = (labels[first], labels[end - 1]) if labels else (first + 1, end)
    return f"{low}-{high}" if high > low else str(high)


class WrongValue(NamedTuple):
    """One key in which an answer differs from the right one."""

    key: str
    expected: str
    actual: str


def wrong_values(example: Json) -> Iterator[WrongValue]:
    """Where the answer at an example's wrong step differs."""
    expected, actual = example["expected"], example["actual"]
    keys = [key for key in expected | actual if key in expected or key in ("points", "scores")]
    if expected.get("accepted") != actual.get("accepted"):  # the rest follows from that
        keys = [key for key in keys if key in ("accepted", "points")]
    for key in keys:
        unset = "any" if key == "scores" else "none"  # an outright win leaves them open, but they may tell why
        due, got = value(expected.get(key, unset)), value(actual.get(key, "none"))
        if due != got:
            yield WrongValue(key, due, got)


def difference(case: Json) -> str:
    """A failing case in one line."""
    if "message" in case:
        return printable(case["message"])
    wrong = "; ".join(f"{key}: expected {due}, got {got}" for key, due, got in wrong_values(case))
    return printable(f"At move {case['step'] + 1} ({case['move']}), {wrong}")


def stderr_lines(trouble: Json) -> list[str]:
    """The end of what the adapter wrote to standard error."""
    return [printable(line.rstrip().expandtabs(4)) for line in trouble["stderr"].strip().split("\n")[-12:] if line]


def value(data: Any) -> str:
    """A value of the protocol as it is written there, but a text without its quotes."""
    return data if isinstance(data, str) else json.dumps(data)


def noun(word: str, count: int) -> str:
    """The word, in the plural for more than one."""
    return f"{word}s" if count > 1 else word
