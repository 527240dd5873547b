"""The shortest way to write some rules: a shipped game, the shipped house rules that fit, and what is left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tutto_ref.engine import Rules
from tutto_ref.explore.rolls import dice_of
from tutto_ref.rulesets import Json, Ruleset, shipped_names
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.fit import shipped_together
from tutto_ref.rulesets.idle import why_idle
from tutto_ref.rulesets.keys import KeyPath, patch_for, settings, value_at
from tutto_ref.rulesets.patches import patch_between, with_table
from tutto_ref.rulesets.ruleset import shipped_ruleset
from tutto_ref.rulesets.shipped import ruleset_names
from tutto_ref.rulesets.worths import come_out_alike

from .diagnosis.guesses import house_rules

HEADING = object()


class RulesFile(NamedTuple):
    """What a file extends, and what it says itself."""

    parents: tuple[str, ...]  # by their sources
    base: Ruleset  # that they give together
    patch: Json

    @property
    def lines(self) -> list[tuple[KeyPath, Any]]:
        """The path and the value of each line that follows `extends`. A heading's value is a `HEADING`."""
        return list(_lines(self.base, (), self.patch))


def _lines(base: Ruleset, above: KeyPath, patch: Json) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in patch.items():
        path = (*above, key)
        if isinstance(value, dict) and value_at(base.data, path) is not None:
            yield path, HEADING
            yield from _lines(base, path, value)
        else:
            yield path, value


def shortest_file(asked_for: Ruleset, played: Ruleset, *, only_scoring: bool) -> RulesFile:
    """A file that plays as `played`, or at least scores so. It extends a user's own file, which has more than rules."""
    as_asked = RulesFile((asked_for.source,), asked_for, _left_to_say(asked_for, played))
    if asked_for.source not in shipped_names() or not as_asked.patch:
        return as_asked
    games = [name for name in ruleset_names() if unseen_card(asked_for.rules) and _has_its_deck(name, asked_for)]
    files = []
    for game in map(shipped_ruleset, dict.fromkeys([asked_for.source, *games])):
        rest = {section: game.written.get(section, {}) for section in ("turn", "game") if only_scoring}
        files.append(_with_house_rules(game, replace(played, written=played.written | rest)))
    return min(files, key=lambda file: len(file.lines) + len(file.parents) / 2)


def _has_its_deck(name: str, ruleset: Ruleset) -> bool:
    return shipped_ruleset(name).rules.cards == ruleset.rules.cards


def _is_played(patch: Json, played: Ruleset) -> bool:
    with_it = played.patched(patch)
    return not any(contradictions(with_it.data, {})) and not _left_to_say(with_it, played)


def _with_house_rules(game: Ruleset, played: Ruleset) -> RulesFile:
    """Adds the house rule that shortens the file most, for as long as one does."""
    fitting = [name for name, patch in house_rules().items() if _is_played(patch, played)]
    best = RulesFile((game.source,), game, _left_to_say(game, played))
    while True:
        shorter = min([best, *_with_one_more(best.parents, fitting, played)], key=lambda file: len(file.lines))
        if shorter is best:
            return best
        best = shorter


def _with_one_more(parents: tuple[str, ...], fitting: Sequence[str], played: Ruleset) -> Iterator[RulesFile]:
    for name in fitting:
        names = (*parents, name)
        if base := shipped_together(names):
            yield RulesFile(names, base, _left_to_say(base, played))


def _left_to_say(base: Ruleset, played: Ruleset) -> Json:
    """The patch between them, without what makes no difference in play."""
    table = played.data["scoring"]
    for label in patch_between(base, played).get("scoring", ()):
        as_in_base = {key: entry for key, entry in table.items() if key != label}
        if label in base.data["scoring"]:
            as_in_base[label] = base.data["scoring"][label]
        simpler = with_table(played, as_in_base)
        if not any(contradictions(simpler.data, {})) and _score_alike(simpler.rules, played.rules):
            table = as_in_base
    plainer = with_table(played, table)
    for path, value in settings({section: base.data[section] for section in ("turn", "game")}).items():
        if _is_idle(played, path):
            plainer = plainer.patched(patch_for(path, value))
    return patch_between(base, plainer)


def _is_idle(ruleset: Ruleset, path: KeyPath) -> bool:
    """Where no score can fall, it is all the same whether a player opens once or whenever on 0."""
    scores_never_fall = why_idle(ruleset.data, ("game", "negative_scores"))
    if path == ("turn", "opening_once") and scores_never_fall:
        return True
    return path != ("turn", "bust_penalty", "points") and why_idle(ruleset.data, path) is not None


def _score_alike(one: Rules, other: Rules) -> bool:
    """All splits come out alike if the dice of each combination do that only one of them has."""
    sets_of_dice = (dice for each in one.scoring ^ other.scoring for dice in dice_of(each, one))
    return come_out_alike(one, other, sets_of_dice)
