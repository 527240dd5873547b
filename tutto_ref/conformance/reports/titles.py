"""A failure's symptom in the game's words, with its numbers."""

from collections.abc import Sequence

from tutto_ref.engine import Bank, Draw, Keep, Roll, State
from tutto_ref.engine.effects import Bust, Drawn, Tutto
from tutto_ref.explore.game import Game
from tutto_ref.faults import listed, write_dice, write_scores
from tutto_ref.rulesets import Ruleset
from tutto_ref.table.summaries import Summary

from ..adapter.runner import Result
from ..diagnosis.evidence import score_gaps
from ..diagnosis.symptoms import OF_A_SCORE, Failure, effects_of_the_turn
from ..questions import Score, Step, Worth
from .wording import noun, value


def title_of(failure: Failure, ruleset: Ruleset) -> str:
    """What the last move does, and what it should do."""
    question, game, result = failure.question, failure.game, failure.result
    if isinstance(question, Score):
        move = f"{'A roll of' if question.op == 'score_roll' else 'Keeping'} {write_dice(question.dice)}"
    else:
        assert game
        move = _move(game, ruleset)
    if not result.actual:
        what = "The adapter broke the protocol" if is_malformed(result) else "The adapter broke"
        return f"{what} on {_lower(move)}"
    if not game:
        due, got = result.case.expected[-1], result.actual[-1]
        assert isinstance(due, Worth) and isinstance(got, Worth)
        does = f"scores {got.points:,}" if got.accepted else "is refused"
        should = f"score {due.points:,}" if due.accepted else "be refused"
        return f"{move} {does}, and should {should}"
    if failure.symptom.kind in OF_A_SCORE:
        return _wrong_score(_banked_turn(game, ruleset) if isinstance(game.move, Bank) else move, game, *failure.steps)
    return _wrong_course(failure.symptom.kind, move, game, *failure.steps)


def is_malformed(result: Result) -> bool:
    """Whether an answer came, but not in the protocol's form."""
    return result.error is not None and result.error.cause == "malformed"


def _move(game: Game, ruleset: Ruleset) -> str:
    move, before = game.move, game.previous.state
    if isinstance(move, Summary):
        return _whole_turn(move, ruleset)
    when = _when(move, before, ruleset)
    if isinstance(move, Draw):
        name = ruleset.card_name(move.card) if move.card in ruleset.rules.places else "an unknown card"
        return f"Drawing {name} {when}" if before.turn.hand or before.winners else f"Drawing {name}"
    if isinstance(move, Roll):
        return f"A bust {when}" if game.last(Bust) else f"A roll of {write_dice(move.dice) or 'no dice'} {when}"
    if not isinstance(move, Keep):
        return f"Banking {before.turn.points:,} {when}" if before.turn.points else f"Banking {when}"
    if tutto := game.last(Tutto):
        return f"A Tutto {when}" if tutto.number == 1 else f"Tutto number {tutto.number} {when}"
    kept = write_dice(move.dice) or "nothing"
    if not before.turn.rolled:
        return f"Keeping {kept} {when}"
    rolls = (each.move.dice for each in game.backwards() if isinstance(each.move, Roll))
    as_sent = next(dice for dice in rolls if tuple(sorted(dice)) == before.turn.rolled)
    return f"Keeping {kept} from {write_dice(as_sent)} {when}"


def _when(move: object, before: State, ruleset: Ruleset) -> str:
    turn = before.turn
    if not turn.hand:
        return "after the end" if before.winners else "before any card"
    card = ruleset.card_name(turn.hand.card.id)
    if turn.phase == "complete" or (turn.tuttos and turn.phase == "kept" and not turn.held):
        return f"after a Tutto under {card}"
    if turn.phase == "aside":
        return f"after {card}"
    if turn.phase == "retry":
        return f"after a retry under {card}"
    return f"with {card} still in play" if isinstance(move, Draw) else f"under {card}"


def _whole_turn(turn: Summary, ruleset: Ruleset) -> str:
    *earlier, last = turn.cards
    if turn.end == "skip":
        how = "Drawing"
    elif last.complete:
        how = "Completing"
    else:
        how = "A bust under" if turn.end == "bust" else "Stopping under"
    words = f"{how} {ruleset.card_name(last.card)}"
    if len(earlier) > 2:
        return f"{words} after {len(earlier)} cards"
    names = [ruleset.card_name(each.card) + ("" if each.complete else " (passed over)") for each in earlier]
    return f"{words} after {listed(names)}" if names else words


def _banked_turn(game: Game, ruleset: Ruleset) -> str:
    cards = [ruleset.card_name(each.card.id) for each in effects_of_the_turn(game) if isinstance(each, Drawn)]
    if len(cards) > 3:
        return f"A turn of {len(cards)} cards"
    is_one_tutto = len(cards) == 1 and game.previous.state.turn.phase == "complete"
    return f"A {'Tutto' if is_one_tutto else 'turn'} under {listed(cards)}"


def _wrong_score(move: str, game: Game, due: Step, got: Step) -> str:
    assert due.scores and got.scores
    before = game.previous.state
    gaps = score_gaps(due, got)
    seat = before.player if before.player in gaps else min(gaps)
    old, right, actual = before.scores[seat], due.scores[seat], got.scores[seat]
    if seat == before.player and not game.card and min(right, actual) >= old:
        return f"{move} banks {actual - old:,}, and should bank {right - old:,}"
    who = "the roller" if seat == before.player else f"seat {seat}"
    return f"{move} leaves {who} on {actual:,}, and should leave {right:,}"


def _wrong_course(kind: str, move: str, game: Game, due: Step, got: Step) -> str:
    if kind == "game ends" and game.card:
        return f"{move} ends the game, and should not"
    if kind == "next seat" and got.player in game.state.round.to_play[1:]:
        return f"{move} skips seat {due.player}, and gives the turn to seat {got.player}"
    if kind == "form":
        key = next(key for key in ("winners", "player", "scores") if getattr(due, key) != getattr(got, key))
        return f"After {_lower(move)}, {key} is {value(getattr(got, key))}, and should be {value(getattr(due, key))}"
    at = f"at {write_scores(due.scores)}" if due.scores else f"after {_lower(move)}"
    return {
        "accepts": f"{move} is accepted, and should be refused",
        "refuses": f"{move} is refused, and should be accepted",
        "refusal changes": f"{move} is rightly refused, but changes the table",
        "turn ends": f"{move} ends the turn, and should not",
        "turn goes on": f"{move} leaves the same seat to move, and should end the turn",
        "game ends": f"The game is won by {_seats(got.winners)} {at}, and should go on",
        "game goes on": f"The game goes on {at}, and {_seats(due.winners)} should have won",
        "winners": f"The game is won by {_seats(got.winners)} {at}, and should be by {_seats(due.winners)}",
        "next seat": f"The next to move {at} is {_seats([got.player])}, and should be seat {due.player}",
    }[kind]


def _seats(seats: Sequence[int | None]) -> str:
    return "nobody" if not seats or None in seats else f"{noun('seat', len(seats))} {listed(seats[:10])}"


def _lower(words: str) -> str:
    return words if words.startswith("Tutto") else words[0].lower() + words[1:]
