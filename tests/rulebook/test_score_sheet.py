"""Keeping score for a real box on the playable page, in Chromium on a touch screen of 390 px."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.pad_games import entered, game_with_a_slip
from tests.rulebook.phone import fits_the_screen
from tests.support import sampled, stored, tutto, tutto_json
from tutto_ref.engine import Draw
from tutto_ref.language.words import LANGUAGES
from tutto_ref.table.turns import turns_of

pytestmark = pytest.mark.xdist_group("score sheet")


@pytest.fixture
def pad(tab):
    return lambda names="ABC", *page: tab(*page).start("\n".join(names), "box")


def test_a_slip_is_changed_with_its_penalty_and_that_is_undone(pad, tab, tmp_path):
    phone = pad()
    phone.enter(5000, 1000, "Plus/Minus", "stop", "Stop")
    before = [["5,000 −1,000", "1,000", "1,000"], ["–", "", ""]]
    assert (phone.sheet, phone.totals) == (before, ["4,000", "1,000", "1,000"])
    assert "5,000 is changed to 500. A now has 500, not 4,000. B now has 0, not 1,000." in phone.change(1, 0, 500)
    assert (phone.sheet[0], phone.totals) == (["500", "1,000 −1,000", "1,000"], ["500", "0", "1,000"])
    assert phone.page.locator("#pad .changed").count() == 2
    assert tutto_json("replay", phone.saved_record(tmp_path / "game.txt"))["scores"] == [500, 0, 1000]
    phone = tab()
    phone.enter(50)
    assert (phone.touch("#undo", times=2), phone.sheet) == ("The change is taken back.", before)


@pytest.mark.parametrize(
    ("turns", "change", "named", "totals", "heading"),
    [
        ([6000, 6000, 0, 50], (1, 1, 600), "Round 2: A (50).\nThe game would", ["6,000", "600", "0"], "A wins"),
        ([6000, 600, 6000, 50, 100], (1, 1, 6000), "Round 2: C (100).\nAnother", ["6,050", "6,000", "6,000"], "B to"),
    ],
)
def test_no_turn_is_dropped_without_asking(turns, change, named, totals, heading, pad):
    phone = pad()
    phone.enter(*turns)
    before = phone.sheet
    phone.change(*change)
    assert named in phone.question
    assert (phone.touch("#no"), phone.sheet) == ("Nothing is changed.", before)
    phone.change(*change)
    phone.touch("#yes")
    assert (phone.totals, phone.text("#to-move").startswith(heading)) == (totals, True)
    phone.touch("#undo")
    assert phone.sheet == before


def test_a_change_does_not_call_off_the_last_round_and_may_be_left(pad):
    phone = pad("ABCD")
    phone.enter(6000, "Plus/Minus", "stop", 6500)
    phone.change(1, 0, "Plus/Minus")
    phone.touch("#cancel")
    phone.change(1, 2, 650)
    phone.enter(100)
    assert (phone.totals, phone.text("#to-move")) == (["5,000", "1,000", "650", "100"], "A wins with 5,000 points!")


def tap_in(phone, moves):
    if Draw("plus_minus") in moves:
        phone.enter("Plus/Minus", "play-on")
    phone.enter(moves[-1].points - 200 * (len(moves) > 1) if moves[-1].points else "bust")


@pytest.mark.parametrize("seed", sampled(range(12), one_in=4))
def test_a_changed_turn_gives_the_game_that_was_entered_rightly(seed, pad):
    ending = ("finish_round", "last_turns", "at_once")[seed % 3]
    cards = {"plus_minus": {"reward": {"add": 200}, "penalty": {"points": 300}}}
    phone = pad("ABC", {"game": {"target": 800, "ending": ending}, "cards": cards})
    rules = phone.ruleset.rules
    slip = game_with_a_slip(rules, Random(seed))
    turns = [turn for turn in turns_of(entered(rules, slip.wrong)) if turn.seat is not None]
    for turn in turns:
        tap_in(phone, [step.move for step in turn.steps])
    phone.change([turn for turn in turns if turn.seat == slip.seat][slip.turn].round, slip.seat)
    tap_in(phone, slip.right[slip.seat][slip.turn])
    if phone.question:
        phone.touch("#yes")
    right = entered(rules, slip.right).state
    assert phone.totals == [f"{score:,}" for score in right.scores]
    assert phone.text("#to-move").startswith("ABC"[(*right.winners, right.player)[0]])


@pytest.mark.parametrize(
    ("rules", "keys", "totals"),
    [
        ("tutto", ["+500", "+50", "Bonus 300", "+100", "x2", "Straight", "+1,000"], 4900),
        ({"cards": {"x2": {"reward": {"of": "card"}}}}, ["+500", "Bonus 300", "+100", "x2"], 1000),
        ("farkle", ["+500", "+50"], 550),
    ],
)
def test_keys_add_up_a_turn_by_the_rules(rules, keys, totals, pad):
    phone = pad("AB", rules)
    phone.enter(*keys, "+50")
    phone.touch("#erase")
    phone.touch("#enter")
    if phone.question:
        phone.touch("#yes")
    assert phone.totals == [f"{totals:,}", "0"]


def test_quick_taps_all_count_and_add_to_what_was_typed(pad):
    phone = pad()
    phone.page.fill("#points", "1.200")
    assert phone.touch("#amounts [value='100']", times=3) == "1,200 +100 +100 +100"
    assert phone.page.input_value("#points") == "1500"


def test_the_keys_for_the_dice_keep_their_steps_beside_a_card_of_odd_points(pad):
    phone = pad({"cards": {"seven": {"name": "Seven", "count": 1, "reward": {"add": 777}}}})
    assert phone.page.locator("#amounts [value]").all_inner_texts() == ["+50", "+100", "+500", "+1,000"]


def test_what_is_typed_after_a_key_adds_to_it(pad):
    phone = pad()
    assert "press “x2” again" in phone.enter("x2")
    phone.page.fill("#points", "600")
    phone.enter("Bonus 300", "Straight")
    phone.touch("#points")
    phone.page.keyboard.type("450")
    assert (phone.text("#said"), phone.text("#at-risk")) == ("600 +300 +2,000 +450", "3,350")
    phone.enter("Fireworks")
    assert (phone.totals[0], phone.page.input_value("#points")) == ("3,350", "")


def test_a_sum_outlives_a_reload_a_change_and_an_undo_but_not_its_game(pad):
    phone = pad()
    phone.enter(450, "+500", "+100")
    phone.page.reload()
    phone.change(1, 0, 350)
    phone.enter("Plus/Minus")
    phone.touch("#undo")
    assert (phone.totals, phone.page.input_value("#points")) == (["350", "0", "0"], "600")
    phone.touch("#enter")
    phone.touch("#undo")
    assert phone.page.input_value("#points") == ""
    phone.enter("+50")
    phone.menu("#restart")
    phone.start(way="box").touch("#yes")
    phone.enter("bust")
    assert phone.page.input_value("#points") == ""


def test_after_plus_minus_there_are_two_buttons(pad):
    phone = pad()
    phone.enter(1500, "+500", "Bonus 300", "Plus/Minus")
    assert phone.offered == ["Play on", "Bank 1,800"]
    phone.enter("play-on", "+100")
    phone.touch("#enter")
    phone.enter("Plus/Minus", "play-on", "bust")
    assert (phone.totals, phone.text("#to-move")) == (["500", "900", "0"], "A to play")


@pytest.mark.parametrize("rules", ["tutto", "at-least-350"])
def test_points_that_a_bust_pays_have_their_key(rules, pad):
    phone = pad("AB", rules)
    assert "press “Fireworks” again" in phone.enter("Fireworks")
    assert "100 points at risk are lost. (Under Fireworks they count" in phone.enter("+100", "bust")
    phone.enter("+100", "Fireworks")
    assert phone.totals == ["0", "100"]


def test_a_pad_drops_no_points_and_counts_none_twice(pad):
    phone = pad("AB", "fill-or-bust")
    assert "press “Vengeance 2500” again" in phone.enter(3000, "Vengeance")
    phone.enter("+500", "+100", "Vengeance")
    assert phone.offered == ["Play on", "End the turn"]
    assert "only the points that come next" in phone.enter("play-on")
    phone.enter(50)
    assert (phone.totals, phone.text("#to-move")) == (["500", "650"], "A to play")


@pytest.mark.parametrize(("typed", "words"), [("50000", "50,000 points for A? That is a lot"), ("455", "of 50")])
def test_an_unlikely_total_gets_a_question(typed, words, pad):
    phone = pad()
    phone.page.fill("#points", typed)
    phone.touch("#enter", times=2)
    assert words in phone.question
    phone.touch("#no")
    assert (phone.totals[0], phone.page.input_value("#points")) == ("0", typed)


IS_CUT = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.innerText)"


@pytest.mark.parametrize("language", sampled(LANGUAGES, one_in=4))
def test_ten_columns_and_their_totals_stay_in_view(language, pad, tab):
    phone = pad([f"Wilhelmina Maria {letter}" for letter in "ABCDEFGHIJ"], {"game": {"target": 20000}})
    presses = [[{"type": "total", "points": 1050}]] * 100 + [[{"type": "draw", "card": "plus_minus"}, {"type": "made"}]]
    game = json.loads(phone.page.evaluate("key => localStorage.getItem(key)", phone.key)) | {"presses": presses}
    phone.page.evaluate("([key, game]) => localStorage.setItem(key, game)", [phone.key, json.dumps(game)])
    phone = tab({"game": {"target": 20000}}, language)
    phone.enter("stop")
    assert phone.totals == ["11500", *["9500"] * 9]
    for each in phone.page.locator("#totals th, #pad .due, #said, #dock button:visible").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    assert phone.page.locator("#pad td, #pad button, #dock button:visible").evaluate_all(IS_CUT) == []
    assert fits_the_screen(phone.page)


def test_a_win_shows_the_ranking_and_is_not_erased_without_asking(pad):
    phone = pad("ABCD")
    phone.enter(500, 500, 50, "Cloverleaf")
    assert phone.text("#ranking").split() == ["1", "D", "0", "2", "A", "500", "2", "B", "500", "4", "C", "50"]
    assert phone.offered == ["Save as a file", "Play again, same players"]
    phone.menu("#restart")
    phone.start("X\nY")
    phone.touch("#no")
    phone.touch("#back")
    phone.touch("#again")
    assert ("erases the last game" in phone.question, phone.totals[0]) == (True, "500")
    phone.touch("#yes")
    assert (phone.text("#totals").split(), phone.page.is_visible("#points")) == (list("A0B0C0D0"), True)


def test_a_name_can_be_fixed(pad, tab):
    phone = pad()
    phone.enter(450)
    phone.touch("#totals [data-seat='0']")
    for name, fault in [("b", "Two players are called"), (" ", "needs a name"), ("Änne", "")]:
        phone.page.fill("#name", name)
        phone.touch("#rename")
        assert fault in phone.page.text_content("#name-fault")
    assert tab().text("#totals").split()[:2] == ["Änne", "450"]


def test_a_game_moves_to_another_phone(pad, tab, tmp_path):
    phone = pad(["A", "Team #2"])
    phone.enter(1500, "Plus/Minus", "stop", "Plus/Minus")
    path, sheet = phone.saved_record(tmp_path / "game.txt"), phone.sheet
    phone.page.evaluate("localStorage.clear()")
    phone.page.close()
    other = tab().load(path)
    assert (other.sheet, other.offered, "Team #2" in other.text("#totals")) == (sheet, ["Play on", "Bank 1,000"], True)
    other.enter("stop")
    assert "erases the last game" in other.load(path).question


def test_a_record_of_the_terminal_is_loaded(tab, tmp_path):
    typed, path = "450\n# close\nPlus/Minus 1000\nx2\n111523\n15\n300\n", tmp_path / "game.txt"
    tutto("play", "A", "B", "--referee", "--scores", "1000/0", "--record", path, typed=typed)
    assert tab().load(path).sheet == [["1,000", ""], ["450 −1,000", "1,000"], ["300", ""]]
    other = tab("tutto-long").load(path)
    assert "under other rules" in other.question
    other.touch("#yes")
    assert other.totals == ["750", "1,000"]
    assert "cannot be played by this page's" in tab("farkle").load(path).question


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda text: "Round,A,B\n1,350,500", "not a saved game"),
        (lambda text: text.replace("record 2", "record 3"), "not a saved game"),
        (lambda text: text + "B banks 300\n", "at line 9"),
        (lambda text: text.replace("player A\nplayer B", "players A, B"), "at line 2"),
        (lambda text: text + "draw joker\n", "at line 9"),
    ],
)
def test_what_cannot_be_loaded_changes_nothing(edit, words, pad, tmp_path):
    phone = pad()
    phone.enter(450)
    path = phone.saved_record(tmp_path / "game.txt")
    path.write_text(edit(path.read_text()))
    assert (words in phone.load(path).question, phone.totals) == (True, ["450", "0", "0"])


@pytest.mark.parametrize(
    ("name", "undos", "before"),
    [
        ("penalty", 2, ["4,000", "1,000", "1,000"]),
        ("target", 4, ["5,000", "1,000", "6,500", "0"]),
        ("tie", 1, ["6,050", "6,000", "0"]),
    ],
)
def test_a_stored_game_keeps_its_corrections(name, undos, before, tab, tmp_path):
    game, phone = json.loads(stored("page-games-1.json"))[name], tab()
    phone.page.evaluate("game => localStorage.setItem(game.key, game.stored)", game)
    phone.page.reload()
    assert (phone.totals, phone.text("#to-move")) == (game["totals"], game["heading"])
    assert "banks 100 points" in phone.enter(100)
    replayed = tutto_json("replay", phone.saved_record(tmp_path / "game.txt"))
    assert [f"{score:,}" for score in replayed["scores"]] == phone.totals
    for _ in range(undos + 1):
        phone.touch("#undo")
    assert phone.totals == before


def test_a_stored_correction_is_on_the_sheet_and_its_turn_can_be_changed(tab):
    phone = tab()
    phone.page.evaluate(
        "game => localStorage.setItem(game.key, game.stored)", json.loads(stored("page-games-1.json"))["penalty"]
    )
    phone.page.reload()
    assert phone.sheet[0][0] == "5,000 −1,000 =500"
    phone.change(1, 0, 500)
    assert phone.totals == ["800", "0", "1,000"]
