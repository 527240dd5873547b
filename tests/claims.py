"""What a finding claims, held against the questions that were asked and the answers that came."""

import re
from typing import NamedTuple

from tutto_ref.conformance.diagnosis.readings import read_readings, with_readings, write_reading
from tutto_ref.conformance.expected import predict
from tutto_ref.conformance.questions import Play, Worth, filled_in, first_wrong

# No game without cards has any use for these.
OF_CARDS = re.compile(
    r"refill|fair-shuffle|penalty.*|card-.*|skip.*|collect.*|tuttos.*|reward-(?!carry).*|endless|retries"
)
# Nor has Tutto for these, unless a reading or a hint brings them in.
OF_OTHER_RULES = re.compile(
    r"opening.*|skip-draw|optional|retries|collect-.*|reward-secure|penalty-others|end-at-once|last-turns"
)
OF_READINGS = {
    "check-at-round-end": "check_at_round_end",
    "tie-shared": "shared",
    "tie-play-on": "play_on",
    "penalty-if-behind": "leaders_if_behind",
}

# The words of a title or of another symptom, and what must then be so of the right step and of the answer.
SAID_OF_DICE = {
    r"are accepted|should be refused": lambda due, got: got.accepted and not due.accepted,
    r"is refused|are refused": lambda due, got: due.accepted and not got.accepted,
    r"scores .* should score|dice score too": lambda due, got: due.accepted and got.accepted,
}
SAID_OF_A_STEP = {
    r"is accepted": lambda due, got: got.accepted and not due.accepted,
    r"is refused": lambda due, got: due.accepted and not got.accepted,
    r"rightly refused|a refused move": lambda due, got: not (due.accepted or got.accepted),
    r"should (bank|leave) -?\d|is on -?\d|score is too|s the carry|with too (much|little)": lambda due, got: (
        due.scores != got.scores
    ),
    r"ends the turn|a turn ends": lambda due, got: due.player != got.player or got.winners,
    r"the same seat|next to move|skips seat|wrong seat is next": lambda due, got: due.player != got.player,
    r"and should go on|ends the game|game ends too soon": lambda due, got: got.winners and not due.winners,
    r"game goes on": lambda due, got: (due.winners and not got.winners) or not due.accepted,
    r"should be by|wrong seat wins": lambda due, got: due.winners and got.winners and due.winners != got.winners,
    r"^After .*, (winners|player|scores) is|wrong form": lambda due, got: due.accepted == got.accepted,
}


class Answered(NamedTuple):
    question: object
    actual: object  # None where the adapter broke

    def wrong_step(self, ruleset):
        return first_wrong(list(predict(ruleset.rules, self.question)), self.actual)

    def difference(self, ruleset):
        step = self.wrong_step(ruleset)
        due = list(predict(ruleset.rules, self.question))[step]
        return due, filled_in(self.actual[step], due)

    def is_mended(self, ruleset, by):
        step = self.wrong_step(by)
        return step is None or step > self.wrong_step(ruleset)

    def beginning(self, ruleset):
        start, moves = self.question
        return start, moves[: self.wrong_step(ruleset) + 1] if isinstance(self.question, Play) else moves


def judged_by(ruleset, readings):
    texts = [write_reading(tuple(each["key"].split(".")), each["value"]) for each in readings]
    return with_readings(ruleset, read_readings(ruleset, texts))


def is_said(words, due, got):
    sayings = SAID_OF_DICE if isinstance(due, Worth) else SAID_OF_A_STEP
    return any(holds(due, got) for saying, holds in sayings.items() if re.search(saying, words))


def check_claims(findings, answers, asked, readings):
    """`answers` are by the id of their case, and `readings` are the report's."""
    ruleset = judged_by(asked, readings)
    hinted = ruleset
    for finding in (each for each in findings if each["hint"]):
        hinted = hinted.patched(finding["hint"]["patch"])
    for finding in findings:
        own = [answers[case] for case in finding["cases"] if answers[case].actual]
        own = [each for each in own if each.wrong_step(ruleset) is not None]
        check_clauses(finding, asked, readings)
        check_symptoms(finding, own, answers, ruleset)
        check_reading(finding, own, answers, hinted)
        if finding["hint"]:
            mended = [each for each in own if each.is_mended(ruleset, by=hinted)]
            assert 2 * len(mended) > len(own) or not own, finding["hint"]
            if len(own) == len(finding["cases"]):  # where the adapter broke, it was asked shorter games
                assert len({each.beginning(ruleset) for each in mended}) >= 3, finding["hint"]


def check_clauses(finding, asked, readings):
    confirmed = [each["value"] for each in readings if each["status"] == "other"]
    for clause in (each["id"] for each in finding["clauses"] if not finding["hint"]):
        assert not OF_OTHER_RULES.fullmatch(clause)
        assert len(asked.rules.cards) > 1 or not OF_CARDS.fullmatch(clause)
        assert clause not in OF_READINGS or OF_READINGS[clause] in confirmed


def check_symptoms(finding, own, answers, ruleset):
    title, others = finding["title"], finding["advice"].partition("Some fail in other ways: ")[2]
    names_a_symptom = re.search(
        r"should|rightly refused|skips seat|s the carry|with too|refused below", title
    )  # and not a cause, or a break
    if not names_a_symptom or "in many ways" in finding["advice"]:
        return
    for answer in own:
        assert is_said(title, *answer.difference(ruleset)) or is_said(others, *answer.difference(ruleset)), title


def check_reading(finding, own, answers, ruleset):
    if claim := re.search(r"would be the reading (\S+), .* In case (\S+) it is not", finding["advice"]):
        rival = with_readings(ruleset, read_readings(ruleset, [claim[1]]))
        against = answers[claim[2]]
        assert against.wrong_step(rival) is not None
        assert against.is_mended(rival, by=ruleset)
        assert 2 * len([each for each in own if each.wrong_step(rival) is None]) > len(own)
