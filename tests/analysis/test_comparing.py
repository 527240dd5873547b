"""`--against`, `--set` and `--scores`, and what a simulation says of length and fairness."""

import re

import numpy as np
import pytest

from tests.support import tutto, tutto_json
from tutto_ref.analysis.sampling import fairness, may_be_equal, rate


def test_analyze_has_a_column_for_each_ruleset_within_80():
    text = tutto("analyze", "--against", "dice-only", "--against", "three-busts", "--against", "tutto-short").stdout
    assert re.search(r"Expected points +357\.7 +446\.6 +349\.\d +357\.7\n", text)
    assert "Three busts in a row: The aim is the most points in a turn, in the long run" in " ".join(text.split())
    assert max(map(len, text.splitlines())) <= 80


def test_rulesets_with_one_name_are_told_apart(write, tmp_path):
    write("extends: tutto\nname: Tutto\nturn: {min_bank: 500}", "ours.yaml")
    assert re.search(r"tutto +ours\.yaml", tutto("analyze", "--against", "ours.yaml", cwd=tmp_path).stdout)


def test_a_real_difference_is_not_marked_as_noise_and_none_at_all_is(write):
    words = ["simulate", "--games", 200, "--against", "tutto-short", "--against", write("extends: tutto")]
    found = tutto_json(*words)
    short, same = (each["within_noise"] for each in found["against"])
    assert (found["parent"], short["rounds"], same["rounds"], same["wins"]) == (None, False, True, [True, True])
    assert re.search(r"Rounds +[\d.±]+ +[\d.±]+ +~ [\d.±]+\n", text := tutto(*words).stdout)
    assert "Rounds in a game" in text and max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(("hits", "is_noise"), [(540, True), (548, False)])
def test_the_noise_between_two_rates(hits, is_noise):
    """Near a half, 1,000 games each leave 1.96 * sqrt(2 * 0.25 / 1000), which is 4.4 points."""
    assert may_be_equal(rate(500, 1000), rate(hits, 1000)) == is_noise


