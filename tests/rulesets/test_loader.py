"""Files as people type them: what loads the same, and what gets a located message."""

import json
import re
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import ROOT, house_rule_paths
from tutto_ref.analysis.bots import RandomBot
from tutto_ref.analysis.simulation import Plan, Tally, play_game
from tutto_ref.authoring.check import check_file, check_text
from tutto_ref.faults import FaultyFile
from tutto_ref.rulesets import load_ruleset

CLEAN = "extends: tutto\nname: Règle à 5 €\ngame:\n  target: 4000\nturn:\n  chain: false\ncards:\n  stop: {count: 4}\n"
SAME = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "markers": f"%YAML 1.2\n---\n{CLEAN}...\n",
    "closing marker": f"---\n{CLEAN}---\n# the end\n",
    "comments": "# a\n\t# b\n" + CLEAN.replace("\n", "  # c\n\t\n"),
    "tab after the colon": CLEAN.replace("target: ", "target:\t"),
    "pasted spaces": CLEAN.replace("\n  ", "\n\xa0\xa0").replace(": ", ":\xa0"),
    "decomposed accents": CLEAN.replace("è", "e\u0300"),
    "merge key": CLEAN.replace("{count: 4}", "{<<: [{count: 4}, {count: 9}]}"),
    "anchor": CLEAN.replace(
        "stop: {count: 4}", "x2: &five {count: 5}\n  fireworks: *five\n  stop: {<<: *five, count: 4}"
    ),
    "json": json.dumps(
        {
            "extends": "tutto",
            "name": "Règle à 5 €",
            "game": {"target": 4000},
            "turn": {"chain": False},
            "cards": {"stop": {"count": 4}},
        },
        indent="\t",
    ),
    **{
        n: CLEAN.replace("4000", n)
        for n in ("4 000", "4.000", "4,000", "4'000", "4’000", "4_000", "4\xa0000", "4\u202f000")
    },
    **{n: CLEAN.replace("4000", n) for n in ('"4000"', "'4 000'", "“4000”", "+4000", "4000.0")},
    **{flag: CLEAN.replace("false", flag) for flag in ("no", "No", "NO", "off", "oFF", "False", '"no"')},
}


@pytest.fixture(params=["as installed", "without libyaml"])
def either_parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.delattr("yaml.CBaseLoader", raising=False)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("x2:\n    name: Good\n      \tluck", "Good luck"),
        ("x2: {name: Lucky?}", "Lucky?"),
        ("x2: {name: Chance ? Oui, count: 5}", "Chance ? Oui"),
        ("x2: {name: Good\tluck}", "Good\tluck"),
        ("x2:\t{name:\tLuck,\tcount: 5}\t# why", "Luck"),
        ("x2:\n    name: Good\tluck\t\t", "Good\tluck"),
    ],
)
def test_a_question_mark_or_a_tab_is_taken_by_either_parser(line, name, write, either_parser):
    assert load_ruleset(write(f"extends: tutto\ncards:\n  {line}\n")).card_name("x2") == name


@pytest.mark.parametrize("escape", ["\\ud800", "\\U00110000"])
def test_an_escape_for_no_character_is_refused_by_either_parser(escape, write, either_parser):
    with pytest.raises(FaultyFile, match=r":2:\d+: between double quotes a backslash"):
        load_ruleset(write(f'extends: tutto\nname: "{escape}"'))


def test_a_tab_as_an_indent_is_refused_by_either_parser(write, either_parser):
    assert "a tab is here" in faults_of(write("extends: tutto\ngame:\n\ttarget: 4000"))[0].message


@pytest.mark.parametrize("name", SAME)
def test_it_loads_as_the_clean_file_does(name, write, either_parser):
    ruleset = load_ruleset(write(SAME[name]))
    assert ruleset.data == load_ruleset(write(CLEAN)).data
    assert (ruleset.name, ruleset.rules.target, ruleset.rules.chain, sum(ruleset.rules.deck)) == (
        "Règle à 5 €",
        4000,
        False,
        50,
    )


def test_names_and_ids_stay_text(write):
    ruleset = load_ruleset(
        write("extends: tutto\nname: 1.50\ncards:\n  500: {name: 500, count: 1}\n  No: {name: No, count: 1}")
    )
    assert (ruleset.name, ruleset.card_name("500"), ruleset.card_name("No")) == ("1.50", "500", "No")
    assert load_ruleset(write(json.dumps({"extends": "tutto", "name": "🎲"}))).name == "🎲"


