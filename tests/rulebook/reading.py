"""A rulebook as its reader has it."""

import re

from docutils import nodes

from tests.support import text_of
from tutto_ref.rulebook.book import rulebook
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulesets import LANGUAGES


def book_of(ruleset, language="en"):
    return rulebook(Edition(ruleset, language, LANGUAGES, "spec/"))


def words_in(node):
    """Without the pictures."""
    return re.sub(r"[ \n]+", " ", text_of(re.sub(r"(?s)<svg.*?</svg>", "", node.astext()))).strip()


def sections_of(ruleset, language="en"):
    """The words of each, by its anchor."""
    return {each["ids"][0]: words_in(each) for each in book_of(ruleset, language).findall(nodes.section)}


def examples_in(book):
    return [words_in(each) for each in book.findall(nodes.raw) if 'class="example"' in each.astext()]
