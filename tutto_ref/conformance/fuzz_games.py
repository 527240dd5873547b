"""Games for fuzzing, with loaded dice. A seed gives the same ones on any machine, so the order of picks is fixed."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll, Rules, dice_left
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.scoring import selections
from tutto_ref.explore.game import may_decline

from .adapter.protocol import Hello
from .cases.generate.card_roles import CardRoles
from .cases.generate.families.endings import gain_of
from .cases.generate.families.games import loaded_move
from .cases.generate.picker import Picker
from .cases.generate.script import Script, TooLong, Unwritten
from .cases.generate.ways_to_play_a_card import Way, all_ways
from .cases.written import Case
from .expected import as_sheet, predict
from .questions import PLAY_LEVELS, Play, Question, Score

_Action = Callable[[Script], object]  # plays one move, or many
_LENGTHS = (2, 2, 8, 8, 8, 32, 32, 32, 128)  # one of these is the most actions in a game
_LONG_GAME = 600  # the same, for a game in which few turns score
_KEEPS_TRIED = 12  # from one roll


def fuzz_cases(rules: Rules, hello: Hello, seed: int) -> Iterator[Case]:
    """Cases without end. Each goes as far as the adapter's levels reach."""
    roles = CardRoles(rules)
    for number in count():
        question = _question(roles, hello, Picker(f"{seed} {number}"))
        expected = list(predict(rules, question, hello.levels))
        if isinstance(question, Play):
            question = Play(question.scores, question.events[: len(expected)])
        if expected:
            yield Case(f"fuzz/seed-{seed}", "Found by fuzzing", "", (), question, expected, True)


def _question(roles: CardRoles, hello: Hello, picker: Picker) -> Question:
    rules = roles.rules
    least, most = hello.players or (rules.min_players, rules.max_players)
    tables = range(max(least, rules.min_players), min(most, rules.max_players) + 1)
    scoring = [level for level in ("roll", "keep") if level in hello.levels]
    only_scores = len(scoring) == len(hello.levels) or not tables
    if scoring and (only_scores or picker.one_in(10)):
        dice = _fair_dice(roles, 1 + picker.below(rules.dice_count), picker)
        return Score("score_roll" if picker.pick(scoring) == "roll" else "score_keep", dice)
    seats = min(picker.pick(tables), picker.pick(tables))
    scores = [_starting_score(roles, picker) for _ in range(seats)]
    if "sheet" in hello.levels and (set(PLAY_LEVELS).isdisjoint(hello.levels) or picker.one_in(4)):
        sheet, _ = as_sheet(rules, _game(roles, scores, picker, with_wrong_moves=False))
        return sheet
    return _game(roles, scores, picker, with_wrong_moves="cheats" in hello.levels)


def _fair_dice(roles: CardRoles, count: int, picker: Picker) -> Dice:
    return tuple(picker.pick(roles.dice.faces) for _ in range(count))


def _starting_score(roles: CardRoles, picker: Picker) -> int:
    target = roles.rules.target
    anywhere = picker.below((target - 1) // roles.unit + 1) * roles.unit
    near = min(max(target - (1 + picker.below(3)) * _small_gain(roles), 0), target - 1)
    return picker.pick([anywhere, near, picker.pick([0, target // 3, target - 1])])


@lru_cache(1)
def _small_gain(roles: CardRoles) -> int:
    return gain_of(roles, Script.score)


def _game(roles: CardRoles, scores: list[int], picker: Picker, *, with_wrong_moves: bool) -> Play:
    is_long = picker.one_in(40)
    start = [0] * len(scores) if is_long else scores
    script = Script(roles, start, str(picker.below(1 << 30)))
    for _ in range(1 + picker.below(_LONG_GAME if is_long else picker.pick(_LENGTHS))):
        action = _next_action(script, picker, is_long, with_wrong_moves)
        if not action:
            break
        try:
            action(script)
        except TooLong:
            break
        except Unwritten:  # the rules have no room for it, and it is left half done
            pass
    return Play(tuple(start), tuple(script.events))


def _next_action(script: Script, picker: Picker, is_long: bool, with_wrong_moves: bool) -> _Action | None:
    eighth = picker.below(8)
    phase = script.state.turn.phase
    if with_wrong_moves and eighth == 7:
        return _any_move
    if script.state.winners:
        return None
    if phase == "rolled" or (phase == "complete" and eighth == 0):
        return Script.finish
    if phase == "start" and is_long and not picker.one_in(16):
        return Script.pass_turn
    declines = may_decline(script.state) and not picker.one_in(2)
    return picker.pick(_BETWEEN_CARDS if phase in DRAWING or declines else _UNDER_A_CARD)


def _any_turn(script: Script) -> None:
    card = script.pick(script.left_of(script.roles.cards))
    Way(card, script.pick(all_ways(script.roles, card))).play(script)


def _complete_a_card(script: Script) -> None:
    script.draw(script.pick(script.left_of(script.roles.completable)))
    script.complete()


def _fair_roll(script: Script) -> None:
    dice = _fair_dice(script.roles, dice_left(script.rules, script.state), script.picker)
    script.play(Roll(dice))
    for keep in script.picker.shuffled(selections(tuple(sorted(dice)))[:_KEEPS_TRIED]):
        if script.state.turn.phase == "rolled":
            script.attempt(Keep(script.picker.shuffled(keep)))
    if script.state.turn.phase == "rolled":
        script.finish()


def _any_move(script: Script) -> None:
    dice = _fair_dice(script.roles, script.picker.below(script.rules.dice_count + 2), script.picker)
    moves: list[Event] = [Bank(), Draw(script.pick(script.roles.cards).id), Roll(dice), Keep(dice)]
    script.attempt(script.pick(moves))


def _loaded_moves(script: Script) -> None:
    for _ in range(1 + script.picker.below(4) ** 3):
        if not script.state.winners:
            loaded_move(script)


_BETWEEN_CARDS: Sequence[_Action] = (
    Script.score, Script.pass_turn, _complete_a_card, _any_turn, _loaded_moves, _loaded_moves, _complete_a_card
)  # fmt: skip
_UNDER_A_CARD: Sequence[_Action] = (
    Script.finish, Script.lose, Script.keep, Script.tutto, _fair_roll, _loaded_moves, _fair_roll
)  # fmt: skip
