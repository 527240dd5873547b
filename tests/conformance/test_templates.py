"""`tutto template`: each template runs as written, builds, has a test that can fail, and connects to a game."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, conform, first_clauses, needs, program, room_for, tutto
from tests.written_templates import ADAPTERS, PROGRAMS, SCRIPT, Written, marks_of, replaced, run
from tutto_ref.conformance import templates
from tutto_ref.rulesets import load_ruleset

JARS = Path("/usr/share/java")  # Debian's junit5
FILES = {
    "python": {"adapter.py", "test_adapter.py"},
    "typescript": {"adapter.ts", "stdout.ts", "adapter.test.ts", "package.json", "tsconfig.json"},
    "java": {"Adapter.java", "AdapterTest.java", "pom.xml"},
}
HELLO = {"op": "hello", "protocol": 1}
JUNIT = "junit-jupiter-api apiguardian-api junit-jupiter-engine junit-platform-console junit-platform-launcher picocli"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module", params=[pytest.param(name, marks=marks_of(name)) for name in ADAPTERS])
def language(request):
    for name in PROGRAMS[request.param]:
        program(name)
    return request.param


@pytest.fixture(scope="module")
def fresh(language, tmp_path_factory):
    return Written(language, tmp_path_factory.mktemp("fresh"))


# As written


def test_the_last_line_checks_it_from_the_current_folder(fresh):
    report = run("sh", "-c", fresh.line, cwd=fresh.home).stdout
    assert "Levels: roll and keep." in report
    assert re.search(r"^Conforms\. ([\d,]+) cases: \1 passed\.$", report, re.M)


def test_the_last_line_is_one_command_and_the_files_are_few(fresh):
    assert "&&" not in fresh.line
    written = {path.name for path in fresh.folder.rglob("*") if path.is_file()}
    assert written == FILES[fresh.language]


def test_the_card_map_has_the_ids_of_the_rules(fresh):
    block = re.search(r"(?s)CARDS = .*?\n\n", fresh.adapter.read_text())[0]
    pairs = re.findall(r'(\w+)"?[:,] "(\w+)"', block)
    assert sorted(pairs) == sorted((card, card) for card in load_ruleset().wire_form["cards"])


def test_it_sets_no_limit_on_players_and_what_is_not_connected_or_not_understood_is_an_error(fresh):
    others = {"later": [None, True, False, -1.5e-7, 2**70, {}, [], {"a": [{"b": '\\"é\u2028😀' * 3000}]}]}
    broken = ["", "nonsense", "[1]", '{"id": 7', '{"id": 7, "op": "hello"} x', '{"id": 7,}', '{"id": 7, "a": "\\x"}']
    answers, _ = fresh.ask(
        {
            "hello": HELLO,
            "play": {"op": "play", "scores": [0, 0], "events": []},
            "play_turns": {"op": "play_turns", "scores": [0, 0], "turns": []},
            "unknown": {"op": 'a"\\/\n\t$1é😀'},
            **{line: line for line in broken},
            "other keys": {"op": "score_roll", "dice": [1, 5, 2, 2, 2, 4], **others},
            "spaced": ' { "id" : 9007199254740991 , "op" : "score_keep" , "dice" : [ 5 , 1 ] , "é" : 0 }\r',
        }
    )
    assert answers["hello"] == {"id": 0, "protocol": 1, "name": "my-tutto", "levels": ["roll", "keep"]}
    for op in ("play", "play_turns"):
        assert re.search(r"new_?[gG]ame\(\) is not connected: make it call your code", answers[op]["error"])
    assert answers["unknown"]["id"] == 3
    assert answers["unknown"]["error"].endswith('unknown op a"\\/\n\t$1é😀')
    assert [(answers[line]["id"], "error" in answers[line]) for line in broken] == [(None, True)] * len(broken)
    assert answers["other keys"]["points"] == 350
    assert answers["spaced"] == {"id": 2**53 - 1, "accepted": True, "points": 150}


# Its own test


def pytest_run(folder):
    return [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", folder]


def vitest_run(folder):
    if not (folder / "node_modules").exists():
        run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", cwd=folder)
        run("npm", "run", "build", cwd=folder)
    return ["npm", "--prefix", folder, "test"]


def junit_run(folder):
    jars = [JARS / f"{name}.jar" for name in JUNIT.split()]
    needs(all(map(Path.exists, jars)), "junit5 is not installed")
    api, libraries = (os.pathsep.join(map(str, some)) for some in (jars[:2], jars))
    classes = folder / "target"
    run("javac", "-Xlint:all", "-Werror", "-cp", api, "-d", classes, *folder.rglob("*.java"), cwd=folder)
    launcher = ["java", "-cp", libraries, "org.junit.platform.console.ConsoleLauncher"]
    return [*launcher, "--class-path", classes, "--scan-class-path", "--fail-if-no-tests"]


@pytest.mark.long
def test_it_builds_and_its_own_test_passes_until_there_is_a_bug(language, tmp_path):
    written = Written(language, tmp_path, "my game")
    built = {"python": pytest_run, "typescript": vitest_run, "java": junit_run}[language]
    command = built(written.folder)
    run(*command, cwd=tmp_path, TUTTO="", PATH=f"{SCRIPT.parent}{os.pathsep}{os.environ['PATH']}")

    done = run(*command, cwd=tmp_path, status=1, TUTTO=str(tmp_path / "absent"))
    assert "put it on PATH, or set TUTTO" in done.stdout + done.stderr

    written.edit(("100 * face", "10 * face"))
    done = run(*built(written.folder), cwd=tmp_path, status=1, TUTTO=str(SCRIPT))
    assert "Clause score-triplet" in done.stdout + done.stderr


# Connected. The tiny game is the same in each language: it prints, rolls for itself in every usual way, keeps by
# position, refuses by its result or by an exception, has its own name for x2, and changes its scores in place.
# It shuffles with the source that it rolls with. Under a Fireworks it rolls a die with five faces, and under a Straight
# it does not check the positions that it is given.

TINY_PYTHON = """
import os, random
print("loading")
os.system("echo from a child")

