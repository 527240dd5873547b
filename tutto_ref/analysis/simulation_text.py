"""`tutto simulate` for a terminal. Each ruleset's figures are a `side`, which has a column."""

from collections import Counter
from collections.abc import Iterator

from tutto_ref.faults import counted, printable, wrapped, write_scores
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.keys import value_at

from .bots import USUAL_THRESHOLD
from .grid import divide_up
from .layout import paragraph, side_by_side, table, told_apart
from .sampling import FAIR_WITHIN, widest_margin
from .simulation import MOST_EVENTS_IN_A_TURN

_MOST_BARS = 14
# In characters.
_ROOM = 70  # for all the sides together
_ROOM_FOR_A_SHARE = 9
_LONGEST_BAR = 44


def simulation_text(report: Json) -> str:
    """The JSON of `simulate`: a table of figures with their intervals, and how long the games were."""
    return "\n".join(_lines(report))


def _lines(report: Json) -> Iterator[str]:
    sides = [report, report["parent"]] if report["parent"] else [report, *report["against"]]
    names = told_apart(sides)
    is_narrow = len(sides) > 2
    of = "for each column" if report["against"] else f"of {report['rules']['name']}"
    played = counted(report["games"] - report["unplayed"], "game")
    yield printable(f"{played} {of}, seed {report['seed']}")
    if any(report["scores"]):
        yield paragraph(f"The players start on {write_scores(report['scores'])}.")
    yield f"  {'After ±' if is_narrow else 'In brackets'}: 95% confidence intervals."
    if len(sides) > 1:
        yield "  ~: the difference from the first column is within the noise. (Of figures"
        yield "  that are really equal, one in twenty lacks the mark.)"
    yield ""
    yield from side_by_side(names, _rows(sides, report["bots"], is_narrow))
    for name, side in zip(names, sides, strict=True):
        yield from map(paragraph, _remarks(name, side, report["max_turns"]))
    if report["players"] > 1 and any(side["finished"] for side in sides):
        yield "\nAre the seats fair?"
        yield from _fairness(sides, names)
    if any(side["histogram"] for side in sides):
        yield "\nRounds in a game"
        yield from _histogram(sides, names)


def _rows(sides: list[Json], bots: list[str], is_narrow: bool) -> list[list[str]]:
    def row(label: str, form: str, *path: object) -> list[str]:
        cells = [label]
        for side in sides:
            mark = "~ " if value_at(side, ("within_noise", *path)) else ""
            cells.append(mark + _figure(value_at(side, path), form, is_narrow))
        return cells

    return [
        row("Rounds", ",.1f", "rounds"),
        row("Turns", ",.1f", "turns"),
        row("Rolls", ",.1f", "rolls"),
        *(row(f"Player {seat + 1} wins ({bot})", ".1%", "wins", seat) for seat, bot in enumerate(bots)),
        row("A tie at the end", ".1%", "ties"),
        row("An outright win", ".1%", "outright_wins"),
    ]


def _figure(figure: Json | None, form: str, is_narrow: bool) -> str:
    if figure is None:
        return "-"
    value, low, high = figure["value"], figure["low"], figure["high"]
    if low is None:
        return f"{value:{form}}"
    if is_narrow:
        return f"{value:{form}}±{widest_margin(figure):{form}}".replace("%±", "±")
    return f"{value:{form}} ({low:{form}}-{high:{form}})".replace("%-", "-")


def _remarks(name: str, side: Json, max_turns: int) -> Iterator[str]:
    if side["capped"]:
        cap = f"{counted(max_turns, 'turn')} (or {MOST_EVENTS_IN_A_TURN:,} moves in one)"
        yield f"{name}: {counted(side['capped'], 'game')} hit the cap of {cap}. All figures are of the others."
    if side["unplayed"]:
        yield f"{name}: stopped early, with {counted(side['unplayed'], 'game')} not played."
    if not side["best_play_known"]:
        yield f"{name} has no best play that can be computed, so 'best' banked from {USUAL_THRESHOLD}."
    if not side["win_estimate_known"]:
        yield f"{name} is beyond the estimate of winning, so 'win' played for points."


def _fairness(sides: list[Json], names: list[str]) -> Iterator[str]:
    judged = [(name, side) for name, side in zip(names, sides, strict=True) if side["fairness"]]
    if not judged:
        yield paragraph("These games cannot say, as the bots differ. Seat one kind of --bot to find out.")
        return
    for name, side in judged:
        verdict = fairness_in_words(side)
        yield wrapped(f"{name}? {verdict}", "  ", "    ") if len(sides) > 1 else paragraph(verdict)
    if any(side["fairness"]["verdict"] != "unsettled" for _, side in judged):
        yield paragraph("An answer is 95% sure, for players who play as these bots do.")


def fairness_in_words(side: Json) -> str:
    """The answer to "Are the seats fair?", for a side that has its `fairness`."""
    fairness, shares = side["fairness"], [each["value"] for each in side["wins"]]
    even, player = f"{fairness['even_share']:.1%}", f"player {fairness['seat']}"
    share = fairness["share"]
    near = f"every seat is within {100 * FAIR_WITHIN:.0f} percentage points of an even {even}."
    wins = f"{player} wins between {share['low']:.1%} and {share['high']:.1%}"
    match fairness["verdict"]:
        case "fair":
            return f"Yes: {near}"
        case "nearly_fair":
            return f"Nearly: {wins}, but {near}"
        case "unfair" if share["value"] < fairness["even_share"]:
            return f"No: {wins}, where {even} would be even. Player {shares.index(max(shares)) + 1} wins the most."
        case "unfair":
            return f"No: {wins}, where {even} would be even."
    return (
        f"Too few games to say: {player} is furthest from an even {even}, with {share['value']:.1%}, which may be"
        f" luck. {counted(fairness['games_to_settle'], 'game')} would settle it."
    )


def _histogram(sides: list[Json], names: list[str]) -> list[str]:
    lengths = [each["rounds"] for side in sides for each in side["histogram"]]
    shortest, longest = min(lengths), max(lengths)
    span = divide_up(longest - shortest + 1, _MOST_BARS)  # the lengths in one bar
    shares = [Counter[int]() for _ in sides]  # of each side's games, by the bar
    for side, share in zip(sides, shares, strict=True):
        for each in side["histogram"]:
            share[(each["rounds"] - shortest) // span] += each["games"] / side["finished"]
    room = min(max(_ROOM // len(sides) - _ROOM_FOR_A_SHARE, 0), _LONGEST_BAR)
    scale = room / max(max(share.values(), default=0) for share in shares)
    rows = []
    for bar, first in enumerate(range(shortest, longest + 1, span)):
        label = f"{first}-{first + span - 1}" if span > 1 else str(first)
        rows.append([label, *(f"{share[bar]:6.1%} {'#' * round(share[bar] * scale)}".rstrip() for share in shares)])
    return side_by_side(names, rows, left=len(names) + 1) if len(sides) > 1 else table(rows, left=2, widest=60)
