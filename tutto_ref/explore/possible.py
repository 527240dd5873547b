"""What can happen under some rules."""

from itertools import combinations_with_replacement

from tutto_ref.engine import Card, Dice, Rules, legal_keeps

from .rolls import held_after


def can_bust(rules: Rules, card: Card) -> bool:
    if not card.collect and all(legal_keeps(rules.scoring, card, (), (face + 1,)) for face in range(rules.faces)):
        return False
    waiting: list[Dice] = [()]
    seen = set(waiting)
    while waiting:
        held = waiting.pop()
        for dice in combinations_with_replacement(range(1, rules.faces + 1), rules.dice_count - len(held)):
            keeps = legal_keeps(rules.scoring, card, held, dice)
            if not keeps:
                return True
            fresh = {held_after(card, held, kept) for kept in keeps if kept != dice} - seen
            seen |= fresh
            waiting += fresh
            if any(len(each) == rules.dice_count - 1 for each in fresh):
                return True  # one die is left, and some face is of no use alone
    return False


def most_dice_points(rules: Rules) -> dict[int, int]:
    """For each number of dice that can all be kept, the most that they are worth."""
    most = {0: 0}
    for size in range(1, rules.dice_count + 1):
        for each in rules.scoring:
            if (rest := size - len(each.dice) - sum(each.alike)) in most:
                most[size] = max(most.get(size, 0), most[rest] + each.points)
    return most


def costs_to_bust(rules: Rules) -> bool:
    """Whether there is a bust penalty, and a card under which a bust counts toward it."""
    forfeits = any(card.count and card.skip == "none" and card.on_bust == "forfeit" for card in rules.cards)
    return forfeits and rules.bust_penalty.points > 0


def can_make_tutto(rules: Rules, card: Card) -> bool:
    return card.skip == "none" and bool(card.collect or rules.dice_count in most_dice_points(rules))


def can_complete(rules: Rules, card: Card) -> bool:
    return not card.endless and can_make_tutto(rules, card)


def lets_turn_go_on(rules: Rules, card: Card) -> bool:
    """Whether another card can be drawn after completing this one."""
    return rules.chain and card.then != "bank" and not card.reward.win and can_complete(rules, card)


def passes_carry_on(rules: Rules, card: Card) -> bool:
    """Whether the turn can go on to another card with the points of this one."""
    return lets_turn_go_on(rules, card) and not card.reward.secure


def scores_dice(rules: Rules, card: Card) -> bool:
    return bool(rules.scoring) and card.dice_score and not card.collect


def penalises(rules: Rules, card: Card) -> bool:
    return rules.max_players > 1 and card.penalty.points > 0 and not card.reward.win and can_complete(rules, card)