class Illegal(Exception): pass

class Game:
    def __init__(self, scores):
        self.scores, self.player, self.winners, self.left, self.points = scores, 0, [], 6, 0
    def draw(self, card):
        if card == "stop": raise ValueError("a bug")
        self.card, pile = card, list(range(56))
        random.shuffle(pile)
        print("shuffled", [*pile, random.randrange(56), random.choice(pile), *random.choices(pile, pile)])
        return True
    def roll(self):
        if self.left < 3: return False
        if self.card == "fireworks": random.randrange(1, 6)
        ways = [lambda: random.randint(1, 6), lambda: random.randrange(6) + 1, lambda: random.randrange(1, 7),
                lambda: random.choice([1, 2, 3, 4, 5, 6]), lambda: random.choices(range(1, 7), k=1)[0],
                lambda: random.randint(0, 5) + 1]
        self.rolled = [way() for way in ways[:self.left]]
        print("rolled", self.rolled)
        return True
    def keep(self, places):
        print("asked", places)
        if self.card != "straight" and len(set(places) & set(range(len(self.rolled)))) < len(places): return False
        if any(self.rolled[place] not in (1, 5) for place in places): raise Illegal
        print("kept", places)
        self.points += sum(100 if self.rolled[place] == 1 else 50 for place in places)
        self.left -= len(places)
        return True
    def bank(self):
        if not self.points: return False
        self.scores[self.player] += self.points
        self.player = 1 - self.player
        return True
    def enter(self, turn):
        last = turn["cards"][-1]
        if turn["end"] == "win":
            self.winners, self.player = [self.player], None
            return True
        factor = 2 if last["card"] == "DOUBLE" and last["complete"] else 1
        self.points = (last["carry"] + last["dice_points"]) * factor
        return self.points == turn["points"] and self.bank()
