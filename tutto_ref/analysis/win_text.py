"""`tutto analyze --win` for a terminal."""

from collections.abc import Iterator

from tutto_ref.faults import counted, printable, write_scores
from tutto_ref.rulesets import Json

from .layout import odds, paragraph, table


def win_text(report: Json) -> str:
    """The JSON of `win_figures` as a table of chances, and what follows from them."""
    heading = printable(f"{report['rules']['name']}, solved for two")
    rows = [["Chance of winning", "Player 1", "Player 2"]]
    rows += [[label, *map(odds, chances)] for label, chances in _rows(report)]
    assumed = paragraph(*report["assumptions"])
    return "\n".join([heading, assumed, "", *table(rows, widest=50), "", *map(paragraph, _conclusions(report))])


def _rows(report: Json) -> Iterator[tuple[str, list[float]]]:
    if any(report["scores"]) or report["to_move"] != 1:
        yield f"On {write_scores(report['scores'])}, player {report['to_move']} to move", report["win_chances"]
    yield "At the start", report["win_chances_at_start"]
    if report["win_chances_for_points"]:
        first, second = report["win_chances_for_points"]
        yield "  if player 1 plays for points", [first, 1 - first]
        yield "  if player 2 plays for points", [1 - second, second]
    head_start = report["head_start"]
    if any(head_start["scores"]):
        yield f"Starting on {write_scores(head_start['scores'])}", head_start["win_chances"]


def _conclusions(report: Json) -> Iterator[str]:
    first, second = report["win_chances_at_start"]
    if points := max(report["head_start"]["scores"]):
        stronger, weaker = (2, 1) if second > first else (1, 2)
        scores = "/".join(map(str, report["head_start"]["scores"]))
        yield (
            f"Player {stronger} has the better seat. A head start of {counted(points, 'point')} for"
            f" player {weaker} comes nearest to evening that out: `tutto play --scores {scores}`."
        )
    else:
        yield "No head start would make the game more even."
    if for_points := report["win_chances_for_points"]:
        yield (
            f"Playing for the most points, last turns aside, costs player 1 {_cost(first, for_points[0])} percentage"
            f" points, and player 2 {_cost(second, for_points[1])}."
        )


def _cost(best: float, worse: float) -> str:
    """Rounded first, so that it is the difference of two figures in the table."""
    return f"{max(0, round(100 * best, 1) - round(100 * worse, 1)):.1f}"
