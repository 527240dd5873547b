"""`tutto analyze` for a terminal. A parent's figure stands in brackets wherever it differs."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from tutto_ref.faults import counted, listed, printable, write_dice
from tutto_ref.language.voice import words
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.keys import value_at

from .layout import odds, paragraph, side_by_side, table, told_apart

_RARE = 1e-7, 1e-4  # chances that a percentage hides, and that are known to two digits
_Format = Callable[[Any], str]


def _points(value: float | None) -> str:
    return "-" if value is None else f"{value:,.1f}"


def _percent(chance: float | None) -> str:
    return "-" if chance is None else odds(round(chance, 12))  # a sum of floats may fall short of 1


def _threshold(points: int | None, missing: str) -> str:
    return missing if points is None else f"{points:,}"


def _threshold_with(left: str, thresholds: Json, missing: str = "never") -> str:
    return _threshold(thresholds[left], missing) if left in thresholds else "-"


def analysis_text(report: Json) -> str:
    """The JSON of `analysis`: one ruleset in full, or several side by side."""
    lines = _comparison([report, *report["against"]]) if report["against"] else _one_ruleset(report)
    return "\n".join(lines)


def _one_ruleset(report: Json) -> Iterator[str]:
    yield printable(f"The odds of {report['rules']['name']}")
    if parent := report["parent"]:
        yield paragraph(f"Figures in brackets are those of {parent['rules']['name']}, where they differ.")
    yield paragraph(*report["assumptions"])
    yield "\nA turn"
    yield from _best_play(report)
    yield f"  The best chance of {words().term('tutto', 'a')}: {_cell(report, _percent, 'tutto_chance')}"
    yield words().say("\nThe chance of {bust:a}")
    rows = [["Dice", "Exactly", "Chance"]]
    for index, bust in enumerate(report["bust"]):
        rows.append([str(bust["dice"]), bust["fraction"], _cell(report, _percent, "bust", index, "chance")])
    yield from table(rows, left=0)
    if later := report["later_bust"]:
        yield f"  With all the dice, after a turn's first roll: {later['fraction']}, or {_percent(later['chance'])}."
    if not report["cardless"]:
        yield from _cards(report)
    yield from _thresholds(report)
    yield from _first_keeps(report)


def _cell(report: Json, show: _Format, *path: Any) -> str:
    own = show(value_at(report, path))
    parent = report["parent"]
    if not parent or (path and path[-1] not in (value_at(parent, path[:-1]) or {})):
        return own
    parents = show(value_at(parent, path))
    return own if parents == own else f"{own} ({parents})"


def _no_threshold(report: Json) -> str:
    limit = report["thresholds_known_up_to"]
    return f"no threshold exists up to {limit:,} points" if limit else "no threshold exists"


def _best_play(report: Json) -> Iterator[str]:
    if report["unsolved"]:
        yield paragraph(report["unsolved"], "So there is no best play, and no threshold for banking.")
        if (points := value_at(report, ("parent", "expected_points"))) is not None:
            yield f"  Expected points: unbounded ({_points(points)})"
        return
    yield f"  Expected points: {_cell(report, _points, 'expected_points')}"
    if report["expected_points_to_open"] is None:
        yield "  Before opening the score: `turn.opening` is too high to compute this."
    elif report["expected_points_to_open"] != report["expected_points"]:
        yield f"  Before opening the score: {_cell(report, _points, 'expected_points_to_open')}"
    after = words().say("<cards?completing a card|{tutto:a}>")
    again = words().say("<cards?draw|roll> again")
    if not report["may_choose_to_draw"]:
        yield f"  After {after}, there is never a choice of banking or risking the points."
    elif report["draw_again_below"] is None:
        yield f"  After {after}, always {again}: {_no_threshold(report)}."
    elif report["draw_again_below"] == 0:
        yield f"  After {after}, always bank."
    else:
        yield f"  After {after}, {again} below {_cell(report, _draw_again_below)} points."
    for earlier, later in pairwise([report, *report["after_busts"]]):
        if later["draw_again_below"] != earlier["draw_again_below"]:
            when = "never" if later["draw_again_below"] == 0 else f"below {_draw_again_below(report | later)}"
            yield f"    After {_busts(later)}: {when}."


def _busts(later: Json) -> str:
    return counted(later["busts"], words().term("bust"), words().term("bust", "plural"))


def _cards(report: Json) -> Iterator[str]:
    formats: dict[str, _Format] = {"count": str, "completion_chance": _percent, "expected_points": _points}
    rows = [["Card", "Copies", "Completed at best", "Expected points"]]
    for card_id, card in report["cards"].items():
        rows.append([card["name"], *(_cell(report, show, "cards", card_id, key) for key, show in formats.items())])
    yield "\nThe cards"
    yield from table(rows)
    if beyond_points := list(_beyond_points(report)):
        yield paragraph(*beyond_points, "For what that is worth, see --win.")


def _beyond_points(report: Json) -> Iterator[str]:
    for card in report["cards"].values():
        if card["wins_the_game"]:
            yield f"Completing {card['name']} wins the game."
        elif card["costs_opponents"]:
            yield f"{card['name']} can cost an opponent {counted(card['costs_opponents'], 'point')}."


def _thresholds(report: Json) -> Iterator[str]:
    cards = {card_id: card for card_id, card in report["cards"].items() if card["bank_from"]}
    if not cards:
        return
    lefts = sorted({left for card in cards.values() for left in card["bank_from"]}, key=int)
    rows = [["Dice left", *lefts]]
    for card_id, card in cards.items():
        label = "Points" if report["cardless"] else card["name"]
        shown = card["bank_from"]
        rows.append([label, *(_threshold_with(left, shown) for left in lefts)])
        parents = value_at(report, ("parent", "cards", card_id, "bank_from"))
        if parents and parents != shown:
            rows.append(["", *(f"({_threshold_with(left, parents)})" for left in lefts)])
        for later in report["after_busts"]:
            if later["cards"][card_id]["bank_from"] != shown:  # or the row above holds for this count too
                shown = later["cards"][card_id]["bank_from"]
                rows.append([f"  after {_busts(later)}", *(_threshold_with(left, shown) for left in lefts)])
    yield "\nBank from this many points" + ("" if report["cardless"] else ", with no carry")
    yield from table(rows)
    if any("never" in row for row in rows):
        yield f"  never: rolling on stays better, and {_no_threshold(report)}."


def _first_keeps(report: Json) -> Iterator[str]:
    card = report["cards"].get(report["usual_card"])
    if not card or not card["best_keeps"]:
        return
    under = "" if report["cardless"] else f", under {card['name']}"
    rows = [["Dice that score", "How often", *_keep_head(card["best_keeps"][0])]]
    for keep in card["best_keeps"]:
        rows.append([write_dice(keep["keepable"]), _percent(keep["chance"]), *_keep_row(keep, report)])
    yield "\n" + printable(f"The best keep from a first roll{under}")
    yield from table(rows, left=4)
    yield "  For any other roll, see --roll."


def _comparison(sides: list[Json]) -> Iterator[str]:
    names = told_apart(sides)
    yield "The odds, side by side"
    yield "  The figures are computed, not sampled, so no difference is noise.\n"
    yield from side_by_side(names, list(_compared_rows(sides)))
    yield ""
    names_by_remark = defaultdict[str, list[str]](list)
    for name, side in zip(names, sides, strict=True):
        for remark in _remarks(side):
            names_by_remark[remark].append(name)
    for some in dict.fromkeys(map(tuple, names_by_remark.values())):
        remarks = [remark for remark, those in names_by_remark.items() if tuple(those) == some]
        yield paragraph(*remarks) if len(some) == len(names) else paragraph(f"{listed(some)}:", *remarks)


def _compared_rows(sides: list[Json]) -> Iterator[list[str]]:
    def row(label: str, show: _Format, *path: object) -> list[str]:
        return [label, *(show(value_at(side, path)) for side in sides)]

    yield [
        "Expected points",
        *("unbounded" if side["unbounded"] else _points(side["expected_points"]) for side in sides),
    ]
    if any(side["expected_points_to_open"] != side["expected_points"] for side in sides):
        yield row("  before opening", _points, "expected_points_to_open")
    yield row(words().say("Best chance of {tutto:a}"), _percent, "tutto_chance")
    yield row(words().say("After <cards?one|that>, go on below"), _draw_again_below)
    counts = range(1, max(len(side["bust"]) for side in sides) + 1)
    for left in counts:
        label = words().say("{bust:Word} with {value}", counted(left, "die", "dice"))
        yield row(label, _percent, "bust", left - 1, "chance")
    for left in counts:
        cells = [_threshold_with(str(left), _usual_thresholds(side), _further_out(side) or "never") for side in sides]
        if set(cells) != {"-"}:
            yield [f"Bank from, with {counted(left, 'die', 'dice')}", *cells]


def _usual_thresholds(side: Json) -> Json:
    return value_at(side, ("cards", side["usual_card"], "bank_from")) or {}


def _further_out(side: Json) -> str | None:
    limit = side["thresholds_known_up_to"]
    return f"> {limit:,}" if limit else None


def _draw_again_below(side: Json) -> str:
    if side["unsolved"] or not side["may_choose_to_draw"]:
        return "-"
    return _threshold(side["draw_again_below"], _further_out(side) or "any amount")


def _remarks(side: Json) -> Iterator[str]:
    yield from side["assumptions"]
    if side["unsolved"]:
        yield side["unsolved"]
    if _usual_thresholds(side) and not side["cardless"]:
        yield f"Amounts to bank from are under {side['cards'][side['usual_card']]['name']}, with no carry."


def _keep_head(keep: Json) -> list[str]:
    if "reach_chance" in keep:
        return ["Keep", "Then", "Chance to reach it"]
    return ["Keep", "Then", "Chance to win by it" if "win_chance" in keep else "Expected points"]


def _keep_row(keep: Json, report: Json) -> list[str]:
    then = "roll" if report["cardless"] and keep["then"] == "draw" else keep["then"]
    chance = keep.get("reach_chance", keep.get("win_chance"))
    return [write_dice(keep["keep"]), then, _points(keep["expected_points"]) if chance is None else odds(chance, 2)]


def roll_text(report: Json) -> str:
    """The JSON of `roll_figures`, as a table of the keeps."""
    under = "" if report["cardless"] else f" under {report['card_name']}"
    aim = f" and {report['reach']:,} to reach" if "reach" in report else ""
    heading = printable(f"{write_dice(report['roll'])}{under}, with {report['points']:,} at risk{aim}")
    lines = ["  It wins the game." if report["wins_the_game"] else words().say("  {bust:A}.")]
    if keeps := report["keeps"]:
        lines = table([_keep_head(keeps[0]), *(_keep_row(keep, report) for keep in keeps)], left=2)
    return "\n".join([heading, *lines, "", paragraph(*report["assumptions"])])


def reach_text(report: Json) -> str:
    """The JSON of `reach_figures`, in words."""
    heading = printable(f"{counted(report['reach'], 'point')} in one turn of {report['rules']['name']}")
    chance = f"  The best chance: {odds(report['reach_chance'], 2)}"
    if _RARE[0] < report["reach_chance"] < _RARE[1]:
        turns = 1 / report["reach_chance"]
        chance += f", or about 1 in {float(f'{turns:.2g}'):,.0f}"
    return "\n".join([heading, chance, "", paragraph(*report["assumptions"])])
