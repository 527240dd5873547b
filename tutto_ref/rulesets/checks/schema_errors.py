"""What the schema finds wrong with a file, put in the game's words."""

import re
from functools import cache
from itertools import islice
from typing import Any

from tutto_ref.faults import did_you_mean, listed, quoted, shortened
from tutto_ref.files import shipped_yaml

from ..keys import KeyPath, choices_of, format_keys, schema_at, types_of
from ..limits import MOST_FAULTS
from ..reading.document import Document
from ..shipped import Json, schema

_ENTRY = {"cards": "card", "scoring": "combination"}


@cache
def validator() -> Any:
    """For one file by itself. What a whole ruleset must have is checked after the merge, where it can be located."""
    from jsonschema import Draft202012Validator  # slow to import, and shipped rulesets do not need it

    return Draft202012Validator({key: rule for key, rule in schema("ruleset").items() if key not in ("if", "else")})


def check_form(document: Document) -> None:
    if not isinstance(document.data, dict):
        document.complain(
            (), "a ruleset is lines of 'key: value', such as 'extends: tutto', with a space after the colon."
        )
        return
    reported = set(document.faulty)
    for error in islice(validator().iter_errors(document.data), MOST_FAULTS * 2):
        path = tuple(error.absolute_path)
        if error.validator == "additionalProperties":
            for key in islice((key for key in error.instance if key not in error.schema["properties"]), MOST_FAULTS):
                document.complain((*path, key), _unknown_key(path, key), at_key=True)
        elif "propertyNames" in error.absolute_schema_path:
            reported.add((*path, error.instance))
            document.complain((*path, error.instance), _bad_label(path, error.instance), at_key=True)
        elif path not in reported:
            reported.add(path)
            document.complain(path, _bad_value(path, error.instance, str(error.validator)))


def subject(path: KeyPath) -> str:
    """What a path is called in a message, such as `'count' of the card 'stop'`."""
    if isinstance(path[-1], int):
        return f"each item in {subject(path[:-1])}"
    if path[0] in _ENTRY and len(path) > 1:
        entry = f"the {_ENTRY[path[0]]} {quoted(path[1])}"
        return f"{quoted('.'.join(map(str, path[2:])))} of {entry}" if path[2:] else entry
    return quoted(path[-1])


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
    hint = _home_of(path, key) or did_you_mean(key, known) or f" The keys here are {listed(known)}."
    return f"there is no key {quoted(key)} {where}.{hint}"


def _home_of(path: KeyPath, key: str) -> str:
    """Where a key that is in the wrong place would be right."""
    homes = [steps[: steps.index(key)] for each in format_keys() if key in (steps := each.split("."))]
    if key in shipped_yaml("spec", "rulesets", "tutto.yaml")["cards"]:
        homes = [["cards"]]
    homes = [steps for steps in homes if path and steps[:1] == [path[0]]] or homes
    if [] in homes:
        return " Move it to the start of its line."
    if not homes:
        return ""
    where = listed(dict.fromkeys(_home(steps, path) for steps in homes), "or")
    if path[:1] == ("scoring",) and all(steps[0] == "cards" for steps in homes):
        inside = "".join(f", in its {quoted(step)}" for step in homes[0][2:3])
        return f" Only a card can have it{inside}: a combination just scores points. A card goes under 'cards'."
    return f" It belongs under {where}. Is that line missing, behind a #, or indented wrongly?"


def _home(steps: list[str], path: KeyPath) -> str:
    """The whole way there, so that moving the key does not bring another message."""
    if steps[0] not in _ENTRY or not steps[1:]:
        return quoted(steps[-1])
    entry = f"a {_ENTRY[steps[0]]} in '{steps[0]}'"
    if steps[-1] == "*":
        return entry
    return quoted(steps[-1]) if path[:1] == (steps[0],) and path[1:] else f"{quoted(steps[-1])} of {entry}"


def _bad_label(path: KeyPath, label: str) -> str:
    if path[0] == "examples":
        return _unknown_key(path, label)
    if "{" in label:
        return f"a colon must follow {quoted(label.partition('{')[0].strip())}."
    if len(path) == 1 and path[0] in _ENTRY:
        tidy = re.sub(r"\W+", "_", label.lower()).strip("_")[:40]
        rule = "is one word of at most 40 letters, digits, _ and -"
        return f"the label of a {_ENTRY[path[0]]} {rule}. Did you mean {quoted(tidy or 'my_own')}?"
    if path[-1] == "points_by_face":
        return f"{quoted(label)} is not a face of a die. Write each face and its points, as in {{1: 1000, 2: 200}}."
    return f"{quoted(label)} is not a language code such as en, fr, nl or de. Put quotes around a text with a colon."


def _bad_value(path: KeyPath, value: Any, keyword: str) -> str:
    rule, what = schema_at(path), subject(path)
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
    words = [str(choice).lower() for choice in choices_of(rule)]
    return (
        f"{what} must be {listed(words, 'or') or _kind(path, rule)}, not"
        f" {_shown(value)}.{_hint(path, rule, value, words)}"
    )


def _kind(path: KeyPath, rule: Json) -> str:
    types = types_of(rule)
    if "pattern" in rule:
        return (
            "'refused', or an outcome such as {scores: [500, 0]}" if "object" in types else "words such as my-example"
        )
    if path[:1] == ("extends",):
        return "a name or a path"
    if "integer" in types:
        return "a whole number"
    if "array" in types:
        return "a list, with '- ' before each item" if path[-1] in ("examples", "events") else "a list such as [1, 2]"
    if "string" in types:
        return "a text"
    keys = list(rule.get("properties", ()))
    return f"a group of keys such as {listed(keys[:3], 'or')}" if keys else "a group of 'label: value' lines"


def _hint(path: KeyPath, rule: Json, value: Any, words: list[str]) -> str:
    types = types_of(rule)
    if path[:1] == ("extends",):
        return " Write one name, or several as in 'extends: [tutto-short, three-pairs]'."
    if "string" in types and isinstance(value, list | dict):
        return " Put quotes around a text that has brackets or a colon."
    if not isinstance(value, str):
        return ""
    if re.fullmatch(r"\d+([ ,]+\d+)*", value) and ("array" in types or isinstance(path[-1], int)):
        return f" Write [{shortened(', '.join(re.findall('[0-9]+', value)))}]."
    if "object" in types and re.search(r"\w:\S", value):
        return " A space must follow each colon."
    if "object" in types and value.lower() in ("none", "no", "false", "off", "remove"):
        return " To remove it, write null."
    amounts = [key for key, child in rule.get("properties", {}).items() if "integer" in types_of(child)]
    if path[0] == "examples" and amounts and value.isdigit():
        return f" To state points, leave out the colon: {quoted(f'{path[-1]} {value}')}."
    if amounts and value.isdigit():
        return f" Did you mean '{path[-1]}: {{{amounts[0]}: {shortened(value)}}}'?"
    return did_you_mean(value, words)


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a group of keys"
    return "null" if value is None else quoted(value)
