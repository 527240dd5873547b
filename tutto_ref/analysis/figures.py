"""The exact figures for one turn under a ruleset, as the JSON of `tutto analyze`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tutto_ref.engine import Bank, Card, Dice, Keep, Roll, Rules, State
from tutto_ref.engine.state import Hand, Turn
from tutto_ref.explore.amounts import bust_counts, smallest_step
from tutto_ref.explore.deck import cards_in_deck, cards_played
from tutto_ref.explore.dice_odds import completion_chance, dice_odds
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import can_complete, card_facts, passes_carry_on, penalises
from tutto_ref.explore.rolls import Occasion, has_outcome, occasion_with, roll_kinds
from tutto_ref.faults import CannotRun, counted
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.family import compared_with

from .advice import Aim, prospects
from .aims import ReachAmount, WinByCard, most_to_reach
from .counting import pile_matters
from .incentives import Incentives
from .known_keys import telling_the_user
from .most_points import MostPoints
from .retries import retries_on_a_card
from .solver import Solution, Unsolved, solve, with_bust_penalty

INDEPENDENT_DRAWS = "Each card is drawn independently, in the proportions of the full deck."
_ROLLS_LISTED = 10  # with their best keep, for each card


def analysis(ruleset: Ruleset, against: Sequence[Ruleset] = ()) -> Json:
    """The `figures`, with those of the others, or else of its parent. Raises `CannotRun` if all are too much."""
    own = figures(ruleset)
    others = list(map(figures, against))
    if all(each["unsolved"] and not each["unbounded"] for each in (own, *others)):
        raise CannotRun(own["unsolved"])
    known = compared_with(ruleset)
    parent = figures(known) if known and not against else None
    return own | {"parent": parent, "against": others}


def figures(ruleset: Ruleset) -> Json:
    """The odds of the dice, and the best play for points. Where that is not known, its figures are None."""
    rules = ruleset.rules
    deck = cards_in_deck(rules)
    solution = first_turn = unsolved = None
    try:
        solution = solve(rules)
        first_turn = solve(rules, opening=rules.opening > rules.min_bank)
    except Unsolved as error:
        unsolved = None if solution else error
    may_choose = any(passes_carry_on(rules, card) and "may_stop" in card_facts(rules, card) for card in deck)
    ordinary = replace(deck[0], collect=None, keep="any", dice_score=True)
    usual = usual_card(rules)
    by_dice = [_bust_figures(rules, ordinary, occasion_with(rules, held)) for held in reversed(range(rules.dice_count))]
    later_bust = _bust_figures(rules, ordinary, Occasion())
    return {
        "rules": ruleset.summary,
        "assumptions": _assumptions(ruleset),
        "bust": by_dice,
        "later_bust": None if later_bust in by_dice else later_bust,
        "tutto_chance": dice_odds(rules, ordinary).tutto_chance(occasion_with(rules)),
        "unbounded": bool(unsolved and unsolved.unbounded),
        "unsolved": str(unsolved) if unsolved else None,
        "expected_points": solution.expected_points if solution else None,
        "expected_points_to_open": first_turn.expected_points if first_turn else None,
        "thresholds_known_up_to": solution.known_up_to if solution else None,
        "may_choose_to_draw": may_choose,
        "draw_again_below": solution.draw_again_below(0) if solution and may_choose else None,
        "cardless": unseen_card(rules) is not None,
        "usual_card": usual.id if usual else None,
        "cards": {card.id: _card_figures(ruleset, card, solution) for card in deck},
        "after_busts": [_thresholds_after(solution, busts, may_choose) for busts in bust_counts(rules)[1:] if solution],
    }


def _thresholds_after(solution: Solution, busts: int, may_choose: bool) -> Json:
    """With the keys that `figures` has for a count of 0."""
    return {
        "busts": busts,
        "draw_again_below": solution.draw_again_below(busts) if may_choose else None,
        "cards": {card.id: {"bank_from": _bank_from(solution, card, busts)} for card in cards_in_deck(solution.rules)},
    }


def _bank_from(solution: Solution, card: Card, busts: int) -> Json:
    return {str(left): points for left, points in solution.bank_thresholds(card, busts).items()}


def usual_card(rules: Rules) -> Card | None:
    """The first of the most common cards that leave every choice to the player."""

    def how_usual(card: Card) -> tuple[bool, bool, bool, int]:
        return not card.collect, card.may_bank, card.keep == "any", card.count

    return max(cards_played(rules), key=how_usual, default=None)


def _assumptions(ruleset: Ruleset, reach: int | None = None) -> list[str]:
    """The question that the figures answer, in the game's own words."""
    words = Words(terms=ruleset.data["terms"])
    return [words.say(sentence) for sentence in _assumed(ruleset.rules, reach)]


