"""Worked examples: conformance cases, run on the engine as the page is built, and drawn as dice."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from tutto_ref.authoring.examples import game_of
from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.conformance.cases.generate.ways_to_play_a_card import main_ways
from tutto_ref.conformance.cases.suite import Entry, generated_entries, made
from tutto_ref.conformance.cases.written import Case, written_cases
from tutto_ref.conformance.questions import Play
from tutto_ref.engine import Bank, Card, Draw, Event, Keep, Roll, State
from tutto_ref.engine.effects import (
    Banked,
    Bust,
    Counted,
    Drawn,
    Gained,
    Kept,
    Lost,
    Paid,
    Retried,
    Rewarded,
    Secured,
    SetAside,
    Tutto,
    Won,
)
from tutto_ref.game.notation import write_dice
from tutto_ref.game.replay import Replay, effect_of
from tutto_ref.game.summaries import Summary
from tutto_ref.rulesets import Ruleset

from .edition import Edition, contents, plain
from .pictures import card_svg, dice_html

_LONGEST = 40  # events; a longer example teaches nothing
_REWARD_SENTENCES = {
    "reward-add": "example.reward",
    "reward-carry": "example.lost",
    "reward-multiply": "example.multiplied",
}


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
    return next(filter(None, (_case_html(edition, case) for case in made(filter(None, entries), []))), "")


def card_example(edition: Edition, family: list[Card]) -> str:
    for case in filter(None, map(_holding(edition.ruleset).get, contents()["card_examples"])):
        drawn = [event.card for event in getattr(case.question, "events", ()) if isinstance(event, Draw)]
        if drawn[-1] in (card.id for card in family):
            return _case_html(edition, case)
    way = main_ways(CardRoles(edition.rules), family[0])[-1]
    return generated_example(edition, family[0], "carry-0/build", "carry-1/skip", f"carry-0/{way}")


def authors_examples(edition: Edition) -> Iterator[str]:
    """Those of a house rule's own examples that are games, and that hold."""
    for example in edition.ruleset.examples:
        if play := game_of(edition.ruleset, example):
            # Its title has one language only, which is unknown, and nothing checks that it is true.
            yield _example_html(edition, play, "", plain(example.get("title", "")) if edition.language == "en" else "")


def _case_html(edition: Edition, case: Case | None) -> str:
    return _example_html(edition, case.question, case.id, "") if case and isinstance(case.question, Play) else ""


def _example_html(edition: Edition, play: Play, case_id: str, title: str) -> str:
    if len(play.events) > _LONGEST or any(isinstance(each, Summary) for each in play.events):  # it has no dice to show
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
    for event in (each for each in play.events if isinstance(each, Event)):
        before = replay.state
        if not replay.attempt(event):
            move = edition.say(
                f"example.moves.{type(event).__name__.lower()}", dice=write_dice(getattr(event, "dice", ()))
            )
            picture = _picture(edition, roll, event) if isinstance(event, Keep) and before.turn.rolled else ""
            yield "refused", picture, edition.say("example.refused", move=" ".join(move.split()))
        elif isinstance(event, Draw) and edition.cardless:
            if not before.turn.hand:
                yield "move", "", edition.say("play.to_move", player=_player(edition, before.round.to_play[0])) + "."
        elif isinstance(event, Roll) and not replay.effects:
            roll = event
        else:
            yield "move", _picture(edition, roll, event), " ".join(_told(edition, event, before, replay))
    if replay.state.turn.rolled:
        yield "move", dice_html(edition, roll.dice), ""


def _player(edition: Edition, seat: int) -> str:
    return edition.say("example.player", seat + 1)


def _picture(edition: Edition, roll: Roll, event: Event) -> str:
    if isinstance(event, Draw):
        return card_svg(edition, edition.rules.cards[edition.rules.places[event.card]])
    if isinstance(event, Keep):
        return dice_html(edition, roll.dice, event.dice)
    return dice_html(edition, event.dice) if isinstance(event, Roll) else ""


def _told(edition: Edition, event: Event, before: State, replay: Replay) -> Iterator[str]:
    """Every amount that enters the sum, so that a reader can follow it."""
    say, player, turn = edition.say, _player(edition, before.round.to_play[0]), replay.state.turn
    sheet_changed = False
    for effect in replay.effects:
        match effect:
            case Drawn(_, card):
                yield say("example.draws", player=player, name=edition.card_name(card))
                if not turn.hand:
                    yield say("example.ends")
            case SetAside(clause, card):
                key = "example.declines" if clause == "optional" else "example.set_aside"
                yield say(key, player=player, name=edition.card_name(card))
            case Gained(_, retries):
                yield say("example.gains", retries)
            case Retried(_, left):
                yield say("example.retries", left)
            case Counted(_, busts) if edition.rules.bust_penalty.in_a_row > 1:
                yield say("example.counted", busts)
            case Secured(_, points) if points:
                sheet_changed = True
                yield say("example.secures", points, player=player)
            case Kept(_, dice):
                yield say("example.keeps", dice=write_dice(dice))
            case Tutto():
                yield say("example.tutto")
            case Bust():
                yield say("example.bust")
            case Rewarded(clause, amount):
                yield say(_REWARD_SENTENCES[clause], amount)
            case Lost(_, points) if points:
                yield say("example.lost", points)
            case Paid(_, seat, points) if points:
                sheet_changed = True
                yield say("example.pays", points, player=_player(edition, seat))
            case Banked("then", 0) if before.turn.hand and before.turn.hand.card.reward.secure:
                yield say("example.ends")
            case Banked(_, points) if points or isinstance(event, Bank):
                sheet_changed |= points > 0
                yield say("example.banks", points, player=player)
    if turn.hand and (turn.points or isinstance(event, Keep)):
        yield say("example.carried", turn.points)
    if sheet_changed and any(before.scores):
        yield f"{_scores(edition, replay.state.scores)}."
    if won := effect_of(Won, replay.effects):
        winners = edition.words.listed(_player(edition, seat) for seat in won.seats)
        yield say("example.share" if won.seats[1:] else "example.wins", player=winners)
