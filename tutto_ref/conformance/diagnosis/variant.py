"""The variant that a program plays, read as a whole: its scoring table and, in a game without cards, its other rules.

Cases that were made for other rules go wrong for many reasons at once. So the variant is asked for, and not guessed.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.checks.dead_ends import dead_ends
from tutto_ref.rulesets.patches import patch_between, with_table
from tutto_ref.rulesets.worths import written_worths

from ..adapter.runner import Result
from ..questions import PLAY_LEVELS, Score, Worth, length
from .experiments import Experimenter
from .played_rules import PlayedRules, played_keeps, prober_that_plays, with_outcomes
from .probing import Prober
from .scoring_table import Answers, every_set, read_table
from .target_and_counts import Measures

_MOST_SETS = 3003  # of dice, as with eight of six faces


class Variant(NamedTuple):
    """What a program seems to play, as a patch, with the answers that its table was read from."""

    patch: Json
    answers: Answers


def read_variant(
    experimenter: Experimenter, ruleset: Ruleset, results: Sequence[Result], measures: Measures, *, may_play: bool
) -> Variant:
    """Asks what the results leave open. Games are asked only if the adapter `may_play` them, and has failed one."""
    rules, levels = ruleset.rules, experimenter.session.hello.levels
    if comb(rules.dice_count + rules.faces, rules.faces) > _MOST_SETS:
        return Variant({}, {})
    scored = [each for each in results if isinstance(each.case.question, Score)]
    fails_in_play = any(each.failed and each.case.level in PLAY_LEVELS for each in results)
    prober = None
    if may_play and fails_in_play and unseen_card(rules):
        prober = prober_that_plays(experimenter, rules)
    played = _with_dice(ruleset, prober.rules.dice_count if prober else _dice_scored(scored, rules.dice_count))
    answers: Answers = {}
    if played is not ruleset or any(each.failed for each in scored):
        answers = _every_answer(experimenter, played, scored)
        played = with_table(played, read_table(played, answers))
    if prober:
        played = with_table(played, with_outcomes(prober, played))
        if {"roll", "keep"}.isdisjoint(levels):
            answers = played_keeps(prober, played)
            played = with_table(played, read_table(played, answers))
        played = _with_played_rules(prober, played, measures)
    patch = patch_between(ruleset, played)
    is_a_game = not patch or not (any(contradictions(played.data, {})) or any(dead_ends(played.rules)))
    return Variant(patch if is_a_game else {}, answers)


def _with_played_rules(prober: Prober, ruleset: Ruleset, measures: Measures) -> Ruleset:
    played = PlayedRules(prober, ruleset)
    if not played.measure_the_turn():
        return played.ruleset
    plays_games = "game" in prober.experimenter.session.hello.levels
    played.ruleset = played.ruleset.patched(measures.target(played.ruleset.rules))
    played.measure_busts(in_one_turn=not plays_games)
    if plays_games:
        played.measure_the_end()
    return played.ruleset


def _dice_scored(scored: Sequence[Result], usual: int) -> int:
    """One fewer if the adapter scores all smaller sets, and none of the usual size."""
    answered = {length(each.case.question) for each in scored if each.actual}
    broken = {length(each.case.question) for each in scored if each.error}
    return usual - 1 if broken == {usual} and max(answered, default=0) == usual - 1 > 0 else usual


def _with_dice(ruleset: Ruleset, count: int) -> Ruleset:
    """With so many dice, and without the combinations that need more."""
    if count == ruleset.rules.dice_count:
        return ruleset
    too_large: Json = {}
    for label, entry in ruleset.data["scoring"].items():
        if not entry["nothing"] and any(len(dice) > count for dice in written_worths(ruleset.rules, entry)):
            too_large[label] = None
    return ruleset.patched({"dice": {"count": count}, "scoring": too_large})


def _every_answer(experimenter: Experimenter, ruleset: Ruleset, scored: Sequence[Result]) -> Answers:
    """For each set of dice, at each level of scoring that the adapter claims."""
    recorded = {}
    for result in scored:
        question = result.case.question
        assert isinstance(question, Score)
        recorded[question._replace(dice=tuple(sorted(question.dice)))] = result
    answers = {}
    for dice in every_set(ruleset.rules):
        for level, question in (("roll", Score("score_roll", dice)), ("keep", Score("score_keep", dice))):
            if level in experimenter.session.hello.levels:
                match (recorded.get(question) or experimenter.survey(question)).actual:
                    case [Worth() as answer]:
                        answers[question] = answer
    return answers
