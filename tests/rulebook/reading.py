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

# The parts that take most of a book's time, with the anchors that are in them.
SLOW_PARTS = {"_cards": "card", "_questions": "ask-", "strategy": "strategy|when-to-stop|advice|to-win"}


def book_of(ruleset, language="en", without=()):
    with ExitStack() as stack:
        for part in without:
            stack.enter_context(patch.object(book, part, lambda edition: ()))
        return book.rulebook(Edition(ruleset, language, LANGUAGES, "spec/"))


def words_in(node):
    """Without the pictures."""
    return re.sub(r"[ \n]+", " ", text_of(re.sub(r"(?s)<svg.*?</svg>", "", node.astext()))).strip()


@lru_cache(8)
def sections_of(ruleset, language="en", without=()):
    """The words of each, by its anchor."""
    return {each["ids"][0]: words_in(each) for each in book_of(ruleset, language, without).findall(nodes.section)}


def section_of(ruleset, anchor, language="en"):
    others = tuple(part for part, anchors in SLOW_PARTS.items() if not re.match(anchors, anchor))
    return sections_of(ruleset, language, others)[anchor]


def examples_in(book):
    return [words_in(each) for each in book.findall(nodes.raw) if 'class="example"' in each.astext()]
