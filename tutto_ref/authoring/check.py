"""Checking a house rule: its faults, its own examples, and what it changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, counted, printable, wrapped
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.rulesets.cardless import unseen_card

from .examples import example_faults

STYLES = {r"^\S.*?:\d+:\d+:": "bold", r": warning:": "yellow", r"^ +\^$": "bold red", r"^\S.* is fine\.": "green"}


@dataclass(frozen=True)
class Checked:
    file: str
    faults: Sequence[Fault]
    ruleset: Ruleset | None = None
    unreadable: bool = False

    @property
    def status(self) -> int:
        return 2 if self.unreadable else int(any(not fault.warning for fault in self.faults))

    @property
    def differences(self) -> list[str]:
        return differences(self.ruleset, self.ruleset.parent) if self.ruleset and self.ruleset.parent else []

    def as_json(self) -> Json:
        ruleset = self.ruleset
        return {
            "file": self.file,
            "ok": not self.status,
            "faults": [
                {"file": file, "line": line, "column": column, "message": fault.message, "warning": fault.warning}
                for fault in self.faults
                for file, line, column, _ in [fault.place]
            ],
            "name": ruleset and ruleset.name,
            "digest": ruleset and ruleset.digest,
            "differences": self.differences,
            "examples": len(ruleset.examples) if ruleset else 0,
        }


def check_file(file: str) -> Checked:
    try:
        ruleset = load_ruleset(file)
    except FaultyFile as error:
        return Checked(file, error.faults)
    except CannotRun as error:
        return Checked(file, [Fault(Place(file), str(error))], unreadable=True)
    return Checked(file, [*ruleset.warnings, *example_faults(ruleset)], ruleset)


def check_text(checked: Checked) -> str:
    lines, ruleset, file = [str(fault) for fault in checked.faults], checked.ruleset, printable(checked.file)
    if checked.unreadable:
        return printable(f"tutto: {checked.faults[0].message}")
    if checked.status or not ruleset:
        return "\n".join([*lines, f"{file} has {counted(sum(not each.warning for each in checked.faults), 'fault')}."])
    passing = len(ruleset.examples)
    examples = f" Its {'example passes' if passing == 1 else f'{passing} examples pass'}." if passing else ""
    lines.append(f"{file} is fine.{examples}")
    if not ruleset.parent:
        cards = "" if unseen_card(ruleset.rules) else f"{counted(sum(ruleset.rules.deck), 'card')}, "
        deck = cards + counted(ruleset.rules.dice_count, "die", "dice")
        lines.append(printable(f"{ruleset.name} stands alone: {deck} and a target of {ruleset.rules.target:,}."))
    elif differences := checked.differences:
        lines.append(printable(f"{ruleset.name} differs from {ruleset.parent.name}:"))
        lines += [wrapped(f"- {each}") for each in differences]
    else:
        lines.append(printable(f"{ruleset.name} changes no rule of {ruleset.parent.name}."))
    return "\n".join(lines)
