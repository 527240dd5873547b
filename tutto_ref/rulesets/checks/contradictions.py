"""What only shows in a ruleset as a whole, after the merge: keys that are missing or that contradict each other."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from tutto_ref.faults import counted, did_you_mean, quoted

from ..keys import KeyPath, value_at
from ..limits import MOST_ENTRIES, MOST_PAIRS
from ..shipped import Json
from .schema_errors import subject

DICE_COUNT, DICE_FACES = ("dice", "count"), ("dice", "faces")
RIVAL_KEYS = {"dice": "alike", "points": "points_by_face"}  # a combination has one of each pair


class Problem(NamedTuple):
    """The message points at the first of the `paths` that the file itself sets."""

    message: str
    paths: tuple[KeyPath, ...]


def problem(message: str, *paths: KeyPath) -> Problem:
    return Problem(message, paths)


def slips(patch: Json, parent: Json) -> Iterator[Problem]:
    """Removing what is not there."""
    groups: list[KeyPath] = [("cards",), ("scoring",)]
    groups += [("scoring", label, "points_by_face") for label in patch.get("scoring") or ()]
    for group in groups:
        known = value_at(parent, group) or {}
        for label, value in (value_at(patch, group) or {}).items():
            if value is None and label not in known:
                path = (*group, label)
                yield problem(f"null removes {subject(path)}, but it is not there.{did_you_mean(label, known)}", path)


def contradictions(data: Json, parent: Json) -> Iterator[Problem]:
    """`data` has its defaults, and each value by itself suits the schema."""
    players, count, faces = data["players"], data["dice"]["count"], data["dice"]["faces"]
    if players["min"] > players["max"]:
        message = f"the fewest players ({players['min']}) is more than the most ({players['max']})."
        yield problem(message, ("players", "min"), ("players", "max"))
    if (pairs := comb(count + 2 * faces - 1, count)) > MOST_PAIRS:
        message = f"{count} dice of {faces} faces give {pairs:,} ways to roll and keep; the limit is {MOST_PAIRS:,}."
        yield problem(f"{message} Use fewer dice or faces.", DICE_COUNT, DICE_FACES)
    if "target" not in data["game"]:
        yield problem("the game needs a target, as in 'game: {target: 4000}', or 'extends: tutto'.", ("game", "target"))
    cards = data.get("cards", {})
    if all(card.get("count") == 0 for card in cards.values()):
        advice = "Give a card a 'count' of 1 or more." if cards or parent else "Add 'cards', or 'extends: tutto'."
        yield problem(f"the deck is empty. {advice}", ("cards",), *(("cards", card, "count") for card in cards))
    for section in ("cards", "scoring"):
        if len(data.get(section, ())) > MOST_ENTRIES:
            yield problem(
                f"'{section}' has {len(data[section]):,} entries, and the limit is {MOST_ENTRIES}.", (section,)
            )
    for label, entry in data["scoring"].items():
        yield from _combination(("scoring", label), entry, parent.get("scoring", {}), count, faces)
    for label, card in cards.items():
        yield from _card(("cards", label), card, parent.get("cards", {}), count, faces)


def _card(path: KeyPath, card: Json, inherited: Json, count: int, faces: int) -> Iterator[Problem]:
    is_new = path[1] not in inherited
    if is_new and (twin := next((each for each in inherited if each.lower() == path[1].lower()), None)):
        yield problem(
            f"{quoted(path[1])} differs from a card only in upper and lower case. Did you mean '{twin}'?", path
        )
        return
    if not card.get("name"):
        hint = did_you_mean(path[1], inherited) if is_new else ""
        unknown = (
            f"the parent has no card {quoted(path[1])}.{hint} A new card" if is_new and inherited else subject(path)
        )
        yield problem(f"{unknown} needs a 'name'.", (*path, "name"))
    if "count" not in card and (card.get("name") or not is_new):
        yield problem(f"{subject(path)} needs a 'count': its copies in the deck.", (*path, "count"))
    if "collect" in card:
        yield from _collect(path, card["collect"], count, faces)


def _collect(card: KeyPath, collect: Json, count: int, faces: int) -> Iterator[Problem]:
    at_faces, at_alike, at_order = ((*card, "collect", key) for key in ("faces", "alike", "order"))
    what, wanted, groups = subject(card), collect["faces"], collect["alike"]
    if (places := len(wanted) + sum(groups)) != count and groups:
        parts = f"{len(wanted)} in 'faces' and {sum(groups)} in 'alike'"
        message = f"{what} collects {counted(places, 'die', 'dice')}, {parts}, but the game has {count}."
        yield problem(f"{message} Change one of the two; 'faces: []' is none.", at_alike, at_faces, DICE_COUNT)
    elif places != count:
        message = f"{what} collects {counted(len(wanted), 'face')}, but needs one for each die: {count}."
        yield problem(f"{message} Change its 'collect.faces', or remove the card with null.", at_faces, DICE_COUNT)
    if len(groups) > faces:
        yield problem(f"{what} collects {len(groups)} groups, but a die has only {faces} faces.", at_alike, DICE_FACES)
    if groups and collect["order"] == "from_an_end":
        message = f"{what} collects 'alike' groups, which have no order. Remove 'order: from_an_end', or the groups."
        yield problem(message, at_order, at_alike)
    yield from _faces(at_faces, wanted, faces)


def _combination(path: KeyPath, entry: Json, inherited: Json, count: int, faces: int) -> Iterator[Problem]:
    what = subject(path)
    for one, other in RIVAL_KEYS.items():
        paths = (*path, one), (*path, other)
        if one in entry and other in entry:
            yield problem(f"{what} has both '{one}' and '{other}'. Set the one you do not want to null.", *paths)
        elif one not in entry and other not in entry:
            hint = "" if path[1] in inherited else did_you_mean(path[1], inherited)
            yield problem(f"{what} needs '{one}' or '{other}'.{hint}", *paths)
    by_face, groups = (*path, "points_by_face"), entry.get("alike", [])
    if "points_by_face" in entry and (len(groups) > 1 or ("dice" in entry and not groups)):
        message = f"{what} has 'points_by_face', which needs 'alike' with one group, such as [3]. Use 'points'."
        yield problem(message, by_face, (*path, "alike"), (*path, "dice"))
    for key, size in (("dice", len(entry.get("dice", []))), ("alike", sum(groups))):
        if size > count:
            yield problem(f"{what} takes {size} dice, but the game has {count}.", (*path, key), DICE_COUNT)
    if len(groups) > faces:
        message = f"{what} takes {len(groups)} different faces, but a die has {faces}."
        yield problem(message, (*path, "alike"), DICE_FACES)
    yield from _faces((*path, "dice"), entry.get("dice", []), faces)
    for face in entry.get("points_by_face", ()):
        yield from _faces((*by_face, face), [int(face)], faces)


def _faces(path: KeyPath, shown: list[int], faces: int) -> Iterator[Problem]:
    if shown and max(shown) > faces:
        message = f"{subject(path[:2])} uses the face {quoted(max(shown))}, but the faces go from 1 to {faces}."
        yield problem(message, path, DICE_FACES)
