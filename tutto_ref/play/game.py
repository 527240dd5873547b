"""A game with its players and its history, new or from a record."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from unicodedata import normalize

from tutto_ref.engine import Event, Refusal, State, new_game, step
from tutto_ref.engine.effects import Bust, Drawn, Effects
from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, printable, quoted, shortened
from tutto_ref.game.claims import Moment
from tutto_ref.game.records import LONGEST_NAME, Player, Record, default_players, located, read_record
from tutto_ref.game.replay import effect_of, usual_table
from tutto_ref.game.told import Told
from tutto_ref.game.typed_moves import MoveReader
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw
from tutto_ref.rulesets.loader import ruleset_of_record
from tutto_ref.rulesets.sentences import why_refused


class IllegalMove(FaultyFile):
    def __init__(self, fault: Fault, refusal: Refusal) -> None:
        super().__init__([fault])
        self.refusal = refusal


class Game:
    def __init__(self, ruleset: Ruleset, record: Record) -> None:
        """Raises `ValueError` for a table that the rules do not allow."""
        self.ruleset, self.rules, self.record = ruleset, ruleset.rules, record
        seats = len(record.scores or usual_table(self.rules))
        record.players = _checked(record.players or default_players(seats))
        record.rules = ruleset.written
        if record.scores and len(record.scores) != len(record.players):
            who = shortened(", ".join(quoted(player.name) for player in record.players), 100)
            raise ValueError(f"there are {len(record.players)} players ({who}), but {len(record.scores)} scores")
        self.cardless = unseen_card(self.rules) is not None
        self.names = [player.name for player in record.players]
        self.states = [new_game(self.rules, record.scores or [0] * len(self.names))]
        self.events: list[Event] = []
        self.effects: list[Effects] = []  # of each event
        self.places: list[Place] = []  # likewise, of those that were read from the record
        self.reader = MoveReader(self.rules, ruleset.card_names, self.names, record.warnings, cardless=self.cardless)

    @property
    def state(self) -> State:
        return self.states[-1]

    def play(self, event: Event) -> None:
        """Raises `Refusal`, and then changes nothing."""
        events, state, outcomes = with_implied_draw(self.rules, self.state, event), self.state, []
        for each in events:
            outcomes.append(outcome := step(self.rules, state, each))
            state = outcome[0]
        self.states += (state for state, _ in outcomes)
        self.effects += (effects for _, effects in outcomes)
        self.events += events

    def take_back_to(self, events: int) -> None:
        del self.events[events:], self.effects[events:], self.states[events + 1 :]

    def why_refused(self, refusal: Refusal) -> str:
        """A move after a turn that ended by itself is the classic dispute, so that is said first."""
        why = why_refused(self.rules, self.state, refusal)
        last = self.effects[-1] if self.effects and refusal.reason == "draw_first" else ()
        drawn = effect_of(Drawn, last)
        if not (drawn or effect_of(Bust, last)):
            return why
        cause = self.ruleset.card_name(drawn.card.id) if drawn else "the bust"
        return f"{self.names[self.states[-2].round.to_play[0]]}'s turn ended with {cause}. {why}"

    def follow(self, told: Told) -> bool:
        """Whether a move was made. Raises `FaultyFile`, and changes nothing, if it is illegal or untrue."""
        made = len(self.events)
        try:
            if told.event:
                with located(told.place):
                    self.play(told.move_in(self.rules, self.state))
        except Refusal as refusal:
            if told.refused:
                return False
            message = f"{quoted(told.text)} is illegal. {self.why_refused(refusal)}"
            raise IllegalMove(Fault(told.place, message), refusal) from None
        moment = Moment(self.states[-2:][0], self.state, self.effects[-1] if self.effects else ())
        if wrong := told.why_untrue(self.rules, self.names, moment):
            self.take_back_to(made)
            raise FaultyFile([Fault(told.place, wrong)])
        return bool(told.event)

    def replay(self) -> Iterator[Told]:
        """Plays the record's moves one by one, up to its first fault."""
        for line in self.record.move_lines():
            for told in self.reader.read(line):
                if self.follow(told):
                    self.places += [told.place] * (len(self.events) - len(self.places))
                    yield told


def _checked(players: Sequence[Player]) -> list[Player]:
    tidy = [player._replace(name=normalize("NFC", " ".join(player.name.split()))) for player in players]
    for number, (name, _) in enumerate(tidy):
        if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
            raise ValueError(f"a player's name is 1 to {LONGEST_NAME} printable characters, and {quoted(name)} is not")
        if name.casefold() in (other.name.casefold() for other in tidy[: min(number, 100)]):
            raise ValueError(f"two players are called {quoted(name)}")
    return tidy


def open_game(path: Path, ruleset: Ruleset | None = None, seats: int | None = None) -> Game:
    """Before its first move. A record's own rules apply unless others are given."""
    record = read_record(path)
    if not (any(record.move_lines()) or record.places):
        move = "roll 1 5 2 2 3 4" if ruleset and unseen_card(ruleset.rules) else "draw x2"
        raise FaultyFile([Fault(Place(str(path)), f"the file has no moves. Write one a line, such as '{move}'.")])
    if seats and len(record.players or record.scores) not in (0, seats):
        raise CannotRun(f"{path} is a game for {len(record.players or record.scores)} players, not {seats}.")
    record.scores = record.scores or [0] * (seats or 0)
    ruleset = ruleset or ruleset_of_record(record.rules, record.places.get("rules"))
    try:
        return Game(ruleset, record)
    except ValueError as error:
        advice = ""
        if max(record.scores, default=0) >= ruleset.rules.target:
            advice = " Start before the turn that reached it."
        if len(record.scores) == 1 and "scores" in record.places and "," in record.places["scores"].text:
            advice = " The comma is read as marking thousands. Part the scores with a slash: 1500 / 2000."
        lines = (record.places.get(word) for word in ("scores", "players", "player", "bot"))
        raise FaultyFile([Fault(next(filter(None, lines), Place(str(path))), f"{error}.{advice}")]) from None
