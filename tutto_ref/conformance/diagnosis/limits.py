"""Limits: the count or amount from which an implementation goes wrong, such as the ninth seat or 32,800 points."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import NamedTuple

from tutto_ref.engine import Draw, Roll, Rules
from tutto_ref.engine import effects as fx
from tutto_ref.explore.game import Game
from tutto_ref.files import shipped_yaml

from ..adapter.runner import Result
from ..expected import games_along
from .evidence import beginning, is_game, play_of
from .features import names_of
from .symptoms import Failure

Sizes = dict[str, int]  # at one step, by their names
AMOUNTS = ("card points", "carry", "turn points", "score")  # the other sizes are counts
_NEAR = 0.8  # of a count that is wrong; without a right one so near, it may be large by accident


class Limit(NamedTuple):
    """Steps of one kind were right up to one value of a size, and wrong at another."""

    size: str  # a key of `limits` in `spec/clauses.yaml`
    right: int
    wrong: int

    @property
    def is_least_amount(self) -> bool:
        """Whether too few points are what goes wrong."""
        return self.size in AMOUNTS and self.wrong < self.right

    def is_passed_in(self, game: Game) -> bool:
        """Whether the game's last step lies beyond all that were right."""
        value = _sizes_at(game)[self.size]
        return value > self.right if self.wrong > self.right else value < self.right


def limits_behind(failures: list[Failure], others: Iterable[Result]) -> list[Limit]:
    """Each size that sets these like failures apart from every right step of their kind, the likeliest first."""
    game, rules = failures[0].game, failures[0].rules
    assert game
    wrong = [_sizes_at(each.game) for each in failures if each.game]
    known = shipped_yaml("spec", "clauses.yaml")["limits"]
    sizes = [size for size, entry in known.items() if wrong[0][size] >= entry.get("least", inf)]
    symptom = failures[0].symptom
    sides = [(size, 1) for size in sizes if size not in AMOUNTS or symptom.family not in ("other score", "ending")]
    refused_bank = game.last(fx.Banked) if symptom.kind == "refuses" and not game.last(fx.Bust) else None
    if refused_bank:
        sides += [("card points", -1), ("turn points", -1)]
    if game.length == 1 and symptom.kind in ("breaks", "form", "refuses"):
        sides = [("table", 1), ("table", -1), *sides]
    nearest_wrong = {(size, sign): min(sign * each[size] for each in wrong) for size, sign in sides}
    nearest_right: dict[tuple[str, int], int] = {}
    for right in _right_steps(rules, others, game, refused_bank) if sides else ():
        for size, sign in sides:
            value = sign * right[size]
            nearest_right[size, sign] = max(nearest_right.get((size, sign), value), value)
        sides = [side for side in sides if nearest_right[side] < nearest_wrong[side]]
        if not sides:
            break
    limits = [Limit(side[0], abs(nearest_right[side]), abs(nearest_wrong[side])) for side in sides if nearest_right]
    is_of_the_pile = isinstance(game.move, Draw) and names_of(failures[0].features) & {"refilled", "last card"}
    limits = [each for each in limits if (each.size == "refills") == bool(is_of_the_pile)]
    return [each for each in limits if each.size in AMOUNTS or each.right + 1 >= _NEAR * each.wrong]


def _right_steps(rules: Rules, results: Iterable[Result], like: Game, refused: fx.Banked | None) -> Iterator[Sizes]:
    """A refused bank is held only against banks at its moment, since all those before a Tutto may be refused."""
    effects = set(map(type, like.effects)) - {fx.EndTriggered}
    outline = _outline(like)

    def is_alike(game: Game) -> bool:
        if refused and not any(each.clause == refused.clause for each in game.effects):
            return False
        return effects.issubset(map(type, game.effects)) and _outline(game) == outline

    for result in results:
        if result.actual and is_game(result):
            right_moves = len(result.case.expected) if result.wrong_step is None else result.wrong_step
            yield from _sizes_along(games_along(rules, beginning(play_of(result), right_moves)), is_alike)


def _outline(game: Game) -> object:
    changes_a_score = game.state.scores != game.previous.state.scores
    return type(game.move), bool(game.refusal), bool(game.last(fx.Bust)), changes_a_score


def _sizes_at(last: Game) -> Sizes:
    return next(_sizes_along(last.history(), lambda game: game is last))


def _sizes_along(games: Iterable[Game], is_wanted: Callable[[Game], bool]) -> Iterator[Sizes]:
    """Each size at the wanted steps of one game. Seats count from 1 here."""
    in_game, in_turn = Counter[type](), Counter[type]()
    turns = carry = 0
    for game in games:
        before, after = game.previous.state, game.state
        if not (before.turn.hand or game.refusal):
            in_turn.clear()
            turns += 1
        in_turn[type(game.move)] += 1
        for effect in game.effects:
            in_game[type(effect)] += 1
            in_turn[type(effect)] += 1
            if isinstance(effect, fx.Drawn):
                carry = effect.carry
        if is_wanted(game):
            end = game.last(fx.Banked) or game.last(fx.Lost)
            points = end.points if end else after.turn.points
            payers = [each.seat + 1 for each in game.effects if isinstance(each, fx.Paid)]
            yield {
                "table": len(after.scores),
                "payers": len(payers),
                "tied": len(after.round.still_in) if after.round.deciding else 0,
                "paying seat": max(payers, default=0),
                "next seat": (after.player or 0) + 1,
                "seat": (before.player or 0) + 1,
                "players": len(after.scores),
                "refills": in_game[fx.Refilled],
                "ties": in_game[fx.Tied],
                "rounds": in_game[fx.RoundClosed],
                "turns": turns,
                "penalties": in_turn[fx.Charged],
                "tuttos": max(before.turn.tuttos, after.turn.tuttos),
                "cards": in_turn[fx.Drawn],
                "rolls": in_turn[Roll],
                "card points": points - carry,
                "carry": carry,
                "turn points": points,
                "score": after.scores[before.player or 0],
            }
