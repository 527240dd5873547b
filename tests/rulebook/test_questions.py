"""The book's questions: where they stand, what they answer, their exceptions and their rulings."""

import re

import pytest
from docutils import nodes

from tests.rulebook.reading import anchor_of, book_of, section_of, sections_of, words_in
from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import load_ruleset, open_points

PLAYS_ON = "cards: {x2: {then: draw}, " + ", ".join(f"bonus_{each}00: {{then: draw}}" for each in range(2, 7)) + "}"


@pytest.fixture(scope="module")
def standard():
    return sections_of(load_ruleset(), without=("strategy",))


def answer_to(question, ruleset):
    return section_of(ruleset, f"ask-{question}").partition("? ")[2].partition("Example")[0]


def test_a_question_stands_under_what_it_is_about():
    under = {}
    for each in book_of(load_ruleset(), without=("strategy",)).findall(nodes.container):
        under.setdefault(each.parent[0].astext(), []).append(anchor_of(each))
    assert "ask-stop-after-tutto" in under["Tutto"] and "ask-fourth-die" in under["Scoring"]
    assert "ask-shared-lead" in under["Plus/Minus"] and "ask-tie" in under["The end of the game"]
    barring = [title for title, anchors in under.items() if "ask-barred-bank" in " ".join(map(str, anchors))]
    assert barring == ["Straight", "Fireworks", "Plus/Minus", "Cloverleaf"]


@pytest.mark.parametrize(
    ("patch", "question", "standard_answer", "answer"),
    [
        ("cards: {plus_minus: {penalty: {who: leaders_if_behind}}}", "shared-lead", "Yes.", "No."),
        ("cards: {plus_minus: {penalty: {who: others}}}", "own-lead", "No, and nobody", "No, but every"),
        ("cards: {plus_minus: {penalty: {lead: with_carry}}}", "who-leads", "Whoever leads on the", "You do,"),
        ("cards: {plus_minus: {penalty: {when: bank}}}", "penalty-then-bust", "Yes.", "No."),
        ("cards: {plus_minus: {reward: {carry: drop}}}", "carry-survives", "Yes.", "No."),
        ("cards: {plus_minus: {then: bank}}", "after-penalty-6", "Yes.", "No."),
        ("cards: {stop: {skip: bank}}", "skip-after-tutto", "No.", "Yes."),
        ("cards: {x2: {reward: {of: card}}}", "multiplier", "Yes,", "No,"),
        (PLAYS_ON, "stop-after-tutto", "Yes.", "No. You must draw another card."),
        ("turn: {chain: false}", "stop-after-tutto", "Yes.", "You have to"),
        ("turn: {bank_after_draw: true, min_bank: 1000}", "peek", "No.", "Yes."),
        ("turn: {min_bank: 350}", "too-few", "Yes.", "No."),
        ("cards: {straight: {on_bust: bank}}", "bust-under", "No.", "Yes."),
        ("game: {negative_scores: true}", "below-zero", "No.", "Yes."),
        ("game: {ending: at_once}", "first-to-target", "Not always.", "Yes,"),
        ("game: {ending: check_at_round_end}", "pulled-back", "No.", "Yes,"),
        ("game: {tie: shared}", "tie", "Nobody yet. The tied", "You share"),
        ("game: {tie: play_on}", "tie", "Nobody yet. The tied", "Nobody yet. The whole table"),
    ],
)
def test_a_question_is_answered_by_the_rules_in_force(patch, question, standard_answer, answer, standard, write):
    changed = section_of(load_ruleset(write(f"extends: tutto\n{patch}")), f"ask-{question}")
    for words, start in (standard[f"ask-{question}"], standard_answer), (changed, answer):
        said = words.partition("? ")[2]
        assert said.startswith(start) and "Example" in said


@pytest.mark.parametrize(
    ("question", "answer", "rules"),
    [
        ("other-combinations", "No.", "three-pairs"),
        ("other-combinations", "No.", "one-to-six"),
        ("two-leaders", "Both do.", "tutto\nplayers: {max: 2}"),
        ("decline", "No.", "dice-only"),
    ],
)
def test_a_question_is_left_out_where_its_answer_would_not_hold(question, answer, rules, write):
    assert answer_to(question, load_ruleset()).startswith(answer)
    assert f"ask-{question}" not in sections_of(load_ruleset(write(f"extends: {rules}")), without=("strategy",))


def test_a_houses_own_choice_is_no_ruling(standard):
    changed = sections_of(
        load_ruleset().patched({"game": {"tie": "shared", "negative_scores": True}}), without=("strategy",)
    )
    assert {"ruling-tie", "ruling-negative-scores"} <= standard.keys() - changed.keys()


def test_a_ruling_must_hold_for_every_card_with_a_penalty():
    thief = {"name": "Thief", "count": 2, "penalty": {"points": 300}}
    late = {"penalty": {"when": "bank"}, "reward": {"carry": "drop"}}
    sections = sections_of(
        load_ruleset().patched({"cards": {"thief": thief, "plus_minus": late}}), without=("strategy",)
    )
    assert "ruling-shared-lead" in sections
    assert not {"ruling-when-leaders-pay", "ruling-carry-survives"} & sections.keys()
    assert "Player 2 loses 1,000 points and has 2,000. Player 1 banks 1,000 points." in sections["card-6"]


