"""`python -m tools.false_alarms [AUDITS]`: how often the tests of chance accuse fair logs, and catch a loaded die."""

import multiprocessing
import sys
from collections import Counter
from collections.abc import Sequence
from math import log
from random import Random

from tutto_ref import apply, load_rules, new_game
from tutto_ref.analysis.bots import make_bot
from tutto_ref.conformance.chance.alarms import FALSE_ALARMS, Trial
from tutto_ref.conformance.chance.dice_tests import DiceTests
from tutto_ref.conformance.chance.pile_tests import PileTests
from tutto_ref.conformance.logs.games import NOTHING_STATED, LoggedGame
from tutto_ref.engine import Roll
from tutto_ref.faults import counted
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.dealer import deal

FAIR, MODULO_6 = (1, 2, 3, 4, 5, 6), tuple(number % 6 + 1 for number in range(8))
MOST_GAMES = 400
BATCH, POOL = 1000, 2000  # so many audits draw their games from one pool of so many
LOOSE = 100  # a test that is loosened to one false alarm in so many shows whether alarms can be seen at all


def games(count: int, random: Random, faces: Sequence[int] = FAIR) -> list[LoggedGame]:
    rules, played = load_rules(), []
    bots = [make_bot(rules, kind) for kind in ("best", "threshold", "random")]
    for _ in range(count):
        game, bot = LoggedGame("log", 0, (0,) * random.randint(2, 4)), random.choice(bots)
        state = new_game(rules, game.scores)
        while not state.winners:
            event = bot(state, random) or deal(rules, state, random)
            event = Roll(tuple(random.choices(faces, k=len(event.dice)))) if isinstance(event, Roll) else event
            state = apply(rules, state, event)
            game.add(event, NOTHING_STATED, 0)
        played.append(game)
    return played


def trials(played: Sequence[LoggedGame]) -> list[Trial]:
    ruleset = load_ruleset()
    dice, piles = DiceTests(ruleset.rules), PileTests(ruleset)
    for game in played:
        dice.add(game, len(game.events))
        piles.add(game)
    return [*dice.trials(), *piles.trials()]


def fair_audits(seed: int, audits: int = BATCH, pool_size: int = POOL) -> Counter[str]:
    """Of 1 to 400 games, evenly on a logarithmic scale. No audit has a game twice."""
    random, tally = Random(seed), Counter[str]()
    pool = games(pool_size, random)
    for _ in range(audits):
        most = max(each.excess for each in trials(random.sample(pool, round(MOST_GAMES ** random.random()))))
        tally.update(audits=1, alarms=most >= 0, loosened=most >= -log(FALSE_ALARMS / LOOSE))
    return tally


def caught(seed: int) -> Counter[int]:
    """By the number of games."""
    played = games(MOST_GAMES, Random(f"loaded {seed}"), MODULO_6)
    return Counter({count: int(bool(trials(played[:count])[0].alarm)) for count in (1, 2, 5, 10, MOST_GAMES)})


def main() -> None:
    batches, logs = int(sys.argv[1] if sys.argv[1:] else 40_000) // BATCH, 100
    with multiprocessing.Pool() as workers:
        fair = sum(workers.map(fair_audits, range(batches), 1), Counter[str]())
        loaded = sum(workers.map(caught, range(logs)), Counter[int]())
    print(f"Fair logs: {fair['alarms']} alarms in {fair['audits']:,} audits.")
    print(f"With each test loosened to 1 in {LOOSE}: {fair['loosened']:,} alarms.")
    for count, found in sorted(loaded.items()):
        print(f"A die of 0 to 7 modulo 6, in logs of {counted(count, 'game')}: caught in {found} of {logs}.")


if __name__ == "__main__":
    main()