def _assumed(rules: Rules, reach: int | None) -> Iterator[str]:
    if reach is not None:
        yield f"The aim is to bank {counted(reach, 'point')} or more in one turn."
    elif rules.bust_penalty.points:
        yield "The aim is the most points in a turn, in the long run and less the {bust} penalty."
        yield "The player has the points to pay that."
    else:
        yield "The aim is the most points banked in one turn, on average."
    if pile_matters(rules):
        yield INDEPENDENT_DRAWS
    if reach is not None and any(card.reward.win for card in cards_played(rules)):
        yield "The question is about points, which a card that wins does not bring."
    if has_outcome(rules, "win"):
        yield "A roll that wins the game is no {bust}, and brings no points. For what it is worth, see --win."
    if reach is None and len(bust_counts(rules)) > 1:
        yield "Unless a figure says otherwise, the count of {bust:plural} is 0."
    if retries_on_a_card(rules):
        yield "Amounts to bank from, and keeps, are for a player with no retry left."
    if reach is None and has_outcome(rules, "confirm"):
        yield "Amounts to bank from are for a player with no keep to confirm."
    if rules.opening > rules.min_bank:
        yield "The player has already opened their score."


def _bust_figures(rules: Rules, card: Card, occasion: Occasion) -> Json:
    dice = rules.dice_count - len(occasion.held)
    busts = sum(kind.ways for kind in roll_kinds(rules, card, occasion) if kind.busts)
    chance = Fraction(busts, rules.faces**dice)
    return {"dice": dice, "chance": float(chance), "fraction": str(chance)}


def _card_figures(ruleset: Ruleset, card: Card, solution: Solution | None) -> Json:
    rules = ruleset.rules
    return {
        "name": ruleset.card_name(card.id),
        "count": card.count,
        "completion_chance": completion_chance(rules, card, first=True) if can_complete(rules, card) else None,
        "wins_the_game": card.reward.win and can_complete(rules, card),
        "costs_opponents": card.penalty.points if penalises(rules, card) else 0,
        "expected_points": solution.expected_points_under(card) if solution else None,
        "bank_from": _bank_from(solution, card, 0) if solution else {},
        "best_keeps": list(_best_first_keeps(rules, card)) if solution and card.skip == "none" else [],
    }


def _best_first_keeps(rules: Rules, card: Card) -> Iterator[Json]:
    """For the kinds of first roll that most often leave a choice. `roll` is one of that kind."""
    odds = dice_odds(rules, card)
    with_a_choice = [kind for kind in odds.outcomes(occasion_with(rules)) if len(kind.keeps) > 1]
    for kind in sorted(with_a_choice, key=lambda kind: -kind.ways)[:_ROLLS_LISTED]:
        best, *_ = _keeps_for_points(rules, _after_roll(rules, card, kind.roll, 0))
        yield {"roll": list(kind.roll), "keepable": [*max(kind.keeps, key=len)], "chance": odds.chance(kind)} | best