# The text after `extends: tutto`, the line and column of the one fault, and words from its message.
FAULTS = [
    ("game: {target: 4.5}", "2:16", "not a whole number"),
    ("game: {target: 050}", "2:16", "starts with a zero"),
    ("game: {target: 1:30}", "2:16", "a whole number"),
    ("game: {target: 1.000,000}", "2:22", "comma"),
    ("game: {target: " + "9" * 5000 + "}", "2:16", "far too large"),
    ("game: {target: 0}", "2:16", "at least 1"),
    ("game: {target: 2024-13-45}", "2:16", "a whole number"),
    ("scoring: {single_one: {points: 1,000}}", "2:32", "Write 1000"),
    ("game:\n\ttarget: 4000", "3:1", "tab"),
    ("game:\n  target: 1\n  target: 2", "4:3", "given twice"),
    ("Game: {target: 4000}", "2:1", "Did you mean 'game'?"),
    ("game: {traget: 4000}", "2:8", "Did you mean 'target'?"),
    ("target: 4000", "2:1", "belongs under 'game'"),
    ("game:\n  target:4000", "3:3", "space"),
    ("game: {target:4000}", "2:8", "space"),
    ("game:\n  target:", "3:3", "has no value"),
    ("game: {target: 4000", "2:7", "not closed"),
    ('name: "Ours', "2:7", "never closed"),
    ("name: Ours: the best", "2:11", "second colon"),
    ("game:\n    target: 1\n  tie: shared", "4:3", "indented"),
    ("---\ngame: {target: 4000}", "2:1", "second document"),
    ("name: !!python/object/apply:os.getcwd []", "2:7", "tag"),
    ("name: &a [*a]", "2:11", "nothing complete above"),
    ("name: a\x07", "2:8", "control character"),
    ("game: {tie: playof}", "2:13", "Did you mean 'playoff'?"),
    ("turn: {chain: maybe}", "2:15", "true or false"),
    ("cards: {Stop: {name: Stop, count: 4}}", "2:9", "upper and lower case"),
    ("cards: {stop: 4}", "2:15", "Did you mean 'stop: {count: 4}'?"),
    ("cards: {mine: 777}", "2:15", "for so many points '{reward: {add: 777}}'"),
    ("cards: {x2: {points: 777}}", "2:14", "write 'reward: {add: …}'"),
    ("cards: {x2: {reward: {bonus: 777}}}", "2:23", "write 'reward: {add: …}'"),
    ("stop: {count: 4}", "2:1", "belongs under 'cards'"),
    ("game:\n  cards: {}", "3:3", "start of its line"),
    ("cards:\n  stop {count: 4}", "3:3", "a colon must follow 'stop'"),
    ("cards:\n  reward:\n    add: 5", "4:5", "read as a card of its own"),
    ("cards: {x2: {reward.add: 5}}", "2:14", "a dot stands for a level"),
    ("cards: {x2: {name: Lucky #7, count: 3}}", "2:26", "starts a comment"),
    ("scoring: {run: {dice: [2 3 4], points: 5}}", "2:24", "Write [2, 3, 4]"),
    ("examples: [{scores: [1,500, 2,500], events: [draw stop]}]", "2:22", "Write 1500"),
    ("```", "2:1", "backticks"),
    ("format: 2", "2:9", "format 1"),
    ("examples:\n  – title: a\n    events: [draw x2]", "3:3", "a dash (–)"),
    ("examples:\n  —title: a\n    events: [draw x2]", "3:3", "a dash (—)"),
    ("examples:\n– score_roll: [1]", "3:1", "a dash (–)"),
    ("examples:\n  - events:\n      • draw x2\n      • bank", "4:7", "a bullet (•)"),
    ("examples:\n  - events:\n      - draw x2\n      – roll 1\n      - bank", "5:7", "a dash (–)"),
    ("description: |\n  – only text\ngame:\n    target: 1\n  tie: shared", "6:3", "indented"),
    ("name: “Ours: the best”", "2:12", "curly quotes"),
    ("scoring: {six: {alike: [6], win: true}}", "2:29", "Only a card can have it, in its 'reward'"),
    ("scoring: {six: {alike: [6], reward: {win: true}}}", "2:29", "Only a card can have it:"),
    ("win: true", "2:1", "under 'reward' of a card"),
    ("cards: {stop: {count: 1}}\ncards: {x2: {count: 1}}", "3:1", "both under one 'cards'"),
    ("examples:\n  - title: a\n    events: [draw x2]\n    title: b", "5:5", "a second example starts here"),
    ("cards: {stpo: {count: 3}}", "2:9", "Did you mean 'stop'?"),
    ("cards: {joker: {count: 3}}", "2:9", "needs a 'name'"),
    ("cards: {joker: {name: Joker}}", "2:9", "needs a 'count'"),
    ("cards: {joker: {name: One, two, count: 1}}", "2:28", "comma"),
    ("cards: {my joker: {name: Joker, count: 1}}", "2:9", "'my_joker'"),
    ("cards: {clover: null}", "2:9", "Did you mean 'cloverleaf'?"),
    ("cards: {stop: none}", "2:15", "write null"),
    ("cards: {straight: {collect: {faces: [1, 2, 3]}}}", "2:30", "one for each die"),
    ("scoring: {seven: {dice: [7], points: 70}}", "2:19", "faces go from 1 to 6"),
    ("scoring: {triplet: {points_by_face: {7: 700}}}", "2:38", "faces go from 1 to 6"),
    ("scoring: {many: {alike: [4, 3], points: 70}}", "2:18", "takes 7 dice"),
    ("scoring: {triplet: {points: 300}}", "2:21", "both 'points' and 'points_by_face'"),
    ("scoring: {pairs: {alike: [2, 2], points_by_face: {1: 5}}}", "2:34", "one group"),
    ("players: {min: 11}", "2:11", "more than the most"),
    ("\ndice: {count: 5}", "3:8", "'straight' collects 6 faces"),
    ("cards: {straight: null}\ndice: {count: 10, faces: 12}", "3:8", "500,000"),
    ("game: {target: null}", "2:8", "needs a target"),
    ("scoring: {any: {alike: [1], points: 10}}", "2:1", "'fireworks' can never end"),
]
PLAIN_FAULTS = [
    ("cards: {plain: {count: 0}}", "the deck is empty"),
    ("cards: {plain: {dice_score: false}}", "nobody can ever score"),
    ("cards: {plain: {skip: bank}}", "nobody can ever score"),
    ("cards: {plain: {may_bank: false, then: draw}}", "no card lets points be banked"),
    (
        (
            "turn: {chain: false, min_bank: 2001}\ncards: {plain: {tuttos: 2}}\ndice: {count: 4}\n"
            "scoring: {single_one: null, single_five: null}"
        ),
        "too few to bank",
    ),
    ("scoring: {any: {alike: [1], points: 10}}\ncards: {plain: {may_bank: false, then: draw}}", "a turn can never end"),
]


