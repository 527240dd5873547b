"""Changes to the rules that might account for one wrong answer. `hints` holds them against all the others."""

from collections.abc import Iterator, Sequence
from functools import cache

from tutto_ref.engine import Bank, Dice, Draw, Keep
from tutto_ref.engine.scoring import contains
from tutto_ref.rulesets import Json, Ruleset, house_rule_names
from tutto_ref.rulesets.keys import RULE_SECTIONS, KeyPath, choices_of, format_keys, patch_for, settings, value_at
from tutto_ref.rulesets.shipped import shipped_patch
from tutto_ref.table.summaries import Move, Summary, cards_in

from ..adapter.runner import Result
from ..questions import Play, Step, filled_in
from .evidence import is_game, play_of, score_gaps
from .target_and_counts import MOST_POINTS, Measures

_CARDS_BACK = 3  # before a wrong step, whose keys are guessed at


@cache
def house_rules() -> dict[str, Json]:
    """The patch of each shipped house rule. Those that set fewer keys come first, so that they win a tie."""
    patches = {}
    for name in house_rule_names():
        patches[name] = {section: keys for section, keys in shipped_patch(name).items() if section in RULE_SECTIONS}
    return {name: patches[name] for name in sorted(patches, key=lambda name: len(settings(patches[name])))}


def guesses(ruleset: Ruleset, result: Result, evidence: Sequence[Result], measures: Measures) -> Iterator[Json]:
    """Patches to try on a wrong answer. Known house rules come first, so that they win a tie."""
    for patch in house_rules().values():
        cards = patch.get("cards", {})
        sets_target_or_count = "target" in patch.get("game", {}) or any("count" in card for card in cards.values())
        if not sets_target_or_count and set(cards) <= set(ruleset.data["cards"]):  # `measures` has those
            yield patch
    if not is_game(result):  # `scoring_table` reads those
        return
    question, step = result.case.question, result.wrong_step
    assert result.actual and step is not None
    due = result.case.expected[step]
    got = filled_in(result.actual[step], due)
    assert isinstance(question, Play) and isinstance(due, Step) and isinstance(got, Step)
    move = question.events[step]
    if bool(got.winners) != bool(due.winners):
        yield measures.target(ruleset.rules)
    if isinstance(move, Draw) and got.accepted != due.accepted:
        yield measures.counts(ruleset.rules)
    yield from _of_play(ruleset, question.events[: step + 1], sorted(set(score_gaps(due, got).values())))
    if _is_bank(move) and got.accepted != due.accepted:
        yield from _of_least_banks(evidence)


def _of_play(ruleset: Ruleset, moves: Sequence[Move], gaps: list[int]) -> Iterator[Json]:
    """Another value for any one key, or for any amount that was kept. `gaps` are by how much scores are wrong."""
    latest_first = list(cards_in(moves))[::-1]
    cards = list(dict.fromkeys(latest_first))[:_CARDS_BACK]
    for key, schema in format_keys().items():
        keys = [key.replace("*", card) for card in cards] if key.startswith("cards.") else [key]
        for path in (tuple(each.split(".")) for each in keys):
            yield from _other_values(path, value_at(ruleset.data, path), schema, gaps)
    for card in cards:
        if value_at(ruleset.data, ("cards", card, "endless")):  # a log may name a card that there is not
            yield {"cards": {card: {"endless": False, "then": "bank"}}}  # neither key shows without the other
    kept = [tuple(move.dice) for move in moves if isinstance(move, Keep)]
    for path, dice in _prices_of_dice(ruleset.data):
        if any(contains(each, dice) for each in kept):
            points = value_at(ruleset.data, path)
            yield from (patch_for(path, points + gap) for gap in gaps if points + gap > 0)


def _other_values(path: KeyPath, now: object, schema: Json, gaps: list[int]) -> Iterator[Json]:
    if now is None:
        return
    for value in choices_of(schema) or _amounts(path, now, gaps):
        if value != now and ("minimum" not in schema or schema["minimum"] <= value <= schema["maximum"]):
            yield patch_for(path, value)


def _amounts(path: KeyPath, now: object, gaps: list[int]) -> list[int]:
    match path[2:], now:
        case ("reward", "add"), int(points):
            return [points + gap for gap in gaps]
        case ("penalty", "points"), int(points):
            return [points - gap for gap in gaps]
        case ("reward", "multiply"), _ if gaps:
            return [1, 2, 3, 4, 5, 10]
        case ("tuttos",), int(count):
            return [count - 1, count + 1]
    return []


def _prices_of_dice(data: Json) -> Iterator[tuple[KeyPath, Dice]]:
    for label, entry in data["scoring"].items():
        if "dice" in entry and "points" in entry:
            yield ("scoring", label, "points"), tuple(sorted(entry["dice"]))
        for face in entry.get("points_by_face", ()):
            yield ("scoring", label, "points_by_face", face), (int(face),) * entry["alike"][0]


def _is_bank(move: Move) -> bool:
    return isinstance(move, Bank) or (isinstance(move, Summary) and move.end == "bank")


def _of_least_banks(evidence: Sequence[Result]) -> Iterator[Json]:
    """Sets each least amount for a bank to 0, or to the least that the answers bank."""
    banks = [bank for result in evidence if is_game(result) for bank in _scores_around_banks(result)]
    least_gains = {
        "min_bank": min((new - old for old, new in banks), default=0),
        "opening": min((new - old for old, new in banks if old <= 0), default=0),
    }
    for key, gain in least_gains.items():
        yield {"turn": {key: 0}}
        if 0 <= gain <= MOST_POINTS:
            yield {"turn": {key: gain}}


def _scores_around_banks(result: Result) -> Iterator[tuple[int, int]]:
    play = play_of(result)
    steps = [Step(True, 0, play.scores, ()), *(step for step in result.actual or () if isinstance(step, Step))]
    for move, before, after in zip(play.events, steps, steps[1:], strict=False):
        if _is_bank(move) and after.accepted:
            seats = enumerate(zip(before.scores or (), after.scores or (), strict=False))
            yield from (scores for seat, scores in seats if seat == before.player)
