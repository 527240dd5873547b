"""Worked examples on the page: a scene, drawn as dice and cards."""

from collections.abc import Iterator
from html import escape

from docutils import nodes

from tutto_ref.authoring.examples import game_of
from tutto_ref.engine import Event

from .blocks import Part, bullets, html, paragraph, strong
from .edition import Edition, plain
from .narration import Line, lines, scores_of
from .pictures import card_svg, dice_html, dice_in_text
from .scenes import Scene

_LONGEST = 40  # events; an author's longer example teaches nothing


def example(edition: Edition, scene: Scene | None, title: str = "") -> Iterator[nodes.Node]:
    """Nothing, for a story that these rules do not allow."""
    if not scene:
        return
    told, scores = list(lines(edition, scene)), scene.steps[0].state.scores
    caption = " · ".join(filter(None, [edition.say("example.title"), title, scores_of(edition, scores) * any(scores)]))
    rows = "".join(_row(edition, line) for line in told)
    in_text: list[Part | list[Part]] = [[*dice_in_text(line.dice, line.kept), line.text] for line in told]
    yield html(
        f'<figure class="example"><figcaption>{escape(caption)}</figcaption><ol>{rows}</ol></figure>',
        nodes.block_quote("", paragraph(strong(caption)), bullets(in_text)),
    )


def _row(edition: Edition, line: Line) -> str:
    picture = card_svg(edition, line.card) if line.card else dice_html(edition, line.dice, line.kept) * bool(line.dice)
    kind = "refused" if line.refused else "drawn" if line.card else "move"
    return f'<li class="{kind}"><span class="shown">{picture}</span><span>{escape(line.text)}</span></li>'


def authors_examples(edition: Edition) -> Iterator[nodes.Node]:
    """Those of a house rule's own examples that hold, and that have dice to show."""
    for each in edition.ruleset.examples:
        play = game_of(edition.ruleset, each)
        events = [event for event in play.events if isinstance(event, Event)] if play else []
        if play and len(play.events) == len(events) <= _LONGEST:
            scene = Scene.at(edition.rules, play.scores)
            for event in events:
                scene = scene.attempt(event)
            # Its title has one language only, which is unknown, and nothing checks that it is true.
            yield from example(edition, scene, plain(each.get("title", "")) if edition.language == "en" else "")
