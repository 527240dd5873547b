"""Holding each mutant's fate against what `conformance/survivors.yaml` claims for it."""

from collections import Counter
from typing import NamedTuple

from tutto_ref.rulesets import Json

from .judges import Fate

FATE_BY_KIND = {"equivalent": Fate.SURVIVED, "outside_the_protocol": Fate.KILLED_BY_TESTS}


class Claim(NamedTuple):
    """Why the suite need not kill a mutant. The kind is a key of `FATE_BY_KIND`."""

    mutant: str
    kind: str
    reason: str


def claims_in(listed: Json) -> list[Claim]:
    """The claims in one method's part of `survivors.yaml`."""
    return [
        Claim(name, kind, entry["reason"]) for kind in listed for entry in listed[kind] for name in entry["mutants"]
    ]


def untrue(fates: dict[str, Fate], claims: list[Claim]) -> list[str]:
    """A line for each survivor without a claim, and for each claim that does not hold."""
    counts = Counter(claim.mutant for claim in claims)
    lines = [f"is listed {count} times: {name}" for name, count in counts.items() if count > 1]
    for name, kind, _ in claims:
        if name not in fates:
            lines.append(f"is listed, but is no mutant: {name}")
        elif fates[name] != FATE_BY_KIND[kind]:
            lines.append(f"is called {kind}, but {fates[name].value}: {name}")
    survivors = (name for name, fate in fates.items() if fate in FATE_BY_KIND.values())
    return lines + [f"is not listed, and {fates[name].value}: {name}" for name in survivors if name not in counts]


def figures(fates: dict[str, Fate], claims: list[Claim]) -> Json:
    """For each kind of survivor, how many there are by reason."""
    tally = Counter(fates.values())
    kinds = {kind: dict(Counter(claim.reason for claim in claims if claim.kind == kind)) for kind in FATE_BY_KIND}
    return {"mutants": len(fates) - tally[Fate.INVALID], "killed": tally[Fate.KILLED], **kinds}
