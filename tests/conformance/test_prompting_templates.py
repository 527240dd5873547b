"""`tutto template --prompting`, connected to the games in tests/terminal_games."""

import json
import subprocess
import sys

import pytest

from tests.support import ROOT, conform, first_clauses, program, sampled, tutto, tutto_json
from tests.written_templates import PROGRAMS, SCRIPT, Written, marks_of, replaced, run

GAMES = ROOT / "tests/terminal_games"

PYTHON_IMPORT = """
import game
game.random = LoadedDice(game.random)
own_draw = game.draw_card
game.draw_card = lambda: deal(own_draw(), game.deck)
"""
PYTHON = {
    "run": """
    game.deck, game.scores = [], {}
    at_start(lambda: game.scores.update(zip(game.scores, scores)))
    game.main()""",
    "table": r"""
    return printed(r"P(\d), it is"), game.scores.values(), printed_seats(r"P\d wins")""",
    "reply": """
    if "How many" in prompt: return seats()
    if "Name" in prompt: return next_name()
    if "Press Enter" in prompt: return ""
    if "set aside" in prompt: return {"keep": faces}
    if "Go on" in prompt: return {"roll": "y", "draw": "y", "bank": "n"}""",
}
JAVA = {
    "run": """
        game = new Tutto(scores.size());
        set(game, "scores", scores.stream().mapToInt(score -> score).toArray());
        loadDice(game, "random");
        stackPile(game, "deck.cards");
        game.play();""",
    "table": """
        int[] scores = get(game, "scores");
        Integer winner = get(game, "winner");
        return new Table(get(game, "current"), Arrays.stream(scores).boxed().toList(),
            winner == null ? List.of() : List.of(winner));""",
}
JAVA_REPLY = """
        if (prompt.contains("(R)oll")) return keys().roll("R").bank("E");
        if (prompt.contains("Positions")) return keys().keep(dice -> positions(dice, ","));
        if (prompt.contains("Another card")) return keys().draw("y").bank("n");
        return null;"""


def connected(language, home, in_game=(), in_adapter=()):
    """The command of the adapter, with these changes to the game and to the connected adapter."""
    for name in PROGRAMS[language]:
        program(name)
    written = Written(language, home, str(home / "my game"), ["--prompting"])
    name = {"python": "game.py", "java": "Tutto.java"}[language]
    game = (GAMES / name).read_text()
    for old, new in in_game:
        game = replaced(game, old, new)
    written.adapter.with_name(name).write_text(game)
    if language == "python":
        written.edit(("# Import your game here, below that.", PYTHON_IMPORT))
    else:
        written.edit(("Object game", "Tutto game"), ("return null;", JAVA_REPLY.strip()))
    written.connect(**{name: body.strip() for name, body in (PYTHON if language == "python" else JAVA).items()})
    written.edit(*in_adapter)
    return written.built()


def rows(table):
    """A table by language, as parameters."""
    return [
        pytest.param(language, *row, id=f"{language}-{name}", marks=marks_of(language))
        for language, of_language in table.items()
        for name, row in of_language.items()
    ]


@pytest.fixture(params=[pytest.param(name, marks=marks_of(name)) for name in ("python", "java")])
def language(request):
    return request.param


def logged(adapter, games, folder):
    (folder / "games.log").write_text(run(*adapter, "--log", str(games), cwd=folder).stdout)
    return folder / "games.log"


def answer_to(adapter, *events):
    request = json.dumps({"id": 1, "op": "play", "scores": [0, 0], "events": events})
    return json.loads(run(*adapter, cwd=ROOT, typed=request + "\n").stdout)


DRAW = {"type": "draw", "card": "x2"}
TURN = [DRAW, {"type": "roll", "dice": [1, 2, 3, 4, 6, 6]}, {"type": "keep", "dice": [1]}, {"type": "bank"}]


# As written


def test_unconnected_it_says_what_to_connect(language, tmp_path):
    for name in PROGRAMS[language]:
        program(name)
    written = Written(language, tmp_path, options=["--prompting"])
    line = replaced(written.line, " conform ", " conform --only stop/ends-turn ")
    report = run("sh", "-c", line, cwd=tmp_path, status=1).stdout
    assert "Levels: turn, game and cheats." in report
    assert "run() is not connected: make it call your code" in report
    assert "run() is not connected" in run(*written.built(), "--log", "1", cwd=tmp_path, status=1).stderr
    assert "--log GAMES" in run(*written.built(), "--log", "many", cwd=tmp_path, status=2).stderr


