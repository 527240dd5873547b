"""A ruleset's own `examples`, run on the reference engine. Each is held only to the outcomes that it states."""

from collections.abc import Iterator
from typing import Any

from tutto_ref.conformance.cases.written import score_question, split_line
from tutto_ref.conformance.expected import may_be_asked, worth
from tutto_ref.conformance.questions import Play
from tutto_ref.engine import Rules
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import Fault, FaultyFile, Place, listed, quoted
from tutto_ref.language.sentences import why_refused
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import with_implied_draw
from tutto_ref.rulesets.keys import KeyPath
from tutto_ref.table.claims import CheckedReplay, false_claim
from tutto_ref.table.notation import NotationError, write_dice
from tutto_ref.table.records import default_players
from tutto_ref.table.summaries import read_moves, write_move
from tutto_ref.table.typed.card_names import Names, spoken_names
from tutto_ref.table.typed.moves import MoveReader
from tutto_ref.table.typed.phrases import Told

_KINDS = ("events", "score_roll", "score_keep")
Miss = tuple[KeyPath, str]  # where in the example, and what is wrong


def example_faults(ruleset: Ruleset) -> list[Fault]:
    """The first thing that is wrong in each example."""
    faults = []
    for index, example in enumerate(ruleset.examples):
        if miss := next(misses(ruleset.rules, example, spoken_names(ruleset)), None):
            name = quoted(example["title"]) if "title" in example else index + 1
            faults.append(Fault(ruleset.places[("examples", index, *miss[0])], f"example {name}: {miss[1]}"))
    return faults


def misses(rules: Rules, example: Json, card_names: Names | None = None) -> Iterator[Miss]:
    kinds = [kind for kind in _KINDS if kind in example]
    if len(kinds) != 1:
        yield (), f"it needs exactly one of {listed(map(quoted, _KINDS), 'or')}."
        return
    unread = {"events": ("points", "accepted"), "score_roll": ("scores", "accepted"), "score_keep": ("scores",)}
    for key in unread[kinds[0]]:
        if key in example:
            yield (key,), f"'{key}' does not go with '{kinds[0]}'."
    yield from _play_misses(rules, example, card_names or {}) if "events" in example else _score_misses(rules, example)


def game_of(ruleset: Ruleset, example: Json) -> Play | None:
    """Its moves, also those that are refused. None if it is no game, or does not hold."""
    rules, names = ruleset.rules, spoken_names(ruleset)
    if "events" not in example or any(misses(rules, example, names)):
        return None
    replay = CheckedReplay(rules, scores := tuple(example.get("scores") or usual_table(rules)))
    list(_line_misses(replay, example, names))
    return Play(scores, tuple(replay.tried))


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


def _play_misses(rules: Rules, example: Json, card_names: Names) -> Iterator[Miss]:
    try:
        replay = CheckedReplay(rules, example.get("scores") or usual_table(rules))
    except ValueError as error:
        yield ("scores",), f"{error}."
        return
    yield from _line_misses(replay, example, card_names)


def _line_misses(replay: CheckedReplay, example: Json, card_names: Names) -> Iterator[Miss]:
    rules = replay.rules
    names = [each.name for each in default_players(len(replay.state.scores))]
    reader = MoveReader(rules, card_names, names, {}, entries=False)
    for index, (text, outcome) in enumerate(map(split_line, example["events"])):
        try:
            wrong = _wrong_in_line(replay, reader, text, outcome)
        except NotationError as error:
            wrong = str(error)
        except FaultyFile as error:
            wrong = error.faults[0].message
        if wrong:
            yield ("events", index), wrong
            return


def _wrong_in_line(replay: CheckedReplay, reader: MoveReader, text: str, outcome: Any) -> str | None:
    rules, line = replay.rules, Place("", text=text)
    is_whole_turn = text.split()[:1] == ["turn"]
    steps = [Told(text, line, None)] if is_whole_turn else list(reader.read(line))
    moves = [told for told in steps if told.event or is_whole_turn]
    if not (moves or (steps and not outcome)):
        return "this line has no move."
    if reader.warnings:
        return next(iter(reader.warnings)).message
    for told in steps:
        if told in moves:
            should_refuse = told.refused or (outcome == "refused" and told is moves[-1])
            move = (
                read_moves(rules, text)[0]
                if is_whole_turn
                else told._replace(refused=should_refuse).move_in(rules, replay.state)
            )
            replay.attempt_all(with_implied_draw(rules, replay.state, move))
            if replay.refusal and not should_refuse:
                return f"'{write_move(move)}' is refused. {why_refused(rules, replay.state, replay.refusal)}"
            if should_refuse and not replay.refusal:
                return f"'{write_move(move)}' is allowed, but the example says refused."
        if not told.refused and (untrue := told.why_untrue(rules, reader.players, replay.moment)):
            return untrue
    truth = outcome != "refused" and false_claim(outcome, rules, reader.players, replay.moment)
    return f"after '{write_move(move)}', {truth}." if truth else None
