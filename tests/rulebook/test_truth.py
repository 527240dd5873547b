"""Any ruleset's book speaks only of what can happen, and its examples add up."""

import json
import re
from dataclasses import replace
from itertools import combinations_with_replacement
from unittest.mock import patch

import pytest
from docutils import nodes
from hypothesis import given

from tests.rulebook.reading import book_of, examples_in, section_of, sections_of, words_in
from tests.strategies import generated_rulesets
from tests.support import fewer_examples, sampled
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, dice_left, new_game, offer, score_keep, step
from tutto_ref.engine import effects as fx
from tutto_ref.engine.conditions import is_first_roll
from tutto_ref.explore.game import effect_of, open_keeps
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook import worked
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.pages import printed_page
from tutto_ref.rulebook.pictures import card_svg
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.facts import facts_of
from tutto_ref.table.notation import write_event
from tutto_ref.terminal.retelling import retell

ONLY_IF = {
    "carry": "earlier cards|brought to",
    "again": "goes on, and|goes on with all|went on|go on and|next card|draw again|draw another and",
    "bust": "bust",
    "retry": "retry|retries",
    "penalty": "opponent[s]? (?:who|lose|complete)|every opponent|leader|who leads",
    "falls": "below 0|falls back|loses \\d",
    "tutto": "a Tutto|Tuttos|Tutto!",
    "win": "at once by completing|Winning the game with",
    "paying_bust": "a bust banks|bust that banks",
    "may_stop": "either bank|too late to bank",
    "choice": "When to stop|choose to bank only",
    "halfway": "or roll the remaining|bank or roll on|If you bank before",
    "keep_fewer": "need not keep everything|keep every die that scores",
    "dice_points": "Its points are at risk|points of the dice",
    "collecting": "to collect dice",
    "at_one_tutto": "That completes the card",
    "secure": "but the turn goes on|already put on your score",
}


def moves(rules, state):
    turn = state.turn
    if turn.phase == "rolled":
        return map(Keep, open_keeps(rules, state))
    rolls = combinations_with_replacement(range(1, rules.faces + 1), dice_left(rules, state) or 1)
    return [Bank(), *(Draw(card.id) for card in rules.cards), *map(Roll, rolls)]


def shown_by(rules, event, before, effects):
    kinds = {type(each) for each in effects}
    kept = effect_of(fx.Kept, effects)
    offered = (
        offer(rules.scoring, before.hand.card, before.held, before.rolled, is_first_roll(before)).keeps if kept else ()
    )
    return {
        "carry": isinstance(event, Draw) and before.points > 0,
        "again": isinstance(event, Draw) and before.phase == "complete",
        "bust": kinds & {fx.Bust, fx.Retried},
        "retry": fx.Retried in kinds,
        "penalty": any(isinstance(each, fx.Charged) and each.payers for each in effects),
        "falls": fx.Paid in kinds,
        "tutto": fx.Tutto in kinds,
        "win": fx.Won in kinds and fx.Shown not in kinds,
        "paying_bust": {fx.Bust, fx.Banked} <= kinds,
        "may_stop": isinstance(event, Bank) and before.phase == "complete",
        "choice": isinstance(event, Bank),
        "halfway": isinstance(event, Bank) and before.phase == "kept",
        "keep_fewer": kept and kept.clause != "collect" and len(kept.dice) < max(map(len, offered)),
        "dice_points": kept and kept.at_risk > before.points,
        "collecting": kept and kept.clause == "collect",
        "at_one_tutto": any(isinstance(each, fx.Tutto) and each.completes and each.number == 1 for each in effects),
        "secure": fx.Secured in kinds and fx.Banked not in kinds,
    }


def what_can_happen(rules):
    """Every move of one turn is tried, by a player who is behind, with no least amount and a pile that stays full."""
    rules = replace(rules, min_bank=0, opening=0, target=10**9, bust_penalty=rules.bust_penalty._replace(in_a_row=1))
    start = new_game(rules, [5000] + [10**8] * (rules.max_players - 1))
    found, seen, waiting = set(), set(), [start]
    while waiting:
        state = waiting.pop()
        for event in moves(rules, state):
            try:
                after, effects = step(rules, state, event)
            except Refusal:
                continue
            found |= {fact for fact, holds in shown_by(rules, event, state.turn, effects).items() if holds}
            turn, hand = after.turn, after.turn.hand
            kind = hand and (hand.card.id, hand.carry > 0, hand.retries > 0, bool(hand.debts), turn.points > 0)
            key = (
                kind,
                hand and (hand.chained, hand.unconfirmed),
                turn.phase,
                turn.held,
                turn.rolled,
                min(turn.tuttos, 3),
            )
            if hand and not after.winners and key not in seen:
                seen.add(key)
                waiting.append(after._replace(pile=start.pile))
    return found


def amount(text):
    return int(text.replace(",", "").replace("−", "-"))


