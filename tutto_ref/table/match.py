"""A game with its players and its history, new or from a record."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from unicodedata import normalize

from tutto_ref.engine import Card, Event, Keep, Refusal, Roll, Rules, State, new_game
from tutto_ref.engine.effects import Effects, Outcome
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.state import Turn
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, printable, quoted, shortened
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw
from tutto_ref.rulesets.loader import ruleset_of_record
from tutto_ref.table.claims import Moment
from tutto_ref.table.corrections import correct
from tutto_ref.table.entries import Correction, Entry, Shuffle, TableMove, TurnEntry
from tutto_ref.table.pad import PadRefusal, pad_step
from tutto_ref.table.records import LONGEST_NAME, Player, Record, default_players, located, read_record
from tutto_ref.table.typed.card_names import spoken_names
from tutto_ref.table.typed.moves import MoveReader
from tutto_ref.table.typed.phrases import Told, last_after
from tutto_ref.table.wrong_turns import History, PlayedMove, is_harmless

from .refusals import why_not
from .typed.sheets import told_in_the_file


class IllegalMove(FaultyFile):
    def __init__(self, fault: Fault, refusal: Refusal | PadRefusal, why: str) -> None:
        super().__init__([fault])
        self.refusal, self.why = refusal, why


class Game:
    def __init__(self, ruleset: Ruleset, record: Record) -> None:
        """Raises `ValueError` for a table that the rules do not allow."""
        self.ruleset, self.rules, self.record = ruleset, ruleset.rules, record
        seats = len(record.scores or usual_table(self.rules))
        record.players = _checked(record.players or default_players(seats))
        record.rules = ruleset.written
        self.cardless = unseen_card(self.rules) is not None
        self.names = [player.name for player in record.players]
        self.states = [_first_state(self.rules, self.names, record.scores or [0] * len(self.names))]
        self.moves: list[TableMove] = []
        self.effects: list[Effects] = []  # of each move
        self.places: list[Place] = []  # likewise, of those that were read from the record
        self.last: TableMove | None = None  # the move that a statement would speak of
        self.on_a_pad = record.referee
        self.reader = MoveReader(self.rules, spoken_names(ruleset), self.names, record.warnings, cardless=self.cardless)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def is_rolling(self) -> bool:
        """Whether the last move was a roll or a keep, and its turn goes on."""
        return self.state.turn.hand is not None and isinstance(self.moves[-1], Roll | Keep)

    def card_name(self, card: str) -> str:
        return printable(self.ruleset.card_name(card, words().language))

    def card_in_play(self, turn: Turn) -> Card | None:
        """The one that dice are being rolled under, if people know of it."""
        return turn.hand.card if turn.hand and turn.phase not in DRAWING and not self.cardless else None

    def play(self, move: TableMove, written_at: Place | None = None) -> None:
        """Raises `Refusal` or `PadRefusal`, and then changes nothing."""
        moves, state, outcomes = with_implied_draw(self.rules, self.state, move), self.state, list[Outcome]()
        for each in moves:
            if isinstance(each, Correction):
                outcomes.append(self._corrected(each, written_at))
            else:
                outcomes.append(pad_step(self.rules, state, each))
            state = outcomes[-1][0]
        self.states += (state for state, _ in outcomes)
        self.effects += (effects for _, effects in outcomes)
        self.moves += moves
        self.on_a_pad |= isinstance(move, Entry)

    def accepts(self, move: Event | TurnEntry) -> bool:
        """Ask this before advising a move."""
        try:
            pad_step(self.rules, self.state, move)
        except (Refusal, PadRefusal):
            return False
        return True

    def _corrected(self, correction: Correction, written_at: Place | None) -> Outcome:
        """One that is written in a file stands, harmless or not, since the game has gone on from there."""
        after, effects = correct(self.rules, self.state, correction, self._end_of_the_last_turn())
        steps = list(map(PlayedMove, self.moves, self.states, self.states[1:], self.effects))
        if after.round != self.state.round or not is_harmless(self.rules, History(self.states[0], steps), correction):
            if not written_at:
                raise PadRefusal("which_turn")
            self.record.warnings[Fault(written_at, say("replay.which_turn"), warning=True)] = None
        return after, effects

    def _end_of_the_last_turn(self) -> Moment | None:
        played = (at for at in reversed(range(len(self.moves))) if not isinstance(self.moves[at], Correction | Shuffle))
        return next((Moment(self.states[at], self.states[at + 1], self.effects[at]) for at in played), None)

    def take_back_to(self, moves: int) -> None:
        del self.moves[moves:], self.effects[moves:], self.states[moves + 1 :]

    def follow(self, told: Told) -> bool:
        """Whether a move was made. Raises `FaultyFile`, and changes nothing, if it is illegal or untrue."""
        made = len(self.moves)
        is_entry = told.is_entry(self.state, self.last, on_a_pad=self.on_a_pad)
        told = told.as_entry() if is_entry else told._replace(entry=None)
        with located(told.place):
            move = told.entry or (told.event and told.move_in(self.rules, self.state))
        try:
            if move:
                self.play(move, told.place if told.place.file else None)
        except (Refusal, PadRefusal) as refusal:
            if told.refused:
                return False
            assert move
            why = why_not(self, move, refusal)
            message = sentences(say("replay.illegal", text=quoted(told.text)), why)
            raise IllegalMove(Fault(told.place, message), refusal, why) from None
        moment = Moment(self.states[-2:][0], self.state, self.effects[-1] if self.effects else ())
        if wrong := told.why_untrue(self.rules, self.names, moment):
            self.take_back_to(made)
            raise FaultyFile([Fault(told.place, wrong)])
        self.last = last_after(told, self.state, self.last)
        return bool(move)

    def replay(self) -> Iterator[Told]:
        """Plays the record's moves one by one, up to its first fault."""
        for told in told_in_the_file(self):
            if self.follow(told):
                self.places += [told.place] * (len(self.moves) - len(self.places))
                yield told


