"""Games as people type them. The files here are model-made."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import first_clauses, gallery_report, tutto, tutto_json
from tutto_ref.conformance.reports.text import example_lines
from tutto_ref.faults import FaultyFile, Place
from tutto_ref.files import shipped_yaml
from tutto_ref.language.words import LANGUAGES, Words
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.notation import VERBS, write_event
from tutto_ref.table.typed.lexicon import Lexicon
from tutto_ref.table.typed.reader import read_line
from tutto_ref.table.typed.vocabulary import means, words_for
from tutto_ref.terminal.retelling import retell

ROLLED = "draw bonus_200; roll 1 1 1 5 2 3"
TURN = f"{ROLLED}; keep 1 5; bank"


@pytest.fixture
def replay(write):
    return lambda text: retell(write(text, "game.txt"), None, None)[0]


def moves_in(line, ruleset=None):
    ruleset = ruleset or load_ruleset()
    lexicon = Lexicon(ruleset.rules, ruleset.card_names, ["Anna", "Bernd"])
    return "; ".join(write_event(told.event) for told in read_line(lexicon, Place("", text=line), {}) if told.event)


@pytest.mark.parametrize(
    "head",
    [
        *(f"players Anna {word} Bernd" for word in ("und", "et", "en", "and", "UND", "vs", "vs.", "/", "&", "+", "–")),
        *(f"players Anna{sign}Bernd" for sign in ("/", ",", "; ", " ", "\t", "\xa0et\xa0", ", and ")),
        "Spieler: Anna gegen Bernd.",
        "Joueurs\xa0: Anna contre Bernd # revanche",
        "- Spelers = “Anna” en “Bernd”",
        "Anna vs Bernd",
        "Spieler 1: Anna\nSpieler 2: Bernd",
        "player Anna  # starts\nplayer Bernd # second",
        "Stand: Anna 0, Bernd 0",
        "Players:\n- Anna\n- Bernd  # the guest",
        "players: 1. Anna 2. Bernd",
        "Spieler 1: Anna, Spieler 2: Bernd",
        "Spieler waren Anna u. Bernd",
    ],
)
def test_two_names(head, replay):
    told = replay(f"{head}\n{TURN}")
    assert (told["players"], told["scores"], told["warnings"]) == (["Anna", "Bernd"], [150, 0], [])


@pytest.mark.parametrize("line", ["Anna, Bernd, Bernd fängt an", "Anna 500, Bernd 300", "Anna (9), Ben", "Al nebst Bo"])
def test_a_name_that_may_be_something_else_is_pointed_out(line, replay):
    told = replay(f"players {line}\n{TURN}")
    assert "is read as a player's name" in told["warnings"][0]["message"]
    assert told["scores"][:2] == [150, 0]


@pytest.mark.parametrize("text", ["Spieler A und B\nSpieler A zieht Stop", "2 players\nPlayer 1 draws Stop"])
def test_a_first_move_may_start_like_a_line_about_the_table(text, replay):
    assert [each["move"] for each in replay(text)["moves"]] == ["draw stop"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Mary Ann, Jean-Luc und Dan", ["Mary Ann", "Jean-Luc", "Dan"]),
        ("Ann Dan Bo", ["Ann", "Dan", "Bo"]),
        ("Team #1, Team #2  # the final", ["Team #1", "Team #2"]),
        ('"Ann and Bo" vs "Cy"', ["Ann and Bo", "Cy"]),
        ("AC/DC, O'Neil, d'Arcy", ["AC/DC", "O'Neil", "d'Arcy"]),
    ],
)
def test_names_that_look_like_something_else(line, names, replay):
    assert replay(f"players {line}\n{TURN}")["players"] == names


@pytest.mark.parametrize(
    "name", ["Team #1", "Ann # starts", '"Ann"', "Anna und Bernd", "1: x", "are", "Al draws on", "a // b", ":-)"]
)
def test_a_name_that_was_saved_stays_whole(name, replay):
    rules = json.dumps(load_ruleset().written)
    told = replay(f"tutto-record 1\nplayer {name}\nbot best {name}!  # ours\nseed 1\nrules {rules}\n\n{TURN}")
    assert told["players"] == [name, f"{name}!"]
    assert bool(told["warnings"]) == (name == "Ann # starts")


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        *((f"500{sign}300", [500, 300]) for sign in (",", ", ", " ", "/", ":", "-", " – ", " und ", " zu ", "; ")),
        *((f"1{sign}500 / 2{sign}000", [1500, 2000]) for sign in ("", ",", ".", " ", "\u202f", "'")),
        ("1,500 2,000", [1500, 2000]),
        ("0,0", [0, 0]),
        ("[50,300]", [50, 300]),
        ("Bernd: 300 Punkte, Anna: 1.500 Punkte\nplayers Anna, Bernd", [1500, 300]),
        ("50,300\nplayers Anna, Bernd", [50, 300]),
    ],
)
def test_scores_at_the_start(line, scores, replay):
    assert replay(f"scores {line}\ndraw stop")["scores"] == scores


@pytest.mark.parametrize(
    "line",
    [
        "pioche Bonus 200, lance 1 1 1 5 2 3, garde 1 et 5 puis encaisse.",
        "Anna trekt een Bonus 200; gooit 1-1-1-5-2-3; legt 1 en 5 opzij; schrijft 150 bij",
        "Karte ziehen: 200er Bonus · Wuerfeln 111523 · 1 5 herauslegen · Gutschreiben",
        "Bonus 200 ziehen; Wurf 1 1 1 5 2 3, 1 5 behalten (150); Anna hört auf",
        "– draw 200 -> ROLL [1] [1] [1] [5] [2] [3] -> keep ⚀⚄ -> bank 150 points  // at last",
        "1) I take the Bonus 200 card; 2) roll three 1s and 5 2 3; 3) I take 1+5; 4) bank!",
        "1. ich habe Bonus 200 gezogen; 2. 3x1 5 2 3 gewürfelt; 5. 1 5 behalten; 6. 150 gutschreiben",
        "Player Anna draws Bonus 200, rolls 6 dice: three ones 5 2 3, keeps 1 5 150, banks",
    ],
)
def test_a_turn_in_any_language(line):
    assert moves_in(line) == TURN


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        *((each, "cloverleaf") for each in ("Trefle", "TRÈFLE", "klavertje 4")),
        *((each, "straight") for each in ("Strasse", "STRAßE", "la suite")),
        *((each, "x2") for each in ("×2", "2x", "x 2", "mal 2")),
        ("feu d’artifice", "fireworks"),
        ("+/-", "plus_minus"),
        ("Stopp-Karte", "stop"),
    ],
)
def test_a_card_however_it_is_spelt(typed, card):
    assert moves_in(f"draw {typed}") == f"draw {card}"


def test_a_cards_name_may_hold_a_verb_and_accents_still_tell_two_apart():
    names = {"a": "Rock and Roll", "b": "Pêche", "c": "Péché"}
    ruleset = load_ruleset().patched({"cards": {f"n{key}": {"name": name, "count": 1} for key, name in names.items()}})
    assert moves_in("draw Rock and Roll and roll 1; draw péché", ruleset) == "draw na; roll 1; draw nc"
    with pytest.raises(FaultyFile, match="could be nb or nc"):
        moves_in("draw peche", ruleset)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulebooks_own_words_are_understood(language):
    book = shipped_yaml("spec", "text", "rulebook", f"{language}.yaml")
    told = " ".join(book["example"][key] for key in ("draws", "keeps", "banks", "bust"))
    line = Words(language).fill(told.replace("{count:dice}", "1 5"), 150, player="Anna", name="x2")
    assert moves_in(line) == "draw x2; keep 1 5; bank"
    buttons = "; ".join(f"{book['play'][verb]} {each}" for verb, each in zip(VERBS, ("x2", 1, 1, ""), strict=True))
    assert moves_in(buttons) == "draw x2; roll 1; keep 1; bank"


def test_no_word_means_two_moves():
    kinds = (*VERBS, "take", "bust")
    assert [word for kind in kinds for word in words_for(kind) if sum(means(word, each) for each in kinds) > 1] == []


@pytest.mark.parametrize(
    ("true", "false", "truth"),
    [
        ("keep 1; bank: {scores: [100, 0]}", "keep 1; bank: {scores: [999, 0]}", "is [100, 0], not [999, 0]"),
        ("keep 1; bank <- {player:1}", "keep 1; bank <- {player:0}", "'player' is 1"),
        ("keep 1: {turn_points: 100, dice_left: 5}", "keep 1: {turn_points: 100, dice_left: 4}", "'dice_left' is 5"),
        ("keep 1; bank 100", "keep 1; bank 1.000", "Anna banks 100, not 1,000"),
        ("keep 1; 100 gutschreiben", "keep 1; 150 gutschreiben", "banks 100"),
        ("keep 1 5 = 150", "keep 1 5 = 200", "worth 150"),
        ("keep 1; bank\nscores 100 / 0", "keep 1; bank\nscores 0 / 100", "the scores are 100 / 0"),
        ("keep 1; bank\nAnna: 100", "keep 1; bank\nBernd: 100", "Bernd has 0"),
        ("keep 1 1 1 for 1,000 points", "keep 1 1, 1,000 points", "worth 200"),
        ("keep 1; bank\nAnna +100", "keep 1; bank\nAnna -100", "by +100"),
        ("keep 1; bank\nBernd's turn (0)", "keep 1; bank\nBernd's turn (100)", "Bernd has 0"),
        ("keep 1; bank\nTurn 2: 100 / 0", "keep 1; bank\nTurn 2: 100 / 100", "the scores are 100 / 0"),
        ("keep all; roll 1 5 Tutto!", "keep all; roll 1 2 Tutto!", "no Tutto"),
        ("keep 1; roll 2 2 3 3 4, bust (-100)", "keep 1; roll 2 2 3 3 4, bust (-200)", "lost are 100"),
        ("Anna: keep 1", "Bernd: keep 1", "the turn is Anna's"),
        ("keep 1; bank\nBernd ist dran", "keep 1\nBernd ist dran", "Anna is to move"),
        ("keep 1; roll 2 2 3 3 4 (Niete)", "keep 1; roll 2 2 3 3 5 (Niete)", "no bust"),
        ("keep all; roll 1 5; keep 1 5\nTutto!", "keep all\nTutto!", "no Tutto"),
        ("keep 2: refused; keep 1; bank 100", "keep 2: refused; keep 1; bank 200", "banks 100"),
        ("keep 2 (nicht erlaubt)", "keep 1 (nicht erlaubt)", "it is legal"),
    ],
)
def test_what_is_stated_is_checked(true, false, truth, replay):
    assert replay(f"players Anna, Bernd\n{ROLLED}\n{true}")["fault"] is None
    fault = replay(text := f"players Anna, Bernd\n{ROLLED}\n{false}")["fault"]
    assert truth in fault["message"]
    assert fault["line"] == text.count("\n") + 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{TURN}: {{scroes: [150, 0]}}", "Did you mean 'scores'?"),
        (f"{TURN}: {{scores: many}}", "is no outcome"),
        (f"{TURN}: {{scores: [150, 0]", "is no outcome"),
        (f"{TURN}: {{player: 1}} quickly", "'quickly' is not understood"),
        (f"{ROLLED}; keep 1 or 5", "'or' is not understood"),
        ("draw x2; roll 1 2 three", "'three' is not understood"),
        ("draw straight; roll 1 2 3 4 5 5; keep 1-5", "Write each die"),
        (f"{TURN}\nplayers A, B", "belongs before the first move"),
        (f"{TURN}\ntutto-record 1", "another game starts here"),
        ("players Anna, Bernd\nAna draws x2", "Did you mean 'Anna'?"),
        ("Sunday at ours\ndraw x2", "A comment starts with #"),
        ("draw x2; roll 111523; keep 1; stop", "To stop, write 'bank'"),
        ("draw x2; roll 111523; keep 2: refused\nstop", "To stop, write 'bank'"),
        ("scores 0 0\nscores 100 0", "given twice"),
        ("referee no", "stands alone"),
        ("players:\ndraw x2", "followed by the names"),
        ("players Anna, Bernd; scores 500 / 300", "a line of their own"),
        ("Spiel gegen Oma\ndraw x2", "'Spiel' is not understood"),
        (f"{ROLLED}; keep 5 dice", "does not say each die"),
        (f"{ROLLED}; behalte 1, noch 5 Würfel", "does not say each die"),
        (f"{ROLLED}; garde les 1", "does not say each die"),
        (f"{ROLLED}; garde tous les 1", "write each die"),
        (f"{ROLLED}; garde 1, pas encore", "'pas' is not understood"),
        (f"{ROLLED}; keep 1 and roll again", "needs its dice"),
        ("draw x2; roll 5 dice: 1 1 1 5 2 3", "is 6, not 5"),
        ("scores 1,500", "comma"),
        ("scores 1,500,2,500", "comma"),
    ],
)
def test_what_is_not_understood_is_named(text, words, replay):
    assert words in replay(text)["fault"]["message"]


def test_a_remark_after_an_arrow_is_named_and_stops_nothing(write):
    path = write(f"{TURN} <- too soon", "game.txt")
    for command in (["replay"], ["audit"], ["play", "--resume"]):
        done = tutto(*command, path)
        assert (done.stdout + done.stderr).count("warning: the remark '<- too soon' is not checked") == 1


def test_the_points_of_a_win_are_the_winners(replay):
    won = f"players Anna, Bernd\nscores 5900 / 500\n{TURN}; draw stop\nAnna wins with"
    assert replay(f"{won} 6,050!")["fault"] is None
    assert "Anna has 6,050" in replay(f"{won} 500!")["fault"]["message"]


def test_the_moves_of_a_report_can_be_pasted(replay):
    (finding,) = gallery_report("stop-pays-carry", only=("stop/*",), strict=True)["findings"]
    lines = list(example_lines(finding["example"]))[1:]
    told = replay("\n".join(lines[: next(at for at, line in enumerate(lines) if "expected" in line)]))
    assert (told["fault"], [each["move"] for each in told["moves"]]) == (None, finding["example"]["moves"])


@pytest.mark.parametrize("last", ["bank 900", "bank\nStand 900 : 0", "bank: refused", "bank: {turn_points: 5}"])
def test_an_audit_checks_what_a_record_states_too(last, write):
    start = "Spieler Anna und Bernd\nAnna zieht x2\nWurf 1 1 1 5 2 3\n1 behalten\n"
    assert first_clauses(tutto_json("audit", write(f"{start}bank 100", "game.txt"))) == []
    assert len(tutto_json("audit", write(start + last, "game.txt"), status=1)["findings"]) == 1


def test_a_house_rules_examples_may_be_typed_likewise(write):
    example = "extends: tutto\nexamples:\n  - events:\n      - ziehe Bonus 200, Wurf 111523, behalte 1\n      - bank {}"
    tutto("check", write(example.format(100)))
    assert "banks 100, not 200" in tutto("check", write(example.format(200)), status=1).stdout


_WORDS = [word for kind in shipped_yaml("spec", "text", "typed.yaml") for word in words_for(kind)[::5]]
_SIGNS = [*"1 5 150 x2 Anna , ; : { } ( - <- ← # 1. ² ٣".split(), "9" * 5000, "\n"]  # noqa: SIM905


@given(st.lists(st.sampled_from(_WORDS) | st.sampled_from(_SIGNS), max_size=12))
def test_any_words_give_a_report(tmp_path_factory, words):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text(" ".join(["tutto-record 2\n", *words]))
    told = retell(path, None, None)[0]
    assert told["fault"] or "scores" in told
