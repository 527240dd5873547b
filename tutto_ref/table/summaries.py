"""Making whole turns from the effects of play, and their notation.

turn bonus_300 (dice 500, complete), plus_minus (complete), bank 1800
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, cast

from tutto_ref.engine import Draw, Event, Refusal, Rules, new_game
from tutto_ref.engine import effects as fx
from tutto_ref.explore.game import Game, points_credited, usual_table

from .notation import NotationError, read_events, write_event
from .typed.card_names import CardNames
from .whole_turns import CardPlayed, End, WholeTurn, enter, step_or_enter

_CARD = r"([^\s(,]+)(?: \((?:dice (\d{1,16}))?(?:, )?(complete)?\))?, "
_TURN = re.compile(rf"turn (?P<cards>(?:{_CARD})+)(?P<end>bank|bust|skip|win)(?: (?P<points>\d{{1,16}}))?")


@dataclass(frozen=True)
class Summary(WholeTurn):
    """A whole turn with the amounts that follow from it, under the rules that it was played by."""

    carries: tuple[int, ...]  # brought to each card
    points: int  # credited to the roller


Move = Event | Summary


def summary_of(turn: WholeTurn, effects: Sequence[fx.Effect]) -> Summary:
    """A whole turn with its amounts, read off the effects of playing it."""
    carries = tuple(each.carry for each in effects if isinstance(each, fx.Drawn))
    return Summary(turn.cards, turn.end, carries, points_credited(effects))


@lru_cache(1 << 10)
def summarised(rules: Rules, turn: WholeTurn) -> Summary:
    """A whole turn with its amounts, for any seat that has opened its score. Raises `Refusal`."""
    _, effects = enter(replace(rules, opening=0), new_game(rules, usual_table(rules)), turn)
    return summary_of(turn, effects)


def summaries(rules: Rules, scores: Sequence[int], events: Iterable[Event]) -> Iterator[tuple[int, Summary]]:
    """Each turn that the events play to its end, with the index of its last event. Refused events are passed over."""
    effects: list[fx.Effect] = []
    for index, game in enumerate(Game.start(rules, scores).attempts(events, step_or_enter)):
        effects += game.effects
        if game.state.turn.hand is None and not game.refusal:
            yield index, summary_of(WholeTurn(_cards_played(effects), _end(game)), effects)
            effects = []


def _cards_played(effects: Sequence[fx.Effect]) -> tuple[CardPlayed, ...]:
    cards = []
    carry = 0
    for effect in effects:
        if isinstance(effect, fx.Drawn):
            cards.append(CardPlayed(effect.card.id, 0, False))
            carry = effect.carry
        elif isinstance(effect, fx.Kept):
            cards[-1] = cards[-1]._replace(dice_points=effect.at_risk - carry)
        elif isinstance(effect, fx.Tutto):
            cards[-1] = cards[-1]._replace(complete=effect.completes)
    return tuple(cards)


def _end(game: Game) -> End:
    if game.is_won_outright:
        return "win"
    if game.last(fx.Bust):
        return "bust"
    return "skip" if game.last(fx.Drawn) else "bank"


def cards_in(moves: Iterable[object]) -> Iterator[str]:
    """The ids of the cards that these events and whole turns draw, in order."""
    for move in moves:
        if isinstance(move, Draw):
            yield move.card
        elif isinstance(move, WholeTurn):
            yield from (each.card for each in move.cards)


def write_move(move: Move) -> str:
    """An event or a whole turn as text, which `read_moves` reads back."""
    if not isinstance(move, Summary):
        return write_event(move)
    text = f"turn {', '.join(map(_written, move.cards))}, {move.end}"
    return f"{text} {move.points}" if move.points else text


def _written(played: CardPlayed) -> str:
    facts = [f"dice {played.dice_points}"] if played.dice_points else []
    if played.complete:
        facts.append("complete")
    return f"{played.card} ({', '.join(facts)})" if facts else played.card


def split_line(line: str | Mapping[str, Any]) -> tuple[str, Any]:
    """A line of a case's or an example's `events`: its moves, and the outcome that it states of the last."""
    return (line, {}) if isinstance(line, str) else next(iter(line.items()))


def _card_id(rules: Rules, text: str) -> str:
    return text if text in rules.places else CardNames(rules, {}).read(text)


def read_moves(rules: Rules, line: str) -> Sequence[Move]:
    """A line of a case, in the strict notation: events, or one whole turn. Raises `NotationError`."""
    line = " ".join(line.split())
    if not line.startswith("turn "):
        return read_events(rules, line)
    if not (found := _TURN.fullmatch(line)):
        raise NotationError("a whole turn reads like this: turn bonus_300 (dice 500, complete), x2 (dice 50), bank 850")
    parts = re.findall(_CARD, found["cards"])
    cards = tuple(CardPlayed(_card_id(rules, card), int(dice or 0), bool(complete)) for card, dice, complete in parts)
    try:
        summary = summarised(rules, WholeTurn(cards, cast(End, found["end"])))
    except Refusal as refusal:
        raise NotationError(f"the clause {refusal.clause} does not allow this turn.") from None
    if int(found["points"] or summary.points) != summary.points:
        raise NotationError(f"this turn is worth {summary.points:,}, not {int(found['points']):,}.")
    return [summary]
