"""A model-made Tutto engine and adapter with switchable readings, faults and wiring mistakes, for blind trials."""

import json
import sys
from collections import Counter
from itertools import groupby

READINGS = {
    "drop": ("cards.plus_minus.reward.carry", "drop"),
    "autobank": ("cards.plus_minus.then", "bank"),
    "deferred": ("cards.plus_minus.penalty.when", "bank"),
    "with_carry": ("cards.plus_minus.penalty.lead", "with_carry"),
    "behind": ("cards.plus_minus.penalty.who", "leaders_if_behind"),
    "negative": ("game.negative_scores", True),
    "peek": ("turn.bank_after_draw", True),
    "round_end": ("game.ending", "check_at_round_end"),
    "shared": ("game.tie", "shared"),
    "play_on": ("game.tie", "play_on"),
}

FAULTS = {
    "six_alike_once": ("Six equal dice make only one triplet.", ["die-counts-once", "score-triplet", "best-split"]),
    "unsorted_groups": ("A triplet is found only if its dice are listed side by side.", ["dice-order"]),
    "run_scores": ("1-2-3-4-5-6 in one roll scores 1500 without a Straight card.", ["nothing-else-scores"]),
    "dead_dice_kept": ("A keep is legal as soon as any of its dice scores.", ["keep-scoring"]),
    "pooled_keeps": ("The dice kept since the last Tutto are valued together, as one roll.", ["one-roll"]),
    "empty_keep": ("A keep of no dice is accepted.", ["keep-some"]),
    "roll_after_tutto": ("After completing a card the player may roll on without a new one.", ["tutto", "then"]),
    "carry_overwritten": ("Drawing again replaces the carry with the last card's points.", ["carry"]),
    "bust_spares_carry": ("A bust that should forfeit the turn still banks the carry.", ["bust", "carry"]),
    "bonus_on_bank": ("The bonus is also paid on a bank before a Tutto.", ["card-bonus", "bank-or-roll", "reward-add"]),
    "x2_sticks": (
        "After an x2 Tutto, the turn's later Bonus Tuttos are doubled too.",
        ["card-x2", "carry", "reward-multiply"],
    ),
    "stop_leaks_carry": (
        "Stop does not clear the carry, so the next player inherits it.",
        ["card-stop", "skip", "rotation", "turn-start"],
    ),
    "straight_plain_bust": ("Under a Straight a bust is judged by the scoring table.", ["card-straight", "collect"]),
    "straight_twins": ("A Straight keep may hold the same missing face twice.", ["card-straight", "collect"]),
    "fireworks_skips_triplets": (
        "Fireworks forces the 1s and 5s to be kept, but not other triplets.",
        ["card-fireworks", "keep-all"],
    ),
    "fireworks_needs_points": (
        "A bust on the first roll under Fireworks loses the carry.",
        ["card-fireworks", "bust-banks"],
    ),
    "first_leader_pays": ("Of several other leaders only the lowest seat pays.", ["penalty", "card-plus-minus"]),
    "runner_up_pays": (
        "The top score is sought among the others, who pay even if the roller leads alone.",
        ["penalty", "card-plus-minus"],
    ),
    "poor_leader_spared": (
        "A leader with under 1000 points pays nothing.",
        ["score-floor", "penalty", "card-plus-minus"],
    ),
    "clover_counts_turn": (
        "Tuttos made earlier in the turn count toward the Cloverleaf.",
        ["tuttos-own-card", "card-cloverleaf", "carry"],
    ),
    "clover_bank_between": (
        "The player may bank between the Cloverleaf's two Tuttos.",
        ["card-cloverleaf", "may-bank", "tuttos"],
    ),
    "refill_between_turns": ("An empty pile is refilled only as a turn starts, and raises mid-turn.", ["refill"]),
    "stop_not_discarded": ("A drawn Stop stays in the pile.", ["pile"]),
    "target_exceeded": ("A score of exactly 6000 does not reach the target.", ["target"]),
    "scores_as_text": ("The final scores are compared as text, so 950 beats 6000.", ["finish-round"]),
    "any_tie_replays": ("A tie for a lower place also counts as a tie for the win.", ["deciding-round"]),
    "playoff_from_seat_zero": (
        "A deciding round starts with seat 0 even if that player is out.",
        ["deciding-round-play", "deciding-round"],
    ),
    "outsiders_lead": ("Players who are out of a deciding round can still lead and pay.", ["deciding-round-play"]),
    "keep_checked_as_set": ("A keep may hold more dice of a face than the roll showed.", ["keep-after-roll"]),
    "refused_draw_burns": ("A draw refused as out of order still takes its card from the pile.", ["events", "pile"]),
}

