"""Questions about one card."""

from tutto_ref.engine import Bank, Card, Keep, Rules, score_roll
from tutto_ref.engine.effects import Banked, Bust, Charged, Kept, Lost, Rewarded, Tutto
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import penalises, scores_dice
from tutto_ref.rulesets.facts import facts_of

from .. import stories
from ..playing import draw, play, require, settled
from ..stories import is_complete, play_any, played_cards, share, table, trailing, with_carry
from .asking import Answer, cards_where, has_enough_to_bank, refused


def _completed_with_carry(start: Game, card: Card) -> Game:
    game = play(with_carry(start), [card], is_complete)
    require(not game.state.winners)
    return game


def penalty_settled(start: Game, card: Card) -> Game:
    """The card is completed, and its penalty is charged."""
    return settled(play(start, [card], lambda game: is_complete(game) and settled(game).ever(Charged)))


def _payers(game: Game) -> tuple[int, ...]:
    return game.ever(Charged)[-1].payers


def early_bank(rules: Rules, card: Card) -> Answer:
    """A bank before the reward is earned."""
    require(card.may_bank and (card.reward.add or card.reward.multiply > 1))
    game = stories.carrying(table(rules), lambda start: play(start, [card], stories.banked_early))
    return Answer("dice" if scores_dice(rules, card) else "carry", game)


def skip_after_tutto(rules: Rules, card: Card) -> Answer:
    """The card ends a turn that has points at risk."""
    game = draw(with_carry(table(rules)), [card])
    return Answer("banked" if game.last(Banked) else "lost", game)


def multiplier(rules: Rules, card: Card) -> Answer:
    """The card is completed with points from an earlier one."""
    require(card.reward.multiply > 1 and card.reward.carry == "keep")
    return Answer("all" if card.reward.of == "turn" else "own", settled(_completed_with_carry(table(rules), card)))


def barred_bank(rules: Rules, card: Card) -> Answer:
    """A try to bank between two rolls."""
    require(not card.may_bank and "choice" in facts_of(rules))
    game = play(table(rules), [card], lambda after: after.state.turn.phase == "kept" and has_enough_to_bank(after))
    return Answer("refused", refused(game, Bank()))


def collected(rules: Rules, card: Card) -> Answer:
    """A roll that would score, with nothing to collect."""
    require(card.collect and not card.retries and "table" in facts_of(rules))
    game = play(table(rules), [card], lambda after: after.last(Bust) and score_roll(rules, after.move.dice))
    return Answer("bust", game)


def keep_all(rules: Rules, card: Card) -> Answer:
    """A try to keep fewer dice."""

    def barred_keeps(game: Game) -> list[Keep]:
        return [Keep(dice) for dice in game.free_keeps if dice not in game.keeps]

    require(card.keep == "all")
    kept = play(table(rules), [card], lambda game: game.last(Kept) and barred_keeps(game.previous))
    return Answer("refused", refused(kept.previous, barred_keeps(kept.previous)[0]).then(kept.move))


def bust_under(rules: Rules, card: Card) -> Answer:
    """A bust under a card that pays for it or bars banking, with points from an earlier card if that can be."""

    def has_points_to_settle(game: Game) -> object:
        return game.last(Bust) and game.previous.state.turn.points and game.previous.state.turn.phase == "kept"

    require(card.on_bust == "bank" or not card.may_bank)
    game = stories.carrying(table(rules), lambda start: play(start, [card], has_points_to_settle))
    return Answer("banked" if game.last(Banked) else "lost", game)


def earlier_tutto(rules: Rules, card: Card) -> Answer:
    """One Tutto before the card, and one under it."""
    require(card.tuttos > 1)
    return Answer("never", play(with_carry(table(rules)), [card], lambda game: game.last(Tutto)), "tuttos-own-card")


def shared_lead(rules: Rules, card: Card) -> Answer:
    """The card is completed by one of two leaders."""
    lead = share(rules, 2)
    require(lead)
    game = penalty_settled(table(rules, lead, lead, share(rules, 4)), card)
    if 1 not in _payers(game):
        return Answer("spared", game)
    if card.penalty.who != "leaders":
        return Answer("pays", game)
    carry_counts = card.penalty.lead == "with_carry" and "carry" in facts_of(rules)
    return Answer("pays_unless" if carry_counts else "pays", game, "shared-lead")


def two_leaders(rules: Rules, card: Card) -> Answer:
    """The card is completed by a player who is behind two leaders."""
    lead = share(rules, 2)
    require("crowd" in facts_of(rules) and lead)
    game = penalty_settled(table(rules, 0, lead, lead), card)
    require({1, 2} <= set(_payers(game)))
    return Answer("both", game)


def own_lead(rules: Rules, card: Card) -> Answer:
    """The card is completed by the only leader."""
    require(share(rules, 4))
    game = penalty_settled(table(rules, share(rules, 2), share(rules, 4)), card)
    return Answer("others" if _payers(game) else "nobody", game)


def who_leads(rules: Rules, card: Card) -> Answer:
    """The card is completed by a player whose points at risk would lead."""

    def would_lead(game: Game) -> bool:
        turn = game.state.turn
        return turn.points > gap and not game.ever(Charged) and not (turn.hand and turn.hand.debts)

    lead = share(rules, 2)
    gap = smallest_step(rules)
    require(card.penalty.who != "others" and lead)
    game = penalty_settled(with_carry(table(rules, lead - gap, lead), would_lead), card)
    return Answer("sheet", game, "who-leads") if _payers(game) else Answer("carry", game)


def carry_survives(rules: Rules, card: Card) -> Answer:
    """The card is completed with points from an earlier one."""
    require(penalises(rules, card) or card.reward.carry == "drop")
    game = _completed_with_carry(trailing(rules), card)
    if any(isinstance(each, Rewarded) and each.clause == "reward-carry" for each in game.effects):
        return Answer("lost", settled(game))
    return Answer("kept", settled(game), "carry-survives")


def after_penalty(rules: Rules, card: Card) -> Answer:
    """A card that has a penalty or bars banking is completed, and the player tries to bank."""
    require("again" in facts_of(rules) and share(rules, 2) and (penalises(rules, card) or not card.may_bank))
    completed = play(trailing(rules), [card], is_complete)
    require(not completed.state.winners)
    if not completed.card:
        return Answer("banked", completed)
    tried = completed.attempt(Bank())
    if not tried.refusal:
        return Answer("may", draw(completed, played_cards(rules)), "turn-goes-on" if penalises(rules, card) else "")
    require(tried.refusal.reason in ("must_draw", "must_roll_on"))
    return Answer("must", tried)


def penalty_twice(rules: Rules, card: Card) -> Answer:
    """The card is completed twice in one turn."""
    once = play(trailing(rules), [card], is_complete)
    require(once.card)
    game = penalty_settled(once, card)
    require(len(game.ever(Charged)) == 2)
    return Answer("afresh", game)


def penalty_then_bust(rules: Rules, card: Card) -> Answer:
    """The card is completed, and the turn is then lost."""
    completed = play(trailing(rules), [card], is_complete)
    require(completed.card and share(rules, 2))
    game = play_any(completed, lambda after: after.last(Lost))
    if completed.last(Charged):
        return Answer("stays", game, "when-leaders-pay" if card.penalty.when == "completion" else "")
    require(not game.ever(Charged))
    return Answer("void", game, exceptions=cards_where(rules, "paying_bust"))
