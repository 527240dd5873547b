"""The files of `tutto vectors`."""

import json
from collections import defaultdict
from collections.abc import Iterable

from tutto_ref.rulesets import Ruleset

from ..adapter.drawless import drawless_case
from ..questions import LEVELS
from .suite import format_entries, fresh_entries, made
from .vectors import vector_of, write_vectors
from .written import Case


def vector_files(
    ruleset: Ruleset, gaps: list[str], *, custom_rules: bool = False, draws: bool = True
) -> dict[str, str]:
    """The text of each file, by its name. Cases that could not be written are added to `gaps`."""

    def as_asked(cases: Iterable[Case]) -> Iterable[Case]:
        return cases if draws else filter(None, (drawless_case(case, ruleset) for case in cases))

    by_level = defaultdict(list)
    for case in as_asked(made(fresh_entries(ruleset), gaps)):
        by_level[case.level].append(vector_of(case))
    files = {"rules.json": json.dumps(ruleset.wire_form, indent=2) + "\n"}
    files |= {f"{level}.json": write_vectors({"rules_digest": ruleset.digest}, by_level[level]) for level in LEVELS}
    if custom_rules:
        cases = list(as_asked(made(format_entries())))
        # Apart, since a program that reads the first file need not know `play_turns`.
        files["custom_rules.json"] = _with_their_rules([case for case in cases if case.level != "sheet"])
        files["custom_rules_sheet.json"] = _with_their_rules([case for case in cases if case.level == "sheet"])
    return files


def _with_their_rules(cases: list[Case]) -> str:
    variants = {case.variant.digest: case.variant.wire_form for case in cases if case.variant}
    vectors = (vector_of(case) | {"rules": case.variant.digest} for case in cases if case.variant)
    return write_vectors({"rulesets": variants}, vectors)
