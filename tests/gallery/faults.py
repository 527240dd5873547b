"""The faults. Each replaces one method of the right game, and names the clauses that a finding may fairly blame."""

from .game import DECK, Game

FAULTS, CLAUSES = {}, {}


def fault(name, clauses, **methods):
    FAULTS[name], CLAUSES[name] = type(name, (Game,), methods), set(clauses.split())


def then(first, second):
    def method(game, *arguments):
        result = first(game, *arguments)
        second(game)
        return result

    return method


def setting(name, value):
    return lambda game: setattr(game, name, value(game))


def preserving(method, name):
    """The method, but it fails to reset one attribute."""

    def forgetful(game):
        before = getattr(game, name, None)
        method(game)
        if before is not None:
            setattr(game, name, before)

    return forgetful


def only(card, wrong, right):
    return lambda game, *arguments: (wrong if game.card == card else right)(game, *arguments)


def others(game, seats):
    return [seat for seat in seats if seat != game.player]


SCORING = "score-triplet combination-alike combination-dice die-counts-once best-split nothing-else-scores keep-scoring"
PENALTY = "penalty penalty-lead penalty-when penalty-afresh card-plus-minus penalty-if-behind"
ENDING = "target finish-round end-stays-triggered rotation"
TIES = "deciding-round deciding-round-play"

# The kinds that real implementations have shipped

fault("roller-pays-too", PENALTY, payers=lambda g, extra: g.leaders())
fault("credited-before-the-leader-is-found", PENALTY, payers=lambda g, extra: Game.payers(g, extra + 1000))
fault(
    "gains-only-what-the-leader-had",
    PENALTY + " score-floor",
    charge=lambda g, seat: (setattr(g, "points", g.points - max(0, 1000 - g.scores[seat])), Game.charge(g, seat)),
)
fault("plus-minus-bust-keeps-carry", "bust card-plus-minus", bust=only("plus_minus", Game.credit, Game.bust))
fault("stop-pays-carry", "skip card-stop", stop=Game.credit)
fault("straight-may-bank", "may-bank", card_allows_bank=only("straight", lambda g: True, Game.card_allows_bank))
fault(
    "straight-takes-a-held-face",
    "collect",
    is_legal=only("straight", lambda g, dice: bool(dice) and len(set(dice)) == len(dice), Game.is_legal),
)
fault("cloverleaf-in-one", "tuttos", cloverleaf=lambda g: g.finish([g.player]))
fault(
    "draws-after-fireworks-tutto",
    "endless",
    may_draw=lambda g: Game.may_draw(g) or (g.card == "fireworks" and g.phase == "kept" and not g.held),
)
fault(
    "fireworks-pays-only-after-a-tutto",
    "bust-banks card-fireworks",
    bust=lambda g: (Game.bust if g.tuttos else Game.end_turn)(g),
)
fault(
    "fourth-die-rides-along",
    SCORING,
    scoring_dice=lambda g, dice: [face for face in dice if face in (1, 5) or dice.count(face) >= 3],
)
fault(
    "fireworks-free-keeping",
    "keep-all",
    is_legal=only("fireworks", lambda g, dice: g.keep_points(dice) is not None, Game.is_legal),
)
fault("dead-dice-may-be-kept", SCORING, keep_points=lambda g, dice: g.roll_points(dice) or None)
fault(
    "triplets-must-be-adjacent",
    SCORING + " dice-order",
    gain=lambda g, dice: Game.gain(g, sorted(dice)),
    keep_points=lambda g, dice: (
        Game.keep_points(g, dice)
        if all(face in (1, 5) or f"{face}" * 3 in "".join(map(str, dice)) for face in dice)
        else None
    ),
)
fault("stops-are-not-refilled", "refill pile", refill=lambda g: setattr(g, "pile", DECK | {"stop": 0}))
fault(
    "six-alike-is-one-triplet", SCORING, group_points=lambda g, face, n: Game.group_points(g, face, 3 if n == 6 else n)
)
fault(
    "second-triplet-is-missed",
    SCORING,
    roll_points=lambda g, dice: Game.roll_points(
        g, sorted(dice)[:3] if sorted(map(dice.count, set(dice))) == [3, 3] else dice
    ),
)

# Scoring

