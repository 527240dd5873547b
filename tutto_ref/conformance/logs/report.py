"""The report of an audit. It is that of a conformance run with games for cases, and has `logs` and `chance` besides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from tutto_ref.engine import Bank, Draw, Keep, Roll
from tutto_ref.engine.effects import Banked
from tutto_ref.explore.game import Game
from tutto_ref.faults import did_you_mean, quoted, write_dice
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.table.summaries import write_move

from ..adapter.connection import NoAnswer
from ..adapter.runner import Result
from ..bearing import reachable
from ..chance.alarms import Trial
from ..diagnosis.evidence import score_gaps
from ..diagnosis.features import Feature
from ..diagnosis.findings import Finding
from ..diagnosis.readings import ReadingChoice
from ..diagnosis.settling import Explanation
from ..reports.examples import difference_entry, explanation_entry, shown_places
from ..reports.other_symptoms import other_symptoms
from ..reports.report import Report
from ..reports.rule_words import clause_entry
from ..reports.wording import noun
from .causes import LogFinding
from .games import STATED_KEYS
from .illegal_moves import seems_to_start_a_turn
from .totals import LONGEST_EXAMINED, Totals
from .turns import FailedGame, JudgedGame, LoggedTurn, judged, last_stated

# Each clause of chance, and the clauses of the rules whose faults can set off its alarms.
_UPSET_BY = {"fair-dice": {"dice", "bank-or-roll"}, "fair-shuffle": {"pile"}}
_MAY_FOLLOW = "This may follow from a finding above, so mend that first."
_UNSCORED = "The log does not state the scores here, so they are those of the rules. The program's own may differ."
_EVENT_MISSING = "If that was done, its event is missing from the log, or has another type."
_END_MISSING = "If the turn had ended, log its bank, or the roll that was {bust:a}."
_MORE_ADVICE = {  # by the reason for which a move is refused
    "card_not_complete": _END_MISSING,
    **dict.fromkeys(("draw_first", "roll_first", "already_kept"), _EVENT_MISSING),
}


def audit_report(files: Sequence[str], choice: ReadingChoice, totals: Totals, explanation: Explanation) -> Json:
    """The report on logs that have been judged under this choice of readings."""
    traced = _untraced(totals) if explanation.findings is None else explanation.findings
    untestable = {clause for each in traced if isinstance(each, LogFinding) for clause in each.untestable}
    trials = [*totals.dice.trials(), *totals.piles.trials()]
    trials = [each.untested() if each.clause in untestable else each for each in trials]
    findings, cases = _of_games(traced, totals, choice.judged_by)
    findings += _of_chance(trials, {clause["id"] for each in findings for clause in each["clauses"]}, choice.judged_by)
    passed = totals.reached + Counter(each.clause for each in trials if each.status == "passed")
    # A finding of chance has no games, and counts once.
    failed = Counter(clause["id"] for each in findings for clause in each["clauses"] for _ in range(each["games"] or 1))
    met = {*passed, *failed, *totals.at_differences}
    logs = _logs_entry(files, totals)
    logs["never_stated"] = [key for key in STATED_KEYS if key not in totals.stated]
    logs["unexamined"] = totals.games["failed"] - totals.too_long.count - len(cases)
    logs["unreached"] = [each for each in reachable(choice.judged_by) if each not in met]
    points, undiagnosed = explanation.points, explanation.undiagnosed
    report = Report(choice, points, undiagnosed, findings, cases, totals.games, passed, failed, fails=bool(findings))
    return report.as_json() | {"logs": logs, "chance": [_trial_entry(each) for each in trials]}


def report_without_games(files: Sequence[str], ruleset: Ruleset, why: str) -> Json:
    """The report where some file has no game, so that nothing is judged."""
    report = Report(ReadingChoice(ruleset, {}), stopped=NoAnswer("no_cases", why))
    return report.as_json() | {"logs": _logs_entry(files, Totals(ruleset)), "chance": []}


def _logs_entry(files: Sequence[str], totals: Totals) -> Json:
    return {
        "files": list(files),
        "events": totals.events,
        "skipped": asdict(totals.skipped),
        "never_stated": [],
        "unfinished": asdict(totals.unfinished),
        "unfinished_on_target": asdict(totals.unfinished_on_target),
        "unexamined": 0,
        "unreached": [],
    }


def _trial_entry(trial: Trial) -> Json:
    keys = ("id", "title", "clause", "status", "unit", "seen", "needed")
    return {key: getattr(trial, key) for key in keys} | {"alarm": trial.alarm.title if trial.alarm else ""}


def _plain_finding(ruleset: Ruleset, title: str, advice: str, clause: str | None, place: str, games: int) -> Json:
    example = {"id": place, "title": "", "generated": False, "passes_alone": False, "shrunk": False, "rerun": ""}
    return {
        "title": title,
        "known": False,
        "listed": 0,
        "clauses": [clause_entry(clause, ruleset)] if clause else [],
        "permitted": [],
        "advice": advice,
        "hint": None,
        "example": example | {"moves": [], "refused": []},
        "cases": [],
        "games": games,
    }


def _of_chance(trials: list[Trial], cited: set[str], ruleset: Ruleset) -> Iterator[Json]:
    """One fault sets off several tests, so each clause has one finding: the alarm that is the most certain."""
    surest_first = sorted(trials, key=lambda each: (each.excess, each.worst), reverse=True)
    for clause, upset_by in _UPSET_BY.items():
        alarms = [each.alarm for each in surest_first if each.alarm and each.clause == clause]
        if not alarms:
            continue
        surest, *others = alarms
        advice = surest.advice
        if others:
            advice += f" Also, perhaps for the same reason: {'. '.join(each.title for each in others)}."
        if upset_by & cited:
            advice += f" {_MAY_FOLLOW}"
        yield _plain_finding(ruleset, surest.title, advice, clause, surest.place, games=0)


def _of_games(traced: list[Finding], totals: Totals, judged_by: Ruleset) -> tuple[list[Json], list[Json]]:
    findings, cases = list[Json](), list[Json]()
    for kind, flaw in totals.first_flaws.items():
        games = totals.flawed[kind]
        findings.append(_plain_finding(judged_by, flaw.title, flaw.advice, flaw.clause, games.first, games.count))
    for finding in traced:
        cases += [_case_entry(each, len(findings), judged_by) for each in finding.results]
        findings.append(_finding_entry(finding, judged_by))
    if totals.too_long.count:
        title = "A very long game departs from the rules"
        advice = f"Past event {LONGEST_EXAMINED:,} of a game, neither a cause nor a reading is looked for."
        findings.append(_plain_finding(judged_by, title, advice, None, totals.too_long.first, totals.too_long.count))
    return findings, cases


def _untraced(totals: Totals) -> list[Finding]:
    results = (judged(game, totals.rules) for game in totals.sample)
    failing: list[Result] = [each for each in results if each.failed]
    return [Finding(failing[0], results=failing, title="Differences not traced to a cause")] if failing else []


def _case_entry(result: Result, finding: int, ruleset: Ruleset) -> Json:
    entry = {"id": result.place, "title": result.case.title, "level": "game", "clauses": []}
    return entry | {"generated": False, "status": "failed", "finding": finding} | difference_entry(result, ruleset)


def _finding_entry(finding: Finding, judged_by: Ruleset) -> Json:
    entry = _plain_finding(judged_by, finding.title, "", None, finding.origin.place, len(finding.results))
    entry["cases"] = [each.place for each in finding.results]
    if not (isinstance(finding, LogFinding) and (failed := finding.shown_game)):
        return entry
    entry |= explanation_entry(finding, judged_by)
    game = failed.failure.game
    if game and game.refusal and not finding.title:
        entry |= _on_an_illegal_move(game, game.refusal.reason, judged_by, entry["advice"])
    elif not finding.title and _shows_late(failed):
        entry |= _on_a_late_difference(failed)
    origin = _origin_of_a_leak(finding, failed)
    sentences = [entry["advice"], _UNSCORED if failed.unchecked else "", other_symptoms(finding, judged_by)]
    if origin:
        sentences.insert(0, _on_a_leak(origin, failed))
    entry["advice"] = " ".join(filter(None, sentences))
    entry["example"] |= _example_entry(failed, origin, judged_by)
    return entry


def _origin_of_a_leak(finding: Finding, failed: FailedGame) -> LoggedTurn | None:
    """The last earlier turn with the most of what the fault needs there, and with points at stake if there is one."""
    left_behind = {each.original for each in finding.circumstances if each.name == "earlier"}
    turns = [turn for turn in reversed(failed.sound) if turn.features & left_behind]
    return max(turns, key=lambda turn: len(turn.features & {*left_behind, Feature("points")}), default=None)


def _on_a_leak(origin: LoggedTurn, failed: FailedGame) -> str:
    result = failed.failure.whole
    assert isinstance(result, JudgedGame)
    turn = f"the turn of seat {origin.start.player} that starts at {result.logged.place(origin.first)}"
    return f"It seems to come from an earlier turn, which leaves something behind: here {turn}."


def _example_entry(failed: FailedGame, origin: LoggedTurn | None, ruleset: Ruleset) -> Json:
    turns = [*failed.unchecked, *failed.turns, *filter(None, [origin])]
    start, first, _, _ = min(turns, key=lambda turn: turn.first)
    result = failed.failure.whole
    assert isinstance(result, JudgedGame)
    entry = difference_entry(result, ruleset)
    places = [at for at in shown_places(result, ruleset, result.wrong_step) if at >= first]
    moves = entry["moves"][-len(places) :]
    last_round = "the last round" if start.round.last else ""
    return entry | {
        "title": result.case.title,
        "scores": list(start.scores),
        "player": start.player,
        "round": "a deciding round" if start.round.deciding else last_round,
        "moves": moves,
        "lines": [result.logged.lines[at] for at in places],
        "step": len(moves) - 1,
    }


def _on_an_illegal_move(game: Game, reason: str, ruleset: Ruleset, advice: str) -> Json:
    """Another title or advice, where a conformance run's words would blame the move for what came before it."""
    move, before = game.move, game.previous
    words = Words.of(ruleset)
    follows = f"yet {quoted(write_move(move))} follows"
    if reason == "unknown_card":
        title = f"The card {quoted(move.card)} is not in the deck"
        advice = "Log each card's id." + (
            did_you_mean(move.card, ruleset.rules.places) or " tutto export lists every id."
        )
    elif reason == "card_used_up":
        title = f"{ruleset.card_name(move.card)} is drawn, with no copy of it left in the pile"
        advice = "The deck has other cards than the rules say, or is shuffled again too soon."
    elif reason == "game_over":
        winners = game.state.winners
        title = f"The game goes on after {noun('seat', len(winners))} {', '.join(map(str, winners))} should have won"
        advice = "If a new game begins here, log its start."
    elif reason == "draw_first" and isinstance(before.move, Draw | Roll | Keep):
        title = f"{_end_of_turn(before.move, ruleset)}, {follows}"
        advice = "Log a bank only where it is chosen." if isinstance(move, Bank) and before.last(Banked) else ""
    elif reason == "keep_first":
        title = f"A roll of {write_dice(game.state.turn.rolled)} is no {words.term('bust')}, {follows} with no keep"
        advice = "If dice were kept, log that keep."
    elif reason == "wrong_number_of_dice" and seems_to_start_a_turn(game):
        return {"advice": f"{advice} {words.say(_END_MISSING)}"}
    else:
        return {"advice": f"{advice} {words.say(_MORE_ADVICE[reason])}"} if reason in _MORE_ADVICE else {}
    return {"title": title, "advice": advice}


