"""Setting up a new game: who plays, and who starts."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tutto_ref.analysis.bots import make_bot
from tutto_ref.engine import Rules
from tutto_ref.explore.game import require_a_score_each, usual_table
from tutto_ref.faults import CannotRun, did_you_mean, quoted
from tutto_ref.rulesets import Ruleset
from tutto_ref.table.match import Match
from tutto_ref.table.records import Player, Record, default_players


class Seating(NamedTuple):
    """What people may ask of a new game. `bots` are their kinds, and `first` is a name, a number or "random"."""

    names: tuple[str, ...] = ()
    bots: tuple[str, ...] = ()
    first: str | None = None
    seed: int | None = None
    scores: tuple[int, ...] = ()  # to start on. Each goes with a player, whoever starts


def new_seed() -> int:
    """A seed for a game that was given none. It is short, since people may copy it from a record."""
    return secrets.randbelow(10**9)


def seat_players(ruleset: Ruleset, seating: Seating, *, referee: bool) -> Match:
    """A new match, where people sit first. Seats that the rules or the scores call for go to `win` bots."""
    names, bots, first, seed, scores = seating
    seed = new_seed() if seed is None else seed
    if file := next((name for name in names if name.lower().endswith((".yaml", ".yml", ".json", ".txt"))), None):
        raise CannotRun(
            f"{quoted(file)} would be a player's name. For a house rule use --rules; for a saved game, --resume."
        )
    if referee and bots:
        raise CannotRun("bots cannot roll real dice, so --referee is for people only.")
    players = [Player(name) for name in names] or default_players(0 if bots or referee else 1)
    if not referee:
        players += _bots(ruleset.rules, bots, max(ruleset.rules.min_players, len(scores)) - len(players))
    players = players or default_players(len(scores or usual_table(ruleset.rules)))
    require_a_score_each(scores, len(players))
    start = _first_seat(players, first, seed)
    in_order = list(scores[start:] + scores[:start])
    try:
        return Match(ruleset, Record(players[start:] + players[:start], in_order, seed=seed, referee=referee))
    except ValueError as error:
        raise CannotRun(str(error)) from None


def _bots(rules: Rules, asked: Sequence[str], fewest: int) -> list[Player]:
    kinds = [kind.strip().lower() for kind in asked] + ["win"] * (fewest - len(asked))
    for kind in kinds:
        make_bot(rules, kind)  # which raises for a kind that cannot play
    return [Player(f"Bot {number}" if len(kinds) > 1 else "Bot", kind) for number, kind in enumerate(kinds, 1)]


def _first_seat(players: Sequence[Player], first: str | None, seed: int) -> int:
    if first is None:
        return 0
    seats = {"random": Random(seed).randrange(len(players))}
    seats |= {str(seat + 1): seat for seat in range(len(players))}
    seats |= {player.name.casefold(): seat for seat, player in enumerate(players)}
    if first.casefold() not in seats:
        hint = did_you_mean(first, [player.name for player in players])
        raise CannotRun(f"--first takes a player's name or number, or 'random', not {quoted(first)}.{hint}")
    return seats[first.casefold()]
