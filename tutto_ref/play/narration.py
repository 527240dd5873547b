"""A game in words: what the last event did, and the score pad."""

from collections.abc import Iterator

from tutto_ref.engine import Card, Draw, Keep, Roll, dice_left
from tutto_ref.engine.effects import (
    Banked,
    Bust,
    Counted,
    Drawn,
    Effects,
    EndTriggered,
    Gained,
    Lost,
    Paid,
    Refilled,
    Retried,
    Secured,
    SetAside,
    Tied,
    Tutto,
    Won,
)
from tutto_ref.faults import counted, listed, printable
from tutto_ref.game.notation import write_dice
from tutto_ref.game.replay import effect_of

from .game import Game


def card_name(game: Game, card: Card) -> str:
    return printable(game.ruleset.card_name(card.id))


def narrate(game: Game) -> list[str]:
    """The last event, and all that came of it."""
    name = game.names[game.states[-2].round.to_play[0]]
    if game.cardless and isinstance(game.events[-1], Draw):
        return []
    return [_event(game, name, game.effects[-1]), *_results(game, name, game.effects[-1])]


def _event(game: Game, name: str, effects: Effects) -> str:
    event = game.events[-1]
    if drawn := effect_of(Drawn, effects):
        refill = "The pile is refilled. " if effect_of(Refilled, effects) else ""
        first = effects[0]
        declines = f"declines {card_name(game, first.card)} and " if isinstance(first, SetAside) else ""
        draws = f"{refill}{name} {declines}draws {card_name(game, drawn.card)}"
        if effect_of(Banked, effects) or effect_of(Lost, effects):
            return f"{draws}: the turn ends{_fate(effects)}."
        return f"{draws}, with {drawn.carry:,} at risk." if drawn.carry else f"{draws}."
    if isinstance(event, Roll):
        bust = f": a bust{_fate(effects)}" if effect_of(Bust, effects) else ""
        if retried := effect_of(Retried, effects):
            bust = f": nothing to keep, so a retry is used ({retried.left or 'none'} left)"
        return f"{name} rolls {write_dice(event.dice)}{bust}."
    if isinstance(event, Keep):
        return f"{name} keeps {write_dice(event.dice)}: {_after_keep(game, effect_of(Tutto, effects))}."
    banked = effect_of(Banked, effects)
    assert banked
    return f"{name} banks {banked.points:,}."


def _after_keep(game: Game, tutto: Tutto | None) -> str:
    turn, played = game.state.turn, game.states[-2].turn.hand
    assert played
    if not tutto:
        return f"{turn.points:,} at risk, {counted(dice_left(game.rules, game.state), 'die', 'dice')} left"
    if not tutto.completes:
        return f"Tutto! All the dice are rolled again, with {turn.points:,} at risk"
    if game.cardless:
        return f"Tutto! {turn.points:,} at risk" if turn.hand else "a Tutto"
    at_risk = turn.hand and not effect_of(Secured, game.effects[-1])
    return f"Tutto! {card_name(game, played.card)} is complete" + (f", with {turn.points:,} at risk" if at_risk else "")


def _fate(effects: Effects) -> str:
    end = effect_of(Banked, effects) or effect_of(Lost, effects)
    if not (end and end.points):
        return ""
    return f", and {end.points:,} points are {'banked' if isinstance(end, Banked) else 'lost'}"


def _results(game: Game, name: str, effects: Effects) -> Iterator[str]:
    def named(seats: tuple[int, ...]) -> str:
        return listed(game.names[seat] for seat in seats)

    for effect in effects:
        match effect:
            case Gained(_, retries):
                yield f"{name} gains {counted(retries, 'retry', 'retries')} for this turn."
            case SetAside("skip-draw"):
                yield "It is set aside, and another card must be drawn."
            case Counted(_, busts) if (due := game.rules.bust_penalty).in_a_row > 1:
                yield f"That is bust {busts} of the {due.in_a_row} in a row that cost {due.points:,}."
            case Secured(_, points) if points:
                goes_on = ", and the turn goes on with nothing at risk" if game.state.turn.hand else " at once"
                yield f"{name} banks {points:,}{goes_on}."
            case Paid(_, seat, points, score) if points:
                yield f"{game.names[seat]} loses {points:,} and has {score:,}."
            case Banked(_, points) if points and effect_of(Tutto, effects):
                yield f"{name} banks {points:,} at once."
            case EndTriggered(_, last_turns) if last_turns:
                yield f"{name} has reached the target. Last turns: {named(last_turns)}."
            case Tied("deciding-round", seats, score):
                yield f"{named(seats)} are tied on {score:,}: they play a deciding round."
            case Tied("tie-play-on", seats, score):
                yield f"{named(seats)} are tied on {score:,}: everyone plays another round."
            case Won(_, seats, True):
                yield f"{named(seats)} wins outright!"
            case Won(_, seats):
                yield f"{named(seats)} {'share the win' if seats[1:] else 'wins'} with {game.state.scores[seats[0]]:,}!"


def score_pad(game: Game, width: int = 79) -> list[str]:
    """As few lines as fit, never broken inside a player's entry."""
    lines = ["Scores"]
    for name, score in zip(game.names, game.state.scores, strict=True):
        entry = f"   {name}: {score:,}"
        if len(lines[-1] + entry) > width:
            lines.append(" " * len("Scores"))
        lines[-1] += entry
    return lines
