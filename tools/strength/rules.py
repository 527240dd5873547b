"""Mutants of the ruleset, against the cases that any implementation of `tutto` gets."""

from tutto_ref.conformance.cases.suite import entries_for, made
from tutto_ref.conformance.questions import Play
from tutto_ref.engine import Draw
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.checks.warnings import why_idle

from .rule_mutants import killer, rule_mutants


def mutate_rules(source: str = "tutto") -> tuple[int, dict[str, str]]:
    """The number killed, and each survivor with its reason, where `tutto check` has one."""
    ruleset = load_ruleset(source)
    cases = list(made(entries_for(ruleset)))
    plays = [case for case in cases if isinstance(case.question, Play)]
    drawing = {
        card: [case for case in plays if Draw(card) in getattr(case.question, "events", ())]
        for card in ruleset.rules.places
    }
    killed, survivors = 0, {}
    for name, path, mutant in rule_mutants(ruleset):
        if killer(mutant.rules, drawing[path[1]] if path[0] == "cards" and path[2] != "count" else cases):
            killed += 1
        else:
            idle = why_idle(ruleset.data, path)
            survivors[name] = f"The key has no effect: {idle[0]}." if idle else ""
    return killed, survivors
