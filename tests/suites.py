"""The suite as the tests use it: made once, and for most runs only a sample of it."""

from functools import cache
from zlib import crc32

from tutto_ref.conformance import nearest_rules, run
from tutto_ref.conformance.cases.suite import PlannedCase, entries_for, format_entries, made
from tutto_ref.conformance.request import READINGS_SUFFIX
from tutto_ref.rulesets import load_ruleset

ONE_IN = 12


def _made_once(entries):
    return [PlannedCase(each.id, cache(each.make), each.level) for each in entries]


@cache
def _tutto_entries():
    return _made_once(entries_for(load_ruleset()))


@cache
def _format_entries():
    return _made_once(format_entries())


def tutto_cases():
    return list(made(_tutto_entries()))


def format_cases():
    return list(made(_format_entries()))


def sample_of(entries):
    """Every written case, every gap, and one generated case in so many."""
    for entry in entries:
        case_id = entry.id.removesuffix(READINGS_SUFFIX)
        if not case_id.startswith("gen/") or case_id.endswith("*") or crc32(case_id.encode()) % ONE_IN == 0:
            yield entry


class Runs:
    """The conformance runs in this process. One that names its cases always gets them all."""

    take_a_sample = True

    @classmethod
    def install(cls, patch):
        selected = run.Examination._selected

        def thinned(entries):
            return sample_of(entries) if cls.take_a_sample else entries

        def select(self, entries):
            return selected(self, entries if self.request.only else thinned(entries))

        def entries_of(ruleset):
            return _tutto_entries() if ruleset is load_ruleset() else entries_for(ruleset)

        patch.setattr(run, "format_entries", _format_entries)
        patch.setattr(run, "entries_for", entries_of)
        patch.setattr(run.Examination, "_selected", select)
        patch.setattr(nearest_rules, "entries_for", lambda ruleset: thinned(entries_of(ruleset)))