def faults_of(path):
    with pytest.raises(FaultyFile) as raised:
        load_ruleset(path)
    return raised.value.faults


def test_a_file_that_stands_alone_is_told_that_it_has_no_cards(write):
    (fault,) = faults_of(write("game: {target: 100}\n"))
    assert (
        fault.message
        == "the deck is empty. Add 'cards', or 'extends: tutto', or for a game of dice alone 'extends: dice-only'."
    )


@pytest.mark.parametrize(("text", "place", "words"), FAULTS, ids=lambda value: value[:30])
def test_a_mistake_gets_a_located_message(text, place, words, write):
    path = write(f"extends: tutto\n{text}\n")
    fault = faults_of(path)[0]
    head, quote, _ = str(fault).split("\n")
    assert head.startswith(f"{path}:{place}: ")
    assert words in head
    assert len(quote) < 120


@pytest.mark.parametrize(("text", "words"), PLAIN_FAULTS)
def test_rules_that_give_no_game(text, words, write):
    assert words in faults_of(write(f"extends: dice-only\n{text}"))[0].message


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ("just words", "key: value"),
        (" extends: tutto\ngame: {}", "first line is indented"),
        ("- a", "key: value"),
        (b"\xc3\xa9\xe9", "encodings"),
    ],
)
def test_a_file_that_is_no_ruleset(content, words, write):
    assert words in faults_of(write(content))[0].message


