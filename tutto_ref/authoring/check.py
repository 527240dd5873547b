"""Checking a house rule: its faults, its own examples, and what it changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, counted, printable, wrapped
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.family import game_extended, may_know

from .examples import example_faults

STYLES = {r"^\S.*?:\d+:\d+:": "bold", r": warning:": "yellow", r"^ +\^$": "bold red", r"^\S.* is fine\.": "green"}


@dataclass(frozen=True)
class Checked:
    """What checking one file found. It has a `ruleset` if it could be loaded."""

    file: str
    faults: Sequence[Fault]
    ruleset: Ruleset | None = None
    unreadable: bool = False

    @property
    def status(self) -> int:
        """The exit status: 2 if the file cannot be read, 1 if it has more than warnings, else 0."""
        if self.unreadable:
            return 2
        return 0 if all(fault.warning for fault in self.faults) else 1

    @property
    def differences(self) -> list[str]:
        """A sentence for each way in which it differs from the ruleset that it extends."""
        if self.ruleset and (known := game_extended(self.ruleset)):
            return differences(self.ruleset, known)
        return []

    def as_json(self) -> Json:
        """This file's part of `tutto check --format json`."""
        ruleset = self.ruleset
        return {
            "file": self.file,
            "ok": not self.status,
            "faults": list(map(fault_as_json, self.faults)),
            "name": ruleset and ruleset.name,
            "digest": ruleset and ruleset.digest,
            "differences": self.differences,
            "examples": len(ruleset.examples) if ruleset else 0,
        }


def check_file(file: str) -> Checked:
    """Loads a ruleset and runs its examples. What is wrong is returned, not raised."""
    try:
        ruleset = load_ruleset(file)
    except FaultyFile as error:
        return Checked(file, error.faults)
    except CannotRun as error:
        return Checked(file, [Fault(Place(file), str(error))], unreadable=True)
    return Checked(file, [*ruleset.warnings, *example_faults(ruleset)], ruleset)


def check_text(checked: Checked) -> str:
    """The faults of a file, or else what it changes."""
    if checked.unreadable:
        return printable(f"tutto: {checked.faults[0].message}")
    lines = [*map(str, checked.faults), verdict(checked)]
    if checked.ruleset and not checked.status:
        lines += _what_it_changes(checked.ruleset, checked.differences)
    return "\n".join(lines)


def verdict(checked: Checked) -> str:
    """That the file is fine, or how many faults it has."""
    file = printable(checked.file)
    if checked.status or not checked.ruleset:
        return f"{file} has {counted(sum(not each.warning for each in checked.faults), 'fault')}."
    return f"{file} is fine.{_passing(len(checked.ruleset.examples))}"


def _passing(examples: int) -> str:
    return {0: "", 1: " Its example passes."}.get(examples, f" Its {examples} examples pass.")


def _what_it_changes(ruleset: Ruleset, changes: list[str]) -> list[str]:
    rules = ruleset.rules
    known = game_extended(ruleset)
    if not known:
        cards = "" if unseen_card(rules) else f"{counted(sum(rules.deck), 'card')}, "
        dice = counted(rules.dice_count, "die", "dice")
        return [printable(f"{ruleset.name} stands alone: {cards}{dice} and a target of {rules.target:,}.")]
    name = known.name if may_know(ruleset, known) else "the game that it extends"
    if not changes:
        return [printable(f"{ruleset.name} changes no rule of {name}.")]
    return [
        printable(f"{ruleset.name} differs from {name}:"),
        *(wrapped(f"- {each}") for each in changes),
    ]


def fault_as_json(fault: Fault) -> Json:
    """One fault or warning, with its place."""
    file, line, column, _ = fault.place
    return {"file": file, "line": line, "column": column, "message": fault.message, "warning": fault.warning}
