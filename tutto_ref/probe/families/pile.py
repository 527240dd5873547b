"""The pile: every copy of every card and no more, used up twice, and refilled at awkward moments."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutto_ref.conformance.replay import usual_table
from tutto_ref.engine import Card, Draw

from ..box import Box
from ..script import MOST_EVENTS, Recipe, Script, require
from ..ways import main_ways, play_way


def piles(box: Box) -> Iterator[Recipe]:
    table, three = usual_table(box.rules), usual_table(box.rules, 3)
    for card in box.cards:
        yield Recipe(f"{card.id}/every-copy", f"Every {card.id} is drawn", ["pile"], table, partial(every_copy, card))
        yield Recipe(
            f"{card.id}/used-up", f"One {card.id} too many is refused", ["pile"], table, partial(_used_up, card)
        )
    for card in box.kinds:
        title = f"A {card.id} is discarded however it ends, and not by a refused draw"
        yield Recipe(f"{card.id}/discarded", title, ["pile", "events"], three, partial(_discarded, card))
    for absent in sorted(card.id for card in box.rules.cards if not card.count)[:3]:
        yield Recipe(f"{absent}/absent", f"The deck has no {absent}", ["pile"], table, partial(_absent, absent))
    if sum(box.rules.deck) * 2 > MOST_EVENTS:
        return
    for card in box.kinds:
        title = f"The pile ends with {card.id}, and then every copy of it is back"
        yield Recipe(f"refill/{card.id}", title, ["refill"], three, partial(_ends_with, card, False))
    for card in box.kinds[:: max(len(box.kinds) - 1, 1)]:
        title = f"With only {card.id} left nothing else can be drawn, and the refill brings no extra copy"
        yield Recipe(f"refill/{card.id}/no-more", title, ["refill", "pile"], table, partial(_ends_with, card, True))
    yield Recipe("twice", "The pile is used up twice", ["refill"], three, partial(_twice, False))
    yield Recipe(
        "twice/no-more", "Three piles in a row hold the deck and no more", ["refill"], table, partial(_twice, True)
    )
    for card in [each for each in box.kinds if each in box.chaining][:2]:
        title = f"The pile is refilled in mid-turn, after {card.id}, and holds the whole deck"
        yield Recipe(f"mid-turn/{card.id}", title, ["refill", "carry"], table, partial(_mid_turn, card))


def every_copy(card: Card, script: Script) -> None:
    for _ in range(card.count):
        script.spend(card)


def _used_up(card: Card, script: Script) -> None:
    every_copy(card, script)
    script.refuse(Draw(card.id))
    script.score()


def _discarded(card: Card, script: Script) -> None:
    if card.skip == "none":
        script.draw(card)
        script.refuse(Draw(card.id))
        script.lose()
    ways = [way for way in main_ways(script.box, card) if not card.reward.win or way == "keep-bust"]
    for copy in range(card.count - (card.skip == "none")):
        play_way(script, card, ways[-1 - copy % len(ways)], carries=int(copy == 1 and bool(script.box.carriers)))
    if script.box.carriers:
        script.carry(sparing=card)
    script.refuse(Draw(card.id))
    script.finish()


def _absent(card_id: str, script: Script) -> None:
    script.refuse(Draw(card_id))
    script.score()


def _left(script: Script) -> list[Card]:
    """Every copy that is left; the whole deck if none is."""
    pile = script.state.pile if any(script.state.pile) else script.rules.deck
    return [card for card in script.box.cards for _ in range(pile[script.rules.places[card.id]])]


def _spend_all(script: Script, cards: Sequence[Card]) -> None:
    for card in script.chance.shuffled(cards):
        script.spend(card)


def _down_to(card: Card, script: Script) -> None:
    others = _left(script)
    others.remove(card)
    _spend_all(script, others)


def _ends_with(card: Card, refusals: bool, script: Script) -> None:
    _down_to(card, script)
    if refusals:
        script.refuse(Draw(script.pick([each for each in script.box.cards if each is not card]).id))
    script.spend(card)
    if refusals:
        return _used_up(card, script)
    every_copy(card, script)
    return script.score()


def _twice(refusals: bool, script: Script) -> None:
    for _ in range(2):
        if not refusals:
            _spend_all(script, _left(script))
            continue
        for card in script.chance.shuffled(script.box.cards):
            every_copy(card, script)
            if any(script.state.pile):
                script.refuse(Draw(card.id))
    (_used_up if refusals else every_copy)(max(script.box.cards, key=lambda card: card.count), script)


def _mid_turn(card: Card, script: Script) -> None:
    _down_to(card, script)
    script.draw(card)
    script.complete()
    script.draw_plain()
    script.finish()
    require(not script.state.round.last)
    _spend_all(script, _left(script))
    script.score()
