"""The report of an audit. It has the keys of a conformance report, with games for cases, and `logs` and `chance`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field

from tutto_ref.engine import Bank, Draw, Keep, Roll
from tutto_ref.engine import effects as fx
from tutto_ref.explore.game import effect_of
from tutto_ref.faults import did_you_mean, quoted
from tutto_ref.rulesets import Json, Ruleset, clauses, load_ruleset
from tutto_ref.table.notation import write_dice
from tutto_ref.table.summaries import write_move

from ..adapter.connection import NoAnswer
from ..adapter.runner import Result
from ..bearing import reachable
from ..chance.alarms import Trial
from ..diagnosis.findings import Finding
from ..diagnosis.readings import Readings, with_readings
from ..reports.examples import clause_entry, difference_entry, explanation_entry, trouble_entry, undrawn_card
from ..reports.other_symptoms import other_symptoms
from ..reports.report import Run, build_report, why_undiagnosed
from .by_counting import LogDiagnosis
from .causes import LogFinding
from .games import STATED_KEYS
from .illegal_moves import last_effects
from .totals import LONGEST_EXAMINED, Hearing
from .turns import Heard, Suspects, heard, last_stated, play_of

_MAY_FOLLOW = "This may follow from the illegal moves above, so mend those first."
_UNSCORED = "The log does not state the scores here, so they are those of the rules. The program's own may differ."


@dataclass
class Audit:
    files: list[str]
    ruleset: Ruleset | None
    stopped: str = ""
    hearing: Hearing | None = None
    readings: Readings = field(default_factory=dict)
    diagnosis: LogDiagnosis | None = None
    points: list[Json] = field(default_factory=list)
    lost: Exception | None = None  # why there is no diagnosis


def audit_report(audit: Audit) -> Json:
    ruleset = audit.ruleset or load_ruleset()
    report = build_report(Run((), ruleset, ruleset, lambda _: "", {"levels": [], "only": []}))
    report["levels"]["not_claimed"] = []
    hearing = audit.hearing or Hearing(ruleset)
    trials = list(hearing.trials()) if audit.hearing else []
    untestable = audit.diagnosis.untestable if audit.diagnosis else ()
    trials = [each._replace(seen=0, alarm=None) if each.clause in untestable else each for each in trials]
    judged_by = with_readings(ruleset, audit.readings)
    findings, cases = _of_games(audit, hearing, judged_by)
    findings += _of_chance(trials, {clause["id"] for each in findings for clause in each["clauses"]})
    reached = hearing.reached + Counter(each.clause for each in trials if each.status != "untested")
    failed = Counter(each["id"] for one in findings for each in one["clauses"] for _ in range(one["games"] or 1))
    met = {*reached, *failed, *hearing.at_differences}
    verdict = "fails" if findings else "conforms_with_readings" if audit.readings else "conforms"
    report["counts"] |= {"total": hearing.tally.total(), **hearing.tally}
    return report | {
        "verdict": "error" if audit.stopped else verdict,
        "stopped": trouble_entry(NoAnswer("no_cases", audit.stopped)) if audit.stopped else None,
        "readings": audit.points,
        "undiagnosed": why_undiagnosed(audit.lost) if audit.lost else "",
        "findings": findings,
        "clauses": [each | {"passed": reached[each["id"]], "failed": failed[each["id"]]} for each in report["clauses"]],
        "cases": cases,
        "logs": {
            "files": audit.files,
            "events": hearing.events,
            "skipped": asdict(hearing.skipped),
            "never_stated": [key for key in STATED_KEYS if key not in hearing.stated and audit.hearing],
            "unfinished": asdict(hearing.unfinished),
            "unfinished_on_target": asdict(hearing.unfinished_on_target),
            "unexamined": hearing.tally["failed"] - hearing.too_long.count - len(cases),
            "unreached": [each for each in reachable(judged_by) if audit.hearing and each not in met],
        },
        "chance": [_trial_entry(each) for each in trials],
    }


def _trial_entry(trial: Trial) -> Json:
    keys = ("id", "title", "clause", "status", "unit", "seen", "needed")
    return {key: getattr(trial, key) for key in keys} | {"alarm": trial.alarm.title if trial.alarm else ""}


def _plain_finding(title: str, advice: str, clause: str | None, place: str, games: int) -> Json:
    """One with no moves to show."""
    example = {"id": place, "title": "", "generated": False, "passes_alone": False, "shrunk": False, "rerun": ""}
    return {
        "title": title,
        "known": False,
        "listed": 0,
        "clauses": [clause_entry(clauses()[clause])] if clause else [],
        "advice": advice,
        "hint": None,
        "example": example | {"moves": [], "refused": []},
        "cases": [],
        "games": games,
    }


def _of_chance(trials: list[Trial], cited: set[str]) -> Iterator[Json]:
    """One fault sets off several tests, so each clause has one finding: the alarm that is the most certain."""
    for clause, spoilers in (("fair-dice", {"dice", "bank-or-roll"}), ("fair-shuffle", {"pile"})):
        alarms = [(each.excess, each.alarm) for each in trials if each.alarm and each.clause == clause]
        if alarms:
            (title, advice, place), *others = [alarm for _, alarm in sorted(alarms, reverse=True)]
            advice += "".join(f" Also, perhaps for the same reason: {each.title}." for each in others[:1])
            advice += "".join(f" {each.title}." for each in others[1:])
            yield _plain_finding(title, f"{advice} {_MAY_FOLLOW}" if spoilers & cited else advice, clause, place, 0)


def _of_games(audit: Audit, hearing: Hearing, judged_by: Ruleset) -> tuple[list[Json], list[Json]]:
    findings, cases = list[Json](), list[Json]()
    for game, some in hearing.flawed.values():
        assert game.flaw
        findings.append(_plain_finding(*game.flaw[1:], some.first, some.count))
    for finding in audit.diagnosis.findings if audit.diagnosis else _untraced(hearing):
        own = [_case_entry(each, len(findings)) for each in finding.results]
        entry = _plain_finding(finding.title, "", None, finding.case.place, len(own))
        if isinstance(finding, LogFinding) and finding.suspects:
            entry |= explanation_entry(finding, judged_by)
            entry |= {} if finding.title else _in_a_logs_words(finding.suspects, judged_by, entry["advice"])
            unscored = _UNSCORED if finding.suspects.unscored else ""
            entry["advice"] = " ".join(filter(None, (entry["advice"], unscored, other_symptoms(finding, judged_by))))
            entry["example"] |= _example_entry(finding.suspects, _is_a_leak(finding))
        findings.append(entry | {"cases": [each["id"] for each in own]})
        cases += own
    if (long := hearing.too_long).count:
        advice = f"Past event {LONGEST_EXAMINED:,} of a game, neither a cause nor a reading is looked for."
        findings.append(_plain_finding("A very long game departs from the rules", advice, None, long.first, long.count))
    return findings, cases


def _untraced(hearing: Hearing) -> list[Finding]:
    failing: list[Result] = [each for game in hearing.sample if (each := heard(game, hearing.rules)).failed]
    return [Finding(first, results=failing, title="Differences not traced to a cause") for first in failing[:1]]


def _case_entry(result: Result, finding: int) -> Json:
    entry = {"id": result.place, "title": f"The game from {result.case.id}", "level": "game", "clauses": []}
    return entry | {"generated": False, "status": "failed", "finding": finding} | difference_entry(result)


def _is_a_leak(finding: Finding) -> bool:
    return any(feature[0] == "earlier" for sign in finding.signs[:1] for feature in sign.features)


def _example_entry(suspects: Suspects, with_the_turn_before: bool) -> Json:
    """The turns that may be the cause, from the table as it then stood."""
    before = [turn for turn in suspects.cleared if with_the_turn_before and turn.first < turn.last][-1:]
    result, turn = suspects.failure.whole, min([*before, *suspects.unscored, *suspects.turns], key=lambda t: t.first)
    assert isinstance(result, Heard)
    entry, start = difference_entry(result), turn.start
    moves = entry["moves"][turn.first :]
    round_ = "a deciding round" if start.round.deciding else "the last round" if start.round.last else ""
    return entry | {
        "title": f"The game from {result.case.id}",
        "scores": list(start.scores),
        "player": start.player,
        "round": round_,
        "moves": moves,
        "lines": list(result.game.lines[turn.first :][: len(moves)]),
        "step": len(moves) - 1,
    }


def _in_a_logs_words(suspects: Suspects, ruleset: Ruleset, advice: str) -> Json:
    """Where a conformance run's words would blame the last move for what came before it."""
    failure, trail = suspects.failure, suspects.failure.trail
    play = play_of(failure.result)
    assert trail
    event, refusal, turn = play.events[-1], trail.replay.refusal, trail.before.turn
    if not refusal:
        at = len(play.events) - 1
        is_of_a_penalty = failure.symptom.kind == "other score" and not isinstance(event, Keep)
        is_late = suspects.turns[0].last < at or (is_of_a_penalty and last_stated(failure.whole, at, "scores") < at - 1)
        return _shown_late(suspects) if is_late else {}
    if card := undrawn_card(trail, event):
        return {"title": f"A roll of all the dice has no draw of {quoted(card.id)} before it"}
    move, effects = quoted(write_move(event)), last_effects(failure)
    if refusal.reason == "unknown_card" and isinstance(event, Draw):
        hint = did_you_mean(event.card, ruleset.rules.places) or " tutto export lists every id."
        return {"title": f"The card {quoted(event.card)} is not in the deck", "advice": f"Log each card's id.{hint}"}
    if refusal.reason == "game_over":
        won = f"seat{'s' * bool(trail.before.winners[1:])} {', '.join(map(str, trail.before.winners))}"
        advice = "If a new game begins here, log its start."
        return {"title": f"The game goes on after {won} should have won", "advice": advice}
    if refusal.reason == "card_used_up" and isinstance(event, Draw):
        title = f"{ruleset.card_name(event.card)} is drawn, with no copy of it left in the pile"
        return {"title": title, "advice": "The deck has other cards than the rules say, or is shuffled again too soon."}
    if refusal.reason == "draw_first" and len(play.events) > 1 and not isinstance(last := play.events[-2], Bank):
        what = f"A roll of {write_dice(last.dice)} is a bust" if isinstance(last, Roll) else "A Tutto ends the turn"
        what = f"{ruleset.card_name(last.card)} ends the turn" if isinstance(last, Draw) else what
        is_paid = isinstance(event, Bank) and effect_of(fx.Banked, effects)
        return {"title": f"{what}, yet {move} follows", "advice": "Log a bank only where it is chosen." * bool(is_paid)}
    if refusal.reason == "keep_first" and not isinstance(event, Keep):
        title = f"A roll of {write_dice(turn.rolled)} is no bust, yet {move} follows with no keep"
        return {"title": title, "advice": "If dice were kept, log that keep."}
    if refusal.reason == "card_not_complete":
        return {"advice": f"{advice} If the turn had ended, log its bank, or the roll that was a bust."}
    if refusal.reason in ("draw_first", "roll_first", "already_kept"):
        return {"advice": f"{advice} If that was done, its event is missing from the log, or has another type."}
    return {}


def _shown_late(suspects: Suspects) -> Json:
    result = suspects.failure.result
    assert result.actual
    due, got = result.case.expected[-1]._asdict(), result.actual[-1]._asdict()
    pairs = zip(due["scores"] or (), got["scores"], strict=False)
    wrong = [f"Seat {seat} is on {b:,}, and should be on {a:,}" for seat, (a, b) in enumerate(pairs) if a != b]
    advice = "The cause may be in any of these moves. State scores and player after every event to see in which."
    is_of_scores = "own score" in suspects.by_kind
    return {"advice": advice} | ({"title": wrong[0]} if is_of_scores else {})
