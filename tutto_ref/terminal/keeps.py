"""`tutto score`: what may be kept from a roll."""

from tutto_ref.engine import Card, Dice, Rules, offer
from tutto_ref.explore.rolls import is_bust
from tutto_ref.faults import CannotRun, write_dice
from tutto_ref.language.voice import say, template, words
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.cardless import ordinary_card
from tutto_ref.tables import columns


def keeps_report(rules: Rules, roll: Dice, card: Card | None) -> Json:
    """The legal keeps of a roll, the best first, under a card or by the scoring table alone. Raises `CannotRun`."""
    if card and card.skip != "none":
        raise CannotRun(say("score.no_dice"))
    if card and card.collect and len(roll) < rules.dice_count:
        raise CannotRun(say("score.first_roll"))
    dice = tuple(sorted(roll))
    earlier = (0,) * (rules.dice_count - len(roll))
    offered = offer(rules.scoring, card or ordinary_card(), earlier, dice, first=not earlier)
    keeps = offered.keeps
    ranked = sorted(keeps, key=lambda keep: (-keeps[keep], -len(keep), keep))
    entries = [
        {
            "dice": list(keep),
            "points": keeps[keep],
            "dice_left": len(roll) - len(keep),
            "confirm": keep in offered.to_confirm,
        }
        for keep in ranked
    ]
    return {
        "dice": list(roll),
        "points": max(keeps.values(), default=0),
        "bust": is_bust(offered),
        "wins": offered.wins,
        "kept_earlier": len(earlier),
        "keeps": entries,
    }


def keeps_text(report: Json) -> str:
    """A `keeps_report` as a table."""
    if report["wins"]:
        return say("score.wins", dice=write_dice(report["dice"]))
    if report["bust"]:
        return say("score.bust", dice=write_dice(report["dice"]))
    none_left = words().term("tutto")
    rows = [tuple(template("score.columns"))]
    rows += [
        (write_dice(each["dice"]), words().number(each["points"]), str(each["dice_left"] or none_left))
        for each in report["keeps"]
    ]
    lines = columns(rows, "<><")
    if to_confirm := [write_dice(each["dice"]) for each in report["keeps"] if each["confirm"]]:
        lines.append(say("score.confirm", words().listed(to_confirm, "or")))
    if earlier := report["kept_earlier"]:
        lines.append(say("score.later_roll", earlier))
    return "\n".join(lines)