fault(
    "three-ones-are-300",
    SCORING,
    group_points=lambda g, face, n: n * 100 if face == 1 else Game.group_points(g, face, n),
)
fault(
    "triplet-across-rolls",
    "one-roll " + SCORING,
    gain=lambda g, dice: Game.gain(g, dice) and (g.roll_points(g.held + dice) - g.roll_points(g.held)),
)
fault(
    "held-triplet-saves-a-bust",
    "one-roll bust",
    is_bust=lambda g, dice: Game.is_bust(g, dice) and not any(g.held.count(face) >= 3 for face in dice),
)
fault(
    "triplet-is-a-bust-under-cloverleaf",
    "bust dice-score " + SCORING,
    is_bust=only("cloverleaf", lambda g, dice: not {1, 5} & set(dice), Game.is_bust),
)
fault(
    "must-keep-everything",
    "keep-some keep-all",
    is_legal=lambda g, dice: (
        Game.is_legal(g, dice) and (g.card == "straight" or len(dice) == len(g.scoring_dice(g.rolled)))
    ),
)
fault(
    "empty-keep",
    "keep-some",
    is_legal=lambda g, dice: not dice or Game.is_legal(g, dice),
    gain=lambda g, dice: Game.gain(g, dice) or 0,
)

# Cards and the carry

fault(
    "bonus-without-a-tutto",
    "bank-or-roll card-bonus",
    credit=lambda g: (g.phase == "kept" and g.card.startswith("bonus") and g.reward(), Game.credit(g)),
)
fault(
    "x2-doubles-the-sheet",
    "reward-multiply",
    reward=then(Game.reward, lambda g: g.card == "x2" and setattr(g, "points", g.points + g.scores[g.player])),
)
fault("x2-skips-the-carry", "reward-multiply", reward=preserving(Game.reward, "carry"))
fault(
    "straight-drops-the-carry",
    "reward-carry reward-add carry collect",
    reward=then(Game.reward, setting("carry", lambda g: g.carry * (g.card != "straight"))),
)
fault("straight-dice-score", "collect reward-add", gain=only("straight", Game.roll_points, Game.gain))
fault("plus-minus-dice-score", "dice-score", gain=only("plus_minus", Game.keep_points, Game.gain))
fault("fireworks-bust-loses-carry", "bust-banks", bust=lambda g: (setattr(g, "carry", 0), Game.bust(g)))
fault("fireworks-ends-after-three-tuttos", "endless", tutto=then(Game.tutto, lambda g: g.tuttos == 3 and g.credit()))
fault(
    "carry-is-only-the-last-card",
    "carry",
    draw=lambda g, card: (g.phase == "complete" and setattr(g, "carry", 0), Game.draw(g, card))[1],
)
fault("chain-stops-at-five-cards", "carry tutto", may_draw=lambda g: Game.may_draw(g) and g.cards_drawn < 5)
fault(
    "earlier-tutto-counts-for-cloverleaf",
    "tuttos-own-card tuttos",
    cloverleaf=lambda g: g.tuttos + g.cards_drawn > 2 and g.finish([g.player]),
)

# State that leaks

fault(
    "tuttos-leak-from-fireworks",
    "tuttos rotation endless",
    new_card=lambda g: (preserving(Game.new_card, "tuttos") if getattr(g, "leaky", False) else Game.new_card)(g),
    tutto=then(Game.tutto, setting("leaky", lambda g: g.card == "fireworks")),
)
fault("carry-leaks-past-a-stop", "skip carry rotation", stop=preserving(Game.stop, "carry"))
fault(
    "straight-faces-leak",
    "collect rotation",
    bust=lambda g: (g.card == "straight" and setattr(g, "stale", g.held), Game.bust(g)),
    is_legal=lambda g, dice: (
        Game.is_legal(g, dice) and not (g.card == "straight" and set(dice) & set(getattr(g, "stale", ())))
    ),
)

# Penalties

