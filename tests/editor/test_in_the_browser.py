"""The built editor in Chromium, against what the commands print. It needs Node, and CI runs it after `make site`."""

import json
import re
from io import BytesIO
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from editor.answers import page
from tests.editor.tab import PATIENCE, Tab, link_to
from tests.support import ROOT, tutto, tutto_json
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.limits import MOST_BYTES

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("editor")]

SUNDAY = "# Gran's rules\nname: Sunday\nextends: [tutto-short, torte]  # since 1998\ncards:\n  stop: {count: 4}\n"
FAULTY = [
    "extends: tuto",
    "extends: tutto\ngame:\n\ttarget: 4000",
    "name: 🎲\nextends: tutto\ngame: {targt: 4000, tie: coin}\nplayers: {min: 1.5}",
    "extends: [farkle, fewer-stops]",
    "extends: ./other.yaml",
    "extends: tutto\ndice: {count: 10, faces: 12}",
    "extends: tutto\nname: A #1\nexamples:\n- {title: B, events: [draw x2; roll 1 1 1 2 3 4; keep 2]}",
    "extends: tutto\nexamples:\n- {title: B, score_roll: [1, 2], points: 50}",
    "extends: tutto\nname: \x07",
    'extends: tutto\nname: "\\ud800"',
    'extends: tutto\nname: "\\U00110000"',
    "",
]
PAST_THE_LIMITS = [
    "[" * 50_000,
    "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
    "extends: tutto\n" + "x" * MOST_BYTES,
    "extends: tutto\ncards:\n" + "".join(f"  c{n}: {{count: 1}}\n" for n in range(201)),
]
MARKUP = "</script></title><img src=x onerror=top.ran=1>{{7*7}}\"'"


def agrees_with_check(tab, path):
    (due,) = tutto_json("check", path.name, cwd=path.parent, status=None)["files"]
    faults = [f"Line {each['line']} {'warning: ' * each['warning']}{each['message']}" for each in due["faults"]]
    assert tab.all("#faults li") == faults
    assert tab.page.inner_text("#verdict") in tutto("check", path.name, cwd=path.parent, status=None).stdout.split("\n")
    return due


def test_faults_are_those_of_check_and_the_page_outlives_the_limits(tab, write):
    for text in [*FAULTY, *PAST_THE_LIMITS, SUNDAY]:
        tab.open(link_to(text))
        agrees_with_check(tab, write(text))
        assert tab.fits_the_screen
    assert tab.page.is_enabled("text=The odds")


def test_every_shipped_file_is_checked_and_told_as_by_check(tab, write):
    for path in sorted(ROOT.glob("spec/*rules*/*.yaml")):
        text = path.read_text(encoding="utf-8")
        tab.open(link_to(text))
        due = agrees_with_check(tab, write(text))["differences"]
        assert tab.all("#sentences li") == ([] if path.stem == "dice-only" else due)  # its players know no Tutto


def test_the_form_edits_the_text_and_the_changes_follow_in_any_language(tab, write):
    tab.open().type("name: Sunday  # ours\nextends: tutto\n")
    tab.page.select_option("#game", "tutto-long")
    for summary in ("House rules", "Cards in the deck"):
        tab.page.get_by_text(summary, exact=True).tap()
    for name in ("torte", "three-pairs", "chance"):
        tab.page.check(f"[value={name}]")
    tab.page.uncheck("[value=chance]")
    tab.set("game.target", 4000)
    tab.set("cards.torte.count", 3)
    tab.shows(".cm-content", "count: 3")
    due = "name: Sunday  # ours\nextends: [tutto-long, torte, three-pairs]\ngame:\n  target: 4000\n"
    assert tab.checked().text == f"{due}cards:\n  torte: {{count: 3}}\n"
    for language in ("de", "fr", "nl", "en"):
        tab.page.select_option("#language", language)
        assert tab.checked().all("#sentences li") == differences(
            load_ruleset(write(tab.text)), load_ruleset(), language
        )
    assert tab.fits_the_screen
    assert not any("figures.zip" in each for each in tab.page.context.requested)


