"""The pages to print and the playable page, from templates that escape all that goes into them."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tutto_ref.files import data_path
from tutto_ref.table.pictures import die_svg

from . import summary
from .edition import Edition
from .navigation import switch_html
from .page_data import page_data
from .pictures import card_svg, dice_html, sign_svg, signs_in_the_deck
from .rulings import marked_text, unmarked

ASSETS = Path(__file__).parent / "assets"
GAME_SCRIPTS = ("words", "pad", "wrong_turns", "telling", "match")  # these need no browser
_SCREEN_SCRIPTS = ("storage", "controls", "view", "table", "scorer")
_MOST_COLUMNS = 6  # of a score sheet: narrower ones would not hold a score
_MOST_COPIES = 12  # of one card to cut out


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {}  # cards keep their order
    return environment


def _render(kind: str, edition: Edition, **more: object) -> str:
    template = _templates().get_template(f"{kind}.html")
    return template.render(
        edition=edition,
        say=edition.say,
        switch=Markup(switch_html(edition, kind)),
        picture=lambda card: Markup(card_svg(edition, card)),
        **more,
    )


def printed_page(edition: Edition, kind: str) -> str:
    """A whole page, outside any theme so that nothing else is printed."""
    edition = edition.as_told()
    return _render(
        kind,
        edition,
        title=edition.title(kind),
        summary=summary,
        marked=marked_text if edition.has_rulings else unmarked,
        unmarked=unmarked,
        dice=lambda faces: Markup(dice_html(edition, faces)),
        signs={sign: Markup(sign_svg(sign)) for sign in signs_in_the_deck(edition)},
        columns=min(edition.rules.max_players, _MOST_COLUMNS),
        most_copies=_MOST_COPIES,
    )


def playable(edition: Edition) -> str:
    """The game to play, as part of a page. Scripts are inline: a page opened from disk may not import modules."""
    limits = summary.settings(edition, "game.target") + summary.bank_limits(edition) + summary.bust_penalty(edition)
    return _render(
        "play",
        edition,
        page=page_data(edition),
        limits=unmarked(limits),
        card_text=lambda card: unmarked(summary.card_text(edition, card)),
        die=lambda face, kept: Markup(die_svg(face, kept=kept)),
        script=Markup(script(*GAME_SCRIPTS, *_SCREEN_SCRIPTS)),
    )


def script(*names: str) -> str:
    """The JavaScript engine followed by these scripts of `assets/`, as the text of one module."""
    engine = data_path("conformance", "adapters", "javascript", "tutto.mjs")
    paths = [engine, *(ASSETS / f"{name}.mjs" for name in names)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
