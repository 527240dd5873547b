from pathlib import Path

import click

from tutto_ref.faults import listed
from tutto_ref.rulesets import Json, house_rule_names, in_language, ruleset_names, shipped_ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.fit import games_for
from tutto_ref.tables import columns

from .options import format_option, output_option
from .terminal import emit, emit_json

_EVERY_GAME = "House rules for every game"
_MOST_GAMES = "House rules for most games"
_TUTTO = "House rules for Tutto's cards"


@click.command("rulesets")
@format_option()
@output_option
def command(form: str, output: Path | None) -> None:
    """List the shipped rulesets and house rules."""
    rulesets = [_row(name) for name in ruleset_names()]
    house_rules = [_row(name) | {"fits": games_for(name)} for name in house_rule_names()]
    if form == "json":
        emit_json({"rulesets": rulesets, "house_rules": house_rules}, output)
        return
    lines = _lines(rulesets)
    groups: dict[str, list[Json]] = {_EVERY_GAME: [], _MOST_GAMES: [], _TUTTO: []}
    for row in house_rules:
        heading, remark = _place_in_the_list(row["fits"])
        groups[heading].append(row | {"description": f"{row['description']} {remark}".strip()})
    for heading, rows in groups.items():
        lines += [f"\n{heading}\n", *_lines(rows)]
    lines += [
        "\nUse one with --rules NAME: a house rule by itself is a change to tutto.",
        "To combine several, or one with another game, write a file that says:",
        "  extends: [farkle, roll-on, three-busts]",
    ]
    emit("\n".join(lines), output, {r"^[a-z]\S+": "bold", r"^House .*": "bold"})


def _place_in_the_list(games: list[str]) -> tuple[str, str]:
    """The heading for a house rule that fits these games, and the exceptions to that heading."""
    if games == ruleset_names():
        return _EVERY_GAME, ""
    if any(unseen_card(shipped_ruleset(game).rules) for game in games):
        return _MOST_GAMES, f"Not with {listed([game for game in ruleset_names() if game not in games], 'or')}."
    others = [game for game in games if not game.startswith("tutto")]
    return _TUTTO, f"Also with {listed(others)}." if others else ""


def _row(name: str) -> Json:
    ruleset = shipped_ruleset(name)
    description = in_language(ruleset.data["description"])
    return {"id": name, "name": ruleset.name, "description": description, "digest": ruleset.digest}


def _lines(rows: list[Json]) -> list[str]:
    return columns([(row["id"], row["description"]) for row in rows], "<<", width=79)