def test_typing_is_completed_marked_and_shown_in_the_form(tab):
    tab.open().type("extends: [farkle, roll-on]\ngame:").page.keyboard.type("\ntarget: 7000\n")
    tab.checked()
    assert (tab.page.input_value("#game"), tab.page.input_value("[name='game.target']")) == ("farkle", "7000")
    assert tab.page.is_checked("[value=roll-on]") and tab.page.is_disabled("[value=three-pairs]")  # Farkle has those
    tab.page.keyboard.type("nega")
    tab.page.get_by_role("option", name="negative_scores").tap()
    tab.page.keyboard.type("maybe")
    tab.shows("#faults", "maybe")
    assert (tab.text.split("\n")[3], tab.all(".cm-lintRange-error")) == ("  negative_scores: maybe", ["maybe"])


def test_the_odds_and_a_trial_are_those_of_the_commands_and_a_trial_can_be_stopped(tab, write):
    rules = write(SUNDAY)
    tab.open(link_to(SUNDAY)).page.select_option("#games", "10000")
    tab.page.get_by_text("Run a trial").tap()
    tab.page.wait_for_selector("#doing:text('Playing') + progress[value]")
    tab.type(f"{SUNDAY}# typed meanwhile\n").press("Stop")
    tab.shows("#notice", "Stopped")
    tab.press("The odds")
    assert tab.all("#printed") == [tutto("analyze", "--rules", rules).stdout.rstrip()]
    tab.page.select_option("#games", "1000")
    tab.page.select_option("#players", "3")
    tab.press("Run a trial")
    words = "--rules", rules, "--against", "tutto", "--games", 1000, "--players", 3, "--jobs", 1
    assert tab.all("#printed") == [tutto("simulate", *words).stdout.rstrip()]
    tab.shows("#charts", f"{tutto_json('simulate', *words)['against'][0]['wins'][2]['value']:.1%}")
    assert tab.fits_the_screen and tab.page.is_hidden("#outdated")
    assert tab.type(SUNDAY.replace("4", "5")).page.is_visible("#outdated")


def test_the_pages_are_the_packages_own_and_a_score_outlives_a_reload(tab):
    tab.open(link_to(SUNDAY)).page.select_option("#language", "fr")
    buttons = {"leaflet": "Leaflet", "card": "Reference card", "sheet": "Score sheet", "cutouts": "Cards to cut out"}
    for kind, button in buttons.items():
        tab.press(button)
        assert tab.page.get_attribute("#frame", "srcdoc") == page("rule.yaml", SUNDAY, "fr", kind)
        expect(tab.frame.locator("h1")).to_contain_text("Sunday")
        tab.press("← Back to the editor")
    tab.press("Reference card")
    tab.page.go_back()
    expect(tab.page.locator("#page")).to_be_hidden()
    tab.press("Keep score")
    tab.frame.locator("#start").tap()
    tab.frame.locator("#points").fill("450")
    tab.page.wait_for_timeout(700)  # the page ignores a second tap for so long
    tab.frame.locator("#enter").tap()
    tab.reload()
    expect(tab.frame.locator("[lang=fr] #totals")).to_contain_text("450", **PATIENCE)


def test_the_browsers_own_print_gives_the_open_page_whole_and_alone(tab, phone):
    tab.open(link_to(SUNDAY)).press("Leaflet")
    tab.page.wait_for_selector("#on-paper h1", state="attached")
    alone = phone.new_page()
    alone.set_content(page("rule.yaml", SUNDAY, "en", "leaflet"))
    printed, due = ([each.extract_text() for each in PdfReader(BytesIO(one.pdf())).pages] for one in (tab.page, alone))
    assert printed == due and len(due) > 1


