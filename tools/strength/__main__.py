"""Exits with 1, and keeps no figures, unless every survivor is just what it is said to be."""

import json
import sys

from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import Json
from tutto_ref.writing import write_text

from .engine import engine_fates
from .results import RESULTS, engine_digest
from .rules import idle_mutants, rule_fates
from .survivors import FATE_BY_KIND, Claim, claims_in, figures, untrue

METHODS = ("rules", "engine")


def measure(method: str) -> tuple[Json, list[str]]:
    """The figures, and what is wrong with them."""
    claims = claims_in(shipped_yaml("conformance", "survivors.yaml")[method])
    digest = engine_digest()  # first, since the source may be edited during the long run
    if method == "rules":
        idle = idle_mutants()
        claims += [Claim(name, "equivalent", reason) for name, reason in idle.items()]
        fates = rule_fates(idle)
    else:
        fates = engine_fates()
    return {"engine_digest": digest, **figures(fates, claims)}, untrue(fates, claims)


def main(methods: list[str]) -> int:
    """Measures by these methods, or by all, and keeps the figures that hold. Returns the exit status."""
    if set(methods) - set(METHODS):
        raise SystemExit("usage: python -m tools.strength [rules] [engine]")
    results = json.loads(RESULTS.read_bytes())
    status = 0
    for method in methods or METHODS:
        found, wrong = measure(method)
        print(f"{method}: the suite kills {found['killed']} of {found['mutants']} mutants")
        print("\n".join(wrong or (f"{sum(found[kind].values()):6} {kind}" for kind in FATE_BY_KIND)))
        if wrong:
            status = 1
        else:
            results[method] = found
            write_text(RESULTS, json.dumps(results, indent=1) + "\n")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
