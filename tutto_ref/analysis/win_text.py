"""`tutto analyze --win` for a terminal."""

from collections.abc import Iterator

from tutto_ref.faults import counted, printable
from tutto_ref.rulesets import Json

from .layout import odds, paragraph, table


def win_text(report: Json) -> str:
    heading = printable(f"{report['rules']['name']}, solved for two")
    rows = [["Chance of winning", "Player 1", "Player 2"]]
    rows += [[label, *map(odds, chances)] for label, chances in _rows(report)]
    assumed = paragraph(" ".join(report["assumptions"]))
    return "\n".join([heading, assumed, "", *table(rows, widest=50), "", *map(paragraph, _conclusions(report))])


def _scores(position: Json) -> str:
    return " / ".join(f"{score:,}" for score in position["scores"])


def _rows(report: Json) -> Iterator[tuple[str, list[float]]]:
    if any(report["scores"]) or report["to_move"] != 1:
        yield f"On {_scores(report)}, player {report['to_move']} to move", report["win_chances"]
    yield "At the start", report["win_chances_at_start"]
    if for_points := report["win_chances_for_points"]:
        yield "  if player 1 plays for points", [for_points[0], 1 - for_points[0]]
        yield "  if player 2 plays for points", [1 - for_points[1], for_points[1]]
    if any((head_start := report["head_start"])["scores"]):
        yield f"Starting on {_scores(head_start)}", head_start["win_chances"]


def _conclusions(report: Json) -> Iterator[str]:
    start = report["win_chances_at_start"]
    if points := max(report["head_start"]["scores"]):
        stronger = 1 + (start[1] > start[0])
        yield (
            f"Player {stronger} has the better seat. A head start of {counted(points, 'point')} for"
            f" player {3 - stronger} comes nearest to evening that out."
        )
    else:
        yield "No head start would make the game more even."
    if for_points := report["win_chances_for_points"]:
        # Rounded first, so that each is the difference of two figures in the table.
        costs = (round(100 * best, 1) - round(100 * worse, 1) for best, worse in zip(start, for_points, strict=True))
        first, second = (max(0, cost) for cost in costs)
        yield (
            f"Playing for the most points, last turns aside, costs player 1 {first:.1f} percentage points, and player 2"
            f" {second:.1f}."
        )
