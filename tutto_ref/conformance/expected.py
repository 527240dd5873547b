"""Questions put to the reference engine: the answers, and the protocol level that they need."""

from collections.abc import Collection, Iterator

from tutto_ref.engine import Bank, Draw, Event, Refusal, Rules, score_keep, score_roll
from tutto_ref.engine.effects import Refilled
from tutto_ref.engine.turn import take_card
from tutto_ref.explore.game import effect_of, may_start
from tutto_ref.table.replay import Replay
from tutto_ref.table.summaries import Move, Summary, cards_in, summaries, summary_of

from .questions import LARGEST_NUMBER, LEVELS, PLAY_LEVELS, Play, Question, Score, Step, StepOrRefusal, Worth

# Refusals that an implementation never meets if it deals, rolls and offers only the choices that are open.
REFEREE_REASONS = frozenset(
    {"game_over", "card_used_up", "wrong_number_of_dice", "not_rolled", "card_not_complete"}
    | {"draw_first", "roll_first", "keep_first", "already_kept", "card_is_complete"}
)
_ONE_MOVE_LEFT = ("card_set_aside", "must_roll_again")  # a player may well ask to bank then, but for nothing else


def needs_referee(event: Event, refusal: Refusal) -> bool:
    return refusal.reason in REFEREE_REASONS or (refusal.reason in _ONE_MOVE_LEFT and not isinstance(event, Bank))


class Expectation(Replay):
    """A replay that gives each event's step as the protocol has it."""

    level = "turn"  # the lowest that covers the events so far
    _turn_has_ended = False

    def step(self, event: Move) -> Step:
        accepted, state = self.attempt(event), self.state
        if isinstance(event, Summary):
            self.level = "sheet"
        elif self.refusal and needs_referee(event, self.refusal):
            self.level = "referee"
        elif self.level == "turn":
            refilled = isinstance(event, Draw) and effect_of(Refilled, self.effects)
            if self._turn_has_ended or refilled or max(state.scores) >= self.rules.target:
                self.level = "game"
            self._turn_has_ended = accepted and state.turn.hand is None
        return Step(accepted, state.player, None if self.outright else state.scores, state.winners)


def worth(rules: Rules, question: Score) -> Worth:
    if question.op == "score_roll":
        return Worth(True, score_roll(rules.scoring, question.dice))
    points = score_keep(rules.scoring, question.dice)
    return Worth(points is not None, points or 0)


def predict(rules: Rules, question: Question, levels: Collection[str] = LEVELS) -> Iterator[Step | Worth]:
    """The right answer, as far as an implementation of these levels owes one.

    A script that was made for other rules can stray beyond its level: its `bank` may come after the turn has ended.
    """
    if isinstance(question, Score):
        yield worth(rules, question)
    elif question.is_sheet:
        yield from _turn_by_turn(rules, question) if may_start(rules, question.scores) else ()
    elif may_start(rules, question.scores):
        replay = Expectation(rules, question.scores)
        highest = max((place for place, level in enumerate(PLAY_LEVELS) if level in levels), default=-1)
        for event in question.events:
            step = replay.step(event)
            if replay.level not in levels and PLAY_LEVELS.index(replay.level) > highest:
                return
            if replay.state.turn.points > LARGEST_NUMBER:
                return
            yield step


def _turn_by_turn(rules: Rules, sheet: Play) -> Iterator[Step]:
    """A keeper owes nothing after its game has ended, nor after a turn that it may or may not have entered."""
    replay = Expectation(rules, sheet.scores)
    for turn in sheet.events:
        assert isinstance(turn, Summary)
        step = replay.step(turn)
        if any(each.clause == "reward-carry" for each in replay.effects) and summary_of(turn, replay.effects) != turn:
            yield StepOrRefusal(*step)
            return
        yield step
        if step.winners:
            return


def as_sheet(rules: Rules, play: Play) -> tuple[Play, list[int]]:
    """The game's whole turns, and the place of the event that ended each."""
    turns = dict(summaries(rules, play.scores, (each for each in play.events if not isinstance(each, Summary))))
    return Play(play.scores, tuple(turns.values())), list(turns)


def level_of(rules: Rules, question: Question) -> str:
    if isinstance(question, Score):
        return question.op.removeprefix("score_")
    replay = Expectation(rules, question.scores)
    for event in question.events:
        replay.step(event)
    return replay.level


def may_be_asked(rules: Rules, question: Question) -> bool:
    """The protocol never sends unknown cards or faces, nor a table that the rules do not allow."""
    if isinstance(question, Play) and question.is_sheet:
        return may_start(rules, question.scores) and _is_legal_play(rules, question)
    if isinstance(question, Play):
        faces = [face for event in question.events for face in getattr(event, "dice", ())]
        cards_known = all(event.card in rules.places for event in question.events if isinstance(event, Draw))
        return cards_known and max(faces, default=1) <= rules.faces and may_start(rules, question.scores)
    return len(question.dice) <= rules.dice_count and max(question.dice) <= rules.faces


def _is_legal_play(rules: Rules, sheet: Play) -> bool:
    pile = rules.deck
    try:
        for card in cards_in(sheet.events):
            pile = take_card(rules, pile, card)[1]
    except Refusal:
        return False
    return all(map(Replay(rules, sheet.scores).attempt, sheet.events))
