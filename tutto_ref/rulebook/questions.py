"""Questions as players ask them. Each is played out on the engine, and the answer is how that went."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from tutto_ref.engine import Bank, Card, Keep, Roll, Rules, legal_keeps, score_keep, score_roll
from tutto_ref.engine.effects import Banked, Charged, Counted, Kept, Lost, Paid, Rewarded, Tied, Tutto
from tutto_ref.explore.possible import scores_dice
from tutto_ref.rulesets.facts import facts_of

from .scenes import Impossible, Scene, first_possible, require
from .stories import Stories, banked_early, credited, has_banked, is_bust, is_complete, stories_for


@dataclass(frozen=True)
class Answer:
    outcome: str  # which of the question's answers in `spec/text/rulebook/` holds
    scene: Scene
    ruling: str = ""
    blanks: dict[str, Any] = field(default_factory=dict)


def across_rolls(stories: Stories) -> Answer:
    def would_score_more(scene: Scene) -> bool:
        turn = scene.state.turn
        scored = turn.hand and turn.hand.card in stories.roles.scorers and turn.phase == "kept"
        return bool(scored and (score_keep(stories.rules.scoring, turn.held) or 0) > turn.points)

    require("combinations" in facts_of(stories.rules))
    return Answer("never", stories.under_any(stories.table(), would_score_more, 2).settled())


def fourth_die(stories: Stories, card: Card) -> Answer:
    rules = stories.rules
    triplets = [face for face in range(1, rules.faces + 1) if score_keep(rules.scoring, (face,) * 3)]
    dead = [face for face in triplets if not score_keep(rules.scoring, (face,))]
    # With any other way for equal dice to score, the answer would not be so simple.
    groups = [each.alike or Counter(each.dice).values() for each in rules.scoring]
    require(dead and rules.dice_count > 3 and all(size in (1, 3) for sizes in groups for size in sizes))
    # Nor if a combination could take the fourth die along with dice of other faces.
    require(not any(1 in sizes and 1 < sum(sizes) <= rules.dice_count - 3 for sizes in groups))
    four = (dead[-1],) * 4
    rolled = stories.table().draw(card).then(Roll(stories.roles.dice.padded(four, rules.dice_count)))
    best = max(rolled.keeps, key=rolled.keeps.__getitem__)
    require(best.count(four[0]) == 3)
    return Answer("dead", rolled.refused(Keep(four)).then(Keep(best)).settled())


def keep_fewer(stories: Stories) -> Answer:
    def left_points(scene: Scene) -> bool:
        kept, offered = scene.last(Kept), scene.previous.keeps
        return bool(kept and offered[kept.dice] < max(offered.values()) and len(kept.dice) < max(map(len, offered)))

    return Answer("free", stories.under_any(stories.table(), left_points, evident=False))


def too_few(stories: Stories) -> Answer:
    def is_short(scene: Scene) -> bool:
        refusal = scene.attempt(Bank()).refusal
        return bool(refusal and refusal.reason in ("under_min_bank", "under_opening"))

    require({"minimum", "choice"} <= facts_of(stories.rules))
    scene = stories.under_any(stories.table(), is_short).refused(Bank())
    return Answer("never" if stories.rules.min_bank else "refused", scene)


def _after_completing(scene: Scene, banked: str, must_draw: str, may: str) -> tuple[str, Scene]:
    require(not scene.state.winners)
    if scene.turn_is_over:
        return banked, scene
    tried = scene.attempt(Bank())
    require(not tried.refusal or tried.refusal.reason == "must_draw")
    return must_draw if tried.refusal else may, tried


def stop_after_tutto(stories: Stories, card: Card) -> Answer:
    def has_enough(scene: Scene) -> bool:
        must_draw = card.then == "draw" and stories.could_bank(scene)
        return is_complete(scene) and (scene.turn_is_over or must_draw or scene.choice() == Bank())

    require(card.tuttos == 1)
    scene = stories.table().draw(card).until(has_enough).briefly()
    banked = "banked" if "again" in facts_of(stories.rules) else "always"
    return Answer(*_after_completing(scene, banked, "must_draw", "may"))


def bust_after_tutto(stories: Stories) -> Answer:
    return Answer("all", stories.under_any(stories.with_carry(stories.table()), lambda each: each.last(Lost)))


def early_bank(stories: Stories, card: Card) -> Answer:
    require(card in stories.roles.completable and (card.reward.add or card.reward.multiply > 1))
    scene = stories.carrying(stories.table(), lambda scene: scene.draw(card).until(banked_early))
    return Answer("dice" if scores_dice(stories.rules, card) else "carry", scene)


def peek(stories: Stories) -> Answer:
    carrying = stories.with_carry(stories.table(), lambda each: not each.attempt(Bank()).refusal)
    drawn = [each for each in stories.draws(carrying) if (hand := each.state.turn.hand) and hand.card.may_bank]
    require("cards" in facts_of(stories.rules) and drawn)
    tried = drawn[0].attempt(Bank())
    return Answer("refused", tried, "bank-after-draw") if tried.refusal else Answer("allowed", tried)


def skip_after_tutto(stories: Stories, card: Card) -> Answer:
    scene = stories.with_carry(stories.table()).draw(card)
    return Answer("banked" if scene.last(Banked) else "lost", scene)


def _completed_with_carry(stories: Stories, card: Card, start: Scene) -> Scene:
    scene = stories.with_carry(start).draw(card).until(is_complete)
    require(not scene.state.winners)
    return scene.briefly()


def multiplier(stories: Stories, card: Card) -> Answer:
    require(card.reward.multiply > 1 and card.reward.carry == "keep")
    scene = _completed_with_carry(stories, card, stories.table())
    return Answer("all" if card.reward.of == "turn" else "own", scene.settled())


def barred_bank(stories: Stories, card: Card) -> Answer:
    require(not card.may_bank and "choice" in facts_of(stories.rules))
    scene = stories.table().draw(card).until(lambda each: each.state.turn.phase == "kept" and stories.could_bank(each))
    return Answer("refused", scene.refused(Bank()))


def collected(stories: Stories, card: Card) -> Answer:
    def would_score(scene: Scene) -> bool:
        return (
            is_bust(scene)
            and isinstance(scene.event, Roll)
            and score_roll(scoring, tuple(sorted(scene.event.dice))) > 0
        )

    scoring = stories.rules.scoring
    require(card.collect and not card.retries and "table" in facts_of(stories.rules))
    return Answer("bust", stories.table().draw(card).until(would_score, 2))


def keep_all(stories: Stories, card: Card) -> Answer:
    def smaller_keeps(scene: Scene) -> list[Keep]:
        turn = scene.previous.state.turn
        usual = legal_keeps(stories.rules.scoring, replace(card, keep="any"), turn.held, turn.rolled)
        return [Keep(dice) for dice in usual if dice not in scene.previous.keeps]

    require(card.keep == "all")
    scene = stories.table().draw(card).until(lambda each: each.last(Kept) and smaller_keeps(each))
    assert scene.event
    return Answer("refused", scene.previous.refused(smaller_keeps(scene)[0]).then(scene.event))


def earlier_tutto(stories: Stories, card: Card) -> Answer:
    require(card.tuttos > 1)
    scene = stories.with_carry(stories.table()).draw(card).until(lambda each: each.last(Tutto))
    return Answer("never", scene, "tuttos-own-card")


def _penalty(stories: Stories, card: Card, start: Scene) -> Scene:
    """The card completed, and its penalty settled."""
    scene = start.draw(card).until(is_complete)
    return (scene if scene.turn_is_over else scene.settled() if scene.last(Charged) else scene.then(Bank())).briefly()


def _payers(scene: Scene) -> tuple[int, ...]:
    require(scene.ever(Charged))
    return scene.ever(Charged)[-1].payers


def shared_lead(stories: Stories, card: Card) -> Answer:
    lead = stories.share(1 / 2)
    scene = _penalty(stories, card, stories.table(lead, lead, stories.share(1 / 4), seats=3))
    require(lead)
    if 1 not in _payers(scene):
        return Answer("spared", scene)
    if card.penalty.who != "leaders":
        return Answer("pays", scene)
    carry_counts = card.penalty.lead == "with_carry" and "carry" in facts_of(stories.rules)
    return Answer("pays_unless" if carry_counts else "pays", scene, "shared-lead")


def own_lead(stories: Stories, card: Card) -> Answer:
    require(stories.share(1 / 2) > stories.share(1 / 4) > 0)
    scene = _penalty(stories, card, stories.table(stories.share(1 / 2), stories.share(1 / 4)))
    return Answer("others" if _payers(scene) else "nobody", scene)


def who_leads(stories: Stories, card: Card) -> Answer:
    lead, gap = stories.share(1 / 2), stories.roles.unit
    carrying = stories.with_carry(stories.table(lead - gap, lead))
    require(card.penalty.who != "others" and lead >= gap and carrying.state.turn.points > gap)
    require(not carrying.ever(Charged) and carrying.state.turn.hand and not carrying.state.turn.hand.debts)
    scene = _penalty(stories, card, carrying)
    return Answer("sheet", scene, "who-leads") if _payers(scene) else Answer("carry", scene)


def carry_survives(stories: Stories, card: Card) -> Answer:
    require(card in stories.penalisers or card.reward.carry == "drop")
    scene = _completed_with_carry(stories, card, stories.table(stories.share(1 / 4), stories.share(1 / 2)))
    if any(isinstance(each, Rewarded) and each.clause == "reward-carry" for each in scene.effects):
        return Answer("lost", scene.settled())
    return Answer("kept", scene.settled(), "carry-survives")


def _behind(stories: Stories, card: Card) -> Scene:
    require(stories.share(1 / 2) > stories.share(1 / 4))
    return stories.table(stories.share(1 / 4), stories.share(1 / 2)).draw(card).until(is_complete).briefly()


def after_penalty(stories: Stories, card: Card) -> Answer:
    require("again" in facts_of(stories.rules))
    completed = _behind(stories, card)
    outcome, scene = _after_completing(completed, "banked", "must", "may")
    if outcome == "may":
        return Answer(outcome, first_possible(completed.draw, stories.ordinary), "turn-goes-on")
    return Answer(outcome, scene)


def penalty_then_bust(stories: Stories, card: Card) -> Answer:
    completed = _behind(stories, card)
    require(not completed.turn_is_over)
    scene = stories.under_any(completed, lambda each: each.last(Lost))
    if completed.last(Charged):
        return Answer("stays", scene, "when-leaders-pay" * (card.penalty.when == "completion"))
    require(not scene.ever(Charged))
    return Answer("void", scene)


def _busts_in_a_row(stories: Stories, score: int) -> Scene:
    """Until the first seat, on this score, has paid for them."""
    scene = stories.table(score, score)
    require(stories.rules.bust_penalty.points and score)
    for _ in range(stories.rules.bust_penalty.in_a_row):
        scene = stories.until_turn_of(0, scene)
        scene = stories.under_any(scene, lambda each: each.last(Counted) and not each.ever(Tutto))
    require(scene.last(Paid))
    return scene.briefly()


def bust_cost(stories: Stories) -> Answer:
    points, busts = stories.rules.bust_penalty
    return Answer("costs", _busts_in_a_row(stories, stories.share(1 / 2)), blanks={"value": busts, "points": points})


def below_zero(stories: Stories) -> Answer:
    def less_than(points: int) -> int:
        half = min(points // 2 // stories.roles.unit * stories.roles.unit, stories.share(1 / 2))
        require(half)
        return half

    def by(card: Card | None) -> Scene:
        if not card:
            return _busts_in_a_row(stories, less_than(stories.rules.bust_penalty.points))
        return _penalty(stories, card, stories.table(0, less_than(card.penalty.points)))

    scene = first_possible(by, [*stories.penalisers[:1], None])
    require(scene.ever(Paid))
    return Answer("negative", scene) if min(scene.state.scores) < 0 else Answer("floor", scene, "negative-scores")


def first_to_target(stories: Stories) -> Answer:
    require("rivals" in facts_of(stories.rules))
    scene = stories.reaching_the_target(stories.rules.target - 4 * stories.roles.unit)
    if scene.state.winners:
        return Answer("won", scene)
    scene = stories.under_any(scene, lambda each: has_banked(each) and each.state.scores[1] > each.state.scores[0])
    scene = stories.until_turn_of(0, scene)
    require(scene.state.winners == (1,))
    return Answer("overtaken", scene.briefly())


def pulled_back(stories: Stories, card: Card) -> Answer:
    rehearsal = stories.table().draw(card).until(is_complete)
    rehearsal = rehearsal if rehearsal.turn_is_over else rehearsal.then(Bank())
    scene = stories.reaching_the_target(stories.rules.target - credited(rehearsal) - 2 * stories.roles.unit)
    scene = stories.until_turn_of(0, stories.replayed(rehearsal, scene)).briefly()
    require(max(scene.state.scores) < stories.rules.target and not scene.ever(Tied))
    return Answer("ends", scene, "pulled-back") if scene.state.winners else Answer("goes_on", scene)


def tie(stories: Stories) -> Answer:
    require("tie" in facts_of(stories.rules))
    scene = stories.gaining(stories.reaching_the_target(stories.rules.target - stories.gain))
    scene = stories.until_turn_of(0, scene)
    require(scene.ever(Tied))
    if not scene.state.winners:
        with suppress(Impossible):
            scene = stories.until_turn_of(0, stories.under_any(scene, has_banked))
    return Answer(stories.rules.tie, scene.briefly(), "tie" * (stories.rules.tie == "playoff"))


Asked = tuple[str, Card | None, Answer]


def _questions(stories: Stories) -> dict[Callable[..., Answer], Sequence[Card] | None]:
    """In the book's order, each with the cards that it may be about."""
    roles, ordinary = stories.roles, stories.ordinary
    completable = [card for card in ordinary if card in roles.completable]
    return {
        across_rolls: None,
        fourth_die: roles.scorers[:1],
        keep_fewer: None,
        too_few: None,
        stop_after_tutto: completable[:3],
        bust_after_tutto: None,
        early_bank: ordinary[1:] + ordinary[:1],
        peek: None,
        skip_after_tutto: roles.enders,
        multiplier: completable,
        barred_bank: ordinary[::-1],
        collected: ordinary,
        keep_all: ordinary,
        earlier_tutto: completable,
        shared_lead: stories.penalisers,
        own_lead: stories.penalisers,
        who_leads: stories.penalisers,
        carry_survives: completable,
        after_penalty: stories.penalisers,
        penalty_then_bust: stories.penalisers,
        bust_cost: None,
        below_zero: None,
        first_to_target: None,
        pulled_back: stories.penalisers,
        tie: None,
    }


@lru_cache(4)
def answers(rules: Rules) -> list[Asked]:
    """The questions that arise under these rules, each with the first card under which it does."""
    stories, found = stories_for(rules), list[Asked]()
    for question, cards in _questions(stories).items():

        def asked(card: Card | None, question: Callable[..., Answer] = question) -> Asked:
            return question.__name__, card, question(stories, card) if card else question(stories)

        with suppress(Impossible):
            found.append(first_possible(asked, [None] if cards is None else cards))
    return found
