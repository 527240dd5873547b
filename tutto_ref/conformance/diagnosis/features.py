"""What a question has brought about so far: the engine's effects, and circumstances that programs stumble over.

A feature is a name and details, such as ("card", "x2"). An effect's name is its clause. When a turn ends, its features
become ("earlier", ...), since nothing of them should matter any more.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from tutto_ref.engine import Card, Dice, Draw, Keep, Roll, Rules, State, score_keep
from tutto_ref.engine import effects as fx
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import combination_points
from tutto_ref.table.replay import Replay
from tutto_ref.table.summaries import Move, Summary

from ..cases.generate.card_roles import CardRoles, kind_of
from ..questions import Play, Score

Feature = tuple[object, ...]
_EVERYDAY = ("turn-start", "keep-some", "bank-or-roll", "then", "rotation")
_TOLD_BY_CIRCUMSTANCES = fx.Owed | fx.Charged | fx.Paid | fx.EndTriggered | fx.Tied | fx.Won  # under any reading
_IN_PLAY = {("unsorted",), ("triplet",), ("triplets", 2), ("pairs", 3), ("run", 6)}
_IN_PLAY |= {("many alike", count) for count in (4, 5, 6)}
_SCAFFOLDING = ("tutto", "reward-add", "on the sheet", "on the target", "drawn before", "carry decides the lead")
_LONG_PILE = 12  # cards; a shorter one runs out on the way to nearly anything, so that tells nothing
_OUT_OF_ORDER = ("draw_first", "roll_first", "keep_first", "already_kept", "card_already_seen", "card_is_complete")


def at_least(name: str, number: int, *marks: int) -> Iterator[Feature]:
    """So that whatever has many also has what few have."""
    return ((name, mark) for mark in marks if number >= mark)


@lru_cache(1 << 13)
def dice_features(scoring: Scoring, dice: Dice) -> frozenset[Feature]:
    groups = Counter(dice)
    found: set[Feature] = {("unsorted",)} if list(dice) != sorted(dice) else set()
    for face, count in groups.items():
        found |= {*at_least("many alike", count, 4, 5, 6), *([("triplet",), ("triplet", face)] * (count >= 3))}
        if combination_points(scoring, (face,)):
            found |= {("single",), ("single", face), *at_least("singles", count, 2)}
    found |= set() if score_keep(scoring, dice) else {("dead die",)}
    shape = sorted(groups.values())
    found |= {*at_least("triplets", sum(count >= 3 for count in shape), 2), *at_least("dice", len(dice), 2, 4, 6)}
    found |= {*at_least("pairs", sum(count >= 2 for count in shape), 2, 3), *at_least("run", len(shape), 5, 6)}
    return frozenset(found)


@lru_cache(64)
def kinds(cards: tuple[Card, ...]) -> dict[str, str]:
    """For each card, the first that differs from it only in its amounts."""
    first = {kind_of(card): card.id for card in reversed(cards)}
    return {card.id: first[kind_of(card)] for card in cards}


class Trail:
    """A replay that gathers features."""

    def __init__(self, rules: Rules, play: Play) -> None:
        self.rules, self.replay, self.kinds = rules, Replay(rules, play.scores), kinds(rules.cards)
        self.is_sheet = play.is_sheet
        self.before = self.replay.state  # the last event
        self.of_game: set[Feature] = set(at_least("players", len(play.scores), *range(3, len(play.scores) + 1)))
        self.of_turn: set[Feature] = set()
        self.effects: list[fx.Effect] = []  # of this turn
        self.at_risk = 0  # after the last event, or at the end of a whole turn
        self.misjudged: list[Score] = []
        self.trigger: int | None = None  # the first seat on the target, whatever the ending makes of that
        self.counts = Counter[object]()  # of this game

    @property
    def features(self) -> frozenset[Feature]:
        refusal = self.replay.refusal
        reason = [("refusal", "out of order" if refusal.reason in _OUT_OF_ORDER else refusal.reason)] if refusal else []
        found = frozenset([*self.of_game, *self.of_turn, *reason])
        return found if sum(self.rules.deck) >= _LONG_PILE else found - {("refill",), ("last card",)}

    def follow(self, event: Move) -> None:
        replay = self.replay
        if replay.refusal:
            self.of_game.add(("after a refusal",))
        elif self.effects and replay.state.turn.hand is None:
            self.of_game.update(("earlier", *each) for each in self.of_turn - _IN_PLAY if not is_of_dice(each))
            self.of_game.update(at_least("turns", turns := self._count("turns"), 1, 20))
            self.of_game.update(at_least("long game", turns, 200))
            self.of_turn, self.effects = set(), []
        self.before = before = replay.state
        replay.attempt(event)
        if replay.refusal and isinstance(event, Draw) and sum(before.pile) == 1:
            self.of_turn.add(("last card",))
        self.at_risk = replay.state.turn.points
        if isinstance(event, Roll | Keep):
            self.of_turn.update(self._of_dice(event, before))
        elif isinstance(event, Summary):
            self.at_risk = max(event.points, event.carries[-1] + event.cards[-1].dice_points)
            self.of_turn.update(self._of_stake(self.at_risk, before))
            self.of_turn.update(self._of_cards([card for card, _, _ in event.cards] if replay.refusal else []))
        for effect in replay.effects:
            self.effects.append(effect)
            if effect.clause not in _EVERYDAY and not isinstance(effect, _TOLD_BY_CIRCUMSTANCES):
                (self.of_game if effect.clause == "refill" else self.of_turn).add((effect.clause,))
            self.of_turn.update(self._of_play(effect, before))
            if isinstance(effect, fx.Paid):  # the next penalty starts from there
                scores = (effect.score if seat == effect.seat else old for seat, old in enumerate(before.scores))
                before = before._replace(scores=tuple(scores))
            self.of_turn -= {("target at risk",)} if isinstance(effect, fx.Banked) else set()
            self.of_game.update(self._of_ending(effect, before, replay.state))

    def _count(self, what: object) -> int:
        self.counts[what] += 1
        return self.counts[what]

    def _of_dice(self, event: Roll | Keep, state: State) -> Iterator[Feature]:
        hand, held = state.turn.hand, state.turn.held
        found = dice_features(self.rules.scoring, event.dice)
        if hand and hand.card.collect:
            yield from found & {("unsorted",)}
        else:
            yield from found & _IN_PLAY
            if any(held.count(face) + event.dice.count(face) >= 3 for face in set(held) & set(event.dice)):
                yield ("face held before",)
        if isinstance(event, Roll) and held:
            yield from (("second roll",), *at_least("held", len(held), 5))

    def _of_stake(self, at_risk: int, state: State) -> Iterator[Feature]:
        yield from at_least("large", at_risk, 4000, 10_000, 2**15)
        yield from [("target at risk",)] * (state.scores[state.player or 0] + at_risk >= self.rules.target)

    def _of_cards(self, cards: list[str]) -> Iterator[Feature]:
        return (feature for card in cards for feature in (("card", card), ("kind", self.kinds[card])))

    def _of_play(self, effect: fx.Effect, state: State) -> Iterator[Feature]:
        rules, mover = self.rules, state.round.to_play[0]
        own = state.scores[mover]
        if isinstance(effect, fx.Drawn):
            card, drawn = effect.card, [each.card for each in self.effects if isinstance(each, fx.Drawn)]
            yield from (*self._of_cards([card.id]), *at_least("cards", len(drawn), 3, 4, 6))
            yield from at_least("long turn", len(drawn), 12, 50)
            yield from [("tuttos-own-card",)] * (card.tuttos > 1 and len(drawn) > 1)
            yield from [("collect",)] * bool(card.collect and not self.is_sheet)
            yield from [("collect-alike",)] * bool(card.collect and card.collect.alike and not self.is_sheet)
            yield from [("same card twice",)] * (drawn.count(card) > 1)
            yield from [("last copy",)] * (state.pile[rules.places[card.id]] == 1 < card.count)
            yield from [("drawn before",)] * (self._count(card.id) > 1)
            yield from [("last card",)] * (sum(state.pile) == 1 and not self.is_sheet)
            yield from [("opening-once",)] * (rules.opening_once and state.opened[mover] and own <= 0)
            yield from [("on the sheet",)] * (own > 0) + [("below 0",)] * (own < 0)
        elif isinstance(effect, fx.Kept):
            yield from self._of_stake(effect.at_risk, state)
        elif isinstance(effect, fx.Tutto):
            yield from at_least("more tuttos", effect.number, 2, 3)
            yield from at_least("long card", effect.number, 10, 100)
        elif isinstance(effect, fx.Owed):
            yield ("charged",)
        elif isinstance(effect, fx.Charged):
            top = max((state.scores[seat] for seat in state.round.still_in if seat != mover), default=0)
            yield from at_least("penalties", sum(isinstance(each, fx.Charged) for each in self.effects), 2, 3)
            yield from (("charged",), *at_least("payers", len(effect.payers), 2))
            yield from [("carry decides the lead",)] * (effect.debt.penalty.lead == "with_carry")
            yield from [("roller leads",)] * (own > top) + [("shared lead",)] * (own == top)
            yield from [("overtakes",)] * (own <= top <= own + self.at_risk)
        elif isinstance(effect, fx.Paid) and effect.score <= 0:
            yield ("score-floor",)

    def _of_ending(self, effect: fx.Effect, before: State, after: State) -> Iterator[Feature]:
        target, mover = self.rules.target, before.round.to_play[0]
        if isinstance(effect, fx.Paid) and self.trigger is not None:
            yield from [("pays in the last round",)] + [("pulled back",)] * (max(after.scores) < target)
        elif isinstance(effect, fx.Banked) and self.trigger is None and after.scores[mover] >= target:
            self.trigger = mover
            yield from [("target",)] + [("exactly",)] * (after.scores[mover] == target)
        elif isinstance(effect, fx.Tied):
            yield from (*at_least("ties", self._count("ties"), 1, 2, 3, 10), *at_least("tied", len(effect.seats), 3))
            yield from [("some are out",)] * (len(after.round.still_in) < len(after.scores))
        elif isinstance(effect, fx.Drawn) and before.round.deciding:
            yield ("deciding-round-play",)
        elif isinstance(effect, fx.RoundClosed) and self.trigger is not None:
            lower = [score for score in after.scores if score < max(after.scores)]
            yield from [("decided",)] + [("lower tie",)] * (len(set(lower)) < len(lower))
            yield from at_least("on the target", sum(score >= target for score in after.scores), 2)
            yield from at_least("digits", len(str(max(after.scores))), 5)
            yield from [("caught up",)] * (sum(score >= after.scores[self.trigger] for score in after.scores) > 1)
            yield from [("exactly",)] * (max(after.scores) == target)
        elif isinstance(effect, fx.Won) and effect.outright:
            yield ("reward-win",)


def is_of_dice(feature: Feature) -> bool:
    return feature[0] in ("triplet", "triplets", "second roll", "held", "face held before")


def is_scaffolding(feature: Feature, roles: CardRoles) -> bool:
    """Whether it is what any plain way of getting somewhere brings with it."""
    cards = roles.plain[:1]
    if feature[0] == "earlier":
        feature, cards = feature[1:], [*roles.plain, *roles.enders]
        if feature[0] in ("skip", "bust"):
            return True
    if feature[0] in ("card", "kind"):
        return any(feature[1] == card.id for card in cards)
    return is_of_dice(feature) or feature[0] in _SCAFFOLDING or feature in (("turns", 1), ("players", 3))
