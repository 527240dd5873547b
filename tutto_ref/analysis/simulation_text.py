"""`tutto simulate` for a terminal."""

from collections import Counter
from collections.abc import Iterator

from tutto_ref.faults import counted, printable, shortened
from tutto_ref.rulesets import Json

from .bots import USUAL_THRESHOLD
from .layout import paragraph, table
from .simulation import MOST_EVENTS_IN_A_TURN

_BARS = 14


def simulation_text(report: Json) -> str:
    return "\n".join(_lines(report))


def _lines(report: Json) -> Iterator[str]:
    sides = [report, *([report["parent"]] if report["parent"] else [])]
    names = [shortened(side["rules"]["name"], 24) for side in sides]
    played = counted(report["games"] - report["unplayed"], "game")
    yield printable(f"{played} of {report['rules']['name']}, seed {report['seed']}")
    yield from ("  In brackets: 95% confidence intervals.", "")
    rows = [
        ["", *names],
        *(
            [label, *(_figure(side[key], ",.1f") for side in sides)]
            for label, key in (("Rounds", "rounds"), ("Turns", "turns"))
        ),
    ]
    for seat, bot in enumerate(report["bots"]):
        rows.append([f"Player {seat + 1} wins ({bot})", *(_figure(side["wins"][seat], ".1%") for side in sides)])
    for label, key in (("A tie at the end", "ties"), ("An outright win", "outright_wins")):
        rows.append([label, *(_figure(side[key], ".1%") for side in sides)])
    yield from table(rows)
    for name, side in zip(names, sides, strict=True):
        if side["capped"]:
            cap = f"{counted(report['max_turns'], 'turn')} (or {MOST_EVENTS_IN_A_TURN:,} moves in one)"
            yield paragraph(f"{name}: {counted(side['capped'], 'game')} hit the cap of {cap}. They are left out above.")
        if side["unplayed"]:
            yield paragraph(f"{name}: stopped early, with {counted(side['unplayed'], 'game')} not played.")
        if not side["best_play_known"]:
            yield paragraph(f"{name} has no best play that can be computed, so 'best' banked from {USUAL_THRESHOLD}.")
    if any(side["histogram"] for side in sides):
        yield from ("", "Rounds in a game", *_histogram(sides, names))


def _figure(figure: Json | None, form: str) -> str:
    if figure is None:
        return "-"
    interval = "" if figure["low"] is None else f" ({figure['low']:{form}}-{figure['high']:{form}})".replace("%-", "-")
    return f"{figure['value']:{form}}{interval}"


def _histogram(sides: list[Json], names: list[str]) -> list[str]:
    counts = [each["rounds"] for side in sides for each in side["histogram"]]
    lowest, step = min(counts), -(-(max(counts) - min(counts) + 1) // _BARS)
    shares = [Counter[int]() for _ in sides]
    for side, share in zip(sides, shares, strict=True):
        for each in side["histogram"]:
            share[(each["rounds"] - lowest) // step] += each["games"] / side["finished"]
    scale = 44 // len(sides) / max(max(share.values(), default=0) for share in shares)
    rows = [["", *names]] if len(sides) > 1 else []
    for bar in range((max(counts) - lowest) // step + 1):
        first = lowest + bar * step
        label = f"{first}-{first + step - 1}" if step > 1 else str(first)
        rows.append([label, *(f"{share[bar]:6.1%} {'#' * round(share[bar] * scale)}" for share in shares)])
    return table(rows, left=3, widest=60)
