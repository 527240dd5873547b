"""`tutto analyze` for a terminal. A parent's figure stands in brackets wherever it differs."""

from collections.abc import Callable, Iterator
from typing import Any

from tutto_ref.faults import printable
from tutto_ref.game.notation import write_dice
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.keys import KeyPath, value_at

from .layout import paragraph, percent, table


def _points(value: float | None) -> str:
    return "-" if value is None else f"{value:,.1f}"


def _threshold(value: int | None) -> str:
    return "never" if value is None else f"{value:,}"


def analysis_text(report: Json, usual_card: str | None) -> str:
    return "\n".join(_Text(report).lines(usual_card))


class _Text:
    def __init__(self, report: Json) -> None:
        self.report, self.parent = report, report["parent"]

    @property
    def _no_threshold(self) -> str:
        reach = self.report["thresholds_known_up_to"]
        return f"no threshold exists up to {reach:,} points" if reach else "no threshold exists"

    def cell(self, path: KeyPath, show: Callable[[Any], str]) -> str:
        own, holder = show(value_at(self.report, path)), value_at(self.parent, path[:-1])
        other = show(holder[path[-1]]) if isinstance(holder, dict) and path[-1] in holder else own
        return own if other == own else f"{own} ({other})"

    def lines(self, usual_card: str | None) -> Iterator[str]:
        report = self.report
        yield printable(f"The odds of {report['rules']['name']}")
        if self.parent:
            yield paragraph(f"Figures in brackets are those of {self.parent['rules']['name']}, where they differ.")
        yield from (paragraph(" ".join(report["assumptions"])), "", "A turn")
        yield from self._turn()
        yield from ("", "The chance of a bust")
        rows = [
            [str(each["dice"]), each["fraction"], self.cell(("bust", i, "chance"), percent)]
            for i, each in enumerate(report["bust"])
        ]
        yield from (*table([["Dice", "Exactly", "Chance"], *rows], 0), "", "The cards")
        yield from table(
            [["Card", "Copies", "Completed at best", "Expected points"], *map(self._card_row, report["cards"])]
        )
        yield from self._thresholds()
        if usual_card and (keeps := report["cards"][usual_card]["best_keeps"]):
            yield from (
                "",
                printable(f"The best keep from a first roll, under {report['cards'][usual_card]['name']}"),
            )
            rows = [[write_dice(each["keepable"]), percent(each["chance"]), *_keep_row(each)] for each in keeps]
            yield from (
                *table([["Dice that score", "How often", "Keep", "Then", "Expected points"], *rows], 4),
                "  For any other roll, see --roll.",
            )

    def _turn(self) -> Iterator[str]:
        report = self.report
        if report["unsolved"]:
            yield paragraph(f"{report['unsolved']} So there is no best play, and no threshold for banking.")
            if self.parent and self.parent["expected_points"] is not None:
                yield f"  Expected points: unbounded ({_points(self.parent['expected_points'])})"
        else:
            yield f"  Expected points: {self.cell(('expected_points',), _points)}"
            if report["expected_points_to_open"] != report["expected_points"]:
                yield f"  With a score of 0 or less: {self.cell(('expected_points_to_open',), _points)}"
            if not report["may_choose_to_draw"]:
                yield "  There is never a choice between banking and drawing again."
            elif report["draw_again_below"] is None:
                yield f"  After completing a card, always draw again: {self._no_threshold}."
            else:
                below = self.cell(("draw_again_below",), _threshold)
                yield f"  After completing a card, draw again below {below} points."
        yield f"  The best chance of a Tutto: {self.cell(('tutto_chance',), percent)}"

    def _card_row(self, card: str) -> list[str]:
        shows: dict[str, Callable[[Any], str]] = {
            "count": str,
            "completion_chance": percent,
            "expected_points": _points,
        }
        return [
            self.report["cards"][card]["name"],
            *(self.cell(("cards", card, key), show) for key, show in shows.items()),
        ]

    def _thresholds(self) -> Iterator[str]:
        cards = {name: card for name, card in self.report["cards"].items() if card["bank_from"]}
        lefts = sorted({left for card in cards.values() for left in card["bank_from"]}, key=int)
        rows = [["Dice left", *lefts]]
        for name, card in cards.items():
            theirs = value_at(self.parent, ("cards", name, "bank_from"))
            rows.append([card["name"], *_threshold_cells(card["bank_from"], lefts)])
            if theirs and theirs != card["bank_from"]:
                rows.append(["", *(f"({cell})" for cell in _threshold_cells(theirs, lefts))])
        if cards:
            yield from ("", "Bank from this many points, with no carry", *table(rows))
            if any(None in card["bank_from"].values() for card in cards.values()):
                yield f"  never: rolling on stays better, and {self._no_threshold}."


def _threshold_cells(thresholds: Json, lefts: list[str]) -> list[str]:
    return [_threshold(thresholds[left]) if left in thresholds else "-" for left in lefts]


def _keep_row(keep: Json) -> list[str]:
    return [write_dice(keep["keep"]), keep["then"], _points(keep["expected_points"])]


def roll_text(report: Json) -> str:
    heading = printable(f"{write_dice(report['roll'])} under {report['card_name']}, with {report['points']:,} at risk")
    rows = table([["Keep", "Then", "Expected points"], *map(_keep_row, report["keeps"])], 2)
    return "\n".join(
        [heading, *(rows if report["keeps"] else ["  A bust."]), "", paragraph(" ".join(report["assumptions"]))]
    )
