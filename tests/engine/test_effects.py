"""What each event is said to have done. The expected effects are worked out from the clauses."""

import json

import pytest

from tests.support import after
from tutto_ref.engine import step
from tutto_ref.engine.effects import Charged, Drawn, Owed, SetAside
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.notation import read_event

SIX = "roll 2 2 2 3 3 3; keep 2 2 2 3 3 3"  # a Tutto worth 500
ONE = "roll 1 2 2 3 4 6; keep 1"
BUST = "roll 2 2 3 3 4 6"
CARRY = f"draw bonus_200; {SIX}"  # 700
SCORE = f"draw x2; {ONE}; bank"  # 100
TUTTO = "Kept keep-some (2, 2, 2, 3, 3, 3)"
PLUS_MINUS = f"draw plus_minus; {SIX}"
PLUS_1000 = "Kept dice-score (2, 2, 2, 3, 3, 3) 0; Tutto tutto 1 True; Rewarded reward-add 1000"
BANKS_100 = "Banked bank-or-roll 100"
TIE = f"{SCORE}; {SCORE}"
TWO_BUSTS = {"turn": {"bust_penalty": {"points": 300, "in_a_row": 2}}}


def card(name, **keys):
    return {"cards": {name: keys}}


def combination(**keys):
    return {"scoring": {"added": keys}}


def game(**keys):
    return {"game": keys}


def told(effect):
    if isinstance(effect, Drawn | SetAside):
        effect = effect._replace(card=effect.card.id)
    if isinstance(effect, Owed | Charged):
        effect = effect._replace(debt=effect.debt.penalty.points)
    return " ".join(map(str, [type(effect).__name__, *effect]))


