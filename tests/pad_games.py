"""Random play, and what a score keeper who watched it would enter."""

from tutto_ref.engine import legal_moves, new_game, step
from tutto_ref.engine.effects import Banked, Bust, Drawn, Lost, Secured, Tutto
from tutto_ref.engine.events import Draw
from tutto_ref.game.entries import Busted, Made, Shuffle, Total
from tutto_ref.game.pad import cards_that_matter, completion_matters, needs_points
from tutto_ref.game.replay import effect_of


def seats_for(rules):
    return min(rules.min_players + 1, rules.max_players)


def random_play(rules, random, most=200):
    """Each move, with the state after it and its effects."""
    state = new_game(rules, [0] * seats_for(rules))
    while most and (moves := legal_moves(rules, state)):
        move, most = random.choice([moves[0], moves[-1], random.choice(moves)]), most - 1
        state, effects = step(rules, state, move)
        yield move, state, effects


def as_entries(rules, play):
    """For each turn, its entries and the state after it. Only the cards that matter are named."""
    entries, named, known, card = [], cards_that_matter(rules), 0, None
    for _, state, effects in play:
        card = drawn.card if (drawn := effect_of(Drawn, effects)) else card
        name, banked, tutto = [Shuffle(), Draw(card.id)], effect_of(Banked, effects), effect_of(Tutto, effects)
        points = (effect_of(Secured, effects) or banked or state.turn).points
        if tutto and tutto.completes and completion_matters(rules, card):
            entries += [*name, Made(points if needs_points(rules, card) else None)]
            known = state.turn.points if needs_points(rules, card) else 0
        elif tutto and banked and not rules.chain:
            entries.append(Made(points))
        elif card.skip in ("bank", "forfeit"):
            entries += [Made(points)] * (points > known) + name
        elif effect_of(Lost, effects):
            entries.append(Busted())
        elif banked:
            entries += [*name, Busted(points)] if effect_of(Bust, effects) and card in named else [Total(points)]
        if state.turn.hand is None:
            yield entries, state
            entries, known = [], 0