def test_there_is_none_in_typescript(tmp_path):
    done = tutto("template", "typescript", "--prompting", "--output", tmp_path / "mine", status=2)
    assert "there is no --prompting template for typescript, only for python and java." in done.stderr
    assert not any(tmp_path.iterdir())


def test_a_folder_that_no_class_path_can_name_is_refused(tmp_path):
    done = tutto("template", "java", "--prompting", "--output", tmp_path / "a:b", status=2)
    assert "no class path could name" in done.stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.long
def test_its_own_test_runs_the_suite(tmp_path):
    connected("python", tmp_path, in_game=[("6000", "5000")])
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "my game"]
    assert "Clause target" in run(*command, cwd=tmp_path, status=1, TUTTO=str(SCRIPT)).stdout


# Right games


@pytest.mark.whole_suite
def test_a_right_game_conforms(language, tmp_path):
    report = conform(connected(language, tmp_path), "--strict")
    assert report["verdict"] == "conforms"
    assert {case["level"] for case in report["cases"] if case["status"] == "passed"} == {"turn", "game", "cheats"}


PYTHON_KEYS = '{"roll": "y", "draw": "y", "bank": "n"}'
PYTHON_ROLL = "[random.randint(1, 6) for _ in range(6 - len(aside))]"
PYTHON_KEEP = 'input("Which dice do you set aside? ").split()'
JAVA_PILE = "ArrayList<Card> cards = new ArrayList<>()"
JAVA_READER = "java.io.BufferedReader IN = new java.io.BufferedReader(new java.io.InputStreamReader(System.in))"
JAVA_CONFIRMS = 'if (!aside.isEmpty() && !ask("Go on?").equals("y") && card.allowsEnding()) return false;'
JAVA_DECK = 'new Tutto.Deck() { Tutto.Card draw(Random r) { return deal(super.draw(r), get(this, "cards")); } }'
JAVA_MAY_KEEP = 'get(game, "card") == Tutto.Card.FIREWORKS ? keys() : keys().keep(dice -> positions(dice, ","))'
# Other ways to build the game: the changes to it, and to its adapter.
SHAPES = {
    "python": {
        "catches-all-in-silence": ([('print("Numbers, please.")', "pass")], []),
        "closes-its-input": ([("sys.exit()", "exit()")], []),
        "sets-an-encoding": ([("scores = {}", 'scores = {}; sys.stdout.reconfigure(encoding="utf-8")')], []),
        "reads-sys-stdin": ([('input("Press Enter to draw a card.")', 'print("Press Enter"); next(sys.stdin)')], []),
        "rolls-with-choices": ([(PYTHON_ROLL, "random.choices(range(1, 7), k=6 - len(aside))")], []),
        "refills-in-place": (
            [("deck = [*BONUSES", "deck += [*BONUSES")],
            [("game.draw_card = lambda: deal(own_draw(), game.deck)", ""), ("= [], {}", "= StackedPile(), {}")],
        ),
        "takes-a-line-for-each-die": (
            [(PYTHON_KEEP, 'list(iter(lambda: input("A die to set aside? "), ""))')],
            [('return {"keep": faces}\n', 'return {"keep": lambda dice: faces([*dice, ""], "\\n")}\n')],
        ),
        "offers-a-keep-at-every-prompt": (
            [
                (
                    'return input(f"{points} points so far. Go on? (y/n) ").strip() == "y"',
                    'while (word := input("Go on? ")) not in ("y", "n"): print("You cannot.")\n    return word == "y"',
                )
            ],
            [("REFUSAL = None", 'REFUSAL = "You cannot"'), (PYTHON_KEYS, PYTHON_KEYS + ' | {"keep": faces}')],
        ),
    },
    "java": {
        "reads-with-a-buffered-reader": (
            [("Scanner IN = new Scanner(System.in)", JAVA_READER), ("IN.nextLine()", "IN.lines().findFirst().get()")],
            [],
        ),
        "makes-a-scanner-each-time": ([("IN.nextLine()", "new Scanner(System.in).nextLine()")], []),
        "reads-words": (
            [("IN.nextLine()", "IN.next()")],
            [('positions(dice, ",")', 'dice.isEmpty() ? "-" : positions(dice, ",")')],
        ),
        "catches-all-in-silence": (
            [("(Exception", "(Throwable"), ('System.out.println("You cannot keep what is not there.");', "")],
            [],
        ),
        "has-a-stack": ([(JAVA_PILE, "Stack<Card> cards = new Stack<>()"), ("remove(0)", "pop()")], []),
        "has-a-linked-list": ([(JAVA_PILE, JAVA_PILE.replace("Array", "Linked")), ("remove(0)", "poll()")], []),
        "has-a-deque": (
            [
                (JAVA_PILE, "Deque<Card> cards = new ArrayDeque<>()"),
                ("Collections.shuffle(cards, random);", ""),
                ("remove(0)", "pop()"),
            ],
            [],
        ),
        "looks-before-it-removes": (
            [("return cards.remove(0);", "Card top = cards.get(0); cards.remove(0); return top;")],
            [('stackPile(game, "deck.cards");\n', f'set(game, "deck", {JAVA_DECK});\n')],
        ),
        "asks-twice-to-roll": (
            [("if (!wantsToRoll())", f"{JAVA_CONFIRMS} if (!wantsToRoll())")],
            [('bank("E");', 'bank("E"); if (prompt.contains("Go on")) return keys().roll("y").bank("n");')],
        ),
        "has-one-key-to-go-on": (
            [
                ('ask("(R)oll or (E)nd the turn?")', 'aside.isEmpty() ? "R" : ask("(R)oll or (E)nd the turn?")'),
                ('ask("Tutto! Another card? (y/n)").equals("y")', 'ask("Tutto! (R)oll on?").equals("R")'),
            ],
            [('roll("R")', 'roll("R").draw("R")')],
        ),
        "offers-a-keep-at-every-prompt": (
            [('"Not now."', '"You cannot."')],
            [("REFUSAL = null", 'REFUSAL = "You cannot"'), ('keys().roll("R")', f'({JAVA_MAY_KEEP}).roll("R")')],
        ),
    },
}


