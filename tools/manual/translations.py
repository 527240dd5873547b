"""The rulebook's other languages. `python -m tools.manual.translations FOLDER` builds them for the site."""

import sys
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes

from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.blocks import link, paragraph, separated
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.navigation import language_name
from tutto_ref.rulebook.site import site_files
from tutto_ref.rulesets import load_ruleset
from tutto_ref.writing import write_file


def edition(language: str) -> Edition:
    return Edition(load_ruleset(), language, LANGUAGES, "../spec/")


def language_links() -> Iterator[nodes.Node]:
    links = (link(language_name(each), f"rulebook/{edition(each).page('rulebook')}.html") for each in LANGUAGES)
    yield paragraph("The rulebook: ", *separated(" · ", links), kind="lead")


def main(folder: Path) -> None:
    files = site_files([edition(each) for each in LANGUAGES[1:]])
    for name, content in files.items():
        write_file(folder / name, content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
