"""Rulesets that use every key and value of the format. Keys and their values come from the schema."""

from collections import defaultdict

from hypothesis import assume
from hypothesis import strategies as st

from tutto_ref.rulesets import house_rule_names, load_ruleset, ruleset_from_json, ruleset_names
from tutto_ref.rulesets.checks.dead_ends import dead_ends
from tutto_ref.rulesets.keys import (
    RULE_SECTIONS,
    choices_of,
    format_keys,
    key_of,
    patch_for,
    schema_at,
    settings,
    types_of,
    value_at,
)
from tutto_ref.rulesets.ruleset import merge
from tutto_ref.rulesets.shipped import shipped_patch

amounts = st.sampled_from([50, 100, 150, 300, 1000])


def one_time_in(draw, times):
    """A rare choice, which shrinks to False."""
    return draw(st.integers(0, times - 1)) == times - 1


def values_of(rule):
    """Any choice, an amount of points, or a small count."""
    if choices := choices_of(rule):
        return st.sampled_from(choices)
    return amounts if rule["maximum"] >= 10**9 else st.integers(rule["minimum"], rule["minimum"] + 2)


def some_settings(draw, prefix):
    """Of the keys that may be left out, so that a new one is tried by itself. Lists of dice have to fit the rules."""
    found = {}
    for key, rule in format_keys().items():
        name = key.removeprefix(prefix)
        can_be_set = "default" in rule and "array" not in types_of(rule) and not name.startswith("collect.")
        if key.startswith(prefix) and can_be_set and one_time_in(draw, 3):
            found = merge(found, patch_for(tuple(name.split(".")), draw(values_of(rule))))
    return found


def some_combination(draw, count, faces):
    """Exact dice, one group with points by face, groups with one amount, or nothing; some with conditions."""
    face = st.integers(1, faces)
    groups = draw(st.lists(st.integers(1, count), min_size=1, max_size=min(faces, 3)))
    if sum(groups) > count:
        entry = {"dice": draw(st.lists(face, min_size=1, max_size=count)), "points": draw(amounts)}
    elif len(groups) == 1 and draw(st.booleans()):
        entry = {"alike": groups, "points_by_face": draw(st.dictionaries(face.map(str), amounts, min_size=1))}
    else:
        entry = {"alike": groups, "points": draw(amounts)}
    entry |= some_settings(draw, "scoring.*.")
    if entry.get("nothing"):
        entry = merge(entry, {"dice": None, "alike": None, "points_by_face": None, "points": draw(amounts)})
    if entry.get("then") in ("win", "bust"):
        entry = merge(entry, {"points": None, "points_by_face": None})
    return entry


def some_collect(draw, count, faces):
    """A place for each die: given faces, and groups where they fit."""
    wanted = draw(st.lists(st.integers(1, faces), min_size=count, max_size=count))
    others = some_settings(draw, "cards.*.collect.")
    groups = draw(st.lists(st.integers(1, count), max_size=min(faces, 3)))
    if groups and sum(groups) <= count:
        return {"faces": wanted[sum(groups) :], "alike": groups}
    return {"faces": wanted, **others}


@st.composite
def generated_rulesets(draw, most_dice=6, playable=True):
    """Rulesets that owe nothing to Tutto. If `playable`, a turn can end and somebody can score."""
    count = draw(st.integers(1, most_dice))
    faces = draw(st.integers(2, 6))
    scoring = {}
    if not one_time_in(draw, 6):
        scoring["single"] = {"dice": [draw(st.integers(1, faces))], "points": draw(amounts)}
    for number in range(draw(st.integers(0, 3))):
        scoring[f"combination_{number}"] = some_combination(draw, count, faces)
    cards = {}
    for number in range(draw(st.integers(1, 4))):
        least = 1 if number == 0 else 0  # so that the deck is never empty
        card = {"name": f"Card {number}", "count": draw(st.integers(least, 4)), **some_settings(draw, "cards.*.")}
        if one_time_in(draw, 4):
            card["collect"] = some_collect(draw, count, faces)
        cards[f"card_{number}"] = card
    fewest = draw(st.integers(1, 3))
    ruleset = ruleset_from_json(
        {
            "players": {"min": fewest, "max": fewest + draw(st.integers(0, 3))},
            "dice": {"count": count, "faces": faces},
            "scoring": scoring,
            "cards": cards,
            "turn": some_settings(draw, "turn."),
            "game": {"target": draw(st.sampled_from([1, 300, 2000])), **some_settings(draw, "game.")},
        }
    )
    assume(not playable or not any(dead_ends(ruleset.rules)))
    return ruleset