@pytest.mark.parametrize("between", ["", "---\n"])
def test_two_house_rules_pasted_into_one_file_get_one_message_on_how_to_combine_them(between, write):
    texts = [(ROOT / f"spec/house-rules/{name}.yaml").read_text() for name in ("three-pairs", "two-triplets")]
    (fault,) = faults_of(write(between.join(texts)))
    assert fault.place.line == texts[0].count("\n") + 1
    assert "To combine them" in fault.message


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("“Sunday rules”", "Sunday rules"),
        ("„Sonntag“", "Sonntag"),
        ("«\xa0Dimanche\xa0»", "Dimanche"),
        ("‘Oma’s rules’", "Oma’s rules"),
        ("“Big” and “small”", "“Big” and “small”"),
        ('"“Meant”"', "“Meant”"),
    ],
)
def test_curly_quotes_around_a_name_are_dropped(typed, name, write):
    assert load_ruleset(write(f"extends: tutto\nname: {typed}")).name == name


def test_all_faults_come_at_once_and_none_twice(write):
    text = (
        "extends: tutto\ngame: {target: 4.5, tie: x}\nplayers: {min: 11}\ncards:\n  a: {nmae: A, count: 1}\n  b: null"
    )
    assert [fault.place[1:3] for fault in faults_of(write(text))] == [(2, 16), (2, 26), (3, 11), (5, 7), (6, 3)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cards: {fireworks: {reward: {add: 100}}}", "endless card is never complete"),
        ("cards: {stop: {reward: {add: 100}}}", "ends the turn unrolled"),
        ("cards: {bonus_200: {penalty: {who: others}}}", "the penalty is 0"),
        ("scoring: {four: {alike: [4], points: 1000}}", "1 1 1 1 still pays 1,100"),
        ("cards: {x2: {count: 50, reward: {multiply: 9}}}", "unbounded"),
        ("cards: {stops: {name: Stop, count: 4}}", "'stop' is called 'Stop' too"),
        ("cards: {fireworks: {on_bust: forfeit}}", "can never score"),
        ("cards: {straight: {dice_score: true}}", "never add points"),
        ("description: Ours\n  target:4000", "read as part of this text"),
        ("name: Rule #1", "starts a comment"),
    ],
)
def test_a_surprise_gets_a_warning(text, words, write):
    (warning,) = load_ruleset(write(f"extends: tutto\n{text}")).warnings
    assert (warning.place.line, words in warning.message) == (2, True)


@pytest.mark.parametrize(("multiply", "warned"), [(3, False), (4, True)])
def test_points_are_unbounded_from_four_times_a_tuttos_chance(multiply, warned, write):
    ruleset = load_ruleset(write(f"extends: dice-only\ncards: {{plain: {{reward: {{multiply: {multiply}}}}}}}"))
    assert bool(ruleset.warnings) == warned


def test_a_chain_with_relative_paths(write):
    write("extends: tutto-short\nname: Base\ndescription: Old\ncards: {x2: {count: 1}}", "base/first.yml")
    write("extends: first.yml\nturn: {min_bank: 300}", "base/second.yaml")
    ruleset = load_ruleset(
        write("extends: ../base/second.yaml\ncards: {fireworks: {keep: null}, stop: null}", "own/mine.yaml")
    )
    cards = ruleset.data["cards"]
    assert (ruleset.rules.target, ruleset.rules.min_bank, cards["x2"]["count"], cards["fireworks"]["keep"]) == (
        4000,
        300,
        1,
        "any",
    )
    assert (ruleset.name, "description" in ruleset.data, "stop" in cards) == ("mine", False, False)


def test_a_message_points_into_the_file_that_holds_the_fault(write):
    parent = write("extends: tutto\n\nscoring: {seven: {dice: [7], points: 7}}", "parent.yaml")
    child = write("extends: parent.yaml\ngame: {tie: x}")
    assert [fault.place[:2] for fault in faults_of(child)] == [(str(parent), 3), (str(child), 2)]
    write("extends: tutto\nplayers: {min: 4}", "parent.yaml")
    assert [fault.place[:2] for fault in faults_of(write("extends: parent.yaml\nplayers: {max: 3}"))] == [
        (str(child), 2)
    ]


