"""The pile: every copy of every card and no more, used up twice, and refilled at awkward moments."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutto_ref.engine import Card, Draw
from tutto_ref.engine.turn import pile_to_draw_from
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..script import MOST_EVENTS, Recipe, Script, require
from ..ways_to_play_a_card import main_ways, play_way, untidy_ways
from .endings import past_the_target


def piles(roles: CardRoles) -> Iterator[Recipe]:
    table, three = usual_table(roles.rules), usual_table(roles.rules, 3)
    level = [max(roles.standings)] * len(table)  # so that a penalty shows, whoever has the last card
    for card in roles.cards:
        yield Recipe(f"{card.id}/every-copy", f"Every {card.id} is drawn", ["pile"], table, partial(every_copy, card))
        yield Recipe(
            f"{card.id}/used-up", f"One {card.id} too many is refused", ["pile"], table, partial(_used_up, card)
        )
    for card in roles.kinds:
        title = f"A {card.id} is discarded however it ends, and not by a refused draw"
        yield Recipe(f"{card.id}/discarded", title, ["pile", "events"], three, partial(_discarded, card))
    for absent in sorted(card.id for card in roles.rules.cards if not card.count)[:3]:
        yield Recipe(f"{absent}/absent", f"The deck has no {absent}", ["pile"], table, partial(_absent, absent))
    if sum(roles.rules.deck) * 2 > MOST_EVENTS:
        return
    for card in roles.kinds:
        title = f"The pile ends with {card.id}, and then every copy of it is back"
        yield Recipe(f"refill/{card.id}", title, ["refill"], three, partial(_ends_with, card, False))
    for card in roles.kinds[:: max(len(roles.kinds) - 1, 1)]:
        title = f"With only {card.id} left nothing else can be drawn, and the refill brings no extra copy"
        yield Recipe(f"refill/{card.id}/no-more", title, ["refill", "pile"], table, partial(_ends_with, card, True))
    yield Recipe("twice", "The pile is used up again and again", ["refill"], three, partial(_twice, False))
    yield Recipe(
        "twice/no-more", "Three piles in a row hold the deck and no more", ["refill"], table, partial(_twice, True)
    )
    yield from _refills_near_the_end(roles)
    title = "Cards that leave the pile in untidy ways count toward the refill, and refused draws do not"
    yield Recipe("untidy", title, ["refill", "pile"], table, _untidy_pile)
    for card in (each for each in roles.kinds if each.count == 1 and each.skip == "none"):
        for seat in ("same", "next"):
            title = f"The only {card.id} ends untidily, and after the refill the {seat} seat has it afresh"
            yield Recipe(
                f"again/{card.id}/{seat}-seat", title, ["rotation", "refill"], table, partial(_again, card, seat)
            )
    for card in dict.fromkeys(
        [*roles.carriers[:1], *(each for each in roles.penalisers[:1] if each in roles.chaining)]
    ):
        title = f"The pile is refilled in mid-turn, after {card.id}, and holds the whole deck"
        yield Recipe(f"mid-turn/{card.id}", title, ["refill", "carry"], level, partial(_mid_turn, card))


def every_copy(card: Card, script: Script) -> None:
    for _ in range(card.count):
        _use(card, script)


def _use(card: Card, script: Script) -> None:
    """And no other card, so one that is set aside leaves its turn open."""
    script.draw(card) if card.skip == "draw" else script.spend(card)


def _used_up(card: Card, script: Script) -> None:
    every_copy(card, script)
    script.refuse(Draw(card.id))
    script.score()


def _discarded(card: Card, script: Script) -> None:
    if card.skip == "none":
        script.draw(card)
        script.refuse(Draw(card.id))
        script.lose()
    ways = [way for way in main_ways(script.roles, card) if not card.reward.win or way != "complete"]
    for copy in range(card.count - (card.skip == "none")):
        play_way(script, card, ways[-1 - copy % len(ways)], carries=int(copy == 1 and bool(script.roles.carriers)))
    if script.roles.carriers:
        script.carry(sparing=card)
    script.refuse(Draw(card.id))
    script.finish()


def _absent(card_id: str, script: Script) -> None:
    script.refuse(Draw(card_id))
    script.score()


def _left(script: Script) -> list[Card]:
    """Every copy that is left; the whole deck if none is."""
    pile = pile_to_draw_from(script.rules, script.state.pile)
    return [card for card in script.roles.cards for _ in range(pile[script.rules.places[card.id]])]


def _spend_all(script: Script, cards: Sequence[Card]) -> None:
    for card in sorted(script.picker.shuffled(cards), key=lambda card: card.skip != "draw"):
        _use(card, script)


def _down_to(card: Card, script: Script) -> None:
    others = _left(script)
    require(card in others)
    others.remove(card)
    _spend_all(script, others)


def _ends_with(card: Card, refusals: bool, script: Script) -> None:
    _down_to(card, script)
    if refusals:
        script.refuse(Draw(script.pick([each for each in script.roles.cards if each is not card]).id))
    _use(card, script)
    if refusals:
        return _used_up(card, script)
    every_copy(card, script)
    return script.score()


def _twice(refusals: bool, script: Script) -> None:
    for _ in range(2 if refusals or sum(script.rules.deck) * 7 > MOST_EVENTS else 3):
        if not refusals:
            _spend_all(script, _left(script))
            continue
        for card in script.picker.shuffled(script.roles.cards):
            every_copy(card, script)
            if any(script.state.pile):
                script.refuse(Draw(card.id))
    (_used_up if refusals else every_copy)(max(script.roles.cards, key=lambda card: card.count), script)


def _mid_turn(card: Card, script: Script) -> None:
    _down_to(card, script)
    script.draw(card)
    script.complete()
    script.draw_plain()
    script.finish()
    require(not script.state.round.last)
    _spend_all(script, _left(script))
    script.score()


def _again(card: Card, seat: str, script: Script) -> None:
    _down_to(card, script)
    first = script.state.player
    play_way(script, card, untidy_ways(script.roles, card)[1])
    while seat == "same" and script.state.player != first:
        script.spend(script.pick([each for each in script.left_of(script.roles.cards) if each is not card]))
    play_way(script, card, main_ways(script.roles, card)[-1])


def _untidy_pile(script: Script) -> None:
    """Only events that an implementation without `referee` can be sent."""
    roles, rarest = script.roles, min(script.roles.cards, key=lambda card: card.count)
    for card in roles.kinds:
        if script.left_of([card]) and (card.endless or card.tuttos > 1) and card.skip == "none" and card is not rarest:
            script.draw(card)
            script.tutto()
            script.refuse(Draw(rarest.id))
            script.lose()
    for card in roles.kinds:
        if script.left_of([card]) and card is not rarest:
            way = "bust" if card.skip == "none" else main_ways(roles, card)[0]
            play_way(script, card, way, carries=int(bool(roles.carriers)))
    _down_to(rarest, script)
    _use(rarest, script)
    _use(rarest, script)
    script.score()


def _refills_near_the_end(roles: CardRoles) -> Iterator[Recipe]:
    (start, _), seats = past_the_target(roles), len(usual_table(roles.rules, 3))
    scores = [start if seat in (0, seats - 1) else 0 for seat in range(seats)]
    for left, moment in ((1, "last-round"), (seats, "tie"), (seats + 1, "deciding-round")):
        title = f"The pile runs out {counted(left, 'card')} into the last round"
        yield Recipe(
            f"near-the-end/{moment}", title, ["refill", "deciding-round-play"], scores, partial(_run_out, left)
        )


def _run_out(left: int, script: Script) -> None:
    """Leave so many cards as a round starts. A turn of two cards here and there makes the count come out."""
    roles, seats = script.roles, len(script.state.scores)
    burnt, rarest = list(script.picker.shuffled(_left(script))), min(roles.cards, key=lambda card: card.count)
    spare = [card for card in burnt if card in roles.plain and card is not rarest][: min(left, seats)]
    for card in [*spare, *[rarest] * (left > seats)]:
        burnt.remove(card)
    for _ in range(len(burnt) % seats):
        carrier = script.pick([card for card in burnt if card in roles.carriers])
        burnt.remove(carrier)
        script.draw(carrier)
        script.complete()
        script.spend(script.pick(burnt[-1:]))
        burnt.pop()
    _spend_all(script, burnt)
    script.round([0, seats - 1] if left > 1 else [0])
    for _ in range(2 * (left > seats)):
        script.spend(rarest)  # the last card, and the same again from the new pile
    script.round([0] if left > seats else ())
    script.round([seats - 1])
