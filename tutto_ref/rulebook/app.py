"""The playable page, with the files that let a phone install it and use it offline."""

import json
from pathlib import Path

from markupsafe import Markup

from tutto_ref.files import data_path
from tutto_ref.table.pictures import die_svg

from . import summary
from .edition import Edition
from .page_data import amount_keys, page_data
from .pages import render
from .rulings import unmarked

ASSETS = Path(__file__).parent / "assets"
GAME_SCRIPTS = ("words", "pad", "turns", "tally", "telling", "match", "records")  # these need no browser
_SCREEN_SCRIPTS = ("storage", "device", "controls", "sheet", "view", "table", "keys", "scorer", "seating")
_FELT = "#17573b"  # as in play.css
_ICONS = {192: "play-192.png", 512: "play-512.png"}  # by their size in pixels


def app_name(edition: Edition) -> str:
    """What the page is called."""
    return edition.labelled(edition.name, edition.say("play.name"))


def app_files(edition: Edition) -> dict[str, bytes]:
    """The files by their names. Each language has its own page and manifest, and they share the rest."""
    kept_offline = [*_ICONS.values()]
    for language in edition.languages:
        play, card = (edition.page(kind, language) for kind in ("play", "card"))
        kept_offline += [f"{play}.html", f"{play}.webmanifest", f"{card}.html"]
    texts = {
        f"{edition.page('play')}.html": playable(edition),
        f"{edition.page('play')}.webmanifest": _manifest(edition),
        "play-worker.js": render("play-worker.js", edition, files=kept_offline),
    }
    icons = {name: (ASSETS / name).read_bytes() for name in _ICONS.values()}
    return {name: text.encode() for name, text in texts.items()} | icons


def _manifest(edition: Edition) -> str:
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, name in _ICONS.items()
    ]
    manifest = {
        "name": app_name(edition),
        "short_name": edition.name,
        "lang": edition.language,
        "start_url": f"{edition.page('play')}.html",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": icons,
    }
    return json.dumps(manifest, indent=1)


def playable(edition: Edition) -> str:
    """The whole page. Scripts are inline, since a page that is opened from disk may not import modules."""
    limits = summary.settings(edition, "game.target") + summary.bank_limits(edition) + summary.bust_penalty(edition)
    return render(
        "play.html",
        edition,
        title=app_name(edition),
        colour=_FELT,
        icon=_ICONS[192],
        page=page_data(edition),
        amounts=amount_keys(edition.rules),
        limits=unmarked(limits),
        card_text=lambda card: unmarked(summary.card_text(edition, card).sentences),
        die=lambda face, kept: Markup(die_svg(face, kept=kept)),
        style=Markup((ASSETS / "play.css").read_text(encoding="utf-8")),
        script=Markup(script(*GAME_SCRIPTS, *_SCREEN_SCRIPTS)),
    )


def script(*names: str) -> str:
    """The JavaScript engine followed by these scripts of `assets/`, as the text of one module."""
    engine = data_path("conformance", "adapters", "javascript", "tutto.mjs")
    paths = [engine, *(ASSETS / f"{name}.mjs" for name in names)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
