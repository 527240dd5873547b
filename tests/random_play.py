"""Games of random moves, which know nothing of how cases are made."""

from random import Random

from tutto_ref.conformance.expected import is_foul
from tutto_ref.conformance.questions import Play
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, apply, dice_left, legal_moves, new_game


def random_games(rules, *, referee, games=150, moves=120):
    random = Random(1)
    for _ in range(games):
        seats = min(random.randint(rules.min_players, rules.max_players), max(rules.min_players, 3))
        starts = [0, 0, 50, rules.target - 50, rules.target - 100, random.randrange(rules.target) // 50 * 50]
        scores = tuple(min(max(random.choice(starts), 0), rules.target - 1) for _ in range(seats))
        yield Play(scores, tuple(_events(rules, new_game(rules, scores), random, referee, moves)))


def _events(rules, state, random, referee, moves):
    for _ in range(moves):
        if state.winners:
            return
        event = _any_event(rules, state, random)
        try:
            state = apply(rules, state, event)
        except Refusal as refusal:
            if is_foul(event, refusal) and not referee:
                continue
        yield event


def _any_event(rules, state, random):
    rolled = state.turn.rolled
    if rolled and random.random() < 0.2:
        return Keep(tuple(random.sample(rolled, random.randint(1, len(rolled)))))
    if rolled:
        keeps = legal_moves(rules, state)
        return random.choice([keeps[-1], random.choice(keeps)])
    roll = Roll(tuple(random.randint(1, rules.faces) for _ in range(dice_left(rules, state))))
    return random.choice([Bank(), roll, roll, Draw(random.choice(rules.cards).id)])
