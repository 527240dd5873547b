"""What only shows in a ruleset as a whole, after the merge: keys that are missing or that contradict each other."""

from collections.abc import Iterator
from math import comb

from tutto_ref.faults import counted, did_you_mean, listed, quoted

from ..keys import KeyPath, value_at
from ..limits import MOST_ENTRIES, MOST_PAIRS
from ..problem import Problem, subject
from ..ruleset import has_points
from ..shipped import Json

RIVAL_KEYS = (("dice", "alike", "nothing"), ("points", "points_by_face"))  # a combination has one of each group
_DICE_COUNT = ("dice", "count")
_DICE_FACES = ("dice", "faces")


def needless_removals(patch: Json, parent: Json) -> Iterator[Problem]:
    """Each null that removes a card, a combination or a face that the parent does not have: probably a misspelling."""
    by_face = [("scoring", label, "points_by_face") for label in patch.get("scoring") or ()]
    for group in [("cards",), ("scoring",), *by_face]:
        known = value_at(parent, group) or {}
        for label, value in (value_at(patch, group) or {}).items():
            if value is None and label not in known:
                path = (*group, label)
                yield Problem(f"null removes {subject(path)}, but it is not there.{did_you_mean(label, known)}", [path])


def too_many_entries(data: object) -> Iterator[Problem]:
    """The sections that pass their limit, in data of any form."""
    for section in ("cards", "scoring", "examples"):
        entries = value_at(data, (section,))
        if isinstance(entries, dict | list) and len(entries) > MOST_ENTRIES:
            yield Problem(f"'{section}' has {len(entries):,} entries, and the limit is {MOST_ENTRIES}.", [(section,)])


def contradictions(data: Json, parent: Json) -> Iterator[Problem]:
    """What keeps data from being rules. It has its defaults, and each value by itself suits the schema."""
    players, dice = data["players"], data["dice"]
    if players["min"] > players["max"]:
        message = f"the fewest players ({players['min']}) is more than the most ({players['max']})."
        yield Problem(message, [("players", "min"), ("players", "max")])
    count, faces = dice["count"], dice["faces"]
    pairs = comb(count + 2 * faces - 1, count)  # each die shows a face, and is kept or not
    if pairs > MOST_PAIRS:
        message = f"{count} dice of {faces} faces give {pairs:,} ways to roll and keep; the limit is {MOST_PAIRS:,}."
        yield Problem(f"{message} Use fewer dice or faces.", [_DICE_COUNT, _DICE_FACES])
    if "target" not in data["game"]:
        message = "the game needs a target, as in 'game: {target: 4000}', or 'extends: tutto'."
        yield Problem(message, [("game", "target")])
    cards = data.get("cards", {})
    if all(card.get("count") == 0 for card in cards.values()):
        advice = (
            "Give a card a 'count' of 1 or more."
            if cards or parent
            else "Add 'cards', or 'extends: tutto', or for a game of dice alone 'extends: dice-only'."
        )
        yield Problem(f"the deck is empty. {advice}", [("cards",), *(("cards", card, "count") for card in cards)])
    yield from too_many_entries(data)
    for label, entry in data["scoring"].items():
        yield from _keys_of_combination(label, entry, parent.get("scoring", {}))
        yield from _dice_of_combination(("scoring", label), entry, count, faces)
    for label, card in cards.items():
        yield from _card(label, card, parent.get("cards", {}), count, faces)


def _card(label: str, card: Json, inherited: Json, count: int, faces: int) -> Iterator[Problem]:
    path = ("cards", label)
    is_new = label not in inherited
    twins = [each for each in inherited if each.lower() == label.lower()]
    if is_new and twins:
        message = f"{quoted(label)} differs from a card only in upper and lower case. Did you mean '{twins[0]}'?"
        yield Problem(message, [path])
        return
    if not card.get("name"):
        what = subject(path)
        if is_new and inherited:
            what = f"the parent has no card {quoted(label)}.{did_you_mean(label, inherited)} A new card"
        yield Problem(f"{what} needs a 'name'.", [(*path, "name")])
    if "count" not in card and (card.get("name") or not is_new):
        yield Problem(f"{subject(path)} needs a 'count': its copies in the deck.", [(*path, "count")])
    if "collect" in card:
        yield from _collect(path, card["collect"], count, faces)


