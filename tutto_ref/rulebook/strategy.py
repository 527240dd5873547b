"""The rulebook's strategy section, from the exact analysis."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from docutils import nodes

from tutto_ref.analysis.figures import figures, usual_card
from tutto_ref.analysis.solver import Unsolved, solve
from tutto_ref.analysis.turn_play import most_retries
from tutto_ref.engine import Card, Rules
from tutto_ref.rulesets import Json

from .blocks import box, prose, section, table
from .charts import Bar, chart
from .edition import Edition, contents
from .to_win import playing_to_win

_FINEST_GRID = 4096  # beyond this, trying each rule of thumb would make the build slow

_figures = lru_cache(4)(figures)


def strategy(edition: Edition) -> Iterator[nodes.Node]:
    found, say, facts = _figures(edition.ruleset), edition.say, edition.facts
    if "score" not in facts:
        return
    if found["unsolved"]:
        yield prose(say("strategy.unbounded" if found["unbounded"] else "strategy.unsolved"))
    else:
        yield prose(say("strategy.worth", round(found["expected_points"])))
        yield prose(*_method(edition), kind="quiet")
    if {"bust", "table"} <= facts:
        busts = [Bar(str(each["dice"]), each["chance"], edition.percent(each["chance"])) for each in found["bust"]]
        head = say("scoring.dice"), say("strategy.bust_title")
        yield section("risk", say("strategy.bust_title"), chart(say("strategy.bust_chart"), busts, head))
    if found["unsolved"]:
        return
    if "choice" in facts and (stopping := list(_when_to_stop(edition, found))):
        yield section("when-to-stop", say("strategy.stop_title"), *stopping)
    low, high = contents()["advice"]
    usual = usual_card(edition.rules)
    suits_the_game = (
        edition.rules.min_bank <= low < edition.rules.target and low / 4 < found["expected_points"] < 4 * high
    )
    if "choice" in facts and usual and found["cards"][usual.id]["bank_from"] and suits_the_game:
        yield section("advice", say("strategy.advice_title", low=low, high=high), *_advice(edition, found, usual))
    if "choice" in facts and (to_win := list(playing_to_win(edition, found, usual))):
        yield section("to-win", say("strategy.win_title"), *to_win)
    if edition.cardless:
        return
    worths = [(edition.card_name(card), found["cards"][card.id]["expected_points"]) for card in edition.deck]
    bars = [Bar(name, worth, edition.words.number(worth)) for name, worth in worths]
    head = say("cards.title"), say("scoring.points")
    yield section("card-worth", say("strategy.cards_title"), chart(say("strategy.cards_chart"), bars, head))


def _method(edition: Edition) -> Iterator[str]:
    rules, facts = edition.rules, edition.facts
    holds = {
        "method": True,
        "opened": "choice" in facts and rules.opening > rules.min_bank,
        "retries": "retry" in facts,
        "bust_penalty": "forfeit" in facts and rules.bust_penalty.points,
        "last_turn": {"choice", "rivals"} <= facts and rules.ending != "at_once",
        "winning_bank": "choice" in facts and ("rivals" not in facts or rules.ending == "at_once"),
    }
    gathers = "again" in facts or any(card.skip == "draw" or card.optional for card in edition.deck)
    retries = most_retries(rules) if gathers else max(card.retries for card in edition.deck)
    return (edition.say(f"strategy.{key}", retries) for key, is_so in holds.items() if is_so)


def _when_to_stop(edition: Edition, found: Json) -> Iterator[nodes.Node]:
    cards = [card for card in edition.deck if card.tuttos == 1]  # or the amounts would change with each Tutto
    rows = [(edition.card_name(card), row) for card in cards if (row := found["cards"][card.id]["bank_from"])]
    lefts = sorted({left for _, row in rows for left in row}, key=int)

    reach = found["thresholds_known_up_to"]
    missing = f"> {edition.words.number(reach)}" if reach else edition.say("strategy.never")

    def cell(row: Json, left: str) -> str:
        return "–" if left not in row else missing if row[left] is None else edition.words.number(row[left])

    if any(reach or amount is not None for _, row in rows for amount in row.values()):
        body = [
            [edition.say("scoring.points") if edition.cardless else name, *(cell(row, left) for left in lefts)]
            for name, row in rows
        ]
        amounts = table([edition.say("strategy.dice_left"), *lefts], body, "figures")
        yield box("together", prose(edition.say("strategy.stop_table")), amounts)
    if found["may_choose_to_draw"] and (found["draw_again_below"] is not None or not reach):
        below = found["draw_again_below"]
        yield prose(edition.say(f"strategy.draw_{'always' if below is None else 'again' if below else 'never'}", below))


def _advice(edition: Edition, found: Json, usual: Card) -> Iterator[nodes.Node]:
    (low, high), name, say = contents()["advice"], edition.card_name(usual), edition.say
    verdicts: dict[str, list[str]] = {"right": [], "late": [], "early": []}
    for left, points in found["cards"][usual.id]["bank_from"].items():
        verdicts["early" if points is None or points > high else "late" if points < low else "right"].append(left)
    said = [
        say(f"strategy.advice_{verdict}", edition.words.listed(lefts, "or"), name=name)
        for verdict, lefts in verdicts.items()
        if lefts
    ]
    yield prose("" if verdicts["right"] else say("strategy.advice_never", name=name), *said)
    if worths := _rules_of_thumb(edition.rules):
        best, worth, number = max(worths, key=worths.__getitem__), found["expected_points"], edition.words.number
        amounts = {"low_worth": worths[low], "high_worth": worths[high], "best_worth": worths[best], "worth": worth}
        yield prose(
            say("strategy.thumb", low=low, high=high, best=best, **{key: round(each) for key, each in amounts.items()})
        )
        bars = [Bar(number(stop), value, number(value)) for stop, value in worths.items()]
        bars.append(Bar(say("strategy.best_play"), worth, number(worth), marked=True))
        yield chart(say("strategy.thumb_chart"), bars, (say("strategy.stop_title"), say("scoring.points")))
    family = sorted(
        next(each.cards for each in edition.families if usual in each.cards), key=lambda card: card.reward.add
    )
    least, most = (found["cards"][card.id]["bank_from"] for card in (family[0], family[-1]))
    if family[0].reward.add < family[-1].reward.add and None not in (*least.values(), *most.values()):
        shift = max(abs(most[left] - least[left]) for left in least)
        yield prose(say("strategy.bonus", shift, low=edition.card_name(family[0]), high=edition.card_name(family[-1])))


@lru_cache(4)
def _rules_of_thumb(rules: Rules) -> dict[int, float]:
    """The expected points of always stopping at each of some amounts around the advice."""
    low, high = contents()["advice"]
    step = high - low
    with suppress(Unsolved):
        if len(solve(rules).amounts) <= _FINEST_GRID:
            stops = [low - 2 * step, low - step, low - step // 2, low, high, high + step, high + 3 * step]
            return {stop: solve(rules, stop_at=stop).expected_points for stop in stops if stop >= rules.min_bank}
    return {}
