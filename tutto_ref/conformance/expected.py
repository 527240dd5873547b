"""Questions put to the reference engine: the answers, and the protocol level that they need."""

from collections.abc import Collection, Iterator, Sequence

from tutto_ref.engine import Draw, Event, Keep, Refusal, Rules, State, apply, new_game, score_keep, score_roll

from .questions import LARGEST_NUMBER, LEVELS, Play, Question, Score, Step, Worth

# Refusals that an implementation never meets if it deals, rolls and offers only the choices that are open.
REFEREE_REASONS = frozenset(
    {"game_over", "card_used_up", "wrong_number_of_dice", "not_rolled", "card_not_complete"}
    | {"draw_first", "roll_first", "keep_first", "already_kept", "card_is_complete"}
)


def won_outright(before: State, event: Event) -> bool:
    """For an event that ended a turn: whether it did so by completing a card that wins the game."""
    return bool(isinstance(event, Keep) and before.turn.hand and before.turn.hand.card.reward.win)


class Replay:
    """A game in progress that takes refused events in its stride."""

    def __init__(self, rules: Rules, scores: Sequence[int]) -> None:
        self.rules = rules
        self.state = new_game(rules, scores)
        self.level = "turn"  # the lowest that covers the events so far
        self.refusal: Refusal | None = None  # of the last event
        self.turns = 0  # that have ended
        self.outright = False

    def step(self, event: Event) -> Step:
        before = self.state
        if self.turns and self.level == "turn":
            self.level = "game"
        try:
            self.state = state = apply(self.rules, before, event)
            self.refusal = None
        except Refusal as refusal:
            state, self.refusal = before, refusal
            if refusal.reason in REFEREE_REASONS:
                self.level = "referee"
        else:
            if state.turn.hand is None:
                self.turns += 1
                self.outright = won_outright(before, event)
            if self.level == "turn" and (
                max(state.scores) >= self.rules.target or (isinstance(event, Draw) and not any(before.pile))
            ):
                self.level = "game"
        return Step(self.refusal is None, state.player, None if self.outright else state.scores, state.winners)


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
    elif may_start(rules, question.scores):
        replay = Replay(rules, question.scores)
        highest = max(map(LEVELS.index, levels), default=0)
        for event in question.events:
            step = replay.step(event)
            if replay.level not in levels and LEVELS.index(replay.level) > highest:
                return
            if replay.state.turn.points > LARGEST_NUMBER:
                return
            yield step


def may_start(rules: Rules, scores: Sequence[int]) -> bool:
    return rules.min_players <= len(scores) <= rules.max_players and min(scores) >= 0 and max(scores) < rules.target


def level_of(rules: Rules, question: Question) -> str:
    if isinstance(question, Score):
        return question.op.removeprefix("score_")
    replay = Replay(rules, question.scores)
    for event in question.events:
        replay.step(event)
    return replay.level


def may_be_asked(rules: Rules, question: Question) -> bool:
    """The protocol never sends unknown cards or faces, nor a table that the rules do not allow."""
    if isinstance(question, Play):
        faces = [face for event in question.events for face in getattr(event, "dice", ())]
        cards_known = all(event.card in rules.places for event in question.events if isinstance(event, Draw))
        return cards_known and max(faces, default=1) <= rules.faces and may_start(rules, question.scores)
    return len(question.dice) <= rules.dice_count and max(question.dice) <= rules.faces


def usual_table(rules: Rules, seats: int = 2) -> tuple[int, ...]:
    """Scores of 0 for this many players, or for the nearest number that the rules allow."""
    return (0,) * min(max(seats, rules.min_players), rules.max_players)
