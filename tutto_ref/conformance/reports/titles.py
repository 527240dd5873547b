"""A failure's symptom in the game's words, with its numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from tutto_ref.engine import Bank, Draw, Keep, Roll
from tutto_ref.engine.effects import Bust, Drawn, Kept, Lost, Tutto
from tutto_ref.explore.game import Game
from tutto_ref.faults import counted, listed, write_dice, write_scores
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.table.summaries import Summary

from ..adapter.runner import Result
from ..diagnosis.evidence import score_gaps
from ..diagnosis.features import Features
from ..diagnosis.signatures import Extent
from ..diagnosis.simplify import roles_of
from ..diagnosis.symptoms import OF_A_SCORE, Failure, effects_of_the_turn
from ..questions import Score, Step, Worth
from .reach import card_names, circumstances, limit_in_words
from .wording import noun, value

_A_TUTTO = "<cards?{tutto:A}|Keeping {kept} for {tutto:a}>"
_THE_CARRY = "<cards?the carry|its earlier points>"
_WITH_A_TUTTO = "A turn with {tutto:a}"
_MOST_CARDS = 3  # kinds, in a title
_WRONG_GAINS = {"high": "leaves the roller with too much", "low": "leaves the roller with too little"}
_OUT_OF_ORDER = {"roll_first": " before any roll", "keep_first": " before a keep", "already_kept": " a second time"}


def title_of(failure: Failure, ruleset: Ruleset, extent: Extent, needed: Features) -> str:
    """What the last move does, what it should do, and when."""
    question, game = failure.question, failure.game
    if isinstance(question, Score):
        return _of_dice(question, failure.result)
    assert game
    under = _under(game, ruleset, extent)
    limit = extent.limit
    if limit and limit.is_least_amount:
        return f"Banking is refused {limit_in_words(limit, ruleset)}"
    title = _of_a_game(failure, game, ruleset, under)
    if limit:
        return f"{title}, {limit_in_words(limit, ruleset)}"
    return ", ".join([title, *circumstances(needed, ruleset, title)])


class _Under(NamedTuple):
    """How a title names the card in play."""

    names: str  # empty where the fault does not depend on the card
    are_several: bool = False  # then the example's amounts are not true of all


def _under(game: Game, ruleset: Ruleset, extent: Extent) -> _Under:
    card = game.previous.card
    names = card_names(extent.wrong_under, ruleset)
    if not card or unseen_card(ruleset.rules) or len(names) > (_MOST_CARDS if extent.right_under else 1):
        return _Under("")
    if len(extent.wrong_under) > 1:
        return _Under(listed(names), are_several=True)
    is_any = extent.limit and card in roles_of(ruleset.rules).plain
    return _Under("" if is_any else ruleset.card_name(card.id))


def _of_dice(question: Score, result: Result) -> str:
    move = f"{'A roll of' if question.op == 'score_roll' else 'Keeping'} {write_dice(question.dice)}"
    if not result.actual:
        return _broke_on(move, result)
    due, got = result.case.expected[-1], result.actual[-1]
    assert isinstance(due, Worth) and isinstance(got, Worth)
    does = f"scores {got.points:,}" if got.accepted else "is refused"
    should = f"score {due.points:,}" if due.accepted else "be refused"
    return f"{move} {does}, and should {should}"


def _of_a_game(failure: Failure, game: Game, ruleset: Ruleset, under: _Under) -> str:
    words = Words.of(ruleset)
    is_untold = game.length - 1 in failure.result.untold
    move = "The start of a turn" if is_untold else _move(game, ruleset, under)
    if failure.miscounts_dice and (kept := game.ever(Kept)):
        rolled = counted(len(game.move.dice), "die", "dice")
        move = f"After keeping {write_dice(kept[-1].dice)}{_when(game, words, under)}, a roll of the other {rolled}"
    if not failure.result.actual:
        return f"{move} breaks the adapter" if failure.miscounts_dice else _broke_on(move, failure.result)
    if failure.symptom.kind not in OF_A_SCORE:
        return _wrong_course(failure.symptom.kind, move, game, *failure.steps)
    if isinstance(game.move, Bank):
        move = _banked_turn(game, ruleset, under)
    if failure.symptom.kind == "other score":
        return _wrong_score(move, game, *failure.steps)
    of_the_carry = words.say(_fate_of_the_carry(game, *failure.steps))
    if under.are_several:
        return f"{move} {of_the_carry or _WRONG_GAINS[failure.symptom.detail]}"
    title = _wrong_score(move, game, *failure.steps)
    return f"{title}: it {of_the_carry}" if of_the_carry else title


def _broke_on(move: str, result: Result) -> str:
    what = "The adapter broke the protocol" if is_malformed(result) else "The adapter broke"
    return f"{what} on {_lower(move)}"


def is_malformed(result: Result) -> bool:
    """Whether an answer came, but not in the protocol's form."""
    return result.error is not None and result.error.cause == "malformed"


