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

FAIR = (1, 2, 3, 4, 5, 6)
MODULO_6 = tuple(number % 6 + 1 for number in range(8))  # three random bits, wrongly made a die
MOST_GAMES = 400  # in one audit
BATCH = 1000  # audits that draw their games from one pool
POOL = 2000  # games
LOADED_LOGS = 100
LOOSE = 100  # a test that is loosened to one false alarm in so many shows whether alarms can be seen at all


def games(count: int, random: Random, faces: Sequence[int] = FAIR) -> list[LoggedGame]:
    """So many games between bots, with a die that has these faces."""
    rules = load_rules()
    played = []
    bots = [make_bot(rules, kind) for kind in ("best", "threshold", "random")]
    for _ in range(count):
        game = LoggedGame("log", 0, (0,) * random.randint(2, 4))
        bot = random.choice(bots)
        state = new_game(rules, game.scores)
        while not state.winners:
            event = bot(state, random) or deal(rules, state, random)
            if isinstance(event, Roll):
                event = Roll(tuple(random.choices(faces, k=len(event.dice))))
            state = apply(rules, state, event)
            game.add(event, NOTHING_STATED, 0)
        played.append(game)
    return played


def trials(played: Sequence[LoggedGame]) -> list[Trial]:
    """Every test of chance on these games. The first is that of the faces."""
    ruleset = load_ruleset()
    dice, piles = DiceTests(ruleset.rules), PileTests(ruleset)
    for game in played:
        dice.add(game, len(game.events))
        piles.add(game)
    return [*dice.trials(), *piles.trials()]


def fair_audits(seed: int, audits: int = BATCH, pool_size: int = POOL) -> Counter[str]:
    """Counts the alarms in audits of 1 to 400 fair games, evenly on a logarithmic scale. None has a game twice."""
    random = Random(seed)
    tally = Counter[str]()
    pool = games(pool_size, random)
    for _ in range(audits):
        logged = random.sample(pool, round(MOST_GAMES ** random.random()))
        most = max(each.excess for each in trials(logged))
        tally.update(audits=1, alarms=most >= 0, loosened=most >= -log(FALSE_ALARMS / LOOSE))
    return tally


def caught(seed: int) -> Counter[int]:
    """For each length of log, 1 if a loaded die is caught in it."""
    played = games(MOST_GAMES, Random(f"loaded {seed}"), MODULO_6)
    return Counter({count: int(bool(trials(played[:count])[0].alarm)) for count in (1, 2, 5, 10, MOST_GAMES)})


def main() -> None:
    """Prints the figures that `docs/implementers/audit.md` gives."""
    batches = int(sys.argv[1] if sys.argv[1:] else 40_000) // BATCH
    with multiprocessing.Pool() as workers:
        fair = sum(workers.map(fair_audits, range(batches), 1), Counter[str]())
        loaded = sum(workers.map(caught, range(LOADED_LOGS)), Counter[int]())
    print(f"Fair logs: {fair['alarms']} alarms in {fair['audits']:,} audits.")
    print(f"With each test loosened to 1 in {LOOSE}: {fair['loosened']:,} alarms.")
    for count, found in sorted(loaded.items()):
        print(f"A die of 0 to 7 modulo 6, in logs of {counted(count, 'game')}: caught in {found} of {LOADED_LOGS}.")


if __name__ == "__main__":
    main()
