"""Whatever the terminal tells a player to type is accepted next."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pad_games import seats_for
from tests.strategies import rulesets
from tests.support import fewer_examples, tutto
from tests.terminal.sitting import moves_of, sitting
from tutto_ref.engine import Draw, Keep, Roll, dice_left, legal_moves
from tutto_ref.faults import CannotRun, write_dice
from tutto_ref.language.voice import say, speaking, template, words
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulesets import house_rule_names, load_ruleset
from tutto_ref.table.match import Match
from tutto_ref.table.records import Record, default_players
from tutto_ref.table.typed.vocabulary import words_in
from tutto_ref.terminal.terminal_game import TerminalGame

any_rules = rulesets | st.sampled_from(house_rule_names()).map(load_ruleset)
AMOUNTS = [10**9, *range(50, 12_000, 50)]


def answer(game, *lines):
    """What is shown before the first prompt, and from the last line on; and the prompt that follows."""
    waiting, screens, prompts = list(lines), [[]], []

    def ask(prompt):
        prompts.append(prompt)
        screens.append([])
        if not waiting:
            raise EOFError
        return waiting.pop(0)

    with suppress(CannotRun):  # a game in which nobody ever has a choice
        TerminalGame(game, ask, lambda text: screens[-1].append(text)).run(None)
    shown = screens[min(len(lines), len(screens) - 1)]
    return re.sub(r"[ \n]+", " ", " ".join(shown)), "".join(prompts[-1:])


def takes(game, *lines):
    before = game.game
    answer(game, *lines)
    is_taken = game.game.length >= before.length + len(lines)
    game.game = before
    return is_taken


def blank_in(text, key):
    """What stands for {value} in that sentence, or None if the text does not have it."""
    parts = re.split(r"(\{[\w:]+\})", template(key))
    pattern = "".join({"{value}": r"(\d+)"}.get(part, ".+?" if "{" in part else re.escape(part)) for part in parts)
    found = re.search(pattern, text)
    return found and (found.groups() or ("",))[0]


def word(kind):
    return words_in(kind, words().language)[0]


def cards_to_draw(game):
    return [card.id for card in game.rules.cards if card.count]


def a_roll(game):
    return write_dice([1] * dice_left(game.rules, game.state))


def ways_to_follow(game, screen, typed):
    """For each piece of advice, the lines that would follow it. One of them must be taken."""
    made, bank = word("made"), word("bank")
    advice = {
        "terminal.try_made": lambda _: [[made]],
        "terminal.try_made_with_points": lambda _: ([f"{made} {each}"] for each in AMOUNTS),
        "terminal.try_points": lambda points: [[f"{made} {points}"]],
        "terminal.try_total": lambda points: [[f"{bank} {points}"]],
        "terminal.try_shuffle": lambda _: [[word("shuffle"), typed]],
        "terminal.wanted.roll": lambda _: [[a_roll(game)]],
        "terminal.wanted.keep": lambda _: [[word("all")]],
        "terminal.wanted.draw": lambda _: ([card] for card in cards_to_draw(game)),
        "terminal.dealt_for_you.roll": lambda _: [[word("roll")]],
        "terminal.dealt_for_you.draw": lambda _: [[word("draw")]],
        "terminal.help.totals": lambda points: [[points]],
        "unread.to_stop": lambda _: [[bank]],
        "pad.go_on": lambda _: ([f"{bank} {each}"] for each in AMOUNTS),
        "pad.go_on_safe": lambda _: ([f"{bank} {each}"] for each in AMOUNTS),
        "pad.or_stop": lambda _: [["0"]],
    }
    return {key: lines(blank) for key, lines in advice.items() if (blank := blank_in(screen, key)) is not None}


def ways_to_choose(game, prompt):
    """Likewise, for each choice of the prompt."""
    points, dice = game.state.turn.points, dice_left(game.rules, game.state)
    if not game.record.referee:
        offers = [say(f"terminal.dealt.{key}", dice) for key in ("roll", "draw", "decline")]
        offers.append(say("terminal.dealt.bank", points))
        return {offer: [[offer]] for offer in offers if re.search(rf"{offer}(?! [ao]|\w)|{offer} o[rufd]", prompt)}
    lines = {
        "roll": [[a_roll(game)]],
        "draw": ([card] for card in cards_to_draw(game)),
        "decline": ([card] for card in cards_to_draw(game)),
        "total": ([f"{word('bank')} {each}"] for each in AMOUNTS),
        "made_with_points": ([f"{word('made')} {each}"] for each in AMOUNTS),
        "made": [[word("made")]],
        "bust": [[word("bust")]],
        "bank": [[say("terminal.typed.bank", points)]],
    }
    offered = {}
    for key, ways in lines.items():
        if (offer := say(f"terminal.typed.{key}", points if key == "bank" else dice)) in prompt:
            offered[key], prompt = ways, prompt.replace(offer, "")
    return offered


def some_line(game, random):
    """Often a legal move, and often a slip."""
    slips = ["", "stop", "bank", "roll", "draw", "keep", "made", "tutto", "bust", "bust 3000", "roll 1 1", "11", "221"]
    slips += ["50", "1000", "3000", "made 3000", *(f"draw {card.id}" for card in game.rules.cards)]
    moves = legal_moves(game.rules, game.state._replace(pile=game.rules.deck))
    if random.random() < 0.6:
        return random.choice(slips)
    match random.choice([moves[0], moves[-1], random.choice(moves)]):
        case Keep(dice):
            return write_dice(dice)
        case Roll(dice) if game.record.referee:
            return write_dice(dice)
        case Draw(card) if game.record.referee:
            return f"draw {card}"
    return ""


def table_for(ruleset, *, referee, seed=0):
    return Match(ruleset, Record(default_players(seats_for(ruleset.rules)), seed=seed, referee=referee))


@pytest.mark.parametrize("referee", [True, False])
@fewer_examples(4)
@given(ruleset=any_rules, language=st.sampled_from(LANGUAGES), seed=st.integers(0, 1000))
def test_every_prompt_and_every_piece_of_advice_can_be_followed(referee, ruleset, language, seed):
    with speaking(language):
        game, random = table_for(ruleset, referee=referee, seed=seed), Random(seed)
        prompt = answer(game)[1]
        for _ in range(20):
            if game.state.winners or not prompt:
                break
            screen, prompt = answer(game, typed := some_line(game, random))
            if game.state.winners or not prompt:
                break
            for what, ways in (ways_to_follow(game, screen, typed) | ways_to_choose(game, prompt)).items():
                assert any(takes(game, *lines) for lines in ways), (what, typed, screen, prompt, moves_of(game))


@given(ruleset=any_rules, language=st.sampled_from(LANGUAGES))
def test_the_help_for_a_box_can_be_followed(ruleset, language):
    with speaking(language):
        game = table_for(ruleset, referee=True)
        told = answer(game)[0]
        total = blank_in(told, "terminal.help.totals")
        assert [takes(game, line) for line in (total, f"{word('bank')} {total}", word("bust"))] == [True] * 3
        for card in cards_to_draw(game):
            if blank_in(told, "terminal.help.cards") is not None and game.card_name(card) in told.partition(total)[2]:
                assert takes(game, game.card_name(card))
        if blank_in(told, "terminal.help.made") is not None:
            assert any(takes(game, card, word("made")) for card in cards_to_draw(game))


@pytest.mark.parametrize(
    ("rules", "typed", "advice", "is_given"),
    [
        ("tutto", "Fireworks|x2", "type made", False),
        ("tutto", "Plus/Minus|x2", "If Plus/Minus was completed, type made.", True),
        ("tutto", "Bonus 200|x2", "type made and the turn's points", True),
        ("tutto", "Straight|455", "type bank 455", False),
        ("tutto", "x2|stop", "To stop", False),
        ("open-with-500", "455", "type bank 455", False),
        ("open-with-500", "", "such as 500 or bank 500", True),
        ("fill-or-bust", "Vengeance 2500", "made with the points", True),
    ],
)
def test_advice_at_a_box(rules, typed, advice, is_given):
    screen = sitting(typed, rules)[1]
    assert (advice in (screen.partition(" > ")[2] if typed else screen)) == is_given


NO_BANK = "extends: dice-only\ncards: {plain: {may_bank: false, then: bank}}"


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ("extends: tutto", "Then roll, draw or bank;"),
        ("extends: dice-only", "Then roll or bank;"),
        ("extends: tutto\nturn: {chain: false}", "Then roll or bank;"),
        (NO_BANK, "Then roll;"),
    ],
)
def test_the_help_names_only_moves_that_can_be_chosen(rules, moves, write):
    assert moves in answer(table_for(load_ruleset(write(rules)), referee=False))[0]


def test_the_help_for_a_box_tells_of_no_bank_where_none_can_be_chosen(write):
    told = answer(table_for(load_ruleset(write(NO_BANK)), referee=True))[0]
    assert "bank" not in told.partition("Or type each")[2].partition("Scores")[0]


def test_a_total_is_taken_where_only_cards_bring_points(write):
    rules = "extends: tutto\nturn: {chain: false}\nscoring: {single_one: null, single_five: null, triplet: null}"
    assert takes(table_for(load_ruleset(write(rules)), referee=True), "2000")


def test_the_help_shows_dice_as_they_are_read(write):
    rules = write("extends: dice-only\ndice: {faces: 12}")
    assert "as 1 5 or 1,5," in tutto("play", "A", "B", "--rules", rules).stdout
