"""Games for fuzzing, with loaded dice. A seed gives the same ones on any machine."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count

from tutto_ref.engine import Bank, Draw, Event, Keep, Roll, Rules, dice_left
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.scoring import selections

from .adapter.protocol import Hello
from .cases.generate.card_roles import CardRoles
from .cases.generate.families.endings import gain_of
from .cases.generate.families.games import loaded_move
from .cases.generate.picker import Picker
from .cases.generate.script import Script, TooLong, Unwritten
from .cases.generate.ways_to_play_a_card import all_ways, play_way
from .cases.written import Case
from .expected import as_sheet, predict
from .questions import PLAY_LEVELS, Play, Question, Score

_ACTIONS = (2, 2, 8, 8, 8, 32, 32, 32, 128)  # the most in one game
_LONG_GAME = 600


def _any_turn(script: Script) -> None:
    card = script.pick(script.left_of(script.roles.cards))
    play_way(script, card, script.pick(all_ways(script.roles, card)))


def _complete_a_card(script: Script) -> None:
    script.draw(script.pick(script.left_of(script.roles.completable)))
    script.complete()


def _honest_roll(script: Script) -> None:
    dice = tuple(script.pick(script.roles.dice.faces) for _ in range(dice_left(script.rules, script.state)))
    script.play(Roll(dice))
    for keep in script.picker.shuffled(selections(tuple(sorted(dice)))[:12]):
        if script.state.turn.phase == "rolled":
            script.attempt(Keep(script.picker.shuffled(keep)))
    if script.state.turn.phase == "rolled":
        script.finish()


def _anything(script: Script) -> None:
    dice = tuple(script.pick(script.roles.dice.faces) for _ in range(script.picker.below(script.rules.dice_count + 2)))
    events: list[Event] = [Bank(), Draw(script.pick(script.roles.cards).id), Roll(dice), Keep(dice)]
    script.attempt(script.pick(events))


def _loaded_moves(script: Script) -> None:
    for _ in range(1 + script.picker.below(4) ** 3):
        if not script.state.winners:
            loaded_move(script)


# By whether a card is being played.
_BETWEEN_CARDS: Sequence[Callable[[Script], object]] = (
    Script.score, Script.pass_turn, _complete_a_card, _any_turn, _loaded_moves, _loaded_moves, _complete_a_card
)  # fmt: skip
_IN_A_CARD: Sequence[Callable[[Script], object]] = (
    Script.finish, Script.lose, Script.keep, Script.tutto, _honest_roll, _loaded_moves, _honest_roll
)  # fmt: skip


def _game(roles: CardRoles, referee: bool, scores: list[int], picker: Picker) -> Play:
    lingers = not picker.below(40)  # few turns score, so that the game is long
    script = Script(roles, [0] * len(scores) if lingers else scores, str(picker.below(1 << 30)))
    with suppress(TooLong):
        for _ in range(1 + picker.below(_LONG_GAME if lingers else picker.pick(_ACTIONS))):
            choice, phase = picker.below(len(_IN_A_CARD) + 1), script.state.turn.phase
            if script.state.winners and not (referee and choice == len(_IN_A_CARD)):
                break
            if referee and choice == len(_IN_A_CARD):
                action: Callable[[Script], object] = _anything
            elif phase == "rolled" or (phase == "complete" and choice == 0):
                action = Script.finish
            elif phase == "start" and lingers and picker.below(16):
                action = Script.pass_turn
            else:
                declines = phase == "drawn" and script.card.optional and picker.below(2)
                action = picker.pick(_BETWEEN_CARDS if phase in DRAWING or declines else _IN_A_CARD)
            _attempt(action, script)
    return Play(tuple(scores), tuple(script.events))


def _attempt(action: Callable[[Script], object], script: Script) -> None:
    """An action that the rules have no room for is left half done."""
    try:
        action(script)
    except TooLong:
        raise
    except Unwritten:
        pass


def _question(roles: CardRoles, hello: Hello, picker: Picker) -> Question:
    rules, scoring = roles.rules, [level for level in ("roll", "keep") if level in hello.levels]
    least, most = hello.players or (rules.min_players, rules.max_players)
    tables = range(max(least, rules.min_players), min(most, rules.max_players) + 1)
    if scoring and (len(scoring) == len(hello.levels) or not tables or not picker.below(10)):
        dice = tuple(picker.pick(roles.dice.faces) for _ in range(1 + picker.below(rules.dice_count)))
        return Score("score_roll" if picker.pick(scoring) == "roll" else "score_keep", dice)
    seats = min(picker.pick(tables), picker.pick(tables))
    scores, plays = [_starting_score(roles, picker) for _ in range(seats)], set(PLAY_LEVELS) & set(hello.levels)
    if "sheet" in hello.levels and not (plays and picker.below(4)):
        return as_sheet(rules, _game(roles, False, scores, picker))[0]
    return _game(roles, "referee" in hello.levels, scores, picker)


def _starting_score(roles: CardRoles, picker: Picker) -> int:
    target = roles.rules.target
    anywhere = picker.below((target - 1) // roles.unit + 1) * roles.unit
    near = min(max(target - (1 + picker.below(3)) * _small_gain(roles), 0), target - 1)
    return picker.pick([anywhere, near, picker.pick([0, target // 3, target - 1])])


@lru_cache(1)
def _small_gain(roles: CardRoles) -> int:
    return gain_of(roles, Script.score)


def fuzz_cases(rules: Rules, hello: Hello, seed: int) -> Iterator[Case]:
    """Without end. Each goes as far as the adapter's levels reach."""
    roles = CardRoles(rules)
    for number in count():
        question = _question(roles, hello, Picker(f"{seed} {number}"))
        expected = list(predict(rules, question, hello.levels))
        if isinstance(question, Play):
            question = Play(question.scores, question.events[: len(expected)])
        if expected:
            yield Case(f"fuzz/seed-{seed}", "Found by fuzzing", "", (), question, expected, True)
