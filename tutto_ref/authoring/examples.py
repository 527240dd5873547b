"""A ruleset's own `examples`, run on the reference engine. Each is held only to the outcomes that it states."""

import json
from collections.abc import Iterator
from typing import Any

from tutto_ref.conformance.cases.written import score_question, split_line
from tutto_ref.conformance.expected import may_be_asked, worth
from tutto_ref.engine import Rules, dice_left
from tutto_ref.faults import Fault, listed, quoted
from tutto_ref.game.notation import NotationError, write_dice
from tutto_ref.game.replay import Replay, usual_table
from tutto_ref.game.summaries import read_moves, write_move
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.keys import KeyPath
from tutto_ref.rulesets.sentences import why_refused

_KINDS = ("events", "score_roll", "score_keep")
Miss = tuple[KeyPath, str]  # where in the example, and what is wrong


def example_faults(ruleset: Ruleset) -> list[Fault]:
    """The first thing that is wrong in each example."""
    faults = []
    for index, example in enumerate(ruleset.examples):
        if miss := next(misses(ruleset.rules, example), None):
            name = quoted(example["title"]) if "title" in example else index + 1
            faults.append(Fault(ruleset.places[("examples", index, *miss[0])], f"example {name}: {miss[1]}"))
    return faults


def misses(rules: Rules, example: Json) -> Iterator[Miss]:
    kinds = [kind for kind in _KINDS if kind in example]
    if len(kinds) != 1:
        yield (), f"it needs exactly one of {listed(map(quoted, _KINDS), 'or')}."
        return
    unread = {"events": ("points", "accepted"), "score_roll": ("scores", "accepted"), "score_keep": ("scores",)}
    for key in unread[kinds[0]]:
        if key in example:
            yield (key,), f"'{key}' does not go with '{kinds[0]}'."
    yield from _play_misses(rules, example) if "events" in example else _score_misses(rules, example)


def _score_misses(rules: Rules, example: Json) -> Iterator[Miss]:
    question = score_question(example)
    dice = write_dice(question.dice)
    if not may_be_asked(rules, question):
        yield (question.op,), f"the game has {rules.dice_count} dice with the faces 1 to {rules.faces}."
        return
    accepted, points = worth(rules, question)
    if accepted != example.get("accepted", True):
        yield (question.op,), f"{dice} may be kept, for {points:,}." if accepted else f"{dice} may not be kept."
    elif points != example.get("points", points):
        yield ("points",), f"{dice} is worth {points:,}, not {example['points']:,}."
    elif question.op == "score_roll" and "points" not in example:
        yield (), "it needs 'points': what the roll is worth."


def _play_misses(rules: Rules, example: Json) -> Iterator[Miss]:
    try:
        replay = Replay(rules, example.get("scores") or usual_table(rules))
    except ValueError as error:
        yield ("scores",), f"{error}."
        return
    for index, (text, outcome) in enumerate(map(split_line, example["events"])):
        try:
            wrong = _wrong_in_line(replay, text, outcome)
        except NotationError as error:
            wrong = str(error)
        if wrong:
            yield ("events", index), wrong
            return


def _wrong_in_line(replay: Replay, text: str, outcome: Any) -> str | None:
    events = read_moves(replay.rules, text)
    if not events:
        return "this line has no move."
    for number, event in enumerate(events, 1):
        replay.attempt(event)
        should_refuse = outcome == "refused" and number == len(events)
        if replay.refusal and not should_refuse:
            return f"'{write_move(event)}' is refused. {why_refused(replay.rules, replay.state, replay.refusal)}"
        if should_refuse:
            return None if replay.refusal else f"'{write_move(event)}' is allowed, but the example says refused."
    state = replay.state
    found = {
        "scores": list(state.scores),
        "player": state.player,
        "winners": list(state.winners),
        "outright": replay.outright,
        "turn_points": state.turn.points,
        "dice_left": dice_left(replay.rules, state),
    }
    for key, stated in outcome.items():
        if found[key] != stated:
            return f"after '{write_move(events[-1])}', '{key}' is {json.dumps(found[key])}, not {json.dumps(stated)}."
    return None
