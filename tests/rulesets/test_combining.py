"""House rules by name, and lists after `extends`."""

import re
from itertools import combinations, permutations

import pytest

from tests.support import tutto, tutto_json
from tutto_ref.engine import score_keep
from tutto_ref.faults import FaultyFile
from tutto_ref.rulesets import house_rule_names, load_ruleset, ruleset_names, schema, shipped_names


def faults_of(path):
    with pytest.raises(FaultyFile) as raised:
        load_ruleset(path)
    return [(fault.place.line, fault.place.column, fault.message) for fault in raised.value.faults]


def test_a_list_is_the_common_ancestor_with_every_change_in_any_order(write):
    by_hand = """extends: tutto
game: {target: 4000}
scoring: {three_pairs: {alike: [2, 2, 2], points: 1500}}
cards: {stop: {count: 4}}
"""
    due = load_ruleset(write(by_hand))
    for names in permutations(["tutto-short", "three-pairs", "fewer-stops"]):
        found = load_ruleset(write(f"extends: [{', '.join(names)}]"))
        assert (found.data, found.parent.source) == (due.data, "tutto")


def test_new_cards_come_in_one_order_so_that_a_seed_deals_the_same(write):
    one, other = (load_ruleset(write(f"extends: {names}")) for names in ("[torte, chance]", "[chance, torte]"))
    assert one.rules == other.rules


def test_an_entry_changes_only_what_it_has_not_inherited_from_the_common_ancestor(write):
    write("extends: tutto-short\nturn: {min_bank: 300}", "base.yaml")
    write("extends: ./base.yaml\ngame: {target: 3000}", "a.yaml")
    write("extends: ./base.yaml\nturn: {min_bank: null}\ncards: {x2: null}", "b.yaml")
    found = load_ruleset(write("extends:\n  - a.yaml\n  - b.yaml\n  - base.yaml"))
    rules = found.rules
    assert (found.parent.name, rules.target, rules.min_bank, "x2" in rules.places) == ("base", 3000, 0, False)


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ("tutto-short, target-5000", "'tutto-short' and 'target-5000' both set 'game.target', to 4000 and 5000."),
        ("dice-only, ./own.yaml", "'dice-only' removes the card 'stop', and './own.yaml' sets it."),
        ("first-to-the-target, one-last-turn", "both set 'game.ending', to at_once and last_turns."),
        ("fewer-stops, ./own.yaml", "both set 'count' of the card 'stop', to 4 and 7."),
        ("three-pairs, ./own.yaml", "gives the combination 'three_pairs' 'dice', and 'three-pairs' gives it 'alike'."),
        ("torte, ./own.yaml", "both set 'name' of the card 'torte'"),
    ],
)
def test_a_clash_names_both_entries_and_each_way_that_it_offers_settles_it(names, words, write):
    own = """extends: tutto
scoring: {three_pairs: {dice: [2, 2, 3, 3, 4, 4], points: 1500}}
cards: {stop: {count: 7}, torte: {name: {nl: Taart}, count: 1}}
"""
    write(own, "own.yaml")
    ((line, column, message),) = faults_of(write(f"extends: [{names}]"))
    assert (line, column, words in message) == (1, len("extends: [") + names.index(",") + 3, True)
    ways = re.findall(r"'(\w+: \{.*?\})'", message.partition("in this file")[2])
    assert ways
    assert len({load_ruleset(write(f"extends: [{names}]\n{way}")).digest for way in ways}) == len(ways)


@pytest.mark.parametrize(
    ("game", "rule", "reason"),
    [
        ("farkle", "tutto-plays-on", "'farkle' removes the card 'bonus_200'"),
        ("farkle", "extra-dice-add", "'farkle' gives the combination 'four_alike' 'points'"),
        ("zehntausend", "extra-dice-double", "the combination 'six_alike' takes 6 dice, but the game has 5"),
        ("zehntausend", "torte", "the card 'torte' collects 6 dice"),
    ],
)
def test_a_house_rule_for_another_game_gets_one_message(game, rule, reason, write):
    for names in (f"{game}, {rule}", f"{rule}, roll-on, {game}"):
        ((_, _, message),) = faults_of(write(f"extends: [{names}]"))
        assert message.startswith(f"'{rule}' does not fit '{game}': {reason}")


def test_a_file_can_make_a_house_rule_fit(write):
    rules = load_ruleset(write("extends: [zehntausend, extra-dice-double]\nscoring: {six_alike: null}")).rules
    assert score_keep(rules, [2] * 5) == 800