@pytest.mark.parametrize(
    ("rules", "question", "exceptions"),
    [
        ("tutto", "stop-after-tutto", {"Fireworks and Cloverleaf": "as long as the card is not complete"}),
        ("tutto", "bust-after-tutto", {"Fireworks": "you lose nothing"}),
        ("tutto", "keep-fewer", {"Fireworks": "you must keep"}),
        ("fireworks-free-keeping", "keep-fewer", {}),
        ("torte", "across-rolls", {"Straight and Torte": "you may collect"}),
        ("dice-only", "across-rolls", {}),
        ("fill-or-bust", "decline", {"Vengeance 2500": "you may draw another"}),
        ("three-busts", "bust-cost", {"Fireworks": "a bust counts as a bank"}),
        (
            "jackpot-card",
            "stop-after-tutto",
            {"Fireworks and Cloverleaf": "as long", "Jackpot": "once the card is complete, your"},
        ),
        (
            "tutto\ncards: {fireworks: {may_bank: true}, cloverleaf: {tuttos: 1}}",
            "stop-after-tutto",
            {"Cloverleaf": "a Tutto wins"},
        ),
        (
            f"tutto\n{PLAYS_ON}",
            "stop-after-tutto",
            {"Straight and Plus/Minus": "once the card is complete, you may", "Fireworks and Cloverleaf": "as long"},
        ),
        (
            "tutto\ncards: {x2: {tuttos: 2, then: draw}}",
            "stop-after-tutto",
            {"x2": "once the card is complete, you must draw", "Fireworks and Cloverleaf": "as long"},
        ),
        (
            "tutto\nturn: {must_roll_on: true}\ncards: {x2: {tuttos: 2}}",
            "stop-after-tutto",
            {"x2": "you may bank after a Tutto that does not complete", "Fireworks and Cloverleaf": "as long"},
        ),
        (
            "tutto\nturn: {bank_after_draw: true}",
            "peek",
            {"Stop": "if you draw it", "Straight, Fireworks, Plus/Minus and Cloverleaf": "once"},
        ),
        ("tutto\ncards: {plus_minus: {penalty: {when: bank}}}", "penalty-then-bust", {"Fireworks": "under that"}),
    ],
)
def test_an_answer_names_its_exceptions(rules, question, exceptions, write):
    answer = answer_to(question, load_ruleset(write(f"extends: {rules}")))
    named = dict(re.findall(r"\. ([^.]*) (?:is an exception|are exceptions): ([^.]*)", answer))
    assert named.keys() == exceptions.keys() and all(named[cards].startswith(exceptions[cards]) for cards in named)


@pytest.mark.parametrize(
    ("left", "answer"),
    [("fireworks cloverleaf stop", "No."), ("cloverleaf", "No."), ("straight", "Yes."), ("x2 fireworks", "Yes.")],
)
def test_stopping_after_a_tutto_is_answered_whatever_cards_are_left(left, answer):
    removed = {card.id: None for card in load_ruleset().rules.cards if card.id not in left.split()}
    assert answer_to("stop-after-tutto", load_ruleset().patched({"cards": removed})).startswith(answer)


def test_a_player_who_can_still_fall_back_in_the_turn_has_not_won_yet():
    ruleset = load_ruleset("fill-or-bust").patched({"turn": {"bust_penalty": {"points": 500}}})
    assert "if you still have the target score" in answer_to("first-to-target", ruleset)


def test_each_open_point_is_ruled_on_inside_an_answer(standard):
    links = {each["refuri"] for each in book_of(load_ruleset(), without=("strategy",)).findall(nodes.reference)}
    answers = " ".join(words for anchor, words in standard.items() if anchor.startswith("ask-"))
    for point in open_points():
        assert f"spec/open-points.html#{point.id}" in links
        assert (
            re.search("ruling.* reading", standard[f"ruling-{point.id}"]) and standard[f"ruling-{point.id}"] in answers
        )
    assert standard["ruling-bank-after-draw"] in standard["ask-peek"] and "ask-bank-after-draw" not in standard


def test_a_ruling_that_no_answer_rests_on_gets_a_question_of_its_own():
    book = book_of(load_ruleset(), without=("strategy", "_questions"))
    anchors = [anchor for each in book.findall(nodes.Element) if (anchor := anchor_of(each))]
    marks = {each[0]["refuri"][1:] for each in book.findall(nodes.superscript)}
    assert "ruling-tie" in marks and marks <= set(anchors) and len(set(anchors)) == len(anchors)
    assert "What settles a tie? Here a deciding round does." in words_in(book)


def test_the_other_words_for_the_search_belong_to_places_that_exist(standard):
    assert shipped_yaml("spec", "text", "rulebook", "en.yaml")["search"]["also"].keys() <= standard.keys()