def test_no_page_opens_over_other_rules(tab):
    tab.open(link_to(SUNDAY)).page.get_by_role("button", name="Leaflet").tap()
    tab.open(link_to("extends: farkle")).shows("#notice", "The rules changed")
    tab.press("Play")
    tab.open(link_to(SUNDAY)).page.go_back()
    tab.shows(".cm-content", "farkle")
    assert tab.checked().page.is_hidden("#page")


def test_enter_after_a_whole_value_starts_a_line(tab):
    tab.open().type("extends: ").page.keyboard.type("tutto")
    tab.page.get_by_role("option", name="tutto-long").wait_for()
    tab.page.keyboard.type("\n# next", delay=200)
    assert tab.text == "extends: tutto\n# next"


def test_a_strangers_text_stays_text_in_every_part(tab):
    words = {"name": MARKUP, "description": MARKUP}
    cards = {"mine": words | {"count": 1, "reward": {"add": 100}}}
    rules = {"extends": "tutto-short", "terms": {"bust": MARKUP}, "cards": cards} | words
    tab.open(link_to(json.dumps({"extends": MARKUP}), file=f"../{MARKUP}")).shows("#faults", "<img src=x")
    tab.open(link_to(json.dumps(rules))).page.select_option("#games", "1000")
    for place in ("#sentences", "#cards"):
        tab.shows(place, MARKUP)
    for button in ("The odds", "Run a trial"):
        tab.press(button)
        tab.shows("#printed", "<img")
    for button in ("Play", "Leaflet", "Reference card", "Score sheet", "Cards to cut out"):
        tab.press(button)
        expect(tab.frame.locator("h1")).to_contain_text(MARKUP)
        assert tab.frame.locator("img").count() == 0
        tab.press("← Back to the editor")
    assert (tab.page.locator("img[src=x]").count(), tab.page.evaluate("window.ran")) == (0, None)


def test_a_draft_outlives_a_reload_and_only_its_owner_replaces_it(tab, phone, address):
    theirs = "extends: farkle\n"
    tab.open().page.fill(".cm-content", SUNDAY)
    assert tab.reload().text == SUNDAY
    other = Tab(phone.new_page(), address).open(link_to(theirs))
    assert (other.text, other.page.is_visible("#not-the-draft")) == (theirs, True)
    assert other.type(f"{theirs}# edited").reload().text == f"{theirs}# edited"
    other.press("Back to my draft")
    assert (other.checked().text, other.page.is_visible("#not-the-draft")) == (SUNDAY, False)
    other.page.go_back()
    other.shows(".cm-content", "# edited")
    other.press("Replace my draft")
    assert tab.type(f"{SUNDAY}# in the first tab").page.is_visible("#not-the-draft")
    assert Tab(phone.new_page(), address).open().text == f"{theirs}# edited"


def test_a_stored_draft_opens(tab, phone):
    """As the first release of the editor stores it. `link_to` has that release's links."""
    key = f"tutto editor at {urlparse(tab.address).path.removesuffix('index.html')}"
    draft = json.dumps({"file": "ours.yaml", "text": SUNDAY})
    phone.add_init_script(f"localStorage.setItem(...{json.dumps([key, draft])})")
    assert (tab.open().text, tab.all("#verdict")) == (SUNDAY, ["ours.yaml is fine."])


def test_nothing_of_other_rules_gets_into_the_draft(tab):
    tab.open().type(SUNDAY).open(link_to("extends: farkle\n"))
    tab.page.fill("[name='game.target']", "1234")
    tab.page.go_back()
    tab.shows(".cm-content", "Sunday")
    tab.page.click(".cm-content")
    tab.page.keyboard.press("Control+z")
    assert tab.checked().text == SUNDAY
    tab.open(link_to(f"{SUNDAY}# theirs")).type(SUNDAY).type(f"{SUNDAY}# theirs again")
    assert tab.open().text == SUNDAY


