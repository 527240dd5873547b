"""The rules in plain data, as the rulebook and the pages to print all give them."""

from collections.abc import Iterator
from typing import NamedTuple

from tutto_ref.engine import Card, Dice
from tutto_ref.explore.possible import can_complete, card_facts
from tutto_ref.language.sentences import card_sentences, combination_sentences, group_names, is_a_limit
from tutto_ref.language.voice import sentences
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.ruleset import has_points
from tutto_ref.rulesets.worths import Worths, paying_worths, spread_of, written_worths

from .edition import Edition
from .rulings import Said, ruled, stating


class ScoringRow(NamedTuple):
    """A row of the scoring table. With a remark, its dice stand for all that are like them."""

    dice: Dice
    remark: str
    points: str


class TurnEnding(NamedTuple):
    """What there is to say of one way in which the rolling ends."""

    name: str  # its key under `turn` in the rulebook's words
    title: str
    sentences: list[Said]


class CardText(NamedTuple):
    """What a card is played for, and how it must be played."""

    goal: list[Said]
    limits: list[Said]

    @property
    def sentences(self) -> list[Said]:
        """Both, as one paragraph."""
        return self.goal + self.limits


def scoring_rows(edition: Edition) -> list[ScoringRow]:
    """The scoring table, with what the engine really pays for each row's dice."""
    rows = (row for entry in edition.ruleset.data["scoring"].values() for row in _rows_of(edition, entry))
    return sorted(dict.fromkeys(rows), key=lambda row: len(row.dice))


def _rows_of(edition: Edition, entry: Json) -> list[ScoringRow]:
    rows = _rows_with_points(edition, entry) if has_points(entry) else _row_of_an_outcome(edition, entry)
    conditions = [each for each in (entry["when"], entry["then"]) if each not in ("any_roll", "play")]
    remarks = [edition.say(f"scoring.remarks.{each}") for each in conditions]
    return [row._replace(remark=", ".join(filter(None, [row.remark, *remarks]))) for row in rows]


def _rows_with_points(edition: Edition, entry: Json) -> list[ScoringRow]:
    words = edition.words
    worths = paying_worths(edition.rules, entry)

    def exact(worths: Worths) -> list[ScoringRow]:
        return [ScoringRow(dice, "", words.number(points)) for dice, points in worths.items()]

    if not worths or "dice" in entry or "points_by_face" in entry:
        return exact(worths)
    spread = spread_of(worths)
    remark = _any_such_dice(edition, entry)
    points = words.number(spread.least)
    if spread.exceptions:
        remark = edition.say("scoring.except", remark)
    elif not spread.is_even:
        points = edition.say("scoring.or_more", points)
    return [ScoringRow(spread.sample, remark, points), *exact(spread.exceptions)]


def _row_of_an_outcome(edition: Edition, entry: Json) -> list[ScoringRow]:
    """A combination that wins or busts has that in place of points. No row if no roll has it."""
    worths = written_worths(edition.rules, entry)
    if not worths:
        return []
    remark = "" if "dice" in entry else _any_such_dice(edition, entry)
    return [ScoringRow(spread_of(worths).sample, remark, edition.say(f"scoring.outcomes.{entry['then']}"))]


def _any_such_dice(edition: Edition, entry: Json) -> str:
    """Which other dice a row's own stand for."""
    if entry["nothing"]:
        return edition.say("scoring.remarks.nothing")
    groups = edition.words.listed(group_names(edition.words, entry["alike"]))
    return edition.say("scoring.any_faces" if len(entry["alike"]) > 1 else "scoring.any_face", groups)


def scoring_notes(edition: Edition) -> list[Said]:
    """The sentences under the scoring table."""
    say = edition.say
    split = ruled(edition.ruleset, say("scoring.split"), "best-split")
    return [
        Said(say("scoring.notes")),
        split,
        Said(say("scoring.confirm")),
        _naming_cards(edition, "scoring.collecting", "collecting"),
    ]


def _naming_cards(edition: Edition, key: str, fact: str) -> Said:
    """The sentence on the cards under which this can happen. It is empty if there are none."""
    names = [name for name, cards in edition.families if fact in card_facts(edition.rules, cards[0])]
    return Said(edition.say(key, len(names), name=edition.words.listed(names)) if names else "")


def settings(edition: Edition, *keys: str) -> list[Said]:
    """The sentence for each of these dotted keys that has a bearing on the game."""
    paths = {key: tuple(key.split(".")) for key in keys}
    ruleset = edition.ruleset
    return [stating(ruleset, path, edition.setting(key)) for key, path in paths.items() if has_a_bearing(ruleset, path)]


def turn_steps(edition: Edition) -> list[list[str]]:
    """The steps of a turn, each as its opening words and the rest."""
    steps = {"draw": not edition.cardless, "roll": True, "keep": True, "choose": "more_rolls" in edition.facts}
    return [edition.say_each(f"turn.{step}") for step, is_taken in steps.items() if is_taken]


def turn_endings(edition: Edition) -> Iterator[TurnEnding]:
    """Banking, a bust and a Tutto, as far as they can happen."""

    def ending(name: str, more: list[Said]) -> TurnEnding:
        title, text = edition.say_each(f"turn.{name}")
        return TurnEnding(name, title, [Said(text), *more])

    if "score" in edition.facts:
        yield ending("bank", bank_limits(edition))
    if "bust" in edition.facts:
        retry = [Said(edition.say("turn.retry"))] if "retry" in edition.facts else []
        yield ending("bust", [Said(_rolls_that("bust", edition)), *retry, *bust_penalty(edition)])
    if "tutto" in edition.facts:
        yield ending("tutto", _after_a_tutto(edition))


