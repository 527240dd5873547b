"""What the editor loads, and how soon it answers in Chromium."""

import gzip
import shutil
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from tools.bench_results import Row

from .building import build
from .serving import serving

_RULES = "name: Sunday\nextends: [tutto, three-pairs]\ngame: {target: %d}\n"
# From each check's message to the worker until its answer.
_TIMES_CHECKS = """
window.checks = [];
const send = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const began = performance.now();
  const note = () => checks.push((performance.now() - began) / 1000);
  if (message.call === "answers:check") this.addEventListener("message", note, { once: true });
  send.call(this, message);
};"""


class _Visit(NamedTuple):
    first_bytes: int
    first_check: float
    later_check: float
    more_bytes: int
    odds: float
    trial: float


def measure_the_editor(scratch: Path) -> Iterator[Row]:
    """The median of five visits, each in a new browser."""
    folder = scratch / "site" / "editor"
    build(folder)
    visits = []
    with serving(folder.parent) as site, sync_playwright() as playwright:
        for _ in range(5):
            with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
                visits.append(_visit(browser.new_page(), f"{site}/editor/index.html", folder))
    usual = _Visit(*map(statistics.median, zip(*visits, strict=True)))
    yield "The editor: loaded for the first check, compressed", f"{usual.first_bytes / 1e6:.1f} MB", "7.4 MB"
    yield "… from opening it until that check's result", f"{usual.first_check:.1f} s", "4.7 s"
    yield "… a later check", f"{usual.later_check:.2f} s", "0.1 s"
    yield "… loaded for the odds, with NumPy", f"{usual.more_bytes / 1e6:.1f} MB more", "5.5 MB"
    yield "… the first odds", f"{usual.odds:.1f} s", "none"
    yield "… a trial of 2,000 games, beside 2,000 of Tutto", f"{usual.trial:.1f} s", "none"


def _visit(page: Page, address: str, folder: Path) -> _Visit:
    loaded = set()
    page.on("request", lambda request: loaded.add(request.url.rpartition("/")[2]))
    page.add_init_script(_TIMES_CHECKS)
    page.set_default_timeout(120_000)

    def compressed() -> int:
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder.iterdir() if path.name in loaded)

    began = time.perf_counter()
    page.goto(address)
    page.wait_for_selector("#verdict.fine")
    first_check = time.perf_counter() - began
    first_bytes = compressed()
    for target in range(3000, 4100, 100):
        page.fill(".cm-content", _RULES % target)
        page.get_by_text(f"The target is {target:,}").wait_for()
    later_check = statistics.median(page.evaluate("checks.slice(-11)"))
    odds, trial = (_seconds_for(page, button) for button in ("The odds", "Run a trial"))
    return _Visit(first_bytes, first_check, later_check, compressed() - first_bytes, odds, trial)


def _seconds_for(page: Page, button: str) -> float:
    began = time.perf_counter()
    page.get_by_role("button", name=button).click()
    page.wait_for_selector("#working", state="hidden")
    if page.is_visible("#notice"):
        raise SystemExit(page.inner_text("#notice"))
    return time.perf_counter() - began