def test_a_draft_that_cannot_be_stored_is_not_said_to_be(tab):
    tab.open().type(SUNDAY).page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    tab.page.keyboard.type("# more")
    assert (tab.page.is_visible("#unstored"), tab.page.is_visible("#not-the-draft")) == (True, False)


def test_a_button_takes_what_was_just_typed_and_a_refused_choice_is_put_back(tab):
    tab.open().page.fill("[name='game.target']", "4.100")
    tab.press("Copy link")
    expect(tab.page.locator("#link")).to_have_value(re.compile("target%3A\\+4100"))
    tab.page.locator("[name='game.target']").press_sequentially("7k")
    tab.press("Copy link")
    tab.shows("#form-note", "not a whole number")
    assert tab.checked().page.input_value("[name='game.target']") == "4100"


def test_the_link_holds_the_rules_and_a_part_of_it_is_refused(tab, browser):
    text = f"{SUNDAY}# 100% & more + é 🎲\n"
    tab.open().type(text).press("Copy link")
    tab.shows("#notice", "holds the rules")
    link = tab.page.input_value("#link")
    assert link == tab.page.url
    with browser.new_context() as elsewhere:
        other = Tab(elsewhere.new_page(), link[: link.index("cards")]).open()
        other.shows("#notice", "cut short")
        assert "Sunday" not in other.text
        assert Tab(other.page, link).open().text == text


def test_a_file_opens_as_the_commands_read_it_and_is_saved_under_its_name(tab, write):
    text = f"{SUNDAY}# café\n"
    tab.open()
    for name, encoding in ("a", "utf-16"), ("b", "cp1252"), ("Our game", "utf-8-sig"):
        tab.choose_file(write(text.replace("\n", "\r\n").encode(encoding), f"{name}.yaml"))
        tab.shows("#verdict", f"{name}.yaml is fine")
        assert tab.text == text
    for content, reason in (b"\x89PNG\0\x81\x8d", "not text"), (b"#" * (MOST_BYTES + 1), "larger than the limit"):
        tab.choose_file(write(content))
        tab.shows("#notice", reason)
    with tab.page.expect_download() as saved:
        tab.press("Save")
    assert (saved.value.suggested_filename, saved.value.path().read_bytes()) == ("Our game.yaml", text.encode())


@pytest.mark.parametrize(
    ("file", "answer", "reason"),
    [
        ("check.zip", {"status": 404}, "check.zip could not be loaded (the server answered 404)"),
        ("worker.js", {"status": 404}, "worker.js could not be loaded"),
        ("editor.js", {"status": 404}, "editor.js could not be loaded"),
        ("python_stdlib.zip", {"body": "<h1>Sign in</h1>"}, "python_stdlib.zip could not be loaded (it is damaged"),
    ],
)
def test_if_it_cannot_start_it_says_why_and_can_try_again(tab, phone, file, answer, reason):
    phone.route(f"**/{file}", lambda route: route.fulfill(**answer), times=1)
    tab.page.goto(tab.address)
    tab.shows("#failure", reason)
    tab.press("Try again")
    tab.shows("#verdict", "is fine")


def test_a_python_that_does_not_compile_is_not_waited_for(tab, phone, site):
    nothing = bytes((site / "editor/pyodide.asm.wasm").stat().st_size)
    phone.route("**/*.wasm", lambda route: route.fulfill(body=nothing))
    tab.page.goto(tab.address)
    tab.shows("#failure", "WebAssembly")


def test_it_shows_progress_while_it_loads(tab, phone):
    phone.route("**/check.zip", lambda route: None)
    tab.page.goto(tab.address)
    tab.shows("#loading", "Loading Python")
    assert 0 < float(tab.page.get_attribute("#loaded", "value")) < 1


def test_from_disk_it_says_that_it_needs_a_server(tab, site):
    tab.page.goto((site / "editor/index.html").as_uri())
    tab.shows("#failure", "make serve")
