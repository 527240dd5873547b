"""`make bench`: time each command as a user runs it, and keep the results for the docs."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.bench_results import Row, keep
from tools.editor.bench import measure_the_editor
from tutto_ref import apply, load_rules, new_game
from tutto_ref.analysis.bots import make_bot
from tutto_ref.files import data_path
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.dealer import deal
from tutto_ref.table.notation import read_events
from tutto_ref.table.recorder import recording
from tutto_ref.terminal.seating import Seating, seat_players

TUTTO = str(Path(sys.executable).with_name("tutto"))
HOUSE_RULE = str(data_path("spec", "house-rules", "three-pairs.yaml"))
GALLERY = (sys.executable, "-m", "tests.gallery.adapter")

# A child's peak memory counts from its parent's, so a bare interpreter starts each command and reports on it.
_LAUNCHER = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(time.perf_counter() - began, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost(*words: str, runs: int = 5, status: int = 0, given: bytes = b"") -> Cost:
    """The median."""
    costs = []
    for _ in range(runs):
        command = [sys.executable, "-S", "-c", _LAUNCHER, TUTTO, *words]
        done = subprocess.run(command, input=given, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        seconds, peak, ended = done.stderr.splitlines()[-1].split()
        if int(ended) != status:
            raise SystemExit(f"tutto {' '.join(words)} exited with {int(ended)}:\n{done.stderr.decode()}")
        costs.append(Cost(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)))
    return Cost(statistics.median(each.seconds for each in costs), max(each.megabytes for each in costs))


def events_a_second() -> float:
    rules, random, games = load_rules(), Random(1), []
    bot = make_bot(rules, "best")
    for _ in range(1000):
        state, events = new_game(rules, [0, 0]), []
        while not state.winners:
            events.append(bot(state, random) or deal(rules, state, random))
            state = apply(rules, state, events[-1])
        games.append(events)
    rates = []
    for _ in range(5):
        began = time.perf_counter()
        for events in games:
            state = new_game(rules, [0, 0])
            for event in events:
                state = apply(rules, state, event)
        rates.append(sum(map(len, games)) / (time.perf_counter() - began))
    return statistics.median(rates)


def ten_times_as_large() -> str:
    cards = [f"  c{n}: {{name: Card {n}, count: 5, reward: {{add: {100 + 50 * n}}}}}" for n in range(99)]
    sets = [[low, high, high] for low in range(1, 7) for high in range(1, 7) if low != high][:27]
    scoring = [f"  s{n}: {{dice: {dice}, points: 400}}" for n, dice in enumerate(sets)]
    return "\n".join(["extends: tutto", "cards:", *cards, "scoring:", *scoring])


def write_log(path: Path, events: int) -> str:
    logger = [sys.executable, "-m", "tests.gallery.logger", str(events)]
    with subprocess.Popen(logger, stdout=subprocess.PIPE) as playing, path.open("wb") as file:
        file.writelines(islice(playing.stdout or (), events))
        playing.kill()
    return str(path)


def seconds_to_save(moves: int, record: Path) -> list[float]:
    """For each move of a game of busts. Timed inside the process, since starting one would drown it."""
    match, times = seat_players(load_ruleset("dice-only"), Seating(seed=1), referee=True), []
    with recording(match, record) as recorder:
        for event in islice(cycle(read_events(match.rules, "draw plain; roll 2 2 3 3 4 6")), moves):
            match.play(event)
            began = time.perf_counter()
            recorder.save()
            times.append(time.perf_counter() - began)
    return times


def first_hint(scores: list[int], banks: int, rules: str = "tutto") -> float:
    """The seconds that asking adds to a game, once so many players have banked 100. The pile is known, and rich."""
    words = "play", "--referee", "--rules", rules, "--scores", "/".join(map(str, scores))
    turns = (f"Bonus {200 + 100 * (turn % 5)}\n152346\n" for turn in range(banks + 1))
    typed = "1\nbank\n".join(turns).encode()
    return cost(*words, given=typed + b"hint\n").seconds - cost(*words, given=typed).seconds


def first_hints() -> Iterator[Row]:
    def for_tables(lead: int) -> str:
        two, ten = (first_hint([lead, *[4000] * (players - 1)], players - 1) for players in (2, 10))
        return f"{two:.2f} and {ten:.2f} s"

    yield "A first hint with no solution stored: 2 and 10 players", for_tables(0), "1 s"
    yield "… on the last turn", for_tables(5950), "1 s"
    yield "… in a deciding round", f"{first_hint([5950, 5950], 2):.2f} s", "1 s"
    retries, busts = (first_hint([5950, 4000], 1, rules) for rules in ("chance", "three-busts"))
    yield "… on the last turn of `chance`, and of `three-busts`", f"{retries:.2f} and {busts:.2f} s", "1 s"


def measure(scratch: Path) -> Iterator[Row]:
    yield "The engine, replaying whole games", f"{events_a_second():,.0f} events/s", "250,000 events/s"
    suite = cost("conform", "--", TUTTO, "adapter", runs=15)
    yield "The whole suite against the reference adapter", str(suite), "2 s, 150 MB"
    wire = subprocess.run([TUTTO, "conform", "--trace", "--", TUTTO, "adapter"], capture_output=True, check=True).stderr
    requests = b"".join(line.partition(b" ")[2] + b"\n" for line in wire.splitlines() if b'"op":' in line)
    piped = cost("adapter", given=requests, runs=15)
    yield "… as a ratio to piping the same requests into the adapter", f"{suite.seconds / piped.seconds:.1f}", "2"
    yield (
        "… for a house rule, generation included",
        str(cost("conform", "--rules", HOUSE_RULE, "--", TUTTO, "adapter")),
        "5 s",
    )
    farkle = cost("conform", "--rules", "farkle", "--", TUTTO, "adapter")
    yield "… under Farkle, generation included", str(farkle), "5 s"
    plain = cost("conform", "--", *GALLERY, runs=3)
    fitted = cost("conform", "--", *GALLERY, "drop", "then-bank", "negative", "shared", runs=3)
    yield "Fitting and testing four other readings adds", f"{fitted.seconds - plain.seconds:.2f} s", "5 s"
    faults = ("credited-before-the-leader-is-found", "fourth-die-rides-along", "target-must-be-passed")
    buggy = cost("conform", "--", *GALLERY, *faults, "drop", "shared", status=1)
    yield "A whole run with three faults and two readings", str(buggy), "6 s, 150 MB"
    for events, goal in ((100_000, "none"), (1_000_000, "15 s, in the same memory")):
        audited = cost("audit", write_log(scratch / "games.log", events), runs=1)
        yield f"Auditing a log of {events:,} events, each with the table", str(audited), goal
    times = seconds_to_save(20_000, scratch / "game.txt")
    early, late = (statistics.median(each) * 1000 for each in (times[:1000], times[-1000:]))
    yield "Saving a move: the first and the last 1,000 of 20,000", f"{early:.2f} and {late:.2f} ms", "the same"
    check = cost("check", HOUSE_RULE)
    yield "Checking a house rule", str(check), "0.4 s"
    (scratch / "large.yaml").write_text(ten_times_as_large(), encoding="utf-8")
    ratio = cost("check", str(scratch / "large.yaml")).seconds / check.seconds
    yield "… with ten times the cards and combinations, as a ratio", f"{ratio:.1f}", "10"
    (scratch / "list.yaml").write_text("extends: [tutto-short, three-pairs, torte, chance]", encoding="utf-8")
    yield "… that combines four", str(cost("check", str(scratch / "list.yaml"))), "0.4 s"
    yield "The exact analysis", str(cost("analyze")), "2 s, 200 MB"
    yield "… of Fill or Bust, beside Tutto", str(cost("analyze", "--rules", "fill-or-bust")), "2 s"
    yield "… of Farkle", str(cost("analyze", "--rules", "farkle")), "2 s"
    yield "… of Zilch, with its bust penalty", str(cost("analyze", "--rules", "zilch")), "2 s"
    yield "… of Zehntausend", str(cost("analyze", "--rules", "zehntausend")), "2 s"
    yield (
        "10,000 two-player games on two cores",
        str(cost("simulate", "--games", "10000", "--jobs", "2", runs=1)),
        "10 s",
    )
    many = cost("simulate", "--games", "100000", "--jobs", "2", runs=1)
    yield "100,000 of them", str(many), "ten times as long, in the same memory"
    to_win = cost("simulate", "--games", "1000", "--jobs", "2", "--bot", "win", "--bot", "best", runs=1)
    yield "1,000 of them, with `win` in one seat", str(to_win), "none"
    yield from first_hints()
    yield "Solving Tutto for two", str(cost("analyze", "--win", runs=1)), "20 s, 500 MB"
    yield "… once it is stored", str(cost("analyze", "--win")), "none"
    refused = cost("analyze", "--win", "--rules", "three-busts", "--set", "game.target=1000", status=2)
    yield "Refusing to solve `three-busts` at a target of 1,000", str(refused), "2 s"
    book = cost("docs", "--rules", HOUSE_RULE, "--language", "fr", "--output", str(scratch / "book"), runs=3)
    yield "A house rule's rulebook in one language", str(book), "15 s"
    yield from measure_the_editor(scratch)


if __name__ == "__main__":
    keep("benchmarks", measure)
