"""Questions about the dice and the steps of a turn."""

from collections.abc import Iterator
from functools import partial

from tutto_ref.engine import Bank, Card, Draw, Keep, Roll, Rules, score_keep, score_roll
from tutto_ref.engine.effects import Counted, Kept, Lost, Paid, Tutto
from tutto_ref.explore.deck import ending_cards
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import card_facts
from tutto_ref.explore.rolls import occasion_with, roll_kinds, size_of, weighted_rolls
from tutto_ref.rulesets.facts import facts_of

from .. import stories
from ..playing import draw, play, require, settled
from ..stories import play_any, played_cards, round_played_out, share, table, with_carry
from .asking import Answer, cards_where, has_enough_to_bank, refused


def across_rolls(rules: Rules, card: Card) -> Answer:
    """Dice that would score more together."""

    def would_score_more(game: Game) -> bool:
        turn = game.state.turn
        return len(game.ever(Kept)) > 1 and (score_keep(rules, turn.held) or 0) > turn.points

    require("combinations" in facts_of(rules))
    game = settled(play(table(rules), [card], would_score_more))
    return Answer("never", game, exceptions=cards_where(rules, "collecting"))


def fourth_die(rules: Rules, card: Card) -> Answer:
    """Four alike, of a face that scores only in threes."""
    score = partial(score_keep, rules)
    faces = [face for face in range(1, rules.faces + 1) if score((face,) * 3) and not score((face,))]
    require(faces and rules.dice_count > 3)
    # If equal dice could win, bust, or score other than in threes, the answer would not be so simple.
    require(all(each.points for each in rules.scoring))
    keeps = {keep for outcome in roll_kinds(rules, card, occasion_with(rules)) for keep in outcome.keeps}
    require(all(keep.count(face) == 1 or keep.count(face) % 3 == 0 for keep in keeps for face in faces))
    four = (faces[-1],) * 4
    rolls = (rest + four for rest, _ in weighted_rolls(rules.dice_count - 4, rules.faces) if faces[-1] not in rest)
    dice = min(rolls, key=lambda roll: (score_roll(rules, roll), -len(set(roll))))
    rolled = draw(table(rules), [card]).then(Roll(dice))
    require(rolled.keeps)
    best = max(rolled.keeps, key=rolled.keeps.__getitem__)
    require(best.count(faces[-1]) == 3)
    return Answer("dead", settled(refused(rolled, Keep(four)).then(Keep(best))))


def other_combinations(rules: Rules, card: Card) -> Answer:
    """Rolls that score as a whole in other dice games."""
    one_to_six, three_pairs = (3, 1, 6, 2, 5, 4), (2, 4, 3, 2, 4, 3)
    require(all(size_of(each, rules) <= 3 for each in rules.scoring))
    require(not score_keep(rules, one_to_six) and not score_keep(rules, three_pairs))
    rolled = draw(table(rules), [card]).then(Roll(one_to_six))
    require(rolled.keeps)
    return Answer("never", refused(rolled, Keep(one_to_six)))


def decline(rules: Rules, card: Card) -> Answer:
    """A try to draw again at once."""
    require("cards" in facts_of(rules))
    drawn = draw(table(rules), [card])
    return Answer("refused", refused(drawn, Draw(card.id)), exceptions=cards_where(rules, "decline"))


def reroll_kept(rules: Rules) -> Answer:
    """A try to roll all the dice again after a keep."""
    kept = play_any(table(rules), lambda game: game.state.turn.phase == "kept")
    return Answer("refused", refused(kept, kept.previous.move))


def keep_fewer(rules: Rules) -> Answer:
    """A keep that leaves scoring dice."""

    def left_points(game: Game) -> object:
        kept = game.last(Kept)
        offered = game.previous.keeps
        return kept and offered[kept.dice] < max(offered.values()) and len(kept.dice) < max(map(len, offered))

    require("keep_fewer" in facts_of(rules))
    barring = tuple((card, "all") for card in played_cards(rules) if card.keep == "all")
    return Answer("free", play_any(table(rules), left_points), exceptions=barring)