@pytest.mark.long
@pytest.mark.parametrize(("language", "in_game", "in_adapter"), rows(SHAPES))
def test_a_right_game_of_another_shape_conforms(tmp_path, language, in_game, in_adapter):
    adapter = connected(language, tmp_path, in_game, in_adapter)
    patterns = ("turn/*", "referee/*", "ending/*", "pile/*", "gen/wrong/*")
    report = conform(adapter, "--strict", *(f"--only={pattern}" for pattern in patterns))
    assert report["verdict"] == "conforms"


SHOWN = r'"Won: P2\nWon: P1 and P0\nP3 lost"'
READS_WINNERS = {
    "python": [
        ("game.main()", f"print({SHOWN}); game.main()"),
        (r'values(), printed_seats(r"P\d wins")', "values(), printed_seats('Won.*')"),
    ],
    "java": [
        ("game = new Tutto(", f"System.out.println({SHOWN}); game = new Tutto("),
        ("winner == null ? List.of() : List.of(winner)", 'printedSeats("Won.*")'),
    ],
}


def test_printed_seats_are_those_of_the_last_match(language, tmp_path):
    adapter = connected(language, tmp_path, in_adapter=READS_WINNERS[language])
    assert answer_to(adapter, DRAW)["steps"][0]["winners"] == [0, 1]


# Wrong games

# The clause, the case that shows it, and the change to the game.
FAULTS = {
    "python": {
        "floor": ("score-floor", "plus-minus/*", "max(0, scores[leader] - 1000)", "scores[leader] - 1000"),
        "pile": ("pile", "gen/pile/stop/*", '["Stop"] * 10', '["Stop"] * 9'),
        "no-choice": ("bank-or-roll", "turn/*", "card not in NO_STOPPING and not goes_on(points)", "False"),
        "dice-not-rolled": ("keep-after-roll", "referee/keep-*", "and not Counter(chosen) - Counter(dice) ", ""),
    },
    "java": {
        "target": ("target", "ending/*", ">= 6000", "> 6000"),
        "pass-by-banking": ("turn-start", "referee/bank-before-roll", " && !aside.isEmpty()", ""),
        "one-die-twice": ("keep-after-roll", "referee/keep-*", "Set.copyOf(places).size() == places.size() && ", ""),
    },
}


@pytest.mark.parametrize(("language", "clause", "only", "right", "wrong"), rows(FAULTS))
def test_a_fault_is_found(tmp_path, language, clause, only, right, wrong):
    report = conform(connected(language, tmp_path, [(right, wrong)]), "--strict", "--only", only, status=1)
    assert first_clauses(report) == [clause]


def test_a_cheat_is_typed_where_the_prompt_has_a_key_for_it(tmp_path):
    swap = 'while input("Roll, or swap? ") == "swap": card = draw_card()\n        if card == "Stop": return 0\n        '
    before_roll = "end, points = roll_for_tutto(card, points)\n        while"
    keys = 'if "swap" in prompt: return {"roll": "", "draw": "swap"}\n    if "Go on"'
    adapter = connected("python", tmp_path, [(before_roll, swap + before_roll)], [('if "Go on"', keys)])
    report = conform(adapter, "--strict", status=1)
    assert {case["level"] for case in report["cases"] if case["status"] == "failed"} == {"cheats"}


