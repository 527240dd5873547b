"""`python -m tools.manual [PAGE ...]` rewrites what is generated in these pages, or in all."""

import sys
from pathlib import Path

from tutto_ref.writing import write_text

from .pages import all_pages, refreshed
from .regions import BrokenRegion


def main(names: list[str]) -> None:
    for page in [Path(name).resolve() for name in names] or all_pages():
        try:
            text = refreshed(page)
        except BrokenRegion as error:
            raise SystemExit(f"{page}: {error}") from None
        if text != page.read_text(encoding="utf-8"):
            write_text(page, text)
            print(f"Rewrote {page}")


if __name__ == "__main__":
    main(sys.argv[1:])
