"""A game record, as the log of one game."""

from collections.abc import Iterator

from tutto_ref.explore.game import Game, usual_table
from tutto_ref.faults import Fault, FaultyFile
from tutto_ref.rulesets import Ruleset
from tutto_ref.table.records import Record, default_players
from tutto_ref.table.scorekeeper import Scorekeeper
from tutto_ref.table.typed.card_names import spoken_names
from tutto_ref.table.typed.lexicon import Lexicon
from tutto_ref.table.typed.phrases import Phrase
from tutto_ref.table.typed.reader import read_line

from ..questions import UNSTATED
from .games import NOTHING_STATED, STATED_KEYS, Flaw, LoggedGame, NoGame, flaw_of_table, read_logged_step

_NEEDS_DICE = "an audit needs every card and roll, and `tutto replay` checks a score pad."


def recorded_game(record: Record, ruleset: Ruleset) -> LoggedGame:
    """The record's moves, also the illegal ones, with what it states of them. Raises `FaultyFile` or `NoGame`."""
    rules = ruleset.rules
    scores = tuple(record.scores) or (0,) * len(record.players) or usual_table(rules)
    game = LoggedGame(record.file, next(record.move_lines()).line, scores)
    if record.players and len(record.players) != len(scores):
        game.flaw = Flaw(game.line, "A record's players and scores differ in number", "Give a score for each player.")
    if game.flaw or flaw_of_table(rules, game):
        return game
    keeper = Scorekeeper(Game.start(rules, scores), _lexicon(record, ruleset), record.warnings, on_a_pad=record.referee)
    _log_moves(_phrases_with_dice(keeper, record, game), keeper, game)
    if not (game.events or game.flaw):
        raise NoGame(f"{record.file} has no game: it has no move that is not marked as refused.")
    return game


def fault_of_the_first_move(record: Record, ruleset: Ruleset) -> Fault | None:
    """Why the first line after the record's head is not understood, if it is not."""
    try:
        list(read_line(_lexicon(record, ruleset), next(record.move_lines()), {}))
    except FaultyFile as error:
        return error.faults[0]
    return None


def _lexicon(record: Record, ruleset: Ruleset) -> Lexicon:
    players = record.players or default_players(len(record.scores or usual_table(ruleset.rules)))
    return Lexicon(ruleset.rules, spoken_names(ruleset), [player.name for player in players])


def _phrases_with_dice(keeper: Scorekeeper, record: Record, game: LoggedGame) -> Iterator[Phrase]:
    """Up to the first line of a score pad."""
    for line in record.move_lines():
        for phrase in keeper.read(line):
            if not phrase.refused and keeper.is_entry(phrase):
                if not game.events:
                    raise NoGame(f"{record.file} starts as a score pad: {_NEEDS_DICE}")
                record.warn(phrase.place, f"the game is a score pad from here, and is judged no further: {_NEEDS_DICE}")
                return
            yield phrase._replace(entry=None) if phrase.entry else phrase


def _log_moves(phrases: Iterator[Phrase], keeper: Scorekeeper, game: LoggedGame) -> None:
    was_illegal = False  # the last move
    any_illegal = False  # then the rest serves only to fit readings, and its claims are not checked
    try:
        for phrase in phrases:
            _, moves, refusal = keeper.attempt(phrase)
            if moves:
                was_illegal = bool(refusal) and not phrase.refused
                any_illegal = any_illegal or was_illegal
            if phrase.refused and (refusal or any_illegal):
                continue
            for event in () if phrase.refused else moves:
                game.add(event, NOTHING_STATED, phrase.place.line)
            untrue = keeper.why_untrue(_move_claims_to_the_log(phrase, game) if phrase.claims else phrase)
            if untrue and not any_illegal:
                game.flaw = Flaw(phrase.place.line, "A record states what is not so", untrue)
                return
    except FaultyFile:
        if not was_illegal:  # else the game is judged up to there
            raise


def _move_claims_to_the_log(phrase: Phrase, game: LoggedGame) -> Phrase:
    """What a log could state too is left to the diagnosis. The phrase is returned with the other claims."""
    claims = dict(phrase.claims)
    for key in ("table", *STATED_KEYS):
        field = "scores" if key == "table" else key
        if key in claims and game.events and getattr(game.steps[-1], field) is UNSTATED:
            stated = getattr(read_logged_step({field: claims.pop(key)}), field)
            game.steps[-1] = game.steps[-1]._replace(**{field: stated})
    return phrase._replace(claims=claims)
