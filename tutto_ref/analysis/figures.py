"""The exact figures for a ruleset, as the JSON of `tutto analyze`."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tutto_ref.engine import Bank, Card, Dice, Keep, Roll, Rules, State, apply, new_game, score_roll
from tutto_ref.engine.state import Hand, Turn
from tutto_ref.faults import CannotRun, counted
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.dice_odds import can_complete, completion_chance, dice_odds, passes_carry_on, weighted_rolls

from .advice import options
from .solver import Solution, Unsolved, assumptions, solve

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
    far = replace(rules, target=10**30)
    state = _before_roll(far, card, len(roll), points)
    state = apply(far, state, Roll(roll))
    ranked = []
    for option in options(solution, far, state, ending=False) if state.turn.hand else ():
        assert isinstance(option.move, Keep)
        after = apply(far, state, option.move)
        banks = after.turn.hand is None or options(solution, far, after, ending=False)[0].move == Bank()
        then = "win" if after.winners else "bank" if banks else "draw" if after.turn.phase == "complete" else "roll"
        ranked.append({"keep": list(option.move.dice), "then": then, "expected_points": option.worth})
    return ranked


def _before_roll(rules: Rules, card: Card, dice: int, points: int) -> State:
    held = (0,) * (rules.dice_count - dice)
    if card.collect and held:
        raise CannotRun(
            f"under this card the faces held matter, so give a first roll: {counted(rules.dice_count, 'die', 'dice')}."
        )
    turn = Turn("kept" if held else "drawn", Hand(card, False, 0, (), 0), points, (), held, 0)
    return new_game(rules, [1] * rules.min_players).with_turn(turn)


def usual_card(rules: Rules) -> Card | None:
    """The first of the most common cards that leave every choice to the player."""
    played = [card for card in rules.cards if card.count and card.skip == "none"]
    return max(played, key=lambda card: (not card.collect, card.may_bank, card.keep == "any", card.count), default=None)


def roll_figures(ruleset: Ruleset, card: Card | None, roll: Dice, points: int) -> Json:
    rules, card = ruleset.rules, card or usual_card(ruleset.rules)
    if not card or not card.count or card.skip != "none":
        raise CannotRun("no dice are rolled under that card, or the deck has none of it.")
    try:
        solution = solve(rules)
    except Unsolved as error:
        raise CannotRun(str(error)) from None
    if points % solution.unit:
        raise CannotRun(f"under these rules the points at risk are always a multiple of {solution.unit:,}.")
    return {
        "rules": ruleset.summary,
        "assumptions": assumptions(rules),
        "cardless": unseen_card(rules) is not None,
        "card": card.id,
        "card_name": ruleset.card_name(card.id),
        "roll": list(roll),
        "points": points,
        "keeps": ranked_keeps(solution, rules, card, roll, points),
    }
