"""`python -m tools.manual [PAGE ...]` rewrites what is generated in these pages, or in all and in their pictures."""

import sys
from pathlib import Path

from .pages import BrokenRegion, all_pages, pictures, refreshed


def main(names: list[str]) -> None:
    """Brings the named pages up to date, or the whole manual if none is named."""
    for page in [Path(name) for name in names] or all_pages():
        try:
            _update(page, refreshed(page))
        except BrokenRegion as error:
            raise SystemExit(f"{page}: {error}") from None
    if not names:
        for path, picture in pictures().items():
            _update(path, picture)


def _update(path: Path, text: str) -> None:
    if not path.exists() or text != path.read_text(encoding="utf-8"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Rewrote {path}")


if __name__ == "__main__":
    main(sys.argv[1:])
