"""The suite as plain JSON (`spec/schema/vectors.schema.json`), one case a line."""

import json
from collections import defaultdict
from collections.abc import Iterable

from tutto_ref import __version__
from tutto_ref.conformance.cases import Case
from tutto_ref.conformance.protocol import answer_message, encode, request_for
from tutto_ref.conformance.questions import LEVELS
from tutto_ref.spec import Json, Ruleset

from .suite import entries_for, format_entries, made


def vector_files(ruleset: Ruleset, *, custom_rules: bool = False) -> dict[str, str]:
    """The text of each file, by its name."""
    by_level = defaultdict(list)
    for case in made(entries_for(ruleset)):
        by_level[case.level].append(_vector(case))
    files = {"rules.json": json.dumps(ruleset.data, indent=2) + "\n"}
    files |= {f"{level}.json": _file({"rules_digest": ruleset.digest}, by_level[level]) for level in LEVELS}
    if custom_rules:
        cases = list(made(format_entries()))
        variants = {case.variant.digest: case.variant.data for case in cases if case.variant}
        vectors = (_vector(case) | {"rules": case.variant.digest} for case in cases if case.variant)
        files["custom_rules.json"] = _file({"rulesets": variants}, vectors)
    return files


def _vector(case: Case) -> Json:
    return {
        "id": case.id,
        "title": case.title,
        "clauses": case.clauses,
        "generated": case.generated,
        "level": case.level,
        "request": request_for(case.question),
        "expected": answer_message(case.question, case.expected),
    }


def _file(head: Json, vectors: Iterable[Json]) -> str:
    lines = ",\n".join(map(encode, vectors))
    return f'{encode({"format": 1, "suite_version": __version__, **head})[:-1]},"cases":[\n{lines}\n]}}\n'
