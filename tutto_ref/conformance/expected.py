"""Questions put to the reference engine: the answers, and the protocol level that they need."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from tutto_ref.engine import Bank, Draw, Event, Keep, Refusal, Roll, Rules, dice_left, score_keep, score_roll
from tutto_ref.engine.effects import Refilled
from tutto_ref.engine.turn import pile_to_draw_from, take_card
from tutto_ref.explore.game import Game, may_start
from tutto_ref.table.summaries import Summary, cards_in, summaries, summary_of
from tutto_ref.table.whole_turns import step_or_enter

from .questions import LARGEST_NUMBER, LEVELS, PLAY_LEVELS, Play, Question, Score, Step, StepOrRefusal, Worth

# Refusals that an implementation never meets if it deals, rolls and offers only the choices that are open.
_FOULS = frozenset(
    {"game_over", "card_used_up", "wrong_number_of_dice", "not_rolled", "card_not_complete"}
    | {"draw_first", "roll_first", "keep_first", "already_kept", "card_is_complete"}
)
_ONE_MOVE_LEFT = ("card_set_aside", "must_roll_again")  # a player may well ask to bank then, but for nothing else


def step_of(game: Game) -> Step:
    """What an implementation should answer to the game's last move."""
    state = game.state
    scores = None if game.is_won_outright else state.scores
    return Step(game.refusal is None, state.player, scores, state.winners)


def worth(rules: Rules, question: Score) -> Worth:
    """What an implementation should answer about a roll or a keep outside any game."""
    if question.op == "score_roll":
        return Worth(True, score_roll(rules, question.dice))
    points = score_keep(rules, question.dice)
    return Worth(points is not None, points or 0)


def predict(rules: Rules, question: Question, levels: Collection[str] = LEVELS) -> Iterator[Step | Worth]:
    """The right answer, as far as an implementation of these levels owes one.

    A script that was made for other rules can stray beyond its level: its `bank` may come after the turn has ended.
    """
    if isinstance(question, Score):
        return iter([worth(rules, question)])
    if not may_start(rules, question.scores):
        return iter([])
    games = games_along(rules, question)
    return _turn_by_turn(games) if question.is_sheet else _event_by_event(games, levels)


def games_along(rules: Rules, play: Play) -> Iterator[Game]:
    """The engine's game after each move, the refused ones included."""
    return Game.start(rules, play.scores).attempts(play.events, step_or_enter)


def _event_by_event(games: Iterator[Game], levels: Collection[str]) -> Iterator[Step]:
    unowed = list(takewhile(lambda level: level not in levels, reversed(PLAY_LEVELS)))
    for game in games:
        if (unowed and _level_of_move(game) in unowed) or game.state.turn.points > LARGEST_NUMBER:
            return
        yield step_of(game)


def _turn_by_turn(games: Iterator[Game]) -> Iterator[Step]:
    """A keeper owes nothing after its game has ended, nor after a turn that it may or may not have entered."""
    for game in games:
        drops_a_carry = any(effect.clause == "reward-carry" for effect in game.effects)
        if drops_a_carry and summary_of(game.move, game.effects) != game.move:
            yield StepOrRefusal(*step_of(game))
            return
        yield step_of(game)
        if game.state.winners:
            return


def level_of(rules: Rules, question: Question) -> str:
    """The lowest level of the protocol at which the question may be asked."""
    if isinstance(question, Score):
        return question.op.removeprefix("score_")
    if question.is_sheet:
        return "sheet"
    return level_of_history(list(games_along(rules, question)))


def level_of_history(history: Sequence[Game]) -> str:
    """The lowest level that covers each move of a game with dice, as `Game.history` gives them."""
    return max(map(_level_of_move, history), key=PLAY_LEVELS.index, default="turn")


def is_foul(event: Event, refusal: Refusal) -> bool:
    """Whether only an implementation that checks every move can be expected to refuse this one."""
    if refusal.reason in _ONE_MOVE_LEFT:
        return not isinstance(event, Bank)
    return refusal.reason in _FOULS


def _level_of_move(game: Game) -> str:
    if game.refusal and is_foul(game.move, game.refusal):
        return "referee" if _is_misdealt(game) else "cheats"
    return "game" if _is_beyond_one_turn(game) else "turn"


def _is_misdealt(game: Game) -> bool:
    """Whether the refused move has a card or a number of dice that a program which deals would never come up with."""
    rules, move = game.rules, game.move
    if isinstance(move, Draw):
        return move.card not in rules.places or not pile_to_draw_from(rules, game.state.pile)[rules.places[move.card]]
    return isinstance(move, Roll) and len(move.dice) != dice_left(rules, game.state)


def _is_beyond_one_turn(game: Game) -> bool:
    """Whether the last move needs what the level `turn` leaves out: a next turn, the target, or a refill."""
    before = game.previous
    if before.length and not before.refusal and not before.card:
        return True
    return max(game.state.scores) >= game.rules.target or game.last(Refilled) is not None


def as_sheet(rules: Rules, play: Play) -> tuple[Play, list[int]]:
    """The game's whole turns, and the place of the event that ended each."""
    events = (each for each in play.events if not isinstance(each, Summary))
    turns = dict(summaries(rules, play.scores, events))
    return Play(play.scores, tuple(turns.values())), list(turns)


def may_be_asked(rules: Rules, question: Question) -> bool:
    """Whether the protocol allows the question: it never sends unknown cards or faces, nor a forbidden table."""
    if isinstance(question, Score):
        return len(question.dice) <= rules.dice_count and max(question.dice) <= rules.faces
    if not may_start(rules, question.scores):
        return False
    if question.is_sheet:
        return _fits_the_pile(rules, question) and not any(game.refusal for game in games_along(rules, question))
    cards = [event.card for event in question.events if isinstance(event, Draw)]
    faces = [face for event in question.events if isinstance(event, Roll | Keep) for face in event.dice]
    return all(card in rules.places for card in cards) and max(faces, default=1) <= rules.faces


def _fits_the_pile(rules: Rules, sheet: Play) -> bool:
    pile = rules.deck
    try:
        for card in cards_in(sheet.events):
            _, pile = take_card(rules, pile, card)
    except Refusal:
        return False
    return True