def test_a_handicap_is_played():
    found = tutto_json("simulate", "--games", 100, "--scores", "5,500 / 0 / 0")
    assert (found["scores"], found["players"], found["wins"][0]["low"] > 0.8) == ([5500, 0, 0], 3, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--scores 0/6000", "under the target of 6000"),
        ("--scores 0/5000 --against tutto-short", "in Short Tutto, scores start"),
        ("--scores 0/500 --players 3", "2 scores, but there are 3 players"),
        ("--scores none", "as in 0/500"),
        ("--against nothing", "no ruleset or house rule"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(words, cause):
    assert cause in tutto("simulate", *words.split(), status=2).stderr


def test_length_is_given_in_rolls(write):
    """One die that scores on any face, and a card of three Tuttos that then banks: three rolls to a turn."""
    rules = "dice: {count: 1}\nscoring: {any: {alike: [1], points: 1}}\ngame: {target: 6, ending: at_once}\n"
    cards = "cards: {a: {name: A, count: 1, tuttos: 3, may_bank: false, then: bank}}"
    found = tutto_json("simulate", "--games", 5, "--rules", write(rules + cards))
    assert (found["turns"]["value"], found["rolls"]) == (3, {"value": 9, "low": 9, "high": 9})


@pytest.mark.parametrize(
    ("wins", "verdict", "seat"),
    [
        ((530, 470), "unsettled", 1),  # 1.96 * sqrt(0.25 / 1000) is 3.1 points
        ((468, 532), "unfair", 2),
        ((5050, 4950), "fair", 1),
        ((51_000, 49_000), "nearly_fair", 1),
        ((230, 195, 195, 190, 190), "unsettled", 1),  # 2.4 standard errors, but it is the furthest of five
        ((210, 210, 210, 210, 160), "unfair", 5),
    ],
)
def test_a_verdict_on_the_seats(wins, verdict, seat):
    found = fairness(wins, sum(wins))
    assert (found["verdict"], found["seat"], found["even_share"]) == (verdict, seat, 1 / len(wins))


@pytest.mark.parametrize("seats", [2, 3, 5, 10])
def test_fair_seats_are_seldom_called_unfair_and_the_games_that_are_named_settle_it(seats):
    random = np.random.default_rng(1)
    verdicts = [fairness(wins, 2000)["verdict"] for wins in random.multinomial(2000, [1 / seats] * seats, 1000)]
    assert verdicts.count("unfair") + verdicts.count("nearly_fair") < 70  # one in twenty, and three standard errors
    games = fairness([1] * seats, seats)["games_to_settle"]
    for lead in range(-games // 25, games // 25):
        wins = [games // seats + lead, games // seats - lead, *[games // seats] * (seats - 2)]
        assert fairness(wins, sum(wins))["verdict"] != "unsettled"


def test_the_verdict_is_said_in_words(write):
    def said(*words):
        return " ".join(tutto("simulate", *words).stdout.split())

    assert re.search("Too few games to say: .* 10,000 games would settle it", said("--games", 20))
    assert re.search(r"No: player 1 wins between .* 95% sure", said("--games", 100, "--scores", "5000/0"))
    assert "the bots differ" in said("--games", 20, "--bot", "best", "--bot", "random")
    assert "fair" not in said("--games", 5, "--players", 1, "--set", "players.min=1")


def test_a_bot_that_cannot_play_to_win_is_said_to():
    words = "simulate", "--games", 2, "--bot", "win", "--set", "game.target=1000,1000000", "--max-turns", 5
    found = tutto_json(*words)
    assert (found["win_estimate_known"], found["against"][0]["win_estimate_known"]) == (True, False)


def without_names(report):
    return {key: value for key, value in report.items() if key not in ("rules", "parent", "against", "within_noise")}


@pytest.mark.parametrize("command", [["analyze"], ["simulate", "--games", 30]])
def test_each_value_that_is_set_gives_what_its_file_would(command, write):
    found = tutto_json(
        *command, "--rules", "tutto-short", "--set", "cards.stop.count=4,20", "--set", "turn.min_bank=350"
    )
    for count, column in zip((4, 20), [found, *found["against"]], strict=True):
        file = write(f"extends: tutto-short\ncards: {{stop: {{count: {count}}}}}\nturn: {{min_bank: 350}}")
        from_file = tutto_json(*command, "--rules", file)
        assert column["rules"]["digest"] == from_file["rules"]["digest"]
        assert without_names(column).items() <= from_file.items()


def test_the_columns_are_named_by_their_values():
    text = tutto("analyze", "--set", "turn.bust_penalty={points: 500, in_a_row: 3}, null").stdout
    assert re.search(r"Tutto with turn.bust_penalty:\n +\{points: 500, in_a_row: 3\} +null\n", text)
    assert "Expected points: 404.9 (357.7)" in tutto("analyze", "--set", "cards.stop.count=4").stdout


@pytest.mark.parametrize(
    ("setting", "line"),
    [
        ("game.targt=5", "game: {targt: 5}"),
        ("game.target=4000,lots", "game: {target: lots}"),
        ("game.ending=atonce", "game: {ending: atonce}"),
        ("cards.x3.count=2", "cards: {x3: {count: 2}}"),
        ("players.min=11", "players: {min: 11}"),
        ("cards.stop.reward.add=5", "cards: {stop: {reward: {add: 5}}}"),
    ],
)
def test_a_setting_gets_the_message_that_a_file_gets(setting, line, write):
    is_a_warning = "reward" in setting
    checked = tutto("check", write(f"extends: tutto\n{line}"), status=0 if is_a_warning else 1)
    message = re.search(r":\d+:\d+: (?:warning: )?(.*)", checked.stdout + checked.stderr)[1]
    assert message in tutto("analyze", "--set", setting, status=0 if is_a_warning else 2).stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--set game.target", "a key, = and values"),
        ("--set game.target=4000,", "lacks a value"),
        ("--set target=4000", "as in game.target"),
        ("--set extends=dice-only", "belongs in a file"),
        ("--set game.target=4,000", "'4,000' is unclear"),
        ("--set game.target=3000,2,500", "'2,500' is unclear"),
        ("--set game.target=1000 --set game.target=2000", "twice"),
        ("--set cards.x2=null --set cards.x2.count=1", "twice"),
        ("--set cards.x2.count=1,2,3,4 --set cards.stop.count=1,2,3", "12 columns"),
        ("--win --set game.target=500,600", "several values"),
    ],
)
def test_a_setting_that_is_unclear_is_refused(words, cause):
    assert cause in tutto("analyze", *words.split(), status=2).stderr
