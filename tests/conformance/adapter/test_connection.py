"""An adapter in memory is asked and judged as a process is."""

from tests.gallery.adapter import adapter
from tests.support import gallery, in_memory
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import examine
from tutto_ref.rulesets import load_ruleset


def test_the_messages_and_the_results_are_those_of_a_process():
    piped, held, only = [], [], ("stop/*", "scoring/*")
    by_process = examine(Request(tuple(gallery("stop-pays-carry")), load_ruleset(), only=only, trace=piped.append))
    report = in_memory(adapter(["stop-pays-carry"]), only=only, trace=held.append)
    assert (held, report["cases"], report["verdict"]) == (piped, by_process["cases"], "fails")


def test_an_exception_is_a_crash_and_the_run_goes_on():
    right = adapter([])
    report = in_memory(lambda line: 1 / 0 if b'"dice":[5]' in line else right(line), only=("gen/roll/?",))
    assert (report["counts"]["error"], report["counts"]["passed"]) == (1, 5)
    trouble = report["findings"][0]["example"]["trouble"]
    assert (trouble["cause"], "ZeroDivisionError" in trouble["stderr"]) == ("crash", True)
