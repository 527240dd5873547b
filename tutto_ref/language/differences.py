"""What a player who knows one ruleset must be told of another."""

from collections.abc import Iterable, Iterator
from typing import Any

from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, is_default, settings, value_at
from tutto_ref.rulesets.ruleset import Ruleset
from tutto_ref.rulesets.shipped import Json
from tutto_ref.rulesets.worths import real_worths

from .sentences import card_sentences, combination_sentences, rule_sentence, told_together
from .words import Words


def differences(ruleset: Ruleset, known: Ruleset, language: str = "en") -> list[str]:
    """Plain text, which may hold users' names."""
    words, old = Words.of(ruleset.rules, language), settings(known.data)
    table = [
        _changed(words, ruleset, path, old[path])
        for path, value in settings(ruleset.data).items()
        if path[0] not in ("cards", "scoring") and value != old[path] and has_a_bearing(ruleset, path)
    ]
    scoring = _scoring_changes(words, ruleset, known)
    return [*_once_each(table), *_once_each(list(scoring)), *_deck_changes(words, ruleset, known)]


def _once_each(sentences: list[str]) -> Iterable[str]:
    """Two keys of one rule give its sentence twice, and one of them may add what the value was."""
    return dict.fromkeys(
        each for each in sentences if each and not any(other != each and other.startswith(each) for other in sentences)
    )


def _changed(words: Words, ruleset: Ruleset, path: KeyPath, old: Any) -> str:
    sentence = rule_sentence(ruleset, path, words.language)
    has_two_numbers = path[-2] in ("players", "bust_penalty")
    is_taken_back = is_default(path, value_at(ruleset.data, path))  # its sentence has no amount to compare with
    if type(old) is int and old and not (is_default(path, old) or has_two_numbers or is_taken_back):
        return words.fill(words.templates["changes"]["was"], old, sentence=sentence)
    return sentence


def _scoring_changes(words: Words, ruleset: Ruleset, known: Ruleset) -> Iterator[str]:
    """An entry that only gets another label, or that another beats, changes nothing."""

    def pays_otherwise(entry: Json) -> bool:
        return real_worths(ruleset.rules, entry) != real_worths(known.rules, entry)

    table, before = ruleset.data["scoring"], known.data["scoring"]
    outdated = {label: entry for label, entry in before.items() if entry != table.get(label) and pays_otherwise(entry)}
    for label, entry in table.items():
        is_new = entry != before.get(label) and entry.get("points_by_face") != {}
        # Where another has gone, an entry may be what keeps its dice at their old worth.
        if is_new and (outdated or pays_otherwise(entry)) and "table" in words.facts:
            yield from combination_sentences(words, ruleset.rules, entry)
    for label, entry in outdated.items():
        now = table.get(label, {})
        if any(now.get(key) != entry.get(key) for key in ("dice", "alike")) or now.get("points_by_face") == {}:
            sentence = combination_sentences(words, known.rules, entry)[0]
            yield words.fill(words.templates["changes"]["combination_removed"], sentence=sentence)


def _deck_changes(words: Words, ruleset: Ruleset, known: Ruleset) -> Iterable[str]:
    if "cards" in words.facts:
        return _card_changes(words, ruleset, known)
    return [words.templates["changes"]["no_cards"]] * ("cards" in Words.of(known.rules).facts)


def _deck(ruleset: Ruleset) -> Json:
    return {card: entry for card, entry in ruleset.data["cards"].items() if entry["count"]}


def _card_changes(words: Words, ruleset: Ruleset, known: Ruleset) -> Iterator[str]:
    changes, cards, before, language = words.templates["changes"], _deck(ruleset), _deck(known), words.language
    cards_by_change: dict[str, list[str]] = {}
    for card, entry in cards.items():
        name = ruleset.card_name(card, language)
        if card not in before:
            text = " ".join(card_sentences(ruleset, card, language).values())
            yield words.fill(changes["card_added"], entry["count"], name=name, sentence=text)
            continue
        if name != (old_name := known.card_name(card, language)):
            yield words.fill(changes["card_renamed"], old_name, name=name)
        for sentence in _once_each(list(_changes_to(words, ruleset, card, known))):
            cards_by_change.setdefault(sentence, []).append(name)
    for sentence, names in cards_by_change.items():
        yield words.fill(changes["card"], name=words.listed(names), sentence=sentence)
    if removed := [known.card_name(card, language) for card in before if card not in cards]:
        yield words.fill(changes["cards_removed"], words.listed(removed))


def _changes_to(words: Words, ruleset: Ruleset, card: str, known: Ruleset) -> Iterator[str]:
    entry = ruleset.data["cards"][card]
    for path, value in settings({"cards": {card: entry}}).items():
        old = value_at(known.data, path)
        if value == old or (old is None and is_default(path, value)):
            continue
        # With the last retry gone none can be used, and that is the change.
        takes_a_retry = path[-1] == "retries" and not value and has_a_bearing(known, path)
        if has_a_bearing(ruleset, path) or takes_a_retry:
            is_new_penalty = path[2:] == ("penalty", "points") and not old
            told = (*path[:-1], "who") if is_new_penalty else path
            yield from (_changed(words, ruleset, each, old) for each in told_together(ruleset, told))
    if "collect" in known.data["cards"][card] and "collect" not in entry and entry["skip"] == "none":
        yield words.templates["changes"]["collect_removed"]
