"""What every format says of an audit's logs: what they left out, and the tests of chance."""

from collections.abc import Iterator

from tutto_ref.faults import counted, listed, printable
from tutto_ref.rulesets import Json

_MOST_IDS = 5
_UNCHECKED = {
    "scores": "No event states scores, so no points and no penalties were compared.",
    "player": "No event states player, so the order of play was not compared.",
    "winners": "No event states winners, so who won was not compared.",
}


def files(report: Json) -> str:
    """The names of the logs, or of the first of many."""
    names = report["logs"]["files"]
    return listed(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1:,} more files"


def read(report: Json) -> Iterator[str]:
    """How much of the logs was judged, and what was skipped."""
    skipped = report["logs"]["skipped"]
    parts = []
    if skipped["other"]:
        parts.append(f"{counted(skipped['other'], 'line')} of other output")
    if skipped["stray"]:
        parts.append(f"{counted(skipped['stray'], 'event')} before the first start")
    judged = f"Judged: {counted(report['logs']['events'], 'event')}."
    yield f"{judged} Skipped: {listed(parts)}." if parts else judged
    if count := skipped["broken"]:
        where = skipped["first_broken"] + (f" and {count - 1:,} more" if count > 1 else "")
        yield printable(f"A line is cut off, or is not JSON, at {where}. Its game is judged up to there.")


def left_open(report: Json) -> Iterator[str]:
    """What the logs could not show."""
    logs = report["logs"]
    if count := logs["unexamined"]:
        yield f"The findings are from a sample: {counted(count, 'more game')} failed, and were not traced."
    yield from (_UNCHECKED[key] for key in logs["never_stated"])
    unfinished, on_target = logs["unfinished"], logs["unfinished_on_target"]
    if unfinished["count"]:
        line = f"{counted(unfinished['count'], 'game')} stopped before the end, the first at {unfinished['first']}."
        if on_target["count"]:
            line += f" In {on_target['count']:,} the target had been reached, as at {on_target['first']}."
        yield printable(f"{line} That is no failure unless the log states winners.")
    if logs["unreached"]:
        yield f"Clauses never reached: {few_of(logs['unreached'])}."


def few_of(ids: list[str]) -> str:
    """Some ids, or only their number where nobody would read them all."""
    return listed(ids) if len(ids) <= _MOST_IDS else f"{len(ids)}, which the JSON report lists"


def chance(report: Json) -> Iterator[str]:
    """The tests of chance, a line for each outcome."""
    for status, words in (("failed", "Chance, failed"), ("passed", "Chance, no alarm")):
        if titles := [each["title"] for each in report["chance"] if each["status"] == status]:
            yield f"{words}: {'; '.join(titles)}."
    if untested := [f"{each['title']} ({amount(each)})" for each in report["chance"] if each["status"] == "untested"]:
        yield f"Chance, untested: {'; '.join(untested)}."


def amount(trial: Json) -> str:
    """How far a test of chance is from having enough data."""
    return f"needs {trial['needed']:,} {trial['unit']}, has {trial['seen']:,}"