WIRING = {
    "aliased_scores": "Every step holds the game's own score list, so all of them show the final scores.",
    "winners_from_one": "Winners are numbered from 1.",
    "player_before_event": "A step names the seat that was to move before its event.",
    "stop_at_refusal": "The steps end with the first refused event.",
    "pile_outlives_game": "The pile is not reset from one play request to the next.",
    "zero_scores_dropped": "Starting scores are filtered by truth, so the scores after a 0 slide to earlier seats.",
    "card_unmapped": "The card table misspells x2, which falls back to a plain card.",
    "keep_by_first_index": "Kept faces become a set of positions through list.index, so equal dice collapse to one.",
    "bust_as_refusal": "A roll that busts is reported as refused, though it is played.",
    "seat_zero_as_null": "The seat to move is passed through `or None`, so seat 0 comes out as null.",
}

TARGET = 6000
BONUS = {f"bonus_{points}": points for points in range(200, 700, 100)}
DECK = dict.fromkeys([*BONUS, "x2", "straight", "fireworks", "plus_minus"], 5) | {"stop": 10, "cloverleaf": 1}
NO_BANK = {"straight", "fireworks", "plus_minus", "cloverleaf"}
NO_DICE_POINTS = {"straight", "plus_minus", "cloverleaf"}
SINGLES = {1: 100, 5: 50}


def score(dice, on):
    """Return the most that the dice are worth, and the dice that score."""
    if "run_scores" in on and sorted(dice) == [1, 2, 3, 4, 5, 6]:
        return 1500, list(dice)
    points, used = 0, []
    for face, group in groupby(dice if "unsorted_groups" in on else sorted(dice)):
        triplets, rest = divmod(len(list(group)), 3)
        if "six_alike_once" in on and triplets == 2:
            triplets, rest = 1, 3
        points += triplets * (1000 if face == 1 else 100 * face) + rest * SINGLES.get(face, 0)
        used += [face] * (3 * triplets + (rest if face in SINGLES else 0))
    return points, used


def keepable(dice, on):
    points, used = score(dice, on)
    if "dead_dice_kept" in on and points:
        return True
    return len(used) == len(dice)