@pytest.mark.parametrize(
    ("parent", "words"),
    [
        ("tuto", "Did you mean 'tutto'?"),
        ("./othre.yaml", "Did you mean 'other.yaml'?"),
        ("other.yaml", "cycle"),
        ("./rule.yaml", "cycle"),
        (".", "no file"),
    ],
)
def test_a_parent_that_leads_nowhere(parent, words, write):
    write("extends: rule.yaml", "other.yaml")
    assert words in faults_of(write(f"extends: {parent}"))[0].message


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{f'*{a}, ' * 9}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)
LIMITS = {
    "500 kB": "#" * 600_000,
    "20 levels": "name: " + "[" * 100_000,
    "30,000 values": BOMB,
    "1,000,000 characters": f"a: &a {'x' * 400_000}\nb: [*a, *a]",
    "limit is 200": "cards:\n" + "".join(f"  c{n}: {{name: C, count: 1}}\n" for n in range(190)),
}


@pytest.mark.parametrize("words", LIMITS)
def test_past_a_limit(words, write):
    (fault,) = faults_of(write(f"extends: tutto\n{LIMITS[words]}"))
    assert words in fault.message
    assert len(str(fault)) < 600


def test_a_file_with_too_many_entries_is_refused_before_they_are_checked(write):
    cards = "".join(f"  c{n}: {{count: many}}\n" for n in range(201))
    (fault,) = faults_of(write(f"cards:\n{cards}"))
    assert fault.message == "'cards' has 201 entries, and the limit is 200."


def test_a_card_that_cannot_bust_is_not_said_to_lose_all_by_one(write):
    text = "extends: tutto\nscoring: {any: {alike: [1], points: 10}}\ncards: {fireworks: {on_bust: forfeit}}"
    messages = " ".join(fault.message for fault in faults_of(write(text)))
    assert "there is no bust" in messages
    assert "a bust loses all" not in messages


def test_a_shipped_ruleset_loads_without_what_only_a_users_file_needs():
    program = "import sys, tutto_ref; tutto_ref.load_rules('torte'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    assert {"jsonschema", "tutto_ref.rulesets.reading", "tutto_ref.explore"}.isdisjoint(loaded.stdout.split())


def test_a_chain_has_a_limit(write):
    paths = [write(f"extends: {f'{n - 1}.yaml' if n else 'tutto'}", f"{n}.yaml") for n in range(22)]
    assert load_ruleset(paths[19]).rules.target == 6000
    assert "limit of 20" in faults_of(paths[21])[0].message


SAMPLES = [
    path.read_text()
    for path in (ROOT / "spec/rulesets/tutto.yaml", ROOT / "spec/rulesets/dice-only.yaml", *house_rule_paths())
]
SCRAPS = [
    *":-{}[],#&*!|>'\"\t\n 0179?%@`\\",
    "null",
    "true",
    "none",
    "bank",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "[]",
    "{}",
    "\n  ",
    "é",
    "\0",
]


@st.composite
def damaged(draw):
    text = re.sub(r"(?m)^ *(#|fr:|nl:|de:).*\n", "", draw(st.sampled_from(SAMPLES)))
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(draw(st.integers(1, 3))):
        values = [place for place, piece in enumerate(pieces) if pieces[place - 2 : place] == [":", " "]]
        place = draw(st.sampled_from(values) | st.integers(0, len(pieces) - 1)) if values else 0
        pieces[place] = draw(st.sampled_from(SCRAPS) | st.sampled_from(pieces) | st.just(""))
    return "".join(pieces)


@settings(max_examples=settings().max_examples * 3)
@given(text=damaged())
def test_a_damaged_ruleset_is_located_or_can_be_played(text, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_text(text, encoding="utf-8")
    checked = check_file(str(path))
    assert check_text(checked)
    assert all(1 <= fault.place.line <= text.count("\n") + 1 and fault.place.column >= 1 for fault in checked.faults)
    if checked.ruleset:
        rules, tally = checked.ruleset.rules, Tally()
        play_game(
            rules,
            [RandomBot(rules)] * rules.min_players,
            Random(1),
            Plan(1, (), (0,) * rules.min_players, 1, 50),
            tally,
        )
        assert tally.played == 1
    else:
        assert checked.status == 1
