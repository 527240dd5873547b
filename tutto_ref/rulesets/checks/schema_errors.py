"""What the schema finds wrong with a file, put in the game's words."""

import re
from itertools import islice
from typing import Any

from tutto_ref.faults import did_you_mean, listed, quoted, shortened

from ..keys import KeyPath, choices_of, format_keys, schema_at, types_of
from ..limits import MOST_FAULTS
from ..problem import ENTRY_KINDS, subject
from ..reading.document import Document
from ..shipped import Json, patch_validator, shipped_patch

_WORDS_FOR_A_REWARD = ("points", "bonus", "worth", "value", "score")


def check_form(document: Document) -> None:
    """Adds a fault to the document for each key, label and value that the format does not have."""
    if not isinstance(document.data, dict):
        message = "a ruleset is lines of 'key: value', such as 'extends: tutto', with a space after the colon."
        document.complain((), message)
        return
    for error in islice(patch_validator().iter_errors(document.data), MOST_FAULTS * 2):
        path = tuple(error.absolute_path)
        if error.validator == "additionalProperties":
            unknown = [key for key in error.instance if key not in error.schema["properties"]]
            for key in unknown[:MOST_FAULTS]:
                document.complain((*path, key), _unknown_key(path, key), at_key=True)
        elif "propertyNames" in error.absolute_schema_path:
            document.complain((*path, error.instance), _bad_label(path, error.instance), at_key=True)
        elif path not in document.faulty:
            document.complain(path, _bad_value(path, error.instance, error.validator))


def _unknown_key(path: KeyPath, key: str) -> str:
    known = [name for name in schema_at(path).get("properties", ()) if not name.startswith("$")]
    if key.lower() in known:
        return f"keys are written in lower case, and {quoted(key)} is not. Did you mean '{key.lower()}'?"
    if ":" in key:
        return f"a space must follow the colon in {quoted(key)}."
    outer, dot, inner = key.partition(".")
    if dot and outer in known:
        return f"a dot stands for a level. Write '{outer}: {{{shortened(inner)}: …}}'."
    if len(path) == 2 and path[0] == "cards" and key in schema_at(("cards", "*", path[1])).get("properties", ()):
        return f"{quoted(path[1])} is read as a card of its own. Indent it, and its keys, under the card it is for."
    where = f"in {subject(path).removeprefix('each item in ')}" if path else "at the top of a ruleset"
    hint = _where_it_belongs(path, key) or did_you_mean(key, known) or f" The keys here are {listed(known)}."
    if key in _WORDS_FOR_A_REWARD and path[:1] == ("cards",) and path[2:] in ((), ("reward",)):
        hint = " For points that the card earns, write 'reward: {add: …}'."
    return f"there is no key {quoted(key)} {where}.{hint}"


def _where_it_belongs(path: KeyPath, key: str) -> str:
    """Advice for a key that would be right in another group; empty if there is none."""
    all_keys = [tuple(each.split(".")) for each in format_keys()]
    groups = [steps[: steps.index(key)] for steps in all_keys if key in steps]
    if key in shipped_patch("tutto")["cards"]:
        groups = [("cards",)]
    groups = [group for group in groups if group[:1] == path[:1]] or groups  # those in this section, if any are
    if not groups:
        return ""
    if () in groups:
        return " Move it to the start of its line."
    if path[:1] == ("scoring",) and all(group[0] == "cards" for group in groups):
        inside = "".join(f", in its {quoted(step)}" for step in groups[0][2:])
        return f" Only a card can have it{inside}: a combination just scores points. A card goes under 'cards'."
    where = listed(dict.fromkeys(_way_to(group, path) for group in groups), "or")
    return f" It belongs under {where}. Is that line missing, behind a #, or indented wrongly?"


def _way_to(group: KeyPath, start: KeyPath) -> str:
    """The whole way there, so that moving the key does not bring another message."""
    section, heading = group[0], quoted(group[-1])
    if section not in ENTRY_KINDS or len(group) == 1:
        return heading
    entry = f"a {ENTRY_KINDS[section]} in '{section}'"
    if group[-1] == "*":
        return entry
    is_in_such_an_entry = len(start) > 1 and start[0] == section
    return heading if is_in_such_an_entry else f"{heading} of {entry}"


