"""The pile, and its refills."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from tutto_ref.engine import Card, Draw
from tutto_ref.engine.turn import pile_to_draw_from
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..script import MOST_EVENTS, Recipe, Script, require
from ..ways_to_play_a_card import Way, main_ways, untidy_ways
from .endings import near_the_target


def piles(roles: CardRoles) -> Iterator[Recipe]:
    """Without cards there is nothing to ask of the pile. Those cases keep their ids, which users' lists may hold."""
    for recipe in _of_the_pile(roles):
        yield recipe if roles.has_cards else recipe._replace(write=lambda script: require(script.roles.has_cards))


def _of_the_pile(roles: CardRoles) -> Iterator[Recipe]:
    """Every copy of every card and no more; and, unless the deck is too large for a case, refills at each moment."""
    table = roles.table
    for card in roles.cards:
        yield Recipe(f"{card.id}/every-copy", f"Every {card.id} is drawn", ["pile"], table, partial(every_copy, card))
        title = f"One {card.id} too many is refused"
        yield Recipe(f"{card.id}/used-up", title, ["pile"], table, partial(_used_up, card))
    for card in roles.kinds:
        title = f"A {card.id} is discarded however it ends, and not by a refused draw"
        yield Recipe(f"{card.id}/discarded", title, ["pile", "events"], [0] * roles.seats(3), partial(_discarded, card))
    for absent in sorted(card.id for card in roles.rules.cards if not card.count)[:3]:
        yield Recipe(f"{absent}/absent", f"The deck has no {absent}", ["pile"], table, partial(_absent, absent))
    if sum(roles.rules.deck) * 2 <= MOST_EVENTS:
        yield from _refills(roles)
        yield from _refills_near_the_end(roles)
        yield from _untidy_refills(roles)


def every_copy(card: Card, script: Script) -> None:
    """Draw the card as often as the deck has it, and score as little as can be."""
    for _ in range(card.count):
        _use(card, script)


def _use(card: Card, script: Script) -> None:
    """No other card is drawn, so one that is set aside leaves its turn open."""
    if card.skip == "draw":
        script.draw(card)
    else:
        script.spend(card)


def _used_up(card: Card, script: Script) -> None:
    every_copy(card, script)
    _absent(card.id, script)


def _absent(card_id: str, script: Script) -> None:
    script.refuse(Draw(card_id))
    script.score()


def _discarded(card: Card, script: Script) -> None:
    copies = card.count
    if card.skip == "none":
        script.draw(card)
        script.refuse(Draw(card.id))
        script.lose()
        copies -= 1
    ways = [way for way in reversed(main_ways(script.roles, card)) if not (card.reward.win and way.name == "complete")]
    for copy in range(copies):
        way = ways[copy % len(ways)]
        if copy == 1:
            way.play_with_a_carry(script)
        else:
            way.play(script)
    if script.roles.carriers:
        script.carry(sparing=card)
    script.refuse(Draw(card.id))
    script.finish()


def _refills(roles: CardRoles) -> Iterator[Recipe]:
    three = [0] * roles.seats(3)
    for card in roles.kinds:
        title = f"The pile ends with {card.id}, and then every copy of it is back"
        yield Recipe(f"refill/{card.id}", title, ["refill"], three, partial(_all_are_back, card))
    for card in dict.fromkeys([roles.kinds[0], roles.kinds[-1]]):
        title = f"With only {card.id} left nothing else can be drawn, and the refill brings no extra copy"
        yield Recipe(f"refill/{card.id}/no-more", title, ["refill", "pile"], roles.table, partial(_no_more, card))
    yield Recipe("twice", "The pile is used up again and again", ["refill"], three, _again_and_again)
    title = "Three piles in a row hold the deck and no more"
    yield Recipe("twice/no-more", title, ["refill"], roles.table, _again_and_no_more)


def _left(script: Script) -> list[Card]:
    """Every copy that is left; the whole deck if none is."""
    pile = pile_to_draw_from(script.rules, script.state.pile)
    return [card for card in script.roles.cards for _ in range(pile[script.rules.places[card.id]])]


def _spend_all(cards: Sequence[Card], script: Script) -> None:
    for card in sorted(script.picker.shuffled(cards), key=lambda card: card.skip != "draw"):
        _use(card, script)


def _down_to(card: Card, script: Script) -> None:
    others = _left(script)
    require(card in others)
    others.remove(card)
    _spend_all(others, script)


def _all_are_back(card: Card, script: Script) -> None:
    _down_to(card, script)
    _use(card, script)
    every_copy(card, script)
    script.score()


def _no_more(card: Card, script: Script) -> None:
    _down_to(card, script)
    other = script.pick([each for each in script.roles.cards if each is not card])
    script.refuse(Draw(other.id))
    _use(card, script)
    _used_up(card, script)


