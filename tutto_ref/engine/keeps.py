"""What a roll offers: under a card, and to a program that only scores dice."""

from collections.abc import Iterable

from .conditions import Offer, meeting_their_when, table_for, table_offer
from .rules import Card, Dice, Rules, Scoring
from .scoring import Keeps, best_split, collecting_keeps, scoring_keeps


def offer(scoring: Scoring, card: Card, held: Dice, rolled: Dice, first: bool) -> Offer:
    """What may be kept from a roll under a card. `first` says that no die has been kept in the turn."""
    if card.collect:
        found = Offer(collecting_keeps(card.collect, held, rolled))
    else:
        found = table_offer(scoring, rolled, not held, first)
    if card.keep == "all" and len(found.keeps) > 1:
        most = max(map(len, found.keeps))
        found = found._replace(keeps={dice: points for dice, points in found.keeps.items() if len(dice) == most})
    return found if card.dice_score else found._replace(keeps=dict.fromkeys(found.keeps, 0))


def keeps_by_the_table(rules: Rules, dice: Iterable[int]) -> Keeps:
    """The keeps of a roll outside any game. One of all the dice counts as a turn's first, and none wins or busts."""
    rolled = tuple(sorted(dice))
    all_dice = len(rolled) == rules.dice_count
    return scoring_keeps(table_for(rules.scoring, rolled, all_dice, all_dice), rolled)


def score_roll(rules: Rules, dice: Iterable[int]) -> int:
    """The most that could be kept from a roll; 0 is a bust."""
    return max(keeps_by_the_table(rules, dice).values(), default=0)


def score_keep(rules: Rules, dice: Iterable[int]) -> int | None:
    """What exactly these dice are worth, kept from a turn's first roll; None if they may not be kept."""
    kept = tuple(sorted(dice))
    if len(kept) == rules.dice_count:  # only the whole of a roll can be `nothing`
        return keeps_by_the_table(rules, kept).get(kept)
    return best_split(meeting_their_when(rules.scoring, True, True), kept) or None
