"""Play that no script can spell out, found by searching the engine: a turn worth some amount, and a tie."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from tutto_ref.conformance.questions import LARGEST_NUMBER
from tutto_ref.engine import Bank, Draw, Event, Keep, Roll, Rules, State, apply, new_game
from tutto_ref.engine.effects import Tied
from tutto_ref.engine.legality import DRAWING, why_not_bank
from tutto_ref.engine.turn import pile_to_draw_from
from tutto_ref.explore.game import Game
from tutto_ref.explore.rolls import occasion_in
from tutto_ref.explore.search import CutShort, search

from .card_roles import CardRoles
from .dice_finder import NextRolls, RollAndKeep
from .script import Astray

SIDES = {"under": -1, "on": 0, "over": 1}  # of an amount, with the step that leads there

_MOST_FOR_A_TURN = 4_999  # games that are not alike
_MOST_FOR_A_TIE = 50_000
_ROUNDS_TRIED = 12  # in which several seats score
_FITS = 5  # of the starting scores to one of those
_FEW_RETRIES = 12  # stand for any more, since they can pile up without end

_DiceToTry = Callable[[NextRolls], Sequence[RollAndKeep]]


class _Stride(NamedTuple):
    """A move in these searches, which take a roll and its keep together."""

    events: tuple[Event, ...]
    scorers: frozenset[int]  # the seats that have gained points in this round, with these events


class TiedGame(NamedTuple):
    """A game whose last event brings a tie for the lead."""

    scores: Sequence[int]  # at the start
    events: Sequence[Event]


@lru_cache(64)
def turn_near(roles: CardRoles, pile: tuple[int, ...], amount: int, side: str) -> list[Event] | None:
    """A turn up to a bank that only its amount could forbid. Where none is worth the amount, "on" is over it."""
    aim = roles.rounded(amount - 1) + roles.unit * (1 + SIDES[side])

    def is_this_turn(game: Game) -> bool:
        return game.card is not None and not game.move.scorers

    def likeness(game: Game) -> Hashable:
        return is_this_turn(game) and (_stage_of_the_turn(game), game.state.turn.points)

    def points_lacking(game: Game) -> int | None:
        card, points = game.card, game.state.turn.points
        if not card or game.move.scorers or points > aim or (card.endless and not card.may_bank):
            return None
        return aim - points

    start = _start(roles.rules, new_game(roles.rules, roles.table)._replace(pile=pile))
    following = partial(_following, roles, lambda rolls: rolls.distinct)
    found: dict[int, Game] = {}
    with suppress(CutShort):  # the nearest so far will do
        for game in filter(is_this_turn, search(start, following, likeness, points_lacking, _MOST_FOR_A_TURN)):
            if why_not_bank(roles.rules, game.state) in (None, "under_min_bank", "under_opening"):
                found.setdefault(game.state.turn.points, game)
            if aim in found:
                break
    amounts = [points for points in found if (points <= aim if side == "under" else points >= aim)]
    if not amounts:
        return None
    return _events_of(found[min(amounts, key=lambda points: abs(points - aim))])


def tied_games(roles: CardRoles, seats: int) -> Iterator[TiedGame]:
    """Games that end with a round in which several seats score, from scores that make those tie."""
    rules = roles.rules
    for game in islice(_rounds_with_several_scorers(roles, seats), _ROUNDS_TRIED):
        events = _events_of(game)
        for scores in _levelling_scores(rules, game):
            if Game.start(rules, scores).after(events).last(Tied):
                yield TiedGame(scores, events)
                break


def _rounds_with_several_scorers(roles: CardRoles, seats: int) -> Iterator[Game]:
    """A deck may allow none, such as one with a single card to play. A search that is cut short does not show that."""
    rules = _without_an_end(roles.rules)
    groups = [[rules.places[card.id] for card in cards] for cards in (roles.cards, roles.played, roles.enders)]

    def likeness(game: Game) -> Hashable:
        state = game.state
        cards_left = tuple(sum(state.pile[place] for place in group) for group in groups)
        points = min(state.turn.points, rules.min_bank + 1)
        return cards_left, state.player, game.move.scorers, _stage_of_the_turn(game), points

    start = _start(rules, new_game(rules, [1] * seats))
    found = set()
    try:
        for game in search(start, partial(_following, roles, _cheapest_and_richest), likeness, cap=_MOST_FOR_A_TIE):
            if len(game.move.scorers) > 1 and _is_round_over(game) and likeness(game) not in found:
                found.add(likeness(game))
                yield game
    except CutShort:
        if not found:
            raise Astray(f"the search for a tie among {seats} players was cut short") from None


def _cheapest_and_richest(rolls: NextRolls) -> list[RollAndKeep]:
    bankable = [move for move in rolls.keeps if not move.to_confirm]
    return [*rolls.steps[:1], *rolls.keeps[:1], *bankable[:1], *rolls.keeps[-1:], *rolls.tuttos[:1], *rolls.tuttos[-1:]]


def _levelling_scores(rules: Rules, game: Game) -> Iterator[Sequence[int]]:
    """First for a tie on the target, then for the highest there can be, which a penalty may leave under the target.

    Who pays a penalty depends on the starting scores, so each fit starts from the one before.
    """
    scorers = game.move.scorers
    scores = [1 for _ in game.state.scores]
    for fit in range(_FITS):
        ends = Game.start(_without_an_end(rules), scores).after(_events_of(game)).state.scores
        gains = [end - score for end, score in zip(ends, scores, strict=True)]
        highest = rules.target - 1 + min(gains[seat] for seat in scorers)
        top = highest if fit else rules.target
        aims = [top if seat in scorers else min(top, rules.target) - 1 for seat in range(len(gains))]
        scores = [min(max(aim - gain, 0), rules.target - 1) for aim, gain in zip(aims, gains, strict=True)]
        yield scores


def _without_an_end(rules: Rules) -> Rules:
    return replace(rules, target=LARGEST_NUMBER)


def _start(rules: Rules, state: State) -> Game:
    return Game(rules, state, move=_Stride((), frozenset()))


def _events_of(game: Game) -> list[Event]:
    return [event for each in game.history() for event in each.move.events]


def _following(roles: CardRoles, dice: _DiceToTry, game: Game) -> Iterator[Game]:
    """The games one stride later that nobody has won. Their lengths count events, so the fewest are tried first."""
    roller = game.state.round.to_play[0]
    earlier = frozenset() if _is_round_over(game) else game.move.scorers
    for events in _choices(roles, dice, game):
        state = game.state
        for event in events:
            state = apply(game.rules, state, event)
        has_gained = state.scores[roller] > game.state.scores[roller]
        stride = _Stride(events, earlier | {roller} if has_gained else earlier)
        if not state.winners:
            yield Game(game.rules, state, game, stride, length=game.length + len(events))


def _choices(roles: CardRoles, dice: _DiceToTry, game: Game) -> Iterator[tuple[Event, ...]]:
    rules, state = game.rules, game.state
    if not why_not_bank(rules, state):
        yield (Bank(),)
    if game.card is None or state.turn.phase in DRAWING:
        pile = pile_to_draw_from(rules, state.pile)
        plain_first = sorted(roles.cards, key=lambda card: card not in roles.plain)
        yield from ((Draw(card.id),) for card in plain_first if pile[rules.places[card.id]])
        return
    rolls = roles.dice.options_in(game.card, state.turn)
    yield from map(_as_events, dice(rolls))
    yield from ((Roll(bust),) for bust in rolls.busts[:1])


@lru_cache(1 << 10)
def _as_events(move: RollAndKeep) -> tuple[Event, ...]:
    return Roll(move.roll), Keep(move.keep)


def _is_round_over(game: Game) -> bool:
    """The round that would be the last, had its first scorer reached the target."""
    first_seats = game.move.scorers if game.rules.ending == "last_turns" else {0}
    return game.card is None and game.state.player in first_seats


def _stage_of_the_turn(game: Game) -> Hashable:
    turn, hand = game.state.turn, game.state.turn.hand
    if not hand:
        return turn.phase
    tuttos = min(turn.tuttos, hand.card.tuttos)  # an endless card's pile up without end
    occasion = occasion_in(game.rules, turn)._replace(held=(0,) * len(turn.held))  # whatever their faces
    return turn.phase, hand.card.id, min(hand.retries, _FEW_RETRIES), occasion, tuttos, hand.unconfirmed
