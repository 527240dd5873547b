"""The form's edits to the text."""

import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from editor import form
from editor.answers import check, ruleset_of
from tests.support import ROOT
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import house_rule_names, ruleset_names
from tutto_ref.rulesets.keys import patch_for, value_at
from tutto_ref.rulesets.ruleset import merge

FILES = sorted([*ROOT.glob("spec/*rules*/*.yaml"), ROOT / "spec/starter.yaml"])
LAYOUTS = [
    "extends: tutto",
    "---\nextends: [tutto,  # the game\n  torte]  # ours\n...\n",
    "# top\nextends:\n- tutto  # the game\n# between\n-   torte  # ours\n# after\nname: A\n",
    "extends: tutto\ngame:\n    # why\n    target: 4000  # short\n\n# deck\ncards: {stop: {count: 4}, x2: null}\n",
    "  extends: tutto\n  players: {}\n  description: |\n    Two\n    lines\n",
    '{\n  "extends": "tutto",\n  "game": {"target": 4000}\n}\n',
    "name: 🎲\nextends: 'tutto'\ncards: {stop: {name: 🛑, count: 4,},}\ndescription: >\n  Long\n\n",
]
KEYS = ["game.target", "players.min", "players.max", "cards.stop.count", "cards.x2.count"]
texts = st.sampled_from(LAYOUTS) | st.sampled_from(FILES).map(lambda path: path.read_text(encoding="utf-8"))


def set_number(text, key, value):
    return form.set_field(text, key, "" if value is None else str(value))


def comments(text):
    return sorted(re.findall(r"(?<!\S)#.*", text))


@pytest.mark.parametrize(
    ("text", "key", "value", "due"),
    [
        ("extends: tutto\n", "game.target", 4000, "extends: tutto\ngame:\n  target: 4000\n"),
        ("extends: tutto  # a", "cards.stop.count", 0, "extends: tutto  # a\ncards:\n  stop: {count: 0}"),
        ("game:\n    target: 4,000   # short\n", "game.target", 3000, "game:\n    target: 3000   # short\n"),
        ("game:\n    tie: shared # a\n# b\n", "game.target", 1, "game:\n    tie: shared # a\n    target: 1\n# b\n"),
        ("game: {tie: shared}  # a\n", "game.target", 1, "game: {tie: shared, target: 1}  # a\n"),
        ("game:  # to do\nname: A\n", "game.target", 1, "game: {target: 1}  # to do\nname: A\n"),
        ("game:\n  target:\n", "game.target", 1, "game:\n  target: 1\n"),
        ("name: A\ngame:\n  target: 1  # short\n", "game.target", None, "name: A\n# short\n"),
        ("players: {min: 3, max: 4}\n", "players.min", None, "players: {max: 4}\n"),
        ("players: {min: 3, max: 4}\n", "players.max", None, "players: {min: 3}\n"),
        ("cards:\n  stop: {count: 4}\n  x2: null\n", "cards.stop.count", None, "cards:\n  x2: null\n"),
        ("name: A\n", "game.target", None, "name: A\n"),
    ],
)
def test_a_number_changes_no_more_than_it_must(text, key, value, due):
    assert set_number(text, key, value) == due


@pytest.mark.parametrize(
    ("change", "text", "name", "due"),
    [
        (form.tick, "extends: tutto  # a\n", "torte", "extends: [tutto, torte]  # a\n"),
        (form.tick, "extends:\n  - tutto  # a\n", "torte", "extends:\n  - tutto  # a\n  - torte\n"),
        (form.tick, "extends: [tutto, torte]", "torte", "extends: [tutto, torte]"),
        (form.untick, "extends: [tutto, torte, chance]", "torte", "extends: [tutto, chance]"),
        (form.untick, "extends:\n- torte  # a\n- chance  # b\n", "torte", "extends:\n# a\n- chance  # b\n"),
        (form.untick, "extends: torte", "torte", "extends: tutto"),
        (form.start_from, "extends: [roll-on, tutto]", "farkle", "extends: [roll-on, farkle]"),
        (form.start_from, "extends: roll-on", "farkle", "extends: [roll-on, farkle]"),
        (form.start_from, "name: A\n", "zilch", "name: A\nextends: zilch\n"),
        (form.untick, "extends: [\n tutto, # a\n torte, # b\n]", "torte", "extends: [\n tutto, # a\n # b\n]"),
        (form.tick, "# to do", "torte", "# to do\nextends: [tutto, torte]\n"),
    ],
)
def test_parents_change_in_place(change, text, name, due):
    assert form.changed(text, change.__name__, name=name) == {"text": due, "note": ""}


