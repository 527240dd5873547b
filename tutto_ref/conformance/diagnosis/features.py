"""What a question has brought about so far: the engine's effects, and circumstances that programs stumble over."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Draw, Keep, Roll, Rules, State
from tutto_ref.engine import effects as fx
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import best_split, combination_points
from tutto_ref.engine.state import with_seat
from tutto_ref.explore.game import Game
from tutto_ref.table.summaries import Summary

from ..cases.generate.card_roles import CardRoles, kind_of
from ..clause_marks import conditions_in
from ..questions import Score


class Feature(NamedTuple):
    """One thing that has happened, such as `Feature("card", "x2")`.

    That of an effect is named after its clause, such as `carry`: points taken on to another card. Each of the others
    stands beside its condition below, and a count in it means "at least". When a turn ends, its features become
    `Feature("earlier", feature)`.
    """

    name: str
    detail: "str | int | Feature | None" = None
    is_kept: bool = False  # of dice in a log: they were kept, and not only rolled

    @property
    def original(self) -> "Feature":
        """The feature as it was in its own turn."""
        return self.detail if isinstance(self.detail, Feature) else self


Features = frozenset[Feature]
Misjudged = Collection[Score]  # sorted dice that the adapter scores wrongly outside any game

MISJUDGED = Feature("misjudged")  # such dice have come up in this turn
_EVERYDAY_CLAUSES = ("turn-start", "keep-some", "bank-or-roll", "then", "rotation")
# The clauses of these effects depend on the reading, so their circumstances are noted instead.
_NOTED_BY_CIRCUMSTANCES = fx.Owed | fx.Charged | fx.Paid | fx.EndTriggered | fx.Tied | fx.Won
# The only features of dice that are noted within a game, where nearly every roll has some of the others.
_NOTABLE_DICE = {
    Feature("unsorted"),
    Feature("triplet"),
    Feature("triplets", 2),
    Feature("pairs", 3),
    Feature("run", 6),
}
_NOTABLE_DICE |= {Feature("many alike", count) for count in (4, 5, 6)}
_INCIDENTAL = ("tutto", "reward-add", "on the sheet", "drawn before", "refilled")
_LONG_PILE = 12  # cards; a shorter one runs out on the way to nearly anything, so that tells nothing
_OUT_OF_ORDER = ("draw_first", "roll_first", "keep_first", "already_kept", "card_already_seen", "card_is_complete")


def names_of(features: Iterable[Feature]) -> set[str]:
    """These features without their details."""
    return {feature.name for feature in features}


def is_of_dice(feature: Feature) -> bool:
    """Whether it tells only how the dice fell in a turn."""
    return feature.name in ("triplet", "triplets", "second roll", "face held before")


def is_incidental(feature: Feature, roles: CardRoles) -> bool:
    """Whether it is what any plain way of getting somewhere brings with it, and so says nothing of a cause."""
    plain_cards = roles.plain[:1]
    if feature.name == "earlier":
        feature = feature.original
        plain_cards = [*roles.plain, *roles.enders]
        if feature.name in ("skip", "bust"):
            return True
    if feature.name in ("card", "kind"):
        return any(feature.detail == card.id for card in plain_cards)
    return is_of_dice(feature) or feature.name in _INCIDENTAL or feature in (Feature("turns", 1), Feature("players", 3))


@lru_cache(1 << 13)
def dice_features(scoring: Scoring, dice: Dice) -> Features:
    """The features of some dice by themselves, outside any game."""
    groups = Counter(dice)
    found = set(
        _those({"unsorted": list(dice) != sorted(dice), "dead die": not best_split(scoring, tuple(sorted(dice)))})
    )
    for face, count in groups.items():
        found.update(_at_least("many alike", count, 4, 5, 6))
        if count >= 3:
            found |= {Feature("triplet"), Feature("triplet", face)}
        if combination_points(scoring, (face,)):
            found |= {Feature("single"), Feature("single", face), *_at_least("singles", count, 2)}
    return frozenset(found).union(
        _at_least("triplets", sum(count >= 3 for count in groups.values()), 2),
        _at_least("pairs", sum(count >= 2 for count in groups.values()), 2, 3),
        _at_least("run", len(groups), 5, 6),  # different faces
        _at_least("dice", len(dice), 2, 4, 6),
    )


def features_at(moments: Sequence[Game], misjudged: Misjudged = ()) -> Iterator[Features]:
    """The features at each of these moments of one game, which must be in the order of play."""
    last = moments[-1]
    wanted = {game.length for game in moments}
    collector = _Collector(last.rules, len(last.state.scores))
    for game in last.history():
        collector.add(game)
        if misjudged and _dice_that_count(game, last) in misjudged:
            collector.of_turn.add(MISJUDGED)
        if game.length in wanted:
            yield collector.features(game)


def misjudged_in(last: Game, misjudged: Misjudged) -> list[Score]:
    """The wrongly scored dice that have come up in a game, in the order of play."""
    asked = (_dice_that_count(game, last) for game in last.history())
    return [dice for dice in asked if dice and dice in misjudged]


def _dice_that_count(game: Game, last: Game) -> Score | None:
    """Those of a keep; and of a roll that is a bust, is kept whole, or is the last move, so that no keep tells."""
    card = game.previous.card
    if not card or card.collect:
        return None
    if isinstance(game.move, Keep):
        return Score("score_keep", tuple(sorted(game.move.dice)))
    if isinstance(game.move, Roll) and (card.keep == "all" or game.last(fx.Bust) or game is last):
        return Score("score_roll", tuple(sorted(game.move.dice)))
    return None


def _those(conditions: dict[str, object]) -> list[Feature]:
    return [Feature(name) for name, holds in conditions.items() if holds]


def _at_least(name: str, number: int, *marks: int) -> list[Feature]:
    return [Feature(name, mark) for mark in marks if number >= mark]


@lru_cache(64)
def _card_features(cards: tuple[Card, ...]) -> dict[str, tuple[Feature, Feature]]:
    """Each card, and its kind: the first card that differs from it only in its amounts."""
    first = {kind_of(card): card.id for card in reversed(cards)}
    return {card.id: (Feature("card", card.id), Feature("kind", first[kind_of(card)])) for card in cards}


class _Collector:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.of_card = _card_features(rules.cards)
        self.of_game = {Feature("players", count) for count in range(3, seats + 1)}
        self.of_turn: set[Feature] = set()
        self.cards: list[Card] = []  # drawn in this turn
        self.penalties = 0  # charged in this turn
        self.ever_drawn: set[str] = set()
        self.ties = 0

    def features(self, game: Game) -> Features:
        found = self.of_game | self.of_turn
        if game.refusal:
            reason = game.refusal.reason
            found.add(Feature("refusal", "out of order" if reason in _OUT_OF_ORDER else reason))
        if sum(self.rules.deck) < _LONG_PILE:
            found -= {Feature("refill"), Feature("refilled"), Feature("last card")}
        return frozenset(found)

    def add(self, game: Game) -> None:
        previous = game.previous
        before = previous.state
        if previous.refusal:
            self.of_game.add(Feature("after a refusal"))
        elif self.cards and before.turn.hand is None:  # after a refusal, it was closed before the refused move
            self._close_turn()
        self.of_turn.update(self._of_move(game, before))
        for effect in game.effects:
            if effect.clause not in _EVERYDAY_CLAUSES and not isinstance(effect, _NOTED_BY_CIRCUMSTANCES):
                self.of_turn.add(Feature(effect.clause))
            self.of_turn.update(self._of_effect(effect, before, game))
            if isinstance(effect, fx.Paid):  # the next penalty starts from there
                before = before._replace(scores=with_seat(before.scores, effect.seat, effect.score))
            elif isinstance(effect, fx.Banked):
                self.of_turn.discard(Feature("target at risk"))
            self.of_game.update(self._of_the_game(effect, before, game.state))

    def _close_turn(self) -> None:
        self.of_game.update(Feature("earlier", each) for each in self.of_turn - _NOTABLE_DICE if not is_of_dice(each))
        self.of_game.add(Feature("turns", 1))
        self.of_turn = set()
        self.cards = []
        self.penalties = 0

    def _of_move(self, game: Game, before: State) -> Iterator[Feature]:
        move = game.move
        if isinstance(move, Roll | Keep):
            yield from self._of_dice(move, before)
        elif isinstance(move, Summary):
            yield from self._of_stake(_at_risk(game), before)
            if game.refusal:  # then no effect tells of its cards
                for played in move.cards:
                    yield from self.of_card[played.card]
        elif isinstance(move, Draw) and game.refusal and sum(before.pile) == 1:
            yield Feature("last card")

    def _of_dice(self, move: Roll | Keep, before: State) -> Iterator[Feature]:
        hand, held = before.turn.hand, before.turn.held
        found = dice_features(self.rules.scoring, move.dice)
        if hand and hand.card.collect:
            yield from found & {Feature("unsorted")}
        else:
            yield from found & _NOTABLE_DICE
            dice = tuple(sorted(move.dice))
            yield from map(Feature, conditions_in(self.rules, before.turn.rolled or dice, dice))
            if any(face in move.dice and held.count(face) + move.dice.count(face) >= 3 for face in held):
                yield Feature("face held before")
        if isinstance(move, Roll) and held:
            yield Feature("second roll")

    def _of_stake(self, at_risk: int, before: State) -> Iterator[Feature]:
        if before.scores[before.player or 0] + at_risk >= self.rules.target:
            yield Feature("target at risk")

    def _of_effect(self, effect: fx.Effect, before: State, game: Game) -> Iterable[Feature]:
        match effect:
            case fx.Drawn():
                return self._of_draw(effect.card, before, is_sheet=isinstance(game.move, Summary))
            case fx.Kept():
                return self._of_stake(effect.at_risk, before)
            case fx.Owed():
                return [Feature("charged")]
            case fx.Charged():
                return self._of_penalty(effect, before, _at_risk(game))
            case fx.Paid() if effect.score <= 0:
                return [Feature("score-floor")]
        return ()

    def _of_draw(self, card: Card, before: State, *, is_sheet: bool) -> list[Feature]:
        roller = before.round.to_play[0]
        score = before.scores[roller]
        collect = None if is_sheet else card.collect  # a score keeper sees neither dice nor the pile
        conditions: dict[str, object] = {
            "tuttos-own-card": card.tuttos > 1 and self.cards,
            "collect": collect,
            "collect-alike": collect and collect.alike,
            "same card twice": card in self.cards,
            "last copy": before.pile[self.rules.places[card.id]] == 1 < card.count,
            "drawn before": card.id in self.ever_drawn,
            "last card": sum(before.pile) == 1 and not is_sheet,
            "opening-once": self.rules.opening_once and before.opened[roller] and score <= 0,
            "on the sheet": score > 0,
            "below 0": score < 0,
        }
        found = [*self.of_card[card.id], *_those(conditions)]
        self.cards.append(card)
        self.ever_drawn.add(card.id)
        return found + _at_least("cards", len(self.cards), 3)

    def _of_penalty(self, charged: fx.Charged, before: State, at_risk: int) -> list[Feature]:
        roller = before.round.to_play[0]
        own = before.scores[roller]
        top = max((before.scores[seat] for seat in before.round.still_in if seat != roller), default=0)
        self.penalties += 1
        conditions: dict[str, object] = {
            "charged": True,
            "penalty-others": charged.clause == "penalty-others",
            "roller leads": own > top,
            "shared lead": own == top,
            "overtakes": own <= top <= own + at_risk,
        }
        counts = _at_least("penalties", self.penalties, 2) + _at_least("payers", len(charged.payers), 2)
        return _those(conditions) + counts

    def _of_the_game(self, effect: fx.Effect, before: State, after: State) -> Iterable[Feature]:
        target = self.rules.target
        roller = before.round.to_play[0]
        is_reached = Feature("target") in self.of_game
        match effect:
            case fx.Refilled():  # after its own turn it is only how a long game got here, unless that is ending
                return _those({"refilled": True, "refill": is_reached})
            case fx.Paid() if is_reached:
                return [Feature("pays in the last round")]
            case fx.Banked() if not is_reached and after.scores[roller] >= target:
                return _those({"target": True, "exactly": after.scores[roller] == target})
            case fx.Tied():
                self.ties += 1
                counts = _at_least("ties", self.ties, 1, 2)
                return counts + _those({"some are out": len(after.round.still_in) < len(after.scores)})
            case fx.Drawn() if before.round.deciding:
                return [Feature("deciding-round-play")]
            case fx.RoundClosed() if is_reached:
                top = max(after.scores)
                lower = [score for score in after.scores if score < top]
                return _those({"decided": True, "lower tie": len(set(lower)) < len(lower), "exactly": top == target})
            case fx.Won(outright=True):
                return [Feature("reward-win")]
        return ()


def _at_risk(game: Game) -> int:
    turn = game.move
    if isinstance(turn, Summary):
        return max(turn.points, turn.carries[-1] + turn.cards[-1].dice_points)
    return game.state.turn.points
