"""Simpler questions near a given one, by kind of change. Most are beside the point: the caller sifts them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tutto_ref.engine import Bank, Card, Draw, Keep, Roll, State, dice_left
from tutto_ref.explore.game import may_start
from tutto_ref.table.replay import Replay
from tutto_ref.table.summaries import Move

from ..cases.generate.card_roles import CardRoles
from ..questions import Play, Score

Events = tuple[Move, ...]


def score_variants(roles: CardRoles, score: Score) -> Iterator[Score]:
    dice = score.dice
    for gone in (*({face} for face in set(dice)), set()):
        yield score._replace(dice=tuple(sorted(face for face in dice if face not in gone)))
    yield from (score._replace(dice=dice[:place] + dice[place + 1 :]) for place in range(len(dice)))
    for old in set(dice):
        for new in set(roles.dice.faces) - set(dice):
            yield score._replace(dice=tuple(sorted(new if face == old else face for face in dice)))


def spans(marks: Sequence[int]) -> Iterator[tuple[int, int]]:
    """From one mark to a later one: the long spans first, and of many marks only halves, quarters and so on."""
    count = len(marks) - 1
    for size in range(count, 0, -1):
        if count <= 6 or size <= 3 or not size & (size - 1):
            starts = range(count - size, -1, -1 if count <= 6 else -size)
            yield from ((marks[start], marks[start + size]) for start in starts)


class Variants:
    def __init__(self, roles: CardRoles, play: Play) -> None:
        self.roles, self.rules, self.play, self.events = roles, roles.rules, play, play.events
        replay = Replay(roles.rules, play.scores)
        self.states, self.refused = [replay.state], list[int]()  # the state before each event, and the last
        for place, event in enumerate(play.events):
            self.refused += [] if replay.attempt(event) else [place]
            self.states.append(replay.state)
        self.draws = [at for at, event in enumerate(play.events) if isinstance(event, Draw) and at not in self.refused]
        self.turns = [*(at for at in self.draws if self.states[at].turn.hand is None), len(play.events)]

    def later_start(self) -> Iterator[Play]:
        for start in reversed(self.turns[1:-1]):
            scores, seat = self.states[start].scores, self.states[start].player or 0
            yield Play(scores[seat:] + scores[:seat], self.events[start:])

    def fewer_players(self) -> Iterator[Play]:
        for seat in reversed(range(len(self.play.scores))):
            events = tuple(
                event for event, state in zip(self.events, self.states, strict=False) if state.player != seat
            )
            yield Play(self.play.scores[:seat] + self.play.scores[seat + 1 :], events)

    def fewer_turns(self) -> Iterator[Play]:
        for start, end in spans(self.turns):
            yield from self._with(start, end, ())

    def fewer_cards(self) -> Iterator[Play]:
        for start, end in reversed(list(pairwise(self.turns))):
            draws = [at for at in self.draws if start <= at < end]
            for first, last in spans(draws):
                yield from self._with(first, last, ())
            for draw in draws[1:][-3:]:
                yield from self._with(draw, end, (Bank(),))

    def fewer_refusals(self) -> Iterator[Play]:
        for start, end in spans([0, *(at + 1 for at in self.refused if at + 1 < len(self.events))]):
            kept = tuple(
                event for at, event in enumerate(self.events) if not (start <= at < end and at in self.refused)
            )
            yield self.play._replace(events=kept)

    def plain_turns(self) -> Iterator[Play]:
        for start, end in reversed(list(pairwise(self.turns))):
            skips = [(Draw(card.id),) for card in self.roles.enders][:1]
            for card in (*self.roles.plain[:1], *self.roles.plain[-1:]):
                plays = [(Draw(card.id), *moves) for moves in self._plain_moves(card, self.states[0])]
                for events in (*skips, *plays, *((*each, Bank()) for each in plays)):
                    yield from self._with(start, end, events) if len(events) <= end - start + 2 else ()

    def plain_cards(self) -> Iterator[Play]:
        plain = [Draw(card.id) for card in (*self.roles.plain[:2], *self.roles.plain[-1:])]
        draws = [at for at, event in enumerate(self.events) if isinstance(event, Draw)]
        for places in ([at for at in draws if self.events[at] in plain], *([at] for at in reversed(draws))):
            for draw in plain:
                events = tuple(draw if at in places else event for at, event in enumerate(self.events))
                yield from self._with(0, len(events), events, fit=False)

    def plain_dice(self) -> Iterator[Play]:
        yield self.play._replace(events=tuple(map(_sorted, self.events)))
        for draw, end in reversed(list(pairwise([*self.draws, len(self.events)]))):
            if hand := self.states[draw + 1].turn.hand:
                marks = [at for at in range(draw + 1, end) if self.states[at].turn.phase != "rolled"]
                for first, last in spans([*marks, end]):
                    for moves in ((), *self._plain_moves(hand.card, self.states[first])):
                        yield from self._with(first, last, moves) if len(moves) <= last - first + 2 else ()

    def fewer_dice(self) -> Iterator[Play]:
        for at in reversed(range(len(self.events))):
            event, following = self.events[at], self.events[at + 1 : at + 4]
            yield from self._with(at, at + 1, (_sorted(event),))
            if isinstance(event, Keep):
                for face in set(event.dice):
                    place = event.dice.index(face)
                    yield from self._with(at, at + 1, (Keep(event.dice[:place] + event.dice[place + 1 :]),))
            elif isinstance(event, Roll):
                kept = following[0].dice if following and isinstance(following[0], Keep) else ()
                yield from self._with(at, at + 1, (Roll(self.roles.dice.padded(kept, len(event.dice))),))
                match following:
                    case (Keep(), Roll(rolled), Keep(later)):  # two rolls in one
                        yield from self._with(at, at + 4, (_sorted(Roll(kept + rolled)), _sorted(Keep(kept + later))))

    def round_scores(self) -> Iterator[Play]:
        scores, unit, lead = self.play.scores, self.roles.unit, max(self.roles.standings)
        ranked = sorted(set(scores))
        tries = [
            {score: low + place * by for place, score in enumerate(ranked)}
            for low in (0, lead)
            for by in (lead, 2 * unit)
        ]
        tries += [{score: new} for score in sorted(set(scores), reverse=True) for new in (0, lead, 2 * lead)]
        tries += [{score: score + by for score in scores if score} for by in (unit, -unit)]
        changed = [tuple(change.get(score, score) for score in scores) for change in tries]
        for seat, score in enumerate(scores):
            for new in (0, lead, 2 * lead, unit, score - score % (20 * unit), score + unit, score - unit):
                changed.append((*scores[:seat], new, *scores[seat + 1 :]))
        return (self.play._replace(scores=each) for each in changed)

    def _plain_moves(self, card: Card, state: State) -> Iterator[Events]:
        """A bust, small keeps, and Tuttos with different dice."""
        options = self.roles.dice.options(card, state.turn.held)
        yield from ((Roll(dice),) for dice in options.busts[:1])
        ones = [move for move in options.keeps if len(move.keep) == 1]
        for move in (*ones[:1], *ones[-1:], *options.tuttos[:1], *options.tuttos[len(options.tuttos) // 2 :][:1]):
            yield Roll(self.roles.dice.padded(move.keep, len(move.roll))), Keep(move.keep)
        singles = tuple(sorted([move.keep[0] for move in (*ones[:1], *ones[-1:])] * 2))
        if not (state.turn.held or card.collect) and len(singles) < (count := self.rules.dice_count) <= 2 * len(
            singles
        ):
            rest = singles[1:][: count - len(singles)]  # a Tutto with no triplet
            yield Roll(self.roles.dice.padded(singles, count)), Keep(singles), Roll(rest), Keep(rest)

    def _with(self, start: int, end: int, events: Events, *, fit: bool = True) -> Iterator[Play]:
        """Rolls get the number of dice that is now due. Then the same again, from scores that end as they did."""
        tail = [(event, at in self.refused) for at, event in enumerate(self.events)][end:]
        replay, fitted = Replay(self.rules, self.play.scores), list(self.events[:start])
        replay.state = self.states[start]
        moves = [*((event, not fit) for event in events), *tail]
        for (event, as_it_is), (following, _) in pairwise([*moves, (Bank(), True)]):
            due = dice_left(self.rules, replay.state)
            if isinstance(event, Roll) and len(event.dice) != due and not as_it_is:
                kept = following.dice if isinstance(following, Keep) else event.dice * (len(event.dice) < due)
                event = replace(event, dice=self.roles.dice.padded(kept, due))
            if replay.attempt(event) or as_it_is:
                fitted.append(event)
        yield Play(self.play.scores, tuple(fitted))
        ends = zip(self.play.scores, self.states[-1].scores, replay.state.scores, strict=True)
        scores = tuple(first + old - new for first, old, new in ends)
        if max(self.states[-1].scores) >= self.rules.target and may_start(self.rules, scores):
            yield Play(scores, tuple(fitted))


def _sorted(event: Move) -> Move:
    return replace(event, dice=tuple(sorted(event.dice))) if isinstance(event, Roll | Keep) else event


CHANGES = (
    "later_start", "fewer_players", "fewer_refusals", "fewer_cards", "fewer_turns", "plain_turns", "plain_dice",
    "plain_cards", "fewer_dice", "round_scores",
)  # fmt: skip
