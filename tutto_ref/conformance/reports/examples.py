"""A finding and its example, as they stand in a report."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tutto_ref.engine import Card, Draw, Rules, State, dice_left
from tutto_ref.engine.effects import Refilled
from tutto_ref.explore.game import effect_of
from tutto_ref.faults import counted, listed, quoted
from tutto_ref.language.differences import differences
from tutto_ref.language.sentences import why_refused
from tutto_ref.rulesets import Clause, Json, Ruleset, clauses
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw
from tutto_ref.table.notation import write_dice
from tutto_ref.table.replay import Replay
from tutto_ref.table.summaries import write_move

from ..adapter.connection import NoAnswer
from ..adapter.protocol import ASIDES, answer_message, step_message
from ..adapter.runner import Result
from ..diagnosis.features import Trail
from ..diagnosis.findings import Finding
from ..questions import Play, Question, Score, as_far_as_stated
from .other_symptoms import other_symptoms
from .titles import is_malformed, title_of

_LONG_RUN = 5  # turns without a point, from which they are summed up


def trouble_entry(error: NoAnswer) -> Json:
    return {"cause": error.cause, "message": error.message, "stderr": error.stderr}


def moves_entry(question: Question, last: int | None = None) -> Json:
    if isinstance(question, Score):
        return {"moves": [f"{question.op} {write_dice(question.dice)}"]}
    events = question.events[: None if last is None else last + 1]
    return {"scores": list(question.scores), "moves": [write_move(event) for event in events]}


def difference_entry(result: Result) -> Json:
    question, step = result.case.question, result.wrong_step
    assert result.actual and step is not None
    if isinstance(question, Score):
        expected, actual = answer_message(question, result.case.expected), answer_message(question, result.actual)
    else:
        got = result.actual[step]
        expected, actual = step_message(as_far_as_stated(result.case.expected[step], got)), step_message(got)
    plain = [{key: list(v) if isinstance(v, tuple) else v for key, v in each.items()} for each in (expected, actual)]
    entry = moves_entry(question, step)
    return entry | {"step": step, "move": entry["moves"][-1], "expected": plain[0], "actual": plain[1]}


def finding_title(finding: Finding, judged_by: Ruleset) -> str:
    if finding.title or not finding.example:
        return finding.title
    return title_of(finding.example, finding.case.case.variant or judged_by)


def finding_entry(finding: Finding, judged_by: Ruleset, rerun: str, known: int = 0) -> Json:
    entry = explanation_entry(finding, judged_by)
    return entry | {
        "advice": f"{entry['advice']} {other_symptoms(finding, judged_by)}".strip(),
        "known": known == len(finding.results) > 0,
        "listed": known,
        "example": _example_entry(finding, finding.case.case.variant or judged_by) | {"rerun": rerun},
        "cases": [result.case.id for result in finding.results],
    }


def explanation_entry(finding: Finding, judged_by: Ruleset) -> Json:
    hint = finding.hint
    return {
        "title": finding_title(finding, judged_by),
        "clauses": [clause_entry(each) for each in _clauses(finding, finding.case.case.variant or judged_by)],
        "advice": f"{_why_refused(finding)} {finding.advice}".strip(),
        "hint": hint and hint._asdict() | {"sentences": list(hint.sentences)},
    }


def _why_refused(finding: Finding) -> str:
    example = finding.example
    trail = example and example.trail
    if not (example and trail and trail.replay.refusal) or finding.title or finding.shown.error:
        return ""
    if card := undrawn_card(trail, example.question[1][-1]):
        return f"Even without cards, a draw of {quoted(card.id)} comes before each roll of all the dice."
    return why_refused(example.rules, trail.before, trail.replay.refusal).rpartition(" (Clause")[0]


def undrawn_card(trail: Trail, move: object) -> Card | None:
    """The one that people never see, if this move lacks only its draw. Protocol and logs have that draw."""
    is_due = len(with_implied_draw(trail.rules, trail.before, move)) > 1
    return unseen_card(trail.rules) if is_due and not trail.before.winners else None


def clause_entry(clause: Clause) -> Json:
    return {"id": clause.id, "title": clause.title, "basis": clause.basis, "statement": clause.statement}


def _clauses(finding: Finding, ruleset: Ruleset) -> list[Clause]:
    """The one to read first; then that of a card which the failure cannot do without."""
    if not finding.clause or is_malformed(finding.shown):
        return []
    needed = (each[1] for sign in finding.signs[:1] for each in sign.features if each[0] == "card")
    results = finding.results
    cards = {("cards", card) for card in needed if sum(card in each.cards for each in results) >= 0.9 * len(results)}
    of_cards = [each for each in clauses().values() if cards.intersection(each.entries) and each.holds_for(ruleset)]
    return list(dict.fromkeys([clauses()[finding.clause], *of_cards[-1:]]))


def _example_entry(finding: Finding, ruleset: Ruleset) -> Json:
    case, shown = finding.case.case, finding.shown
    question, step = shown.case.question, shown.wrong_step
    last = None if finding.clause and not finding.example else step  # a mistake of wiring may show in later moves
    entry: Json = {"id": case.id, "title": case.title, "generated": case.generated}
    moves = moves_entry(question, last)
    entry |= {"passes_alone": finding.passes_alone, **moves, "shrunk": moves != moves_entry(case.question)}
    entry["refused"] = [index for index, each in enumerate(shown.case.expected[:step]) if not each.accepted]
    if case.variant and case.variant.parent:
        entry["rules"] = differences(case.variant, case.variant.parent)
    if finding.contrast:
        entry["contrast"] = moves_entry(finding.contrast.case.question)
    if isinstance(question, Play):
        question = question._replace(events=question.events[: len(entry["moves"])])
        entry["idle"] = list(_idle_runs(question, ruleset))
    if shown.error:
        return entry | {"trouble": trouble_entry(shown.error)}
    entry = difference_entry(shown) | entry
    if isinstance(question, Play) and step is not None and shown.asides:
        question = question._replace(events=question.events[: step + 1])
        for key, expected, actual in zip(ASIDES, _asides(question, ruleset.rules), shown.asides[step], strict=True):
            if actual is not None:
                entry["expected"][key], entry["actual"][key] = expected, actual
    return entry


def _asides(play: Play, rules: Rules) -> tuple[int, int]:
    replay = Replay(rules, play.scores)
    for event in play.events:
        replay.attempt(event)
    return replay.state.turn.points, dice_left(rules, replay.state)


class _Turn(NamedTuple):
    is_idle: bool
    first: int  # the places of its moves
    last: int
    state: State  # after it
    refills: int


def _idle_runs(play: Play, ruleset: Ruleset) -> Iterator[Json]:
    """Long runs of turns, before the last, in which no score changes."""
    replay, turns, start, refills = Replay(ruleset.rules, play.scores), [], 0, 0
    before = replay.state
    for place, event in enumerate(play.events[:-1]):
        refills += bool(replay.attempt(event) and isinstance(event, Draw) and effect_of(Refilled, replay.effects))
        if not replay.refusal and replay.state.turn.hand is None:
            turns.append(_Turn(replay.state.scores == before.scores, start, place, replay.state, refills))
            before, start, refills = replay.state, place + 1, 0
    for is_idle, group in groupby(turns, key=lambda turn: turn.is_idle):
        if is_idle and len(run := list(group)) >= _LONG_RUN:
            summary = f"{len(run)} turns with no points leave seat {run[-1].state.player} to move"
            if not play.is_sheet:
                summary = _idle_summary(len(run), sum(turn.refills for turn in run), run[-1].state, ruleset)
            yield {"first": run[0].first, "last": run[-1].last, "summary": summary}


def _idle_summary(turns: int, refills: int, state: State, ruleset: Ruleset) -> str:
    counts = zip(ruleset.rules.cards, state.pile, strict=True)
    left = [f"{count} {ruleset.card_name(card.id)}" for card, count in counts if count]
    pile = counted(sum(state.pile), "card") if left[3:] else listed(left) or "no card"
    through = f" and {counted(refills, 'refill')}" * bool(refills)
    return f"{turns} turns with no points{through} leave {pile} in the pile, and seat {state.player} to move"