@pytest.mark.parametrize(
    ("control", "name", "due", "card"),
    [
        ("start_from", "farkle", "[farkle, torte]\ncards: {torte", "stop"),
        ("untick", "torte", "[tutto]\ncards: {stop", "torte"),
    ],
)
def test_a_count_goes_with_its_card_and_that_is_said(control, name, due, card):
    found = form.changed("extends: [tutto, torte]\ncards: {stop: {count: 4}, torte: {count: 4}}", control, name=name)
    assert found["text"] == f"extends: {due}: {{count: 4}}}}"
    assert f"no card '{card}'" in found["note"]


@pytest.mark.parametrize("typed", ["6000", "6.000", "6,000", " 6 000 "])
def test_a_field_reads_a_number_as_a_file_does(typed):
    assert form.set_field("game: {target: 1}", "game.target", typed) == "game: {target: 6000}"


@pytest.mark.parametrize("typed", ["4.5", "many", "050", "null", "1}\nname: A"])
def test_a_field_refuses_what_is_no_number(typed):
    with pytest.raises(CannotRun, match="not a whole number"):
        form.set_field("game: {target: 1}", "game.target", typed)


@pytest.mark.parametrize("name", ["Sunday", "No", "null", "500", 'Tom\'s: #1 [new], "é" 🎲'])
def test_any_name_can_be_given_and_other_languages_stay(name):
    for text in ("extends: tutto", "extends: tutto\nname: Old  # ours", "extends: tutto\nname: {en: Old, fr: Vieux}"):
        changed = form.set_field(text, "name", name)
        assert comments(form.set_field(changed, "name", "Another")) == comments(text)
        assert (ruleset_of("a.yaml", changed).name, "Vieux" in changed) == (name, "Vieux" in text)


@given(texts, st.lists(st.tuples(st.sampled_from(KEYS), st.integers(0, 9999)), min_size=1, max_size=4))
def test_numbers_are_set_and_emptied_and_all_else_stays(text, settings):
    original, due = text, yaml.safe_load(text)
    for key, value in settings:
        text = set_number(text, key, value)
        due = merge(due, patch_for(tuple(key.split(".")), value))
    assert merge({}, yaml.safe_load(text)) == merge({}, due)
    for key, _ in settings:
        text = set_number(text, key, None)
        assert value_at(yaml.safe_load(text), key.split(".")) is None
    assert comments(text) == comments(original)


@given(texts, st.lists(st.sampled_from(house_rule_names()), unique=True, max_size=4))
def test_rules_are_ticked_and_unticked_and_comments_stay(original, names):
    text = form.start_from(original, "tutto-long")
    before = set(form.parents(text))
    for name in names:
        text = form.tick(text, name)
    assert set(form.parents(text)) == before | set(names)
    for name in names:
        text = form.untick(text, name)
    assert set(form.parents(text)) == before - set(names)
    assert comments(text) == comments(original)


@pytest.mark.parametrize(
    ("text", "key", "complaint"),
    [
        ("game: {target: 4", "game.target", "Mend the text first"),
        ("- tutto", "game.target", "Mend the text first"),
        ("cards:\n  a: &both {count: 1}\n  b: *both\n", "cards.a.count", "Change it in the text"),
        ("cards:\n  a: &both {count: 1, skip: draw}\n  b: *both\n", "cards.b.count", "Change it in the text"),
    ],
)
def test_what_cannot_be_changed_safely_is_refused(text, key, complaint):
    with pytest.raises(CannotRun, match=complaint):
        set_number(text, key, 2)


@pytest.mark.parametrize("game", ruleset_names())
def test_every_shipped_game_is_a_sound_start(game):
    text = form.changed("extends: tutto\ncards: {stop: {count: 4}}\n", "start_from", name=game)["text"]
    answer = check("a.yaml", text, "en")
    assert (answer["ok"], answer["form"]["extends"]) == (True, [game])
    assert bool(answer["form"]["cards"]) == game.startswith(("tutto", "fill"))


def test_the_form_shows_inherited_numbers_and_the_parents_of_faulty_rules():
    numbers = check("a.yaml", "extends: [tutto-short, fewer-stops]", "en")["form"]["values"]
    assert [numbers[key] for key in KEYS] == [4000, 2, 10, 4, 5]
    clash = check("a.yaml", "extends: [tutto-short, target-5000]\nplayers: {min: 3}", "en")["form"]
    assert clash["extends"] == ["tutto-short", "target-5000"]
    assert (clash["values"]["players.min"], clash["values"]["game.target"]) == (3, None)
    assert check("a.yaml", "extends: [tutto", "en")["form"] is None