fault("only-the-first-leader-pays", PENALTY, payers=lambda g, extra: Game.payers(g, extra)[:1])
fault(
    "runner-up-pays",
    PENALTY,
    payers=lambda g, extra: [
        seat for seat in others(g, g.seats) if g.scores[seat] == max(g.scores[each] for each in others(g, g.seats))
    ],
)
fault("one-penalty-a-turn", PENALTY, charge=lambda g, seat: g.carry < 1000 and Game.charge(g, seat))
fault(
    "leaders-are-remembered",
    PENALTY,
    payers=lambda g, extra: g.__dict__.setdefault("paid", Game.payers(g, extra)),
    new_turn=then(Game.new_turn, lambda g: g.__dict__.pop("paid", None)),
)
fault("poor-leader-is-spared", "score-floor", charge=lambda g, seat: g.scores[seat] >= 1000 and Game.charge(g, seat))
fault("outsiders-pay-in-a-deciding-round", TIES + " " + PENALTY, contenders=lambda g: range(len(g.scores)))

# The pile

fault("refills-one-card-early", "refill pile", must_refill=lambda g: sum(g.pile.values()) <= 1)
fault("refills-only-between-turns", "refill", must_refill=lambda g: Game.must_refill(g) and g.phase == "start")
fault(
    "refills-only-once",
    "refill",
    refill=lambda g: hasattr(g, "refilled") or (Game.refill(g), setattr(g, "refilled", 1)),
)
fault(
    "card-in-play-is-not-refilled",
    "refill pile",
    refill=then(Game.refill, lambda g: g.card and g.pile.update({g.card: g.pile[g.card] - 1})),
)
fault("pile-is-never-used-up", "pile", must_refill=lambda g: True)

# The ending

fault("target-must-be-passed", ENDING, reached=lambda g, score: score > 6000)
fault(
    "ends-at-once", ENDING, pass_on=lambda g: g.decide() if g.last_round and len(g.leaders()) == 1 else Game.pass_on(g)
)
fault(
    "points-at-risk-trigger-the-end",
    ENDING + " bust",
    end_turn=lambda g: (
        setattr(
            g, "last_round", g.last_round or g.reached(g.scores[g.player] + g.carry + g.points * (g.phase == "rolled"))
        )
        if g.phase == "rolled" and g.card != "fireworks"
        else None,
        Game.end_turn(g),
    ),
)
fault("fireworks-never-triggers-the-end", ENDING + " bust-banks", bust=preserving(Game.bust, "last_round"))
fault(
    "stop-skips-the-decision",
    ENDING + " skip",
    stop=lambda g: (g.new_turn(), setattr(g, "player", g.seats[0])) if g.player == g.seats[-1] else Game.stop(g),
)
fault("first-seat-wins-a-tie", TIES, deciding_round=lambda g, tied: g.finish(tied[:1]))
fault(
    "only-one-deciding-round",
    TIES,
    deciding_round=lambda g, tied: g.finish(tied) if hasattr(g, "playoff") else Game.deciding_round(g, tied),
)
fault(
    "nobody-drops-out-of-a-second-deciding-round",
    TIES,
    deciding_round=lambda g, tied: Game.deciding_round(g, g.seats if hasattr(g, "playoff") else tied),
)
fault(
    "outsiders-can-win", TIES, leaders=lambda g: [seat for seat, score in enumerate(g.scores) if score == max(g.scores)]
)
fault(
    "cloverleaf-waits-for-the-last-round",
    "reward-win " + ENDING,
    cloverleaf=lambda g: g.end_turn() if g.last_round and g.tuttos == 2 else Game.cloverleaf(g),
)
fault(
    "at-most-eight-seats",
    "players rotation",
    pass_on=lambda g: (setattr(g, "player", g.seats[-1]) if g.player == 7 else None, Game.pass_on(g)),
)

# Refereeing

fault("keeps-twice-from-one-roll", "keep-after-roll", may_keep_now=lambda g: g.phase in ("rolled", "kept"))
fault("keeps-more-than-was-rolled", "keep-after-roll", were_rolled=lambda g, dice: set(dice) <= set(g.rolled))
fault("may-roll-fewer-dice", "dice", right_number=lambda g, dice: 0 < len(dice) <= 6 - len(g.held))
fault(
    "banks-before-keeping",
    "keep-after-roll",
    may_bank=lambda g: Game.may_bank(g) or (g.phase == "rolled" and g.card_allows_bank()),
)
fault("plays-on-after-the-end", "game-over", draw=lambda g, card: g.phase == "over" or Game.draw(g, card))
fault(
    "refused-draw-uses-a-card",
    "events pile",
    draw=lambda g, card: Game.draw(g, card) or bool(g.pile.update({card: max(g.pile[card] - 1, 0)})),
)
fault(
    "refused-keep-still-scores",
    "events keep-scoring",
    keep=lambda g, dice: (
        Game.keep(g, dice) or bool(g.phase == "rolled" and setattr(g, "points", g.points + g.roll_points(dice)))
    ),
)

