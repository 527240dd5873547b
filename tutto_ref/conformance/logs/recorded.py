"""A game record, as the log of one game."""

from collections.abc import Iterator

from tutto_ref.engine import Rules
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import Fault, FaultyFile
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import with_implied_draw
from tutto_ref.table.claims import CheckedReplay
from tutto_ref.table.entries import TableMove
from tutto_ref.table.records import Record, default_players, located
from tutto_ref.table.typed.card_names import spoken_names
from tutto_ref.table.typed.moves import MoveReader
from tutto_ref.table.typed.phrases import Told, last_after

from ..questions import UNSTATED
from .games import NOTHING_STATED, STATED_KEYS, Flaw, LoggedGame, NoGame, flaw_of_table, read_sighting


def recorded_game(record: Record, ruleset: Ruleset) -> LoggedGame:
    rules, lines = ruleset.rules, list(record.move_lines())
    scores = tuple(record.scores) or (0,) * len(record.players) or usual_table(rules)
    game = LoggedGame(record.file, lines[0].line, scores)
    if record.players and len(record.players) != len(scores):
        game.flaw = Flaw(game.line, "A record's players and scores differ in number", "Give a score for each player.")
    if game.flaw or flaw_of_table(rules, game):
        return game
    names = _names_in(record, rules)
    reader, replay = MoveReader(rules, spoken_names(ruleset), names, record.warnings), CheckedReplay(rules, scores)
    try:
        steps = (told for line in lines for told in reader.read(line))
        _hear(_with_dice(steps, replay, record, game), replay, names, game)
    except FaultyFile:
        if not replay.refusal:  # else the game is judged up to there
            raise
    if not (game.events or game.flaw):
        raise NoGame(f"{record.file} has no game: it has no move that is not marked as refused.")
    return game


def fault_of_the_first_move(record: Record, ruleset: Ruleset) -> Fault | None:
    """Why it is not understood, if it is not."""
    reader = MoveReader(ruleset.rules, spoken_names(ruleset), _names_in(record, ruleset.rules), {})
    try:
        list(reader.read(next(record.move_lines())))
    except FaultyFile as error:
        return error.faults[0]
    return None


def _names_in(record: Record, rules: Rules) -> list[str]:
    seats = len(record.scores or usual_table(rules))
    return [player.name for player in record.players or default_players(seats)]


def _with_dice(steps: Iterator[Told], replay: CheckedReplay, record: Record, game: LoggedGame) -> Iterator[Told]:
    """Up to the first line of a score pad."""
    last: TableMove | None = None
    for told in steps:
        if not told.refused and told.is_entry(replay.state, last, on_a_pad=record.referee):
            why = "an audit needs every card and roll, and `tutto replay` checks a score pad."
            if not game.events:
                raise NoGame(f"{record.file} starts as a score pad: {why}")
            message = f"the game is a score pad from here, and is judged no further: {why}"
            record.warnings[Fault(told.place, message, warning=True)] = None
            return
        yield told
        last = last_after(told._replace(entry=None), replay.state, last)


def _hear(steps: Iterator[Told], replay: CheckedReplay, names: list[str], game: LoggedGame) -> None:
    astray = False  # after an illegal move the rest serves only to fit readings
    for told in steps:
        if told.event:
            with located(told.place):
                events = with_implied_draw(replay.rules, replay.state, told.move_in(replay.rules, replay.state))
            accepted = replay.attempt_all(events)
            if told.refused and (astray or not accepted):
                replay.refusal = None
                continue
            if not told.refused:
                for event in events:
                    game.add(event, NOTHING_STATED, told.place.line)
                astray |= not accepted
        untrue = _without_sighting(told, game).why_untrue(replay.rules, names, replay.moment)
        if untrue and not astray:
            game.flaw = Flaw(told.place.line, "A record states what is not so", untrue)
            return


def _without_sighting(told: Told, game: LoggedGame) -> Told:
    """What a log could state too is left to the diagnosis."""
    claims = dict(told.claims)
    for key in ("table", *STATED_KEYS):
        field = "scores" if key == "table" else key
        if key in claims and game.events and getattr(game.sightings[-1], field) is UNSTATED:
            stated = getattr(read_sighting({field: claims.pop(key)}), field)
            game.sightings[-1] = game.sightings[-1]._replace(**{field: stated})
    return told._replace(claims=claims)