def _first_state(rules: Rules, names: list[str], scores: list[int]) -> State:
    if len(scores) != len(names):
        who = shortened(", ".join(map(quoted, names)), 100)
        raise ValueError(say("unread.unequal", len(names), player=who, scores=len(scores)))
    try:
        return new_game(rules, scores)
    except ValueError:
        if rules.min_players <= len(names) <= rules.max_players:
            raise ValueError(say("unread.start", rules.target)) from None
        raise ValueError(say("unread.seats", len(names), min=rules.min_players, max=rules.max_players)) from None


def _checked(players: Sequence[Player]) -> list[Player]:
    tidy = [player._replace(name=normalize("NFC", " ".join(player.name.split()))) for player in players]
    for number, (name, _) in enumerate(tidy):
        if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
            raise ValueError(say("unread.bad_name", LONGEST_NAME, text=quoted(name)))
        if name.casefold() in (other.name.casefold() for other in tidy[: min(number, 100)]):
            raise ValueError(say("unread.same_name", text=quoted(name)))
    return tidy


def open_game(path: Path, ruleset: Ruleset | None = None, seats: int | None = None) -> Game:
    return game_of(read_record(path), ruleset, seats)


def game_of(record: Record, ruleset: Ruleset | None, seats: int | None) -> Game:
    """Before its first move. A record's own rules apply unless others are given."""
    if not (any(record.move_lines()) or record.places):
        verb, rest = ("roll", "1 5 2 2 3 4") if ruleset and unseen_card(ruleset.rules) else ("draw", "x2")
        move = f"{say(f'unread.verbs.{verb}')} {rest}"
        raise FaultyFile([Fault(Place(record.file), say("unread.no_moves", quoted(move)))])
    if seats and len(record.players or record.scores) not in (0, seats):
        raise CannotRun(f"{record.file} is a game for {len(record.players or record.scores)} players, not {seats}.")
    record.scores = record.scores or [0] * (seats or 0)
    ruleset = ruleset or ruleset_of_record(record.rules, record.places.get("rules"))
    try:
        return Game(ruleset, record)
    except ValueError as error:
        advice = ""
        if max(record.scores, default=0) >= ruleset.rules.target:
            advice = say("unread.earlier")
        if len(record.scores) == 1 and "scores" in record.places and "," in record.places["scores"].text:
            advice = say("unread.thousands")
        lines = (record.places.get(word) for word in ("scores", "players", "player", "bot"))
        place = next(filter(None, lines), Place(record.file))
        raise FaultyFile([Fault(place, sentences(str(error), advice))]) from None