"""

TINY_TYPESCRIPT = """
console.log("loading");
export class Illegal extends Error {}
export class Game {
  scores; player = 0; winners = []; left = 6; points = 0; rolled = []; card = "";
  constructor(scores) { this.scores = scores; }
  draw(card) {
    if (card === "stop") throw new Error("a bug");
    this.card = card;
    const pile = [];
    for (let size = 0; size < 56; size++) pile.splice(Math.floor(Math.random() * (size + 1)), 0, size);
    console.log(`shuffled [${pile}]`);
    return true;
  }
  roll(random, face) {
    if (this.left < 3) return false;
    const ways = [() => Math.floor(Math.random() * 6) + 1, () => Math.ceil(random() * 6), face];
    this.rolled = Array.from({ length: this.left }, (_, place) => ways[place % 3]());
    console.log(`rolled [${this.rolled.join(", ")}]`);
    return true;
  }
  keep(places) {
    console.log(`asked [${places.join(", ")}]`);
    const there = new Set(places.filter((place) => place in this.rolled));
    if (this.card !== "straight" && there.size < places.length) return false;
    if (places.some((place) => ![1, 5].includes(this.rolled[place].valueOf()))) throw new Illegal();
    process.stdout.write(`kept [${places.join(", ")}]\\n`);
    for (const place of places) this.points += this.rolled[place] === 1 ? 100 : 50;
    this.left -= places.length;
    return true;
  }
  bank() {
    if (!this.points) return false;
    this.scores[this.player] += this.points;
    this.player = 1 - this.player;
    return true;
  }
  enter(turn) {
    const last = turn.cards.at(-1);
    if (turn.end === "win") {
      [this.winners, this.player] = [[this.player], null];
      return true;
    }
    this.points = (last.carry + last.dice_points) * (last.card === "DOUBLE" && last.complete ? 2 : 1);
    return this.points === turn.points && this.bank();
  }
}
"""

TINY_JAVA = """
import java.util.*;
class Illegal extends RuntimeException {}
class Game {
    static { System.out.println("loading"); }
    List<Integer> scores, winners = new ArrayList<>(), rolled = new ArrayList<>();
    Integer player = 0;
    int left = 6, points;
    Game(List<Integer> scores) { this.scores = scores; }
    String card;
    boolean draw(String card, Random random) {
        if (card.equals("stop")) throw new IllegalStateException("a bug");
        this.card = card;
        List<Integer> pile = new ArrayList<>();
        while (pile.size() < 56) pile.add(pile.size());
        Collections.shuffle(pile, random);
        pile.addAll(List.of(random.nextInt(0, 56), (int) (random.nextDouble() * 56)));
        System.out.println("shuffled " + pile);
        return true;
    }
    boolean roll(Random random) {
        if (left < 3) return false;
        if (card.equals("fireworks")) random.nextInt(1, 6);
        rolled.clear();
        for (int place = 0; place < left; place++) {
            rolled.add(place % 3 == 0 ? random.nextInt(6) + 1
                : place % 3 == 1 ? random.nextInt(1, 7) : (int) (random.nextDouble() * 6) + 1);
        }
        System.out.println("rolled " + rolled);
        return true;
    }
    boolean keep(List<Integer> places) {
        System.out.println("asked " + places);
        long there = places.stream().distinct().filter(place -> place < rolled.size()).count();
        if (!card.equals("straight") && there < places.size()) return false;
        for (int place : places) if (rolled.get(place) != 1 && rolled.get(place) != 5) throw new Illegal();
        System.out.println("kept " + places);
        for (int place : places) points += rolled.get(place) == 1 ? 100 : 50;
        left -= places.size();
        return true;
    }
    boolean bank() {
        if (points == 0) return false;
        scores.set(player, scores.get(player) + points);
        player = 1 - player;
        return true;
    }
    boolean enter(Adapter.Turn turn) {
        var last = turn.cards().get(turn.cards().size() - 1);
        if (turn.end().equals("win")) {
            winners.add(player);
            player = null;
            return true;
        }
        points = (last.carry() + last.dicePoints()) * (last.card().equals("DOUBLE") && last.complete() ? 2 : 1);
        return points == turn.points() && bank();
    }
}
"""


def connect_python(written):
    (written.folder / "tiny.py").write_text(TINY_PYTHON)
    written.edit(
        ("# Import your game here, below that.", "import tiny"),
        ('"x2": "x2"', '"x2": "DOUBLE"'),
        ("PLAYERS = None", 'PLAYERS = {"min": 2, "max": 4}'),
        ("isinstance(error, Refused)", "isinstance(error, (Refused, tiny.Illegal))"),
    )
    written.connect(
        new_game='print("ahead", len(UPCOMING), next_card() or "null"); tiny.random = DICE; return tiny.Game(scores)',
        table="return game.player, game.scores, game.winners",
        draw='print("ahead", len(UPCOMING), next_card() or "null"); return game.draw(card)',
        roll="return game.roll()",
        keep="return game.keep(indices(game.rolled, dice))",
        bank="return game.bank()",
        enter_turn="return game.enter(turn)",
    )


def connect_typescript(written):
    (written.folder / "tiny.ts").write_text(TINY_TYPESCRIPT)
    ahead = "console.log(`ahead ${UPCOMING.length} ${nextCard()}`);"
    written.edit(
        ("type Game = unknown;", 'import { Game, Illegal } from "./tiny.ts";'),
        ('x2: "x2"', 'x2: "DOUBLE"'),
        ("PLAYERS = undefined", "PLAYERS = { min: 2, max: 4 }"),
        ("error instanceof Refused", "error instanceof Refused || error instanceof Illegal"),
    )
    written.connect(
        newGame=f"{ahead} Math.random = DICE.random; return new Game(scores);",
        table="return game;",
        draw=f"{ahead} return game.draw(card);",
        roll="return game.roll(DICE.random, DICE.face);",
        keep="return game.keep(indices(game.rolled, dice));",
        bank="return game.bank();",
        enterTurn="return game.enter(turn);",
    )


def connect_java(written):
    tiny = written.adapter.with_name("Game.java")
    tiny.write_text(TINY_JAVA)
    ahead = 'System.out.println("ahead " + UPCOMING.size() + " " + nextCard());'
    written.edit(
        ("interface Game {}", ""),
        ('"x2", "x2"', '"x2", "DOUBLE"'),
        ("PLAYERS = null", 'PLAYERS = Map.of("min", 2, "max", 4)'),
        ("error instanceof Refused", "error instanceof Refused || error instanceof Illegal"),
    )
    written.connect(
        newGame=f"{ahead} return new Game(scores);",
        table="return new Table(game.player, game.scores, game.winners);",
        draw=f"{ahead} return game.draw(card, DICE);",
        roll="return game.roll(DICE);",
        keep="return game.keep(indices(game.rolled, dice));",
        bank="return game.bank();",
        enterTurn="return game.enter(turn);",
    )
    run("javac", "-d", "classes", tiny, written.adapter, cwd=written.home)
    return ["java", "-cp", "classes", "Adapter"]


def play(*moves):
    """A text is a card to draw."""
    events = [{"type": "draw", "card": move} if isinstance(move, str) else move for move in moves]
    return {"op": "play", "scores": [0, 400], "events": events}


def roll(*dice):
    return {"type": "roll", "dice": dice}


def keep(*dice):
    return {"type": "keep", "dice": dice}


def card(name, carry, dice_points, complete):
    return {"card": name, "carry": carry, "dice_points": dice_points, "complete": complete}


def step(accepted, player=0, scores=(0, 400), winners=()):
    return {"accepted": accepted, "player": player, "scores": list(scores), "winners": list(winners)}


BANK = {"type": "bank"}
TURN = [
    ("x2", step(True)),
    (roll(5, 1, 5, 2, 3, 4), step(True)),
    (BANK, step(False)),  # nothing is kept yet
    (keep(6), step(False)),  # not rolled
    (keep(5, 5, 5), step(False)),  # rolled only twice
    (keep(2), step(False)),  # dead
    (keep(5, 5), step(True)),
    (roll(6, 5, 6, 1), step(True)),
    (keep(1, 5), step(True)),
    (BANK, step(True, 1, (250, 400))),
]
DOUBLED = [card("bonus_300", 0, 500, True), card("x2", 800, 600, True)]
SHEET = [
    ({"cards": DOUBLED, "end": "bank", "points": 2800}, step(True, 1, (2800, 400))),
    ({"cards": DOUBLED, "end": "bank", "points": 1400}, step(False, 1, (2800, 400))),
    ({"cards": [card("x2", 0, 350, False)], "end": "bank", "points": 350}, step(True, 0, (2800, 750))),
    ({"cards": [card("cloverleaf", 0, 0, True)], "end": "win", "points": 0}, step(True, None, (2800, 750), [0])),
]


@pytest.fixture(scope="module")
def ask(language, tmp_path_factory):
    written = Written(language, tmp_path_factory.mktemp("connected"))
    command = {"python": connect_python, "typescript": connect_typescript, "java": connect_java}[language](written)
    return lambda **requests: written.ask(requests, command)


@pytest.fixture(scope="module")
def connected(ask):
    return ask(
        hello=HELLO,
        dry=play("x2", roll(1, 2, 3, 4, 5)),
        bug=play("stop"),
        unknown_card=play("joker"),
        turn=play(*(move for move, _ in TURN)),
        sheet={"op": "play_turns", "scores": [0, 400], "turns": [turn for turn, _ in SHEET]},
    )


def test_hello_states_the_limit_on_players(connected):
    assert connected[0]["hello"]["players"] == {"min": 2, "max": 4}


def test_play_gives_a_step_for_each_event(connected):
    assert connected[0]["turn"]["steps"] == [expected for _, expected in TURN]


def test_play_turns_gives_a_step_for_each_turn(connected):
    assert connected[0]["sheet"]["steps"] == [expected for _, expected in SHEET]


def test_the_game_gets_its_dice_and_their_indices_and_prints_to_standard_error(connected):
    printed = re.findall(r"(?m)^(?:loading|rolled|kept).*", connected[1])
    assert printed == ["loading", "rolled [5, 1, 5, 2, 3, 4]", "kept [0, 2]", "rolled [6, 5, 6, 1]", "kept [1, 3]"]


def test_an_impossible_keep_is_passed_on_to_the_game(connected):
    asked = re.findall(r"(?m)^asked (.*)", connected[1])
    assert asked[:2] == ["[6]", "[0, 0, 2]"]


def test_a_game_that_breaks_on_a_position_is_told_why_it_got_it(ask):
    answers, _ = ask(unchecked=play("straight", roll(1, 2, 3, 4, 5, 5), keep(6)))
    assert "is no refusal. A face that was not rolled gets a position that no die has" in answers["unchecked"]["error"]


def test_a_bug_is_an_error_and_no_refusal(connected):
    answers, _ = connected
    assert answers["dry"]["error"].endswith("the queue of dice is empty")
    assert answers["bug"]["error"].endswith("a bug")
    assert answers["unknown_card"]["error"].endswith("the card joker is unknown: add it to CARDS")


def test_one_source_rolls_and_shuffles_and_does_so_alike_each_time(ask):
    # The tiny game refuses the second roll, whose dice must not be left for the shuffle.
    request = play("x2", roll(1, 1, 5, 5, 2, 3), keep(1, 1, 5, 5), roll(2, 3), BANK, "x2")
    answers, printed = ask(first=request, dry=play("x2", roll(1)), again=request)
    assert answers["first"]["steps"] == [step(True)] * 3 + [step(False)] + [step(True, 1, (300, 400))] * 2
    piles = [json.loads(pile) for pile in re.findall(r"(?m)^shuffled (.*)", printed)]
    assert all(sorted(pile[:56]) == list(range(56)) != pile[:56] for pile in piles)
    assert piles[0] != piles[1]
    assert piles[:2] == piles[3:]


def test_a_game_that_rolls_wrongly_is_an_error(ask, language):
    answers, _ = ask(
        too_few=play("x2", roll(1, 2, 3, 4, 6, 6), keep(1), roll(1, 2, 3, 4, 5, 6)),
        no_six=play("fireworks", roll(6, 1, 2, 3, 4, 4)),
    )
    assert answers["too_few"]["error"].endswith("the game did not take 1 of the dice in DICE")
    if language != "typescript":  # Math.random is not told how many faces there are
        assert answers["no_six"]["error"].endswith("the game's die has only 5 faces")


def test_it_can_look_ahead_from_the_start_and_from_each_event(ask):
    _, printed = ask(
        cut_short=play("stop", "cloverleaf"),
        whole=play("bonus_200", roll(1, 2, 3, 4, 6, 6), keep(1), BANK, "x2"),
        sheet={"op": "play_turns", "scores": [0, 400], "turns": [SHEET[0][0]]},
    )
    seen = re.findall(r"(?m)^ahead (.*)", printed)
    assert seen == ["2 stop", "1 cloverleaf", "5 bonus_200", "4 DOUBLE", "0 null", "1 null"]


# The advice of docs/implementers/adapting.md, for a game that draws as a turn starts, refills inside its draw, passes
# the turn on inside the draw of a Stop, has one source of chance, and keeps by position.
EAGER = """
class Eager(Game):
    def keep(self, places):
        require(len(set(places)) == len(places), "Each die once.")
        require(all(place < len(self.dice) for place in places), "No such die.")
        self._keep([self.dice[place] for place in places])
    def _end_turn(self, points):
        super()._end_turn(points)
        if not self.winners:
            self.open_turn()
    def open_turn(self):
        self._draw()