# Faults that show only in a long game, or at a rare moment

fault("two-penalties-a-turn", PENALTY, charge=lambda g, seat: g.carry < 2000 and Game.charge(g, seat))
fault(
    "cloverleaf-remembers",
    "tuttos rotation refill",
    cloverleaf=lambda g: (setattr(g, "leaves", getattr(g, "leaves", 0) + 1), g.leaves == 2 and g.finish([g.player])),
)
fault(
    "refill-forgets-the-last-round",
    "refill " + ENDING,
    refill=then(Game.refill, setting("last_round", lambda g: False)),
)
fault(
    "refill-brings-outsiders-back",
    "refill " + TIES,
    refill=then(Game.refill, setting("seats", lambda g: list(range(len(g.scores))))),
)
fault("deciding-round-reshuffles", "refill pile " + TIES, deciding_round=then(Game.deciding_round, Game.refill))
fault(
    "refused-draw-drops-held-faces",
    "events bank-or-roll collect",
    may_draw=lambda g: Game.may_draw(g) or bool(g.card == "straight" and setattr(g, "held", [0] * len(g.held))),
    is_legal=only("straight", lambda g, dice: bool(dice) and len(set(dice) - set(g.held)) == len(dice), Game.is_legal),
)
fault(
    "scores-are-compared-as-text",
    ENDING + " " + TIES,
    leaders=lambda g: [seat for seat in g.seats if str(g.scores[seat]) == max(str(g.scores[each]) for each in g.seats)],
)
fault(
    "a-long-turn-is-lost",
    "carry",
    credit=lambda g: (Game.end_turn if g.cards_drawn > 64 else Game.credit)(g),
)
fault(
    "a-long-fireworks-is-lost",
    "endless bust-banks",
    bust=lambda g: (Game.end_turn if g.tuttos > 100 else Game.bust)(g),
)
fault(
    "a-long-game-is-cut-off",
    ENDING,
    end_turn=then(
        Game.end_turn,
        lambda g: g.__dict__.update(turns=(n := getattr(g, "turns", 0) + 1), last_round=g.last_round or n > 255),
    ),
)

# Faults that look like a reading, a house rule or several faults


def pays_if_above_the_next_seat(game, extra):
    following = game.scores[(game.player + 1) % len(game.scores)]
    return [seat for seat in game.leaders() if game.scores[seat] > following]


def triplet_uses_one_die(game, dice):
    accepted = Game.keep(game, dice)
    if accepted and game.card == "fireworks" and game.held and max(map(dice.count, dice)) >= 3:
        game.held = game.held[2:]
    return accepted


def keeps_in_the_rolls_order(game, dice):
    rest = iter(game.rolled)
    return all(face in rest for face in dice)


def any_tie_counts(game):
    scores = [game.scores[seat] for seat in game.seats]
    tied = [seat for seat in game.seats if scores.count(game.scores[seat]) > 1]
    game.deciding_round(tied) if tied and len(game.leaders()) == 1 else Game.decide(game)


def penalty_calls_off_the_end(game, seat):
    game.last_round &= game.scores[seat] < 6000 or hasattr(game, "playoff")
    Game.charge(game, seat)


NEEDS = {"two-penalties-charge-once": ["pay-at-bank"], "winners-in-reverse": ["shared"]}  # a reading, to show at all

