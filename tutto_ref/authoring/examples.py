"""A ruleset's own `examples`, run on the reference engine. Each is held only to the outcomes that it states."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from tutto_ref.engine import Refusal, Rules, score_keep, score_roll
from tutto_ref.explore.game import Game, usual_table
from tutto_ref.faults import Fault, FaultyFile, Place, listed, quoted, write_dice
from tutto_ref.language.sentences import why_refused
from tutto_ref.language.voice import speaking_of, words
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.facts import facts_of
from tutto_ref.rulesets.keys import KeyPath
from tutto_ref.table.claims import false_claim
from tutto_ref.table.notation import NotationError
from tutto_ref.table.records import default_players
from tutto_ref.table.scorekeeper import Scorekeeper
from tutto_ref.table.summaries import Move, read_moves, split_line, write_move
from tutto_ref.table.typed.card_names import NamesByCard, spoken_names
from tutto_ref.table.typed.lexicon import Lexicon
from tutto_ref.table.typed.phrases import Phrase

# For each kind of example, the keys of the other kinds.
_FOREIGN_KEYS = {
    "events": ("points", "accepted"),
    "score_roll": ("scores", "accepted"),
    "score_keep": ("scores",),
}


class Miss(NamedTuple):
    """Something that is wrong in an example, and where in it."""

    path: KeyPath
    message: str


class ExampleGame(NamedTuple):
    """The scores that an example starts from, and its moves, also those that are refused."""

    scores: tuple[int, ...]
    events: tuple[Move, ...]


def example_faults(ruleset: Ruleset) -> list[Fault]:
    """The first thing that is wrong in each example."""
    faults = []
    for index, example in enumerate(ruleset.examples):
        with speaking_of(ruleset):
            miss = next(misses(ruleset.rules, example, spoken_names(ruleset)), None)
        if miss:
            name = quoted(example["title"]) if "title" in example else index + 1
            faults.append(Fault(ruleset.places[("examples", index, *miss.path)], f"example {name}: {miss.message}"))
    return faults


def misses(rules: Rules, example: Json, card_names: NamesByCard | None = None) -> Iterator[Miss]:
    """What is wrong in one example. Without `card_names`, its cards go by their ids."""
    kinds = [kind for kind in _FOREIGN_KEYS if kind in example]
    if len(kinds) != 1:
        yield Miss((), f"it needs exactly one of {listed(map(quoted, _FOREIGN_KEYS), 'or')}.")
        return
    (kind,) = kinds
    for key in _FOREIGN_KEYS[kind]:
        if key in example:
            yield Miss((key,), f"'{key}' does not go with '{kind}'.")
    miss = _game_miss(rules, example, card_names or {}, []) if kind == "events" else _score_miss(rules, example, kind)
    if miss:
        yield miss


def game_of(ruleset: Ruleset, example: Json) -> ExampleGame | None:
    """The game that an example plays. None if it is no game, or does not hold."""
    rules, names = ruleset.rules, spoken_names(ruleset)
    tried: list[Move] = []
    with speaking_of(ruleset):
        if "events" not in example or any(misses(rules, example, names)):
            return None
        _game_miss(rules, example, names, tried)
    return ExampleGame(tuple(example.get("scores") or usual_table(rules)), tuple(tried))


def _score_miss(rules: Rules, example: Json, kind: str) -> Miss | None:
    dice = tuple(example[kind])
    if len(dice) > rules.dice_count or max(dice) > rules.faces:
        return Miss((kind,), f"the game has {rules.dice_count} dice with the faces 1 to {rules.faces}.")
    worth = score_roll(rules, dice) if kind == "score_roll" else score_keep(rules, dice)
    points = worth or 0
    if (worth is not None) != example.get("accepted", True):
        truth = "may not be kept" if worth is None else f"may be kept, for {points:,}"
        return Miss((kind,), f"{write_dice(dice)} {truth}.")
    if points != example.get("points", points):
        return Miss(("points",), f"{write_dice(dice)} is worth {points:,}, not {example['points']:,}.")
    if kind == "score_roll" and "points" not in example:
        return Miss((), "it needs 'points': what the roll is worth.")
    return None


def _game_miss(rules: Rules, example: Json, card_names: NamesByCard, tried: list[Move]) -> Miss | None:
    try:
        start = Game.start(rules, example.get("scores") or usual_table(rules))
    except ValueError as error:
        return Miss(("scores",), f"{error}.")
    names = [player.name for player in default_players(len(start.state.scores))]
    keeper = Scorekeeper(start, Lexicon(rules, card_names, names, entries=False), {})
    for index, (text, outcome) in enumerate(map(split_line, example["events"])):
        try:
            wrong = _wrong_in_line(keeper, text, outcome, tried)
        except NotationError as error:
            wrong = str(error)
        except FaultyFile as error:
            wrong = error.faults[0].message
        if wrong:
            return Miss(("events", index), wrong)
    return None


def _wrong_in_line(keeper: Scorekeeper, text: str, outcome: Any, tried: list[Move]) -> str | None:
    if text.split()[:1] == ["turn"]:  # a whole turn, where a file would have a heading
        phrases = [Phrase(move) for move in read_moves(keeper.rules, text)]
    else:
        phrases = list(keeper.read(Place("", text=text)))
    moves = [phrase for phrase in phrases if phrase.event]
    if not phrases or (outcome and not moves):
        return "this line has no move."
    if keeper.warnings:
        return next(iter(keeper.warnings)).message
    for phrase in phrases:
        to_be_refused = phrase.refused or (outcome == "refused" and phrase is moves[-1])
        wrong = _wrong_in_move(keeper, phrase._replace(refused=to_be_refused), tried) if phrase.event else None
        if wrong := wrong or keeper.why_untrue(phrase):
            return wrong
    truth = outcome != "refused" and false_claim(outcome, keeper.game, keeper.lexicon.players)
    return f"after '{write_move(tried[-1])}', {truth}." if truth else None


def _wrong_in_move(keeper: Scorekeeper, phrase: Phrase, tried: list[Move]) -> str | None:
    _, moves, refusal = keeper.attempt(phrase)
    tried += moves[-1:] if refusal else moves
    if isinstance(refusal, Refusal) and not phrase.refused:
        why = why_refused(replace(words(), facts=facts_of(keeper.rules)), keeper.rules, keeper.state, refusal)
        return f"'{write_move(tried[-1])}' is refused. {why}"
    if phrase.refused and not refusal:
        return f"'{write_move(tried[-1])}' is allowed, but the example says refused."
    return None
