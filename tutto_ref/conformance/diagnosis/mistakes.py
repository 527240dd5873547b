"""Known mistakes of wiring, each as what it makes of the right answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutto_ref.engine import Dice, Draw, Keep, Roll, Rules
from tutto_ref.engine.state import with_seat
from tutto_ref.faults import listed, quoted
from tutto_ref.table.summaries import Move, Summary

from ..cases.generate.card_roles import kind_of
from ..expected import games_along, predict
from ..questions import Answer, Play, Step

_Distort = Callable[[Rules, Play, list[Step]], Answer]


class Mistake(NamedTuple):
    """A mistake in the words of a finding. From a game and its right steps, `distort` gives the answer with it."""

    title: str
    advice: str
    clause: str
    distort: _Distort


def _in_each_step(change: Callable[[Step], Step]) -> _Distort:
    return lambda rules, play, steps: [change(step) for step in steps]


def _shifted_seats(player: int, winners: int) -> _Distort:
    def shifted(step: Step) -> Step:
        seat = None if step.player is None else step.player + player
        return step._replace(player=seat, winners=tuple(each + winners for each in step.winners))

    return _in_each_step(shifted)


def _reordered_scores(order: Callable[[tuple[int, ...], int], Sequence[int]]) -> _Distort:
    return _in_each_step(lambda step: step._replace(scores=step.scores and tuple(order(step.scores, step.player or 0))))


def _copied(step: Step, source: Step, fields: Sequence[str]) -> Step:
    return step._replace(**{field: getattr(source, field) for field in fields})


def _from_the_step_before(*fields: str) -> _Distort:
    def distort(rules: Rules, play: Play, steps: list[Step]) -> Answer:
        earlier = [Step(True, 0, play.scores, ()), *steps]
        return [_copied(step, before, fields) for step, before in zip(steps, earlier, strict=False)]

    return distort


def _from_the_last_step(*fields: str) -> _Distort:
    def distort(rules: Rules, play: Play, steps: list[Step]) -> Answer:
        return [_copied(step, steps[-1], fields) for step in steps] if steps[-1].scores else steps

    return distort


def _with_points_at_risk(rules: Rules, play: Play, steps: list[Step]) -> Answer:
    shown = []
    for step, game in zip(steps, games_along(rules, play), strict=False):
        if step.scores and step.player is not None:
            total = step.scores[step.player] + game.state.turn.points
            step = step._replace(scores=with_seat(step.scores, step.player, total))
        shown.append(step)
    return shown


def _with_other_moves(change: Callable[[Move, Dice], Move]) -> _Distort:
    """The game gets other moves than were sent. `change` is also given the last roll."""

    def distort(rules: Rules, play: Play, steps: list[Step]) -> Answer:
        moves = []
        rolled: Dice = ()
        for move in play.events[: len(steps)]:
            moves.append(change(move, rolled))
            if isinstance(move, Roll):
                rolled = move.dice
        return list(predict(rules, Play(play.scores, tuple(moves))))

    return distort


def _with_other_keeps(pick: Callable[[Dice, Dice], Iterable[int]]) -> _Distort:
    def changed(move: Move, rolled: Dice) -> Move:
        return Keep(tuple(pick(move.dice, rolled))) if isinstance(move, Keep) else move

    return _with_other_moves(changed)


def _keeping_by_place(first: int) -> _Distort:
    return _with_other_keeps(lambda kept, rolled: (face for place, face in enumerate(rolled, first) if place in kept))


def _mistake(title: str, advice: str, clause: str, *forms: _Distort) -> list[Mistake]:
    return [Mistake(title, advice, clause, form) for form in forms]


SHARED_SCORES = "Every step shows the final scores"
MISTAKES = (
    *_mistake(
        "Kept faces are taken for places in the roll",
        "A keep lists faces. Find a die for each.",
        "keep-after-roll",
        _keeping_by_place(first=0),
        _keeping_by_place(first=1),
    ),
    Mistake(
        "Equal dice in a keep count as one",
        "A keep may list a face several times. Find another die for each.",
        "keep-after-roll",
        _with_other_keeps(lambda kept, rolled: set(kept)),
    ),
    *_mistake(
        "Seats are counted from 1",
        "Count them from 0, in both player and winners.",
        "players",
        _shifted_seats(player=1, winners=1),
        _shifted_seats(player=1, winners=0),
        _shifted_seats(player=0, winners=1),
    ),
    *_mistake(
        SHARED_SCORES,
        "The steps share one list or object. Copy it for each step.",
        "events",
        _from_the_last_step("scores"),
        _from_the_last_step("scores", "player", "winners"),
        _from_the_last_step(*Step._fields),
    ),
    Mistake(
        "The starting scores are ignored",
        "Start each game from the request's scores, one for each seat.",
        "set-up",
        lambda rules, play, steps: list(predict(rules, play._replace(scores=(0,) * len(play.scores)))),
    ),
    Mistake(
        "Each step shows the table as it was before the move",
        "Read the table after playing the event.",
        "events",
        _from_the_step_before("player", "scores", "winners"),
    ),
    Mistake(
        "A step names the seat that has just moved",
        "player is the seat that is to move next, or null once the game is over.",
        "rotation",
        _from_the_step_before("player"),
    ),
    Mistake(
        "Scores include the points that are still at risk",
        "scores is the score sheet, which changes only by banking and by penalties.",
        "players",
        _with_points_at_risk,
    ),
    Mistake(
        "Every move is answered as accepted",
        'Answer "accepted": false for a move that your game refuses.',
        "events",
        _in_each_step(lambda step: step._replace(accepted=True)),
    ),
    *_mistake(
        "Scores are not listed by seat",
        "List them in the order of the request's scores, seat 0 first.",
        "players",
        _reordered_scores(lambda scores, seat: scores[::-1]),
        _reordered_scores(lambda scores, seat: sorted(scores, reverse=True)),
        _reordered_scores(lambda scores, seat: scores[seat:] + scores[:seat]),
    ),
)


def muddled_cards(rules: Rules, card_id: str) -> Iterator[Mistake]:
    """This card, mixed up with each that plays otherwise; and all of its kind, taken for one of them."""
    kind = kind_of(rules.cards[rules.places[card_id]])
    alike = [card.id for card in rules.cards if kind_of(card) == kind]
    for other in (card.id for card in rules.cards):
        if other in alike:
            played_as, how = dict.fromkeys(alike, other), f"are all played as {quoted(other)}"
        else:
            played_as, how = {card_id: other, other: card_id}, "are swapped"
        if len(played_as) > 1:
            title = f"The card ids {listed(map(quoted, sorted(played_as)))} {how}"
            distort = _with_other_moves(partial(_with_other_cards, played_as))
            yield Mistake(title, "Check the table from ids to your cards.", "pile", distort)


def _with_other_cards(played_as: dict[str, str], move: Move, rolled: Dice) -> Move:
    if isinstance(move, Summary):
        cards = (each._replace(card=played_as.get(each.card, each.card)) for each in move.cards)
        return replace(move, cards=tuple(cards))
    return Draw(played_as.get(move.card, move.card)) if isinstance(move, Draw) else move
