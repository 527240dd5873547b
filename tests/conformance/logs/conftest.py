import pytest

from tests.gallery.logger import log_text
from tests.support import validator
from tutto_ref.conformance.logs.run import audit


@pytest.fixture
def logged(request):
    """The log of so many of the gallery's games. Without --long, a quarter of them."""
    share = 1 if request.config.getoption("--long") else 4
    return lambda games, *words, **options: log_text(games // share, *words, **options)


@pytest.fixture
def audited(write):
    def report_on(log, ruleset=None, strict=False):
        report = audit([str(write(log, "games.log"))], ruleset, strict=strict)
        validator("report").validate(report)
        assert not report["undiagnosed"]
        return report

    return report_on
