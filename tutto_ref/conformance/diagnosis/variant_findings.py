"""One finding for each rule in which a program's variant differs, and one for its whole scoring table."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from tutto_ref.engine import Dice, Rules
from tutto_ref.engine.scoring import combination_points
from tutto_ref.faults import counted, listed, write_dice
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import Json, Ruleset, shipped_names
from tutto_ref.rulesets.patches import merged_patches
from tutto_ref.rulesets.ruleset import has_points, shipped_ruleset
from tutto_ref.rulesets.worths import written_worths

from ..adapter.runner import Result
from ..expected import worth
from ..questions import Score, Worth
from .departures import Departures
from .diagnosis import Diagnosis
from .evidence import SEVERAL, gets_further, mends
from .experiments import Experimenter
from .findings import Finding, Hint, simplest_first
from .grouping import Grouping
from .hints import give_hint
from .scoring_table import Answers, is_usual, misfits
from .variant import Variant

_FOR_EACH_AGAINST = 10  # cases that a rule must mend for each answer that goes against it, as another bug may make some
_MOST_NAMED = 4  # sets of dice


def variant_findings(
    diagnosis: Diagnosis,
    experimenter: Experimenter,
    variant: Variant,
    failing: Sequence[Result],
    is_known: Callable[[str], bool],
) -> dict[int | None, Finding]:
    """Also notes the variant in the diagnosis, without those of its rules that the other answers go against."""
    ruleset = diagnosis.choice.judged_by
    patches = _borne_out(list(_rule_by_rule(variant.patch)), diagnosis, failing)
    diagnosis.departures = departures = Departures(ruleset, patches, diagnosis.levels)
    diagnosis.house_rules = merged_patches(*patches)
    owned = departures.share_out(
        sorted(failing, key=lambda each: (bool(each.error), is_known(each.case.id), simplest_first(each)))
    )
    unseen = [patch for patch, results in zip(patches, owned, strict=True) if not results]
    findings: dict[int | None, Finding] = {}
    for place, results in reversed(list(enumerate(owned))):
        if not results:
            continue
        alone = ruleset.patched(patches[place]).rules
        origin = next((each for each in results if mends(alone, each)), results[0])
        example = diagnosis.failure(origin)
        finding = Grouping(diagnosis, experimenter).place(example) or Finding(origin, example)
        experimenter.renew()
        finding.results = results
        give_hint(finding, patches[place], ruleset)
        finding.title = _title(patches[place], finding, alone)
        told = merged_patches(patches[place], *unseen)
        if unseen:  # the last finding also tells the rules that no case has met
            finding.hint = Hint(told, differences(ruleset.patched(told), ruleset), None, None)
            unseen = []
        if "scoring" in told:
            finding.hint = _with_its_example_first(finding, ruleset)
            finding.advice = " ".join(_warnings(ruleset, ruleset.patched(diagnosis.house_rules), variant.answers))
        findings[place] = finding
    return findings


def _with_its_example_first(finding: Finding, ruleset: Ruleset) -> Hint:
    hint = finding.hint
    assert hint
    each_alone = (ruleset.patched({"scoring": {label: entry}}) for label, entry in hint.patch["scoring"].items())
    shown = next((differences(each, ruleset) for each in each_alone if mends(each.rules, finding.shown)), [])
    return hint._replace(sentences=sorted(hint.sentences, key=lambda sentence: sentence not in shown))


def _title(patch: Json, finding: Finding, alone: Rules) -> str:
    """Empty where the symptom of the example says it well: there, this departure `alone` is behind it."""
    if "dice" in patch:
        return f"It plays with {patch['dice']['count']} dice"
    if len(patch.get("scoring", ())) > 1:
        return "It scores by another table"
    if "cards" in patch or mends(alone, finding.shown) or not (finding.hint and finding.hint.sentences):
        return ""
    return f"It plays another rule. {finding.hint.sentences[0]}".removesuffix(".")


def _rule_by_rule(patch: Json) -> Iterator[Json]:
    if table := {section: keys for section, keys in patch.items() if section in ("dice", "scoring")}:
        yield table
    turn = dict(patch.get("turn", {}))
    if "cards" in patch:  # a bonus for all the dice shows in the same step as a bank for them
        yield {"cards": patch["cards"]} | ({"turn": {"chain": turn.pop("chain")}} if "chain" in turn else {})
    yield from ({"turn": {key: value}} for key, value in turn.items())
    game = patch.get("game", {})
    for key in sorted(game, key=lambda key: key == "target"):  # last, lest an ending be blamed for a lower one
        yield {"game": {key: game[key]}}


def _borne_out(patches: list[Json], diagnosis: Diagnosis, failing: Sequence[Result]) -> list[Json]:
    if not patches:
        return []
    ruleset = diagnosis.choice.judged_by
    played = ruleset.patched(merged_patches(*patches)).rules
    departures = Departures(ruleset, patches, diagnosis.levels)
    unexplained = [each for each in diagnosis.evidence if not departures.explains(each)]
    if not unexplained:
        return patches
    kept = []
    for patch, mended in zip(patches, departures.share_out(failing), strict=True):
        rival = ruleset.patched(merged_patches(*(each for each in patches if each is not patch))).rules
        against = sum(gets_further(rival, played, each) for each in unexplained)
        if against * _FOR_EACH_AGAINST <= len(mended):
            kept.append(patch)
    return kept


def _warnings(asked_for: Ruleset, played: Ruleset, answers: Answers) -> Iterator[str]:
    """So that no bug passes for a part of the table."""
    if odd := sorted(set(_odd_dice(asked_for, played, answers)), key=lambda dice: (len(dice), dice)):
        named = listed([write_dice(dice) for dice in odd[:_MOST_NAMED]])
        more = f", and for {len(odd) - _MOST_NAMED} more sets" if len(odd) > _MOST_NAMED else ""
        yield f"Check what it pays for {named}{more}: the hint takes that for a rule, but it may be a bug."
    fixed = {each: fixed_price(played.rules, each, answers[each]) for each in misfits(played.rules, answers)}
    yield from [sentence for sentence in fixed.values() if sentence][:1]
    if wrong := [question for question, sentence in fixed.items() if not sentence]:
        question = wrong[0]
        got, due = answers[question], worth(played.rules, question)
        yield (
            f"The hint's table leaves out {counted(len(wrong), 'answer')} that no rule explains, such as "
            f"{question.op} {write_dice(question.dice)}: {_in_words(got)}, where that table has {_in_words(due)}."
        )


def fixed_price(rules: Rules, question: Score, got: Worth) -> str:
    """A sentence if these dice are paid as one combination although a split of them is worth more."""
    due = worth(rules, question)
    if not 0 < got.points == combination_points(rules.scoring, tuple(sorted(question.dice))) < due.points:
        return ""
    return (
        f"It pays a fixed {got.points:,} for {write_dice(question.dice)}, although a split of them is worth "
        f"{due.points:,}: no rules can say that, since dice are always worth their best split."
    )


def _in_words(answer: Worth) -> str:
    return f"{answer.points:,}" if answer.accepted else "no legal keep"


def _odd_dice(asked_for: Ruleset, played: Ruleset, answers: Answers) -> Iterator[Dice]:
    """Those of a changed entry that hardly any other dice bear out, or that break the pattern of their like."""
    old, new = asked_for.data["scoring"], played.data["scoring"]
    shipped = [entry for name in shipped_names() for entry in shipped_ruleset(name).data["scoring"].values()]
    for label in old | new:
        entry = new.get(label)
        if entry == old.get(label) or entry in shipped or not has_points(entry or old[label]):
            continue
        rival = played.patched({"scoring": {label: None}}).patched({"scoring": {label: old.get(label)}}).rules
        borne_out_by = _sets_that_differ(played.rules, rival, answers)
        if len(borne_out_by) < SEVERAL:
            yield from borne_out_by
        elif entry and "dice" in entry:
            yield from (dice for dice in written_worths(played.rules, entry) if not is_usual(dice))
        elif entry and "points_by_face" in entry:
            yield from _odd_face(entry, played.rules.faces)


def _sets_that_differ(rules: Rules, rival: Rules, answers: Answers) -> set[Dice]:
    return {each.dice for each in answers if worth(rules, each) != worth(rival, each)}


def _odd_face(entry: Json, faces: int) -> Iterator[Dice]:
    """The one face that does not pay the same as the others, or in step with them. 1s often have a price apart."""
    points = {face: entry["points_by_face"].get(str(face), 0) for face in range(2, faces + 1)}
    for measures in (points, {face: Fraction(each, face) for face, each in points.items()}):
        usual, count = Counter(measures.values()).most_common(1)[0]
        if count == len(points) - 1 >= SEVERAL:
            yield from ((face,) * entry["alike"][0] for face, each in measures.items() if each != usual)
