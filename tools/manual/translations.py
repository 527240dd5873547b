"""The rulebook's other languages. `python -m tools.manual.translations FOLDER` builds them for the site."""

import sys
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes

from tutto_ref.rulebook.blocks import link, paragraph
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.navigation import language_name
from tutto_ref.rulebook.site import site_files
from tutto_ref.rulesets import LANGUAGES, load_ruleset


def edition(language: str) -> Edition:
    return Edition(load_ruleset(), language, LANGUAGES, "../spec/")


def language_links() -> Iterator[nodes.Node]:
    links = (link(language_name(each), f"rulebook/{edition(each).page('rulebook')}.html") for each in LANGUAGES)
    yield paragraph("The rulebook: ", *[part for each in links for part in (" · ", each)][1:], kind="lead")


def main(folder: Path) -> None:
    for name, content in site_files([edition(each) for each in LANGUAGES[1:]]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