def _collect(card: KeyPath, collect: Json, count: int, faces: int) -> Iterator[Problem]:
    what = subject(card)
    at_faces, at_alike, at_order = ((*card, "collect", key) for key in ("faces", "alike", "order"))
    wanted, groups = collect["faces"], collect["alike"]
    size = len(wanted) + sum(groups)
    if size != count and groups:
        parts = f"{len(wanted)} in 'faces' and {sum(groups)} in 'alike'"
        message = f"{what} collects {counted(size, 'die', 'dice')}, {parts}, but the game has {count}."
        yield Problem(f"{message} Change one of the two; 'faces: []' is none.", [at_alike, at_faces, _DICE_COUNT])
    elif size != count:
        message = f"{what} collects {counted(size, 'face')}, but needs one for each die: {count}."
        yield Problem(f"{message} Change its 'collect.faces', or remove the card with null.", [at_faces, _DICE_COUNT])
    if len(groups) > faces:
        message = f"{what} collects {len(groups)} groups, but a die has only {faces} faces."
        yield Problem(message, [at_alike, _DICE_FACES])
    if groups and collect["order"] == "from_an_end":
        message = f"{what} collects 'alike' groups, which have no order. Remove 'order: from_an_end', or the groups."
        yield Problem(message, [at_order, at_alike])
    yield from _unknown_face(at_faces, wanted, faces)


def _keys_of_combination(label: str, entry: Json, inherited: Json) -> Iterator[Problem]:
    path = ("scoring", label)
    what = subject(path)
    given = {key for key, value in entry.items() if value is not False}
    hint = "" if label in inherited else did_you_mean(label, inherited)
    for rivals in RIVAL_KEYS:
        paths = [(*path, key) for key in rivals]
        present = [key for key in rivals if key in given]
        if "points" in rivals and not has_points(entry):
            if present:
                message = f"{what} has 'then: {entry['then']}', so it is never kept and takes no '{present[0]}'."
                yield Problem(f"{message} Set that to null.", [(*path, present[0]), (*path, "then")])
        elif len(present) > 1:
            message = f"{what} has both '{present[0]}' and '{present[1]}'. Set the one you do not want to null."
            yield Problem(message, [(*path, key) for key in present])
        elif not present:
            yield Problem(f"{what} needs {listed(map(repr, rivals), 'or')}.{hint}", paths)
    groups = entry.get("alike", [])
    if "points_by_face" in entry and (len(groups) > 1 or (given & {"dice", "nothing"} and not groups)):
        message = f"{what} has 'points_by_face', which needs 'alike' with one group, such as [3]. Use 'points'."
        yield Problem(message, [(*path, key) for key in ("points_by_face", "alike", "dice", "nothing")])


def _dice_of_combination(path: KeyPath, entry: Json, count: int, faces: int) -> Iterator[Problem]:
    dice, groups = entry.get("dice", []), entry.get("alike", [])
    for key, size in {"dice": len(dice), "alike": sum(groups)}.items():
        if size > count:
            yield Problem(f"{subject(path)} takes {size} dice, but the game has {count}.", [(*path, key), _DICE_COUNT])
    if len(groups) > faces:
        message = f"{subject(path)} takes {len(groups)} different faces, but a die has {faces}."
        yield Problem(message, [(*path, "alike"), _DICE_FACES])
    yield from _unknown_face((*path, "dice"), dice, faces)
    for face in entry.get("points_by_face", ()):
        yield from _unknown_face((*path, "points_by_face", face), [int(face)], faces)


def _unknown_face(path: KeyPath, used: list[int], faces: int) -> Iterator[Problem]:
    if used and max(used) > faces:
        message = f"{subject(path[:2])} uses the face {quoted(max(used))}, but the faces go from 1 to {faces}."
        yield Problem(message, [path, _DICE_FACES])
