"""The rulebook's strategy section, from the exact analysis. `found` is the JSON of its `figures`."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from docutils import nodes

from tutto_ref.analysis.figures import figures, usual_card
from tutto_ref.analysis.solver import Unsolved, solve
from tutto_ref.engine import Card, Rules
from tutto_ref.explore.rolls import has_outcome
from tutto_ref.rulesets import Json

from .blocks import box, chart, prose, section, table
from .charts import Bar
from .edition import Edition, contents
from .to_win import playing_to_win

_FINEST_GRID = 4096  # beyond this, trying each rule of thumb would make the build slow

_figures = lru_cache(4)(figures)


def strategy(edition: Edition) -> Iterator[nodes.Node]:
    """What a turn is worth, the risk of a bust, when to stop and what each card is worth, as far as each applies."""
    say = edition.say
    found = _figures(edition.ruleset)
    if found["unsolved"]:
        yield prose(say("strategy.unbounded" if found["unbounded"] else "strategy.unsolved"))
    else:
        yield prose(say("strategy.worth", round(found["expected_points"])))
        yield prose(*_assumptions(edition), kind="quiet")
    if {"bust", "table"} <= edition.facts:
        yield section("risk", say("strategy.bust_title"), *_risk(edition, found))
    if found["unsolved"]:
        return
    if "choice" in edition.facts:
        yield from _choices(edition, found)
    if not edition.cardless:
        yield section("card-worth", say("strategy.cards_title"), *_card_worths(edition, found))


def _risk(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    say = edition.say
    bars = [Bar(str(each["dice"]), each["chance"], edition.percent(each["chance"])) for each in found["bust"]]
    yield chart(say("strategy.bust_chart"), bars, (say("scoring.dice"), say("strategy.bust_title")))
    if later := found["later_bust"]:
        yield prose(say("strategy.later_bust", edition.percent(later["chance"])))


def _card_worths(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    """A chart of points; and in words, what cards bring beside points."""
    say = edition.say
    bars, said = [], []
    for card in edition.deck:
        name, about = edition.card_name(card), found["cards"][card.id]
        if about["wins_the_game"]:
            said.append(say("strategy.card_wins", edition.percent(about["completion_chance"]), name=name))
        elif about["costs_opponents"]:
            said.append(say("strategy.card_costs", about["costs_opponents"], name=name))
        if about["expected_points"] > 0 or not about["wins_the_game"]:
            bars.append(Bar(name, about["expected_points"], edition.words.number(about["expected_points"])))
    if bars:
        yield chart(say("strategy.cards_chart"), bars, (say("cards.title"), say("scoring.points")))
    if said:
        yield prose(*said)


def _assumptions(edition: Edition) -> Iterator[str]:
    rules, facts = edition.rules, edition.facts
    applies = {
        "method": True,
        "opened": "choice" in facts and rules.opening > rules.min_bank,
        "retries": {"choice", "retry"} <= facts,
        "confirmed": "choice" in facts and has_outcome(rules, "confirm"),
        "winning_roll": "table" in facts and has_outcome(rules, "win"),
        "bust_penalty": "forfeit" in facts and rules.bust_penalty.points,
        "last_turn": {"choice", "rivals"} <= facts and rules.ending != "at_once",
        "winning_bank": "choice" in facts and ("rivals" not in facts or rules.ending == "at_once"),
    }
    return (edition.say(f"strategy.{key}") for key, is_so in applies.items() if is_so)


def _choices(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    """The sections on stopping or going on."""
    rules, say = edition.rules, edition.say
    if stopping := list(_when_to_stop(edition, found)):
        yield section("when-to-stop", say("strategy.stop_title"), *stopping)
    low, high = contents()["advice"]  # the usual advice is to stop between these points
    usual = usual_card(rules)
    suits_the_game = rules.min_bank <= low < rules.target and low / 4 < found["expected_points"] < 4 * high
    if usual and found["cards"][usual.id]["bank_from"] and suits_the_game:
        yield section(
            "advice",
            say("strategy.advice_title", low=low, high=high),
            _verdict_on_advice(edition, found, usual),
            *_rules_of_thumb(edition, found),
            *_effect_of_a_bonus(edition, found, usual),
        )
    if to_win := list(playing_to_win(edition, found, usual)):
        yield section("to-win", say("strategy.win_title"), *to_win)


def _when_to_stop(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    """For a count of 0 busts, and then for each later one that changes something."""
    yield from _threshold_table(edition, found, edition.say("strategy.stop_table"))
    yield from _drawing_again(edition, found)
    earlier = found
    for later in found["after_busts"]:
        if _thresholds_of(later) != _thresholds_of(earlier):
            heading = edition.say("strategy.after_busts", later["busts"])
            yield from list(_threshold_table(edition, found | later, heading)) or [prose(heading)]
            yield from _drawing_again(edition, found | later)
        earlier = later


def _thresholds_of(found: Json) -> object:
    return found["draw_again_below"], [card["bank_from"] for card in found["cards"].values()]


def _threshold_table(edition: Edition, found: Json, heading: str) -> Iterator[nodes.Node]:
    say, number = edition.say, edition.words.number
    cards = [card for card in edition.deck if card.tuttos == 1]  # or the amounts would change with each Tutto
    thresholds = {card: row for card in cards if (row := found["cards"][card.id]["bank_from"])}
    limit = found["thresholds_known_up_to"]
    if not any(limit or points is not None for row in thresholds.values() for points in row.values()):
        return
    missing = f"> {number(limit)}" if limit else say("strategy.never")

    def cell(row: Json, left: str) -> str:
        if left not in row:
            return "–"
        return missing if row[left] is None else number(row[left])

    lefts = sorted({left for row in thresholds.values() for left in row}, key=int)
    body = []
    for card, row in thresholds.items():
        label = say("scoring.points") if edition.cardless else edition.card_name(card)
        body.append([label, *(cell(row, left) for left in lefts)])
    yield box("together", prose(heading), table([say("strategy.dice_left"), *lefts], body, "figures"))


def _drawing_again(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    if not found["may_choose_to_draw"]:
        return
    below = found["draw_again_below"]
    if below is not None:
        yield prose(edition.say("strategy.draw_again" if below else "strategy.draw_never", below))
    elif not found["thresholds_known_up_to"]:
        yield prose(edition.say("strategy.draw_always"))


def _verdict_on_advice(edition: Edition, found: Json, usual: Card) -> nodes.Node:
    """With how many dice left the usual advice is right, stops too late, or stops too early."""
    low, high = contents()["advice"]
    dice_left: dict[str, list[str]] = {"right": [], "late": [], "early": []}
    for left, points in found["cards"][usual.id]["bank_from"].items():
        if points is None or points > high:
            dice_left["early"].append(left)
        else:
            dice_left["late" if points < low else "right"].append(left)
    name = edition.card_name(usual)
    said = [] if dice_left["right"] else [edition.say("strategy.advice_never", name=name)]
    for verdict, lefts in dice_left.items():
        if lefts:
            said.append(edition.say(f"strategy.advice_{verdict}", edition.words.listed(lefts, "or"), name=name))
    return prose(*said)


def _rules_of_thumb(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    """What always stopping at one amount is worth, beside the best play."""
    worths = _worths_of_stopping(edition.rules)
    if not worths:
        return
    say, number = edition.say, edition.words.number
    low, high = contents()["advice"]
    best = max(worths, key=worths.__getitem__)
    best_play = found["expected_points"]
    exact = {"low_worth": worths[low], "high_worth": worths[high], "best_worth": worths[best], "worth": best_play}
    rounded = {key: round(worth) for key, worth in exact.items()}
    yield prose(say("strategy.thumb", low=low, high=high, best=best, **rounded))
    bars = [Bar(number(stop), worth, number(worth)) for stop, worth in worths.items()]
    bars.append(Bar(say("strategy.best_play"), best_play, number(best_play), marked=True))
    yield chart(say("strategy.thumb_chart"), bars, (say("strategy.stop_title"), say("scoring.points")))


@lru_cache(4)
def _worths_of_stopping(rules: Rules) -> dict[int, float]:
    """The expected points of always stopping at each of some amounts around the usual advice."""
    low, high = contents()["advice"]
    step = high - low
    with suppress(Unsolved):
        if solve(rules).size <= _FINEST_GRID:
            stops = [low - 2 * step, low - step, low - step // 2, low, high, high + step, high + 3 * step]
            return {stop: solve(rules, stop_at=stop).expected_points for stop in stops if stop >= rules.min_bank}
    return {}


def _effect_of_a_bonus(edition: Edition, found: Json, usual: Card) -> Iterator[nodes.Node]:
    """How far the thresholds move from the smallest bonus of the usual card's family to the largest."""
    family = next(each.cards for each in edition.families if usual in each.cards)
    by_bonus = sorted(family, key=lambda card: card.reward.add)
    smallest, largest = by_bonus[0], by_bonus[-1]
    least, most = (found["cards"][card.id]["bank_from"] for card in (smallest, largest))
    if smallest.reward.add < largest.reward.add and None not in (*least.values(), *most.values()):
        shift = max(abs(most[left] - least[left]) for left in least)
        yield prose(
            edition.say("strategy.bonus", shift, low=edition.card_name(smallest), high=edition.card_name(largest))
        )
