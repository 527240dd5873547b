"""`hint` at the prompt: the best move for winning, with each move's chance; or, failing that, the best for points."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from tutto_ref.analysis.advice import DECLINE, Decision, EndsGame, Prospect, prospects
from tutto_ref.analysis.grid import BeyondLimits
from tutto_ref.analysis.incentives import incentives_of
from tutto_ref.analysis.layout import short_of_certain
from tutto_ref.analysis.most_points import MostPoints, tutto_chance
from tutto_ref.analysis.solver import Unsolved
from tutto_ref.analysis.win_table import WinTable, stored_table
from tutto_ref.analysis.winning import Winning, bounds_of_winning
from tutto_ref.engine import Card, Keep, Rules, State, dice_left
from tutto_ref.engine.legality import DRAWING
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.game import may_decline
from tutto_ref.explore.rolls import occasion_in
from tutto_ref.faults import write_dice
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.tables import columns

_KEEPS_IN_A_ROW = 3  # more would not fit on the line


def hint(ruleset: Ruleset, state: State) -> tuple[str, list[str]]:
    """The advice for the player to move; and a row for each move, if its chance of winning can be computed."""
    rules = ruleset.rules
    if state.turn.hand is None:
        return say("hint.nothing_yet", "roll" if unseen_card(rules) else "draw"), []
    wording = _Wording(rules, state, state.turn.hand.card)
    try:
        ranked, is_exact = chances_of_winning(rules, state, stored_table(ruleset))
    except BeyondLimits:
        excuse = say("hint.for_points") if len(state.scores) > 1 else None
        return sentences(excuse, wording.for_points()), []
    heading = say("hint.chances" if is_exact else "hint.estimates")
    shared = say("hint.shared") if rules.tie == "shared" and rules.ending != "at_once" else None
    return sentences(wording.for_winning(ranked), shared, heading), columns(wording.rows(ranked), "><")


def chances_of_winning(rules: Rules, state: State, table: WinTable | None) -> tuple[list[Prospect], bool]:
    """The moves ranked for winning, and whether their chances are exact. Raises `BeyondLimits`.

    They are if the least and the most that each can be would be shown alike.
    """
    if bounds := bounds_of_winning(rules, state, table):
        least, most = (dict(zip((each.move for each in ranked), _chances(ranked), strict=True)) for ranked in bounds)
        if least == most:
            return bounds[0], True
    return prospects(Winning(rules, state, table, counts_cards=True), state), False


class _Wording:
    """Puts ranked moves into words, for one moment of a turn."""

    def __init__(self, rules: Rules, state: State, card: Card) -> None:
        self.rules = rules
        self.state = state
        self.card = card
        self.incentives = incentives_of(rules, state)
        self.going_on = "draw" if state.turn.phase in DRAWING and not unseen_card(rules) else "roll"

    def for_winning(self, ranked: list[Prospect]) -> str:
        """The rows give the reason. Where every move has the same chance, points decide."""
        best, *others = ranked
        if not others:
            return self._only(best.move)
        if best.value == others[-1].value:
            return self.for_points()
        return sentences(self._do(best.move), None if isinstance(best.move, Keep) else self._risk())

    def for_points(self) -> str:
        """The move that is worth the most points, why, and what counts as points."""
        try:
            ranked = prospects(MostPoints(self.rules, self.incentives, counts_cards=True), self.state)
        except Unsolved as error:
            return say("hint.unbounded" if error.unbounded else "hint.unsolved")
        best, *others = ranked
        if not others:
            return self._only(best.move)
        return sentences(self._do(best.move), self._why(best, others[0]))

    def _name(self, move: Decision) -> str:
        """What the sentences call any move but a keep."""
        if move is None:
            return self.going_on
        return "decline" if move is DECLINE else "bank"

    def _do(self, move: Decision) -> str:
        if isinstance(move, Keep):
            return say("hint.keep", dice=write_dice(move.dice))
        return say("hint.do", self._name(move))

    def _only(self, move: Decision) -> str:
        return sentences(self._do(move), say("hint.only_keep" if isinstance(move, Keep) else "hint.may_not_bank"))

    def _why(self, best: Prospect, second: Prospect) -> str:
        if isinstance(best.move, Keep):
            return self._why_keep(best, second)
        if best.ends_game is EndsGame.WINS:
            return say("hint.wins")
        if may_decline(self.state):
            worths = say("hint.card", self._name(second.move), best=round(best.value), second=round(second.value))
            return sentences(worths, *self._counted())
        if second.ends_game is EndsGame.LOSES:
            return say("hint.last_turn")
        if best.move is None and not (self.state.turn.points or self.incentives.bust_penalty or self.incentives.owed):
            return say("hint.nothing_to_lose")
        go, bank = (best, second) if best.move is None else (second, best)
        worths = say("hint.worth", self.going_on, go=round(go.value), bank=round(bank.value))
        return sentences(worths, *self._counted(), self._risk())

    def _why_keep(self, best: Prospect, second: Prospect) -> str:
        assert isinstance(best.move, Keep) and isinstance(second.move, Keep)
        if best.ends_game > second.ends_game:
            return say("hint.keep_wins" if best.ends_game is EndsGame.WINS else "hint.others_lose")
        dice = write_dice(second.move.dice)
        if best.value != second.value:
            worths = say("hint.keep_worth", best=round(best.value), second=round(second.value), dice=dice)
            return sentences(worths, *self._counted())
        one, other = (_percent(tutto_chance(self.rules, self.state, keep.dice)) for keep in (best.move, second.move))
        return say("hint.keep_chance", best=one, second=other, dice=dice)

    def _counted(self) -> Iterator[str]:
        """What is in a move's worth, beside the turn's own points."""
        is_for_a_win = self.incentives.prize and self.card.reward.win
        if self.incentives.win:
            yield say("hint.with_winning_roll", self.incentives.win)
        elif is_for_a_win:
            yield say("hint.with_win", self.incentives.prize)
        if self.incentives.owed or (self.incentives.prize and not is_for_a_win):
            yield say("hint.with_penalty")
        if self.incentives.bust_penalty:
            yield say("hint.with_bust_penalty")

    def _risk(self) -> str | None:
        """The chance that the next roll has nothing to keep, if going on is to roll."""
        if self.going_on != "roll":
            return None
        turn = self.state.turn
        chance = dice_odds(self.rules, self.card).bust_chance(occasion_in(self.rules, turn))
        key = "hint.retries" if turn.hand and turn.hand.retries else "hint.busts"
        return say(key, dice_left(self.rules, self.state), percent=_percent(chance))

    def rows(self, ranked: list[Prospect]) -> Iterator[tuple[str, str]]:
        """Each chance with its move. Under a card that collects, keeps of as many dice with one chance share a row."""
        shared = defaultdict[tuple[str, Hashable], list[Decision]](list)
        for chance, (move, _, _) in zip(_chances(ranked), ranked, strict=True):
            kind = len(move.dice) if self.card.collect and isinstance(move, Keep) else move
            shared[chance, kind].append(move)
        for (chance, _), (first, *others) in shared.items():
            moves = [self._do(first).removesuffix(".")]
            moves += [write_dice(each.dice) for each in others if isinstance(each, Keep)]
            if len(moves) > _KEEPS_IN_A_ROW:
                moves[_KEEPS_IN_A_ROW:] = ["…"]
            yield chance, " / ".join(moves)


def _chances(ranked: list[Prospect]) -> list[str]:
    """In percent, with a second decimal if it takes that to tell the best two apart."""

    def shown(decimals: int) -> list[str]:
        signed = (short_of_certain(each.value, decimals) for each in ranked)
        return [sign + _percent(chance, decimals) for sign, chance in signed]

    coarse, fine = shown(1), shown(2)
    if len(ranked) > 1 and coarse[0] == coarse[1] and fine[0] != fine[1]:
        return fine
    return coarse


def _percent(chance: float, decimals: int = 0) -> str:
    return say("percent", words().number(100 * chance, decimals))
