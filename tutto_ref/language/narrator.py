"""What a move did, in words: for the terminal and for the rulebook. `rulebook/assets/telling.mjs` is the page's twin.

Effects are told in the engine's order, and so is each amount in a sum, so that a reader can check it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tutto_ref.engine import Bank, Event, Roll
from tutto_ref.engine import effects as happened
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.turn import rewarded
from tutto_ref.explore.game import Game
from tutto_ref.faults import write_dice
from tutto_ref.rulesets.cardless import unseen_card

from .voice import say, words


@dataclass(frozen=True)
class Narrator:
    """Tells the last move of a game, in the language that `speaking` has set."""

    names: Sequence[str]  # of the players
    card_name: Callable[[str], str]  # by the card's id
    dice_are_pictured: bool = False  # then their faces are not spelt out

    def tell(self, game: Game, effects: happened.Effects) -> Iterator[str]:
        """The sentences for some of the move's effects. The caller leaves out those that it has no use for."""
        for effect in effects:
            for part in (self._of_the_cards, self._of_the_dice, self._of_the_points, self._of_the_ending):
                yield from part(game, effect)

    def players(self, *seats: int) -> str:
        """As "Ann and Bob"."""
        return words().listed(self.names[seat] for seat in seats)

    def roller(self, game: Game) -> str:
        """The player who made the move."""
        return self.names[game.previous.state.round.to_play[0]]

    def _of_the_cards(self, game: Game, effect: happened.Effect) -> Iterator[str]:
        turn = game.previous.state.turn
        match effect:
            case happened.Refilled() if not unseen_card(game.rules):
                yield say("told.refilled")
            case happened.Drawn() if unseen_card(game.rules):
                yield say("example.rolls_on" if turn.hand else "example.starts", player=self.roller(game))
            case happened.Drawn(_, card):
                key = "example.goes_on" if turn.phase == "complete" else "example.draws"
                yield say(key, player=self.roller(game), name=self.card_name(card.id))
                if not game.card:
                    yield say("example.ends")
            case happened.SetAside(clause, card):
                key = "example.declines" if clause == "optional" else "example.set_aside"
                yield say(key, player=self.roller(game), name=self.card_name(card.id))
            case happened.Gained(_, retries):
                yield say("example.gains", retries)
            case happened.Rewarded():
                yield from _of_a_reward(game, effect)

    def _of_the_dice(self, game: Game, effect: happened.Effect) -> Iterator[str]:
        match effect:
            case happened.Kept():
                yield self._of_a_keep(game, effect)
            case happened.Shown(_, dice):
                yield say("example.shows", dice=write_dice(dice))
            case happened.Unconfirmed():
                yield say("example.unconfirmed")
            case happened.Retried(_, left):
                yield say("example.retries", left)
            case happened.Tutto():
                yield from self._of_a_tutto(game, effect)
            case happened.Bust() if game.last(happened.Shown):
                yield say("example.shown_bust")
            case happened.Bust() if isinstance(game.move, Roll):
                yield say("example.bust")
            case happened.Bust():
                yield say("told.busts", player=self.roller(game))
            case happened.Counted(_, busts) if game.rules.bust_penalty.in_a_row > 1:
                yield say("example.counted", busts)

    def _of_a_keep(self, game: Game, kept: happened.Kept) -> str:
        gain = points_kept(game)
        key = "keeps_for" if gain == kept.at_risk else "keeps_more"
        group = "example" if self.dice_are_pictured else "told"
        return say(
            f"{group}.{key if gain else 'keeps'}",
            gain,
            player=self.roller(game),
            dice=write_dice(kept.dice),
            count=len(kept.dice),
            total=kept.at_risk,
        )

    def _of_a_tutto(self, game: Game, tutto: happened.Tutto) -> Iterator[str]:
        is_named = game.previous.state.turn.phase not in DRAWING and not unseen_card(game.rules)
        card = game.previous.card if is_named else None
        if card and tutto.completes and not isinstance(game.move, Event):  # entered on a score pad, without dice
            yield say("told.completes", player=self.roller(game), name=self.card_name(card.id))
            return
        yield say("example.tutto")
        if card and card.tuttos > 1 and not card.endless:
            yield say("example.tuttos", tutto.number, needed=card.tuttos)
        if not tutto.completes:
            yield say("told.again")

    def _of_the_points(self, game: Game, effect: happened.Effect) -> Iterator[str]:
        match effect:
            case happened.Owed() if game.card and not game.last(happened.Charged):
                yield say("example.owed")
            case happened.Charged(payers=()):
                yield say("example.nobody_pays")
            case happened.Paid(_, seat, points, score) if points:
                yield say("told.pays", points, player=self.names[seat], score=score)
            case happened.Secured(_, points) if points:
                yield say("example.secures", points, player=self.roller(game))
            case happened.Lost(_, points) if points:
                yield say("example.lost", points)
            case happened.Banked(_, points) if points or isinstance(game.move, Bank):
                yield say("example.banks", points, player=self.roller(game))
            case happened.Banked(clause) if clause not in ("skip", "bust-banks"):  # those have told of the end already
                yield say("example.ends")

    def _of_the_ending(self, game: Game, effect: happened.Effect) -> Iterator[str]:
        match effect:
            case happened.EndTriggered(_, seats):
                yield say("example.target")
                if seats:
                    yield say("told.last_turns", player=self.players(*seats))
            case happened.Tied("deciding-round", seats, score):
                yield say("told.playoff", score, player=self.players(*seats))
            case happened.Tied("tie-play-on", seats, score):
                yield say("told.play_on", score, player=self.players(*seats))
            case happened.Won(_, seats, outright):
                by_score = "told.share" if len(seats) > 1 else "told.wins"
                key = "told.outright" if outright else by_score
                yield say(key, game.state.scores[seats[0]], player=self.players(*seats))


def in_two_parts(effects: happened.Effects) -> tuple[happened.Effects, happened.Effects]:
    """What a move did to the turn, and what that means for the end of the game. The scores stand between the two."""
    of_the_turn = tuple(each for each in effects if isinstance(each, happened.TurnEffect))
    return of_the_turn, effects[len(of_the_turn) :]


def points_kept(game: Game) -> int:
    """What the dice that the last move kept have added to the turn."""
    kept = game.last(happened.Kept)
    return kept.at_risk - game.previous.state.turn.points if kept else 0


def _of_a_reward(game: Game, effect: happened.Rewarded) -> Iterator[str]:
    """The engine gives each total, for the parts of the reward up to this one."""
    _, hand, points, *_ = game.previous.state.turn
    assert hand
    own_points = points + points_kept(game) - hand.carry
    reward = hand.card.reward
    added = hand.carry + own_points + reward.add
    unmultiplied, _ = rewarded(reward._replace(multiply=1), hand.carry, own_points)
    total, _ = rewarded(reward, hand.carry, own_points)
    if effect.clause == "reward-add":
        yield say("example.reward_more" if added > reward.add else "example.reward", effect.amount, total=added)
    elif effect.clause == "reward-carry":
        yield say("example.dropped", effect.amount, total=unmultiplied)
    elif multiplied := (total - unmultiplied) // (effect.amount - 1):
        yield say("example.multiplied", effect.amount, points=multiplied, total=total)