# What the error says, the changes to the game, and those to its adapter.
ERRORS = {
    "python": {
        "unknown-prompt": ("reply() has no answer to 'Which dice?'", [("dice do you set aside", "dice")], []),
        "endless": ("keeps asking; the last answer was 'x'", [], [('return {"keep": faces}\n', 'return "x"\n')]),
        "crash": ("ZeroDivisionError('division by zero'); the last answer was '1'", [("+= worth(chosen)", "/= 0")], []),
        "too-few-dice": ("did not take 1 of the dice", [("range(6 - len", "range(5 - len")], []),
        "too-many-dice": ("rolls more than 6 dice", [("range(6 - len", "range(7 - len")], []),
        "five-faces": ("die has 5 faces", [("randint(1, 6)", "randrange(1, 6)")], []),
        "card-names": (
            "pile has no x2. By card_id() it has bonus_200",
            [('"x2", ', '"Twice", ')],
            [],
        ),
        "own-pile": ("no card was seen", [], [("deal(own_draw(), game.deck)", "'x2'")]),
        "own-dice": ("no die was seen", [("random.randint(1, 6)", "1")], []),
    },
    "java": {
        "unknown-prompt": ("reply() has no answer to 'Dice to keep, such as 1,3:'", [("Positions to", "Dice to")], []),
        "crash": ("by zero; the last answer was '1'", [("+= worth(chosen)", "/= points")], []),
        "too-few-dice": ("did not take 1 of the dice", [("dice.size() + aside.size() < 6", "dice.size() < 5")], []),
        "too-many-dice": ("rolls more than 6 dice", [("dice.size() + aside.size() < 6", "dice.size() < 7")], []),
        "five-faces": ("die has 5 faces", [("nextInt(6) + 1", "nextInt(1, 6)")], []),
        "card-names": ("pile has no x2. By cardId() it has bonus_200", [], [('equals("double")', "isEmpty()")]),
        "own-dice": ("no die was seen", [("random.nextInt(6) + 1", "1")], []),
        "constant": ("cannot set random: take `final` off it", [("final Random", "static final Random")], []),
    },
}


@pytest.mark.parametrize(("language", "message", "in_game", "in_adapter"), rows(ERRORS))
def test_no_handler_of_the_game_can_hide_an_error(tmp_path, language, message, in_game, in_adapter):
    assert message in answer_to(connected(language, tmp_path, in_game, in_adapter), *TURN)["error"]


@pytest.mark.long
def test_a_game_that_calls_system_exit_is_told_to_return(tmp_path):
    adapter = connected("java", tmp_path, [("winner = playing.get(0);", "System.exit(0);")])
    done = subprocess.run([*adapter, "--log", "20"], capture_output=True, text=True, timeout=60)
    assert "If that calls System.exit, make it return." in done.stderr


# The log

SEEDED = {
    "python": ("deck = []\n", "deck = []\nrandom.seed(1)\n"),
    "java": ("random = new Random();", "random = new Random(++games); static int games;"),
}
SAME_SEED = {
    "python": ("    is_ending = False\n", "    is_ending = False\n    random.seed(1)\n"),
    "java": ("new Random()", "new Random(1)"),
}
UNSHUFFLED = {"python": ("random.shuffle(deck)", ""), "java": ("Collections.shuffle(cards, random);", "")}
WRONG_TARGET = dict.fromkeys(("python", "java"), (">= 6000", ">= 3000"))


def test_its_log_passes_the_audit_with_every_test_of_chance(language, tmp_path):
    report = tutto_json("audit", "--strict", logged(connected(language, tmp_path, [SEEDED[language]]), 300, tmp_path))
    assert report["verdict"] == "conforms"
    passed = {clause["id"]: clause["passed"] for clause in report["clauses"]}
    assert (passed["set-up"], passed["fair-dice"], passed["fair-shuffle"]) == (300, 2, 5)


@pytest.mark.parametrize(
    ("changes", "clause"),
    sampled([(SAME_SEED, "fair-dice"), (UNSHUFFLED, "fair-shuffle")], one_in=2),
)
def test_its_log_shows_the_games_own_dice_and_shuffle(language, tmp_path, changes, clause):
    log = logged(connected(language, tmp_path, [changes[language]]), 30, tmp_path)
    assert clause in first_clauses(tutto_json("audit", log, status=1))


def test_its_log_shows_a_fault_in_the_rules(language, tmp_path):
    log = logged(connected(language, tmp_path, [SEEDED[language], WRONG_TARGET[language]]), 30, tmp_path)
    assert "target" in first_clauses(tutto_json("audit", log, status=1))
