"""A small game for two, solved over every state of the engine. It shares no code with the analysis."""

import json

import numpy as np

from tutto_ref.engine import Draw, Roll, apply, dice_left, legal_moves, new_game
from tutto_ref.engine.conditions import is_first_roll
from tutto_ref.engine.state import Debt
from tutto_ref.explore.rolls import weighted_rolls
from tutto_ref.rulesets.ruleset import merge

SMALL = {
    "name": "Small",
    "dice": {"count": 2, "faces": 3},
    "scoring": {"one": {"dice": [1], "points": 1}},
    "cards": {
        "bonus": {"name": "Bonus", "count": 6, "reward": {"add": 1}},
        "stop": {"name": "Stop", "count": 3, "skip": "forfeit"},
        "minus": {"name": "Minus", "count": 2, "may_bank": False, "penalty": {"points": 1}},
        "lucky": {"name": "Lucky", "count": 1, "may_bank": False, "dice_score": False, "reward": {"win": True}},
    },
    "game": {"target": 3},
}
_PAIR = {"alike": [2], "points": 3}
_CONFIRM = {"two": {"dice": [2], "points": 2, "then": "confirm"}}
_CONFIRM_A_TUTTO = {"ones": {"dice": [1, 1], "points": 3, "then": "confirm"}}  # or they are kept one at a time
_WIN = {"dice": [3, 3], "then": "win"}
_ENDLESS = {"reward": None, "dice_score": True, "endless": True, "may_bank": True, "count": 4}
# Patches for each condition and outcome of a combination, and for `must_roll_on`: alone, and with what bears on them.
CONDITIONS = {
    "all dice": {"scoring": {"two": {"dice": [2], "points": 1, "when": "all_dice"}}},
    "first roll": {"scoring": {"pair": _PAIR | {"when": "first_roll"}}},
    "nothing": {"scoring": {"nothing": {"nothing": True, "points": 1}}},
    "confirm": {"scoring": _CONFIRM},
    "win": {"scoring": {"win": _WIN}},
    "bust": {"scoring": {"bust": {"dice": [1, 2], "then": "bust"}}},
    "roll on": {"turn": {"must_roll_on": True}},
    "confirm, across a draw": {
        "scoring": _CONFIRM_A_TUTTO,
        "turn": {"bank_after_draw": True},
        "cards": {"bonus": {"optional": True}, "stop": {"skip": "bank"}},
    },
    "confirm, safe points": {"scoring": _CONFIRM_A_TUTTO, "cards": {"minus": {"reward": {"secure": True}}}},
    "confirm, banked for you": {"scoring": _CONFIRM, "cards": {"bonus": {"then": "bank", "on_bust": "bank"}}},
    "roll on, bank after a draw": {"turn": {"must_roll_on": True, "bank_after_draw": True}},
    "first roll, passed over": {
        "scoring": {"nothing": {"nothing": True, "points": 1, "when": "first_roll"}},
        "cards": {"stop": {"skip": "draw"}, "minus": {"optional": True}},
    },
    "endless, with all": {
        "scoring": _CONFIRM | {"win": _WIN | {"when": "first_roll"}, "bust": {"dice": [1, 2], "then": "bust"}},
        "cards": {"lucky": _ENDLESS},
    },
    "retries, with all": {
        "scoring": _CONFIRM_A_TUTTO | {"win": _WIN, "bust": {"dice": [1, 3], "then": "bust", "when": "first_roll"}},
        "turn": {"bank_after_draw": True},
        "cards": {"lucky": {"retries": 1}},
    },
}
MOST_AT_RISK, MOST_DEBTS, MOST_RETRIES, HIGHEST_TIE = 12, 2, 3, 6  # more is too rare to show


def small(patch=None):
    return json.dumps(merge(SMALL, patch or {}))


class BruteForce:
    """`policy` may fix a seat's move: it gives an event, "on" to roll or draw, or None to leave the choice open."""

    def __init__(self, rules, policy=lambda state: None, starts=(), counts_cards=False):
        self.counts_cards = counts_cards  # or each is drawn from the full deck
        self.chain_matters = rules.bank_after_draw or any(each.when == "first_roll" for each in rules.scoring)
        self.rules, self.places, self.states = rules, {}, []
        for start in (new_game(rules, [0, 0]), *starts):
            self.place(start)
        owners, ways = [], []
        for place, state in enumerate(self.states):
            choices = self.choices(state)
            fixed = policy(state) if len(choices) > 1 else None
            for outcomes in [choices[fixed]] if fixed is not None else choices.values():
                ways += [(len(owners), self.place(after), chance) for chance, after in outcomes]
                owners.append(place)
        choice, after, chance = map(np.array, zip(*ways, strict=True))
        playing, firsts = np.unique(owners, return_index=True)
        sign = np.array([1 - 2 * self.states[place].player for place in owners])
        self.values = np.array(
            [(0 in each.winners) / len(each.winners) if each.winners else 0.5 for each in self.states]
        )
        change = 1
        while change > 1e-9:
            worth = sign * np.bincount(choice, chance * self.values[after])
            best = np.maximum.reduceat(worth, firsts) * sign[firsts]
            change, self.values[playing] = abs(best - self.values[playing]).max(), best

    def place(self, state):
        turn, over = state.turn, max(min(state.scores) - HIGHEST_TIE, 0)
        if hand := turn.hand:
            debts = tuple(Debt(debt.penalty, 0) for debt in hand.debts[:MOST_DEBTS])
            hand = hand._replace(carry=0, debts=debts, retries=min(hand.retries, MOST_RETRIES))
            hand = hand._replace(chained=self.chain_matters and not is_first_roll(turn))
            turn = turn._replace(hand=hand, points=min(turn.points, MOST_AT_RISK), tuttos=0)
        scores = tuple(min(score - over, HIGHEST_TIE + MOST_AT_RISK) for score in state.scores)
        pile = state.pile if self.counts_cards and any(state.pile) else self.rules.deck
        state = state._replace(scores=scores, pile=pile, turn=turn, round=state.round._replace(deciding=False))
        if state not in self.places:
            self.places[state] = len(self.states)
            self.states.append(state)
        return self.places[state]

    def choices(self, state):
        """Each with what it may lead to. The choice "on" is to roll, or else to draw."""
        rules, moves = self.rules, legal_moves(self.rules, state)
        found = {move: [(1, apply(rules, state, move))] for move in moves if not isinstance(move, Draw | Roll)}
        if any(isinstance(move, Roll) for move in moves):
            rolls = weighted_rolls(count := dice_left(rules, state), rules.faces)
            found["on"] = [(ways / rules.faces**count, apply(rules, state, Roll(dice))) for dice, ways in rolls]
        if any(isinstance(move, Draw) for move in moves):
            left = {card.id: count for card, count in zip(rules.cards, state.pile, strict=True) if count}
            draws = [(count / sum(state.pile), apply(rules, state, Draw(card))) for card, count in left.items()]
            found[Draw("") if "on" in found else "on"] = draws
        return found

    def chance(self, state):
        """Of the first seat."""
        return self.values[self.place(state)]

    def by_choice(self, state):
        """For the player to move."""
        found = {move: sum(p * self.chance(each) for p, each in after) for move, after in self.choices(state).items()}
        return {move: abs(state.player - chance) for move, chance in found.items()}
