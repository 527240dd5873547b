from collections import Counter
from random import Random

import pytest

from tests.support import after
from tutto_ref.engine import apply
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.dealer import deal


def test_the_dealer_is_fair():
    rules, random = load_ruleset().rules, Random(1)
    state = after(rules, "draw cloverleaf; roll 2 2 3 3 4 6")
    cards = Counter(deal(rules, state, random).card for _ in range(22_000))
    assert (cards["cloverleaf"], cards["stop"], cards["x2"]) == (
        0,
        pytest.approx(4000, rel=0.05),
        pytest.approx(2000, rel=0.08),
    )
    state = apply(rules, state, next(draw for _ in range(99) if (draw := deal(rules, state, random)).card != "stop"))
    faces = Counter(die for _ in range(12_000) for die in enumerate(deal(rules, state, random).dice))
    assert list(faces.values()) == pytest.approx([2000] * 36, rel=0.08)
