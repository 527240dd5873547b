"""`python -m tools.editor.picture`, after `make site`, takes the README's picture of the editor."""

import shutil
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from .building import ROOT
from .serving import serving

_RULES = """\
name: Sunday Tutto
extends: [tutto-short, three-pairs]
cards:
  stop: {count: 4}  # it was 10
"""


def main() -> None:
    with serving(ROOT / "docs/_build/html") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1240, "height": 685}, locale="en")
        page.goto(f"{site}/editor/index.html#{urlencode({'file': 'sunday.yaml', 'rules': _RULES})}&end")
        page.get_by_text("Run a trial").click()
        page.wait_for_selector("#charts svg", timeout=120_000)
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=ROOT / "docs/editor/picture.png")


if __name__ == "__main__":
    main()
