"""Report formats and known failures."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pexpect
import pytest
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from tests.gallery.adapter import adapter
from tests.support import TEMPLATE, TUTTO, broken, conform, gallery, in_memory, stored, text_of, tutto, validator
from tutto_ref.conformance.reports import FORMATS, render

BUGGY = gallery("fourth-die-rides-along", "levels=roll,keep")


@pytest.fixture(scope="module")
def failing():
    return conform(gallery("stop-pays-carry", "shared"), "--only", "[!g]*", "--only", "gen/*stop*", status=1)


@pytest.fixture(scope="module")
def nasty():
    return conform(broken("nasty"), "--only", "gen/roll/1*", status=1)


def tags_of(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


def test_a_whole_report_suits_its_schema(failing):
    validator("report").validate(failing)


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_carries_the_version_the_digest_and_the_finding(form, failing):
    page = render(failing, form)
    for words in (
        "0.2.0",
        failing["suite"]["digest"][7:15],
        failing["rules"]["digest"][7:15],
        "stop-pays",
        "shared",
        "tutto conform",
    ):
        assert words in page
    assert (failing["suite"]["digest"] in page) == (form in ("json", "junit"))  # which programs read


def test_junit_counts_as_the_report_does(failing):
    suites = JUnitXml.fromstring(render(failing, "junit").encode())
    cases = [case for suite in suites for case in suite]
    assert (suites.tests, suites.failures) == (failing["counts"]["total"], failing["counts"]["failed"])
    assert (len(cases), sum(not case.is_passed for case in cases)) == (suites.tests, suites.failures)


def test_junit_has_only_the_attributes_of_jenkinss_schema(failing):
    allowed = {  # of those in the xUnit plugin's junit-10.xsd, the ones that have a meaning here
        "testsuites": {"name", "tests", "failures", "errors", "time"},
        "testsuite": {"name", "tests", "failures", "errors", "skipped", "time"},
        "testcase": {"name", "classname", "time"},
        "properties": set(),
        "property": {"name", "value"},
    }
    for element in ElementTree.fromstring(render(failing, "junit")).iter():
        assert set(element.attrib) <= allowed.get(element.tag, {"type", "message"})


def test_in_junit_everything_has_a_time_and_every_failure_its_own_story(failing):
    root = ElementTree.fromstring(render(failing, "junit"))
    assert {each.get("time") for each in root.iter() if each.tag.startswith("test")} == {"0"}
    failures = list(root.iter("failure"))
    assert len(failures) > 1
    for failure in failures:
        assert all(words in failure.text for words in (failure.get("message"), "Clause skip", "Rerun: "))


def test_junit_shows_a_run_that_could_not_start(tmp_path):
    tutto("conform", "--format", "junit", "--output", tmp_path / "out.xml", "--", "no-such-program", status=2)
    assert JUnitXml.fromfile(str(tmp_path / "out.xml")).errors == 1


def test_html_is_self_contained_and_draws_dice(failing):
    tags = tags_of(render(failing, "html"))
    anchors = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    assert all(attributes.get("href", "#skip") in anchors and "src" not in attributes for _, attributes in tags)
    assert sum(tag == "svg" for tag, _ in tags) >= 12


def test_an_adapters_text_stays_text(nasty):
    pages = {form: render(nasty, form) for form in FORMATS}
    assert not any(re.search("[\x00\x1b\ud800]", page) for page in pages.values())
    assert "<script>" in JUnitXml.fromstring(pages["junit"].encode()).name
    for page in (pages["html"], MarkdownIt().render(pages["markdown"])):
        assert "&lt;script&gt;" in page
        assert not [tag for tag, attributes in tags_of(page) if tag == "script" or "http" in attributes.get("href", "")]


def test_known_failures_still_run_and_cannot_go_stale(tmp_path):
    known = tmp_path / "known.txt"
    failed = conform(BUGGY, "--write-known-failures", known, status=1)["counts"]["failed"]
    report = conform(BUGGY, "--known-failures", known)
    assert (report["verdict"], report["counts"]["known_failure"]) == ("conforms", failed)
    assert conform(BUGGY, "--known-failures", known, "--level", "roll")["verdict"] == "conforms"
    assert conform(TEMPLATE, "--known-failures", known, status=1)["counts"]["unexpected_pass"] == failed
    written = known.read_text()
    known.write_text(written + "no/such/*\n")
    (stale,) = conform(BUGGY, "--known-failures", known, status=1)["stale_known_failures"]
    assert f"known.txt:{written.count(chr(10)) + 1}:1: 'no/such/*' matches no case" in stale
    last_line = tutto("conform", "--known-failures", known, "--", *BUGGY, status=1).stdout.splitlines()[-1]
    assert last_line.endswith("; 1 stale entry among the known failures.")


def test_a_partial_run_keeps_the_rest_of_the_list(tmp_path):
    known = tmp_path / "known.txt"
    conform(BUGGY, "--write-known-failures", known, status=1)
    conform(BUGGY, "--write-known-failures", known, "--only", "scoring/*", status=1)
    assert conform(BUGGY, "--known-failures", known)["verdict"] == "conforms"


def test_a_stored_list_with_globs_opens_however_it_was_saved(write):
    text = stored("known-failures-1.txt").replace("\n", "  \r\n")
    report = conform(
        BUGGY,
        "--known-failures",
        write(text.encode("utf-16"), "known.txt"),
        "--only",
        "gen/keep/3-3-3-3-[35]",
        "--only",
        "scoring/keep-four-alike",
    )
    assert report["counts"]["known_failure"] >= 3


@pytest.mark.parametrize("colour", [True, False])
def test_a_terminal_gets_a_progress_bar_and_colour_unless_it_is_declined(colour, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "" if colour else "1")
    screen = pexpect.spawn(TUTTO[0], [*TUTTO[1:], "conform", "--", *TEMPLATE], timeout=120).read().decode()
    assert "Cases" in screen
    assert bool(re.search(r"\x1b\[[\d;]*3\dm", screen)) == colour


def test_known_failures_are_in_the_headline(write):
    report = conform(BUGGY, "--known-failures", write("gen/keep/2-2-2-2\n", "known.txt"), "--only", "gen/keep/2-2-2-2")
    assert report["verdict"] == "conforms"
    for form in ("text", "markdown", "html"):
        assert "Passes, with 1 known failure" in render(report, form)
        assert "Conforms" not in render(report, form)


def test_the_html_table_agrees_with_the_findings_and_named_cases_show_their_moves(failing):
    (finding,) = failing["findings"]
    counted = {each["id"]: each["failed"] for each in failing["clauses"] if each["failed"]}
    assert counted == {"skip": len(finding["cases"]), "card-stop": len(finding["cases"])}
    page = " ".join(text_of(render(failing, "html")).split())
    named = [
        case for case in failing["cases"] if f" {case['id']} Scores" in page and case["id"] != finding["example"]["id"]
    ]
    assert len(named) == len(finding["cases"]) - 1 > 20
    assert all(", ".join(case["moves"]) in page for case in named)


def test_a_title_is_shown_only_with_all_its_moves(failing):
    example = failing["findings"][0]["example"]
    assert example["shrunk"]
    assert all(example["title"] not in render(failing, form) for form in ("text", "markdown", "html"))


def test_the_html_report_fits_a_phone(failing, page, tmp_path):
    (tmp_path / "report.html").write_text(render(failing, "html"))
    page.goto((tmp_path / "report.html").as_uri())
    for summary in page.locator("section summary").all():
        summary.click()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_html_report_has_the_request_the_answer_and_their_part_of_the_protocol():
    sent = {}

    def answer_line(line):
        sent[line.decode().strip()] = answer = b" " + stop_pays(line)  # which no encoder would write
        return answer

    stop_pays = adapter(["stop-pays-carry"])
    report = in_memory(answer_line, only=("stop/*",))
    example = report["findings"][0]["example"]
    assert sent[example["request"]].decode() == example["answer"]
    page = text_of(render(report, "html"))
    for words in (example["request"], example["answer"], "One step for each event", "The seat to move, or null"):
        assert words in page
    assert "What is this roll worth" not in page


def test_the_html_report_folds_untested_clauses_away(failing, page, tmp_path):
    (tmp_path / "report.html").write_text(render(failing, "html"))
    page.goto((tmp_path / "report.html").as_uri())
    assert (page.locator("#skip").is_visible(), page.locator("#retries").is_visible()) == (True, False)