"""
PUT_OFF = """
from eager import Eager, Illegal

class PutOff(Eager):
    def open_turn(self):
        pass

def to_top(pile, card):
    pile.remove(card)
    pile.append(card)

def draw_stacked(game, card):
    def shuffle(pile):
        random.Random.shuffle(DICE, pile)
        to_top(pile, card)
    DICE.shuffle = shuffle
    if game.pile:
        to_top(game.pile, card)
    game._draw()
"""
CHEATS = {
    "draw-twice": ("turn-start", [('("start", "complete")', '("start", "complete", "drawn")')]),
    "bank-before-draw": ("turn-start", [('self.phase == "complete" or', 'self.phase in ("start", "complete") or')]),
    "keep-more-than-rolled": (
        "keep-after-roll",
        [("len(set(places)) == len(places)", "True"), ("dice and Counter(dice) <= Counter(self.dice)", "dice")],
    ),
}


def connected_eager_game(home, changes=()):
    written = Written("python", home)
    game = (ROOT / "conformance/adapters/recipes/base.py").read_text() + EAGER
    for old, new in changes:
        game = replaced(game, old, new)
    (written.folder / "eager.py").write_text(game)
    written.edit(
        ("# Import your game here, below that.", PUT_OFF),
        ('LEVELS = ["roll", "keep"]', 'LEVELS = ["turn", "game", "cheats"]'),
        ("isinstance(error, Refused)", "isinstance(error, Illegal)"),
    )
    written.connect(
        new_game="game = PutOff(len(scores)); game.scores, game.chance = scores, DICE; return game",
        table="return None if game.winners else game.player, game.scores, game.winners",
        draw="draw_stacked(game, card); return True",
        roll="game._roll(); return True",
        keep="game.keep(indices(game.dice, dice)); return True",
        bank="game._bank(); return True",
    )
    return [sys.executable, written.adapter]


@pytest.mark.whole_suite
def test_a_game_that_draws_and_refills_by_itself_conforms_with_its_draw_put_off(tmp_path):
    report = conform(connected_eager_game(tmp_path), "--strict")
    assert report["verdict"] == "conforms"
    assert {case["level"] for case in report["cases"] if case["status"] == "passed"} == {"turn", "game", "cheats"}


@pytest.mark.whole_suite
@pytest.mark.parametrize("cheat", CHEATS)
def test_a_game_that_lets_a_player_cheat_fails_only_at_cheats(tmp_path, cheat):
    clause, changes = CHEATS[cheat]
    report = conform(connected_eager_game(tmp_path, changes), "--strict", status=1)
    failed = {case["id"]: case["level"] for case in report["cases"] if case["status"] != "passed"}
    assert set(failed.values()) == {"cheats"}
    assert f"referee/{cheat}" in failed
    assert clause in first_clauses(report)


ENTER_TURN = """
    for each in turn["cards"]:
        if each["card"] == "plus_minus" and each["complete"]:
            game.plus_minus()
    game.carry, game.points = 0, turn["points"]
    game.finish([game.player]) if turn["end"] == "win" else game.credit()
    return True
