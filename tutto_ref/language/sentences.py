"""Rules as sentences. All of them are plain text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutto_ref.engine import Refusal, Rules, State, dice_left
from tutto_ref.explore.rolls import still_missing
from tutto_ref.faults import write_dice
from tutto_ref.rulesets.facts import facts_about, has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, is_default, key_of, settings, value_at
from tutto_ref.rulesets.ruleset import Ruleset, has_points
from tutto_ref.rulesets.shipped import Json
from tutto_ref.rulesets.worths import paying_worths, spread_of

from .words import Words

# The order of a card's sentences: what it is played for, and then its limits.
_GOAL = (
    *("retries", "skip", "collect.faces", "collect.alike", "tuttos", "endless"),
    *("reward.win", "reward.add", "reward.carry", "reward.multiply", "penalty.who", "reward.secure", "on_bust"),
)
_LIMITS = ("optional", "collect.order", "keep", "dice_score", "may_bank", "penalty.lead", "penalty.when", "then")
_REWARDS_IN_POINTS = (("reward", "add"), ("reward", "carry"), ("reward", "multiply"))
_TOLD_AT_DEFAULT = (("penalty", "who"), ("penalty", "when"))  # a penalty is not clear without them


def rule_sentence(ruleset: Ruleset, path: KeyPath, language: str = "en") -> str:
    """One key and its value; keys that make one rule all give its one sentence. A card's does not name the card."""
    return _sentence(Words(language, facts_about(ruleset.rules, path), ruleset.data["terms"]), ruleset, path)


def _sentence(words: Words, ruleset: Ruleset, path: KeyPath) -> str:
    group = value_at(ruleset.data, path[:-1])
    special = _of_a_card(words, group, path[2:]) if path[0] == "cards" else _of_the_game(words, group, path)
    if special is not None:
        return special
    return words.fill(words.templates["keys"][key_of(path)], group[path[-1]])


def _of_a_card(words: Words, group: Json, key: KeyPath) -> str | None:
    """The sentence of a card's key, if it takes more than the key's own value."""
    keys = words.templates["keys"]
    match key:
        case ("collect", "faces" | "alike"):
            return _collecting(words, group["faces"], group["alike"])
        case ("collect", "order") if group["alike"] and (group["faces"] or len(set(group["alike"])) > 1):
            return f"{words.fill(keys['cards.*.collect.order'], 'any')} {words.templates['together']['groups_open']}"
        case ("reward", "multiply" | "of"):
            is_carried = "carry" in words.facts and group["carry"] == "keep"
            earlier = keys["cards.*.reward.of"][group["of"]] if is_carried else ""
            return words.fill(keys["cards.*.reward.multiply"], group["multiply"], earlier=earlier)
        case ("penalty", "who"):
            return words.fill(keys["cards.*.penalty.who"], group["who"], points=group["points"])
        case ("penalty", "lead") if "carry" not in words.facts:  # then both values come to the same
            return words.fill(keys["cards.*.penalty.lead"], "sheet")
    return None


def _of_the_game(words: Words, group: Json, path: KeyPath) -> str | None:
    """The sentence of a key outside the cards, if it takes more than the key's own value."""
    keys, together = words.templates["keys"], words.templates["together"]
    match path:
        case ("players", _) if group["min"] < group["max"]:
            return words.fill(together["players"], **group)
        case ("game", "ending") if "rivals" not in words.facts:  # for one player all endings come to the same
            return words.fill(keys["game.ending"], "at_once")
        case ("turn", "opening" | "opening_once") if group["opening"] and group["opening_once"]:
            return words.fill(together["opening_once"], group["opening"])
        case ("turn", "bust_penalty", _) if group["points"] and group["in_a_row"] > 1:
            return words.fill(keys["turn.bust_penalty.in_a_row"], group["in_a_row"], points=group["points"])
        case ("turn", "bust_penalty", _):
            return words.fill(keys["turn.bust_penalty.points"], group["points"])
    return None


def group_names(words: Words, sizes: list[int]) -> list[str]:
    """What groups of equal dice are called, the largest first: [2, 2, 3] is a triplet and two pairs."""
    names = words.templates["groups"]
    counted = sorted(Counter(sizes).items(), reverse=True)
    return [words.fill(names.get(size, names["other"]), count, size=size) for size, count in counted]


def _collecting(words: Words, faces: list[int], sizes: list[int]) -> str:
    keys, together = words.templates["keys"], words.templates["together"]
    if not sizes:
        return words.fill(keys["cards.*.collect.faces"], write_dice(faces))
    groups = wanted = words.listed(group_names(words, sizes))
    if len(sizes) > 1:
        wanted = words.fill(together["groups_differ"], groups)
    if not faces:
        return words.fill(keys["cards.*.collect.alike"], wanted)
    wanted = words.fill(together["beside_groups"], write_dice(faces), groups=wanted)
    remark = words.fill(together["groups_share"], words.listed(dict.fromkeys(faces), "or"), groups=groups)
    return f"{words.fill(keys['cards.*.collect.alike'], wanted)} {remark}"


def combination_sentences(words: Words, rules: Rules, entry: Json, before: Json | None = None) -> list[str]:
    """What an entry really does under these rules: first in general, then the dice that score more.

    A condition that the entry had `before`, and has no longer, is taken back in words. None if it never comes up.
    """
    told = _points_of(words, rules, entry) if has_points(entry) else [_outcome_of(words, entry)]
    conditions = list(_conditions_of(words, entry, before))
    return [" ".join([sentence, *conditions]) for sentence in told]


