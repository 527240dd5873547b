"""The stories that the rulebook's examples tell. Each raises `Impossible` where the rules do not allow it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache

from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.engine import Bank, Card, Draw, Rules
from tutto_ref.engine.effects import Banked, Bust, Charged, Lost, Owed, Retried, Tutto
from tutto_ref.explore.game import points_credited, usual_table
from tutto_ref.explore.possible import penalises, scores_dice

from .scenes import Goal, Impossible, Scene, first_possible, require

_CARDS_TRIED = 4


def is_complete(scene: Scene) -> bool:
    return bool((tutto := scene.last(Tutto)) and tutto.completes)


def is_bust(scene: Scene) -> bool:
    return bool(scene.last(Bust))


def has_banked(scene: Scene) -> bool:
    return bool((banked := scene.last(Banked)) and banked.points)


def banked_early(scene: Scene) -> bool:
    return scene.event == Bank() and scene.previous.state.turn.phase == "kept" and has_banked(scene)


def credited(scene: Scene) -> int:
    return sum(points_credited(each.effects) for each in scene.steps)


def either(*ways: Callable[[], Scene]) -> Scene:
    return first_possible(lambda way: way(), ways)


def possible(story: Callable[[], Scene]) -> Scene | None:
    with suppress(Impossible):
        return story()
    return None


class Stories:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.roles = rules, CardRoles(rules)
        self.penalisers = [card for card in self.roles.penalisers if penalises(rules, card)]

    def table(self, *scores: int, seats: int = 2) -> Scene:
        """Seats without a score given have 0. None starts under 0, or on the target."""
        padded = (*scores, *usual_table(self.rules, seats))[: len(usual_table(self.rules, seats))]
        return Scene.at(self.rules, [min(max(score, 0), self.rules.target - 1) for score in padded])

    def could_bank(self, scene: Scene) -> bool:
        """As far as the least amounts go."""
        return scene.state.turn.points >= max(self.rules.min_bank, self.rules.opening)

    def share(self, part: float) -> int:
        """Of the target, as a round amount."""
        return int(self.rules.target * part) // self.roles.unit * self.roles.unit

    @cached_property
    def ordinary(self) -> list[Card]:
        """The cards that are played, the least remarkable first."""
        return sorted(self.roles.played, key=lambda card: (self._oddity(card), card.reward.multiply, card.reward.add))

    def _oddity(self, card: Card) -> tuple[bool, int]:
        """A general example under a card with rules of its own would teach those as the general ones."""
        own_rules = card.on_bust != "forfeit", card.then != "choose", card.keep != "any", card.reward.carry != "keep"
        return card not in self.roles.plain, sum(own_rules) + card.optional + card.reward.secure + card.retries

    def under_any(self, scene: Scene, goal: Goal, rolls: int = 1, *, evident: bool = True) -> Scene:
        return first_possible(lambda drawn: drawn.until(goal, rolls, evident=evident), self.draws(scene)[:_CARDS_TRIED])

    def draws(self, scene: Scene) -> list[Scene]:
        """Of the ordinary cards that are left. For variety, one like the card in hand comes later."""
        hand = scene.state.turn.hand
        cards = sorted(self.ordinary, key=lambda card: (self._oddity(card), bool(hand and hand.card == card)))
        return [drawn for card in cards if not (drawn := scene.attempt(Draw(card.id))).refusal]

    def with_carry(self, scene: Scene, also: Goal = bool) -> Scene:
        """A card completed, with so few points that it is right to draw again, if that can be."""

        def may_go_on(after: Scene) -> bool:
            return after.state.turn.phase == "complete" and after.state.turn.points > 0 and bool(also(after))

        def complete(goal: Goal) -> Scene:
            cards = [card for card in self.ordinary if card in self.roles.chaining][:_CARDS_TRIED]
            return first_possible(lambda card: scene.draw(card).until(goal), cards)

        goals: list[Goal] = [lambda after: may_go_on(after) and after.choice() is None, may_go_on]
        return first_possible(complete, goals).briefly()

    def carrying(self, scene: Scene, rest: Callable[[Scene], Scene]) -> Scene:
        """The rest of a story after a carry, or else without one."""
        return either(lambda: rest(self.with_carry(scene)), lambda: rest(scene))

    def blank_turn(self, scene: Scene) -> Scene:
        """One that gains nothing."""

        def is_blank(after: Scene) -> bool:
            return after.turn_is_over and not after.ever(Tutto)[len(scene.ever(Tutto)) :] and not has_banked(after)

        return either(lambda: self.under_any(scene, is_blank), lambda: first_possible(scene.draw, self.roles.enders))

    def until_turn_of(self, seat: int, scene: Scene) -> Scene:
        """Or until the game is over."""
        while scene.state.player not in (seat, None):
            require(len(scene.steps) < 60)
            scene = self.blank_turn(scene)
        return scene

    @cached_property
    def _gain(self) -> Scene | None:
        return possible(lambda: self.under_any(self.table(), has_banked, 2))

    @property
    def gain(self) -> int:
        """Of the turn that `gaining` plays."""
        require(self._gain)
        assert self._gain
        return credited(self._gain)

    def gaining(self, scene: Scene) -> Scene:
        require(self._gain)
        assert self._gain
        return self.replayed(self._gain, scene)

    @staticmethod
    def replayed(rehearsal: Scene, scene: Scene) -> Scene:
        for each in rehearsal.steps[1:]:
            assert each.event
            scene = scene.then(each.event)
        return scene

    def banking(self) -> Scene:
        start = self.table()
        return either(lambda: self.under_any(start, banked_early, 2), lambda: self.under_any(start, has_banked, 2))

    def busting(self) -> Scene:
        def loses_points(scene: Scene) -> bool:
            return bool((lost := scene.last(Lost)) and lost.points)

        start = self.table(*[self.share(1 / 3)] * 2 * bool(self.rules.bust_penalty.points))
        return first_possible(lambda goal: self.under_any(start, goal, 2), [loses_points, is_bust])

    def making_a_tutto(self) -> Scene:
        def going_on() -> Scene:
            first = self.under_any(self.table(), lambda each: is_complete(each) and each.choice() is None, 2)
            require(not first.turn_is_over)
            return self.under_any(first, has_banked)

        return either(going_on, lambda: self.under_any(self.table(), lambda each: each.last(Tutto), 2).settled())

    def showing(self, card: Card) -> Scene:
        """What the card is for."""
        start = self.table(*[self.share(1 / 4), self.share(1 / 2)] * (card in self.penalisers or card.reward.win))
        if card in self.roles.enders:
            return self.carrying(start, lambda scene: scene.draw(card))
        drawn, has_points = start.draw(card), scores_dice(self.rules, card) or card.reward.add
        works_on_the_carry = card.reward.carry == "drop" or (
            not has_points and (card.reward.multiply > 1 or card.reward.secure)
        )

        def retried() -> Scene:
            require(card.retries)
            if card.skip == "draw":
                return self.under_any(drawn, lambda each: each.ever(Retried) and has_banked(each))
            return drawn.until(lambda each: each.ever(Retried) and (is_complete(each) or has_banked(each))).settled()

        def completed(scene: Scene) -> Scene:
            goals: list[Goal] = [lambda each: is_complete(each) and each.settled().turn_is_over, is_complete]
            done = first_possible(lambda goal: scene.draw(card).until(goal, card.tuttos + 1), goals).settled()
            is_owed = done.last(Owed) and not done.last(Charged)
            return either(lambda: done.then(Bank()), lambda: done) if is_owed else done

        def paying_bust(goal: Goal) -> Scene:
            require(card.on_bust == "bank")
            return drawn.until(lambda each: is_bust(each) and has_banked(each) and goal(each), 3)

        return either(
            retried,
            lambda: self.carrying(start, completed) if works_on_the_carry else completed(start),
            lambda: paying_bust(lambda each: each.ever(Tutto)),
            lambda: paying_bust(is_bust),
            lambda: drawn.until(has_banked, 2),
            lambda: drawn.until(is_bust, 2),
            lambda: self.under_any(drawn, has_banked),
        )

    def reaching_the_target(self, second: int) -> Scene:
        """The first seat does, with the second on this score."""
        scene = self.gaining(self.table(self.rules.target - self.gain, second))
        require(scene.state.scores[0] >= self.rules.target)
        return scene.briefly()

    def ending(self) -> Scene:
        scene = self.until_turn_of(0, self.reaching_the_target(self.share(3 / 4)))
        require(scene.state.winners)
        return scene.briefly()


@lru_cache(4)
def stories_for(rules: Rules) -> Stories:
    return Stories(rules)
