"""Fuzzing: generated games against the reference engine, and a difference shrunk by Hypothesis to a short case."""

import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import Flaky, NoSuchExample

from tutto_ref.engine import Bank, Draw, Event, Keep, Roll, Rules, dice_left
from tutto_ref.engine.scoring import selections

from .adapter.runner import Result, Runner
from .cases.generate.card_roles import CardRoles
from .cases.generate.families.endings import gain_of
from .cases.generate.families.games import loaded_move
from .cases.generate.picker import Picker
from .cases.generate.script import Script, Unwritten
from .cases.generate.ways_to_play_a_card import all_ways, play_way
from .cases.written import Case
from .diagnose.facts import facts_by_step
from .expected import level_of, predict
from .questions import Play, Question, Score, length

SHRINKING_SECONDS = 20
_BATCH = 200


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


# By whether a card is being played. Hypothesis shrinks toward the first of each.
_BETWEEN_CARDS: Sequence[Callable[[Script], object]] = (
    Script.score, Script.pass_turn, _complete_a_card, _any_turn, _loaded_moves, _loaded_moves, _complete_a_card
)  # fmt: skip
_IN_A_CARD: Sequence[Callable[[Script], object]] = (
    Script.finish, Script.lose, Script.keep, Script.tutto, _honest_roll, _loaded_moves, _honest_roll
)  # fmt: skip


def _game(roles: CardRoles, referee: bool, scores: list[int], plan: list[tuple[int, int]]) -> Question:
    """Any plan is a game, also with parts cut out, which is what lets it shrink."""
    script = Script(roles, scores, "fuzz")
    for choice, seed in plan:
        script.picker = Picker(str(seed))
        with suppress(Unwritten):
            if choice == len(_IN_A_CARD) and referee:
                _anything(script)
            elif script.state.winners:
                break
            elif script.state.turn.phase == "rolled" or (script.state.turn.phase == "complete" and choice == 0):
                script.finish()
            else:
                actions = _BETWEEN_CARDS if script.state.turn.phase in ("start", "complete") else _IN_A_CARD
                actions[choice % len(actions)](script)
    return Play(tuple(scores), tuple(script.events))


def questions(rules: Rules, levels: Sequence[str]) -> st.SearchStrategy[Question]:
    roles = CardRoles(rules)
    dice = st.lists(st.integers(1, rules.faces), min_size=1, max_size=rules.dice_count).map(tuple)
    scoring = [st.builds(Score, st.just(f"score_{level}"), dice) for level in ("roll", "keep") if level in levels]
    if not set(levels) - {"roll", "keep"}:
        return st.one_of(scoring)
    small = gain_of(roles, Script.score)
    score = st.one_of(
        st.integers(0, (rules.target - 1) // roles.unit).map(lambda units: units * roles.unit),
        st.integers(1, 3).map(lambda turns: min(max(rules.target - turns * small, 0), rules.target - 1)),
        st.sampled_from([0, rules.target // 3, rules.target - 1]),
    )
    action = st.tuples(st.integers(0, len(_IN_A_CARD)), st.integers(0, 9999))
    plans = st.sampled_from([1, 4, 16, 64]).flatmap(lambda least: st.lists(action, min_size=least, max_size=200))
    tables = st.lists(score, min_size=rules.min_players, max_size=rules.max_players)
    games = st.builds(_game, st.just(roles), st.just("referee" in levels), tables, plans)
    return st.integers(0, 9).flatmap(lambda pick: st.one_of(scoring) if scoring and pick == 9 else games)


@dataclass
class Outcome:
    games: int = 0
    events: int = 0
    difference: Result | None = None  # the shortest so far


class _Enough(BaseException):
    """Not an `Exception`, which Hypothesis would take for a finding."""


def fuzz(runner: Runner, rules: Rules, seed: int, seconds: float, outcome: Outcome) -> None:
    """Fills in `outcome` as it goes, so that it outlives an interruption."""
    levels, deadline = runner.session.hello.levels, time.monotonic() + seconds

    def differs(question: Question) -> bool:
        nonlocal deadline
        if runner.gave_up or (outcome.games and time.monotonic() > deadline):
            raise _Enough
        results: list[Result] = []
        if case := _case(rules, question, levels, seed):
            runner.run([case], results)
        if not results or not results[0].failed:
            if results and not outcome.difference:
                outcome.games, outcome.events = outcome.games + 1, outcome.events + len(results[0].case.expected)
            return False
        if not outcome.difference:
            outcome.games, deadline = outcome.games + 1, time.monotonic() + SHRINKING_SECONDS
        found = [each for each in (outcome.difference, _up_to_the_difference(rules, results[0])) if each]
        outcome.difference = min(reversed(found), key=lambda each: length(each.case.question))
        return True

    strategy, source = questions(rules, levels), Random(seed)
    limits = settings(
        max_examples=_BATCH,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    with tempfile.TemporaryDirectory() as scratch, suppress(_Enough, Flaky):
        set_hypothesis_home_dir(scratch)  # else it leaves a folder where the command was run
        try:
            while not outcome.difference:
                with suppress(NoSuchExample):
                    find(strategy, differs, settings=limits, random=Random(source.getrandbits(64)))
        finally:
            set_hypothesis_home_dir(None)


def _case(rules: Rules, question: Question, levels: Sequence[str], seed: int) -> Case | None:
    """As far as the levels reach."""
    expected = list(predict(rules, question, levels))
    if isinstance(question, Play):
        question = Play(question.scores, question.events[: len(expected)])
    return Case(f"fuzz/seed-{seed}", "Found by fuzzing", "", (), question, expected, True) if expected else None


def _up_to_the_difference(rules: Rules, result: Result) -> Result:
    question, expected = result.case.question, result.case.expected
    if isinstance(question, Play) and (step := result.wrong_step) is not None:
        question, expected = Play(question.scores, question.events[: step + 1]), expected[: step + 1]
    *_, facts = facts_by_step(rules, question)
    touched = tuple(dict.fromkeys(fact[0] for fact in facts if fact[0] != "players"))[:3]
    case = replace(result.case, question=question, expected=expected, level=level_of(rules, question), clauses=touched)
    return replace(result, case=case)
