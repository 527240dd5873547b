"""Cases: a question and its right answer. Written ones are read from `conformance/cases/`, and can be written back."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from tutto_ref.engine import Rules
from tutto_ref.explore.game import usual_table
from tutto_ref.files import data_path, shipped_yaml
from tutto_ref.rulesets import Json, Ruleset, clauses, load_ruleset
from tutto_ref.table.summaries import Move, read_moves, split_line, write_move

from ..expected import level_of, may_be_asked, predict
from ..questions import Answer, Play, Question, Score, Step, Worth


@dataclass(frozen=True, slots=True)
class Case:
    """A question to an implementation, with its right answer and what a report says of it."""

    id: str
    title: str
    level: str
    clauses: tuple[str, ...]  # the main one first
    question: Question
    expected: Answer
    generated: bool  # by the reference engine; else worked out from the clauses
    variant: Ruleset | None = None  # its own rules, where it tests the format and not the rules that were asked for


class PlannedCase(NamedTuple):
    """A case that is listed but not made yet, so that a run pays only for those that it asks."""

    id: str
    make: Callable[[], Case | None]  # None where the rules have no such case; raises `Astray`
    level: str = ""  # where it is known beforehand, so that a case that cannot be asked need not be made


@cache
def written_scripts() -> tuple[Json, ...]:
    """Every written case as its file has it. Shared: never change one."""
    names = sorted(path.name for path in data_path("conformance", "cases").glob("[!.]*.yaml"))
    return tuple(script for name in names for script in shipped_yaml("conformance", "cases", name)["cases"])


def written_cases(ruleset: Ruleset) -> list[Case]:
    """The cases for `tutto`; under other rules, those of them that still hold."""
    tutto = load_ruleset()
    cases = [read_case(script, tutto.rules) for script in written_scripts() if "rules" not in script]
    if ruleset.digest == tutto.digest:
        return cases
    rules = ruleset.rules
    holding = {clause.id for clause in clauses().values() if clause.holds_for(ruleset)}
    return [
        replace(case, level=level_of(rules, case.question))
        for case in cases
        if holding.issuperset(case.clauses)
        and may_be_asked(rules, case.question)
        and list(predict(rules, case.question)) == case.expected
    ]


def written_format_case(script: Json) -> Case:
    """A written case that comes with `rules` of its own."""
    variant = _tutto_with(json.dumps(script["rules"]))
    return replace(read_case(script, variant.rules), variant=variant)


@cache
def _tutto_with(patch: str) -> Ruleset:
    return load_ruleset().patched(json.loads(patch))


def read_case(script: Json, rules: Rules) -> Case:
    """A case from its YAML. The rules serve only to read the notation: every result comes from the script."""
    question: Question
    if "events" in script:
        scores = tuple(script.get("scores") or usual_table(rules))
        events, expected = zip(*_stated_steps(script["events"], scores, rules), strict=True)
        question = Play(scores, events)
    else:
        question = score_question(script)
        expected = (Worth(script.get("accepted", True), script.get("points", 0)),)
    cited = tuple(script["clauses"])
    return Case(script["id"], script["title"], script["level"], cited, question, list(expected), generated=False)


def score_question(script: Json) -> Score:
    """The question of a written case that has no `events`."""
    if "score_roll" in script:
        return Score("score_roll", tuple(script["score_roll"]))
    return Score("score_keep", tuple(script["score_keep"]))


def _stated_steps(lines: list[Any], scores: tuple[int, ...], rules: Rules) -> Iterator[tuple[Move, Step]]:
    step = Step(True, 0, scores, ())
    for text, outcome in map(split_line, lines):
        *leading, last = read_moves(rules, text)
        yield from ((event, step) for event in leading)
        if outcome == "refused":
            yield last, step._replace(accepted=False)
            continue
        if "winners" in outcome:
            step = step._replace(player=None, winners=tuple(outcome["winners"]))
        if "player" in outcome:
            step = step._replace(player=outcome["player"])
        if "scores" in outcome:
            step = step._replace(scores=tuple(outcome["scores"]))
        if outcome.get("outright"):
            step = step._replace(scores=None)
        yield last, step


def write_case(case: Case) -> str:
    """A case as YAML: an item of a file's `cases`, or of a ruleset's `examples`."""
    lines = [
        f"- id: {case.id}",
        f"  title: {json.dumps(case.title, ensure_ascii=False)}",
        f"  level: {case.level}",
        f"  clauses: [{', '.join(case.clauses)}]",
    ]
    if isinstance(case.question, Score):
        [worth] = case.expected
        assert isinstance(worth, Worth)
        lines.append(f"  {case.question.op}: {list(case.question.dice)}")
        lines.append(f"  points: {worth.points}" if worth.accepted else "  accepted: false")
        return "\n".join(lines)
    lines += [f"  scores: {list(case.question.scores)}", "  events:"]
    before = Step(True, 0, case.question.scores, ())
    for event, step in zip(case.question.events, case.expected, strict=True):
        assert isinstance(step, Step)
        lines.append(f"    - {write_move(event)}{_outcome(before, step)}")
        before = step
    return "\n".join(lines)


def _outcome(before: Step, step: Step) -> str:
    if not step.accepted:
        return ": refused"
    changes = []
    if step.scores != before.scores:
        changes.append("outright: true" if step.scores is None else f"scores: {list(step.scores)}")
    if step.player != before.player:
        changes.append(f"winners: {list(step.winners)}" if step.winners else f"player: {step.player}")
    return f": {{{', '.join(changes)}}}" if changes else ""