fault("pays-if-above-the-next-seat", "penalty", payers=pays_if_above_the_next_seat)
fault(
    "two-penalties-charge-once",
    "penalty-afresh",
    plus_minus=then(Game.plus_minus, setting("debts", lambda g: g.debts[:1])),
)
fault("winners-in-reverse", "game-over", finish=lambda g, winners: Game.finish(g, winners[::-1]))
fault(
    "each-extra-die-doubles",
    SCORING,
    group_points=lambda g, face, n: Game.group_points(g, face, min(n, 3)) * 2 ** max(n - 3, 0),
    scoring_dice=lambda g, dice: [face for face in dice if face in (1, 5) or dice.count(face) >= 3],
)
fault("fireworks-ends-at-a-tutto", "endless", tutto=then(Game.tutto, lambda g: g.card == "fireworks" and g.credit()))
fault("350-without-the-carry", "min-bank", may_bank=lambda g: Game.may_bank(g) and g.points >= 350)
fault("fireworks-triplet-uses-one-die", "dice keep-all card-fireworks", keep=triplet_uses_one_die)
fault("keep-in-the-rolls-order", "dice-order", were_rolled=keeps_in_the_rolls_order)
fault("any-tie-counts", "deciding-round", decide=any_tie_counts)
fault("penalty-calls-off-the-end", "end-stays-triggered", charge=penalty_calls_off_the_end)
fault(
    "one-card-a-turn",
    "tutto then chain",
    tutto=then(Game.tutto, lambda g: g.phase == "complete" and g.credit()),
)
fault("stop-skips-a-seat", "skip", stop=then(Game.stop, lambda g: g.winners or g.pass_on()))
fault("seat-0-never-pays", PENALTY, charge=lambda g, seat: seat and Game.charge(g, seat))
fault("nobody-pays-at-1000", "score-floor", charge=lambda g, seat: g.scores[seat] > 1000 and Game.charge(g, seat))


def pays_for_three_busts(game):
    if game.card != "fireworks":
        busts = game.__dict__.setdefault("busts", {})
        busts[game.player] = busts.get(game.player, 0) + 1
        if busts[game.player] % 3 == 0:
            game.scores[game.player] = max(game.scores[game.player] - 500, 0)
    Game.bust(game)


fault("every-third-bust-costs-500", "bust-penalty", bust=pays_for_three_busts)
fault(
    "straight-takes-one-die-a-roll",
    "collect",
    is_legal=lambda g, dice: Game.is_legal(g, dice) and (g.card != "straight" or len(dice) == 1),
)


def marks_an_x2(game):
    Game.reward(game)
    game.doubled = game.card == "x2" or getattr(game, "doubled", False)


def credits_twice(game):
    """The mark of an x2 is cleared by a bank, and so not by a bust."""
    if getattr(game, "is_stale", False):
        game.points *= 2
    game.doubled = game.is_stale = False
    Game.credit(game)


fault(
    "x2-outlives-a-lost-turn",
    "rotation bust reward-multiply",
    reward=marks_an_x2,
    credit=credits_twice,
    bust=then(Game.bust, setting("is_stale", lambda g: getattr(g, "doubled", False))),
)


# Faults whose finding must say where they begin, and how far they reach


def triplet_counts_twice(game, dice):
    """The 1s or 5s of a triplet are counted as singles too."""
    accepted = Game.keep(game, dice)
    if accepted and game.held and game.card != "straight" and max(dice.count(1), dice.count(5)) >= 3:
        game.held += [1, 1, 1]
        if len(game.held) >= 6:
            game.tutto()
    return accepted


def bust_keeps_the_carry(game):
    if game.card.startswith("bonus") or game.card in ("x2", "straight"):
        game.scores[game.player] += game.carry
    Game.bust(game)


def in_16_bits(game):
    game.carry, game.points = 0, (game.carry + game.points + 2**15) % 2**16 - 2**15
    Game.credit(game)


def banks_at_a_tutto_under(*cards):
    return then(Game.tutto, lambda g: g.card in cards and not g.held and g.credit())


fault("triplet-counts-twice", "dice tutto die-counts-once", keep=triplet_counts_twice)
fault("bust-keeps-the-carry", "bust carry", bust=bust_keeps_the_carry)
fault("points-in-16-bits", "bank-or-roll", credit=in_16_bits)
fault("refill-loses-the-carry", "refill", refill=then(Game.refill, lambda g: g.__dict__.update(carry=0, points=0)))
fault("x2-and-straight-bank-at-a-tutto", "tutto then", tutto=banks_at_a_tutto_under("x2", "straight"))
fault(
    "fireworks-banks-too", "endless", keep=then(Game.keep, lambda g: g.card == "fireworks" and g.tuttos and g.credit())
)
fault(
    "x2-and-straight-spare-the-carry",
    "reward-multiply reward-carry",
    reward=then(preserving(Game.reward, "carry"), setting("carry", lambda g: g.carry * (g.card != "straight"))),
)