"""


@pytest.mark.whole_suite
def test_a_whole_game_conforms_at_every_level_through_the_python_template(tmp_path):
    written = Written("python", tmp_path)
    shutil.copy(ROOT / "tests/gallery/game.py", written.folder)
    levels = ["roll", "keep", "turn", "game", "cheats", "referee", "sheet"]
    written.edit(
        ("# Import your game here, below that.", "from game import Game"),
        ('LEVELS = ["roll", "keep"]', f"LEVELS = {levels}"),
        ("    DICE.load(dice)  # delete this line if your game is told its dice\n", ""),
    )
    written.connect(
        new_game="return Game(scores)",
        table="return game.player, game.scores, game.winners",
        draw="return game.draw(card)",
        roll="return game.roll(dice)",
        keep="return game.keep(dice)",
        bank="return game.bank()",
        enter_turn=ENTER_TURN.strip(),
    )
    report = conform([sys.executable, written.adapter], "--strict")
    assert report["verdict"] == "conforms"
    assert {case["level"] for case in report["cases"] if case["status"] == "passed"} == set(levels)


# The command


FOLDERS = ["-x", "@x", "a b", "it's", 'a"b', "$HOME", "~", "a;b", "é"]


@pytest.mark.parametrize("name", [*FOLDERS, "a:b"])
def test_the_line_names_the_adapter_whatever_its_folder_is_called(name):
    line = templates.check_command(templates.TEMPLATES["java"], Path(name), "my tools/tutto", load_ruleset())
    words = shlex.split(line)
    assert run("sh", "-c", f"printf '%s\\n' {line}", cwd=ROOT).stdout.splitlines() == words
    assert words[:-1] == ["my tools/tutto", "conform", "--timeout", "15", "--", "java"]
    assert Path(words[-1]) == Path(name, ADAPTERS["java"])
    assert words[-1][0] not in "-@"


@pytest.mark.parametrize("name", FOLDERS)
def test_the_line_that_compiles_names_its_paths_whatever_its_folder_is_called(name):
    line = templates.check_command(templates.PROMPTING["java"], Path(name), "my tools/tutto", load_ruleset())
    words = shlex.split(line)
    as_words = line.replace(" && ", " '&&' ")
    assert run("sh", "-c", f"printf '%s\\n' {as_words}", cwd=ROOT).stdout.splitlines() == words
    assert words[words.index("&&") + 1] == "my tools/tutto"
    paths = [word for word in words if name in word and "/" in word and word != "my tools/tutto"]
    folders = ["target/classes", "src/main/java", ADAPTERS["java"], "target/classes"]
    assert list(map(Path, paths)) == [Path(name, each) for each in folders]
    assert not any(path.startswith(("-", "@")) for path in paths)


def test_the_line_names_a_python_that_runs(tmp_path, monkeypatch):
    def python():
        return shlex.split(templates.check_command(templates.TEMPLATES["python"], Path(), "tutto", load_ruleset()))[-2]

    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "python").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "python").chmod(0o755)
    assert python() == sys.executable
    (tmp_path / "python3").symlink_to(sys.executable)
    assert python() == "python3"


def test_other_files_stay_and_stray_ones_are_not_copied(tmp_path, monkeypatch):
    source, folder = tmp_path / "source", tmp_path / "mine"
    shutil.copytree(ROOT / "conformance/templates/python", source)
    for stray in (source / "__pycache__/adapter.pyc", source / "node_modules/a.js", folder / "game.py"):
        stray.parent.mkdir(exist_ok=True)
        stray.write_text("mine")
    monkeypatch.setattr(templates, "data_path", lambda *parts: source)
    templates.write_template(templates.TEMPLATES["python"], folder, load_ruleset())
    assert {path.name for path in contents(folder)} == {"adapter.py", "test_adapter.py", "game.py"}
    assert (folder / "game.py").read_text() == "mine"


@pytest.mark.parametrize(
    "make", [lambda path: path.write_text("mine"), Path.mkdir, lambda path: path.symlink_to("nowhere")]
)
def test_it_never_overwrites(tmp_path, make):
    make(tmp_path / "pom.xml")
    before = contents(tmp_path)
    done = tutto("template", "java", "--output", tmp_path, status=2)
    assert f"{tmp_path / 'pom.xml'} exists already, so nothing was written" in done.stderr
    assert (done.stdout, contents(tmp_path)) == ("", before)


@pytest.mark.parametrize("file", ["game.js", "src/game.ts"])
def test_no_package_json_is_written_over_a_users_own_scripts(tmp_path, write, file):
    write("module.exports = {};", file)
    before = contents(tmp_path)
    done = tutto("template", "typescript", "--output", ".", cwd=tmp_path, status=2)
    assert f"would change how {file} runs" in done.stderr
    assert contents(tmp_path) == before
    tutto("template", "typescript", "--output", "adapter", cwd=tmp_path)


def test_the_current_folder_is_named_in_words(tmp_path):
    assert " in this folder.\n" in tutto("template", "python", "--output", ".", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("file", "output", "reason"),
    [
        ("out", "out", "is a file"),
        ("out", "out/below", "out is not a folder"),
        ("out/src/test", "out", "out/src/test is not a folder"),
        ("other", "two\nlines", r"no command on one line could name two\nlines"),
    ],
)
def test_a_failure_leaves_nothing(tmp_path, write, file, output, reason):
    write("mine", file)
    before = contents(tmp_path)
    done = run(SCRIPT, "template", "java", "--output", output, cwd=tmp_path, status=2)
    assert reason in done.stderr
    assert (done.stdout, contents(tmp_path)) == ("", before)


def test_a_file_that_does_not_fit_leaves_no_file(tmp_path):
    done = subprocess.run(
        [sys.executable, "-B", SCRIPT, "template", "python", "--output", "new/out"],
        preexec_fn=room_for(1000),
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert (done.returncode, done.stderr) == (2, "tutto: cannot write new/out/adapter.py: file too large.\n")
    assert not any(contents(tmp_path).values())
