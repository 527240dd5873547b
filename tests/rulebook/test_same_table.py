"""The page and the terminal keep the same score, and say the same of it."""

import json
import subprocess
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pad_games import as_entries, pad_rules, random_play, random_turn, seats_for
from tests.strategies import conditional_rulesets, rulesets
from tests.support import fewer_examples
from tutto_ref.engine import Bank, Keep, Refusal, step
from tutto_ref.engine.scoring import selections
from tutto_ref.language.voice import speaking, speaking_of
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.page_data import page_data
from tutto_ref.rulebook.pages import GAME_SCRIPTS, script
from tutto_ref.rulesets import house_rule_names, load_ruleset
from tutto_ref.table.entries import Busted, Correction
from tutto_ref.table.match import Match
from tutto_ref.table.pad import PadRefusal
from tutto_ref.table.records import Record, default_players
from tutto_ref.terminal.narration import narrate
from tutto_ref.terminal.retelling import retell
from tutto_ref.terminal.standing import standing

DRIVER = """
const match = new Match({ names, box: true });
const steps = moves.map((move) => {
  const refused = match.press([move]);
  const { game } = match;
  if (refused) return Boolean(whyRefused(refused));
  return [game.scores, game.player, toldStep(match.lastPress[0], names), standing(game, names)];
});
console.log(JSON.stringify({ steps, rows: ledger(match.steps), record: match.record() }));
"""
any_rules = rulesets | conditional_rulesets() | st.sampled_from(house_rule_names()).map(load_ruleset)


def as_json(move):
    kind = {Busted: "bust", Correction: "correct"}.get(type(move), type(move).__name__.lower())
    return {"type": kind} | {key: value for key, value in asdict(move).items() if value is not None}


def on_the_page(node, driver, **facts):
    program = f"const {{ {', '.join(facts)} }} = {json.dumps(facts)};\n{script(*GAME_SCRIPTS, 'view')}{driver}"
    done = subprocess.run([node, "--input-type=module"], input=program, capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def compare(node, tmp_path_factory):
    def at_the_terminal(game, move):
        try:
            game.play(move)
        except (Refusal, PadRefusal):
            return True
        return [list(game.state.scores), game.state.player, " ".join(narrate(game)), standing(game)]

    def on_both(ruleset, language, moves):
        with speaking(language), speaking_of(ruleset):
            game = Match(ruleset, Record(default_players(seats_for(ruleset.rules))))
            expected = [at_the_terminal(game, move) for move in moves]
        page = page_data(Edition(ruleset, language, LANGUAGES))
        found = on_the_page(node, DRIVER, page=page, names=game.names, moves=list(map(as_json, moves)))
        assert found["steps"] == expected
        scores = list(game.state.scores)
        assert [
            sum(row["points"] for row in found["rows"] if row["seat"] == seat) for seat in range(len(scores))
        ] == scores
        (path := tmp_path_factory.getbasetemp() / "saved.txt").write_text(found["record"], encoding="utf-8")
        replayed = retell(path, None, None)[0]
        assert (replayed["fault"], replayed["scores"], replayed["player"]) == (None, scores, game.state.player)

    return on_both


@fewer_examples(6)
@given(ruleset=any_rules, language=st.sampled_from(LANGUAGES), seed=st.integers(0, 1000))
def test_with_dice(compare, ruleset, language, seed):
    compare(ruleset, language, [move for move, _, _ in random_play(ruleset.rules, Random(seed))])


@fewer_examples(6)
@given(ruleset=any_rules, language=st.sampled_from(LANGUAGES), seed=st.integers(0, 1000))
def test_on_a_pad(compare, ruleset, language, seed):
    turns = as_entries(ruleset.rules, random_play(ruleset.rules, Random(seed)))
    compare(ruleset, language, [entry for entries, _ in turns for entry in entries])


REFUSALS = """
let game = newGame(page.rules, names.map(() => 0));
console.log(JSON.stringify(moves.map((move) => {
  const result = apply(game, move);
  game = result.game;
  return result.clause;
})));
"""


@fewer_examples(6)
@given(ruleset=conditional_rulesets(), seed=st.integers(0, 1000))
def test_banks_and_keeps_are_refused_by_the_same_clauses(node, ruleset, seed):
    rules, moves, clauses = ruleset.rules, [], []
    for move, state, _ in random_play(rules, Random(seed)):
        moves.append(move)
        clauses.append(None)
        banks = [Bank()] if state.turn.phase in ("kept", "complete") else []
        for tried in (*banks, *map(Keep, selections(state.turn.rolled))):
            try:
                step(rules, state, tried)
            except Refusal as refusal:
                if refusal.reason != "under_opening":  # `min-bank` may forbid that too
                    moves.append(tried)
                    clauses.append(refusal.clause)
    page, names = page_data(Edition(ruleset, "en", LANGUAGES)), [""] * seats_for(rules)
    assert on_the_page(node, REFUSALS, page=page, names=names, moves=list(map(as_json, moves))) == clauses


@fewer_examples(6)
@given(ruleset=pad_rules, seed=st.integers(0, 1000))
def test_with_corrections(compare, ruleset, seed):
    random, moves = Random(seed), []
    for _ in range(12):
        moves += random_turn(random)
        if random.random() < 0.6:
            moves.append(Correction(random.randrange(3), random.randrange(-100, 1200, 100)))
    compare(ruleset, "en", moves)


# After each entry, every piece of advice that the page gives, and whether it can be followed.
ADVICE = """
const match = new Match({ names, box: true });
const takes = (...moves) => !new Match(JSON.parse(JSON.stringify(match))).press(moves);
const total = (points) => ({ type: "total", points });
const found = [];
for (const move of moves) {
  match.press([move]);
  const { game } = match;
  if (!["start", "complete"].includes(game.turn.phase) || game.player === null) continue;
  const next = whatIsNext(match);
  if (next.includes(say("pad.go_on")) || next.includes(say("pad.go_on_safe"))) {
    found.push([next, takes(total(1e9)) && takes({ type: "bust" })]);
  }
  if (next.includes(say("pad.or_stop"))) found.push([next, takes(total(0))]);
  for (const points of page.hasPayingBust ? [50, 1000] : []) {
    const told = howToCountABust(game, points);
    if (told === say("play.bust_with_points")) found.push([told, takes(total(points))]);
    const button = page.named.find(({ label }) => told === say("pad.bust_with_card", { name: label }));
    const drawn = [{ type: "shuffle" }, { type: "draw", card: button?.card }];
    if (button) found.push([told, takes(...drawn, { type: "bust", points })]);
  }
}
console.log(JSON.stringify(found));
"""


@fewer_examples(6)
@given(ruleset=any_rules | pad_rules, language=st.sampled_from(LANGUAGES), seed=st.integers(0, 1000))
def test_the_pages_advice_can_be_followed(node, ruleset, language, seed):
    turns = as_entries(ruleset.rules, random_play(ruleset.rules, Random(seed)))
    moves = [as_json(entry) for entries, _ in turns for entry in entries]
    names = [player.name for player in default_players(seats_for(ruleset.rules))]
    found = on_the_page(node, ADVICE, page=page_data(Edition(ruleset, language, LANGUAGES)), names=names, moves=moves)
    assert [advice for advice, can_be_followed in found if not can_be_followed] == []
