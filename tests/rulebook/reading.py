"""A rulebook as its reader has it."""

import re
from contextlib import ExitStack
from functools import lru_cache
from unittest.mock import patch

from docutils import nodes

from tests.support import text_of
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook import book
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.navigation import book_pages
from tutto_ref.rulebook.variants import variants_and_strategy

# The parts that take most of a book's time, with the anchors that need them.
SLOW_PARTS = {"_cards": "card|ask-", "_questions": "ask-", "strategy": "strategy|when-to-stop|advice|to-win"}


def book_of(ruleset, language="en", without=()):
    """The rulebook, with the page of variants and strategy at its end."""
    edition = Edition(ruleset, language, LANGUAGES, "spec/")
    with ExitStack() as stack:
        for part in set(without) - {"strategy"}:
            stack.enter_context(patch.object(book, part, lambda *arguments: ()))
        whole = book.rulebook(edition)
    if "strategy" in book_pages(edition) and "strategy" not in without:
        whole += [each for each in variants_and_strategy(edition) if isinstance(each, nodes.section)]
    return whole


def words_in(node):
    """Without the pictures."""
    return re.sub(r"[ \n]+", " ", text_of(re.sub(r"(?s)<svg.*?</svg>", "", node.astext()))).strip()


def anchor_of(node):
    """That of a section, a ruling or a fold."""
    folded = "fold" in node["classes"] and re.match('<details id="(.*?)"', node[0].astext())
    return folded[1] if folded else next(iter(node["ids"]), None)


@lru_cache(8)
def sections_of(ruleset, language="en", without=()):
    """The words of all that has an anchor, by that."""
    parts = book_of(ruleset, language, without).findall(nodes.Element)
    return {anchor: words_in(each) for each in parts if (anchor := anchor_of(each))}


def section_of(ruleset, anchor, language="en"):
    others = tuple(part for part, anchors in SLOW_PARTS.items() if not re.match(anchors, anchor))
    return sections_of(ruleset, language, others)[anchor]


def examples_in(book):
    folds = (each for each in book.findall(nodes.container) if each[1:] and 'class="moves"' in each[1].astext()[:20])
    return list(map(words_in, folds))
