"""What `replay` and `play` say that a move did."""

import inspect
import re
from typing import get_args

import pytest

from tutto_ref.engine.effects import Effect
from tutto_ref.game.notation import read_events
from tutto_ref.game.records import Player, Record
from tutto_ref.play import narration
from tutto_ref.play.game import Game
from tutto_ref.play.narration import narrate
from tutto_ref.rulebook import narration as worked
from tutto_ref.rulesets import load_ruleset

SIX = "roll 2 2 2 3 3 3; keep 2 2 2 3 3 3"
SCORE = "draw x2; roll 1 2 2 3 4 6; keep 1; bank"
BUST = "roll 2 2 3 3 4 6"
CHANCE = {"cards": {"stop": {"skip": "draw", "retries": 2}}}
SAFE = {"cards": {"x2": {"optional": True, "reward": {"secure": True}}}}
TWO_PENALTIES = f"draw plus_minus; {SIX}; draw plus_minus; {SIX}; bank"


@pytest.mark.parametrize(
    ("patch", "scores", "moves", "told"),
    [
        ({}, [0, 0], f"draw x2; {SIX}; draw stop", "A draws Stop: the turn ends, and 1,000 points are lost."),
        ({}, [0, 0], f"draw fireworks; {SIX}", "Tutto! All the dice are rolled again, with 500 at risk."),
        ({}, [0, 0], f"draw fireworks; {SIX}; roll 2 2 3 3 4 6", "a bust, and 500 points are banked."),
        ({"turn": {"chain": False}}, [0, 0], f"draw x2; {SIX}", "Tutto! x2 is complete. A banks 1,000 at once."),
        ({}, [0, 400], f"draw plus_minus; {SIX}", "is complete, with 1,000 at risk. B loses 400 and has 0."),
        (
            {"cards": {"plus_minus": {"penalty": {"when": "bank"}}}},
            [0, 1500],
            TWO_PENALTIES,
            "A banks 2,000. B loses 1,000 and has 500. B loses 500 and has 0.",
        ),
        (
            CHANCE,
            [0, 0],
            "draw stop",
            "A gains 2 retries for this turn. It is set aside, and another card must be drawn.",
        ),
        (CHANCE, [0, 0], f"draw stop; draw x2; {BUST}", "nothing to keep, so a retry is used (1 left)."),
        (SAFE, [0, 0], "draw x2; draw straight", "A declines x2 and draws Straight."),
        (SAFE, [0, 0], f"draw x2; {SIX}", "x2 is complete. A banks 1,000, and the turn goes on with nothing at risk."),
        (
            {"turn": {"bust_penalty": {"points": 500, "in_a_row": 2}}},
            [800, 0],
            f"draw x2; {BUST}; draw stop; draw x2; {BUST}",
            "That is bust 2 of the 2 in a row that cost 500. A loses 500 and has 300.",
        ),
        ({}, [5900, 0], SCORE, "A banks 100. A has reached the target. Last turns: B."),
        ({}, [0, 5900], f"draw stop; {SCORE}", "B banks 100. B wins with 6,000!"),
        ({}, [5900, 5900], f"{SCORE}; {SCORE}", "A and B are tied on 6,000: they play a deciding round."),
        ({"game": {"tie": "play_on"}}, [5900, 5900], f"{SCORE}; {SCORE}", "6,000: everyone plays another round."),
        (
            {"game": {"tie": "shared"}},
            [5900, 5900],
            f"{SCORE}; {SCORE}",
            "B banks 100. A and B share the win with 6,000!",
        ),
        ({}, [0, 0], f"draw cloverleaf; {SIX}; {SIX}", "Cloverleaf is complete. A wins outright!"),
    ],
)
def test_the_last_move_is_told(patch, scores, moves, told):
    game = Game(load_ruleset().patched(patch), Record([Player("A"), Player("B")], scores))
    for event in read_events(game.rules, moves):
        game.play(event)
    assert " ".join(narrate(game)).endswith(told)


@pytest.mark.parametrize(
    ("teller", "unsaid"),
    [
        (narration, "Kept Rewarded Owed Charged RoundClosed"),  # the points at risk and the payments stand for them
        (worked, "Refilled RoundClosed"),
    ],
    ids=["narration", "worked"],
)
def test_each_kind_of_effect_is_told_or_knowingly_left_unsaid(teller, unsaid):
    told = re.findall(r"\w+", inspect.getsource(teller))
    assert [kind.__name__ for kind in get_args(Effect) if kind.__name__ not in told] == unsaid.split()
