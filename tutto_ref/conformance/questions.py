"""What can be asked of an implementation, and the answers that are compared."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from tutto_ref.engine import Dice
from tutto_ref.table.summaries import Move, Summary

FOUL_LEVELS = ("cheats", "referee")  # with moves that a program never meets if it offers only the open choices
PLAY_LEVELS = ("turn", "game", *FOUL_LEVELS)  # each takes in those before it
LEVELS = ("roll", "keep", *PLAY_LEVELS, "sheet")
LARGEST_NUMBER = 2**53 - 1  # what every JSON reader holds exactly


def with_implied(levels: Collection[str]) -> tuple[str, ...]:
    """These levels in their usual order. Whoever says `referee` means `cheats` too."""
    return tuple(level for level in LEVELS if level in levels or (level == "cheats" and "referee" in levels))


class Score(NamedTuple):
    """What some dice are worth outside any game, as a roll or as a keep."""

    op: Literal["score_roll", "score_keep"]
    dice: Dice


class Play(NamedTuple):
    """A game, told event by event or, to a score keeper, turn by turn."""

    scores: tuple[int, ...]
    events: tuple[Move, ...]

    @property
    def is_sheet(self) -> bool:
        """Whether it is told turn by turn."""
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


class UntoldStep(Step):
    """Stands for the answer to a move that a program without cards never hears of, or never logs. It is never wrong."""

    __slots__ = ()


class _Unstated:
    def __bool__(self) -> bool:
        return False

    def __iter__(self) -> Iterator[int]:
        return iter(())


UNSTATED: Any = _Unstated()  # what a log leaves out; it reads as false and as empty


class LoggedStep(Step):
    """A step as a log has it, in which any of the table may be `UNSTATED`."""

    __slots__ = ()


Due = TypeVar("Due", bound=Step | Worth)


def as_far_as_stated(due: Due, got: Step | Worth) -> Due | Step:
    """The right step without the parts that a log leaves out, so that the two can be compared."""
    if type(got) is not LoggedStep:
        return due
    return Step._make([UNSTATED if seen is UNSTATED else own for own, seen in zip(due, got, strict=True)])


def filled_in(got: Due, due: Step | Worth) -> Due | Step:
    """What a log does not state is taken to be right, but while a seat is to move nobody has won."""
    if type(got) is not LoggedStep:
        return got
    if isinstance(due, Step) and isinstance(got, Step) and isinstance(got.player, int):
        due = due._replace(winners=())
    return Step._make([own if seen is UNSTATED else seen for own, seen in zip(due, got, strict=True)])


Question = Score | Play
Answer = Sequence[Step | Worth]  # one `Worth`, or a `Step` for each event


def agree(expected: Step | Worth, actual: Step | Worth) -> bool:
    """Whether an answer is right in all that is compared."""
    if expected == actual or isinstance(actual, UntoldStep):
        return True
    if isinstance(expected, StepOrRefusal) and not actual.accepted:
        return True
    expected = as_far_as_stated(expected, actual)
    if isinstance(expected, Step) and isinstance(actual, Step) and expected.scores is None:
        actual = actual._replace(scores=None)
    return expected == actual


def first_wrong(expected: Answer, actual: Answer) -> int | None:
    """The place of the first wrong step, if any. Steps beyond the expected ones cannot be judged."""
    if expected == actual:
        return None
    return next((index for index, pair in enumerate(zip(expected, actual, strict=False)) if not agree(*pair)), None)


def length(question: Question) -> int:
    """A size by which to put the simplest question first. An event counts for much more than a seat."""
    if isinstance(question, Score):
        return len(question.dice)
    return 10 * len(question.events) + len(question.scores)
