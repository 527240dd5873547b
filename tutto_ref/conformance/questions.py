"""What can be asked of an implementation, and the answers that are compared."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from tutto_ref.engine import Dice
from tutto_ref.table.summaries import Move, Summary

PLAY_LEVELS = ("turn", "game", "referee")  # each takes in those before it
LEVELS = ("roll", "keep", *PLAY_LEVELS, "sheet")
LARGEST_NUMBER = 2**53 - 1  # what every JSON reader holds exactly


class Score(NamedTuple):
    op: Literal["score_roll", "score_keep"]
    dice: Dice


class Play(NamedTuple):
    """A game, told event by event or, to a score keeper, turn by turn."""

    scores: tuple[int, ...]
    events: tuple[Move, ...]

    @property
    def is_sheet(self) -> bool:
        return bool(self.events) and isinstance(self.events[0], Summary)


class Worth(NamedTuple):
    """The answer to a `Score`. A roll is always accepted, and a keep that is refused is worth 0."""

    accepted: bool
    points: int


class Step(NamedTuple):
    """What the table sees after one event of a `Play`. Expected `scores` are None after an outright win."""

    accepted: bool
    player: int | None
    scores: tuple[int, ...] | None
    winners: tuple[int, ...]


class StepOrRefusal(Step):
    """For a turn that is worth other points under a keeper's reading. It may credit those, or refuse the turn."""

    __slots__ = ()


class _Unstated:
    def __bool__(self) -> bool:
        return False

    def __iter__(self) -> Iterator[int]:
        return iter(())


UNSTATED: Any = _Unstated()


class Sighting(Step):
    """A step as a log has it, in which any of the table may be `UNSTATED`."""

    __slots__ = ()


Due = TypeVar("Due", bound=Step | Worth)


def as_far_as_stated(due: Due, got: Step | Worth) -> Due | Step:
    if type(got) is not Sighting:
        return due
    return Step._make([UNSTATED if seen is UNSTATED else own for own, seen in zip(due, got, strict=True)])


def filled_in(got: Due, due: Step | Worth) -> Due | Step:
    """What a log does not state is taken to be right, but while a seat is to move nobody has won."""
    if type(got) is not Sighting:
        return got
    if isinstance(due, Step) and isinstance(got, Step) and isinstance(got.player, int):
        due = due._replace(winners=())
    return Step._make([own if seen is UNSTATED else seen for own, seen in zip(due, got, strict=True)])


Question = Score | Play
Answer = Sequence[Step | Worth]  # one `Worth`, or a `Step` for each event


def agree(expected: Step | Worth, actual: Step | Worth) -> bool:
    if expected == actual or (isinstance(expected, StepOrRefusal) and not actual.accepted):
        return True
    if (expected := as_far_as_stated(expected, actual)) == actual:
        return True
    return (
        isinstance(expected, Step)
        and expected.scores is None
        and expected[:2] + expected[3:] == actual[:2] + actual[3:]
    )


def first_wrong(expected: Answer, actual: Answer) -> int | None:
    """An expected answer may be the shorter of the two, where the rest cannot be judged."""
    if expected == actual:
        return None
    return next((index for index, pair in enumerate(zip(expected, actual, strict=False)) if not agree(*pair)), None)


def length(question: Question) -> int:
    """For putting the simplest question first."""
    return len(question.dice) if isinstance(question, Score) else 10 * len(question.events) + len(question.scores)
