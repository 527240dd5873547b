"""Whole turns as a score keeper is told them: read off the effects of play, and in the notation.

turn bonus_300 (dice 500, complete), plus_minus (complete), bank 1800
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

from tutto_ref.engine import Draw, Event, Refusal, Rules, new_game
from tutto_ref.engine import effects as fx
from tutto_ref.explore.game import effect_of, points_credited, usual_table

from .notation import NotationError, read_events, write_event
from .replay import Replay
from .typed.card_names import CardNames
from .whole_turns import CardPlayed, End, WholeTurn, enter

_CARD = r"([^\s(,]+)(?: \((?:dice (\d{1,16}))?(?:, )?(complete)?\))?, "
_TURN = re.compile(rf"turn (?P<cards>(?:{_CARD})+)(?P<end>bank|bust|skip|win)(?: (?P<points>\d{{1,16}}))?")


@dataclass(frozen=True)
class Summary(WholeTurn):
    """With the amounts that follow from it under the rules that it was played by."""

    carries: tuple[int, ...]  # brought to each card
    points: int  # credited to the roller


Move = Event | Summary


def summary_of(turn: WholeTurn, effects: Sequence[fx.Effect]) -> Summary:
    carries = tuple(each.carry for each in effects if isinstance(each, fx.Drawn))
    return Summary(turn.cards, turn.end, carries, points_credited(effects))


@lru_cache(1 << 10)
def summarised(rules: Rules, turn: WholeTurn) -> Summary:
    """For any seat that has opened its score. Raises `Refusal`."""
    return summary_of(turn, enter(replace(rules, opening=0), new_game(rules, usual_table(rules)), turn)[1])


def summaries(rules: Rules, scores: Sequence[int], events: Iterable[Event]) -> Iterator[tuple[int, Summary]]:
    """Each turn that the events play to its end, with the place of its last event."""
    replay, effects = Replay(rules, scores), list[fx.Effect]()
    for place, event in enumerate(events):
        if replay.attempt(event):
            effects += replay.effects
            if replay.state.turn.hand is None:
                yield place, summary_of(WholeTurn(tuple(_cards_played(effects)), _end(replay)), effects)
                effects = []


def _cards_played(effects: Sequence[fx.Effect]) -> list[CardPlayed]:
    cards, carry = list[CardPlayed](), 0
    for effect in effects:
        if isinstance(effect, fx.Drawn):
            cards, carry = [*cards, CardPlayed(effect.card.id, 0, False)], effect.carry
        elif isinstance(effect, fx.Kept):
            cards[-1] = cards[-1]._replace(dice_points=effect.at_risk - carry)
        elif isinstance(effect, fx.Tutto):
            cards[-1] = cards[-1]._replace(complete=effect.completes)
    return cards


def _end(replay: Replay) -> End:
    if replay.outright:
        return "win"
    return "bust" if effect_of(fx.Bust, replay.effects) else "skip" if effect_of(fx.Drawn, replay.effects) else "bank"


def cards_in(moves: Iterable[object]) -> Iterator[str]:
    for move in moves:
        if isinstance(move, Draw):
            yield move.card
        elif isinstance(move, WholeTurn):
            yield from (each.card for each in move.cards)


def write_move(move: Move) -> str:
    if not isinstance(move, Summary):
        return write_event(move)
    return f"turn {', '.join(map(_written, move.cards))}, {move.end}" + f" {move.points}" * bool(move.points)


def _written(played: CardPlayed) -> str:
    facts = ", ".join([f"dice {played.dice_points}"] * bool(played.dice_points) + ["complete"] * played.complete)
    return f"{played.card} ({facts})" if facts else played.card


def read_moves(rules: Rules, line: str) -> Sequence[Move]:
    """Events, or one whole turn."""
    line = " ".join(line.split())
    if not line.startswith("turn "):
        return read_events(rules, line)
    if not (found := _TURN.fullmatch(line)):
        raise NotationError("a whole turn reads like this: turn bonus_300 (dice 500, complete), x2 (dice 50), bank 850")
    parts, known = re.findall(_CARD, found["cards"]), CardNames(rules, {})
    cards = tuple(CardPlayed(known.read(card), int(dice or 0), bool(complete)) for card, dice, complete in parts)
    try:
        summary = summarised(rules, WholeTurn(cards, cast(End, found["end"])))
    except Refusal as refusal:
        raise NotationError(f"the clause {refusal.clause} does not allow this turn.") from None
    if int(found["points"] or summary.points) != summary.points:
        raise NotationError(f"this turn is worth {summary.points:,}, not {int(found['points']):,}.")
    return [summary]
