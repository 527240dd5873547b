"""Logs as programs print them, and the command."""

import json
import re
import tracemalloc

import pytest
from junitparser import JUnitXml

from tests.gallery.logger import log_text
from tests.support import ROOT, first_clauses, tutto, tutto_json
from tutto_ref.conformance.chance import pile_tests
from tutto_ref.conformance.logs import totals
from tutto_ref.conformance.logs.json_lines import LONGEST_LINE
from tutto_ref.conformance.logs.run import audit
from tutto_ref.conformance.reports import FORMATS, render

CLEAN = log_text(3, ["sparse"])
START = '{"type":"start","scores":[0,0]}\n'
AS_PRINTED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "latin-1 chatter": lambda text: text.replace("\n", "\nWürfel\n").encode("latin-1"),
    "time stamps": lambda text: re.sub(r"(?m)^\{", "12:00:01 [INFO] {main} {", text),
    "colours": lambda text: re.sub(r"(?m)^.+$", "\x1b[32m\\g<0>\x1b[0m", text),
    "other JSON": lambda text: text.replace("\n", '\n{"type":"chat"}\n{"type":[]}\n[1]\n'),
    "capitals": lambda text: re.sub(r'(?<="type": ")\w+', lambda found: found[0].upper(), text),
    "more keys": lambda text: text.replace('{"type"', '{"at":{"ms":1},"type"'),
    "a flood": lambda text: "x" * 3 * LONGEST_LINE + "\n" + text,
    "all on one line": lambda text: text.replace("\n", ""),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "a console's code page": lambda text: text.replace("\n", "\nWürfel\n").encode("cp850"),
    **{
        f"pictures of dice in {name}, {shift}": lambda text, name=name, shift=shift: (
            " " * shift + "⚁🎲⚁🎲⚁ Anna\n" * 600 + text
        ).encode(name)
        for name in ("utf-8", "utf-16")
        for shift in range(3)
    },
    "no last line end": str.rstrip,
}


@pytest.mark.parametrize("how", AS_PRINTED)
def test_a_log_reads_the_same_however_it_was_printed(how, audited):
    clean, printed = audited(CLEAN), audited(AS_PRINTED[how](CLEAN))
    assert printed["logs"]["events"] == CLEAN.count("\n") - 3
    assert [printed[key] for key in ("verdict", "counts", "chance")] == ["conforms", clean["counts"], clean["chance"]]


@pytest.mark.parametrize(("first", "second"), [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
@pytest.mark.parametrize("beginning", [START + '{"type":"draw","card":"x2"}\n', CLEAN, CLEAN + "\n"])
def test_a_log_in_two_encodings_is_refused_and_not_read_in_part(first, second, beginning, write):
    path = write(beginning.encode(first) + CLEAN.encode(second), "games.log")
    assert "mixes two encodings" in tutto("audit", path, status=2).stderr


def test_a_short_log_in_utf_16_may_end_in_half_a_character(audited):
    assert audited(f'{START}{{"type":"draw","card":"x2"}}\n{{"ty'.encode("utf-16")[:-1])["verdict"] == "conforms"


def test_other_output_is_counted_and_a_last_line_may_be_cut_off(audited):
    report = audited('Hello\n\n{"type":"bank"}\nAgain\n' + CLEAN[:-20])
    skipped = report["logs"]["skipped"]
    assert (report["verdict"], skipped["other"], skipped["stray"], skipped["broken"]) == ("conforms", 2, 1, 1)
    assert skipped["first_broken"].endswith(f":{CLEAN.count(chr(10)) + 4}")


@pytest.mark.parametrize("log", ["", "Hello\n", START, '{"type":"bank"}\n', b"\xff\x00\x80" * 99, "[" * 50_000])
def test_a_file_with_no_game_is_never_a_pass(log, write):
    good, bad = write(CLEAN, "good.log"), write(log, "bad.log")
    assert "bad.log" in tutto("audit", good, bad, status=2).stderr


@pytest.mark.parametrize("broken", ['{"type":"bank","scores":[150,0,]}', '{"typ', '{"type":"roll","di'])
def test_only_the_last_line_of_a_game_may_be_broken(broken, audited):
    first, *rest = (each + "\n" for each in (*CLEAN.splitlines()[:2], broken))
    assert audited(first + "".join(rest) + CLEAN)["verdict"] == "conforms"
    report = audited(first + "".join(rest) + CLEAN.split("\n", 2)[2])
    assert [(each["title"], each["example"]["id"][-2:]) for each in report["findings"]] == [
        ("An event is cut off, or is not JSON", ":3")
    ]


def test_events_past_the_longest_line_are_not_dropped_unseen(audited):
    report = audited(log_text(8).replace("\n", ""))
    assert (report["verdict"], report["counts"]["error"]) == ("fails", 1)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (json.dumps(json.loads(START), indent=2), "several lines"),
        (repr(json.loads(START)), "double quotes"),
        (f'{{"event":{START.strip()}}}', "inside other"),
    ],
)
def test_what_is_nearly_a_log_is_told_why_it_is_none(log, cause, audited):
    assert cause in audited(log)["stopped"]["message"]


