"""A game in words: what the last event did, and the score pad."""

from collections.abc import Iterator

from tutto_ref.conformance.expected import won_outright
from tutto_ref.engine import Bank, Card, Draw, Keep, Roll, State, dice_left
from tutto_ref.faults import counted, listed, printable
from tutto_ref.game.notation import write_dice

from .game import Game


def card_name(game: Game, card: Card) -> str:
    return printable(game.ruleset.card_name(card.id))


def narrate(game: Game) -> list[str]:
    """The last event, and all that came of it."""
    before, after = game.states[-2:]
    lines = [_event(game, before, after), *_score_changes(game, before, after)]
    return lines + list(_ending(game, before, after)) if after.turn.hand is None else lines


def _event(game: Game, before: State, after: State) -> str:
    event, name, at_risk = game.events[-1], game.names[before.round.to_play[0]], before.turn.points
    if isinstance(event, Bank):
        return f"{name} banks {at_risk:,}."
    if isinstance(event, Draw):
        card = game.rules.cards[game.rules.places[event.card]]
        drawn = f"{'The pile is refilled. ' * (not any(before.pile))}{name} draws {card_name(game, card)}"
        if card.skip == "none":
            return f"{drawn}, with {at_risk:,} at risk." if at_risk else f"{drawn}."
        return f"{drawn}: the turn ends{_fate(at_risk, card.skip)}."
    assert before.turn.hand
    card, dice = before.turn.hand.card, write_dice(event.dice)
    if isinstance(event, Roll):
        return (
            f"{name} rolls {dice}."
            if after.turn.hand
            else f"{name} rolls {dice}: a bust{_fate(at_risk, card.on_bust)}."
        )
    if len(event.dice) < len(before.turn.rolled):
        left = counted(dice_left(game.rules, after), "die", "dice")
        return f"{name} keeps {dice}: {after.turn.points:,} at risk, {left} left."
    if after.turn.phase == "kept":
        return f"{name} keeps {dice}: Tutto! All the dice are rolled again, with {after.turn.points:,} at risk."
    stake = f", with {after.turn.points:,} at risk" if after.turn.hand else ""
    return f"{name} keeps {dice}: Tutto! {card_name(game, card)} is complete{stake}."


def _fate(points: int, fate: str) -> str:
    return f", and {points:,} points are {'banked' if fate == 'bank' else 'lost'}" if points else ""


def _score_changes(game: Game, before: State, after: State) -> Iterator[str]:
    for name, old, new in zip(game.names, before.scores, after.scores, strict=True):
        if new < old:
            yield f"{name} loses {old - new:,} and has {new:,}."
        elif new > old and isinstance(game.events[-1], Keep):
            yield f"{name} banks {new - old:,} at once."


def _ending(game: Game, before: State, after: State) -> Iterator[str]:
    seat = before.round.to_play[0]
    if after.winners:
        names = listed(game.names[each] for each in after.winners)
        if won_outright(before, game.events[-1]):
            yield f"{names} wins outright!"
        else:
            verb = "share the win" if after.winners[1:] else "wins"
            yield f"{names} {verb} with {after.scores[after.winners[0]]:,}!"
        return
    top = max(after.scores[each] for each in after.round.still_in)
    tied = [game.names[each] for each in after.round.still_in if after.scores[each] == top]
    triggered = after.round.last and not before.round.last
    closed = len(before.round.to_play) == 1 and not (triggered and game.rules.ending == "last_turns")
    if closed and len(tied) > 1 and (after.round.last or top >= game.rules.target):
        then = "they play a deciding round" if game.rules.tie == "playoff" else "everyone plays another round"
        yield f"{listed(tied)} are tied on {top:,}: {then}."
    elif triggered:
        waiting = listed(game.names[each] for each in after.round.to_play)
        yield f"{game.names[seat]} has reached the target. Last turns: {waiting}."


def score_pad(game: Game, width: int = 79) -> list[str]:
    """As few lines as fit, never broken inside a player's entry."""
    lines = ["Scores"]
    for name, score in zip(game.names, game.state.scores, strict=True):
        entry = f"   {name}: {score:,}"
        if len(lines[-1] + entry) > width:
            lines.append(" " * len("Scores"))
        lines[-1] += entry
    return lines