def too_few(rules: Rules) -> Answer:
    """A try to bank few points."""

    def falls_short(game: Game) -> object:
        refusal = game.attempt(Bank()).refusal
        return refusal and refusal.reason in ("under_min_bank", "under_opening")

    require("choice" in facts_of(rules))
    if "minimum" not in facts_of(rules):
        kept = play_any(table(rules), lambda game: game.state.turn.points and not game.attempt(Bank()).refusal)
        return Answer("any", kept.then(Bank()))
    return Answer("never" if rules.min_bank else "refused", play_any(table(rules), falls_short).attempt(Bank()))


def _after_tuttos(rules: Rules, card: Card) -> Iterator[str]:
    """What a Tutto leaves a player to do: first one that does not complete this card, then one that does."""
    facts = card_facts(rules, card)
    takes_more = "at_one_tutto" not in facts
    if takes_more:
        yield "halfway" if card.may_bank else "rolls_on"
    if "complete" not in facts or (takes_more and "win" in facts):  # the first is then all that needs saying
        return
    if "win" in facts:
        yield "wins"
    elif "may_stop" in facts:
        yield "may"
    else:
        yield "never" if "again" in facts else "always"


def with_tuttos(rules: Rules) -> list[Card]:
    """The cards under which a Tutto can be made. Those that one completes come first."""
    cards = [card for card, _ in cards_where(rules, "tutto")]
    return sorted(cards, key=lambda card: "at_one_tutto" not in card_facts(rules, card))


def stop_after_tutto(rules: Rules, card: Card) -> Answer:
    """A Tutto, and a try to bank."""

    def has_enough(game: Game) -> object:
        return game.last(Tutto) and (not game.card or outcome == "rolls_on" or has_enough_to_bank(game))

    def would_stop(game: Game) -> object:
        return has_enough(game) and (outcome != "may" or not settled(game).card)

    usual = next(_after_tuttos(rules, card))
    outcome = "may" if usual == "halfway" else usual
    require(outcome != "wins")
    game = play(table(rules), [card], would_stop, has_enough)
    if game.card:
        game = game.then(Bank()) if outcome == "may" else refused(game, Bank())
    agreeing = {"may", "halfway"} if outcome == "may" else {outcome}
    ways = ((each, way) for each in with_tuttos(rules) for way in _after_tuttos(rules, each))
    return Answer(outcome, game, exceptions=tuple((each, way) for each, way in ways if way not in agreeing))


def bust_after_tutto(rules: Rules) -> Answer:
    """A bust with points from an earlier card."""
    game = play_any(with_carry(table(rules)), lambda after: after.last(Lost))
    return Answer("all", game, exceptions=cards_where(rules, "paying_bust"))


def peek(rules: Rules) -> Answer:
    """A try to bank once the next card is seen."""
    require("cards" in facts_of(rules))
    game = with_carry(table(rules), lambda after: not after.attempt(Bank()).refusal)
    tried = draw(game, [card for card in stories.next_cards(game) if card.may_bank]).attempt(Bank())
    if tried.refusal:
        return Answer("refused", tried, "bank-after-draw")
    barring = tuple((card, "barred") for card in played_cards(rules) if not card.may_bank)
    losing = tuple((card, "forfeit") for card in ending_cards(rules) if card.skip == "forfeit")
    return Answer("allowed", tried, exceptions=barring + losing)


def busts_paid_for(rules: Rules, score: int) -> Game:
    """The first seat, with this score, busts until it has to pay."""
    require(rules.bust_penalty.points and score)
    game = table(rules, score, score)
    for _ in range(rules.bust_penalty.in_a_row):
        game = play_any(round_played_out(game), lambda after: after.last(Counted) and not after.ever(Tutto))
    require(game.last(Paid))
    return game


def bust_cost(rules: Rules) -> Answer:
    """Busts that cost points from the score."""
    return Answer("costs", busts_paid_for(rules, share(rules, 2)), exceptions=cards_where(rules, "paying_bust"))
