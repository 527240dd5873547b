"""A failure's symptom in the game's words, with its numbers."""

from collections.abc import Sequence

from tutto_ref.engine import Bank, Draw, Keep, Roll
from tutto_ref.engine.effects import Bust, Drawn, Tutto
from tutto_ref.explore.game import effect_of
from tutto_ref.faults import listed
from tutto_ref.rulesets import Ruleset
from tutto_ref.table.notation import write_dice
from tutto_ref.table.summaries import Summary

from ..adapter.runner import Result
from ..diagnosis.features import Trail
from ..diagnosis.symptoms import Failure
from ..questions import Play, Score, Step, Worth
from .wording import table, value


def title_of(failure: Failure, ruleset: Ruleset) -> str:
    question, trail, result = failure.question, failure.trail, failure.result
    if isinstance(question, Score):
        move = f"{'A roll of' if question.op == 'score_roll' else 'Keeping'} {write_dice(question.dice)}"
    else:
        assert trail
        move = _move(question, trail, ruleset)
    if not result.actual:
        return f"The adapter broke {'the protocol ' * is_malformed(result)}on {_lower(move)}"
    due, got = result.case.expected[-1], result.actual[-1]
    if isinstance(due, Worth) and isinstance(got, Worth):
        does = f"scores {got.points:,}" if got.accepted else "is refused"
        return f"{move} {does}, and should {f'score {due.points:,}' if due.accepted else 'be refused'}"
    assert trail and isinstance(question, Play) and isinstance(due, Step) and isinstance(got, Step)
    if failure.symptom.kind in ("own score", "other score"):
        is_bank = isinstance(question.events[-1], Bank)
        return _wrong_score(_turn(trail, ruleset) if is_bank else move, trail, due, got)
    return _wrong_course(failure.symptom.kind, move, trail, due, got)


def is_malformed(result: Result) -> bool:
    return result.error is not None and result.error.cause == "malformed"


def _move(play: Play, trail: Trail, ruleset: Ruleset) -> str:
    event, turn, effects = play.events[-1], trail.before.turn, trail.replay.effects
    if isinstance(event, Summary):
        return _whole_turn(event, ruleset)
    under = f" under {ruleset.card_name(turn.hand.card.id)}" if turn.hand else " before any card"
    if trail.before.winners:
        under = " after the end"
    elif turn.phase == "complete" or (turn.tuttos and turn.phase == "kept" and not turn.held):
        under = f" after a Tutto{under}"
    elif turn.phase in ("aside", "retry"):
        under = f" after {under.removeprefix(' under ')}" if turn.phase == "aside" else f" after a retry{under}"
    elif isinstance(event, Draw) and turn.hand:
        under = f" with {ruleset.card_name(turn.hand.card.id)} still in play"
    if isinstance(event, Draw):
        name = ruleset.card_name(event.card) if event.card in ruleset.rules.places else "an unknown card"
        return f"Drawing {name}{under if turn.hand or trail.before.winners else ''}"
    if isinstance(event, Roll):
        return (
            f"A bust{under}" if effect_of(Bust, effects) else f"A roll of {write_dice(event.dice) or 'no dice'}{under}"
        )
    if not isinstance(event, Keep):
        return f"Banking{f' {turn.points:,}' * bool(turn.points)}{under}"
    if tutto := effect_of(Tutto, effects):
        return f"A Tutto{under}" if tutto.number == 1 else f"Tutto number {tutto.number}{under}"
    rolls = [each.dice for each in play.events if isinstance(each, Roll) and tuple(sorted(each.dice)) == turn.rolled]
    rolled = f" from {write_dice(rolls[-1])}" if turn.rolled else ""
    return f"Keeping {write_dice(event.dice) or 'nothing'}{rolled}{under}"


def _whole_turn(turn: Summary, ruleset: Ruleset) -> str:
    before = [ruleset.card_name(each.card) + " (passed over)" * (not each.complete) for each in turn.cards[:-1]]
    last = ruleset.card_name(turn.cards[-1].card)
    after = f" after {len(before)} cards" if before[2:] else f" after {listed(before)}" * bool(before)
    if turn.end == "skip":
        return f"Drawing {last}{after}"
    how = "Completing" if turn.cards[-1].complete else "A bust under" if turn.end == "bust" else "Stopping under"
    return f"{how} {last}{after}"


def _turn(trail: Trail, ruleset: Ruleset) -> str:
    cards = [ruleset.card_name(each.card.id) for each in trail.effects if isinstance(each, Drawn)]
    if len(cards) > 3:
        return f"A turn of {len(cards)} cards"
    return f"A {'Tutto' if trail.before.turn.phase == 'complete' and not cards[1:] else 'turn'} under {listed(cards)}"


def _wrong_score(move: str, trail: Trail, due: Step, got: Step) -> str:
    pairs = enumerate(zip(due.scores or (), got.scores or (), strict=False))
    wrong = {seat: pair for seat, pair in pairs if pair[0] != pair[1]}
    seat = mover if (mover := trail.before.player) in wrong and mover is not None else min(wrong)
    (right, actual), before = wrong[seat], trail.before.scores[seat]
    if seat == mover and trail.replay.state.turn.hand is None and min(right, actual) >= before:
        return f"{move} banks {actual - before:,}, and should bank {right - before:,}"
    who = "the roller" if seat == mover else f"seat {seat}"
    return f"{move} leaves {who} on {actual:,}, and should leave {right:,}"


def _wrong_course(kind: str, move: str, trail: Trail, due: Step, got: Step) -> str:
    at = f"at {table(due.scores)}" if due.scores else f"after {_lower(move)}"
    if kind == "game ends" and trail.replay.state.turn.hand:
        return f"{move} ends the game, and should not"
    if kind == "next seat" and _skips_a_seat(trail, due, got):
        return f"{move} skips seat {due.player}, and gives the turn to seat {got.player}"
    if kind == "form":
        key = next(key for key in ("winners", "player", "scores") if getattr(due, key) != getattr(got, key))
        return f"After {_lower(move)}, {key} is {value(getattr(got, key))}, and should be {value(getattr(due, key))}"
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


def _skips_a_seat(trail: Trail, due: Step, got: Step) -> bool:
    to_come = trail.replay.state.round.to_play
    return got.player in to_come[1:] and due.player == to_come[0]


def _seats(seats: Sequence[int | None]) -> str:
    return "nobody" if not seats or None in seats else f"seat{'s' * (len(seats) > 1)} {listed(seats[:10])}"


def _lower(words: str) -> str:
    return words if words.startswith("Tutto") else words[0].lower() + words[1:]