def check_sums(example):
    """From its words alone."""
    at_risk, scores = 0, None
    number = r"([\d,]*\d)"
    for sentence in re.split(r"(?<=[.!]) |(?<=\d) (?=Player|It is)", example):
        figures = [amount(each) for each in re.findall(r"−?[\d,]*\d", re.sub(r"(Player|Card) \d+", "", sentence))]
        seat = int(found[1]) - 1 if (found := re.match(r"Player (\d+)", sentence)) else None
        if "Scores:" in sentence:
            assert scores in (None, figures), example
            scores = figures
        elif re.search(f"(?: for|dice bring|card gives|card adds) {number} point", sentence):
            at_risk += figures[0]
            assert figures[-1] == at_risk, example
        elif "takes away" in sentence:
            at_risk -= figures[0]
            assert figures[1] == at_risk, example
        elif "multiplies" in sentence:
            points, factor, total = figures
            assert points <= at_risk and total == at_risk + points * (factor - 1), example
            at_risk = total
        elif re.search("banks|score sheet|at risk (is|are) lost", sentence) and figures:
            assert figures == [at_risk], example
            if scores and seat is not None:
                scores[seat] += at_risk
            at_risk = 0
        elif " loses " in sentence and scores and figures:
            scores[seat] -= figures[0]


@fewer_examples(12)
@given(generated_rulesets(most_dice=3))
def test_a_book_is_true_of_its_rules(ruleset):
    rules, book = ruleset.rules, book_of(ruleset)
    possible = what_can_happen(rules)
    assert facts_of(rules) & set(ONLY_IF) == possible
    # What is different has to name what the standard game has and this one lacks.
    text = " ".join(words_in(each) for each in book.children[1:] if each["ids"] != ["different"])
    for fact in set(ONLY_IF) - possible:
        assert not re.findall(f"(?i).{{0,60}}\\b(?:{ONLY_IF[fact]})\\b.{{0,30}}", text), fact
    for card in rules.cards:
        assert card.count or ruleset.data["cards"][card.id]["name"]["en"] not in words_in(book)
    for table in (each for part in book.findall(nodes.section) if "when-to-stop" in part["ids"] for each in part):
        cells = [cell.astext() for body in table.findall(nodes.tbody) for cell in body.findall(nodes.entry)]
        assert all(amount(cell) >= rules.min_bank for cell in cells if cell[0].isdigit())
    for example in examples_in(book):
        check_sums(example)
    for card in (words_in(each) for each in book.findall(nodes.section) if re.match(r"card-\d", each["ids"][0])):
        assert ("who is in the lead" in card) == ("who leads" in card)


@pytest.mark.parametrize(
    "rules", sampled(["tutto", "[fill-or-bust, chance, three-busts]", "[x2-own-points, stop-pays]"], one_in=3)
)
def test_the_examples_of_real_games_add_up(rules, write):
    ruleset = load_ruleset(write(f"extends: {rules}"))
    book = book_of(ruleset, without=("strategy",))
    book.children = [each for each in book.children if each["ids"] != ["examples"]]
    examples = examples_in(book)
    assert len(examples) > 20
    for example in examples:
        check_sums(re.sub(r"(Bonus|Fill|Vengeance) \d+|x2", "it", example))


@pytest.mark.parametrize(
    "example",
    [
        "Player 1 keeps one die for 50 points. The card adds 200 points, which makes 300.",
        "The dice bring 50 points. Player 1 banks 100 points.",
        "Example · Scores: 0 / 500 Player 2 loses 100 points. Scores: 0 / 500.",
    ],
)
def test_a_wrong_sum_is_noticed(example):
    with pytest.raises(AssertionError):
        check_sums(example)


# The book and `tutto replay` have narrators of their own. These are the words in which both tell an effect.
EFFECT = re.compile(
    r"Player \d+ (?:goes on, and draws|draws|declines|wins|(?:banks|puts|loses) [\d,]*\d)|It is set aside|It gives"
    r"|retry is used|a bust\.|makes \d+ busts|The card (?:gives|adds|takes away the|multiplies) [\d,]*\d|Nobody loses"
    r"|[\d,]+ points at risk are lost|reaches the target|share the win|are tied(?!\. [^.]* share the win)"
)


def examples_with_games(ruleset):
    with patch.object(worked, "_lines", wraps=worked._lines) as lines:
        examples = examples_in(book_of(ruleset, without=("strategy",)))
    return list(zip(examples, (call.args[1] for call in lines.call_args_list), strict=True))


def replayed(ruleset, scores, steps, folder):
    head = ["tutto-record 1", *(f"player Player {seat + 1}" for seat in range(len(scores)))]
    head += [f"scores {' / '.join(map(str, scores))}", f"rules {json.dumps(ruleset.wire_form)}"]
    path = folder / "game.txt"
    path.write_text("\n".join([*head, *(write_event(each.move) for each in steps)]))
    return retell(path, None, None)[0]


