"""What every format says of an audit's logs: what they left out, and the tests of chance."""

from collections.abc import Iterator

from tutto_ref.faults import counted, listed, printable
from tutto_ref.rulesets import Json

_UNCHECKED = {
    "scores": "No event states scores, so no points and no penalties were compared.",
    "player": "No event states player, so the order of play was not compared.",
    "winners": "No event states winners, so who won was not compared.",
}


def files(report: Json) -> str:
    names = report["logs"]["files"]
    return listed(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1:,} more files"


def read(report: Json) -> Iterator[str]:
    logs, skipped = report["logs"], report["logs"]["skipped"]
    parts = [f"{counted(skipped['other'], 'line')} of other output"] * bool(skipped["other"])
    parts += [f"{counted(skipped['stray'], 'event')} before the first start"] * bool(skipped["stray"])
    yield f"Judged: {counted(logs['events'], 'event')}." + f" Skipped: {listed(parts)}." * bool(parts)
    if count := skipped["broken"]:
        where = f"at {skipped['first_broken']}" + f" and {count - 1:,} more" * (count > 1)
        yield printable(f"A line is cut off, or is not JSON, {where}. Its game is judged up to there.")


def left_open(report: Json) -> Iterator[str]:
    logs = report["logs"]
    if count := logs["unexamined"]:
        yield f"The findings are from a sample: {counted(count, 'more game')} failed, and were not traced."
    yield from (_UNCHECKED[key] for key in logs["never_stated"])
    if (some := logs["unfinished"])["count"]:
        line = f"{counted(some['count'], 'game')} stopped before the end, the first at {some['first']}."
        if (late := logs["unfinished_on_target"])["count"]:
            line += f" In {late['count']:,} the target had been reached, as at {late['first']}."
        yield printable(f"{line} That is no failure unless the log states winners.")
    if logs["unreached"]:
        yield f"Clauses never reached: {listed(logs['unreached'])}."


def chance(report: Json) -> Iterator[str]:
    for status, words in (("failed", "Chance, failed"), ("passed", "Chance, no alarm")):
        if titles := [each["title"] for each in report["chance"] if each["status"] == status]:
            yield f"{words}: {'; '.join(titles)}."
    if untested := [f"{each['title']} ({amount(each)})" for each in report["chance"] if each["status"] == "untested"]:
        yield f"Chance, untested: {'; '.join(untested)}."


def amount(trial: Json) -> str:
    return f"needs {trial['needed']:,} {trial['unit']}, has {trial['seen']:,}"
