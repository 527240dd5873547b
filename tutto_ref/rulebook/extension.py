"""The Sphinx extension: `{rulebook} LANGUAGE` and `{playable} LANGUAGE` make pages of `tutto_rules`."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.docutils import SphinxDirective

from tutto_ref.rulesets import LANGUAGES, Ruleset, load_ruleset
from tutto_ref.version import __version__

from .blocks import html, section
from .book import rulebook, title_of
from .edition import Edition
from .pages import ASSETS, playable, reference_card

_ruleset = lru_cache(4)(load_ruleset)


def _edition(config: Config, language: str) -> Edition:
    rules = config.tutto_rules  # loaded already if it came through a pipe, which can be read only once
    return Edition(rules if isinstance(rules, Ruleset) else _ruleset(rules), language, tuple(config.tutto_languages))


class _Page(SphinxDirective):
    required_arguments = 1

    def edition(self) -> Edition:
        self.env.note_reread()  # it depends on the rules, which Sphinx does not watch
        self.env.metadata[self.env.docname] |= {"tutto-language": self.arguments[0], "tutto-page": self.name}
        return _edition(self.config, self.arguments[0])


class Rulebook(_Page):
    def run(self) -> list[nodes.Node]:
        return [rulebook(self.edition())]


class Playable(_Page):
    def run(self) -> list[nodes.Node]:
        edition = self.edition()
        return [section("try-it", title_of(edition, "play"), html(playable(edition)))]


def _mark_language(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    context["language"] = app.env.metadata.get(page, {}).get("tutto-language", context["language"])


def _write_reference_cards(app: Sphinx, error: Exception | None) -> None:
    """Beside each rulebook. They stand outside the theme, so that nothing else is printed."""
    for page, about in app.env.metadata.items() if error is None and app.builder.format == "html" else ():
        if about.get("tutto-page") == "rulebook":
            edition = _edition(app.config, about["tutto-language"])
            path = Path(app.outdir, page).with_name(f"{edition.page('card')}.html")
            path.write_text(reference_card(edition), encoding="utf-8")


def _configure(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(ASSETS / "static")]
    config.html_show_search_summary = False  # it fetches pages, which fails from disk
    config.smartquotes = False  # it would rewrite names


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("tutto_rules", "tutto", "env", (str, Ruleset))
    app.add_config_value("tutto_languages", list(LANGUAGES), "env")
    app.add_directive("rulebook", Rulebook)
    app.add_directive("playable", Playable)
    app.add_css_file("tutto.css")
    app.connect("config-inited", _configure)
    app.connect("html-page-context", _mark_language)
    app.connect("build-finished", _write_reference_cards)
    return {"version": __version__, "parallel_read_safe": False}
