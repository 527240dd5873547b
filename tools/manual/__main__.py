"""`python -m tools.manual [PAGE ...]` rewrites what is generated in these pages, or in all and in their pictures."""

import sys
from pathlib import Path

from tutto_ref.writing import write_text

from .pages import all_pages, refreshed
from .pictures import pictures
from .regions import BrokenRegion


def main(names: list[str]) -> None:
    for page in [Path(name).resolve() for name in names] or all_pages():
        try:
            _update(page, refreshed(page))
        except BrokenRegion as error:
            raise SystemExit(f"{page}: {error}") from None
    for path, picture in () if names else pictures().items():
        _update(path, picture)


def _update(path: Path, text: str) -> None:
    if not path.exists() or text != path.read_text(encoding="utf-8"):
        write_text(path, text)
        print(f"Rewrote {path}")


if __name__ == "__main__":
    main(sys.argv[1:])