rulesets = st.one_of(st.sampled_from(ruleset_names()).map(load_ruleset), generated_rulesets(), generated_rulesets())


@st.composite
def conditional_rulesets(draw):
    """So few dice that random play meets every condition and outcome of a combination. Some have no cards."""

    def one_of(*values):
        return draw(st.sampled_from(values))

    scoring = {"single": {"dice": [1], "points": 100}}
    for number in range(3):
        dice = one_of({"nothing": True}, {"dice": [2, 2]}, {"alike": [3]}, {"dice": [3, 4]}, {"dice": [1, 1]})
        then = one_of("play", "confirm", "confirm", "bust", "win")
        points = {} if then in ("win", "bust") else {"points": one_of(200, 300)}
        scoring[f"other_{number}"] = (
            dice | points | {"then": then, "when": one_of("any_roll", "all_dice", "first_roll")}
        )
    cards = {"plain": {"name": "Plain", "count": 2, "then": one_of("choose", "draw", "bank")}}
    if draw(st.booleans()):
        cards["other"] = {"name": "Other", "count": 2, **some_settings(draw, "cards.*.")}
    ruleset = ruleset_from_json(
        {
            "terms": one_of({}, {"tutto": "{value} $& <b>", "bust": "oops"}),
            "dice": {"count": 3, "faces": 4},
            "scoring": scoring,
            "cards": cards,
            "turn": some_settings(draw, "turn.") | {"must_roll_on": draw(st.booleans())},
            "game": {"target": 2000},
        }
    )
    assume(not any(dead_ends(ruleset.rules)))
    return ruleset


@st.composite
def house_rule_mixes(draw):
    """Shipped house rules, over Tutto's dice and a few of its cards, as people combine them."""
    ruleset = load_ruleset().patched({"cards": load_ruleset("dice-only").written["cards"]})
    for name in draw(st.lists(st.sampled_from(house_rule_names()), max_size=4)):
        ruleset = ruleset.patched({key: value for key, value in shipped_patch(name).items() if key in RULE_SECTIONS})
    deck = draw(st.lists(st.sampled_from(sorted(ruleset.data["cards"])), min_size=1, max_size=4, unique=True))
    cards = dict.fromkeys(ruleset.data["cards"])
    for card in deck:
        cards[card] = {"count": draw(st.sampled_from([1, 1, 3, 5, 8]))}
    cards[deck[0]] |= some_settings(draw, "cards.*.")
    ruleset = ruleset.patched(
        {"cards": cards, "turn": some_settings(draw, "turn."), "game": some_settings(draw, "game.")}
    )
    assume(not any(dead_ends(ruleset.rules)))
    return ruleset


@st.composite
def one_key_changes(draw, ruleset):
    """A patch that sets one key, or that adds or removes one combination."""
    data = ruleset.data
    if one_time_in(draw, 20):
        added = st.fixed_dictionaries({"alike": st.lists(st.integers(1, 4), min_size=1, max_size=3), "points": amounts})
        label = draw(st.sampled_from(["added", *data["scoring"]]))
        return {"scoring": {label: draw(added) if label == "added" else None}}
    by_key = defaultdict(list)
    for path in settings(data):
        by_key[key_of(path)].append(path)
    path = draw(st.sampled_from(by_key[draw(st.sampled_from(sorted(by_key)))]))
    now = value_at(data, path)
    if isinstance(now, list):
        return patch_for(path, [*now[:-1], draw(st.integers(1, ruleset.rules.faces))])
    if choices := choices_of(format_keys()[key_of(path)]):
        return patch_for(path, draw(st.sampled_from([each for each in choices if each != now])))
    rule = schema_at(path)
    near = [now - 1, now + 1, 0, now // 2, now * 2]
    if rule["maximum"] >= 10**9:
        near += [now - 50, now + 50, 300]
    allowed = [each for each in near if each != now and rule["minimum"] <= each <= rule["maximum"]]
    return patch_for(path, draw(st.sampled_from(allowed)))