def _end_of_turn(move: Draw | Roll | Keep, ruleset: Ruleset) -> str:
    if isinstance(move, Draw):
        return f"{ruleset.card_name(move.card)} ends the turn"
    if isinstance(move, Roll):
        return Words.of(ruleset).say("A roll of {value} is {bust:a}", write_dice(move.dice))
    return Words.of(ruleset).say("<cards?{tutto:A}|Keeping the last dice> ends the turn")


def _shows_late(failed: FailedGame) -> bool:
    """Whether the difference may be older than the move that shows it: from an earlier turn, or a keep's penalty."""
    failure = failed.failure
    assert failure.game
    at = failure.game.length - 1
    is_past_the_keep = not isinstance(failure.game.move, Keep) and last_stated(failure.whole, at, "scores") < at - 1
    return failed.turns[0].last < at or (failure.symptom.kind == "other score" and is_past_the_keep)


def _on_a_late_difference(failed: FailedGame) -> Json:
    words = {
        "advice": "The cause may be in any of these moves. State scores and player after every event to see in which."
    }
    if "own score" in failed.candidates:
        due, got = failed.failure.steps
        assert due.scores and got.scores
        seat = min(score_gaps(due, got))
        words["title"] = f"Seat {seat} is on {got.scores[seat]:,}, and should be on {due.scores[seat]:,}"
    return words
