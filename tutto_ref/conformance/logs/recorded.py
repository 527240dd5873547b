"""A game record, as the log of one game."""

from collections.abc import Iterator

from tutto_ref.explore.game import Game, usual_table
from tutto_ref.faults import Fault, FaultyFile
from tutto_ref.language.voice import speaking_of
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
    with speaking_of(ruleset):
        _log_moves(_phrases_with_dice(keeper, record, game), keeper, game)
    if not (game.events or game.flaw):
        raise NoGame(f"{record.file} has no game: it has no move that is not marked as refused.")
    return game


def fault_of_the_first_move(record: Record, ruleset: Ruleset) -> Fault | None:
    """Why the first line after the record's head is not understood, if it is not."""
    try:
        with speaking_of(ruleset):
            list(read_line(_lexicon(record, ruleset), next(record.move_lines()), {}))
    except FaultyFile as error:
        return error.faults[0]
    return None


def _lexicon(record: Record, ruleset: Ruleset) -> Lexicon:
    players = record.players or default_players(len(record.scores or usual_table(ruleset.rules)))
    return Lexicon(ruleset.rules, spoken_names(ruleset), [player.name for player in players])


def _phrases_with_dice(keeper: Scorekeeper, record: Record, game: LoggedGame) -> Iterator[Phrase]:
    """Up to the first entry of a score pad. Words that could be one, such as "bust", are read as claims."""
    for line in record.move_lines():
        for phrase in keeper.read(line):
            if not phrase.refused and keeper.is_entry(phrase):
                if not game.events:
                    raise NoGame(f"{record.file} starts as a score pad: {_NEEDS_DICE}")
                record.warn(phrase.place, f"the game is a score pad from here, and is judged no further: {_NEEDS_DICE}")
                return
            yield phrase._replace(entry=None) if phrase.entry else phrase


def _log_moves(phrases: Iterator[Phrase], keeper: Scorekeeper, game: LoggedGame) -> None:
    """Logs each move that is not marked as refused. After an illegal one, what the record claims is not checked."""
    last_was_illegal = False
    any_illegal = False
    try:
        for phrase in phrases:
            _, moves, refusal = keeper.attempt(phrase)
            if moves:
                last_was_illegal = bool(refusal) and not phrase.refused
                any_illegal |= last_was_illegal
            if phrase.refused and (refusal or any_illegal):
                continue
            for event in () if phrase.refused else moves[-1:]:  # without a draw that is only implied
                game.add(event, NOTHING_STATED, phrase.place.line)
            untrue = keeper.why_untrue(_log_claims(phrase, game) if phrase.claims else phrase)
            if untrue and not any_illegal:
                game.flaw = Flaw(phrase.place.line, "A record states what is not so", untrue)
                return
    except FaultyFile:
        if not last_was_illegal:  # an illegal move may make the next line unreadable
            raise


def _log_claims(phrase: Phrase, game: LoggedGame) -> Phrase:
    """Puts claimed scores, player and winners in the last step, and returns the phrase with its other claims."""
    claims = dict(phrase.claims)
    for key in ("table", *STATED_KEYS):
        field = "scores" if key == "table" else key
        if key in claims and game.events and getattr(game.steps[-1], field) is UNSTATED:
            stated = getattr(read_logged_step({field: claims.pop(key)}), field)
            game.steps[-1] = game.steps[-1]._replace(**{field: stated})
    return phrase._replace(claims=claims)
