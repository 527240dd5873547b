"""Searching the engine for play that no script can spell out: a turn worth some amount, and a tie."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from heapq import heappop, heappush
from itertools import count, islice
from typing import Literal, NamedTuple

from tutto_ref.conformance.questions import LARGEST_NUMBER
from tutto_ref.engine import Bank, Draw, Event, Keep, Roll, Rules, State, apply, new_game
from tutto_ref.engine.effects import Tied
from tutto_ref.engine.legality import DRAWING, why_not_bank
from tutto_ref.engine.turn import pile_to_draw_from
from tutto_ref.explore.game import effect_of, usual_table
from tutto_ref.table.replay import Replay

from .card_roles import CardRoles
from .dice_finder import Move, Options
from .script import Astray

Side = Literal["under", "on", "over"]
Events = tuple[Event, ...]

_MOST_FOR_A_TURN = 5_000  # paths
_MOST_FOR_A_TIE = 50_000
_ROUNDS_TRIED = 12  # in which several seats score
_FEW_RETRIES = 12
_FITS = 5  # of the starting scores to one of those


class Path(NamedTuple):
    events: Events
    state: State  # after them
    scorers: frozenset[int]  # the seats that have gained points in this round


@dataclass(frozen=True)
class _Search:
    roles: CardRoles
    moves: Callable[[Options], Sequence[Move]]  # that are tried
    likeness: Callable[[Path], Hashable]  # of paths that are alike, only the first counts
    cost: Callable[[Path], int | None]  # the cheapest is gone on from first, and none that has no cost

    def paths(self, start: State) -> Iterator[Path]:
        order, seen = count(), set[Hashable]()
        waiting = [(0, next(order), Path((), start, frozenset()))]
        while waiting:
            for path in self._longer(heappop(waiting)[2]):
                if (likeness := self.likeness(path)) in seen:
                    continue
                seen.add(likeness)
                yield path
                if (cost := self.cost(path)) is not None:
                    heappush(waiting, (cost, next(order), path))

    def _longer(self, path: Path) -> Iterator[Path]:
        rules, before = self.roles.rules, path.state
        roller = before.round.to_play[0]
        for events in self._choices(before):
            after = reduce(partial(apply, rules), events, before)
            scorers = frozenset() if _is_round_over(rules, path) else path.scorers
            if after.scores[roller] > before.scores[roller]:
                scorers |= {roller}
            if not after.winners:
                yield Path(path.events + events, after, scorers)

    def _choices(self, state: State) -> Iterator[Events]:
        roles, rules, turn = self.roles, self.roles.rules, state.turn
        if not why_not_bank(rules, state):
            yield (Bank(),)
        if turn.hand is None or turn.phase in DRAWING:
            pile = pile_to_draw_from(rules, state.pile)
            plain_first = sorted(roles.cards, key=lambda card: card not in roles.plain)
            yield from ((Draw(card.id),) for card in plain_first if pile[rules.places[card.id]])
            return
        options = roles.dice.options(turn.hand.card, turn.held)
        yield from ((Roll(move.roll), Keep(move.keep)) for move in self.moves(options))
        yield from ((Roll(dice),) for dice in options.busts[:1])


def _is_round_over(rules: Rules, path: Path) -> bool:
    """The round that would be the last, had its first scorer reached the target."""
    first_seats = path.scorers if rules.ending == "last_turns" else {0}
    return path.state.turn.hand is None and path.state.player in first_seats


def _stage_of_the_turn(state: State) -> Hashable:
    """Retries and an endless card's Tuttos can pile up without end, so a few stand for any more."""
    turn, hand = state.turn, state.turn.hand
    if not hand:
        return turn.phase
    tuttos = min(turn.tuttos, hand.card.tuttos)
    return turn.phase, hand.card.id, min(hand.retries, _FEW_RETRIES), len(turn.held), tuttos


def _one_for_each_outcome(options: Options) -> list[Move]:
    return list({(move.points, len(move.keep)): move for move in (*options.keeps, *options.tuttos)}.values())


def _cheapest_and_richest(options: Options) -> list[Move]:
    return [*options.steps[:1], *options.keeps[:1], *options.keeps[-1:], *options.tuttos[:1], *options.tuttos[-1:]]


