"""The reference card and the playable page, from templates that escape all that goes into them."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tutto_ref.files import data_path
from tutto_ref.game.pictures import die_svg
from tutto_ref.rulesets.dice_odds import costs_to_bust

from . import summary
from .book import switch_html, title_of
from .edition import Edition
from .pictures import card_svg, dice_html

ASSETS = Path(__file__).parent / "assets"


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {}  # cards keep their order
    return environment


def _render(kind: str, edition: Edition, **more: object) -> str:
    return (
        _templates()
        .get_template(f"{kind}.html")
        .render(
            edition=edition,
            say=edition.say,
            switch=Markup(switch_html(edition, kind)),
            picture=lambda card: Markup(card_svg(edition, card)),
            **more,
        )
    )


def reference_card(edition: Edition) -> str:
    """A whole page. Its own script shrinks the type until all of it fits on one sheet of A4."""
    return _render(
        "card",
        edition,
        title=title_of(edition, "card"),
        summary=summary,
        dice=lambda faces: Markup(dice_html(edition, faces)),
    )


def playable(edition: Edition) -> str:
    """Part of a page. Scripts are inline, since a page opened from disk may not import modules."""
    sources = data_path("conformance", "adapters", "javascript", "tutto.mjs"), *sorted(ASSETS.glob("*.mjs"))
    page = {
        "rules": edition.ruleset.wire_form,
        "digest": edition.ruleset.digest,
        "words": edition.template("play") | edition.template("example"),
        "thousands": edition.words.templates["numbers"]["thousands"],
        "and": edition.words.templates["and"],
        "cardless": edition.cardless,
        "cards": [[card.id, edition.card_name(card), edition.card_text(card)] for card in edition.deck],
    }
    bust_penalty = edition.setting("turn.bust_penalty.points") if costs_to_bust(edition.rules) else ""
    return _render(
        "play",
        edition,
        page=page,
        limits=" ".join([edition.setting("game.target"), *summary.bank_limits(edition), bust_penalty]).strip(),
        die=lambda face, kept: Markup(die_svg(face, kept=kept)),
        script=Markup("\n".join(path.read_text(encoding="utf-8") for path in sources)),
    )
