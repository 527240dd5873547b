"""The page and the terminal keep the same score, and say the same of it."""

import json
import subprocess
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pad_games import as_entries, random_play, seats_for
from tests.strategies import rulesets
from tutto_ref.engine import Refusal
from tutto_ref.game.entries import Busted, Correction, Total
from tutto_ref.game.pad import PadRefusal
from tutto_ref.game.records import Record, default_players
from tutto_ref.game.voice import speaking
from tutto_ref.play.game import Game
from tutto_ref.play.narration import narrate, standing
from tutto_ref.play.retelling import retell
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.page_data import page_data
from tutto_ref.rulebook.pages import GAME_SCRIPTS, script
from tutto_ref.rulesets import LANGUAGES, house_rule_names, load_ruleset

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
any_rules = rulesets | st.sampled_from(house_rule_names()).map(load_ruleset)


def as_json(move):
    kind = {Busted: "bust", Correction: "correct"}.get(type(move), type(move).__name__.lower())
    return {"type": kind} | {key: value for key, value in asdict(move).items() if value is not None}


@pytest.fixture(scope="module")
def compare(node, tmp_path_factory):
    def at_the_terminal(game, move):
        try:
            game.play(move)
        except (Refusal, PadRefusal):
            return True
        return [list(game.state.scores), game.state.player, " ".join(narrate(game)), standing(game)]

    def on_both(ruleset, language, moves):
        with speaking(language):
            game = Game(ruleset, Record(default_players(seats_for(ruleset.rules))))
            expected = [at_the_terminal(game, move) for move in moves]
        page = page_data(Edition(ruleset, language, LANGUAGES))
        facts = json.dumps({"page": page, "names": game.names, "moves": list(map(as_json, moves))})
        program = f"const {{ page, names, moves }} = {facts};\n{script(*GAME_SCRIPTS)}{DRIVER}"
        done = subprocess.run([node, "--input-type=module"], input=program, capture_output=True, encoding="utf-8")
        assert done.stderr == ""
        found = json.loads(done.stdout)
        assert found["steps"] == expected
        scores = list(game.state.scores)
        assert [
            sum(row["points"] for row in found["rows"] if row["seat"] == seat) for seat in range(len(scores))
        ] == scores
        (path := tmp_path_factory.getbasetemp() / "saved.txt").write_text(found["record"], encoding="utf-8")
        replayed = retell(path, None, None)[0]
        assert (replayed["fault"], replayed["scores"], replayed["player"]) == (None, scores, game.state.player)

    return on_both


@given(ruleset=any_rules, language=st.sampled_from(LANGUAGES), seed=st.integers(0, 1000))
def test_with_dice(compare, ruleset, language, seed):
    compare(ruleset, language, [move for move, _, _ in random_play(ruleset.rules, Random(seed))])


@given(ruleset=any_rules, language=st.sampled_from(LANGUAGES), seed=st.integers(0, 1000))
def test_on_a_pad(compare, ruleset, language, seed):
    turns = as_entries(ruleset.rules, random_play(ruleset.rules, Random(seed)))
    compare(ruleset, language, [entry for entries, _ in turns for entry in entries])


@pytest.mark.parametrize("tie", ["playoff", "shared", "play_on"])
@pytest.mark.parametrize("ending", ["finish_round", "check_at_round_end", "at_once", "last_turns"])
@pytest.mark.parametrize("seed", range(3))
def test_with_corrections(compare, ending, tie, seed):
    ruleset = load_ruleset().patched({"game": {"target": 200, "ending": ending, "tie": tie}, "turn": {"min_bank": 100}})
    random, entries = Random(seed), [Busted(), Total(50), Total(100), Total(200)]
    corrections = [Correction(seat, score) for seat in range(3) for score in (-50, 0, 100, 200, 300)]
    compare(ruleset, "en", [random.choice(random.choice([entries, corrections])) for _ in range(300)])
