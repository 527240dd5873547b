"""Worked examples on the page: a game laid out in lines, with its dice and cards drawn."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Literal, NamedTuple

from docutils import nodes

from tutto_ref.authoring.examples import game_of
from tutto_ref.engine import Card, Dice, Draw, Event, Keep, Roll
from tutto_ref.engine.effects import Drawn, Kept
from tutto_ref.explore.game import Game

from .blocks import bullets, html, paragraph, strong
from .edition import Edition, plain
from .narration import ExampleNarrator, points_kept
from .pictures import card_svg, dice_html, dice_in_text

# Under which cards an example shows each roll. The others only set the stage, and get one line each.
DiceShown = Literal["every card", "last card", "none"]

_LONGEST = 40  # events; an author's longer example teaches nothing


class _Line(NamedTuple):
    text: str
    card: Card | None = None
    dice: Dice = ()
    kept: Dice = ()
    refused: bool = False


def example(edition: Edition, game: Game, dice: DiceShown, title: str = "") -> nodes.raw:
    """The game from its start, as a figure with a caption."""
    start = game
    while start.before:
        start = start.before
    scores = start.state.scores
    narrator = ExampleNarrator(edition, shows_scores=any(scores))
    captions = [narrator.say("title"), title, narrator.scores(scores) if any(scores) else ""]
    caption = " · ".join(filter(None, captions))
    lines = list(_lines(narrator, game, dice))
    rows = "".join(_row(edition, line) for line in lines)
    in_text = bullets([*dice_in_text(line.dice, line.kept), line.text] for line in lines)
    return html(
        f'<figure class="example"><figcaption>{escape(caption)}</figcaption><ol>{rows}</ol></figure>',
        nodes.block_quote("", paragraph(strong(caption)), in_text),
    )


def authors_examples(edition: Edition) -> Iterator[nodes.Node]:
    """Those of a house rule's own examples that hold, and that have dice to show."""
    for each in edition.ruleset.examples:
        play = game_of(edition.ruleset, each)
        if play and len(play.events) <= _LONGEST and all(isinstance(event, Event) for event in play.events):
            game = Game.start(edition.rules, play.scores)
            for event in play.events:
                game = game.attempt(event)
            # Its title has one language only, which is unknown, and nothing checks that it is true.
            title = plain(each.get("title", "")) if edition.language == "en" else ""
            yield example(edition, game, "every card", title)


def _lines(narrator: ExampleNarrator, game: Game, dice: DiceShown) -> Iterator[_Line]:
    last_card = _cards_drawn(game)
    for number, under_one_card in groupby(game.history(), _cards_drawn):
        shows_dice = dice == "every card" or (dice == "last card" and number == last_card)
        for is_refused, moves in groupby(under_one_card, lambda move: move.refusal is not None):
            if shows_dice or is_refused:
                lines = (_line(narrator, move) for move in moves)
                yield from (line for line in lines if line.text)
            else:
                yield _brief_line(narrator, list(moves))
    if game.state.turn.rolled and not game.refusal:
        yield _Line("", dice=_last_roll(game))


def _cards_drawn(game: Game) -> int:
    return sum(isinstance(each.move, Draw) for each in game.backwards())


def _last_roll(game: Game) -> Dice:
    """As the dice fell; the state has them sorted."""
    rolls = (each.move.dice for each in game.backwards() if isinstance(each.move, Roll) and not each.refusal)
    return next(rolls, ())


def _card_shown(narrator: ExampleNarrator, game: Game) -> Card | None:
    drawn = game.last(Drawn)
    return drawn.card if drawn and not narrator.edition.cardless else None


def _line(narrator: ExampleNarrator, game: Game) -> _Line:
    """A roll that waits for a keep has no text: it is shown with the keep."""
    text = narrator.refusal(game) if game.refusal else " ".join(narrator.told(game, with_dice=True))
    line = _Line(text, _card_shown(narrator, game), refused=game.refusal is not None)
    if isinstance(game.move, Roll):
        return line._replace(dice=game.move.dice)
    if isinstance(game.move, Keep) and game.previous.state.turn.rolled:
        return line._replace(dice=_last_roll(game), kept=game.move.dice)
    return line


def _brief_line(narrator: ExampleNarrator, moves: list[Game]) -> _Line:
    """Keeps that follow each other are told as one sum."""
    said: list[str] = []
    gain = total = 0
    for game in moves:
        if kept := game.last(Kept):
            gain += points_kept(game)
            total = kept.at_risk
        told = list(narrator.told(game, with_dice=False))
        if gain and (told or game is moves[-1]):
            said.append(narrator.say("brings" if gain == total else "brings_more", gain, total=total))
            gain = 0
        said += told
    return _Line(" ".join(said), _card_shown(narrator, moves[0]))


def _row(edition: Edition, line: _Line) -> str:
    kind = "refused" if line.refused else "move"
    picture = dice_html(edition, line.dice, line.kept) if line.dice else ""
    if line.card:
        kind = "drawn"
        picture = card_svg(edition, line.card)
    return f'<li class="{kind}"><span class="shown">{picture}</span><span>{escape(line.text)}</span></li>'
