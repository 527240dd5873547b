"""Questions as players ask them. Each is played out on the engine, and the answer is how that went.

A question's words are in `spec/text/rulebook/`, under the name of its function. The book has them in this order.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from tutto_ref.engine import Bank, Card, Keep, Roll, Rules, score_keep, score_roll
from tutto_ref.engine.effects import Banked, Bust, Charged, Counted, Kept, Lost, Paid, Rewarded, Tied, Tutto
from tutto_ref.explore.amounts import least_to_bank, smallest_step
from tutto_ref.explore.deck import cards_in_deck, ending_cards
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import can_complete, penalises, scores_dice
from tutto_ref.explore.rolls import occasion_with, roll_kinds, weighted_rolls
from tutto_ref.rulesets.cardless import is_plain
from tutto_ref.rulesets.facts import facts_of

from . import stories
from .playing import draw, if_possible, play, require, settled
from .stories import is_complete, play_any, played_cards, round_played_out, share, table, trailing, with_carry
from .worked import DiceShown


class _Answer(NamedTuple):
    outcome: str  # which of the question's answers holds
    game: Game
    ruling: str = ""  # the open point or clause that the answer rests on


class _Question(NamedTuple):
    play_out: Callable[..., _Answer]  # takes the rules, and the card if the question is about one
    about: Callable[[Rules], Sequence[Card]] | None
    dice: DiceShown


class Answered(NamedTuple):
    """A question that arises under some rules, with the game that answers it."""

    question: str
    card: Card | None
    dice: DiceShown
    outcome: str
    game: Game
    ruling: str


_QUESTIONS: list[_Question] = []


def _question(
    about: Callable[[Rules], Sequence[Card]] | None = None, dice: DiceShown = "last card"
) -> Callable[[Callable[..., _Answer]], None]:
    """Adds a question to the book. `about` gives the cards to try it with, in order."""
    return lambda play_out: _QUESTIONS.append(_Question(play_out, about, dice))


@lru_cache(4)
def answers(rules: Rules) -> list[Answered]:
    """The questions that arise under these rules, each with the first card under which it does."""
    found = (_answered(rules, question) for question in _QUESTIONS)
    return [each for each in found if each]


def _answered(rules: Rules, question: _Question) -> Answered | None:
    play_out, about, dice = question
    for card in about(rules) if about else [None]:
        answer = if_possible(play_out, rules, card) if card else if_possible(play_out, rules)
        if answer:
            return Answered(play_out.__name__.removeprefix("_"), card, dice, *answer)
    return None


def _plain(rules: Rules) -> list[Card]:
    return [card for card in played_cards(rules) if is_plain(card)][:1]


def _completable(rules: Rules) -> list[Card]:
    return [card for card in played_cards(rules) if can_complete(rules, card)]


def _penalising(rules: Rules) -> list[Card]:
    return [card for card in cards_in_deck(rules) if penalises(rules, card)]


def _refused(game: Game, move: Bank | Keep) -> Game:
    tried = game.attempt(move)
    require(tried.refusal)
    return tried


def _has_enough_to_bank(game: Game) -> bool:
    return game.state.turn.points >= least_to_bank(game.rules, opening=True)


def _after_completing(game: Game, banked: str, must_draw: str) -> _Answer:
    """By what comes of trying to bank."""
    require(not game.state.winners)
    if not game.card:
        return _Answer(banked, game)
    tried = game.attempt(Bank())
    require(not tried.refusal or tried.refusal.reason in ("must_draw", "must_roll_on"))
    return _Answer(must_draw if tried.refusal else "may", tried)


def _completed_with_carry(start: Game, card: Card) -> Game:
    game = play(with_carry(start), [card], is_complete)
    require(not game.state.winners)
    return game


def _penalty_settled(start: Game, card: Card) -> Game:
    return settled(play(start, [card], lambda game: is_complete(game) and settled(game).ever(Charged)))


def _payers(game: Game) -> tuple[int, ...]:
    return game.ever(Charged)[-1].payers


def _busts_paid_for(rules: Rules, score: int) -> Game:
    require(rules.bust_penalty.points and score)
    game = table(rules, score, score)
    for _ in range(rules.bust_penalty.in_a_row):
        game = play_any(round_played_out(game), lambda after: after.last(Counted) and not after.ever(Tutto))
    require(game.last(Paid))
    return game


@_question(_plain)
def _across_rolls(rules: Rules, card: Card) -> _Answer:
    def would_score_more(game: Game) -> bool:
        turn = game.state.turn
        return len(game.ever(Kept)) > 1 and (score_keep(rules, turn.held) or 0) > turn.points

    require("combinations" in facts_of(rules))
    return _Answer("never", settled(play(table(rules), [card], would_score_more)))


@_question(_plain)
def _fourth_die(rules: Rules, card: Card) -> _Answer:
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
    return _Answer("dead", settled(_refused(rolled, Keep(four)).then(Keep(best))))


@_question()
def _keep_fewer(rules: Rules) -> _Answer:
    def left_points(game: Game) -> object:
        kept = game.last(Kept)
        offered = game.previous.keeps
        return kept and offered[kept.dice] < max(offered.values()) and len(kept.dice) < max(map(len, offered))

    require("keep_fewer" in facts_of(rules))
    return _Answer("free", play_any(table(rules), left_points))


@_question()
def _too_few(rules: Rules) -> _Answer:
    def falls_short(game: Game) -> object:
        refusal = game.attempt(Bank()).refusal
        return refusal and refusal.reason in ("under_min_bank", "under_opening")

    require({"minimum", "choice"} <= facts_of(rules))
    return _Answer("never" if rules.min_bank else "refused", play_any(table(rules), falls_short).attempt(Bank()))


@_question(lambda rules: _completable(rules)[:3], "none")
def _stop_after_tutto(rules: Rules, card: Card) -> _Answer:
    def would_stop(game: Game) -> bool:
        must_draw = card.then == "draw" and _has_enough_to_bank(game)
        return is_complete(game) and (must_draw or not settled(game).card)

    def has_enough(game: Game) -> bool:
        return is_complete(game) and _has_enough_to_bank(game)

    require(card.tuttos == 1)
    banked = "banked" if "again" in facts_of(rules) else "always"
    must_go_on = "never" if rules.must_roll_on else "must_draw"
    return _after_completing(play(table(rules), [card], would_stop, has_enough), banked, must_go_on)


@_question()
def _bust_after_tutto(rules: Rules) -> _Answer:
    return _Answer("all", play_any(with_carry(table(rules)), lambda game: game.last(Lost)))


# The most ordinary card is wanted for the carry.
@_question(lambda rules: played_cards(rules)[1:] + played_cards(rules)[:1])
def _early_bank(rules: Rules, card: Card) -> _Answer:
    require(card.may_bank and can_complete(rules, card) and (card.reward.add or card.reward.multiply > 1))
    game = stories.carrying(table(rules), lambda start: play(start, [card], stories.banked_early))
    return _Answer("dice" if scores_dice(rules, card) else "carry", game)


@_question()
def _peek(rules: Rules) -> _Answer:
    require("cards" in facts_of(rules))
    game = with_carry(table(rules), lambda after: not after.attempt(Bank()).refusal)
    tried = draw(game, [card for card in stories.next_cards(game) if card.may_bank]).attempt(Bank())
    return _Answer("refused", tried, "bank-after-draw") if tried.refusal else _Answer("allowed", tried)


@_question(ending_cards)
def _skip_after_tutto(rules: Rules, card: Card) -> _Answer:
    game = draw(with_carry(table(rules)), [card])
    return _Answer("banked" if game.last(Banked) else "lost", game)


@_question(_completable, "none")
def _multiplier(rules: Rules, card: Card) -> _Answer:
    require(card.reward.multiply > 1 and card.reward.carry == "keep")
    return _Answer("all" if card.reward.of == "turn" else "own", settled(_completed_with_carry(table(rules), card)))


@_question(lambda rules: played_cards(rules)[::-1])
def _barred_bank(rules: Rules, card: Card) -> _Answer:
    require(not card.may_bank and "choice" in facts_of(rules))
    game = play(table(rules), [card], lambda after: after.state.turn.phase == "kept" and _has_enough_to_bank(after))
    return _Answer("refused", _refused(game, Bank()))


@_question(played_cards)
def _collected(rules: Rules, card: Card) -> _Answer:
    require(card.collect and not card.retries and "table" in facts_of(rules))
    game = play(table(rules), [card], lambda after: after.last(Bust) and score_roll(rules, after.move.dice))
    return _Answer("bust", game)


@_question(played_cards)
def _keep_all(rules: Rules, card: Card) -> _Answer:
    def barred_keeps(game: Game) -> list[Keep]:
        return [Keep(dice) for dice in game.free_keeps if dice not in game.keeps]

    require(card.keep == "all")
    kept = play(table(rules), [card], lambda game: game.last(Kept) and barred_keeps(game.previous))
    return _Answer("refused", _refused(kept.previous, barred_keeps(kept.previous)[0]).then(kept.move))


@_question(_completable)
def _earlier_tutto(rules: Rules, card: Card) -> _Answer:
    require(card.tuttos > 1)
    return _Answer("never", play(with_carry(table(rules)), [card], lambda game: game.last(Tutto)), "tuttos-own-card")


@_question(_penalising, "none")
def _shared_lead(rules: Rules, card: Card) -> _Answer:
    lead = share(rules, 2)
    require(lead)
    game = _penalty_settled(table(rules, lead, lead, share(rules, 4)), card)
    if 1 not in _payers(game):
        return _Answer("spared", game)
    if card.penalty.who != "leaders":
        return _Answer("pays", game)
    carry_counts = card.penalty.lead == "with_carry" and "carry" in facts_of(rules)
    return _Answer("pays_unless" if carry_counts else "pays", game, "shared-lead")


@_question(_penalising, "none")
def _own_lead(rules: Rules, card: Card) -> _Answer:
    require(share(rules, 4))
    game = _penalty_settled(table(rules, share(rules, 2), share(rules, 4)), card)
    return _Answer("others" if _payers(game) else "nobody", game)


@_question(_penalising, "none")
def _who_leads(rules: Rules, card: Card) -> _Answer:
    def would_lead(game: Game) -> bool:
        turn = game.state.turn
        return turn.points > gap and not game.ever(Charged) and not (turn.hand and turn.hand.debts)

    lead = share(rules, 2)
    gap = smallest_step(rules)
    require(card.penalty.who != "others" and lead)
    game = _penalty_settled(with_carry(table(rules, lead - gap, lead), would_lead), card)
    return _Answer("sheet", game, "who-leads") if _payers(game) else _Answer("carry", game)


@_question(_completable, "none")
def _carry_survives(rules: Rules, card: Card) -> _Answer:
    require(penalises(rules, card) or card.reward.carry == "drop")
    game = _completed_with_carry(trailing(rules), card)
    if any(isinstance(each, Rewarded) and each.clause == "reward-carry" for each in game.effects):
        return _Answer("lost", settled(game))
    return _Answer("kept", settled(game), "carry-survives")


@_question(_penalising, "none")
def _after_penalty(rules: Rules, card: Card) -> _Answer:
    require("again" in facts_of(rules) and share(rules, 2))
    completed = play(trailing(rules), [card], is_complete)
    answer = _after_completing(completed, "banked", "must")
    if answer.outcome != "may":
        return answer
    return _Answer("may", draw(completed, played_cards(rules)), "turn-goes-on")


@_question(_penalising)
def _penalty_then_bust(rules: Rules, card: Card) -> _Answer:
    completed = play(trailing(rules), [card], is_complete)
    require(completed.card and share(rules, 2))
    game = play_any(completed, lambda after: after.last(Lost))
    if completed.last(Charged):
        return _Answer("stays", game, "when-leaders-pay" if card.penalty.when == "completion" else "")
    require(not game.ever(Charged))
    return _Answer("void", game)


@_question(dice="none")
def _bust_cost(rules: Rules) -> _Answer:
    return _Answer("costs", _busts_paid_for(rules, share(rules, 2)))


@_question(dice="none")
def _below_zero(rules: Rules) -> _Answer:
    def less_than(points: int) -> int:
        step = smallest_step(rules)
        half = min(points // 2 // step * step, share(rules, 2))
        require(half)
        return half

    def by_penalty(card: Card) -> Game:
        return _penalty_settled(table(rules, 0, less_than(card.penalty.points)), card)

    cards = _penalising(rules)
    game = if_possible(by_penalty, cards[0]) if cards else None
    game = game or _busts_paid_for(rules, less_than(rules.bust_penalty.points))
    require(game.ever(Paid))
    return _Answer("negative", game) if min(game.state.scores) < 0 else _Answer("floor", game, "negative-scores")


@_question(dice="none")
def _first_to_target(rules: Rules) -> _Answer:
    require("rivals" in facts_of(rules))
    game = stories.reaching_the_target(rules, rules.target - 4 * smallest_step(rules))
    if game.state.winners:
        return _Answer("won", game)
    game = play_any(game, lambda after: stories.has_banked(after) and after.state.scores[1] > after.state.scores[0])
    game = round_played_out(game)
    require(game.state.winners == (1,))
    return _Answer("overtaken", game)


@_question(_penalising, "none")
def _pulled_back(rules: Rules, card: Card) -> _Answer:
    turn = play(trailing(rules), [card], lambda game: is_complete(game) and not game.attempt(Bank()).card)
    if turn.card:
        turn = turn.then(Bank())
    game = stories.reaching_the_target(rules, rules.target - stories.credited(turn) - 2 * smallest_step(rules))
    game = round_played_out(stories.repeated(turn, game))
    require(max(game.state.scores) < rules.target and not game.ever(Tied))
    return _Answer("ends", game, "pulled-back") if game.state.winners else _Answer("goes_on", game)


@_question(dice="none")
def _tie(rules: Rules) -> _Answer:
    def decided(tied: Game) -> Game:
        return round_played_out(play_any(tied, stories.has_banked))

    require("tie" in facts_of(rules))
    turn = stories.banking(rules)
    game = stories.reaching_the_target(rules, rules.target - stories.credited(turn))
    game = round_played_out(stories.repeated(turn, game))
    require(game.ever(Tied))
    return _Answer(rules.tie, if_possible(decided, game) or game, "tie" if rules.tie == "playoff" else "")
