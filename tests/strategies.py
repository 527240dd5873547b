"""Rulesets that use every key and value of the format."""

from hypothesis import assume
from hypothesis import strategies as st

from tutto_ref.rulesets import load_ruleset, ruleset_from_json, ruleset_names
from tutto_ref.rulesets.checks.dead_ends import dead_ends
from tutto_ref.rulesets.keys import KeyUse, choices_of, format_keys, patch_for
from tutto_ref.rulesets.ruleset import merge

KEYS = KeyUse(
    modelled="""
        players.min players.max dice.count dice.faces scoring.dice scoring.alike scoring.points scoring.points_by_face
        count skip=none|forfeit|bank|draw may_bank keep=any|all dice_score collect.faces collect.order=any|from_an_end
        collect.alike retries optional reward.secure tuttos endless on_bust=forfeit|bank then=choose|bank|draw
        reward.add reward.carry=keep|drop reward.multiply reward.of=turn|card reward.win
        penalty.points penalty.who=leaders|leaders_if_behind|others penalty.lead=sheet|with_carry
        penalty.when=completion|bank turn.chain turn.min_bank turn.opening turn.bank_after_draw
        game.target game.ending=finish_round|check_at_round_end|at_once|last_turns game.tie=playoff|shared|play_on
        game.negative_scores turn.opening_once turn.bust_penalty.points turn.bust_penalty.in_a_row
    """,
    ignored={},
)
amounts = st.sampled_from([50, 100, 150, 300, 1000])
NUMBERS = {
    "cards.*.tuttos": st.integers(1, 3),
    "cards.*.reward.add": amounts,
    "cards.*.reward.multiply": st.integers(1, 3),
    "cards.*.penalty.points": amounts,
    "turn.min_bank": amounts,
    "turn.opening": amounts,
    "cards.*.retries": st.integers(0, 2),
    "turn.bust_penalty.points": amounts,
    "turn.bust_penalty.in_a_row": st.integers(1, 3),
}


def some_settings(draw, prefix):
    found = {}
    for key, rule in format_keys().items():
        values = st.sampled_from(choices_of(rule)) if choices_of(rule) else NUMBERS.get(key)
        if key.startswith(prefix) and "collect" not in key and values is not None and draw(st.integers(0, 2)) == 2:
            found = merge(found, patch_for(tuple(key.removeprefix(prefix).split(".")), draw(values)))
    return found


@st.composite
def generated_rulesets(draw, most_dice=6, playable=True):
    count, faces = draw(st.integers(1, most_dice)), draw(st.integers(2, 6))
    face = st.integers(1, faces)
    scoring = {"single": {"dice": [draw(face)], "points": draw(amounts)}} if draw(st.integers(0, 5)) < 5 else {}
    for number in range(draw(st.integers(0, 3))):
        groups = draw(st.lists(st.integers(1, count), min_size=1, max_size=min(faces, 3)))
        if sum(groups) > count:
            entry = {"dice": draw(st.lists(face, min_size=1, max_size=count)), "points": draw(amounts)}
        elif len(groups) == 1 and draw(st.booleans()):
            entry = {"alike": groups, "points_by_face": draw(st.dictionaries(face.map(str), amounts, min_size=1))}
        else:
            entry = {"alike": groups, "points": draw(amounts)}
        scoring[f"combination_{number}"] = entry
    cards = {}
    for number in range(draw(st.integers(1, 4))):
        card = {
            "name": f"Card {number}",
            "count": draw(st.integers(int(not number), 4)),
            **some_settings(draw, "cards.*."),
        }
        if draw(st.integers(0, 3)) == 3:
            wanted = draw(st.lists(face, min_size=count, max_size=count))
            card["collect"] = {"faces": wanted, "order": draw(st.sampled_from(["any", "from_an_end"]))}
            groups = draw(st.lists(st.integers(1, count), max_size=min(faces, 3)))
            if groups and sum(groups) <= count:
                card["collect"] = {"faces": wanted[sum(groups) :], "alike": groups}
        cards[f"card_{number}"] = card
    fewest = draw(st.integers(1, 3))
    ruleset = ruleset_from_json(
        {
            "players": {"min": fewest, "max": fewest + draw(st.integers(0, 3))},
            "dice": {"count": count, "faces": faces},
            "scoring": scoring,
            "cards": cards,
            "turn": some_settings(draw, "turn."),
            "game": {"target": draw(st.sampled_from([1, 300, 2000])), **some_settings(draw, "game.")},
        }
    )
    assume(not playable or not any(dead_ends(ruleset.rules)))
    return ruleset


rulesets = st.one_of(st.sampled_from(ruleset_names()).map(load_ruleset), generated_rulesets(), generated_rulesets())
