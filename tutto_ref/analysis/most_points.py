"""The aim of the most points, for a player with some incentives."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tutto_ref.engine import Card, Dice, Keep, Rules, State
from tutto_ref.engine.effects import Banked, Secured, Tutto
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.game import Game, effect_of, points_credited
from tutto_ref.explore.rolls import occasion_in

from .advice import Aim, Decision, EndsGame, stop_or_go
from .counting import Pile, Room, counting_cards
from .incentives import Incentives, solution_for
from .positions import is_last_turn
from .solver import Solution
from .turn_play import TurnPlay, sequel

_ANY_NUMBER = 1000  # of penalties: no other card's is counted, so they change nothing


@dataclass(frozen=True)
class MostPoints(Aim):
    """To gain the most points on average. Ranking for it may raise `Unsolved`.

    One who `minds_the_end` still takes a win, and avoids a sure loss.
    """

    rules: Rules
    incentives: Incentives
    minds_the_end: bool = True
    counts_cards: bool = False

    @cached_property
    def solution(self) -> Solution:
        """For the player's incentives, but for what this turn's cards cost others."""
        return solution_for(self.rules, self.incentives)

    def achieved(self, game: Game) -> float:
        """What the moves have gained for good."""
        gained, _ = self._after_the_moves(game)
        if game.is_won_outright and not self.incentives.prize:
            return gained + self.incentives.win
        return gained

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """What a keep has just gained for good, less the cost of a bust; and the turn solved for points."""
        gained, now = self._after_the_moves(game)
        solution = self.solution.once_opened if gained and points_credited(game.effects) else self.solution
        hand = game.state.turn.hand
        counted = None
        if self.counts_cards:
            counted = game.state.pile, Room.left(solution.solved.model, game.state.turn, _ANY_NUMBER)
        if hand and now.prize:
            solved = _turn_with_a_prize(solution, now, counted, hand.card)
        else:
            solved = _turn(solution, now.busts, now.owed, now.win, counted)
        return gained - float(solution.costs[now.busts + 1]) * solution.unit, solved

    def _after_the_moves(self, game: Game) -> tuple[int, Incentives]:
        """What is gained for good, and the incentives that are left."""
        effects = game.previous.effects + game.effects
        gained, now = points_credited(effects), self.incentives
        if not (now.prize or now.owed or now.busts):
            return gained, now
        tutto = effect_of(Tutto, effects)
        if tutto and tutto.completes:
            if _prize_waits(game.beginning.card):
                now = now._replace(owed=now.owed + now.prize, prize=0)
            else:
                gained, now = gained + now.prize, now._replace(prize=0)
        if effect_of(Banked, effects) or effect_of(Secured, effects):
            return gained + now.owed, now._replace(busts=0, owed=0)
        return gained, now

    def value(self, sure: float, worth: float = 0) -> float:
        """In points, where the solved turn counts in steps."""
        return round(sure + worth * self.solution.unit, 6)

    def ends_game(self, game: Game) -> EndsGame:
        """Whether the turn has won or lost the game, if the player minds that."""
        return outcome_of_turn(game) if self.minds_the_end else EndsGame.NO

    def among_equals(self, game: Game) -> list[Decision]:
        """Where points decide nothing, as under a card that wins, the player makes for a Tutto."""
        if keeps := game.keeps:
            chances = {dice: tutto_chance(self.rules, game.state, dice) for dice in reversed(list(keeps))}
            return [Keep(dice) for dice in sorted(chances, key=chances.__getitem__, reverse=True)]
        moves = stop_or_go(self.rules, game.state)
        if not game.state.turn.points:  # with nothing to lose, go on
            moves.sort(key=lambda move: move is not None)
        return moves


def _prize_waits(card: Card | None) -> bool:
    return card is not None and card.penalty.when == "bank" and not card.reward.win


_Counted = tuple[Pile, Room] | None  # for one who counts cards


@lru_cache(32)
def _turn(solution: Solution, busts: int, owed: int, win: int, counted: _Counted) -> TurnPlay:
    solved = solution.solved.copy()
    if owed or win:
        banking = solved.stakes.banking + owed / solution.unit
        winning = solved.stakes.winning + win / solution.unit
        solved = TurnPlay(solved.model, replace(solved.stakes, banking=banking, winning=winning))
        solved.settle(solution.worth_after)
    if counted:
        solved = counting_cards(solved, solution.worth_after, *counted).copy()
    solved.column = busts
    return solved


@lru_cache(32)
def _turn_with_a_prize(solution: Solution, incentives: Incentives, counted: _Counted, card: Card) -> TurnPlay:
    """Only the card in hand is solved again. What later cards cost others is not known yet."""
    busts, owed, prize, win = incentives.busts, incentives.owed, incentives.prize, incentives.win
    solved = _turn(solution, busts, owed, win, counted).copy()
    if _prize_waits(card):
        after_the_card = solution.worth_after(_turn(solution, busts, owed + prize, win, counted), card)
    else:
        after_the_card = [curve + prize / solution.unit for curve in solution.worth_after(solved, card)]
    if card.reward.win and not win:
        solved.stakes = replace(solved.stakes, winning=solved.stakes.winning + prize / solution.unit)
    solved.solve_cards(solved.by_sequel(solution.worth_after) | {sequel(card): after_the_card})
    return solved


def outcome_of_turn(game: Game) -> EndsGame:
    """What the move that has just ended a turn means for its player. To be behind with no turn left is to lose."""
    round, after = game.previous.state.round, game.state
    seat = round.to_play[0]
    if after.winners:
        return EndsGame.WINS if seat in after.winners else EndsGame.LOSES
    top = max([after.scores[each] for each in round.still_in])
    has_no_turn_left = is_last_turn(game.rules, after._replace(round=round))
    return EndsGame.LOSES if has_no_turn_left and after.scores[seat] < top else EndsGame.NO


def tutto_chance(rules: Rules, state: State, kept: Dice) -> float:
    """The best chance of a Tutto after keeping these dice. It is rounded, so that equal keeps tie on every machine."""
    assert state.turn.hand
    card = state.turn.hand.card
    return round(dice_odds(rules, card).tutto_chance(occasion_in(rules, state.turn).after(card, kept)), 12)
