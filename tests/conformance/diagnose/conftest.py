from functools import cache

import pytest

from tutto_ref.conformance import run
from tutto_ref.conformance.cases.suite import Entry


@pytest.fixture(scope="module", autouse=True)
def cases_made_once():
    """Every run here reads the same cases, which is a third of its time."""
    entries_for = run.entries_for

    @cache
    def entries(ruleset):
        return [Entry(each.id, cache(each.make)) for each in entries_for(ruleset)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(run, "entries_for", entries)
        yield
