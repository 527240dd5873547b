"""A site's search index, with Sphinx's stemmer and stop words.

Sphinx's own search finds only whole pages that have every word, and has no excerpts when opened from disk.
"""

import json
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx
from sphinx.search import IndexBuilder

from tutto_ref.rulesets import Json

from .edition import Edition

_PLACES = "section[id], details[id]"
_TITLES = "h1, h2, h3, h4, h5, h6, summary"
# What is there to operate the page, and the pictures and worked examples, which would match almost any word.
_NOT_TO_FIND = "nav, svg, sup, .headerlink, .on-screen, .notice, .example, .deck, .figures"


def index_script(edition: Edition, app: Sphinx) -> str:
    """The index of the pages that Sphinx has written, as `assets/static/ranking.js` reads it."""
    addresses = map(app.builder.get_target_uri, sorted(app.env.found_docs))
    pages = {address: (app.outdir / address).read_text(encoding="utf-8") for address in addresses}
    sphinx = IndexBuilder(app.env, edition.language, {}, "")
    index = {
        "language": edition.language,
        "stopWords": [*sorted(sphinx.lang.stopwords), *edition.say("search.stop_words").split()],
        "synonyms": edition.say_each("search.synonyms"),
        "places": [place for address, page in pages.items() for place in _places(edition, address, page)],
    }
    stemmer = f"(() => {{\n{sphinx.get_js_stemmer_code()}\nreturn new Stemmer(); }})()"
    return (
        f"SEARCH.indexes.push({{ address: document.currentScript.src, stemmer: {stemmer}, ...{json.dumps(index)} }});\n"
    )


def _places(edition: Edition, address: str, page: str) -> list[Json]:
    """Each section and each fold that a link can lead to, without the text of those inside it."""
    (article,) = BeautifulSoup(page, "html.parser").select("article")
    is_the_rulebook = bool(article.select("#rulebook"))
    for each in article.select(_NOT_TO_FIND):
        each.extract()
    also = _other_words(edition) if is_the_rulebook else {}
    places = []
    for place in reversed(article.select(_PLACES)):
        anchor = str(place["id"])
        title, *above = _titles(place)
        card = _card_of(place) if is_the_rulebook else ""
        place.extract()
        places.append(
            {
                "page": address,
                "ids": [anchor, *(each["id"] for each in place.select("a[id]"))],
                "title": title,
                "under": above[0] if above else "",
                "card": card,
                "also": also.get(_first_asked(anchor), ""),
                "text": _text(place).removeprefix(title).strip(),
                "kind": _kind(place, is_the_rulebook),
            }
        )
    return places[::-1]


def _other_words(edition: Edition) -> dict[str, str]:
    """What players type for a place that its own text does not have, by its anchor."""
    amounts = {"target": edition.rules.target, "penalty": max(card.penalty.points for card in edition.deck)}
    return {anchor: edition.say(f"search.also.{anchor}", **amounts) for anchor in edition.template("search.also")}


def _titles(place: Tag) -> Iterator[str]:
    """Its own, and those of the sections around it."""
    for each in (place, *place.find_parents("section")):
        yield _text(each.select_one(_TITLES) or each)


def _card_of(place: Tag) -> str:
    """The name of the card that a place explains, or that it stands under."""
    entry = place.css.closest("#cards > section")
    return next(_titles(entry)) if entry else ""


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())


def _first_asked(anchor: str) -> str:
    """A question that stands under several cards has their numbers after its anchor."""
    return anchor.rstrip("-0123456789")


def _kind(place: Tag, is_in_the_rulebook: bool) -> str:
    if not is_in_the_rulebook:
        return "other"
    return "question" if place.name == "details" else "rule"
