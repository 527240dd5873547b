"""The digests of the generated cases, which the suite's own digest takes in. `make vectors` rewrites them."""

import json

from tutto_ref.conformance.cases.identity import digest_of
from tutto_ref.conformance.cases.suite import format_entries, fresh_entries, made
from tutto_ref.conformance.cases.vectors import vector_of
from tutto_ref.files import data_path
from tutto_ref.rulesets import load_ruleset
from tutto_ref.writing import write_text

DIGESTS = data_path("conformance", "generated.json")
# Other rules get cases that Tutto does not, so a game without cards and one with a deck of its own stand for them.
SAMPLE = ("tutto", "custom_rules", "dice-only", "fill-or-bust")


def generated_digest(name: str) -> str:
    """Of the cases that are generated for a shipped ruleset, or for the format."""
    entries = format_entries() if name == "custom_rules" else fresh_entries(load_ruleset(name))
    return digest_of([vector_of(case) for case in made(entries) if case.generated])


if __name__ == "__main__":
    write_text(DIGESTS, json.dumps({name: generated_digest(name) for name in SAMPLE}, indent=1) + "\n")
