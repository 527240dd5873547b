"""Worked examples: conformance cases, run on the engine as the page is built, and drawn as dice."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from tutto_ref.authoring.examples import misses
from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.conformance.cases.generate.ways_to_play_a_card import main_ways
from tutto_ref.conformance.cases.suite import Entry, generated_entries
from tutto_ref.conformance.cases.written import Case, split_line, written_cases
from tutto_ref.conformance.expected import Replay, usual_table
from tutto_ref.conformance.questions import Play
from tutto_ref.engine import Bank, Card, Draw, Event, Keep, Roll, State
from tutto_ref.game.notation import read_events, write_dice
from tutto_ref.rulesets import Ruleset

from .edition import Edition, contents, plain
from .pictures import card_svg, dice_html

_LONGEST = 40  # events; a longer example teaches nothing


@lru_cache(4)
def _holding(ruleset: Ruleset) -> dict[str, Case]:
    return {case.id: case for case in written_cases(ruleset)}


@lru_cache(4)
def _generated(ruleset: Ruleset) -> dict[str, Entry]:
    return {entry.id: entry for entry in generated_entries(ruleset, ["card"])}


def named_example(edition: Edition, name: str) -> str:
    """Empty where the case does not hold under these rules."""
    case = _holding(edition.ruleset).get(contents()["examples"][name])
    return _case_html(edition, case)


def generated_example(edition: Edition, card: Card, *ways: str) -> str:
    entries = (_generated(edition.ruleset).get(f"gen/card/{card.id}/{way}") for way in ways)
    return next(filter(None, (_case_html(edition, entry.make()) for entry in entries if entry)), "")


def card_example(edition: Edition, family: list[Card]) -> str:
    for case in filter(None, map(_holding(edition.ruleset).get, contents()["card_examples"])):
        drawn = [event.card for event in getattr(case.question, "events", ()) if isinstance(event, Draw)]
        if drawn[-1] in (card.id for card in family):
            return _case_html(edition, case)
    way = main_ways(CardRoles(edition.rules), family[0])[-1]
    return generated_example(edition, family[0], "carry-0/build", "carry-1/skip", f"carry-0/{way}")


def authors_examples(edition: Edition) -> Iterator[str]:
    """Those of a house rule's own examples that are games, and that hold."""
    rules = edition.rules
    for example in edition.ruleset.examples:
        if "events" in example and not any(misses(rules, example)):
            events = [event for line in example["events"] for event in read_events(rules, split_line(line)[0])]
            play = Play(tuple(example.get("scores") or usual_table(rules)), tuple(events))
            # Its title has one language only, which is unknown, and nothing checks that it is true.
            yield _example_html(edition, play, "", plain(example.get("title", "")) if edition.language == "en" else "")


def _case_html(edition: Edition, case: Case | None) -> str:
    return _example_html(edition, case.question, case.id, "") if case and isinstance(case.question, Play) else ""


def _example_html(edition: Edition, play: Play, case_id: str, title: str) -> str:
    if len(play.events) > _LONGEST:
        return ""
    rows = "".join(
        f'<li class="{kind}"><span class="shown">{picture}</span><span>{escape(text)}</span></li>'
        for kind, picture, text in _rows(edition, play)
    )
    start = f" · {_scores(edition, play.scores)}" if any(play.scores) else ""
    caption = escape(edition.say("example.title") + f": {title}" * bool(title) + start)
    figure = f'<figure class="example" data-case="{escape(case_id)}">'
    return f"{figure}<figcaption>{caption}</figcaption><ol>{rows}</ol></figure>"


def _scores(edition: Edition, scores: tuple[int, ...]) -> str:
    return edition.say("example.scores", " / ".join(map(edition.words.number, scores)))


def _rows(edition: Edition, play: Play) -> Iterator[tuple[str, str, str]]:
    """A roll and its keep share a row."""
    replay, roll = Replay(edition.rules, play.scores), Roll(())
    for event in play.events:
        before = replay.state
        replay.step(event)
        after, dice = replay.state, write_dice(getattr(event, "dice", ()))
        if replay.refusal:
            move = edition.say(f"example.moves.{type(event).__name__.lower()}", dice=dice)
            picture = (
                dice_html(edition, roll.dice, event.dice) if isinstance(event, Keep) and before.turn.rolled else ""
            )
            yield "refused", picture, edition.say("example.refused", move=" ".join(move.split()))
        elif isinstance(event, Roll) and after.turn.hand:
            roll = event
        else:
            picture = ""
            if isinstance(event, Draw):
                picture = card_svg(edition, edition.rules.cards[edition.rules.places[event.card]])
            elif not isinstance(event, Bank):
                picture = (
                    dice_html(edition, roll.dice, event.dice)
                    if isinstance(event, Keep)
                    else dice_html(edition, event.dice)
                )
            yield (
                "move",
                picture,
                " ".join([*_what_happened(edition, event, before, after), *_results(edition, before, after)]),
            )
    if replay.state.turn.rolled:
        yield "move", dice_html(edition, roll.dice), ""


def _player(edition: Edition, seat: int) -> str:
    return edition.say("example.player", seat + 1)


def _what_happened(edition: Edition, event: Event, before: State, after: State) -> Iterator[str]:
    seat, at_risk = before.round.to_play[0], before.turn.points
    gained = after.scores[seat] - before.scores[seat]
    if isinstance(event, Draw):
        card = edition.rules.cards[edition.rules.places[event.card]]
        yield edition.say("example.draws", player=_player(edition, seat), name=edition.card_name(card))
        if at_risk or not after.turn.hand:
            yield edition.say("example.carried", at_risk) if after.turn.hand else edition.say("example.ends")
    elif isinstance(event, Roll):
        yield edition.say("example.bust")
    elif isinstance(event, Keep):
        yield edition.say("example.keeps", dice=write_dice(tuple(sorted(event.dice))))
        if len(event.dice) == len(before.turn.rolled):
            yield edition.say("example.tutto")
        if after.turn.hand:
            yield from _reward(edition, after.turn.hand.card) if after.turn.phase == "complete" else ()
            yield edition.say("example.carried", after.turn.points)
    if gained or isinstance(event, Bank):
        yield edition.say("example.banks", gained, player=_player(edition, seat))
    elif at_risk and not after.turn.hand and not isinstance(event, Keep):
        yield edition.say("example.lost", at_risk)


def _reward(edition: Edition, card: Card) -> Iterator[str]:
    """So that a reader can follow the sum."""
    if card.reward.add:
        yield edition.say("example.reward", card.reward.add)
    if card.reward.multiply > 1:
        yield edition.say("example.multiplied", card.reward.multiply)


def _results(edition: Edition, before: State, after: State) -> Iterator[str]:
    for seat, (old, new) in enumerate(zip(before.scores, after.scores, strict=True)):
        if new < old:
            yield edition.say("example.pays", old - new, player=_player(edition, seat))
    if after.scores != before.scores and any(before.scores):
        yield f"{_scores(edition, after.scores)}."
    if after.winners:
        winners = edition.words.listed(_player(edition, seat) for seat in after.winners)
        yield edition.say("example.wins" if len(after.winners) == 1 else "example.share", player=winners)