def test_the_list_says_which_games_a_house_rule_fits(write):
    fits = {each["id"]: each["fits"] for each in tutto_json("rulesets")["house_rules"]}
    assert fits["roll-on"] == ruleset_names()
    assert set(ruleset_names()) - set(fits["three-pairs"]) == {"zehntausend"}
    assert {"farkle", "fill-or-bust"}.isdisjoint(fits["tutto-plays-on"])
    assert [game for game in ("farkle", "fill-or-bust") if game in fits["torte"]] == ["fill-or-bust"]
    groups = tutto("rulesets").stdout.split("House rules for ")[1:]
    assert [group.partition("\n")[0] for group in groups] == ["every game", "most games", "Tutto's cards"]
    assert ["\nroll-on " in groups[0], "\nthree-pairs " in groups[1], "\ntorte " in groups[2]] == [True] * 3


def test_advice_for_a_file_that_has_the_heading_goes_under_it(write):
    start = "extends: [tutto-short, target-5000]\ngame:\n  tie: shared\n"
    assert "under its one 'game:': 'target: 4000'" in faults_of(write(start))[0][2]
    assert load_ruleset(write(f"{start}  target: 4000")).rules.target == 4000


@pytest.mark.parametrize(
    ("own", "names", "words"),
    [
        ("extends: tutto-short\ngame: {target: 6000}", "tutto-short, torte", "'game.target', to 6000 and 4000"),
        ("extends: [torte, three-busts]\ncards: {torte: null}", "torte", "'own.yaml' removes the card 'torte'"),
        ("extends: dice-only\ncards: {x2: {name: x2, count: 5, reward: {multiply: 2}}}", "dice-only, torte", "'x2'"),
    ],
)
def test_what_an_entry_takes_back_is_not_silently_brought_in_again(own, names, words, write):
    write(own, "own.yaml")
    ((_, _, message),) = faults_of(write(f"extends: [own.yaml, {names}]"))
    assert words in message


def test_a_parent_that_brings_back_a_removed_card_does_not_clash_with_itself(write):
    write("extends: dice-only\ncards: {x2: {name: Double, count: 2, reward: {multiply: 3}}}", "own.yaml")
    found = load_ruleset(write("extends: [own.yaml, three-pairs]"))
    card = found.data["cards"]["x2"]
    assert (card["name"], card["count"], card["reward"]["multiply"]) == ({"en": "Double"}, 2, 3)
    assert list(found.data["cards"]) == ["x2", "plain"]


def test_any_two_shipped_rules_combine_or_clash_by_name(write):
    for one, other in combinations(shipped_names(), 2):
        try:
            found = load_ruleset(write(f"extends: [{one}, {other}]"))
        except FaultyFile as error:
            (fault,) = error.faults
            assert f"'{one}'" in fault.message
            assert f"'{other}'" in fault.message
        else:
            assert found.digest != load_ruleset().digest


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("[tutto, alone.yaml]", 18, "no parent in common"),
        ("[tutto, three-pars]", 18, "Did you mean 'three-pairs'?"),
        ("[tutto, rule.yaml]", 18, "cycle"),
        ("[tutto, [torte]]", 18, "a name or a path"),
        ("tutto-short, three-pairs", 10, "'extends: [tutto-short, three-pairs]'"),
        ("(torte, chance)", 10, "'extends: [torte, chance]'"),
        ("\n  -torte\n  -chance", 3, "'extends: [torte, chance]'"),
        ("torte\nextends: chance", 1, "write a list"),
        ("[]", 1, "must not be empty"),
    ],
)
def test_a_wrong_list_gets_one_located_message(text, column, words, write):
    write(tutto("export").stdout, "alone.yaml")
    ((_, found, message),) = faults_of(write(f"extends: {text}"))
    assert (found, words in message) == (column, True)


def test_a_fault_in_a_file_that_is_reached_twice_is_told_once(write):
    write("extends: tutto\ngame: {traget: 1}", "base.yaml")
    write("extends: base.yaml", "a.yaml")
    assert len(faults_of(write("extends: [a.yaml, base.yaml]"))) == 1


def test_names_are_listed_and_known_to_editors():
    listed = tutto_json("rulesets")
    assert [each["id"] for each in listed["house_rules"]] == house_rule_names()
    assert schema("ruleset")["$defs"]["parent"]["examples"] == [*shipped_names(), "./other.yaml"]


@pytest.mark.parametrize("name", ["tutto", "dice-only", "fill-or-bust", "three-pairs"])
def test_a_shipped_name_never_means_a_file_and_says_how_to_name_one(name, write, tmp_path):
    write("extends: tutto\nscoring: {single_five: {points: 70}}", name)
    for words in (["score", "5", "--rules", name], ["check", name]):
        done = tutto(*words, cwd=tmp_path)
        assert ("70" in done.stdout, f"write ./{name}" in done.stderr) == (False, True)
    assert tutto_json("score", "5", "--rules", f"./{name}", cwd=tmp_path)["points"] == 70
    assert tutto("score", "5", cwd=tmp_path).stderr == ""


def test_rules_given_twice_are_not_taken_to_combine():
    done = tutto("score", "223344", "--rules", "three-pairs", "--rules", "torte")
    assert ("is a bust" in done.stdout, "'extends: [three-pairs, torte]'" in done.stderr) == (True, True)
