"""A game as a log or a record tells it."""

from array import array
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from tutto_ref.engine import Draw, Event, Keep, Roll, Rules, new_game
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets.cardless import unseen_card

from ..adapter.protocol import number, numbers
from ..questions import UNSTATED, LoggedStep, Step, UntoldStep

NOTHING_STATED = LoggedStep(accepted=True, player=UNSTATED, scores=UNSTATED, winners=UNSTATED)
NOT_LOGGED = UntoldStep(*NOTHING_STATED)
STATED_KEYS = ("player", "scores", "winners")


class NoGame(CannotRun):
    """A file has no game to judge. The message says what it seems to be instead."""


class Flaw(NamedTuple):
    """A line past which a game cannot be followed."""

    line: int
    title: str
    advice: str
    clause: str | None = None


@dataclass(eq=False)
class LoggedGame:
    """The events of one game, each with what the log states after it. It is filled in as the log is read."""

    file: str
    line: int
    scores: tuple[int, ...] = ()
    events: list[Event] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)  # one for each event
    lines: "array[int]" = field(default_factory=lambda: array("L"))  # one for each event
    flaw: Flaw | None = None  # after the last of them
    cut_off_at: int = 0  # the line of a broken event

    def add(self, event: Event, step: Step, line: int) -> None:
        """Appends an event, from this line of the file."""
        self.events.append(event)
        self.steps.append(step)
        self.lines.append(line)

    def place(self, index: int | None = None) -> str:
        """The file and line of an event, or of the game's start."""
        return f"{self.file}:{self.line if index is None else self.lines[index]}"


def with_implied_draws(rules: Rules, game: LoggedGame) -> LoggedGame:
    """Under rules without cards, the game with a draw before each roll that may need one.

    The events alone decide where, since the program may play by other rules. A draw too many is refused, and so
    changes nothing.
    """
    if not (card := unseen_card(rules)):
        return game
    whole = replace(game, events=[], steps=[], lines=array("L"))
    last = None
    for event, step, line in zip(game.events, game.steps, game.lines, strict=True):
        if isinstance(event, Roll) and not isinstance(last, Draw):
            rolls_the_rest = isinstance(last, Keep) and len(event.dice) < rules.dice_count
            if not rolls_the_rest:
                whole.add(Draw(card.id), NOT_LOGGED, line)
        whole.add(event, step, line)
        last = event
    return whole


def read_logged_step(message: Any) -> LoggedStep:
    """What a logged event states of the table. Raises `Malformed`."""
    if message.keys().isdisjoint(STATED_KEYS):
        return NOTHING_STATED
    player = message.get("player", UNSTATED)
    return LoggedStep(
        True,
        player if player is None or player is UNSTATED else number(message, "player"),
        numbers(message, "scores") if "scores" in message else UNSTATED,
        numbers(message, "winners") if "winners" in message else UNSTATED,
    )


def flaw_of_table(rules: Rules, game: LoggedGame) -> Flaw | None:
    """Why the game cannot start as it does, if it cannot."""
    try:
        new_game(rules, game.scores)
    except ValueError as error:
        clause = "set-up" if rules.min_players <= len(game.scores) <= rules.max_players else "players"
        return Flaw(game.line, "A game starts at a table that the rules do not allow", f"Here {error}.", clause)
    return None
