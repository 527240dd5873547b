"""A scene in words, from the engine's effects. Each amount in a sum is told, so that a reader can check it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tutto_ref.engine import Bank, Card, Dice, Draw, Keep, Roll
from tutto_ref.engine import effects as happened
from tutto_ref.language.rewards import told_reward

from .edition import Edition
from .scenes import Scene


class Line(NamedTuple):
    text: str
    card: Card | None = None
    dice: Dice = ()
    kept: Dice = ()
    refused: bool = False


def scores_of(edition: Edition, scores: tuple[int, ...]) -> str:
    return edition.say("example.scores", " / ".join(map(edition.words.number, scores)).replace("-", "−"))


def lines(edition: Edition, scene: Scene) -> Iterator[Line]:
    """A roll and its keep share a line, and so does all that is told briefly under one card."""
    start, *steps = scene.steps
    narrator = _Narrator(edition, shows_scores=any(start.state.scores))
    draws = [sum(isinstance(each.event, Draw) for each in steps[: place + 1]) for place in range(len(steps))]
    for (_, is_brief), group in groupby(zip(draws, steps, strict=True), lambda pair: (pair[0], pair[1].brief)):
        part = [step for _, step in group]
        yield from [narrator.brief_line(part)] if is_brief else filter(None, map(narrator.line, part))
    if scene.state.turn.rolled and not scene.refusal:
        yield Line("", dice=_last_roll(scene))


def _last_roll(scene: Scene) -> Dice:
    """As the dice fell."""
    rolls = [each.event.dice for each in scene.steps if isinstance(each.event, Roll) and not each.refusal]
    return rolls[-1] if rolls else ()


class _Narrator(NamedTuple):
    edition: Edition
    shows_scores: bool

    def say(self, key: str, value: object = None, **others: object) -> str:
        return self.edition.say(f"example.{key}", value, **others)

    def players(self, *seats: int) -> str:
        return self.edition.words.listed(self.say("player", seat + 1) for seat in seats)

    def card(self, step: Scene) -> Card | None:
        drawn = step.last(happened.Drawn)
        return drawn.card if drawn and not self.edition.cardless else None

    def line(self, step: Scene) -> Line | None:
        before, event = step.previous.state, step.event
        is_keep = isinstance(event, Keep) and before.turn.rolled
        dice = _last_roll(step) if is_keep else event.dice if isinstance(event, Roll) else ()
        kept = event.dice if isinstance(event, Keep) else ()
        if step.refusal:
            player = self.players((before.round.to_play or before.winners)[0])
            return Line(self.say(f"refused.{type(event).__name__.lower()}", player=player), None, dice, kept, True)
        text = " ".join(self.told(step, with_dice=True))
        return Line(text, self.card(step), dice, kept) if text else None

    def brief_line(self, steps: list[Scene]) -> Line:
        """Keeps that follow each other are told as one sum."""
        said: list[str] = []
        gain = total = 0
        for step in steps:
            if kept := step.last(happened.Kept):
                gain += _gain(step)
                total = kept.at_risk
            told = list(self.told(step, with_dice=False))
            if gain and (told or step is steps[-1]):
                said.append(self.sum("brings", gain, total))
                gain = 0
            said += told
        return Line(" ".join(said), self.card(steps[0]))

    def sum(self, key: str, gain: int, total: int, **others: object) -> str:
        return self.say(key if gain == total else f"{key}_more", gain, total=total, **others)

    def told(self, step: Scene, *, with_dice: bool) -> Iterator[str]:
        before = step.previous.state
        player, total = self.players(before.round.to_play[0]), before.turn.points
        for effect in step.effects:
            match effect:
                case happened.Kept(_, dice, total) if with_dice:
                    gain = _gain(step)
                    key = "keeps" if not gain else "keeps_for" if gain == total else "keeps_more"
                    yield self.say(key, gain, player=player, count=len(dice), total=total)
                case happened.Kept(at_risk=total):
                    pass
                case happened.Rewarded():
                    kept = step.last(happened.Kept)
                    assert before.turn.hand and kept
                    total, sentence = told_reward(self.say, before.turn.hand, kept.at_risk, effect, total)
                    yield from [sentence] * bool(sentence)
                case _:
                    yield from self.of_the_turn(step, effect, player)
        if step.state.scores != before.scores and self.shows_scores:
            yield f"{scores_of(self.edition, step.state.scores)}."
        for effect in step.effects:
            yield from self.of_the_ending(effect)

    def of_the_turn(self, step: Scene, effect: happened.Effect, player: str) -> Iterator[str]:
        say, turn = self.say, step.previous.state.turn
        match effect:
            case happened.Drawn() if self.edition.cardless:
                yield say("rolls_on" if turn.hand else "starts", player=player)
            case happened.Drawn(_, card):
                key = "goes_on" if turn.phase == "complete" else "draws"
                yield say(key, player=player, name=self.edition.card_name(card))
                yield from [say("ends")] * step.turn_is_over
            case happened.SetAside(clause, card):
                key = "declines" if clause == "optional" else "set_aside"
                yield say(key, player=player, name=self.edition.card_name(card))
            case happened.Gained(_, retries) if "retry" in self.edition.facts:
                yield say("gains", retries)
            case happened.Retried(_, left):
                yield say("retries", left)
            case happened.Tutto(clause, number):
                needed = turn.hand.card.tuttos if turn.hand and clause != "endless" else 1
                yield say("tuttos", number, needed=needed) if needed > 1 else say("tutto")
            case happened.Bust():
                yield say("bust")
            case happened.Counted(_, busts) if self.edition.rules.bust_penalty.in_a_row > 1:
                yield say("counted", busts)
            case happened.Owed() if not step.last(happened.Charged) and "penalty" in self.edition.facts:
                yield say("owed")
            case happened.Charged(payers=()) if "penalty" in self.edition.facts:
                yield say("nobody_pays")
            case happened.Paid(_, seat, points) if points:
                yield say("pays", points, player=self.players(seat))
            case happened.Secured(_, points) if points:
                yield say("secures", points, player=player)
            case happened.Lost(_, points) if points:
                yield say("lost", points)
            case happened.Banked(_, points) if points or step.event == Bank():
                yield say("banks", points, player=player)
            case happened.Banked("then" | "chain"):
                yield say("ends")

    def of_the_ending(self, effect: happened.Effect) -> Iterator[str]:
        match effect:
            case happened.EndTriggered():
                yield self.say("target")
            case happened.Tied(_, seats):
                yield self.say("tied", player=self.players(*seats))
            case happened.Won(_, seats):
                yield self.say("share" if seats[1:] else "wins", player=self.players(*seats))


def _gain(step: Scene) -> int:
    kept = step.last(happened.Kept)
    return kept.at_risk - step.previous.state.turn.points if kept else 0
