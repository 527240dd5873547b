"""The move with the best chance of winning, and the chance of each."""

from collections import defaultdict
from collections.abc import Iterator

from tutto_ref.analysis.advice import Move
from tutto_ref.analysis.aims import Prospect
from tutto_ref.analysis.grid import TooFine
from tutto_ref.analysis.layout import short_of_certain
from tutto_ref.analysis.win_table import stored_table
from tutto_ref.analysis.winning import chances_of_winning
from tutto_ref.engine import Keep, Rules, State
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.table.notation import write_dice
from tutto_ref.tables import columns

from .points_hints import called, points_hint, risk


def hint(ruleset: Ruleset, state: State) -> tuple[str, list[str]]:
    """The advice, and a row for each move."""
    rules = ruleset.rules
    if state.turn.hand is None:
        return say("hint.nothing_yet", "roll" if unseen_card(rules) else "draw"), []
    try:
        ranked, is_estimate = chances_of_winning(rules, state, stored_table(ruleset))
    except TooFine:
        return sentences(say("hint.for_points") * (len(state.scores) > 1), points_hint(rules, state)), []
    heading = say("hint.estimates" if is_estimate else "hint.chances")
    return sentences(_advice(rules, state, ranked), heading), columns(_rows(rules, state, ranked), "><")


def _rows(rules: Rules, state: State, ranked: list[Prospect]) -> Iterator[tuple[str, str]]:
    """Under a card that collects, keeps of as many dice with the same chance share a row."""
    collects = state.turn.hand and state.turn.hand.card.collect
    figures, alike = _figures(ranked), defaultdict[tuple[str, object], list[Move]](list)
    for figure, (_, move) in zip(figures, ranked, strict=True):
        alike[figure, len(move.dice) if collects and isinstance(move, Keep) else move].append(move)
    for (figure, _), (first, *others) in alike.items():
        more = [write_dice(each.dice) for each in others if isinstance(each, Keep)]
        moves = [_do(rules, state, first).removesuffix("."), *more[:2], *["…"] * (len(more) > 2)]
        yield figure, " / ".join(moves)


def _advice(rules: Rules, state: State, ranked: list[Prospect]) -> str:
    best, *others = ranked
    if others and best.chance == others[-1].chance:
        return points_hint(rules, state)
    if isinstance(best.move, Keep):
        why = "" if others else say("hint.only_keep")
    else:
        why = risk(rules, state) * (called(rules, state, None) == "roll") if others else say("hint.may_not_bank")
    return sentences(_do(rules, state, best.move), why)


def _do(rules: Rules, state: State, move: Move) -> str:
    if isinstance(move, Keep):
        return say("hint.keep", dice=write_dice(move.dice))
    return say("hint.do", called(rules, state, move))


def _figures(ranked: list[Prospect]) -> list[str]:
    """With a second decimal if it takes that to tell the best two apart."""

    def shown(decimals: int) -> list[str]:
        signed = (short_of_certain(each.chance, decimals) for each in ranked)
        return [sign + say("percent", words().number(100 * chance, decimals)) for sign, chance in signed]

    return shown(2 if len({*shown(1)[:2]}) < len({*shown(2)[:2]}) else 1)