def _move(game: Game, ruleset: Ruleset, under: _Under) -> str:
    move, before = game.move, game.previous.state
    if isinstance(move, Summary):
        return _whole_turn(move, ruleset)
    words = Words.of(ruleset)
    when = _when(game, words, under)
    if isinstance(move, Draw) and unseen_card(ruleset.rules):
        return f'The event "draw"{when}'
    if isinstance(move, Draw):
        name = ruleset.card_name(move.card) if move.card in ruleset.rules.places else "an unknown card"
        return f"Drawing {name}{when}" if before.turn.hand or before.winners else f"Drawing {name}"
    if isinstance(move, Roll):
        roll = words.term("bust", "A") if game.last(Bust) else f"A roll of {write_dice(move.dice) or 'no dice'}"
        return roll + when
    if not isinstance(move, Keep):
        has_an_amount = before.turn.points and not under.are_several
        return f"Banking {before.turn.points:,}{when}" if has_an_amount else f"Banking{when}"
    kept = write_dice(move.dice) or "nothing"
    if tutto := game.last(Tutto):
        return (
            words.say(_A_TUTTO if tutto.number == 1 else "{tutto:Word} number {value}", tutto.number, kept=kept) + when
        )
    if not before.turn.rolled:
        return f"Keeping {kept}{when}"
    rolls = (each.move.dice for each in game.backwards() if isinstance(each.move, Roll))
    as_sent = next(dice for dice in rolls if tuple(sorted(dice)) == before.turn.rolled)
    return f"Keeping {kept} from {write_dice(as_sent)}{when}"


def _when(game: Game, words: Words, under: _Under) -> str:
    """The moment of the last move, after a space."""
    before = game.previous.state
    turn, card = before.turn, under.names or "a card"
    under_it = f" under {card}" if under.names else ""
    if not turn.hand:
        return " after the end" if before.winners else words.say(" <cards?before any card|at the start of a turn>")
    if turn.phase == "complete" or (turn.tuttos and turn.phase == "kept" and not turn.held):
        return words.say(" after {tutto:a}") + under_it
    if turn.phase == "aside":
        return f" after {card}"
    if turn.phase == "retry":
        return f" after a retry{under_it}"
    if isinstance(game.move, Draw):
        return words.say(" <cards?with {value} still in play|with dice still to roll>", card)
    return under_it + _OUT_OF_ORDER.get(game.refusal.reason, "") if game.refusal else under_it


def _whole_turn(turn: Summary, ruleset: Ruleset) -> str:
    *earlier, last = turn.cards
    if unseen_card(ruleset.rules):
        if turn.end == "bust":
            return Words.of(ruleset).say("{bust:A} after {tutto:a}" if earlier else "{bust:A}")
        return Words.of(ruleset).say(_WITH_A_TUTTO) if earlier or last.complete else "A turn"
    if turn.end == "skip":
        how = "Drawing"
    elif last.complete:
        how = "Completing"
    else:
        how = Words.of(ruleset).say("{bust:A} under") if turn.end == "bust" else "Stopping under"
    words = f"{how} {ruleset.card_name(last.card)}"
    if len(earlier) > 2:
        return f"{words} after {len(earlier)} cards"
    names = [ruleset.card_name(each.card) + ("" if each.complete else " (passed over)") for each in earlier]
    return f"{words} after {listed(names)}" if names else words


def _banked_turn(game: Game, ruleset: Ruleset, under: _Under) -> str:
    words = Words.of(ruleset)
    effects = effects_of_the_turn(game)
    if unseen_card(ruleset.rules):
        has_a_tutto = any(isinstance(each, Tutto) for each in effects)
        return words.say(_WITH_A_TUTTO) if has_a_tutto else "A turn"
    cards = [ruleset.card_name(each.card.id) for each in effects if isinstance(each, Drawn)]
    if len(cards) > 3:
        return f"A turn of {len(cards)} cards"
    is_one_tutto = len(cards) == 1 and game.previous.state.turn.phase == "complete"
    what = words.term("tutto", "A") if is_one_tutto else "A turn"
    if under.are_several and len(cards) > 1:
        return f"A turn that ends under {under.names}"
    return f"{what} under {listed([*cards[:-1], under.names])}" if under.names else what


def _fate_of_the_carry(game: Game, due: Step, got: Step) -> str:
    """Where the roller's score is off by just that. It is for `Words.say`."""
    gap = score_gaps(due, got)[game.previous.state.player or 0]
    carries = [each.carry for each in effects_of_the_turn(game) if isinstance(each, Drawn)]
    if carries[-1:] == [-gap]:
        return f"loses {_THE_CARRY}"
    return f"keeps {_THE_CARRY}" if carries[-1:] == [gap] and game.last(Lost) else ""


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
