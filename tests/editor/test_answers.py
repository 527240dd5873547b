"""The editor's Python, where no browser is needed."""

import json
import re
from html import unescape
from urllib.parse import parse_qs

import pytest

from editor.answers import answer, page, ruleset_of
from editor.figures import trial
from tests.support import ROOT
from tutto_ref.rulesets import house_rule_names, load_ruleset


def tried(text, players=2):
    return trial("a.yaml", text, 20, players, lambda *_: None)


def bars(chart):
    return [each.partition(": ")[0] for each in unescape(re.search('aria-label="(.*?)"', chart)[1]).split("; ")]


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("extends: tutto-short", ["Yours", "Tutto"]),
        ("extends: [farkle, roll-on]", ["Yours", "Farkle"]),
        ("extends: tutto-short\nplayers: {min: 1, max: 1}", ["Yours"]),
    ],
)
def test_a_trial_stands_beside_the_standard_game_if_that_seats_the_players(text, due):
    assert bars(tried(text)["charts"][0]) == due


def test_a_trial_seats_as_many_as_the_rules_allow():
    shares = tried("extends: tutto-short\nplayers: {max: 3}", players=5)["charts"][1]
    assert bars(shares) == [f"Player {seat}, {name}" for seat in (1, 2, 3) for name in ("Yours", "Tutto")]


def test_games_that_do_not_end_get_no_chart():
    found = tried("extends: tutto\ncards: {cloverleaf: null}\ngame: {target: 1000000000}")
    assert found["charts"] == []
    assert "hit the cap" in found["text"]


@pytest.mark.parametrize("kind", ["play", "leaflet", "card", "sheet", "cutouts"])
def test_a_page_refers_to_no_other_file(kind):
    assert set(re.findall(r' (?:href|src)="([^"#]+)', page("a.yaml", "extends: torte", "fr", kind))) <= {"data:,"}


def test_a_refusal_is_an_answer():
    question = json.dumps({"file": "a.yaml", "text": "extends: tuto"})
    assert "Did you mean 'tutto'?" in json.loads(answer("figures:odds", question))["refusal"]


def test_each_house_rule_of_the_cookbook_has_a_link_that_holds_it():
    links = re.findall(r"editor/index\.md#(\S+)&end\)", (ROOT / "docs/authors/cookbook.md").read_text(encoding="utf-8"))
    linked = [ruleset_of(parts["file"][0], parts["rules"][0]) for parts in map(parse_qs, links)]
    shipped = map(load_ruleset, house_rule_names())
    assert [(each.name, each.digest) for each in linked] == [(each.name, each.digest) for each in shipped]
