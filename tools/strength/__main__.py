"""Exits with 1 if a mutant survives that `conformance/equivalent.yaml` does not account for, or an entry is stale."""

import json
import sys
from collections import defaultdict
from fnmatch import fnmatchcase

from tutto_ref.files import data_path, write_text
from tutto_ref.rulesets.shipped import shipped_yaml

from .engine import mutate_engine
from .rules import mutate_rules

METHODS = {"rules": mutate_rules, "engine": mutate_engine}
RESULTS = data_path("conformance", "strength.json")


def measure(method: str) -> tuple[dict[str, object], list[str]]:
    """The results, and what is wrong with them."""
    killed, survivors = METHODS[method]()
    entries = shipped_yaml("conformance", "equivalent.yaml")[method]
    reasons = {pattern: entry["reason"] for entry in entries for pattern in entry["mutants"]}
    by_reason, used, complaints = defaultdict(list), set(), []
    for name, reason in survivors.items():
        if not reason and (pattern := next((each for each in reasons if _matches(name, each)), None)):
            reason = reasons[pattern]
            used.add(pattern)
        if reason:
            by_reason[reason].append(name)
        else:
            complaints.append(f"survives: {name}")
    complaints += [f"matches no survivor: {pattern}" for pattern in reasons if pattern not in used]
    return {"mutants": killed + len(survivors), "killed": killed, "equivalent": by_reason}, complaints


def _matches(name: str, pattern: str) -> bool:
    return fnmatchcase(name, pattern.replace("[", "[[]"))


def main(methods: list[str]) -> int:
    results, complaints = json.loads(RESULTS.read_bytes()), []
    for method in methods or METHODS:
        results[method], found = measure(method)
        complaints += found
        print(f"{method}: {results[method]['killed']} of {results[method]['mutants']} mutants killed")
        for reason, names in results[method]["equivalent"].items():
            print(f"  {len(names):4} equivalent: {reason}")
    print("\n".join(complaints) or f"Every survivor is listed with its reason in {RESULTS.name}.")
    if not complaints:
        write_text(RESULTS, json.dumps(results, indent=1) + "\n")
    return int(bool(complaints))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
