"""The exact figures for a ruleset, as the JSON of `tutto analyze`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutto_ref.engine import Bank, Card, Dice, Keep, Roll, Rules, State, apply, new_game, score_roll
from tutto_ref.engine.state import Hand, Turn
from tutto_ref.explore.dice_odds import completion_chance, dice_odds, smallest_step
from tutto_ref.explore.possible import can_complete, passes_carry_on
from tutto_ref.explore.rolls import weighted_rolls
from tutto_ref.faults import CannotRun, counted
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import unseen_card

from .advice import Move, options
from .aims import Reach, WinByCard, prospects
from .grid import TooFine
from .known_keys import Unmodelled
from .solver import Solution, Unsolved, assumptions, solve
from .turn_play import most_retries

_KEEPS_LISTED = 10


def bust_chance(rules: Rules, dice: int) -> Fraction:
    """By the scoring table."""
    busts = sum(ways for roll, ways in weighted_rolls(dice, rules.faces) if not score_roll(rules.scoring, roll))
    return Fraction(busts, rules.faces**dice)


def analysis(ruleset: Ruleset, against: Sequence[Ruleset] = ()) -> Json:
    """With the figures of those others, or else of its parent. Raises `CannotRun` for rules beyond the limits."""
    own = figures(ruleset)
    if own["unsolved"] and not own["unbounded"]:
        raise CannotRun(own["unsolved"])
    parent = figures(ruleset.parent) if ruleset.parent and not against else None
    return own | {"parent": parent, "against": list(map(figures, against))}


def figures(ruleset: Ruleset) -> Json:
    rules, deck = ruleset.rules, [card for card in ruleset.rules.cards if card.count]
    solution, first_turn, unsolved = None, None, None
    try:
        solution, first_turn = solve(rules), solve(rules, opening=True)
    except Unsolved as error:
        unsolved = error
    may_choose = any(passes_carry_on(rules, card) and card.then == "choose" for card in deck)
    busts = {dice: bust_chance(rules, dice) for dice in range(1, rules.dice_count + 1)}
    ordinary = replace(deck[0], collect=None, keep="any", dice_score=True)
    return {
        "rules": ruleset.summary,
        "assumptions": assumptions(rules),
        "bust": [{"dice": dice, "chance": float(chance), "fraction": str(chance)} for dice, chance in busts.items()],
        "tutto_chance": dice_odds(rules, ordinary).tutto_chance(()),
        "unbounded": bool(unsolved and unsolved.unbounded),
        "unsolved": str(unsolved) if unsolved else None,
        "expected_points": solution.expected_points if solution else None,
        "expected_points_to_open": first_turn.expected_points if first_turn else None,
        "thresholds_known_up_to": solution.known_up_to if solution else None,
        "may_choose_to_draw": may_choose,
        "draw_again_below": solution.draw_again_below if solution and may_choose else None,
        "cardless": unseen_card(rules) is not None,
        "usual_card": usual.id if (usual := usual_card(rules)) else None,
        "cards": {card.id: _card_figures(ruleset, card, solution) for card in deck},
    }


def _card_figures(ruleset: Ruleset, card: Card, solution: Solution | None) -> Json:
    rules, thresholds = ruleset.rules, solution.bank_thresholds(card) if solution else {}
    return {
        "name": ruleset.card_name(card.id),
        "count": card.count,
        "completion_chance": completion_chance(rules, card) if can_complete(rules, card) else None,
        "expected_points": solution.opening_with(card) if solution else None,
        "bank_from": {str(left): points for left, points in thresholds.items()},
        "best_keeps": _best_first_keeps(solution, rules, card) if solution and card.skip == "none" else [],
    }


def _best_first_keeps(solution: Solution, rules: Rules, card: Card) -> list[Json]:
    """For the sorts of first roll that most often leave a choice. `roll` is one of that sort."""
    odds = dice_odds(rules, card)
    common = sorted((each for each in odds.outcomes(()) if len(each.keeps) > 1), key=lambda each: -each.ways)
    return [
        {"roll": list(each.roll), "keepable": [*max(each.keeps, key=len)], "chance": odds.chance(each)}
        | ranked_keeps(solution, rules, card, each.roll, 0)[0]
        for each in common[:_KEEPS_LISTED]
    ]


def ranked_keeps(solution: Solution, rules: Rules, card: Card, roll: Dice, points: int) -> list[Json]:
    """Every keep from a roll, the best first, with `points` of this card's own at risk. None for a bust."""
    far = _far(rules)
    state = apply(far, before_roll(far, card, len(roll), points), Roll(roll))

    def ranked(state: State) -> list[tuple[float, Move]]:
        return [(option.worth, option.move) for option in options(solution, far, state, ending=False)]

    found = _keep_figures(far, state, ranked, "expected_points")
    if card.reward.win:
        worths = {tuple(each["keep"]): each["expected_points"] for each in found}
        found = _keep_figures(far, state, partial(prospects, WinByCard(far), far), "win_chance")
        return [each | {"expected_points": worths[tuple(each["keep"])]} for each in found]
    return found


