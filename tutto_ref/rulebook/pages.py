"""Templates that escape all that goes into them, and the pages to print. None of this needs Sphinx."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from . import changes, summary
from .edition import Edition
from .navigation import switch_html
from .pictures import card_colour, card_svg, dice_html, sign_svg, signs_in_the_deck
from .rulings import has_rulings, marked_text, unmarked

_MOST_COLUMNS = 10  # of a score sheet: narrower ones would not hold a score
_MOST_COPIES = 12  # of one card to cut out


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {}  # cards keep their order
    return environment


def render(name: str, edition: Edition, **more: object) -> str:
    """A file of `templates/`, which is named for its kind of page."""
    template = _templates().get_template(name)
    return template.render(
        edition=edition,
        say=edition.say,
        switch=Markup(switch_html(edition, Path(name).stem)),
        picture=lambda card, game=edition: Markup(card_svg(game, card)),
        **more,
    )


def printed_page(edition: Edition, kind: str) -> str:
    """A whole page, outside any theme so that nothing else is printed."""
    edition = edition.as_told()
    return render(
        f"{kind}.html",
        edition,
        title=edition.title(kind),
        summary=summary,
        changes=changes,
        has_rulings=has_rulings(edition.ruleset),
        marked=marked_text,
        unmarked=unmarked,
        dice=lambda faces: Markup(dice_html(edition, faces)),
        colour=lambda card: card_colour(edition, card),
        signs={sign: Markup(sign_svg(sign)) for sign in signs_in_the_deck(edition)},
        whole_turn=lambda: _whole_turn(edition),
        columns=min(edition.rules.max_players, _MOST_COLUMNS),
        most_copies=_MOST_COPIES,
    )


def _whole_turn(edition: Edition) -> Markup:
    """The leaflet's example. Its bot needs NumPy, which the other pages to print do without."""
    from .playing import if_possible
    from .stories import whole_turn
    from .worked import example, lines_html

    game = if_possible(whole_turn, edition.rules)
    return Markup(lines_html(edition, example(edition, game, "every card").lines) if game else "")
