"""Changes to the rules that might account for one wrong answer."""

from collections.abc import Iterator, Sequence
from functools import cache

from tutto_ref.engine import Bank, Dice, Draw, Keep, score_roll
from tutto_ref.engine.scoring import contains
from tutto_ref.rulesets import Json, Ruleset, house_rule_names
from tutto_ref.rulesets.keys import RULE_SECTIONS, KeyPath, choices_of, format_keys, patch_for, settings, value_at
from tutto_ref.rulesets.shipped import shipped_patch
from tutto_ref.table.summaries import Summary, cards_in

from ..adapter.runner import Result
from ..questions import Play, Score, Step, Worth, filled_in
from .target_and_counts import Measures

_CARDS_BACK = 3  # how many of the cards before a wrong step are suspected


@cache
def house_rules() -> dict[str, Json]:
    """The patch of each shipped house rule. Those that set fewer keys come first, so that they win a tie."""
    patches = {
        name: {k: v for k, v in shipped_patch(name).items() if k in RULE_SECTIONS} for name in house_rule_names()
    }
    return dict(sorted(patches.items(), key=lambda each: len(settings(each[1]))))


def guesses(ruleset: Ruleset, result: Result, evidence: Sequence[Result], measures: Measures) -> Iterator[Json]:
    """Known house rules come first, so that they win a tie. Targets and counts are measured, never guessed."""
    for patch in house_rules().values():
        cards = patch.get("cards", {})
        is_measured = "target" in patch.get("game", {}) or any("count" in card for card in cards.values())
        if not is_measured and set(cards) <= set(ruleset.data["cards"]):
            yield patch
    question, step = result.case.question, result.wrong_step
    assert result.actual and step is not None
    actual = filled_in(result.actual[step], result.case.expected[step])
    if isinstance(question, Score) and isinstance(actual, Worth):
        yield from _scoring_guesses(ruleset, tuple(sorted(question.dice)), actual.points, evidence)
    elif isinstance(question, Play) and isinstance(actual, Step):
        expected = result.case.expected[step]
        assert isinstance(expected, Step)
        gaps = {got - due for got, due in zip(actual.scores or (), expected.scores or (), strict=False)} - {0}
        if bool(actual.winners) != bool(expected.winners):
            yield measures.target(ruleset.rules)
        if isinstance(question.events[step], Draw) and actual.accepted != expected.accepted:
            yield measures.counts(ruleset.rules)
        yield from _play_guesses(ruleset, question, step, sorted(gaps))
        if _is_bank(question.events[step]) and actual.accepted != expected.accepted:
            yield from _least_banks(evidence)


def _play_guesses(ruleset: Ruleset, question: Play, step: int, gaps: list[int]) -> Iterator[Json]:
    events = question.events[: step + 1]
    cards = list(dict.fromkeys(reversed(list(cards_in(events)))))[:_CARDS_BACK]
    for key, rule in format_keys().items():
        path = tuple(key.split("."))
        for own in [("cards", card, *path[2:]) for card in cards] if path[0] == "cards" else [path]:
            if (now := value_at(ruleset.data, own)) is not None:
                values = choices_of(rule) or _amounts(own, now, gaps)
                allowed = (v for v in values if "minimum" not in rule or rule["minimum"] <= v <= rule["maximum"])
                yield from (patch_for(own, value) for value in allowed if value != now)
    for card in (each for each in cards if ruleset.data["cards"][each]["endless"]):
        yield {"cards": {card: {"endless": False, "then": "bank"}}}  # neither key shows without the other
    kept = [tuple(event.dice) for event in events if isinstance(event, Keep)]
    for path, dice in _priced(ruleset.data):
        if any(contains(each, dice) for each in kept):
            points = value_at(ruleset.data, path)
            yield from (patch_for(path, points + gap) for gap in gaps if points + gap > 0)


def _amounts(path: KeyPath, now: int, gaps: list[int]) -> list[int]:
    if path[2:] == ("reward", "add"):
        return [now + gap for gap in gaps]
    if path[2:] == ("penalty", "points"):
        return [now - gap for gap in gaps]
    if path[2:] == ("reward", "multiply") and gaps:
        return [1, 2, 3, 4, 5, 10]
    return [now - 1, now + 1] if path[-1] == "tuttos" else []


def _priced(data: Json) -> Iterator[tuple[KeyPath, Dice]]:
    """Each amount in the scoring table that belongs to exact dice."""
    for label, entry in data["scoring"].items():
        if "dice" in entry:
            yield ("scoring", label, "points"), tuple(sorted(entry["dice"]))
        for face in entry.get("points_by_face", ()):
            yield ("scoring", label, "points_by_face", face), (int(face),) * entry["alike"][0]


def _is_bank(move: object) -> bool:
    return isinstance(move, Bank) or (isinstance(move, Summary) and move.end == "bank")


def _least_banks(evidence: Sequence[Result]) -> Iterator[Json]:
    """The least that was seen banked by choice: at any score, and at 0."""
    banks = []
    for result in evidence:
        if isinstance(result.case.question, Play) and result.actual:
            play = result.case.question
            steps = [Step(True, 0, play.scores, ()), *(step for step in result.actual if isinstance(step, Step))]
            for event, before, after in zip(play.events, steps, steps[1:], strict=False):
                if _is_bank(event) and after.accepted:
                    seats = list(zip(before.scores or (), after.scores or (), strict=False))
                    banks += [(new - old, old) for seat, (old, new) in enumerate(seats) if seat == before.player]
    for key, gains in (
        ("min_bank", [gain for gain, _ in banks]),
        ("opening", [gain for gain, old in banks if old <= 0]),
    ):
        yield from ({"turn": {key: least}} for least in (0, min(gains, default=0)) if 0 <= least <= 10**9)


def _scoring_guesses(ruleset: Ruleset, dice: Dice, points: int, evidence: Sequence[Result]) -> Iterator[Json]:
    if not 0 <= points <= 10**9:
        return
    data, shape = ruleset.data, sorted((dice.count(face) for face in set(dice)), reverse=True)
    same_shape = [label for label, entry in data["scoring"].items() if sorted(entry.get("alike", ()))[::-1] == shape]
    for path, priced in _priced(data):
        if priced == dice:
            yield patch_for(path, points) if points else patch_for(path if len(path) == 4 else path[:2], None)
    for label in same_shape:
        yield {"scoring": {label: None}}
        if "points" in data["scoring"][label] and points:
            yield {"scoring": {label: {"points": points}}}
        elif points:
            yield {"scoring": {label: {"points_by_face": {str(dice[0]): points}}}}
    # Dice that are worth no more than a part of them are dead dice being accepted, which no ruleset can say.
    if same_shape or points <= score_roll(ruleset.rules.scoring, dice):
        return
    label = "alike_" + "_".join(map(str, shape))
    yield {"scoring": {"dice_" + "_".join(map(str, dice)): {"dice": list(dice), "points": points}}}
    yield {"scoring": {label: {"alike": shape, "points": points}}}
    if len(shape) == 1:
        by_face = {
            str(question.dice[0]): worth.points
            for result in evidence
            if isinstance(question := result.case.question, Score) and question.dice == question.dice[:1] * len(dice)
            for worth in result.actual or ()
            if isinstance(worth, Worth) and score_roll(ruleset.rules.scoring, question.dice) < worth.points <= 10**9
        }
        yield {"scoring": {label: {"alike": shape, "points_by_face": dict(sorted(by_face.items()))}}}
