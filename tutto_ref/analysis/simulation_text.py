"""`tutto simulate` for a terminal."""

from collections import Counter
from collections.abc import Iterator

from tutto_ref.faults import counted, printable, shortened
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.keys import value_at

from .bots import USUAL_THRESHOLD
from .layout import paragraph, side_by_side, table, told_apart
from .simulation import MOST_EVENTS_IN_A_TURN

_BARS = 14


def simulation_text(report: Json) -> str:
    return "\n".join(_lines(report))


def _lines(report: Json) -> Iterator[str]:
    sides = [report, *([report["parent"]] if report["parent"] else report["against"])]
    names, is_narrow = told_apart([side["rules"] for side in sides]), len(sides) > 2
    played = counted(report["games"] - report["unplayed"], "game")
    yield printable(f"{played} of {report['rules']['name']}, seed {report['seed']}")
    if any(report["scores"]):
        yield paragraph(f"The players start on {' / '.join(f'{score:,}' for score in report['scores'])}.")
    yield f"  {'After ±' if is_narrow else 'In brackets'}: 95% confidence intervals."
    if sides[1:]:
        yield "  ~: the difference from the first column is within the noise. (Of figures"
        yield "  that are really equal, one in twenty lacks the mark.)"

    def row(label: str, form: str, *path: object) -> list[str]:
        marks = ("~ " if value_at(side, ("within_noise", *path)) else "" for side in sides)
        cells = (_figure(value_at(side, path), form, is_narrow) for side in sides)
        return [label, *map(str.__add__, marks, cells)]

    rows = [row("Rounds", ",.1f", "rounds"), row("Turns", ",.1f", "turns")]
    rows += [row(f"Player {seat + 1} wins ({bot})", ".1%", "wins", seat) for seat, bot in enumerate(report["bots"])]
    rows += [row("A tie at the end", ".1%", "ties"), row("An outright win", ".1%", "outright_wins")]
    yield from ("", *side_by_side(names, rows))
    if report["players"] > 1:
        yield "  A seat's advantage depends on how the bots play: try another --bot too."
    for name, side in zip(names, sides, strict=True):
        if side["capped"]:
            cap = f"{counted(report['max_turns'], 'turn')} (or {MOST_EVENTS_IN_A_TURN:,} moves in one)"
            yield paragraph(f"{name}: {counted(side['capped'], 'game')} hit the cap of {cap}. They are left out above.")
        if side["unplayed"]:
            yield paragraph(f"{name}: stopped early, with {counted(side['unplayed'], 'game')} not played.")
        if not side["best_play_known"]:
            yield paragraph(f"{name} has no best play that can be computed, so 'best' banked from {USUAL_THRESHOLD}.")
    if any(side["histogram"] for side in sides) and not report["against"]:
        yield from ("", "Rounds in a game", *_histogram(sides, [shortened(name, 24) for name in names]))


def _figure(figure: Json | None, form: str, is_narrow: bool) -> str:
    if figure is None:
        return "-"
    if is_narrow and figure["low"] is not None:
        margin = max(figure["high"] - figure["value"], figure["value"] - figure["low"])
        return f"{figure['value']:{form}}±{margin:{form}}".replace("%±", "±")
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
