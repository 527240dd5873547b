"""A ruleset as frozen values.

Fields are named for the keys of the ruleset format. None has a default here: the schema is their one home.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

Dice = tuple[int, ...]


class Combination(NamedTuple):
    """Exact `dice`, or groups of equal dice with the sizes in `alike`, or a roll with `nothing`. Tuples are sorted."""

    dice: Dice
    alike: tuple[int, ...]
    points: int  # 0 for one that wins or busts
    when: Literal["any_roll", "all_dice", "first_roll"]
    nothing: bool
    then: Literal["play", "confirm", "win", "bust"]


Scoring = frozenset[Combination]


class Collect(NamedTuple):
    """What a card asks for in place of scoring dice: these `faces`, and groups of equal dice with the sizes `alike`."""

    faces: Dice
    alike: tuple[int, ...]  # sorted
    order: Literal["any", "from_an_end"]


class Reward(NamedTuple):
    """What completing a card does for the roller."""

    add: int
    carry: Literal["keep", "drop"]
    multiply: int
    of: Literal["turn", "card"]
    win: bool
    secure: bool


class Penalty(NamedTuple):
    """What completing a card costs other players. With 0 points there is none."""

    points: int
    who: Literal["leaders", "leaders_if_behind", "others"]
    lead: Literal["sheet", "with_carry"]
    when: Literal["completion", "bank"]


class BustPenalty(NamedTuple):
    """What so many busts in a row cost the roller. With 0 points there is none."""

    points: int
    in_a_row: int


@dataclass(frozen=True, slots=True)
class Card:
    """One kind of card: how many the pile has, how it is played, and what completing it brings."""

    id: str
    count: int
    skip: Literal["none", "forfeit", "bank", "draw"]
    retries: int
    optional: bool
    may_bank: bool
    keep: Literal["any", "all"]
    dice_score: bool
    collect: Collect | None
    tuttos: int
    endless: bool
    on_bust: Literal["forfeit", "bank"]
    reward: Reward
    penalty: Penalty
    then: Literal["choose", "bank", "draw"]


@dataclass(frozen=True)
class Rules:
    """Everything that decides a game. Names and descriptions decide nothing, so they are not here."""

    min_players: int
    max_players: int
    dice_count: int
    faces: int
    scoring: Scoring
    cards: tuple[Card, ...]
    chain: bool
    min_bank: int
    opening: int
    opening_once: bool
    bank_after_draw: bool
    must_roll_on: bool
    bust_penalty: BustPenalty
    target: int
    ending: Literal["finish_round", "check_at_round_end", "at_once", "last_turns"]
    tie: Literal["playoff", "shared", "play_on"]
    negative_scores: bool

    @cached_property
    def deck(self) -> tuple[int, ...]:
        """A full pile: the copies of each card, in the order of `cards`."""
        return tuple(card.count for card in self.cards)

    @cached_property
    def places(self) -> Mapping[str, int]:
        """Where each card id stands in `cards`, and so in a pile."""
        return {card.id: place for place, card in enumerate(self.cards)}