def test_a_malformed_event_is_a_finding_at_its_line(audited):
    (finding,) = audited(START + '{"type":"draw","card":"x2"}\n{"type":"roll","dice":"1 5"}\n')["findings"]
    assert ('"dice" must be a list' in finding["title"], finding["example"]["id"][-2:]) == (True, ":3")


@pytest.mark.parametrize(("key", "value"), [("winners", 0), ("winners", False), ("scores", 0)])
def test_a_zero_in_place_of_a_list_is_not_taken_for_unstated(key, value, audited):
    stop = {"type": "draw", "card": "stop"}
    (finding,) = audited(f"{START}{json.dumps(stop)}\n{json.dumps(stop | {key: value})}\n")["findings"]
    assert f'"{key}" must be a list' in finding["title"]


def test_a_table_that_the_rules_do_not_allow(audited):
    assert first_clauses(audited('{"type":"start","scores":[0]}\n{"type":"draw","card":"x2"}')) == ["players"]


def test_standard_input_a_file_named_twice_and_a_missing_one(write):
    path = write(CLEAN, "games.log")
    (link := path.with_name("link")).hardlink_to(path)
    assert tutto_json("audit", "-", typed=CLEAN)["counts"] == tutto_json("audit", path, link)["counts"]
    assert "cannot read nothing.log" in tutto("audit", "nothing.log", status=2).stderr
    assert "overwrite" in tutto("audit", path, "--output", path, status=2).stderr
    assert path.read_text() == CLEAN


def test_a_game_record_is_audited_by_its_own_rules_or_those_asked_for(write):
    assert tutto_json("audit", ROOT / "tests/stored/record-1.txt")["counts"]["passed"] == 1
    record = write("draw x2\nroll 1 5 2 2 3 4\nkeep 1\nbank\n", "game.txt")
    house_rule = write("extends: tutto\nturn: {min_bank: 300}\n")
    report = tutto_json("audit", "--rules", house_rule, record, status=1)
    assert (first_clauses(report), report["findings"][0]["example"]["id"]) == (["min-bank"], f"{record}:4")


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_has_the_findings_and_keeps_a_logs_text_as_text(form, write):
    log = log_text(10, ["no-six"]) + START + json.dumps({"type": "draw", "card": "<script>\x1b[31m"})
    page = render(audit([str(write(log, "<b>.log"))], None, strict=False), form)
    assert "A 6 never comes" in page and "is not in the deck" in page and "\x1b" not in page
    if form == "junit":
        assert JUnitXml.fromstring(page.encode()).failures == 2
    if form == "html":
        assert "<script>" not in page and "<b>.log" not in page


def test_the_page_fits_a_phone(audited, page, write):
    page.goto(write(render(audited(log_text(20, ["stop-pays-carry", "no-six"])), "html"), "report.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "A 6 never comes" in page.inner_text("body")


@pytest.mark.long
def test_memory_does_not_grow_with_the_log(write, monkeypatch):
    monkeypatch.setattr(totals, "_BUDGETS", {"failing": 500, "passing": 500})
    monkeypatch.setattr(pile_tests, "_BATCH", 10_000)
    games = log_text(15)

    def peak(times):
        path = str(write(games * times, "games.log"))
        tracemalloc.start()
        assert audit([path], None, strict=True)["counts"]["passed"] == 15 * times
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)  # fills the caches
    assert peak(16) < 1.3 * peak(6)


def test_progress_goes_up_to_the_size_of_the_logs(write):
    seen = []
    audit([str(write(CLEAN, "games.log"))], None, strict=True, progress=lambda *both: seen.append(both))
    assert seen == sorted(seen) and seen[-1] == (len(CLEAN) // 1000,) * 2


def test_a_forbidden_table_is_a_flaw_even_if_its_line_has_another(audited):
    report = audited('{"type":"start","scores":[0]}{"type":"draw","card":"x2"}{"type":"roll"}')
    assert first_clauses(report) == ["players"]


def test_different_flaws_of_the_set_up_are_different_findings(audited):
    starts = ['[0,0],"player":1', '[0,0,0],"player":2', "[0,99999]"]
    report = audited("".join(f'{{"type":"start","scores":{each}}}{{"type":"bank"}}\n' for each in starts))
    assert [each["games"] for each in report["findings"]] == [2, 1]