def _bad_label(path: KeyPath, label: str) -> str:
    if path[0] == "examples":
        return _unknown_key(path, label)
    if "{" in label:
        return f"a colon must follow {quoted(label.partition('{')[0].strip())}."
    if len(path) == 1 and path[0] in ENTRY_KINDS:
        longest = schema_at(())["$defs"]["id"]["maxLength"]
        tidy = re.sub(r"\W+", "_", label.lower()).strip("_")[:longest] or "my_own"
        rule = f"is one word of at most {longest} letters, digits, _ and -"
        return f"the label of a {ENTRY_KINDS[path[0]]} {rule}. Did you mean {quoted(tidy)}?"
    if path[-1] == "points_by_face":
        return f"{quoted(label)} is not a face of a die. Write each face and its points, as in {{1: 1000, 2: 200}}."
    return f"{quoted(label)} is not a language code such as en, fr, nl or de. Put quotes around a text with a colon."


def _bad_value(path: KeyPath, value: Any, keyword: str) -> str:
    """`keyword` is that of the schema which the value fails."""
    rule = schema_at(path)
    what = subject(path)
    if path == ("format",):
        return f"this release reads format {listed(choices_of(rule))}, not {_shown(value)}."
    if keyword in ("minimum", "maximum"):
        bound = "at least" if keyword == "minimum" else "at most"
        return f"{what} must be {bound} {rule[keyword]:,}, not {value:,}."
    if keyword in ("minLength", "minItems", "minProperties"):
        return f"{what} must not be empty."
    if keyword == "maxProperties" and path[0] == "examples":
        return "each line of 'events' starts with '- ' and has one outcome at most."
    if keyword in ("maxLength", "maxItems", "maxProperties"):
        unit = "characters" if keyword == "maxLength" else "entries"
        return f"{what} has {len(value):,} {unit}, and the limit is {rule[keyword]:,}."
    if path[0] == "extends":
        advice = "Write one name, or several as in 'extends: [tutto-short, three-pairs]'."
        return f"{what} must be a name or a path, not {_shown(value)}. {advice}"
    choices = [str(choice).lower() for choice in choices_of(rule)]
    hint = _how_to_write(path, rule, value)
    if not hint and isinstance(value, str):
        hint = did_you_mean(value, choices)
    return f"{what} must be {listed(choices, 'or') or _kind(path, rule)}, not {_shown(value)}.{hint}"


def _kind(path: KeyPath, rule: Json) -> str:
    types = types_of(rule)
    if "pattern" in rule and "object" in types:
        return "'refused', or an outcome such as {scores: [500, 0]}"
    if "pattern" in rule:
        return "words such as my-example"
    if "integer" in types:
        return "a whole number"
    if "array" in types:
        return "a list, with '- ' before each item" if path[-1] in ("examples", "events") else "a list such as [1, 2]"
    if "string" in types:
        return "a text"
    keys = list(rule.get("properties", ()))
    return f"a group of keys such as {listed(keys[:3], 'or')}" if keys else "a group of 'label: value' lines"


def _how_to_write(path: KeyPath, rule: Json, value: Any) -> str:
    """Advice for a value that is a near miss of the kind that is due; empty for any other."""
    types = types_of(rule)
    if "string" in types and isinstance(value, list | dict):
        return " Put quotes around a text that has brackets or a colon."
    text = value if isinstance(value, str) else ""
    if re.fullmatch(r"\d+([ ,]+\d+)*", text) and ("array" in types or isinstance(path[-1], int)):
        return f" Write [{shortened(', '.join(re.findall('[0-9]+', text)))}]."
    if "object" in types and re.search(r"\w:\S", text):
        return " A space must follow each colon."
    if "object" in types and text.lower() in ("none", "no", "false", "off", "remove"):
        return " To remove it, write null."
    amounts = [key for key, child in rule.get("properties", {}).items() if "integer" in types_of(child)]
    if not amounts or not text.isdigit():
        return ""
    if path[0] == "examples":
        return f" To state points, leave out the colon: {quoted(f'{path[-1]} {text}')}."
    number = shortened(text)
    if path[:-1] == ("cards",) and path[-1] not in shipped_patch("tutto")["cards"]:
        return (
            f" For so many copies write '{{count: {number}}}', and for so many points '{{reward: {{add: {number}}}}}'."
        )
    return f" Did you mean '{path[-1]}: {{{amounts[0]}: {number}}}'?"


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "a group of keys"
    return "null" if value is None else quoted(value)
