"""What `replay` and `play` say that a move did."""

import inspect
import re
from typing import get_args

import pytest

from tutto_ref.engine.effects import Effect
from tutto_ref.language import narrator
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.match import Match
from tutto_ref.table.notation import read_events
from tutto_ref.table.records import Player, Record
from tutto_ref.terminal.narration import narrate

SIX = "roll 2 2 2 3 3 3; keep 2 2 2 3 3 3"
SCORE = "draw x2; roll 1 2 2 3 4 6; keep 1; bank"
BUST = "roll 2 2 3 3 4 6"
CHANCE = {"cards": {"stop": {"skip": "draw", "retries": 2}}}
SAFE = {"cards": {"x2": {"optional": True, "reward": {"secure": True}}}}
TWO_PENALTIES = f"draw plus_minus; {SIX}; draw plus_minus; {SIX}; bank"


@pytest.mark.parametrize(
    ("patch", "scores", "moves", "told"),
    [
        ({}, [0, 0], f"draw x2; {SIX}; draw stop", "draws Stop. The turn ends. The 1,000 points at risk are lost."),
        ({}, [0, 0], f"draw fireworks; {SIX}", "for 500 points. Tutto! All the dice are rolled again."),
        ({}, [0, 0], f"draw fireworks; {SIX}; roll 2 2 3 3 4 6", "a bust. A banks 500 points."),
        (
            {"turn": {"chain": False}},
            [0, 0],
            f"draw x2; {SIX}",
            "500 points by 2, so the turn is worth 1,000. A banks 1,000 points.",
        ),
        ({}, [0, 400], f"draw plus_minus; {SIX}", "The card gives 1,000 points. B loses 400 points and has 0."),
        (
            {"cards": {"plus_minus": {"penalty": {"when": "bank"}}}},
            [0, 1500],
            TWO_PENALTIES,
            "B loses 1,000 points and has 500. B loses 500 points and has 0. A banks 2,000 points.",
        ),
        (
            CHANCE,
            [0, 0],
            "draw stop",
            "It gives 2 retries. It is set aside.",
        ),
        (CHANCE, [0, 0], f"draw stop; draw x2; {BUST}", "nothing to keep, so a retry is used. One is left."),
        (SAFE, [0, 0], "draw x2; draw straight", "A declines x2. A draws Straight."),
        (SAFE, [0, 0], f"draw x2; {SIX}", "A puts 1,000 points on the score sheet."),
        (
            {"turn": {"bust_penalty": {"points": 500, "in_a_row": 2}}},
            [800, 0],
            f"draw x2; {BUST}; draw stop; draw x2; {BUST}",
            "That makes 2 busts with no bank in between. A loses 500 points and has 300.",
        ),
        ({}, [5900, 0], SCORE, "That reaches the target. Still to play: B."),
        ({}, [0, 5900], f"draw stop; {SCORE}", "B wins with 6,000 points!"),
        ({}, [5900, 5900], f"{SCORE}; {SCORE}", "A and B are tied on 6,000 points: they play a deciding round."),
        (
            {"game": {"tie": "play_on"}},
            [5900, 5900],
            f"{SCORE}; {SCORE}",
            "6,000 points: everyone plays another round.",
        ),
        (
            {"game": {"tie": "shared"}},
            [5900, 5900],
            f"{SCORE}; {SCORE}",
            "B banks 100 points. A and B share the win with 6,000 points!",
        ),
        ({}, [0, 0], f"draw cloverleaf; {SIX}; {SIX}", "number 2 of the 2 needed. A wins outright!"),
        ({}, [0, 0], f"draw cloverleaf; {SIX}", "number 1 of the 2 needed. All the dice are rolled again."),
        ({}, [0, 0], f"draw bonus_300; {SIX}", "Tutto! The card adds 300 points, which makes 800."),
        ({}, [50, 0], f"draw plus_minus; {SIX}", "Nobody loses any points."),
    ],
)
def test_the_last_move_is_told(patch, scores, moves, told):
    game = Match(load_ruleset().patched(patch), Record([Player("A"), Player("B")], scores))
    for event in read_events(game.rules, moves):
        game.play(event)
    assert " ".join(narrate(game)).endswith(told)


def test_each_kind_of_effect_is_told_or_knowingly_left_unsaid():
    told = re.findall(r"case happened\.(\w+)", inspect.getsource(narrator))
    assert [kind.__name__ for kind in get_args(Effect) if kind.__name__ not in told] == ["RoundClosed"]