@lru_cache(64)
def turn_near(roles: CardRoles, pile: tuple[int, ...], amount: int, side: Side) -> Events | None:
    """A turn up to a bank that only its amount could forbid. Where none is worth the amount, "on" is over it."""
    under = (amount - 1) // roles.unit * roles.unit
    aim = {"under": under, "on": under + roles.unit, "over": under + 2 * roles.unit}[side]

    def is_this_turn(path: Path) -> bool:
        return path.state.turn.hand is not None and not path.scorers

    def likeness(path: Path) -> Hashable:
        return is_this_turn(path) and (_stage_of_the_turn(path.state), path.state.turn.points)

    def points_lacking(path: Path) -> int | None:
        hand, points = path.state.turn.hand, path.state.turn.points
        if not hand or path.scorers or points > aim or (hand.card.endless and not hand.card.may_bank):
            return None
        return aim - points

    start = new_game(roles.rules, usual_table(roles.rules))._replace(pile=pile)
    paths = _Search(roles, _one_for_each_outcome, likeness, points_lacking).paths(start)
    found: dict[int, Events] = {}
    for path in filter(is_this_turn, islice(paths, _MOST_FOR_A_TURN)):
        if why_not_bank(roles.rules, path.state) in (None, "under_min_bank", "under_opening"):
            found.setdefault(path.state.turn.points, path.events)
        if aim in found:
            break
    if side == "under":
        return found.get(max((points for points in found if points <= aim), default=aim))
    return found.get(min((points for points in found if points >= aim), default=aim))


class TiedGame(NamedTuple):
    scores: Sequence[int]  # at the start
    events: Events


def tied_games(roles: CardRoles, seats: int) -> Iterator[TiedGame]:
    """Each ends with a round in which several seats score, and starts from scores that make those tie."""
    rules = roles.rules
    for path in islice(_rounds_with_several_scorers(roles, seats), _ROUNDS_TRIED):
        fits = (TiedGame(scores, path.events) for scores in _levelling_scores(rules, path))
        yield from islice((game for game in fits if effect_of(Tied, _replayed(rules, game).effects)), 1)


def _rounds_with_several_scorers(roles: CardRoles, seats: int) -> Iterator[Path]:
    """A deck may allow none, such as one with a single card to play. A search that is cut short does not show that."""
    rules = _without_an_end(roles.rules)
    groups = [[rules.places[card.id] for card in cards] for cards in (roles.cards, roles.played, roles.enders)]

    def likeness(path: Path) -> Hashable:
        state = path.state
        cards_left = tuple(sum(state.pile[place] for place in group) for group in groups)
        points = min(state.turn.points, rules.min_bank + 1)
        return cards_left, state.player, path.scorers, _stage_of_the_turn(state), points

    search = _Search(CardRoles(rules), _cheapest_and_richest, likeness, lambda path: len(path.events))
    paths, is_found = search.paths(new_game(rules, [1] * seats)), False
    for path in islice(paths, _MOST_FOR_A_TIE):
        if _is_round_over(rules, path) and len(path.scorers) > 1:
            is_found = True
            yield path
    if next(paths, None) and not is_found:
        raise Astray(f"the search for a tie among {seats} players was cut short")


def _levelling_scores(rules: Rules, path: Path) -> Iterator[Sequence[int]]:
    """First for a tie on the target, then for the highest there can be, which a penalty may leave under the target.

    Who pays a penalty depends on the starting scores, so each fit starts from the one before.
    """
    scores = [1 for _ in path.state.scores]
    for fit in range(_FITS):
        ends = _replayed(_without_an_end(rules), TiedGame(scores, path.events)).state.scores
        gains = [end - score for end, score in zip(ends, scores, strict=True)]
        highest = rules.target - 1 + min(gains[seat] for seat in path.scorers)
        top = highest if fit else rules.target
        aims = [top if seat in path.scorers else min(top, rules.target) - 1 for seat in range(len(gains))]
        scores = [min(max(aim - gain, 0), rules.target - 1) for aim, gain in zip(aims, gains, strict=True)]
        yield scores


def _without_an_end(rules: Rules) -> Rules:
    return replace(rules, target=LARGEST_NUMBER)


def _replayed(rules: Rules, game: TiedGame) -> Replay:
    replay = Replay(rules, game.scores)
    for event in game.events:
        replay.attempt(event)
    return replay
