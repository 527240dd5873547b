"""The examples of a turn, of each card and of the ending, and the stretches of play that they are made of.

Each raises `NoExample` or `Refusal` where the rules do not allow it.
"""

from collections.abc import Callable
from functools import lru_cache

from tutto_ref.engine import Bank, Card, Rules
from tutto_ref.engine.effects import Banked, Bust, Kept, Lost, Retried, Tutto
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.deck import cards_played, ending_cards
from tutto_ref.explore.game import Game, points_credited, usual_table
from tutto_ref.explore.possible import can_complete, passes_carry_on, penalises, scores_dice
from tutto_ref.rulesets.cardless import is_plain

from .playing import Goal, NoExample, best_move, draw, if_possible, play, require, settled

_LONGEST_GAME = 60  # in moves: at a large table, waiting for everyone's turn would fill pages


def is_complete(game: Game) -> bool:
    """Whether the last move completed the card."""
    tutto = game.last(Tutto)
    return tutto is not None and tutto.completes


def has_banked(game: Game) -> bool:
    """Whether the last move banked more than 0."""
    banked = game.last(Banked)
    return banked is not None and banked.points > 0


def banked_early(game: Game) -> bool:
    """Whether the player has just chosen to bank points under a card that is not complete."""
    return game.move == Bank() and game.previous.state.turn.phase == "kept" and has_banked(game)


def _oddity(card: Card) -> tuple[bool, int]:
    own_rules = card.on_bust != "forfeit", card.then != "choose", card.keep != "any", card.reward.carry != "keep"
    return not is_plain(card), sum(own_rules) + card.optional + card.reward.secure + card.retries


def played_cards(rules: Rules) -> list[Card]:
    """The cards under which dice are rolled. Ordinary ones come first, lest an example teach a card's own rules."""
    cards = cards_played(rules)
    return sorted(cards, key=lambda card: (_oddity(card), card.reward.multiply, card.reward.add, card.id))


def next_cards(game: Game) -> list[Card]:
    """The cards to go on with, ordinary ones first. For variety, the card in hand comes after others like it."""
    return sorted(played_cards(game.rules), key=lambda card: (_oddity(card), card == game.card))


def play_any(game: Game, *goals: Goal) -> Game:
    """As `play`, where it does not matter under which card."""
    return play(game, next_cards(game), *goals)


def share(rules: Rules, parts: int) -> int:
    """The target divided by `parts`, as an amount that the dice can bring."""
    step = smallest_step(rules)
    return rules.target // parts // step * step


def table(rules: Rules, *scores: int) -> Game:
    """A new game as near to these scores as the rules allow. Further seats have 0."""
    seats = usual_table(rules, max(len(scores), 2))
    allowed = [min(max(score, 0), rules.target - 1) for score in scores]
    return Game.start(rules, [*allowed, *seats][: len(seats)])


def trailing(rules: Rules) -> Game:
    """A new game in which the second seat leads, so that a penalty shows."""
    return table(rules, share(rules, 4), share(rules, 2))


def with_carry(game: Game, also: Goal = bool) -> Game:
    """After a card that leaves points to go on with: if that can be, so few that it is right to draw again."""

    def may_go_on(after: Game) -> object:
        return after.state.turn.phase == "complete" and after.state.turn.points and also(after)

    cards = [card for card in played_cards(game.rules) if passes_carry_on(game.rules, card)]
    return play(game, cards, lambda after: may_go_on(after) and best_move(after) is None, may_go_on)


def carrying(game: Game, rest: Callable[[Game], Game]) -> Game:
    """The rest of a story, played with a carry if that can be."""
    return if_possible(lambda: rest(with_carry(game))) or rest(game)


def _blank_turn(game: Game) -> Game:
    def gained_nothing(after: Game) -> bool:
        return not (after.card or after.last(Tutto) or after.previous.state.turn.tuttos or has_banked(after))

    return if_possible(play_any, game, gained_nothing) or draw(game, ending_cards(game.rules))


def round_played_out(game: Game) -> Game:
    """After turns that gain nothing, until the first seat is to move or the game is over."""
    while game.state.player not in (0, None):
        require(game.length < _LONGEST_GAME)
        game = _blank_turn(game)
    return game


def credited(game: Game) -> int:
    """All that the game's moves have put on the scores."""
    return sum(points_credited(each.effects) for each in game.backwards())


def repeated(turn: Game, game: Game) -> Game:
    """The game after the moves of `turn`, which was played at another table to learn what it brings."""
    for each in turn.history():
        game = game.then(each.move)
    return game


@lru_cache(4)
def banking(rules: Rules) -> Game:
    """A turn that banks points: by choice and after more than one roll, if that can be."""
    return play_any(table(rules), lambda game: banked_early(game) and len(game.ever(Kept)) > 1, has_banked)


def busting(rules: Rules) -> Game:
    """A turn that busts, and loses points if that can be."""
    score = share(rules, 3) if rules.bust_penalty.points else 0
    return play_any(table(rules, score, score), _loses_points, lambda game: game.last(Bust))


def _loses_points(game: Game) -> bool:
    lost = game.last(Lost)
    return lost is not None and lost.points > 0


def making_a_tutto(rules: Rules) -> Game:
    """A turn with a Tutto, which goes on to another card and banks if that is good play."""

    def going_on() -> Game:
        completed = play_any(table(rules), lambda game: game.state.turn.phase == "complete" and best_move(game) is None)
        return play_any(completed, has_banked)

    return if_possible(going_on) or settled(play_any(table(rules), lambda game: game.last(Tutto)))


def whole_turn(rules: Rules) -> Game:
    """The turn that shows the most of the game, of those that are played to their end."""
    turns = (if_possible(story, rules) for story in (making_a_tutto, banking, busting))
    for game in filter(None, turns):
        if not game.card:
            return game
    raise NoExample


def showing(rules: Rules, card: Card) -> Game:
    """A turn that shows what the card is for."""
    start = trailing(rules) if penalises(rules, card) or card.reward.win else table(rules)
    goals = _goals_under(rules, card)
    if card in ending_cards(rules):
        return carrying(start, lambda game: draw(game, [card]))
    if card.skip == "draw":
        return play_any(draw(start, [card]), *goals)
    reward = card.reward
    has_own_points = scores_dice(rules, card) or reward.add
    if reward.carry == "drop" or (not has_own_points and (reward.multiply > 1 or reward.secure)):
        return settled(carrying(start, lambda game: play(game, [card], *goals)))
    return settled(play(start, [card], *goals))


def _goals_under(rules: Rules, card: Card) -> list[Goal]:
    """The most telling first."""
    goals: list[Goal] = []
    if card.retries:
        goals.append(lambda game: game.ever(Retried) and (has_banked(game) or is_complete(game)))
    if can_complete(rules, card):
        goals += [lambda game: is_complete(game) and not settled(game).card, is_complete]
    if card.on_bust == "bank":
        goals.append(lambda game: game.last(Bust) and has_banked(game) and game.ever(Tutto))
    return [*goals, has_banked, lambda game: game.last(Bust)]


def reaching_the_target(rules: Rules, second: int) -> Game:
    """The first seat banks its way to the target, while the second has this score."""
    turn = banking(rules)
    game = repeated(turn, table(rules, rules.target - credited(turn), second))
    require(game.state.scores[0] >= rules.target)
    return game


def ending(rules: Rules) -> Game:
    """The last turns of a game."""
    game = round_played_out(reaching_the_target(rules, 3 * share(rules, 4)))
    require(game.state.winners)
    return game
