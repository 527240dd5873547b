"""How far a fault reaches, found by changing one thing at a time in its shrunk example."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile

from tutto_ref.engine import Card, Draw, Keep, Roll
from tutto_ref.engine.effects import Banked, Bust, Drawn, Lost, Tutto, Won
from tutto_ref.explore.game import Game, usual_table

from ..cases.generate.script import Script, Unwritten
from ..expected import as_sheet
from ..questions import Play
from .evidence import play_of
from .limits import AMOUNTS, Limit, limits_behind
from .shrink import Shrink
from .signatures import Extent


def extent_of(shrink: Shrink) -> Extent:
    """Of the best example. What it turns out not to need under another card is taken out of `shrink.needed`."""
    game = shrink.best.game
    if not game:
        return Extent()
    if limit := _limit_of(shrink, game):
        tables = _tables_seated(shrink, limit) if limit.size == "table" else None
        return Extent(limit=limit, tables=tables)
    wrong, right = [], []
    for card, play in _under_each_card(shrink, game):
        if failure := shrink.fails_alike(play):
            wrong.append(card.id)
            shrink.needed &= failure.features
        elif play in shrink.passed:
            right.append(card.id)
    return Extent(tuple(wrong), tuple(right))


def _under_each_card(shrink: Shrink, game: Game) -> Iterator[tuple[Card, Play]]:
    """With each card in place of the one in play, where the last step then stays of the same kind."""
    in_play = game.previous.card
    if not in_play:
        return
    moves = game.history()
    at = max(at for at, each in enumerate(moves[:-1]) if isinstance(each.move, Draw) and not each.refusal)
    scores = game.beginning.state.scores
    for card in shrink.roles.played:
        script = Script(shrink.roles, scores, "extent")
        script.game = moves[at].previous
        with suppress(Unwritten):
            script.draw(card)
            for each in moves[at + 1 :]:
                _play_again(script, each, with_its_dice=card.collect == in_play.collect)
            if _kind_of_step(script.game) == _kind_of_step(game):
                yield card, Play(scores, tuple(script.events))


def _play_again(script: Script, game: Game, *, with_its_dice: bool) -> None:
    if with_its_dice or game.refusal or not isinstance(game.move, Roll | Keep):
        script.attempt(game.move)
    elif game.last(Bust):
        script.lose()
    elif game.last(Tutto):
        script.tutto()
    elif isinstance(game.move, Keep):
        script.keep()
    if game.state.turn.phase == "complete" and script.state.turn.phase == "kept":  # this card takes more Tuttos
        script.complete()


def _kind_of_step(game: Game) -> object:
    tutto = game.last(Tutto)
    outcome = [bool(game.last(kind)) for kind in (Bust, Banked, Lost, Won)]
    return type(game.move), game.refusal and game.refusal.reason, tutto and tutto.completes, outcome


def _limit_of(shrink: Shrink, game: Game) -> Limit | None:
    """Shrinking has brought a count down to its limit. An amount is narrowed down by turns that are made to order."""
    failures = [shrink.best]

    def limits() -> list[Limit]:
        return limits_behind(failures, [*shrink.passed.values(), *reversed(shrink.diagnosis.evidence)])

    def fails_with(score: int, points: int) -> bool:
        if failure := shrink.fails_alike(_turn_worth(shrink, game, points, score)):
            failures.append(failure)
        return bool(failure)

    found = limits()
    if found and found[0].size in AMOUNTS:
        _, right, wrong = found[0]
        amounts = range(0, 2 * max(right, wrong), shrink.roles.unit)
        for score in (0, max(shrink.roles.standings)):  # which tells a limit on the score from one on the turn
            bisect_left(amounts[:: 1 if wrong > right else -1], True, key=partial(fails_with, score))
        found = limits() if failures[1:] or wrong < right else []  # else the example is only large by the way
    return next(iter(found), None)


def _tables_seated(shrink: Shrink, limit: Limit) -> tuple[int, int]:
    """The least and the most players. Shrinking found one end, and the program may have a limit at the other too."""
    rules, moves = shrink.best.rules, play_of(shrink.best.result).events

    def is_seated(players: int) -> bool:
        return not shrink.fails_alike(Play(usual_table(rules, players), moves))

    if limit.wrong < limit.right:
        further = range(limit.right + 1, rules.max_players + 1)
    else:
        further = range(limit.right - 1, rules.min_players - 1, -1)
    seated = [limit.right, *takewhile(is_seated, further)]
    return min(seated), max(seated)


def _turn_worth(shrink: Shrink, game: Game, points: int, score: int) -> Play:
    """A turn as near to these points as the dice allow. It is under the example's card if that is endless."""
    roles, last = shrink.roles, game.ever(Drawn)[-1].card
    scores = (score, *roles.table[1:])
    script = Script(roles, scores, "extent")
    with suppress(Unwritten):
        while (lacking := points - script.state.turn.points) > 0:
            if script.must_draw or not script.in_turn:
                cards = [last] if last.endless else script.left_of(roles.carriers)
                script.draw(script.pick(cards[:1]))
            tuttos = [each for each in script.options.tuttos if each.points + script.card.reward.add <= lacking]
            keeps = [each for each in script.options.steps if each.points <= lacking]
            script.roll_and_keep(script.pick((tuttos or keeps)[-1:]))
    with suppress(Unwritten):
        script.finish()
    play = Play(scores, tuple(script.events))
    return as_sheet(roles.rules, play)[0] if play_of(shrink.best.result).is_sheet else play
