"""A report speaks of the game that was tested: in its own terms, and of no cards if it has none."""

import json
import re
from contextlib import suppress
from functools import partial
from random import Random
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.gallery.wiring import WIRING
from tests.support import in_memory, sampled, text_of, validator
from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.adapter.protocol import read_event
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.conformance.bearing import about_absent_cards
from tutto_ref.conformance.fuzz import fuzz_report
from tutto_ref.conformance.logs.run import audit
from tutto_ref.conformance.reports import FORMATS, render
from tutto_ref.conformance.reports.rule_words import clause_entry
from tutto_ref.conformance.reports.text import fuzz_text
from tutto_ref.conformance.request import Request
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, apply, dice_left, new_game
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.scoring import selections
from tutto_ref.rulesets import clauses, load_ruleset

OF_CARDS = re.compile(
    r"\b(cards?|piles?|decks?|dr[ae]w\w*|carr(y|ied)|plain|tuttos?|refills?|shuffl\w+|rulebook|leaflet|edition)\b", re.I
)
NOT_PROSE = ("id", "point", "clause", "key", "patch", "request", "rerun", "unreached", "case", "house_rule")
GAMES = {name: load_ruleset(name) for name in ("farkle", "zilch", "zehntausend", "dice-only")}
GAMES["rolls-on"] = load_ruleset("dice-only").patched({"cards": {"plain": {"then": "draw"}}})
FAULTS = {
    "a bonus": {"cards": {"plain": {"reward": {"add": 500}}}},
    "loses earlier points": {"cards": {"plain": {"reward": {"carry": "drop"}}}},
    "keeps all": {"cards": {"plain": {"keep": "all"}}},
    "a bust pays": {"cards": {"plain": {"on_bust": "bank"}}},
    "a retry": {"cards": {"plain": {"retries": 1}}},
    "banks by itself": {"turn": {"chain": False}},
    "must roll on": {"turn": {"must_roll_on": True}},
    "a least amount": {"turn": {"min_bank": 450}},
    "a bust penalty": {"turn": {"bust_penalty": {"points": 100, "in_a_row": 2}}},
    "other points": {"scoring": {"single_five": {"points": 100}}},
    "another ending": {"game": {"ending": "check_at_round_end", "tie": "shared"}},
}
RUNS = [(game, fault) for game in GAMES for fault in FAULTS]


def program(ruleset, wiring=None, **hello):
    """The reference engine as a program that knows one game."""
    reference, memory = ReferenceAdapter(ruleset.rules), {}

    def steps(request):
        if hello.get("draws", True):
            return reference.answer(request)["steps"]
        return list(steps_without_draws(ruleset.rules, request))

    def answer_line(line):
        request = json.loads(line)
        if request["op"] == "hello":
            answer = {"protocol": 1, "levels": ["roll", "keep", "turn", "game", "cheats", "sheet"]} | hello
        elif request["op"] == "play":
            try:
                answer = {"steps": WIRING[wiring](request, steps, memory) if wiring else steps(request)}
            except RuntimeError as error:
                answer = {"error": str(error)}
        else:
            answer = reference.answer(request)
        return json.dumps({"id": request["id"], **answer}).encode()

    return answer_line


def steps_without_draws(rules, request):
    state = new_game(rules, request["scores"])
    for event in map(read_event, request["events"]):
        accepted = False
        with suppress(Refusal):
            is_due = isinstance(event, Roll) and state.turn.phase in DRAWING
            state = apply(rules, apply(rules, state, Draw("plain")) if is_due else state, event)
            accepted = True
        step = {"accepted": accepted, "player": state.player, "scores": state.scores, "winners": state.winners}
        yield step | {"turn_points": state.turn.points}


def log_of(rules, games=12):
    luck = Random(1)
    for _ in range(games):
        state = new_game(rules, (0, 0))
        yield {"type": "start", "scores": [0, 0]}
        while not state.winners:
            moves = [Keep(dice) for dice in selections(state.turn.rolled)]
            roll = Roll(tuple(luck.choices(range(1, 7), k=dice_left(rules, state) or 0)))
            moves += [Bank(), Draw("plain"), roll]
            move, state = next(legal(rules, state, luck.sample(moves, len(moves))))
            fields = {"dice": move.dice} if isinstance(move, Keep | Roll) else {}
            if not isinstance(move, Draw):
                yield {"type": type(move).__name__.lower(), **fields, "scores": state.scores, "player": state.player}


def legal(rules, state, moves):
    for move in moves:
        try:
            yield move, apply(rules, state, move)
        except Refusal:
            continue


def without_ids(data):
    if isinstance(data, dict):
        return {key: blank(each) if key in NOT_PROSE else without_ids(each) for key, each in data.items()}
    if isinstance(data, list):
        return [without_ids(each) for each in data]
    return "x" if data in clauses() else data


