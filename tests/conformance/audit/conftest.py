import pytest

from tests.support import validator
from tutto_ref.conformance.audit.run import audit


@pytest.fixture
def audited(write):
    def report_on(log, ruleset=None, strict=False):
        report = audit([str(write(log, "games.log"))], ruleset, strict=strict)
        validator("report").validate(report)
        assert not report["undiagnosed"]
        return report

    return report_on