def _after_a_tutto(edition: Edition) -> list[Said]:
    said = []
    if "again" in edition.facts and edition.rules.must_roll_on:
        said += settings(edition, "turn.must_roll_on")
    elif "again" in edition.facts or not edition.rules.chain:
        said += settings(edition, "turn.chain")
    a_card_allows_banking = any(card.skip == "none" and card.may_bank for card in edition.deck)
    may_bank_somewhere = a_card_allows_banking if edition.rules.bank_after_draw else "may_stop" in edition.facts
    if may_bank_somewhere:
        said += settings(edition, "turn.bank_after_draw")
    return said


def bust_penalty(edition: Edition) -> list[Said]:
    """What busts cost beyond the turn's points, if anything."""
    said = settings(edition, "turn.bust_penalty.points") if edition.rules.bust_penalty.points else []
    if said:
        said.append(_naming_cards(edition, "turn.paying_bust", "paying_bust"))
    return said


def bank_limits(edition: Edition) -> list[Said]:
    """The least amounts that it takes to bank, if there are any."""
    rules = edition.rules
    amounts = {"turn.min_bank": rules.min_bank, "turn.opening": rules.opening}
    said = settings(edition, *(key for key, amount in amounts.items() if amount))
    if said and "forced_bank" in edition.facts:
        said.append(Said(edition.words.fill(edition.words.templates["together"]["forced_banks"])))
    return said


def card_text(edition: Edition, card: Card, *others: Card) -> CardText:
    """What a card does. With the others of its family, the text names the points of each."""
    told = card_sentences(edition.ruleset, card.id, edition.language)
    adds = ("cards", card.id, "reward", "add")
    if others and adds in told:
        amounts = edition.words.listed((edition.words.number(each.reward.add) for each in (card, *others)), "or")
        told[adds] = edition.words.fill(edition.template("cards.amounts", card), amounts)
    said = {path: stating(edition.ruleset, path, text) for path, text in told.items()}
    goal = [each for path, each in said.items() if not is_a_limit(path)]
    limits = [each for path, each in said.items() if is_a_limit(path)]
    if description := edition.own(edition.entry(card), "description"):
        limits.append(Said(description))
    return CardText(goal, limits)


def aim(edition: Edition) -> str:
    """What the game is about, and how it is won."""
    rules = edition.rules
    key = "aim.win" if "rivals" in edition.facts else "aim.alone"
    by_score = edition.say(key, rules.ending, target=rules.target) if "score" in edition.facts else ""
    return sentences(edition.say("aim.text"), by_score, _outright_win(edition))


def box_contents(edition: Edition) -> str:
    """The dice and the cards that it takes."""
    rules = edition.rules
    return edition.say("box.text", sum(rules.deck), dice=rules.dice_count, faces=rules.faces)


def all_the_dice(edition: Edition) -> Dice:
    """For a picture of them, each with another face as far as that goes."""
    return tuple(die % edition.rules.faces + 1 for die in range(edition.rules.dice_count))


def setup_steps(edition: Edition) -> list[str]:
    """What to do before the first turn."""
    return [step for step in edition.say_each("setup.steps") if step]


def pile_sentences(edition: Edition) -> list[Said]:
    """Where cards go, and how they come back."""
    if edition.cardless:
        return []
    return [Said(edition.say("setup.discard")), ruled(edition.ruleset, edition.say("setup.refill"), "refill")]


def _outright_win(edition: Edition) -> str:
    """The sentences on the cards and the rolls that win the game, if there are any."""
    names = [edition.card_name(card) for card in edition.deck if card.reward.win and can_complete(edition.rules, card)]
    by_a_card = edition.say("aim.outright", name=edition.words.listed(names, "or")) if names else ""
    return sentences(by_a_card, _rolls_that("win", edition))


def _rolls_that(outcome: str, edition: Edition) -> str:
    """A sentence for each combination with this outcome."""
    entries = [entry for entry in edition.ruleset.data["scoring"].values() if entry["then"] == outcome]
    told = (each for entry in entries for each in combination_sentences(edition.words, edition.rules, entry))
    return sentences(*told) if "table" in edition.facts else ""


def ending_sentences(edition: Edition) -> list[Said]:
    """How the game ends. The sentence for `game.ending` is no ruling: only what it leaves unsaid is."""
    ending = [Said(each.text) for each in settings(edition, "game.ending")]
    return [*settings(edition, "game.target"), *ending, Said(_outright_win(edition))]


def ending_paragraphs(edition: Edition) -> list[list[Said]]:
    """All that there is to say of the end of the game."""
    return list(filter(None, [ending_sentences(edition), _ties(edition), _falling_scores(edition)]))


def _falling_scores(edition: Edition) -> list[Said]:
    """How low a score can go, and what becomes of a leader who falls back."""
    said = settings(edition, "game.negative_scores")
    if {"penalty", "score"} <= edition.facts and edition.rules.ending in ("finish_round", "last_turns"):
        said.append(ruled(edition.ruleset, edition.say("ending.stays"), "pulled-back"))
    return said


def _ties(edition: Edition) -> list[Said]:
    """What settles a tie."""
    said = settings(edition, "game.tie")
    if said and edition.rules.tie == "playoff" and "crowd" in edition.facts:
        said.append(ruled(edition.ruleset, edition.say("ending.playoff"), "deciding-round-play"))
    return said