def blank(data):
    """The ids of cases have a slash, and must still match each other."""
    is_of_a_case = isinstance(data, str) and re.fullmatch(r"[^{]*[/:]\S*", data) and " " not in data
    return data if is_of_a_case else type(data)()


def slips_in(text):
    prose = re.sub(r"[\w.+-]+/\S*|tutto[. ](run|logs|chance|roll|keep|turn|game|cheats|sheet)\b", "", text)
    return {prose[max(found.start() - 50, 0) : found.end() + 30] for found in OF_CARDS.finditer(prose)}


def slips(report):
    return {slip for form in FORMATS for slip in slips_in(render(without_ids(report), form))}


@pytest.mark.parametrize("game", GAMES)
def test_every_clause_that_may_be_cited_is_in_the_games_words(game):
    for clause in clauses().keys() - about_absent_cards(GAMES[game]):
        entry = without_ids(clause_entry(clause, GAMES[game], ["plain"]))
        assert not slips_in(json.dumps(entry))
        assert game not in ("farkle", "zilch") or not re.search(r"\bbusts?\b", json.dumps(entry))


@pytest.mark.parametrize(("game", "fault"), sampled(RUNS, 12))
def test_a_run_and_an_audit_speak_of_no_cards(game, fault, tmp_path):
    played = GAMES[game].patched(FAULTS[fault])
    log = tmp_path / "log.jsonl"
    log.write_text("\n".join(map(json.dumps, log_of(played.rules))))
    for report in (in_memory(program(played, draws=False), GAMES[game]), audit([str(log)], GAMES[game], strict=False)):
        validator("report").validate(report | {"cases": report["cases"][:20]})
        assert not report["undiagnosed"]
        assert not slips(report)


@pytest.mark.parametrize(
    "wiring",
    sampled(["wrong-at-random", "keeps-a-set", "adds-points-at-risk", "seats-from-1", "four-players-at-most"], 2),
)
def test_advice_on_wiring_speaks_of_no_cards(wiring):
    report = in_memory(program(GAMES["farkle"], wiring, draws=False), GAMES["farkle"])
    assert report["findings"]
    assert not slips(report)


def test_draws_that_an_adapter_answers_rightly_are_not_shown():
    played = GAMES["farkle"].patched(FAULTS["a bonus"])
    connect = partial(InMemory, program(played, levels=["turn"]))
    report = fuzz_report(Request(("adapter",), GAMES["farkle"], connect=connect), seed=1, seconds=60)
    report["difference"]["finding"] = without_ids(report["difference"]["finding"])
    assert "hot dice" in fuzz_text(report)
    assert not slips_in(re.sub(r"clauses: .*", "", fuzz_text(report)))


def test_a_draw_is_shown_where_the_adapter_gets_it_wrong():
    right = program(GAMES["farkle"], levels=["turn"])

    def knows_no_draw(line):
        error = {"id": json.loads(line)["id"], "error": "unknown event"}
        return json.dumps(error).encode() if b'"draw"' in line else right(line)

    [finding] = in_memory(knows_no_draw, GAMES["farkle"])["findings"]
    assert finding["example"]["moves"] == ["draw"]
    assert '"draws": false' in finding["advice"]


@pytest.mark.parametrize(
    ("game", "points"), [("farkle", ["tie"]), ("zilch", ["negative-scores", "tie"]), ("zehntausend", [])]
)
def test_only_what_can_arise_is_listed(game, points):
    report = in_memory(program(GAMES[game]), GAMES[game], levels=("roll",))
    listed = {each["id"] for each in report["clauses"]}
    assert [each["point"] for each in report["readings"]] == points
    assert listed.isdisjoint({"pile", "refill", "skip", "reward-carry", "combination-win", "finish-round"})
    assert ("combination-confirm" in listed) == (game == "zehntausend")


def test_fill_or_bust_has_its_fill():
    ruleset = load_ruleset("fill-or-bust")
    report = in_memory(program(ruleset.patched({"turn": {"chain": False}}), levels=["turn"]), ruleset)
    assert "fill" in report["findings"][0]["title"]
    assert all("Tutto" not in render(report, form) for form in ("text", "markdown", "junit", "json"))


def test_a_term_stays_text_in_every_format():
    term = "<b>`{0}`*x*<cards?y>"
    ruleset = GAMES["farkle"].patched({"terms": {"tutto": term, "bust": term}})
    report = in_memory(program(ruleset.patched(FAULTS["a bust pays"]), levels=["turn"]), ruleset)
    assert term in report["findings"][0]["title"]
    assert term in "".join(ElementTree.fromstring(render(report, "junit")).itertext())
    for page in (render(report, "html"), MarkdownIt().render(render(report, "markdown"))):
        assert term in text_of(page)
        assert not re.search(r"<b>|<em>x|<code>\{0", page)
