"""For each key of a house rule, a game that would go otherwise with another value. It is searched for, not scripted.

Scripts aim well under rules like Tutto's. Under an unusual deck they may never come to where a key shows.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice

from tutto_ref.engine import Draw, Rules
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.clauses import clause_changed
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.ruleset import combinations_from
from tutto_ref.table.summaries import Move

from ..expected import as_sheet, level_of, predict
from ..questions import FOUL_LEVELS, Answer, Play, agree
from .generate.card_roles import CardRoles
from .generate.neighbours import Neighbour, neighbours
from .generate.trial_games import TrialGame, games_showing, trial_game
from .written import Case, PlannedCase

MOST_GAMES = 200  # that are searched for one case
_FEW_GAMES = 10  # if so many differ only in what a score keeper is not told, all are taken to
_WITH_FOULS = range(20, 35)  # of the games; most implementations are no referees, so fair games come first


def key_entries(ruleset: Ruleset) -> Iterator[PlannedCase]:
    """For each neighbour of the rules, a case with dice and one for a score keeper, where a game tells them apart."""
    games = _TrialGames(ruleset.rules)
    for neighbour in filter(_needs_a_search, neighbours(ruleset)):
        name = re.sub(r"[^\w.-]+", "-", neighbour.name).strip("-")
        with_dice = cache(partial(games.case_with_dice, f"gen/key/{name}", neighbour))
        yield PlannedCase(f"gen/key/{name}", with_dice)
        sheet_id = f"gen/sheet/key/{name}"
        yield PlannedCase(sheet_id, partial(games.case_on_a_sheet, sheet_id, neighbour, with_dice), "sheet")


def _needs_a_search(neighbour: Neighbour) -> bool:
    """Under any rules, scripts ask for each size of table, the dice of each combination and each copy of a card."""
    match neighbour.path:
        case ("cards", card, key, *_):
            is_scripted = key == "count" or not neighbour.parent.data["cards"][card]["count"]
        case ("scoring", _, "when" | "then"):
            is_scripted = neighbour.value in ("win", "bust")
        case (section, *_):
            is_scripted = section not in ("turn", "game")
    return not is_scripted and has_a_bearing(neighbour.parent, neighbour.path)


class _TrialGames:
    """Each is played once, and serves all the neighbours."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.roles = CardRoles(rules)
        self.game = cache(partial(trial_game, self.roles))

    def case_with_dice(self, case_id: str, neighbour: Neighbour) -> Case | None:
        other = neighbour.ruleset.rules
        for game in self._games(neighbour):
            if shown := _up_to_the_difference(game.play, game.steps, other):
                needs_cards = isinstance(shown.events[-1], Draw)
                return None if needs_cards and not self.roles.has_cards else self._case(case_id, neighbour, shown)
        return None

    def case_on_a_sheet(self, case_id: str, neighbour: Neighbour, with_dice: Callable[[], Case | None]) -> Case | None:
        case = with_dice()
        if not case or case.level in FOUL_LEVELS or neighbour.path[0] == "scoring":  # a keeper is told no dice
            return None
        other = neighbour.ruleset.rules
        differing = (game for game in self._games(neighbour) if _up_to_the_difference(game.play, game.steps, other))
        for game in islice(differing, _FEW_GAMES):
            sheet, ends = as_sheet(self.rules, game.play)
            if shown := _up_to_the_difference(sheet, [game.steps[end] for end in ends], other):
                return self._case(case_id, neighbour, shown)
        return None

    def _games(self, neighbour: Neighbour) -> Iterator[TrialGame]:
        section, name, *_ = neighbour.path
        if section == "scoring":  # which chance would seldom roll at the right moment
            yield from games_showing(self.roles, combinations_from(neighbour.parent.data["scoring"][name]))
            return
        favourite = self.rules.cards[self.rules.places[name]] if section == "cards" else None
        for number in range(MOST_GAMES):
            yield self.game(number, favourite, fouls=number in _WITH_FOULS)

    def _case(self, case_id: str, neighbour: Neighbour, play: Play) -> Case:
        is_about_cards = neighbour.path[0] == "cards" or neighbour.path == ("turn", "chain")
        change = "one rule changed" if is_about_cards and not self.roles.has_cards else neighbour.name
        title = f"A game that would go otherwise with {change}"
        clause = clause_changed(neighbour.parent, neighbour.path)
        expected = list(predict(self.rules, play))
        return Case(case_id, title, level_of(self.rules, play), (clause,), play, expected, generated=True)


def _up_to_the_difference(play: Play, expected: Answer, other: Rules) -> Play | None:
    """None if the other rules give the same answer. Moves that both refuse change nothing, and are left out."""
    events: list[Move] = []
    for event, ours, theirs in zip(play.events, expected, predict(other, play), strict=False):
        if not (agree(ours, theirs) or agree(theirs, ours)):
            return Play(play.scores, (*events, event))
        if ours.accepted:
            events.append(event)
    return None