class Game:
    """One game. Each event's method returns whether it was accepted."""

    def __init__(self, scores, pile, on):
        self.scores, self.pile, self.on = scores, pile, on
        self.seats = list(range(len(scores)))
        self.player, self.winners = 0, []
        self.triggered = self.playoff = False
        self.new_turn()

    def new_turn(self):
        self.phase, self.card = "start", None
        self.carry = self.points = self.tuttos = self.draws = 0
        self.rolled, self.held, self.owed = [], [], []
        self.doubled = False

    def draw(self, card):
        if self.phase not in ("start", "complete"):
            if "refused_draw_burns" in self.on and self.pile[card]:
                self.pile[card] -= 1
            return False
        if not self.pile.total():
            if "refill_between_turns" in self.on and self.draws:
                raise IndexError("pop from empty list")
            self.pile.update(DECK)
        if card in DECK and not self.pile[card]:
            return False
        if card in DECK and not (card == "stop" and "stop_not_discarded" in self.on):
            self.pile[card] -= 1
        self.carry = self.points + (0 if "carry_overwritten" in self.on else self.carry)
        self.phase, self.card, self.points, self.held = "drawn", card, 0, []
        self.draws += 1
        if not (card == "cloverleaf" and "clover_counts_turn" in self.on):
            self.tuttos = 0
        if card == "stop":
            carry = self.carry
            self.end_turn()
            if "stop_leaks_carry" in self.on:
                self.points = carry
        return True

    def roll(self, dice):
        ready = self.phase in ("drawn", "kept") or (self.phase == "complete" and "roll_after_tutto" in self.on)
        if not ready or len(dice) != 6 - len(self.held):
            return False
        self.phase, self.rolled = "rolled", dice
        if self.card == "straight" and "straight_plain_bust" not in self.on:
            alive = set(dice) - set(self.held)
        else:
            alive = score(dice, self.on)[0]
        if not alive:
            self.bust()
        return True

    def bust(self):
        if self.card == "fireworks":
            if self.points or "fireworks_needs_points" not in self.on:
                self.credit()
        elif "bust_spares_carry" in self.on:
            self.scores[self.player] += self.carry
        self.end_turn()

    def may_keep(self, dice):
        if self.phase != "rolled" or not (dice or "empty_keep" in self.on):
            return False
        if Counter(set(dice) if "keep_checked_as_set" in self.on else dice) - Counter(self.rolled):
            return False
        if self.card == "straight":
            return set(dice).isdisjoint(self.held) and (len(set(dice)) == len(dice) or "straight_twins" in self.on)
        if self.card == "fireworks":
            forced = score(self.rolled, self.on)[1]
            if "fireworks_skips_triplets" in self.on:
                forced = [face for face in forced if face in SINGLES]
            if Counter(forced) - Counter(dice):
                return False
        return keepable(dice, self.on)

    def keep(self, dice):
        if not self.may_keep(dice):
            return False
        if self.card not in NO_DICE_POINTS:
            pool = self.held if "pooled_keeps" in self.on else []
            self.points += score(pool + dice, self.on)[0] - score(pool, self.on)[0]
        self.phase, self.held = "kept", self.held + dice
        if len(self.held) >= 6:
            self.held = []
            self.tuttos += 1
            if self.card == "cloverleaf":
                if self.tuttos >= 2:
                    self.finish([self.player])
            elif self.card != "fireworks":
                self.complete()
        return True

    def complete(self):
        self.phase = "complete"
        self.points += (BONUS | {"straight": 2000, "plus_minus": 1000}).get(self.card, 0)
        if self.card == "x2" or (self.doubled and self.card in BONUS and "x2_sticks" in self.on):
            self.carry, self.points, self.doubled = 2 * self.carry, 2 * self.points, True
        if self.card == "plus_minus":
            if "deferred" in self.on:
                self.owed.append(self.carry)
            else:
                self.penalise(self.carry)
            if "drop" in self.on:
                self.carry = 0
            if "autobank" in self.on:
                self.credit()
                self.end_turn()

    def penalise(self, carry):
        seats = range(len(self.scores)) if "outsiders_lead" in self.on else self.seats
        others = [seat for seat in seats if seat != self.player]
        mine = self.scores[self.player] + (carry if "with_carry" in self.on else 0)
        top = max(self.scores[seat] for seat in others)
        if (mine > top and "runner_up_pays" not in self.on) or (mine == top and "behind" in self.on):
            return
        payers = [seat for seat in others if self.scores[seat] == top]
        for seat in payers[:1] if "first_leader_pays" in self.on else payers:
            if top >= 1000 or "poor_leader_spared" not in self.on:
                self.scores[seat] = top - 1000 if "negative" in self.on else max(0, top - 1000)

    def may_bank(self):
        if self.phase == "drawn":
            return "peek" in self.on and self.draws > 1 and self.card not in NO_BANK
        if self.phase == "kept":
            between = self.card == "cloverleaf" and self.tuttos > 0 and not self.held
            return self.card not in NO_BANK or (between and "clover_bank_between" in self.on)
        return self.phase == "complete"

    def bank(self):
        if not self.may_bank():
            return False
        if "bonus_on_bank" in self.on and self.phase == "kept":
            self.points += BONUS.get(self.card, 0)
        self.credit()
        self.end_turn()
        return True

    def credit(self):
        for carry in self.owed:
            self.penalise(carry)
        self.scores[self.player] += self.carry + self.points

    def on_target(self, points):
        return points > TARGET if "target_exceeded" in self.on else points >= TARGET

    def end_turn(self):
        self.triggered |= self.on_target(self.scores[self.player])
        self.new_turn()
        later = [seat for seat in self.seats if seat > self.player]
        self.player = (later or self.seats)[0]
        if later:
            return
        if "round_end" in self.on:
            self.triggered = self.on_target(max(self.scores))
        if self.triggered or self.playoff:
            self.decide()

    def decide(self):
        totals = [self.scores[seat] for seat in self.seats]
        top = max(totals, key=str if "scores_as_text" in self.on else None)
        best = [seat for seat in self.seats if self.scores[seat] == top]
        if "any_tie_replays" in self.on:
            best = [seat for seat in self.seats if seat in best or totals.count(self.scores[seat]) > 1]
        if len(best) == 1 or "shared" in self.on:
            self.finish(best)
        elif "play_on" not in self.on:
            self.seats, self.playoff = best, True
            self.player = 0 if "playoff_from_seat_zero" in self.on else best[0]

    def finish(self, winners):
        self.phase, self.player, self.winners = "over", None, winners


