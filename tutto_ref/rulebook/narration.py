"""One move of an example in words, from the engine's effects. Each amount in a sum is told, for a reader to check."""

from collections.abc import Iterator
from typing import NamedTuple

from tutto_ref.engine import Bank
from tutto_ref.engine import effects as happened
from tutto_ref.explore.game import Game
from tutto_ref.language.rewards import told_reward

from .edition import Edition


def points_kept(game: Game) -> int:
    """What the dice that the last move kept have added to the turn."""
    kept = game.last(happened.Kept)
    return kept.at_risk - game.previous.state.turn.points if kept else 0


class ExampleNarrator(NamedTuple):
    """Tells moves in an edition's language, with players who are known by their seats."""

    edition: Edition
    shows_scores: bool

    def say(self, key: str, value: object = None, **others: object) -> str:
        """One of the sentences under `example` in the rulebook's words."""
        return self.edition.say(f"example.{key}", value, **others)

    def players(self, *seats: int) -> str:
        """As "Player 1 and Player 2"."""
        return self.edition.words.listed(self.say("player", seat + 1) for seat in seats)

    def scores(self, scores: tuple[int, ...]) -> str:
        """As "Scores: 2,000 / 3,000"."""
        return self.say("scores", " / ".join(map(self.edition.words.number, scores)).replace("-", "−"))

    def refusal(self, game: Game) -> str:
        """The sentence for a last move that was refused."""
        seats = game.state.round.to_play or game.state.winners
        return self.say(f"refused.{type(game.move).__name__.lower()}", player=self.players(seats[0]))

    def told(self, game: Game, *, with_dice: bool) -> Iterator[str]:
        """The sentences for the game's last move. Without dice, a keep itself goes unsaid."""
        before = game.previous.state
        player = self.players(before.round.to_play[0])
        total = before.turn.points
        for effect in game.effects:
            match effect:
                case happened.Kept(_, dice, total):
                    if with_dice:
                        yield self._keep(player, len(dice), points_kept(game), total)
                case happened.Rewarded():
                    kept = game.last(happened.Kept)
                    assert before.turn.hand and kept
                    total, sentence = told_reward(self.say, before.turn.hand, kept.at_risk, effect, total)
                    if sentence:
                        yield sentence
                case _:
                    yield from self._of_the_card(game, effect, player)
                    yield from self._of_the_points(game, effect, player)
        if game.state.scores != before.scores and self.shows_scores:
            yield f"{self.scores(game.state.scores)}."
        for effect in game.effects:
            yield from self._of_the_ending(effect)

    def _keep(self, player: str, count: int, gain: int, total: int) -> str:
        key = "keeps_for" if gain == total else "keeps_more"
        return self.say(key if gain else "keeps", gain, player=player, count=count, total=total)

    def _of_the_card(self, game: Game, effect: happened.Effect, player: str) -> Iterator[str]:
        say, turn = self.say, game.previous.state.turn
        match effect:
            case happened.Drawn() if self.edition.cardless:
                yield say("rolls_on" if turn.hand else "starts", player=player)
            case happened.Drawn(_, card):
                key = "goes_on" if turn.phase == "complete" else "draws"
                yield say(key, player=player, name=self.edition.card_name(card))
                if not game.card:
                    yield say("ends")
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

    def _of_the_points(self, game: Game, effect: happened.Effect, player: str) -> Iterator[str]:
        say = self.say
        match effect:
            case happened.Counted(_, busts) if self.edition.rules.bust_penalty.in_a_row > 1:
                yield say("counted", busts)
            case happened.Owed() if not game.last(happened.Charged) and "penalty" in self.edition.facts:
                yield say("owed")
            case happened.Charged(payers=()) if "penalty" in self.edition.facts:
                yield say("nobody_pays")
            case happened.Paid(_, seat, points) if points:
                yield say("pays", points, player=self.players(seat))
            case happened.Secured(_, points) if points:
                yield say("secures", points, player=player)
            case happened.Lost(_, points) if points:
                yield say("lost", points)
            case happened.Banked(_, points) if points or game.move == Bank():
                yield say("banks", points, player=player)
            case happened.Banked("then" | "chain"):
                yield say("ends")

    def _of_the_ending(self, effect: happened.Effect) -> Iterator[str]:
        match effect:
            case happened.EndTriggered():
                yield self.say("target")
            case happened.Tied(_, seats):
                yield self.say("tied", player=self.players(*seats))
            case happened.Won(_, seats):
                yield self.say("share" if seats[1:] else "wins", player=self.players(*seats))
