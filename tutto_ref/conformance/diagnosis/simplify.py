"""Simpler questions near a given one, by kind of change. Most are beside the point: the caller sifts them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from tutto_ref.engine import Bank, Card, Dice, Draw, Keep, Roll, dice_left
from tutto_ref.engine.state import with_seat
from tutto_ref.explore.game import Game, may_start
from tutto_ref.explore.rolls import Occasion
from tutto_ref.table.summaries import Move
from tutto_ref.table.whole_turns import step_or_enter

from ..cases.generate.card_roles import CardRoles
from ..questions import Play, Score

# The methods of `Simplifier`, in the order in which they are tried: those that cut most come first.
CHANGES = (
    "later_start", "fewer_players", "fewer_refusals", "sooner_end", "fewer_cards", "fewer_turns", "plain_turns",
    "plain_dice", "plain_cards", "fewer_dice", "round_scores",
)  # fmt: skip
_FEW_MARKS = 6  # up to so many, every span between them is tried
_MOST_ADDED = 2  # moves by which a plain way to play may be longer than what it replaces

roles_of = lru_cache(16)(CardRoles)


def simpler_dice(roles: CardRoles, score: Score) -> Iterator[Score]:
    """The dice without one face, sorted, without one die, and with one face changed."""
    dice = score.dice
    for gone in (*set(dice), None):
        yield score._replace(dice=tuple(sorted(face for face in dice if face != gone)))
    for place in range(len(dice)):
        yield score._replace(dice=_without(dice, place))
    for old in set(dice):
        for new in set(roles.dice.faces) - set(dice):
            yield score._replace(dice=tuple(sorted(new if face == old else face for face in dice)))


def spans(marks: Sequence[int]) -> Iterator[tuple[int, int]]:
    """From one mark to a later one, the long spans first. Among many marks, only spans of 3 or a power of two."""
    count = len(marks) - 1
    for size in range(count, 0, -1):
        if count <= _FEW_MARKS or size <= 3 or size.bit_count() == 1:
            stride = 1 if count <= _FEW_MARKS else size
            for start in range(count - size, -1, -stride):
                yield marks[start], marks[start + size]


class Simplifier:
    """Each method gives simpler games by one kind of change, with changes near the end of the game first."""

    def __init__(self, roles: CardRoles, play: Play) -> None:
        self.roles = roles
        self.rules = roles.rules
        self.scores, self.events = play
        start = Game.start(self.rules, self.scores)
        self.before = [start, *start.attempts(self.events, step_or_enter)]  # each event, and lastly the end
        # Places among the events:
        self.refused = [at for at, game in enumerate(self.before[1:]) if game.refusal]
        self.draws = [at for at, event in enumerate(self.events) if isinstance(event, Draw) and at not in self.refused]
        self.turns = [*(at for at in self.draws if not self.before[at].card), len(self.events)]

    def later_start(self) -> Iterator[Play]:
        """The game from a later turn on, with that turn's player in seat 0."""
        for start in reversed(self.turns[1:-1]):
            state = self.before[start].state
            seat = state.player or 0
            yield Play(state.scores[seat:] + state.scores[:seat], self.events[start:])

    def fewer_players(self) -> Iterator[Play]:
        """Without one seat and its moves."""
        for seat in reversed(range(len(self.scores))):
            events = (event for event, game in zip(self.events, self.before, strict=False) if game.state.player != seat)
            yield Play(_without(self.scores, seat), tuple(events))

    def fewer_turns(self) -> Iterator[Play]:
        """Without some turns in a row."""
        for start, end in spans(self.turns):
            yield from self._with(start, end, ())

    def sooner_end(self) -> Iterator[Play]:
        """Up to an earlier keep, then a move that shows what is wrong by then: a bank, a roll, or the last move."""
        keeps = [at for at, game in enumerate(self.before[:-2]) if game.state.turn.phase in ("kept", "complete")]
        for at in (start for start, end in spans([*keeps, len(self.events)]) if end == len(self.events)):
            count = dice_left(self.rules, self.before[at].state)
            for probe in (Bank(), self._roll(self.roles.dice.keepable[0], count)):
                yield Play(self.scores, (*self.events[:at], probe))
            yield from self._with(at, len(self.events) - 1, ())

    def fewer_cards(self) -> Iterator[Play]:
        """Without some cards of a turn."""
        for start, end in _from_the_end(self.turns):
            draws = [at for at in self.draws if start <= at < end]
            for first, last in spans(draws):
                yield from self._with(first, last, ())

    def fewer_refusals(self) -> Iterator[Play]:
        """Without some of the refused moves before the last move."""
        for start, end in spans([0, *(at + 1 for at in self.refused if at + 1 < len(self.events))]):
            gone = {at for at in self.refused if start <= at < end}
            yield Play(self.scores, tuple(event for at, event in enumerate(self.events) if at not in gone))

    def plain_turns(self) -> Iterator[Play]:
        """With a skip, or a short turn under a plain card, in place of a turn."""
        skips = [(Draw(card.id),) for card in self.roles.enders[:1]]
        for start, end in _from_the_end(self.turns):
            for card in self.roles.plain[:1] + self.roles.plain[-1:]:
                plays = [(Draw(card.id), *moves) for moves in self._plain_moves(card, held=())]
                banks = [(*moves, Bank()) for moves in plays]
                for events in (*skips, *plays, *banks):
                    if len(events) <= end - start + _MOST_ADDED:
                        yield from self._with(start, end, events)

    def plain_cards(self) -> Iterator[Play]:
        """With one plain card in place of all plain cards, or of any one card."""
        plain = [Draw(card.id) for card in self.roles.plain[:2] + self.roles.plain[-1:]]
        draws = [at for at, event in enumerate(self.events) if isinstance(event, Draw)]
        plain_draws = [at for at in draws if self.events[at] in plain]
        for places in (plain_draws, *([at] for at in reversed(draws))):
            for draw in plain:
                events = tuple(draw if at in places else event for at, event in enumerate(self.events))
                yield from self._with(0, len(events), events, as_they_are=True)

    def plain_dice(self) -> Iterator[Play]:
        """With all dice sorted; then with one plain roll, or none, in place of some rolls under a card."""
        yield Play(self.scores, tuple(map(_sorted, self.events)))
        for draw, end in _from_the_end([*self.draws, len(self.events)]):
            if card := self.before[draw + 1].card:
                marks = [at for at in range(draw + 1, end) if self.before[at].state.turn.phase != "rolled"]
                for first, last in spans([*marks, end]):
                    for moves in ((), *self._plain_moves(card, self.before[first].state.turn.held)):
                        if len(moves) <= last - first + _MOST_ADDED:
                            yield from self._with(first, last, moves)

    def fewer_dice(self) -> Iterator[Play]:
        """With one move sorted, a die less in a keep, or no spare scoring dice in a roll."""
        for at, event in reversed(list(enumerate(self.events))):
            yield from self._with(at, at + 1, (_sorted(event),))
            if isinstance(event, Keep):
                for face in set(event.dice):
                    yield from self._with(at, at + 1, (Keep(_without(event.dice, event.dice.index(face))),))
            elif isinstance(event, Roll):
                following = self.events[at + 1 : at + 2]
                kept = following[0].dice if following and isinstance(following[0], Keep) else ()
                yield from self._with(at, at + 1, (self._roll(kept, len(event.dice)),))

    def round_scores(self) -> Iterator[Play]:
        """From rounder starting scores. Equal scores change together at first, so that ties stay."""
        scores, unit = self.scores, self.roles.unit
        lead = max(self.roles.standings)
        ranked = sorted(set(scores))
        for lowest in (0, lead):
            for gap in (lead, 2 * unit):
                yield Play(tuple(lowest + gap * ranked.index(score) for score in scores), self.events)
        for old in reversed(ranked):
            for new in (0, lead, 2 * lead):
                yield Play(tuple(new if score == old else score for score in scores), self.events)
        for shift in (unit, -unit):
            yield Play(tuple(score + shift if score else 0 for score in scores), self.events)
        for seat, score in enumerate(scores):
            for new in (0, lead, 2 * lead, unit, score - score % (20 * unit), score + unit, score - unit):
                yield Play(with_seat(scores, seat, new), self.events)

    def _roll(self, scoring: Dice, count: int) -> Roll:
        return Roll(self.roles.dice.padded(scoring, count))

    def _plain_moves(self, card: Card, held: Dice) -> Iterator[tuple[Move, ...]]:
        options = self.roles.dice.options(card, Occasion().after(card, held))
        if options.busts:  # with many faces, since three pairs or four alike may have a fault of their own
            yield (Roll(max(options.busts, key=lambda dice: len(set(dice)))),)
        of_one_die = [option for option in options.keeps if len(option.keep) == 1]
        small = of_one_die[:1] + of_one_die[-1:]
        middle = len(options.tuttos) // 2
        for option in (*small, *options.tuttos[:1], *options.tuttos[middle : middle + 1]):
            yield self._roll(option.keep, len(option.roll)), Keep(option.keep)

    def _with(self, start: int, end: int, events: Sequence[Move], *, as_they_are: bool = False) -> Iterator[Play]:
        """The game with these events in place of a span; if it reached the target, also with its final scores kept.

        Rolls get the number of dice that is now due, and moves that have become illegal are dropped.
        """
        moves = [*events, *self.events[end:]]
        is_fixed = [as_they_are for _ in events] + [at in self.refused for at in range(end, len(self.events))]
        game = self.before[start]
        fitted = list(self.events[:start])
        for (move, following), stays in zip(pairwise([*moves, Bank()]), is_fixed, strict=True):
            if isinstance(move, Roll) and not stays:
                move = self._resized(move, dice_left(self.rules, game.state), following)
            game = game.attempt(move, step_or_enter)
            if stays or not game.refusal:
                fitted.append(move)
        yield Play(self.scores, tuple(fitted))
        old_ends = self.before[-1].state.scores
        scores = tuple(
            first + old - new for first, old, new in zip(self.scores, old_ends, game.state.scores, strict=True)
        )
        if max(old_ends) >= self.rules.target and may_start(self.rules, scores):
            yield Play(scores, tuple(fitted))

    def _resized(self, roll: Roll, count: int, following: Move) -> Roll:
        if len(roll.dice) == count:
            return roll
        if isinstance(following, Keep):
            return self._roll(following.dice, count)
        return self._roll(roll.dice if len(roll.dice) < count else (), count)


def _from_the_end(marks: Sequence[int]) -> list[tuple[int, int]]:
    return list(pairwise(marks))[::-1]


def _without(numbers: tuple[int, ...], place: int) -> tuple[int, ...]:
    return numbers[:place] + numbers[place + 1 :]


def _sorted(move: Move) -> Move:
    return replace(move, dice=tuple(sorted(move.dice))) if isinstance(move, Roll | Keep) else move
