"""A fuzzing run from handshake to report."""

import json
from contextlib import suppress

from tutto_ref.faults import counted, printable
from tutto_ref.rulesets import Json
from tutto_ref.version import __version__

from .adapter.connection import NoAnswer
from .adapter.runner import Runner
from .adapter.session import Declined
from .cases.written import write_case
from .diagnose.readings import Readings, patch_of, with_readings, write_reading
from .fuzz_search import Outcome, fuzz
from .reports import wording
from .reports.report import difference_entry, trouble_entry
from .reports.text import trouble_lines
from .run import Examination, Request


def fuzz_report(request: Request, seed: int, seconds: float) -> Json:
    outcome, stopped = Outcome(), None
    readings: Readings = {}
    try:
        with suppress(KeyboardInterrupt), request.session() as session:
            session.start()
            if not session.hello.levels:
                raise NoAnswer("no_cases", "The adapter claims no level, so nothing can be asked of it.")
            session.put_in_force(request.ruleset)
            if not (request.strict or session.hello.custom_rules):
                readings = _readings_taken(request)
            rules = with_readings(request.ruleset, readings).rules
            fuzz(Runner(session, request.ruleset), rules, seed, seconds, outcome)
    except Declined:
        stopped = NoAnswer("declined", "The adapter declined the rules.")
    except NoAnswer as error:
        stopped = error
    if not stopped and not outcome.games:
        stopped = NoAnswer("interrupted", "The run was interrupted before any game.")
    return {
        "format": 1,
        "verdict": "error" if stopped else "fails" if outcome.difference else "agrees",
        "suite": {"version": __version__},
        "rules": request.ruleset.summary,
        "seed": seed,
        "games": outcome.games,
        "events": outcome.events,
        "readings": [write_reading(path, value) for path, value in readings.items()],
        "stopped": stopped and trouble_entry(stopped),
        "difference": _difference(outcome, readings),
    }


def _readings_taken(request: Request) -> Readings:
    """By a run of the suite, so that a defensible reading is not reported as a difference."""
    examination = Examination(request)
    stopped = examination.conduct().stopped
    if stopped and stopped.cause == "interrupted":
        raise KeyboardInterrupt
    return examination.readings


def _difference(outcome: Outcome, readings: Readings) -> Json | None:
    if not (result := outcome.difference):
        return None
    case = write_case(result.case) + (f"\n  rules: {json.dumps(patch_of(readings))}" if readings else "")
    return {
        "case": case,
        **({"trouble": trouble_entry(result.error)} if result.error else difference_entry(result)),
    }


def fuzz_text(report: Json) -> str:
    """With a difference, the whole text is YAML: remarks, then the case with the reference engine's results."""
    tried = f"{counted(report['games'], 'game')} (seed {report['seed']})"
    readings = [f"Readings taken: {', '.join(report['readings'])}."] if report["readings"] else []
    if not (found := report["difference"]):
        return "\n".join([*readings, f"No difference in {tried}, {counted(report['events'], 'event')} in all."])
    what = trouble_lines(found["trouble"], 0) if "trouble" in found else [f"{wording.difference(found)}."]
    remarks = [f"A difference after {tried}. The case has the right results.", *readings, *what]
    return "\n".join([*(f"# {printable(remark)}" for remark in remarks), found["case"]])
