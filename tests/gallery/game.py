"""A right implementation, written as most real ones are: one mutable object that knows the cards by name.

Each small method is a place for a fault. `readings` holds the ids of the other readings that it takes.
"""

from collections import Counter

DECK = {f"bonus_{points}": 5 for points in range(200, 700, 100)}
DECK |= {"x2": 5, "stop": 10, "straight": 5, "fireworks": 5, "plus_minus": 5, "cloverleaf": 1}
READINGS = {
    "drop": ("cards.plus_minus.reward.carry", "drop"),
    "then-bank": ("cards.plus_minus.then", "bank"),
    "pay-at-bank": ("cards.plus_minus.penalty.when", "bank"),
    "with-carry": ("cards.plus_minus.penalty.lead", "with_carry"),
    "if-behind": ("cards.plus_minus.penalty.who", "leaders_if_behind"),
    "negative": ("game.negative_scores", True),
    "bank-after-draw": ("turn.bank_after_draw", True),
    "round-end": ("game.ending", "check_at_round_end"),
    "shared": ("game.tie", "shared"),
    "play-on": ("game.tie", "play_on"),
}


class Game:
    readings = frozenset()

    def __init__(self, scores):
        self.scores, self.pile = list(scores), dict(DECK)
        self.seats = list(range(len(scores)))
        self.player, self.winners, self.last_round = 0, [], False
        self.new_turn()

    def new_turn(self):
        self.phase, self.card, self.cards_drawn = "start", None, 0
        self.carry, self.debts = 0, []
        self.new_card()

    def new_card(self):
        self.points, self.tuttos, self.held, self.rolled = 0, 0, [], []

    # Scoring

    def group_points(self, face, count):
        return count // 3 * (1000 if face == 1 else face * 100) + count % 3 * {1: 100, 5: 50}.get(face, 0)

    def roll_points(self, dice):
        return sum(self.group_points(face, count) for face, count in Counter(dice).items())

    def scoring_dice(self, dice):
        return [face for face, n in Counter(dice).items() for _ in range(n if face in (1, 5) else n // 3 * 3)]

    def keep_points(self, dice):
        return self.roll_points(dice) if dice and len(self.scoring_dice(dice)) == len(dice) else None

    # Events: each returns whether it was accepted

    def draw(self, card):
        if not self.may_draw():
            return False
        if self.must_refill():
            self.refill()
        if not self.pile[card]:
            return False
        self.pile[card] -= 1
        self.carry += self.points
        self.new_card()
        self.phase, self.card, self.cards_drawn = "drawn", card, self.cards_drawn + 1
        if card == "stop":
            self.stop()
        return True

    def roll(self, dice):
        if self.phase not in ("drawn", "kept") or not self.right_number(dice):
            return False
        self.phase, self.rolled = "rolled", dice
        if self.is_bust(dice):
            self.bust()
        return True

    def keep(self, dice):
        if not self.may_keep_now() or not self.were_rolled(dice) or not self.is_legal(dice):
            return False
        self.points += self.gain(dice)
        self.phase, self.held = "kept", self.held + dice
        if len(self.held) == 6:
            self.tutto()
        return True

    def bank(self):
        if not self.may_bank():
            return False
        self.credit()
        return True

    # What is allowed

    def may_draw(self):
        return self.phase in ("start", "complete")

    def must_refill(self):
        return not any(self.pile.values())

    def refill(self):
        self.pile = dict(DECK)

    def right_number(self, dice):
        return len(dice) == 6 - len(self.held)

    def may_keep_now(self):
        return self.phase == "rolled"

    def were_rolled(self, dice):
        return not Counter(dice) - Counter(self.rolled)

    def is_bust(self, dice):
        return set(dice) <= set(self.held) if self.card == "straight" else not self.roll_points(dice)

    def is_legal(self, dice):
        if self.card == "straight":
            return bool(dice) and len(set(self.held + dice)) == len(self.held + dice)
        if self.card == "fireworks":
            return sorted(dice) == sorted(self.scoring_dice(self.rolled))
        return self.keep_points(dice) is not None

    def card_allows_bank(self):
        return self.card not in ("straight", "fireworks", "plus_minus", "cloverleaf")

    def may_bank(self):
        early = self.phase == "drawn" and self.cards_drawn > 1 and "bank-after-draw" in self.readings
        return self.phase == "complete" or ((self.phase == "kept" or early) and self.card_allows_bank())

    # What happens

    def gain(self, dice):
        return 0 if self.card in ("straight", "plus_minus", "cloverleaf") else self.keep_points(dice)

    def stop(self):
        self.end_turn()

    def bust(self):
        self.credit() if self.card == "fireworks" else self.end_turn()

    def tutto(self):
        self.held, self.tuttos = [], self.tuttos + 1
        if self.card == "cloverleaf":
            self.cloverleaf()
        elif self.card != "fireworks":
            self.phase = "complete"
            self.plus_minus() if self.card == "plus_minus" else self.reward()

    def cloverleaf(self):
        if self.tuttos == 2:
            self.finish([self.player])

    def reward(self):
        if self.card == "x2":
            self.points, self.carry = self.points * 2, self.carry * 2
        else:
            self.points += 2000 if self.card == "straight" else int(self.card[-3:])

    def plus_minus(self):
        self.debts.append(self.carry if "with-carry" in self.readings else 0)
        self.points += 1000
        if "drop" in self.readings:
            self.carry = 0
        if "pay-at-bank" not in self.readings:
            self.collect_debts()
        if "then-bank" in self.readings:
            self.credit()

    def collect_debts(self):
        for extra in self.debts:
            for seat in self.payers(extra):
                self.charge(seat)
        self.debts = []

    def contenders(self):
        return self.seats

    def payers(self, extra):
        standings = {seat: self.scores[seat] + extra * (seat == self.player) for seat in self.contenders()}
        leaders = [seat for seat in standings if standings[seat] == max(standings.values())]
        if "if-behind" in self.readings and self.player in leaders:
            return []
        return [seat for seat in leaders if seat != self.player]

    def charge(self, seat):
        self.scores[seat] -= 1000 if "negative" in self.readings else min(1000, self.scores[seat])

    def credit(self):
        self.collect_debts()
        self.scores[self.player] += self.carry + self.points
        self.end_turn()

    # The ending

    def reached(self, score):
        return score >= 6000

    def end_turn(self):
        self.new_turn()
        self.last_round |= self.reached(self.scores[self.player])
        if "round-end" in self.readings and len(self.seats) == len(self.scores) and not getattr(self, "playoff", False):
            self.last_round = any(map(self.reached, self.scores))
        self.pass_on()

    def pass_on(self):
        if later := [seat for seat in self.seats if seat > self.player]:
            self.player = later[0]
        elif self.last_round:
            self.decide()
        else:
            self.player = 0

    def leaders(self):
        return [seat for seat in self.seats if self.scores[seat] == max(self.scores[each] for each in self.seats)]

    def decide(self):
        leaders = self.leaders()
        if len(leaders) == 1 or "shared" in self.readings:
            self.finish(leaders)
        elif "play-on" in self.readings:
            self.player = 0
        else:
            self.deciding_round(leaders)

    def deciding_round(self, tied):
        self.seats, self.player, self.playoff = tied, tied[0], True

    def finish(self, winners):
        self.phase, self.player, self.winners = "over", None, winners
