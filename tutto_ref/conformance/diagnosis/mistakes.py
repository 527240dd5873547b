"""Known mistakes of wiring, each as what it makes of the right answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutto_ref.engine import Dice, Draw, Keep, Roll, Rules
from tutto_ref.faults import listed, quoted
from tutto_ref.table.replay import Replay
from tutto_ref.table.summaries import Move, Summary

from ..cases.generate.card_roles import kind_of
from ..expected import predict
from ..questions import Answer, Play, Step

Distort = Callable[[Rules, Play, list[Step]], Answer]  # from the right steps


class Mistake(NamedTuple):
    title: str
    advice: str
    clause: str
    distort: Distort


def _each(change: Callable[[Step], Step]) -> Distort:
    return lambda rules, play, steps: [change(step) for step in steps]


def _from_one(step: Step, player: int, winners: int) -> Step:
    seat = None if step.player is None else step.player + player
    return step._replace(player=seat, winners=tuple(each + winners for each in step.winners))


def _lagging(*fields: str) -> Distort:
    def distort(rules: Rules, play: Play, steps: list[Step]) -> Answer:
        pairs = zip(steps, [Step(True, 0, play.scores, ()), *steps], strict=False)
        return [step._replace(**{field: getattr(before, field) for field in fields}) for step, before in pairs]

    return distort


def _final(*fields: str) -> Distort:
    def distort(rules: Rules, play: Play, steps: list[Step]) -> Answer:
        final = {field: getattr(steps[-1], field) for field in fields}
        return [step._replace(**final) for step in steps] if steps[-1].scores else steps

    return distort


def _with_points_at_risk(rules: Rules, play: Play, steps: list[Step]) -> Answer:
    replay, shown = Replay(rules, play.scores), []
    for event, step in zip(play.events, steps, strict=False):
        replay.attempt(event)
        scores = (
            score + replay.state.turn.points * (seat == step.player) for seat, score in enumerate(step.scores or ())
        )
        shown.append(step._replace(scores=step.scores and tuple(scores)))
    return shown


def _passing_on(change: Callable[[Move, Dice], Move]) -> Distort:
    """The game gets other events than were sent. `change` is also given the last roll."""

    def distort(rules: Rules, play: Play, steps: list[Step]) -> Answer:
        events, rolled = [], Dice()
        for event in play.events[: len(steps)]:
            events.append(change(event, rolled))
            rolled = event.dice if isinstance(event, Roll) else rolled
        return list(predict(rules, Play(play.scores, tuple(events))))

    return distort


def _keeping(pick: Callable[[Dice, Dice], Iterable[int]]) -> Distort:
    return _passing_on(
        lambda event, rolled: Keep(tuple(pick(event.dice, rolled))) if isinstance(event, Keep) else event
    )


def _reordered(order: Callable[[tuple[int, ...], int], Sequence[int]]) -> Distort:
    return _each(lambda step: step._replace(scores=step.scores and tuple(order(step.scores, step.player or 0))))


_SEATS = "Seats are counted from 1", "Count them from 0, in both player and winners.", "players"
SHARED_SCORES = "Every step shows the final scores"
_FINAL = SHARED_SCORES, "The steps share one list or object. Copy it for each step.", "events"
_ORDER = "Scores are not listed by seat", "List them in the order of the request's scores, seat 0 first.", "players"
_PLACES = "Kept faces are taken for places in the roll", "A keep lists faces. Find a die for each.", "keep-after-roll"
MISTAKES = (
    Mistake(*_PLACES, _keeping(lambda kept, rolled: (face for at, face in enumerate(rolled) if at in kept))),
    Mistake(*_PLACES, _keeping(lambda kept, rolled: (face for at, face in enumerate(rolled, 1) if at in kept))),
    Mistake(
        "Equal dice in a keep count as one",
        "A keep may list a face several times. Find another die for each.",
        "keep-after-roll",
        _keeping(lambda kept, rolled: set(kept)),
    ),
    Mistake(*_SEATS, _each(lambda step: _from_one(step, 1, 1))),
    Mistake(*_SEATS, _each(lambda step: _from_one(step, 1, 0))),
    Mistake(*_SEATS, _each(lambda step: _from_one(step, 0, 1))),
    Mistake(*_FINAL, _final("scores")),
    Mistake(*_FINAL, _final("scores", "player", "winners")),
    Mistake(*_FINAL, _final(*Step._fields)),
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
        _lagging("player", "scores", "winners"),
    ),
    Mistake(
        "A step names the seat that has just moved",
        "player is the seat that is to move next, or null once the game is over.",
        "rotation",
        _lagging("player"),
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
        _each(lambda step: step._replace(accepted=True)),
    ),
    Mistake(*_ORDER, _reordered(lambda scores, seat: scores[::-1])),
    Mistake(*_ORDER, _reordered(lambda scores, seat: sorted(scores, reverse=True))),
    Mistake(*_ORDER, _reordered(lambda scores, seat: scores[seat:] + scores[:seat])),
)


def muddled_cards(rules: Rules, card_id: str) -> Iterator[Mistake]:
    """This card, mixed up with each that plays otherwise; and all of its kind, taken for one of them."""
    advice, kind = "Check the table from ids to your cards.", kind_of(rules.cards[rules.places[card_id]])
    alike = [card.id for card in rules.cards if kind_of(card) == kind]
    for other in (card.id for card in rules.cards):
        ids = dict.fromkeys(alike, other) if other in alike else {card_id: other, other: card_id}
        title = f"are all played as {quoted(other)}" if other in alike else "are swapped"
        if len(ids) > 1:
            names = listed(map(quoted, sorted(ids)))
            yield Mistake(f"The card ids {names} {title}", advice, "pile", _passing_on(partial(_swapped, ids)))


def _swapped(ids: dict[str, str], event: Move, rolled: Dice) -> Move:
    if isinstance(event, Summary):
        return replace(event, cards=tuple(each._replace(card=ids.get(each.card, each.card)) for each in event.cards))
    return Draw(ids.get(event.card, event.card)) if isinstance(event, Draw) else event