def _conditions_of(words: Words, entry: Json, before: Json | None) -> Iterator[str]:
    """In which rolls an entry exists, and whether it must be confirmed. The usual goes without saying."""
    for key in ("when", "then") if has_points(entry) else ("when",):
        if not all(is_default(("scoring", "*", key), each[key]) for each in (entry, before or entry)):
            yield words.fill(words.templates["keys"][f"scoring.*.{key}"], entry[key])


def _outcome_of(words: Words, entry: Json) -> str:
    together = words.templates["together"]
    if entry["nothing"]:
        roll = together["roll_with_nothing"]
    elif "dice" in entry:
        roll = words.fill(together["roll_with"], write_dice(entry["dice"]))
    else:
        form = together["roll_with_groups" if entry["alike"][1:] else "roll_with"]
        roll = words.fill(form, words.listed(group_names(words, entry["alike"])))
    return words.fill(words.templates["keys"]["scoring.*.then"], entry["then"], roll=roll)


def _points_of(words: Words, rules: Rules, entry: Json) -> list[str]:
    keys = words.templates["keys"]
    worths = paying_worths(rules, entry)
    if not worths:
        return []
    spread = spread_of(worths)
    if entry["nothing"]:
        return [words.fill(keys["scoring.*.nothing"], spread.least)]
    if "dice" in entry:
        return [_exact_dice(words, entry["dice"], spread.least)]
    form = keys["scoring.*.alike"]["several" if entry["alike"][1:] else "one"]
    groups = words.fill(form, words.listed(group_names(words, entry["alike"])))
    if "points_by_face" in entry:
        by_face = (words.fill(words.templates["face_points"], points, face=dice[0]) for dice, points in worths.items())
        return [words.fill(keys["scoring.*.points_by_face"], words.listed(by_face), dice=groups)]
    general = keys["scoring.*.points"] if spread.is_even else words.templates["together"]["at_least"]
    exceptions = (_exact_dice(words, dice, points) for dice, points in spread.exceptions.items())
    return [words.fill(general, spread.least, dice=groups), *exceptions]


def _exact_dice(words: Words, dice: Sequence[int], points: int) -> str:
    keys = words.templates["keys"]
    form = keys["scoring.*.dice"]["several" if dice[1:] else "one"]
    return words.fill(keys["scoring.*.points"], points, dice=words.fill(form, write_dice(dice)))


def card_sentences(ruleset: Ruleset, card: str, language: str = "en") -> dict[KeyPath, str]:
    """What sets a card apart from a plain one, its goal first, by the setting that each sentence states."""
    words = Words(language, facts_about(ruleset.rules, ("cards", card)), ruleset.data["terms"])
    told: dict[KeyPath, str] = {}
    for path in _worth_saying(ruleset, card):
        sentence = _sentence(words, ruleset, path)
        if sentence not in told.values():
            told[path] = sentence
        if path[2:] in _REWARDS_IN_POINTS:
            words = replace(words, facts=words.facts | {"follows"})
    return told or {("cards", card): words.templates["plain_card"]}


def _worth_saying(ruleset: Ruleset, card: str) -> list[KeyPath]:
    """In the order of telling. The keys that are not in it are in a heading, or in another's sentence."""
    own = settings({"cards": {card: ruleset.data["cards"][card]}})
    telling = (path for path, value in own.items() if path[2:] in _TOLD_AT_DEFAULT or not is_default(path, value))
    said = {each for path in telling if has_a_bearing(ruleset, path) for each in told_together(ruleset, path)}
    return [path for key in (*_GOAL, *_LIMITS) if (path := ("cards", card, *key.split("."))) in said]


def is_a_limit(path: KeyPath) -> bool:
    """Whether a card's setting says how it must be played, and not what it is played for."""
    return key_of(path).removeprefix("cards.*.") in _LIMITS


def told_together(ruleset: Ruleset, path: KeyPath) -> list[KeyPath]:
    """A setting, and any that its sentence needs: that the leaders pay means little without who leads."""
    if path[2:] == ("penalty", "who") and value_at(ruleset.data, path) != "others":
        return [path, (*path[:-1], "lead")]
    if path[2:] in (("collect", "faces"), ("collect", "alike")):
        return [path, (*path[:-1], "order")]
    return [path]


def why_refused(words: Words, rules: Rules, state: State, refusal: Refusal) -> str:
    """Why the engine refused a move in this state, for a player. It ends with the clause."""
    templates = words.templates["refusals"]
    turn = state.turn
    card = turn.hand.card if turn.hand else None
    missing = still_missing(card.collect, turn.held, rules.faces) if card and card.collect else ()
    sentence = words.fill(
        templates[refusal.reason],
        tuttos=card and card.tuttos,
        dice_left=dice_left(rules, state),
        faces=rules.faces,
        rolled=write_dice(turn.rolled),
        missing=write_dice(missing),
        min_bank=rules.min_bank,
        opening=rules.opening,
        points=turn.points,
    )
    if refusal.reason == "no_place_for_dice" and turn.held:
        sentence += " " + words.fill(templates["held"], write_dice(turn.held))
    return f"{sentence} {words.fill(templates['clause'], refusal.clause)}"