def _again_and_again(script: Script) -> None:
    is_large = sum(script.rules.deck) * 7 > MOST_EVENTS
    for _ in range(2 if is_large else 3):
        _spend_all(_left(script), script)
    every_copy(max(script.roles.cards, key=_copies), script)


def _again_and_no_more(script: Script) -> None:
    for _ in range(2):
        for card in script.picker.shuffled(script.roles.cards):
            every_copy(card, script)
            if any(script.state.pile):
                script.refuse(Draw(card.id))
    _used_up(max(script.roles.cards, key=_copies), script)


def _copies(card: Card) -> int:
    return card.count


def _refills_near_the_end(roles: CardRoles) -> Iterator[Recipe]:
    start = near_the_target(roles)
    seats = roles.seats(3)
    scores = [start if seat in (0, seats - 1) else 0 for seat in range(seats)]
    for moment, left in {"last-round": 1, "tie": seats, "deciding-round": seats + 1}.items():
        title = f"The pile runs out {counted(left, 'card')} into the last round"
        write = partial(_run_out, left)
        yield Recipe(f"near-the-end/{moment}", title, ["refill", "deciding-round-play"], scores, write)


def _run_out(left: int, script: Script) -> None:
    seats = len(script.state.scores)
    rarest = min(script.roles.cards, key=_copies)
    unwanted = list(script.picker.shuffled(_left(script)))
    plain = [card for card in unwanted if card in script.roles.plain and card is not rarest]
    for card in plain[: min(left, seats)]:
        unwanted.remove(card)
    if left > seats:
        unwanted.remove(rarest)
    _spend_in_whole_rounds(unwanted, script)
    script.round([0, seats - 1] if left > 1 else [0])
    if left > seats:
        script.spend(rarest)  # the last card
        script.spend(rarest)  # from the new pile
    script.round([0] if left > seats else [])
    script.round([seats - 1])


def _spend_in_whole_rounds(cards: list[Card], script: Script) -> None:
    """A turn of two cards here and there makes the count come out."""
    for _ in range(len(cards) % len(script.state.scores)):
        carrier = script.pick([card for card in cards if card in script.roles.carriers])
        cards.remove(carrier)
        script.draw_and_complete(carrier)
        script.spend(script.pick(cards[-1:]))
        cards.pop()
    _spend_all(cards, script)


def _untidy_refills(roles: CardRoles) -> Iterator[Recipe]:
    title = "Cards that leave the pile in untidy ways count toward the refill, and refused draws do not"
    yield Recipe("untidy", title, ["refill", "pile"], roles.table, _untidy_pile)
    for card, seat in product(roles.kinds_among(roles.played), ("same", "next")):
        if card.count == 1:
            title = f"The only {card.id} ends untidily, and after the refill the {seat} seat has it afresh"
            write = partial(_afresh, card, seat)
            yield Recipe(f"again/{card.id}/{seat}-seat", title, ["rotation", "refill"], roles.table, write)
    level = [max(roles.standings)] * len(roles.table)  # so that a penalty shows, whoever has the last card
    for card in dict.fromkeys(roles.carriers[:1] + roles.penalisers[:1]):
        if card in roles.chaining:
            title = f"The pile is refilled in mid-turn, after {card.id}, and holds the whole deck"
            yield Recipe(f"mid-turn/{card.id}", title, ["refill", "carry"], level, partial(_mid_turn, card))


def _untidy_pile(script: Script) -> None:
    """Only events that an implementation without `referee` can be sent."""
    roles = script.roles
    rarest = min(roles.cards, key=_copies)
    others = [card for card in roles.kinds if card is not rarest]
    for card in others:
        if script.left_of([card]) and card.skip == "none" and (card.endless or card.tuttos > 1):
            script.draw(card)
            script.tutto()
            script.refuse(Draw(rarest.id))
            script.lose()
    for card in others:
        if script.left_of([card]):
            way = Way(card, "bust") if card.skip == "none" else main_ways(roles, card)[0]
            way.play_with_a_carry(script)
    _down_to(rarest, script)
    _use(rarest, script)
    _use(rarest, script)
    script.score()


def _afresh(card: Card, seat: str, script: Script) -> None:
    _down_to(card, script)
    first = script.state.player
    untidy_ways(script.roles, card)[1].play(script)
    while seat == "same" and script.state.player != first:
        script.spend(script.pick([each for each in script.left_of(script.roles.cards) if each is not card]))
    main_ways(script.roles, card)[-1].play(script)


def _mid_turn(card: Card, script: Script) -> None:
    _down_to(card, script)
    script.draw_and_complete(card)
    script.draw_plain()
    script.finish()
    require(not script.state.round.last)
    _spend_all(_left(script), script)
    script.score()
