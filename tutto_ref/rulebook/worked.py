"""Worked examples on the page: a game laid out in lines, with its dice and cards drawn."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Literal, NamedTuple

from tutto_ref.authoring.examples import game_of
from tutto_ref.engine import Card, Dice, Draw, Event, Keep, Roll
from tutto_ref.engine.effects import Charged, Drawn, Effect, Gained, Kept, Owed
from tutto_ref.explore.game import Game
from tutto_ref.language.narrator import Narrator, in_two_parts, points_kept
from tutto_ref.language.voice import using

from .edition import Edition, on_one_line
from .pictures import card_svg, dice_html

# Under which cards an example shows each roll. The others only set the stage, and get one line each.
DiceShown = Literal["every card", "last card", "none"]

_LONGEST = 40  # events; an author's longer example teaches nothing


class Line(NamedTuple):
    """One step of an example, with the card or the dice that stand beside its text."""

    text: str
    card: Card | None = None
    dice: Dice = ()
    kept: Dice = ()
    refused: bool = False


class Example(NamedTuple):
    """A game from its start, in words."""

    caption: str
    lines: list[Line]


def example(edition: Edition, game: Game, dice: DiceShown, title: str = "") -> Example:
    """The caption has the title, and the scores at the start unless all are 0."""
    start = game.beginning
    captions = [edition.say("example.title"), title, _scores(edition, start) if any(start.state.scores) else ""]
    with using(edition.words):
        return Example(" · ".join(filter(None, captions)), list(_lines(edition, game, dice)))


def lines_html(edition: Edition, lines: list[Line]) -> str:
    """An example's lines as a list, with their pictures."""
    return f'<ol class="moves">{"".join(_row(edition, line) for line in lines)}</ol>'


def authors_examples(edition: Edition) -> Iterator[Example]:
    """Those of a house rule's own examples that hold, and that have dice to show."""
    for each in edition.ruleset.examples:
        play = game_of(edition.ruleset, each)
        if play and len(play.events) <= _LONGEST and all(isinstance(event, Event) for event in play.events):
            game = Game.start(edition.rules, play.scores).after(play.events)
            # Its title has one language only, which is unknown, and nothing checks that it is true.
            title = on_one_line(each.get("title", "")) if edition.language == "en" else ""
            yield example(edition, game, "every card", title)


def _lines(edition: Edition, game: Game, dice: DiceShown) -> Iterator[Line]:
    last_card = _cards_drawn(game)
    for number, under_one_card in groupby(game.history(), _cards_drawn):
        shows_dice = dice == "every card" or (dice == "last card" and number == last_card)
        for is_refused, moves in groupby(under_one_card, lambda move: move.refusal is not None):
            if shows_dice or is_refused:
                lines = (_line(edition, move) for move in moves)
                yield from (line for line in lines if line.text)
            else:
                yield _brief_line(edition, list(moves))
    if game.state.turn.rolled and not game.refusal:
        yield Line("", dice=_last_roll(game))


def _cards_drawn(game: Game) -> int:
    return sum(isinstance(each.move, Draw) for each in game.backwards())


def _last_roll(game: Game) -> Dice:
    """As the dice fell; the state has them sorted."""
    rolls = (each.move.dice for each in game.backwards() if isinstance(each.move, Roll) and not each.refusal)
    return next(rolls, ())


def _card_shown(edition: Edition, game: Game) -> Card | None:
    drawn = game.last(Drawn)
    return drawn.card if drawn and not edition.cardless else None


def _line(edition: Edition, game: Game) -> Line:
    """A roll that waits for a keep has no text: it is shown with the keep."""
    text = _refusal(edition, game) if game.refusal else " ".join(_told(edition, game))
    line = Line(text, _card_shown(edition, game), refused=game.refusal is not None)
    if isinstance(game.move, Roll):
        return line._replace(dice=game.move.dice)
    if isinstance(game.move, Keep) and game.previous.state.turn.rolled:
        return line._replace(dice=_last_roll(game), kept=game.move.dice)
    return line


def _brief_line(edition: Edition, moves: list[Game]) -> Line:
    """Keeps that follow each other are told as one sum."""
    said: list[str] = []
    gain = total = 0
    for game in moves:
        if kept := game.last(Kept):
            gain += points_kept(game)
            total = kept.at_risk
        told = list(_told(edition, game, unsaid=Kept))
        if gain and (told or game is moves[-1]):
            said.append(edition.say("example.brings" if gain == total else "example.brings_more", gain, total=total))
            gain = 0
        said += told
    return Line(" ".join(said), _card_shown(edition, moves[0]))


def _narrator(edition: Edition, game: Game) -> Narrator:
    rules = game.rules
    names = [edition.say("example.player", seat + 1) for seat in range(len(game.state.scores))]
    return Narrator(names, lambda card: edition.card_name(rules.cards[rules.places[card]]), dice_are_pictured=True)


def _told(edition: Edition, game: Game, unsaid: type[Effect] | None = None) -> Iterator[str]:
    narrator = _narrator(edition, game)
    effects = tuple(each for each in game.effects if type(each) is not unsaid and _can_matter(edition, each))
    of_the_turn, of_the_end = in_two_parts(effects)
    yield from narrator.tell(game, of_the_turn)
    if game.state.scores != game.previous.state.scores and any(game.beginning.state.scores):
        yield f"{_scores(edition, game)}."
    yield from narrator.tell(game, of_the_end)


def _can_matter(edition: Edition, effect: Effect) -> bool:
    """A book is silent on a retry that can never be used, and on a penalty that nobody can pay."""
    if isinstance(effect, Gained):
        return "retry" in edition.facts
    return "penalty" in edition.facts or not isinstance(effect, Owed | Charged)


def _refusal(edition: Edition, game: Game) -> str:
    seats = game.state.round.to_play or game.state.winners
    player = _narrator(edition, game).players(seats[0])
    return edition.say(f"example.refused.{type(game.move).__name__.lower()}", player=player)


def _scores(edition: Edition, game: Game) -> str:
    scores = " / ".join(map(edition.words.number, game.state.scores))
    return edition.say("example.scores", scores.replace("-", "−"))


def _row(edition: Edition, line: Line) -> str:
    kind = "refused" if line.refused else "move"
    picture = dice_html(edition, line.dice, line.kept) if line.dice else ""
    if line.card:
        kind = "drawn"
        picture = card_svg(edition, line.card)
    return f'<li class="{kind}"><span class="shown">{picture}</span><span>{escape(line.text)}</span></li>'