def apply(game, event, on):
    if event["type"] == "draw":
        return game.draw("plain" if event["card"] == "x2" and "card_unmapped" in on else event["card"])
    if event["type"] == "roll":
        return game.roll(event["dice"]) and (game.phase == "rolled" or "bust_as_refusal" not in on)
    if event["type"] == "keep":
        return game.keep(list(dict.fromkeys(event["dice"])) if "keep_by_first_index" in on else event["dice"])
    return game.bank()


def play(request, pile, on):
    scores = request["scores"]
    if "zero_scores_dropped" in on:
        scores = [points for points in scores if points] + [0] * scores.count(0)
    game, steps = Game(scores, pile, on), []
    for event in request["events"]:
        before = game.player
        accepted = apply(game, event, on)
        player = before if "player_before_event" in on else game.player
        steps.append(
            {
                "accepted": accepted,
                "player": (player or None) if "seat_zero_as_null" in on else player,
                "scores": game.scores if "aliased_scores" in on else list(game.scores),
                "winners": [seat + 1 if "winners_from_one" in on else seat for seat in game.winners],
            }
        )
        if not accepted and "stop_at_refusal" in on:
            break
    return steps


def adapter(words):
    """Return a function from one request line to one answer line, with these switches on."""
    on = frozenset(words)
    if unknown := on - {*READINGS, *FAULTS, *WIRING}:
        raise ValueError(f"unknown switches: {', '.join(sorted(unknown))}")
    lasting_pile = Counter(DECK)

    def handle(request):
        match request["op"]:
            case "hello":
                return {"protocol": 1, "name": "r7", "levels": ["roll", "keep", "turn", "game", "referee"]}
            case "score_roll":
                return {"points": score(request["dice"], on)[0]}
            case "score_keep":
                return {"accepted": keepable(request["dice"], on), "points": score(request["dice"], on)[0]}
            case "play":
                return {"steps": play(request, lasting_pile if "pile_outlives_game" in on else Counter(DECK), on)}
        raise ValueError(f"unknown op: {request['op']}")

    def answer(line):
        number = None
        try:
            request = json.loads(line)
            number = request["id"]
            body = handle(request)
        except Exception as error:
            body = {"error": f"{type(error).__name__}: {error}"}
        return json.dumps({"id": number, **body}).encode()

    return answer


if __name__ == "__main__":
    serve = adapter(sys.argv[1:])
    for request_line in sys.stdin.buffer:
        sys.stdout.buffer.write(serve(request_line) + b"\n")
        sys.stdout.buffer.flush()
