"""Questions about the scores and the end of the game."""

from tutto_ref.engine import Bank, Card, Rules
from tutto_ref.engine.effects import Paid, Tied
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import penalising_cards
from tutto_ref.rulesets.facts import facts_of

from .. import stories
from ..playing import if_possible, play, require
from ..stories import is_complete, play_any, round_played_out, share, table, trailing
from .asking import Answer
from .of_a_card import penalty_settled
from .of_a_turn import busts_paid_for


def below_zero(rules: Rules) -> Answer:
    """A player has to pay more than they have."""

    def less_than(points: int) -> int:
        step = smallest_step(rules)
        half = min(points // 2 // step * step, share(rules, 2))
        require(half)
        return half

    def by_penalty(card: Card) -> Game:
        return penalty_settled(table(rules, 0, less_than(card.penalty.points)), card)

    cards = penalising_cards(rules)
    game = if_possible(by_penalty, cards[0]) if cards else None
    game = game or busts_paid_for(rules, less_than(rules.bust_penalty.points))
    require(game.ever(Paid))
    return Answer("negative", game) if min(game.state.scores) < 0 else Answer("floor", game, "negative-scores")


def first_to_target(rules: Rules) -> Answer:
    """One player reaches the target, and the next goes higher if there is a turn left."""
    require("rivals" in facts_of(rules))
    game = stories.reaching_the_target(rules, rules.target - 4 * smallest_step(rules))
    if game.state.winners:
        return Answer("won", game)
    game = play_any(game, lambda after: stories.has_banked(after) and after.state.scores[1] > after.state.scores[0])
    game = round_played_out(game)
    require(game.state.winners == (1,))
    return Answer("overtaken", game)


def exact_target(rules: Rules) -> Answer:
    """A player goes over the target."""
    game = stories.repeated(stories.banking(rules), table(rules, rules.target - smallest_step(rules)))
    require(game.state.scores[0] > rules.target)
    return Answer("over", game)


def pulled_back(rules: Rules, card: Card) -> Answer:
    """A player reaches the target, and the card takes them back under it."""
    turn = play(trailing(rules), [card], lambda game: is_complete(game) and not game.attempt(Bank()).card)
    if turn.card:
        turn = turn.then(Bank())
    game = stories.reaching_the_target(rules, rules.target - stories.credited(turn) - 2 * smallest_step(rules))
    game = round_played_out(stories.repeated(turn, game))
    require(max(game.state.scores) < rules.target and not game.ever(Tied))
    return Answer("ends", game, "pulled-back") if game.state.winners else Answer("goes_on", game)


def tie(rules: Rules) -> Answer:
    """Two players end on the same score."""

    def decided(tied: Game) -> Game:
        return round_played_out(play_any(tied, stories.has_banked))

    require("tie" in facts_of(rules))
    turn = stories.banking(rules)
    game = stories.reaching_the_target(rules, rules.target - stories.credited(turn))
    game = round_played_out(stories.repeated(turn, game))
    require(game.ever(Tied))
    return Answer(rules.tie, if_possible(decided, game) or game, "tie" if rules.tie == "playoff" else "")