# A patch to Tutto, the scores, the moves, and the effects of the last move.
EXAMPLES = {
    "first card": ({}, (0, 0), "draw x2", "Drawn turn-start x2 0"),
    "second card": ({}, (0, 0), f"{CARRY}; draw x2", "Drawn carry x2 700"),
    "a card that is set aside": (
        card("stop", skip="draw", retries=2),
        (0, 0),
        f"{CARRY}; draw stop",
        "Drawn carry stop 700; Gained retries 2; SetAside skip-draw stop",
    ),
    "a card after that": (card("stop", skip="draw"), (0, 0), "draw stop; draw x2", "Drawn carry x2 0"),
    "a card that is declined": (
        card("x2", optional=True),
        (0, 0),
        f"{CARRY}; draw x2; draw straight",
        "SetAside optional x2; Drawn carry straight 700",
    ),
    "a card with a retry": (card("x2", retries=1), (0, 0), "draw x2", "Drawn turn-start x2 0; Gained retries 1"),
    "a retry": (card("x2", retries=3), (0, 0), f"draw x2; {BUST}", "Retried retries 2"),
    "safe points": (
        card("bonus_200", reward={"secure": True}),
        (0, 0),
        CARRY,
        f"{TUTTO} 500; Tutto tutto 1 True; Rewarded reward-add 200; Secured reward-secure 700",
    ),
    "a bust that counts": (TWO_BUSTS, (900, 0), f"draw x2; {BUST}", "Bust bust; Lost bust 0; Counted bust-penalty 1"),
    "a bust that costs": (
        TWO_BUSTS,
        (900, 0),
        f"draw x2; {BUST}; draw stop; draw x2; {BUST}",
        "Bust bust; Lost bust 0; Counted bust-penalty 2; Paid bust-penalty 0 300 600",
    ),
    "roll": ({}, (0, 0), "draw x2; roll 1 2 2 3 4 6", ""),
    "keep": ({}, (0, 0), f"{CARRY}; draw x2; roll 5 2 1 3 4 2; keep 5 1", "Kept keep-some (1, 5) 850"),
    "collect": ({}, (0, 0), f"draw straight; {ONE}", "Kept collect (1,) 0"),
    "a keep to confirm": (
        combination(dice=[1], points=200, then="confirm"),
        (0, 0),
        f"draw x2; {ONE}",
        "Kept keep-some (1,) 200; Unconfirmed combination-confirm",
    ),
    "a roll that wins": (
        combination(dice=[3, 3], then="win"),
        (0, 0),
        f"draw stop; draw x2; {BUST}",
        "Shown combination-win (3, 3); Won combination-win (1,) True",
    ),
    "a roll that busts": (
        combination(alike=[2], then="bust"),
        (0, 0),
        "draw x2; roll 1 1 1 3 3 5",
        "Shown combination-bust (1, 1); Bust bust; Lost bust 0",
    ),
    "bank": ({}, (0, 0), SCORE, BANKS_100),
    "bank when complete": ({}, (0, 0), f"{CARRY}; bank", "Banked then 700"),
    "bank after the draw": (
        {"turn": {"bank_after_draw": True}},
        (0, 0),
        f"{CARRY}; draw x2; bank",
        "Banked bank-before-draw 700",
    ),
    "bust": ({}, (0, 0), f"{CARRY}; draw x2; {BUST}", "Bust bust; Lost bust 700"),
    "bust that pays": ({}, (0, 0), f"{CARRY}; draw fireworks; {BUST}", "Bust bust-banks; Banked bust-banks 700"),
    "stop": ({}, (0, 0), f"{CARRY}; draw stop", "Drawn carry stop 700; Lost skip 700"),
    "stop that pays": (
        card("stop", skip="bank"),
        (0, 0),
        f"{CARRY}; draw stop",
        "Drawn carry stop 700; Banked skip 700",
    ),
    "x2": ({}, (0, 0), f"{CARRY}; draw x2; {SIX}", f"{TUTTO} 1200; Tutto tutto 1 True; Rewarded reward-multiply 2"),
    "every reward, in order": (
        card("x2", reward={"add": 50, "carry": "drop"}),
        (0, 0),
        f"{CARRY}; draw x2; {SIX}",
        f"{TUTTO} 1200; Tutto tutto 1 True; "
        "Rewarded reward-add 50; Rewarded reward-carry 700; Rewarded reward-multiply 2",
    ),
    "no carry to drop": (
        card("x2", reward={"multiply": 1, "carry": "drop"}),
        (0, 0),
        f"draw x2; {SIX}",
        f"{TUTTO} 500; Tutto tutto 1 True",
    ),
    "a card that banks": (
        card("bonus_200", then="bank"),
        (0, 0),
        CARRY,
        f"{TUTTO} 500; Tutto tutto 1 True; Rewarded reward-add 200; Banked then 700",
    ),
    "one card a turn": (
        {"turn": {"chain": False}},
        (0, 0),
        CARRY,
        f"{TUTTO} 500; Tutto tutto 1 True; Rewarded reward-add 200; Banked chain 700",
    ),
    "endless": ({}, (0, 0), f"draw fireworks; {SIX}; {SIX}", f"{TUTTO} 1000; Tutto endless 2 False"),
    "one Tutto of two": (
        {},
        (0, 0),
        f"draw cloverleaf; {SIX}",
        "Kept dice-score (2, 2, 2, 3, 3, 3) 0; Tutto tuttos 1 False",
    ),
    "outright win": (
        {},
        (0, 0),
        f"draw cloverleaf; {SIX}; {SIX}",
        "Kept dice-score (2, 2, 2, 3, 3, 3) 0; Tutto tutto 2 True; Won reward-win (0,) True",
    ),
    "two leaders pay": (
        {},
        (0, 1000, 1000),
        PLUS_MINUS,
        f"{PLUS_1000}; Charged penalty 1000 (1, 2); Paid penalty 1 1000 0; Paid penalty 2 1000 0",
    ),
    "nobody pays": ({}, (50, 0), PLUS_MINUS, f"{PLUS_1000}; Charged penalty 1000 ()"),
    "the floor": ({}, (0, 400), PLUS_MINUS, f"{PLUS_1000}; Charged penalty 1000 (1,); Paid score-floor 1 400 0"),
    "no floor": (
        game(negative_scores=True),
        (0, 400),
        PLUS_MINUS,
        f"{PLUS_1000}; Charged penalty 1000 (1,); Paid penalty 1 1000 -600",
    ),
    "only from behind": (
        card("plus_minus", penalty={"who": "leaders_if_behind"}),
        (0, 0),
        PLUS_MINUS,
        f"{PLUS_1000}; Charged penalty-if-behind 1000 ()",
    ),
    "all pay": (
        card("plus_minus", penalty={"who": "others"}),
        (3000, 1500),
        PLUS_MINUS,
        f"{PLUS_1000}; Charged penalty-others 1000 (1,); Paid penalty-others 1 1000 500",
    ),
    "a penalty waits": (
        card("plus_minus", penalty={"when": "bank"}),
        (0, 1500),
        PLUS_MINUS,
        f"{PLUS_1000}; Owed penalty-when 1000",
    ),
    "and is paid before the bank": (
        card("plus_minus", penalty={"when": "bank"}),
        (0, 1500),
        f"{PLUS_MINUS}; bank",
        "Charged penalty 1000 (1,); Paid penalty 1 1000 500; Banked then 1000",
    ),
    "a round closes": ({}, (0, 0), f"draw stop; {SCORE}", f"{BANKS_100}; RoundClosed rotation"),
    "the target": ({}, (5900, 0, 0), SCORE, f"{BANKS_100}; EndTriggered target (1, 2)"),
    "only once": ({}, (5900, 5950, 0), TIE, BANKS_100),
    "by the last seat": (
        {},
        (0, 5900),
        f"draw stop; {SCORE}",
        f"{BANKS_100}; EndTriggered target (); RoundClosed rotation; Won finish-round (1,) False",
    ),
    "at once": (
        game(ending="at_once"),
        (5900, 0),
        SCORE,
        f"{BANKS_100}; EndTriggered target (); Won end-at-once (0,) False",
    ),
    "last turns": (
        game(ending="last_turns"),
        (0, 5900),
        f"draw stop; {SCORE}",
        f"{BANKS_100}; EndTriggered target (0,)",
    ),
    "after last turns": (
        game(ending="last_turns"),
        (5900, 0),
        TIE,
        f"{BANKS_100}; RoundClosed rotation; Won last-turns (0,) False",
    ),
    "nothing triggers": (game(ending="check_at_round_end"), (5900, 0), SCORE, BANKS_100),
    "at the round's end": (
        game(ending="check_at_round_end"),
        (0, 5900),
        TIE,
        f"{BANKS_100}; RoundClosed rotation; Won check-at-round-end (1,) False",
    ),
    "a tie": ({}, (5900, 5900), TIE, f"{BANKS_100}; RoundClosed rotation; Tied deciding-round (0, 1) 6000"),
    "a deciding round": (
        {},
        (5900, 5900),
        f"{TIE}; draw stop; {SCORE}",
        f"{BANKS_100}; RoundClosed rotation; Won deciding-round-play (1,) False",
    ),
    "a shared win": (
        game(tie="shared"),
        (5900, 5900),
        TIE,
        f"{BANKS_100}; RoundClosed rotation; Tied tie-shared (0, 1) 6000; Won tie-shared (0, 1) False",
    ),
    "playing on": (
        game(tie="play_on"),
        (5900, 5900),
        TIE,
        f"{BANKS_100}; RoundClosed rotation; Tied tie-play-on (0, 1) 6000",
    ),
    "after playing on": (
        game(tie="play_on"),
        (5900, 5900),
        f"{TIE}; draw stop; {SCORE}",
        f"{BANKS_100}; RoundClosed rotation; Won finish-round (1,) False",
    ),
}


def effects_of_last(rules, scores, moves):
    earlier, _, last = moves.rpartition(";")
    return "; ".join(map(told, step(rules, after(rules, earlier, scores), read_event(rules, last))[1]))


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_event_has_its_effects_in_order(name):
    patch, scores, moves, effects = EXAMPLES[name]
    patch = json.loads(json.dumps(patch))  # as from a file, whose words are other objects than the engine's
    assert effects_of_last(load_ruleset().patched(patch).rules, scores, moves) == effects


def test_the_refill_comes_before_the_draw_that_needs_it():
    rules = load_ruleset("dice-only").rules
    assert (
        effects_of_last(rules, (0, 0), f"draw plain; {BUST}; draw plain") == "Refilled refill; Drawn turn-start plain 0"
    )
