"""The playable page under a finger. Its clock moves only when a test says so."""

import json
from functools import cache

from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.pages import playable
from tutto_ref.rulebook.site import site_files
from tutto_ref.rulesets import load_ruleset

LATER = """extends: dice-only
cards:
  luck: {name: Luck, count: 1, skip: draw, retries: 1}
  vault: {name: Vault, count: 2, optional: true, reward: {secure: true}}
turn: {bust_penalty: {points: 100}}
"""
BOX_IN_VIEW = """each => {
  const { top, bottom } = each.getBoundingClientRect();
  if (top <= 0 || bottom >= innerHeight) each.scrollIntoView({ block: "center", behavior: "instant" });
  if (!each.checkVisibility()) throw new Error("It is not shown.");
  return each.getBoundingClientRect().toJSON();
}"""


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@cache
def _site():
    edition = Edition(load_ruleset("dice-only"), "en", ("en",))
    return site_files([edition]), playable(edition)


def write_page(folder, ruleset, language):
    """Sphinx builds the page once; other rules and languages take the place of its playable part."""
    files, part = _site()
    for name in (name for name in files if not (folder / name).exists()):
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_bytes(files[name])
    before, after = files["play.html"].decode().split(part)
    path = folder / f"{ruleset.digest[-8:]}-{language}.html"
    path.write_text(before + playable(Edition(ruleset, language, LANGUAGES)) + after, encoding="utf-8")
    return path.as_uri()


class Phone:
    def __init__(self, page, ruleset):
        self.page, self.ruleset, self.text = page, ruleset, page.inner_text
        self.key = f"tutto {ruleset.digest}"

    def pause(self, ms=1000):
        self.page.clock.fast_forward(ms)

    def touch(self, selector, times=1):
        """Where the element is now, whatever is there by the second time."""
        box = self.page.eval_on_selector(selector, BOX_IN_VIEW, strict=True)
        for left in reversed(range(times)):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.pause(250 if left else 1250)
        return self.text("#said")

    def start(self, names="A\nB", way="dealt", times=1):
        self.page.fill("#names", names)
        self.page.check(f"[value={way}]")
        self.touch("#start", times)
        return self

    def give_luck(self, *luck):
        """What chance gives next, each from 0 up to 1."""
        self.page.evaluate("luck => { Math.random = () => luck.shift() }", list(luck))

    def draw(self, card, times=1):
        """From a pile that has lost few cards."""
        rules = self.ruleset.rules
        place = rules.places[card]
        self.give_luck(*[(sum(rules.deck[:place]) + rules.deck[place] / 2) / sum(rules.deck)] * times)
        return self.touch("#draw", times)

    def roll(self, dice, times=1):
        self.give_luck(*[(int(face) - 0.5) / 6 for face in dice] * times)
        return self.touch("#roll", times)

    def keep(self, dice, times=1):
        for face in dice:
            self.touch(f"#rolled [value='{face}'][aria-pressed=false] >> nth=0")
        return self.touch("#keep", times)

    def enter(self, *turns):
        """Totals, `bust`, or the label of a card's button."""
        for turn in turns:
            if isinstance(turn, int):
                self.page.fill("#points", str(turn))
            self.touch("#enter" if isinstance(turn, int) else "#bust" if turn == "bust" else f"#named >> text={turn}")
        return self.text("#said")

    def correct(self, name, score):
        if not self.page.is_visible("#score"):
            self.touch("summary")
        self.page.select_option("#corrected", label=name)
        self.page.fill("#score", str(score))
        return self.touch("#correct")

    @property
    def moves(self):
        saved = json.loads(self.page.evaluate("key => localStorage.getItem(key)", self.key))
        return [move for press in saved["presses"] for move in press]

    @property
    def totals(self):
        return self.page.locator("#totals b").all_inner_texts()

    @property
    def offered(self):
        return self.page.locator("#moves button:enabled").all_inner_texts()

    def saved_record(self, path):
        with self.page.expect_download() as download:
            self.touch("#save")
        download.value.save_as(path)
        return path