def roll_figures(ruleset: Ruleset, card: Card | None, roll: Dice, points: int, reach: int | None = None) -> Json:
    """The keeps of a roll with `points` at risk, ranked for points, or for the chance to `reach` so many."""
    rules = ruleset.rules
    card = card or usual_card(rules)
    if card is None or card not in cards_played(rules):
        raise CannotRun("no dice are rolled under that card, or the deck has none of it.")
    if points % (unit := smallest_step(rules)):
        raise CannotRun(f"under these rules the points at risk are always a multiple of {unit:,}.")
    game = _after_roll(rules, card, roll, points)
    asked = {
        "cardless": unseen_card(rules) is not None,
        "card": card.id,
        "card_name": ruleset.card_name(card.id),
        "roll": list(roll),
        "points": points,
        "wins_the_game": game.is_won_outright,
    }
    if reach is not None:
        aim = ReachAmount(game.rules, reach)
        with telling_the_user(_beyond_reach(ruleset.rules, reach)):
            keeps = _ranked_keeps(aim, game, "reach_chance")
        chance = keeps[0]["reach_chance"] if keeps else aim.achieved(game)
        return _about_reach(ruleset, reach, chance) | asked | {"keeps": keeps}
    keeps = _keeps_for_points(rules, game)
    assumptions = _assumptions(ruleset)
    if card.reward.win:
        by = "this card or by a roll" if has_outcome(rules, "win") else "this card"
        assumptions = [f"The aim is to win the game by {by}."]
        if retries_on_a_card(rules):
            assumptions.append("The player has no retry left.")
    return {"rules": ruleset.summary, "assumptions": assumptions, **asked, "keeps": keeps}


def reach_figures(ruleset: Ruleset, reach: int) -> Json:
    """The best chance to bank so many points in one turn. Raises `CannotRun` beyond the limits."""
    start = _lone_turn(ruleset.rules)
    with telling_the_user(_beyond_reach(ruleset.rules, reach)):
        (drawing,) = prospects(ReachAmount(start.rules, reach), start.state)
    return _about_reach(ruleset, reach, drawing.value)


def _beyond_reach(rules: Rules, reach: int) -> str:
    most = most_to_reach(rules)
    if max(reach, rules.min_bank) > most:
        return f"that is beyond the limits of --reach, which under these rules weighs up to {counted(most, 'point')}."
    return "that is beyond the limits of --reach: too long a turn, or too many retries, would have to be weighed."


def _about_reach(ruleset: Ruleset, reach: int, chance: float) -> Json:
    assumptions = _assumptions(ruleset, reach)
    return {"rules": ruleset.summary, "assumptions": assumptions, "reach": reach, "reach_chance": chance}


def _lone_turn(rules: Rules) -> Game:
    """The start of a turn that no ending cuts short, by a player who has opened and whom a bust costs no more."""
    rules = with_bust_penalty(replace(rules, target=10**30, opening=0), 0)
    return Game.start(rules, [0] * rules.min_players)


def _after_roll(rules: Rules, card: Card, roll: Dice, points: int) -> Game:
    start = _lone_turn(rules)
    state = start.state.with_turn(before_roll(rules, card, len(roll), points))
    return Game(start.rules, state).then(Roll(roll))


def before_roll(rules: Rules, card: Card, dice: int, points: int) -> Turn:
    """A turn on its first card, with so many dice left to roll and so many points at risk.

    Points come from a keep, so with any at risk the roll is not the turn's first.
    """
    held = (0,) * (rules.dice_count - dice)
    if card.collect and held:
        raise CannotRun(
            f"under this card the faces held matter, so give a first roll: {counted(rules.dice_count, 'die', 'dice')}."
        )
    hand = Hand(card, chained=points > 0 and not held, carry=0, debts=(), retries=0)
    return Turn("kept" if held else "drawn", hand, points, (), held, 0)


def _keeps_for_points(rules: Rules, game: Game) -> list[Json]:
    aim = MostPoints(game.rules, Incentives(bust_penalty=rules.bust_penalty.points), minds_the_end=False)
    keeps = _ranked_keeps(aim, game, "expected_points")
    if not (game.card and game.card.reward.win):
        return keeps
    points = {tuple(each["keep"]): each["expected_points"] for each in keeps}
    by_chance = _ranked_keeps(WinByCard(game.rules), game, "win_chance")
    return [each | {"expected_points": points[tuple(each["keep"])]} for each in by_chance]


def _ranked_keeps(aim: Aim, game: Game, key: str) -> list[Json]:
    if game.card is None:
        return []
    found = []
    for keep, worth, _ in prospects(aim, game.state):
        assert isinstance(keep, Keep)
        found.append({"keep": list(keep.dice), "then": _next_move(aim, game.then(keep).state), key: worth})
    return found


def _next_move(aim: Aim, state: State) -> str:
    if state.winners:
        return "win"
    if state.turn.hand is None or prospects(aim, state)[0].move == Bank():
        return "bank"
    return "draw" if state.turn.phase == "complete" else "roll"