def _far(rules: Rules) -> Rules:
    """For one turn that no ending cuts short, by a player who has opened and whom a bust costs no more."""
    return replace(rules, target=10**30, opening=0, bust_penalty=rules.bust_penalty._replace(points=0))


def _keep_figures(
    rules: Rules, state: State, ranked: Callable[[State], Sequence[tuple[float, Move]]], key: str
) -> list[Json]:
    found = []
    for worth, keep in ranked(state) if state.turn.hand else ():
        assert isinstance(keep, Keep)
        after = apply(rules, state, keep)
        banks = after.turn.hand is None or ranked(after)[0][1] == Bank()
        then = "win" if after.winners else "bank" if banks else "draw" if after.turn.phase == "complete" else "roll"
        found.append({"keep": list(keep.dice), "then": then, key: worth})
    return found


def before_roll(rules: Rules, card: Card, dice: int, points: int) -> State:
    held = (0,) * (rules.dice_count - dice)
    if card.collect and held:
        raise CannotRun(
            f"under this card the faces held matter, so give a first roll: {counted(rules.dice_count, 'die', 'dice')}."
        )
    turn = Turn("kept" if held else "drawn", Hand(card, False, 0, (), 0), points, (), held, 0)
    return new_game(rules, [0] * rules.min_players).with_turn(turn)


def usual_card(rules: Rules) -> Card | None:
    """The first of the most common cards that leave every choice to the player."""
    played = [card for card in rules.cards if card.count and card.skip == "none"]
    return max(played, key=lambda card: (not card.collect, card.may_bank, card.keep == "any", card.count), default=None)


def roll_figures(ruleset: Ruleset, card: Card | None, roll: Dice, points: int, reach: int | None = None) -> Json:
    """The keeps are ranked for points; or for the chance to `reach` so many, or else to win by the card."""
    rules, card = ruleset.rules, card or usual_card(ruleset.rules)
    if not card or not card.count or card.skip != "none":
        raise CannotRun("no dice are rolled under that card, or the deck has none of it.")
    if points % (unit := smallest_step(rules)):
        raise CannotRun(f"under these rules the points at risk are always a multiple of {unit:,}.")
    asked = {"cardless": unseen_card(rules) is not None, "card": card.id, "card_name": ruleset.card_name(card.id)}
    asked |= {"roll": list(roll), "points": points}
    if reach is not None:
        far = _far(rules)
        state = apply(far, before_roll(far, card, len(roll), points), Roll(roll))
        with _within_reach():
            keeps = _keep_figures(far, state, partial(prospects, Reach(far, reach), far), "reach_chance")
        chance = keeps[0]["reach_chance"] if keeps else Reach(far, reach).achieved(state)
        return _about_reach(ruleset, reach, chance) | asked | {"keeps": keeps}
    try:
        keeps = ranked_keeps(solve(rules), rules, card, roll, points)
    except Unsolved as error:
        raise CannotRun(str(error)) from None
    to_win = [
        "The aim is to win the game by this card.",
        *["The player has no retry left."] * bool(most_retries(rules)),
    ]
    holds = to_win if card.reward.win else assumptions(rules)
    return {"rules": ruleset.summary, "assumptions": holds, **asked, "keeps": keeps}


def reach_figures(ruleset: Ruleset, reach: int) -> Json:
    far = _far(ruleset.rules)
    with _within_reach():
        (turn,) = prospects(Reach(far, reach), far, new_game(far, [0] * far.min_players))
    return _about_reach(ruleset, reach, turn.chance)


def _about_reach(ruleset: Ruleset, reach: int, chance: float) -> Json:
    holds = assumptions(ruleset.rules, f"The aim is to bank {counted(reach, 'point')} or more in one turn.")
    return {"rules": ruleset.summary, "assumptions": holds, "reach": reach, "reach_chance": chance}


@contextmanager
def _within_reach() -> Iterator[None]:
    try:
        yield
    except Unmodelled as error:
        raise CannotRun(str(error)) from None
    except TooFine:
        raise CannotRun(
            "that is beyond the limits of --reach: too many different amounts of points would have to be weighed."
            " Try fewer points."
        ) from None
