"""The Sphinx extension: `{tutto-page} KIND` makes a page of `tutto_rules`, in the build's language."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from html import escape
from pathlib import Path, PurePosixPath
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config
from sphinx.util.docutils import SphinxDirective

from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulesets import Ruleset, load_ruleset
from tutto_ref.version import __version__

from .app import ASSETS, app_files, app_name
from .blocks import prose, section
from .book import rulebook
from .edition import Edition
from .navigation import printed_pages
from .pages import printed_page
from .search_index import index_script
from .variants import variants_and_strategy

_ruleset = lru_cache(4)(load_ruleset)
# The theme's labels for screen readers: the tag up to the label, and the label.
_LABEL = re.compile(r'(<(?:input|button) [^<>]*aria-label=")(Toggle [^"]*)')


def _edition(config: Config) -> Edition:
    rules = config.tutto_rules  # loaded already if it came through a pipe, which can be read only once
    ruleset = rules if isinstance(rules, Ruleset) else _ruleset(rules)
    return Edition(ruleset, config.language, tuple(config.tutto_languages), config.tutto_specification)


def _playable(edition: Edition) -> nodes.section:
    """It gives the page its place in the sidebar and the search. The page itself is written after the build."""
    return section("game-table", app_name(edition), prose(edition.say("play.about")))


_PAGES = {"rulebook": rulebook, "strategy": variants_and_strategy, "play": _playable}


class _Page(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        (kind,) = self.arguments
        self.env.note_reread()  # it depends on the rules, which Sphinx does not watch
        self.env.metadata[self.env.docname]["tutto-page"] = kind
        return [_PAGES[kind](_edition(self.config))]


def _rulebook_folder(app: Sphinx) -> PurePosixPath:
    pages = [page for page, about in app.env.metadata.items() if about.get("tutto-page") == "rulebook"]
    return PurePosixPath(*pages[:1]).parent


def _translate_theme(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    """The theme ships no translations."""
    edition = _edition(app.config)
    words = edition.template("theme")

    def translated(text: str) -> str:
        return text.replace(text.strip(), escape(words[text.strip()])) if text.strip() in words else text

    context["gettext"] = context["_"] = translated
    context["with_labels_translated"] = partial(_LABEL.sub, lambda found: found[1] + translated(found[2]))
    context["search_page"] = edition.page("search")


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """That of the first language is the site's own, so it looks in the others too."""
    edition = _edition(app.config)
    first, *others = edition.languages
    indexes = [f"{edition.page('searchindex')}.js"]
    if edition.language == first:
        indexes += [str(_rulebook_folder(app) / f"{edition.page('searchindex', each)}.js") for each in others]
    found = {str(count): each for count, each in edition.template("search.found").items()}  # JSON's keys are text
    context = {
        "title": edition.say("theme.Search"),
        "search_found": found,
        "needs_script": edition.say("search.needs_script"),
        "search_indexes": indexes,
    }
    yield edition.page("search"), context, "results.html"


def _write_own_pages_and_index(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    edition = _edition(app.config)
    index = index_script(edition, app)  # before the playable page, all interface, takes its entry's place
    (app.outdir / f"{edition.page('searchindex')}.js").write_text(index, encoding="utf-8")
    folder = app.outdir / _rulebook_folder(app)
    for kind in printed_pages(edition):
        (folder / f"{edition.page(kind)}.html").write_text(printed_page(edition, kind), encoding="utf-8")
    for name, content in app_files(edition).items():
        (folder / name).write_bytes(content)


def _configure(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(ASSETS / "static")]
    config.templates_path = [*config.templates_path, str(Path(__file__).parent / "templates" / "theme")]
    config.html_show_sphinx = False  # the theme puts English around that name
    config.smartquotes = False  # it would rewrite names


def _replace_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def setup(app: Sphinx) -> dict[str, Any]:
    """Sphinx calls this to load the extension."""
    app.add_config_value("tutto_rules", "tutto", "env", (str, Ruleset))
    app.add_config_value("tutto_languages", list(LANGUAGES), "env")
    app.add_config_value("tutto_specification", "", "env")
    app.add_directive("tutto-page", _Page)
    app.add_css_file("tutto.css")
    app.add_js_file("unfold.js")
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _replace_search)
    app.connect("html-page-context", _translate_theme)
    app.connect("html-collect-pages", _search_page)
    app.connect("build-finished", _write_own_pages_and_index)
    return {"version": __version__, "parallel_read_safe": False}
