"""`tutto analyze` for a terminal. A parent's figure stands in brackets wherever it differs."""

from collections.abc import Callable, Iterator
from typing import Any

from tutto_ref.faults import counted, listed, printable
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.keys import KeyPath, value_at
from tutto_ref.table.notation import write_dice

from .layout import odds, paragraph, percent, side_by_side, table, told_apart


def _points(value: float | None) -> str:
    return "-" if value is None else f"{value:,.1f}"


def _threshold(value: int | None) -> str:
    return "never" if value is None else f"{value:,}"


def analysis_text(report: Json) -> str:
    return "\n".join(_compared([report, *report["against"]]) if report["against"] else _Text(report).lines())


def _compared(sides: list[Json]) -> Iterator[str]:
    names = told_apart([side["rules"] for side in sides])

    def row(label: str, show: Callable[[Any], str], *path: object) -> list[str]:
        return [label, *(show(value_at(side, path)) for side in sides)]

    rows = [["Expected points", *("unbounded" if s["unbounded"] else _points(s["expected_points"]) for s in sides)]]
    if any(side["expected_points_to_open"] != side["expected_points"] for side in sides):
        rows.append(row("  before opening", _points, "expected_points_to_open"))
    rows.append(row("Best chance of a Tutto", percent, "tutto_chance"))
    rows.append(["After one, go on below", *map(_going_on, sides)])
    counts = range(1, max(len(side["bust"]) for side in sides) + 1)
    rows += [row(f"Bust with {counted(left, 'die', 'dice')}", percent, "bust", left - 1, "chance") for left in counts]
    for left in counts:
        cells = [_threshold_in(side, str(left)) for side in sides]
        rows += [[f"Bank from, with {counted(left, 'die', 'dice')}", *cells]] if set(cells) != {"-"} else []
    yield from ("The odds, side by side", "  The figures are computed, not sampled, so no difference is noise.", "")
    yield from (*side_by_side(names, rows), "")
    holds_for: dict[str, list[str]] = {}
    for name, side in zip(names, sides, strict=True):
        remarks = [*side["assumptions"], side["unsolved"]]
        if value_at(side, ("cards", side["usual_card"], "bank_from")) and not side["cardless"]:
            remarks.append(
                f"Amounts to bank from are under {side['cards'][side['usual_card']]['name']}, with no carry."
            )
        for remark in filter(None, remarks):
            holds_for.setdefault(remark, []).append(name)
    for some in dict.fromkeys(map(tuple, holds_for.values())):
        text = " ".join(remark for remark, those in holds_for.items() if tuple(those) == some)
        yield paragraph(text if len(some) == len(names) else f"{listed(some)}: {text}")


def _far(side: Json, otherwise: str) -> str:
    return f"> {reach:,}" if (reach := side["thresholds_known_up_to"]) else otherwise


def _going_on(side: Json) -> str:
    if side["unsolved"] or not side["may_choose_to_draw"]:
        return "-"
    return _far(side, "any amount") if side["draw_again_below"] is None else f"{side['draw_again_below']:,}"


def _threshold_in(side: Json, left: str) -> str:
    thresholds = value_at(side, ("cards", side["usual_card"], "bank_from")) or {}
    if left not in thresholds:
        return "-"
    return _far(side, "never") if thresholds[left] is None else f"{thresholds[left]:,}"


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

    def lines(self) -> Iterator[str]:
        report, usual_card = self.report, self.report["usual_card"]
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
        yield from table([["Dice", "Exactly", "Chance"], *rows], 0)
        if not report["cardless"]:
            head = ["Card", "Copies", "Completed at best", "Expected points"]
            yield from ("", "The cards", *table([head, *map(self._card_row, report["cards"])]))
        yield from self._thresholds()
        if usual_card and (keeps := report["cards"][usual_card]["best_keeps"]):
            under = "" if report["cardless"] else f", under {report['cards'][usual_card]['name']}"
            yield from ("", printable(f"The best keep from a first roll{under}"))
            rows = [[write_dice(each["keepable"]), percent(each["chance"]), *_keep_row(each, report)] for each in keeps]
            yield from (
                *table([["Dice that score", "How often", "Keep", "Then", _ranked_by(keeps[0])], *rows], 4),
                "  For any other roll, see --roll.",
            )

    def _turn(self) -> Iterator[str]:
        report = self.report
        after, again = ("a Tutto", "roll again") if report["cardless"] else ("completing a card", "draw again")
        if report["unsolved"]:
            yield paragraph(f"{report['unsolved']} So there is no best play, and no threshold for banking.")
            if self.parent and self.parent["expected_points"] is not None:
                yield f"  Expected points: unbounded ({_points(self.parent['expected_points'])})"
        else:
            yield f"  Expected points: {self.cell(('expected_points',), _points)}"
            if report["expected_points_to_open"] != report["expected_points"]:
                yield f"  Before opening the score: {self.cell(('expected_points_to_open',), _points)}"
            if not report["may_choose_to_draw"]:
                yield f"  After {after}, there is never a choice of banking or risking the points."
            elif report["draw_again_below"] is None:
                yield f"  After {after}, always {again}: {self._no_threshold}."
            else:
                below = self.cell(("draw_again_below",), _threshold)
                yield f"  After {after}, {again} below {below} points."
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
            rows.append(
                ["Points" if self.report["cardless"] else card["name"], *_threshold_cells(card["bank_from"], lefts)]
            )
            if theirs and theirs != card["bank_from"]:
                rows.append(["", *(f"({cell})" for cell in _threshold_cells(theirs, lefts))])
        if cards:
            yield from (
                "",
                "Bank from this many points" + ", with no carry" * (not self.report["cardless"]),
                *table(rows),
            )
            if any(None in card["bank_from"].values() for card in cards.values()):
                yield f"  never: rolling on stays better, and {self._no_threshold}."


def _threshold_cells(thresholds: Json, lefts: list[str]) -> list[str]:
    return [_threshold(thresholds[left]) if left in thresholds else "-" for left in lefts]


def _keep_row(keep: Json, report: Json) -> list[str]:
    then = "roll" if report["cardless"] and keep["then"] == "draw" else keep["then"]
    chance = keep.get("reach_chance", keep.get("win_chance"))
    return [write_dice(keep["keep"]), then, _points(keep["expected_points"]) if chance is None else odds(chance, 2)]


def _ranked_by(keep: Json) -> str:
    return (
        "Chance to reach it"
        if "reach_chance" in keep
        else "Chance to win by it"
        if "win_chance" in keep
        else "Expected points"
    )


def roll_text(report: Json) -> str:
    under, keeps = "" if report["cardless"] else f" under {report['card_name']}", report["keeps"]
    aim = f" and {report['reach']:,} to reach" if "reach" in report else ""
    heading = printable(f"{write_dice(report['roll'])}{under}, with {report['points']:,} at risk{aim}")
    rows = (
        table([["Keep", "Then", _ranked_by(keeps[0])], *(_keep_row(each, report) for each in keeps)], 2)
        if keeps
        else ["  A bust."]
    )
    return "\n".join([heading, *rows, "", paragraph(" ".join(report["assumptions"]))])


def reach_text(report: Json) -> str:
    heading = printable(f"{counted(report['reach'], 'point')} in one turn of {report['rules']['name']}")
    chance = f"  The best chance: {odds(report['reach_chance'], 2)}"
    return "\n".join([heading, chance, "", paragraph(" ".join(report["assumptions"]))])