def check_against_replay(ruleset, folder):
    examples = examples_with_games(ruleset)
    for example, game in examples:
        steps = game.history()
        start = steps[0].previous
        allowed = [each for each in steps if not each.refusal]
        report = replayed(ruleset, start.state.scores, allowed, folder)
        assert not report["fault"], example
        told = " ".join(move["narration"] for move in report["moves"])
        for fact, words in ("retry", "It gives"), ("penalty", "Nobody loses"):
            if fact not in facts_of(ruleset.rules):  # the book is silent on what can never matter
                told = told.replace(words, "")
        assert EFFECT.findall(example) == EFFECT.findall(told), example
        if scores := re.findall(r"Scores: ((?:−?[\d,]*\d(?: / )?)+)", example):
            assert [amount(each) for each in scores[-1].split(" / ")] == report["scores"], example
        assert example.count("may not") == len(steps) - len(allowed), example
        for refused in (each for each in steps if each.refusal):
            earlier = [each for each in refused.history() if not each.refusal]
            assert replayed(ruleset, start.state.scores, [*earlier, refused], folder)["fault"], example
    return len(examples)


@pytest.mark.parametrize(
    "name", sampled(["tutto", "one-card-a-turn", "fill-or-bust", "chance", "three-busts"], one_in=5)
)
def test_the_examples_of_real_games_go_as_replay_tells_them(name, tmp_path):
    assert check_against_replay(load_ruleset(name), tmp_path) > 20


@fewer_examples(15)
@given(generated_rulesets(most_dice=3))
def test_any_example_goes_as_replay_tells_it(tmp_path_factory, ruleset):
    check_against_replay(ruleset, tmp_path_factory.mktemp("replay"))


def test_the_leader_pays_before_the_roller_banks():
    example = section_of(load_ruleset("one-card-a-turn"), "card-6")
    assert "Player 2 loses 1,000 points and has 2,000. Player 1 banks 1,000 points. Scores: 2,500 / 2,000." in example


NO_BONUS = "cards: {x2: null, " + ", ".join(f"bonus_{each}00: null" for each in range(2, 7))
TWINS = "dice-only\ncards: {twins: {name: Twins, count: 3, collect: {alike: [3, 3]}, reward: {add: 1500}}}"
BLIND = "dice-only\ncards: {blind: {name: Blind, count: 3, dice_score: false, reward: {add: 1500}}}"
WITH_CARRY = "cards: {plus_minus: {penalty: {lead: with_carry}}}"


@pytest.mark.parametrize(
    ("rules", "anchor", "said", "unsaid"),
    [
        ("one-card-a-turn", "card-6", "score sheet says who leads, before any points at risk", "brought"),
        (f"one-card-a-turn\n{WITH_CARRY}", "card-6", "score sheet says who leads", "brought"),
        (f"tutto\n{WITH_CARRY}", "ask-shared-lead", "Yes, unless your opponent brought points", "Yes. You"),
        (f"tutto\n{WITH_CARRY}", "ask-who-leads", "own points do not count", "You do."),
        (TWINS, "ask-early-bank", "the dice add no points", "points of the dice"),
        (BLIND, "ask-early-bank", "the dice add no points", "points of the dice"),
        (TWINS, "cards", "If you bank before that", "points of the dice"),
        (f"tutto\n{NO_BONUS}}}", "turn", "Roll the remaining dice.", "Bank, or roll"),
        (f"tutto\n{NO_BONUS}}}\nturn: {{bank_after_draw: true}}", "turn", "either bank", "may still bank"),
        (f"tutto\n{NO_BONUS}, plain: {{name: Plain, count: 5}}}}", "cards", "bank or roll on", "If you bank before"),
        ("fill-or-bust", "card-2", "earlier cards of the turn that are still at risk", "earlier cards of the turn."),
        ("[fill-or-bust, three-busts]", "ask-bust-after-tutto", "are not at risk. If you bust three times", "{"),
    ],
)
def test_a_general_sentence_allows_for_the_cards_in_the_deck(rules, anchor, said, unsaid, write):
    words = section_of(load_ruleset(write(f"extends: {rules}")), anchor)
    assert said in words and unsaid not in words


def test_the_reference_card_says_who_leads_and_that_collecting_is_an_exception():
    card = printed_page(Edition(load_ruleset("one-card-a-turn"), "en", LANGUAGES), "card")
    assert "says who leads" in card and "None of this applies under Straight." in card


def test_the_fourth_die_is_not_called_dead_where_it_can_join_another_face():
    ruleset = load_ruleset("dice-only").patched({"scoring": {"low": {"dice": [4, 5], "points": 150}}})
    assert score_keep(ruleset.rules, [4, 4, 4, 4, 5]) == 550
    assert "ask-fourth-die" not in sections_of(ruleset)


def test_a_cards_picture_shows_no_amount_that_is_never_paid():
    edition = Edition(load_ruleset().patched({"players": {"min": 1, "max": 1}}), "en", LANGUAGES)
    picture = card_svg(edition, edition.rules.cards[edition.rules.places["plus_minus"]])
    assert "+1,000" in picture and "−1,000" not in picture


def test_advice_never_stops_under_the_least_amount():
    sections = sections_of(load_ruleset("at-least-350"), without=("_cards", "_questions"))
    figures = re.findall(r"\b\d[\d,]{2,}\b", re.sub(r"Bonus \d+", "", sections["when-to-stop"]))
    assert min(map(amount, figures)) == 350
    assert "The best of the amounts below is 350" in sections["advice"]
