"""Where the deck is one ordinary kind of card, nobody has to type a draw."""

from tests.support import tutto, tutto_json

TYPED = "hint\nbank\n123\n111555\nall\nhint\n223346\nundo\n122346\n1\nbank\nhelp\ndraw\n223346\n"


def test_a_game_at_a_real_box_is_saved_resumed_and_audited_without_draws(tmp_path):
    tutto("play", "A", "B", "--rules", "dice-only", "--referee", "--record", "g", typed=TYPED, cwd=tmp_path)
    tutto("play", "--resume", "g", typed="undo\n555234\nall\nbank\n", cwd=tmp_path)
    assert tutto_json("replay", tmp_path / "g")["scores"] == [1600, 500]
    assert tutto_json("audit", tmp_path / "g")["verdict"] == "conforms"


def test_the_draw_may_still_be_typed(write):
    record = write("draw plain\nroll 1 1 1 5 5 5\nkeep all\nroll 1 2 2 3 4 6\nkeep 1\nbank", "g.txt")
    assert tutto_json("replay", record, "--rules", "dice-only")["scores"] == [1600, 0]
    typed = "plain\n122346\n1\nbank\n"
    assert "A banks 100 points." in tutto("play", "A", "B", "--rules", "dice-only", "--referee", typed=typed).stdout


def test_one_card_with_a_rule_of_its_own_is_still_drawn(write):
    rules = write("extends: dice-only\ncards: {plain: {reward: {add: 500}}}")
    assert "type the card" in tutto("play", "A", "B", "--rules", rules, "--referee").stdout


def test_a_bare_list_of_rolls_is_replayed_audited_and_resumed_under_the_rules_given(write):
    record, rules = write("roll 1 2 3 4 4 6\nkeep 1\nbank\n", "g.txt"), ("--rules", "dice-only")
    assert tutto_json("audit", record, *rules)["verdict"] == "conforms"
    tutto("play", "--resume", record, *rules, "--referee", typed="555234\nall\nbank\n")
    assert tutto_json("replay", record)["scores"] == [100, 500]
    assert "has its own" in tutto("play", "--resume", record, *rules, status=2).stderr
    assert (
        "a move is roll, keep or bank" in tutto("replay", write("roll 123446\nfoo", "g.txt"), *rules, status=1).stdout
    )
