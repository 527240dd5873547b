"""JUnit XML: a test suite for each level. Whatever fails the run is a failure or an error here too."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tutto_ref.faults import counted, printable
from tutto_ref.rulesets import Json

from . import log_wording, text, wording

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}  # attribute: tag
_SKIPPED = {
    "known_failure": "a known failure",
    "unsupported": "the adapter declined the rules or the table",
    "not_run": "not run",
}


def render(report: Json) -> str:
    """The report as JUnit XML, in ASCII, with only the attributes that Jenkins's schema has."""
    root = Element("testsuites", name=wording.subject(report))
    suites = {"run": _run_suite(root, report)}
    for case in report["cases"]:
        if case["level"] not in suites:
            suites[case["level"]] = _suite(root, case["level"], report)
        _add_case(suites[case["level"]], case, report["findings"])
    if "logs" in report:
        suites["logs"] = _logs_suite(root, report)
    for element in (root, *suites.values()):
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    del root.attrib["skipped"]  # Jenkins's junit-10.xsd has it only on a suite
    for empty in [suite for suite in root if suite.get("tests") == "0"]:
        root.remove(empty)
    for element in (root, *root, *root.iter("testcase")):
        element.set("time", "0")  # nothing is timed, and some servers show NaN without it
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + str(tostring(root, encoding="us-ascii"), "ascii")


def _suite(root: Element, name: str, report: Json) -> Element:
    suite = SubElement(root, "testsuite", name=name)
    properties = SubElement(suite, "properties")
    facts = {
        "verdict": report["verdict"],
        "suite_version": report["suite"]["version"],
        "suite_digest": report["suite"]["digest"],
        "rules_digest": report["rules"]["digest"],
    }
    facts |= {each["key"]: wording.value(each["value"]) for each in report["readings"] if each["status"] == "other"}
    for key, value in facts.items():
        SubElement(properties, "property", name=key, value=value)
    return suite


def _run_suite(root: Element, report: Json) -> Element:
    suite = _suite(root, "run", report)
    if stopped := report["stopped"]:
        test = SubElement(suite, "testcase", classname="tutto.run", name="the run finishes")
        SubElement(test, "error", message=printable(stopped["message"])).text = "\n".join(text.trouble_lines(stopped))
    if report["undiagnosed"]:
        test = SubElement(suite, "testcase", classname="tutto.run", name="failures are grouped by cause")
        SubElement(test, "skipped", message=printable(report["undiagnosed"]))
    if stale := report["stale_known_failures"]:
        test = SubElement(suite, "testcase", classname="tutto.run", name="known failures are up to date")
        SubElement(test, "failure", message=printable(stale[0])).text = "\n".join(map(printable, stale))
    return suite


def _logs_suite(root: Element, report: Json) -> Element:
    """For the games that pass, which are not listed; for findings that list no game; and for the tests of chance."""
    suite = _suite(root, "logs", report)
    if passed := report["counts"]["passed"]:
        test = SubElement(suite, "testcase", classname="tutto.logs", name="games that keep to the rules")
        SubElement(test, "system-out").text = "\n".join([counted(passed, "game"), *wording.untested(report)])
    for finding in (each for each in report["findings"] if not each["cases"]):
        test = SubElement(suite, "testcase", classname="tutto.logs", name=wording.title(finding))
        SubElement(test, "failure", message=wording.title(finding)).text = "\n".join(text.finding_lines(finding))
    for trial in (each for each in report["chance"] if each["status"] != "failed"):
        test = SubElement(suite, "testcase", classname="tutto.chance", name=trial["title"])
        if trial["status"] == "untested":
            SubElement(test, "skipped", message=log_wording.amount(trial))
    return suite


def _add_case(suite: Element, case: Json, findings: list[Json]) -> None:
    test = SubElement(suite, "testcase", classname=f"tutto.{case['level']}", name=printable(case["id"]))
    status = case["status"]
    if status in _SKIPPED:
        SubElement(test, "skipped", message=_SKIPPED[status])
    elif status == "unexpected_pass":
        SubElement(test, "failure", message="It passes, but is listed as a known failure.")
    elif status != "passed":
        finding = findings[case["finding"]]
        own = [printable(case["title"]), wording.difference(case)]
        details = "\n".join([*own, "", f"Its finding: {wording.title(finding)}", *text.finding_lines(finding)])
        tag = "error" if status == "error" else "failure"
        SubElement(test, tag, message=wording.difference(case), type=wording.title(finding)).text = details
