import io
import sys
from pathlib import Path

import click

from tutto_ref.faults import CannotRun
from tutto_ref.play.game import open_game
from tutto_ref.play.seating import claim, seat_players
from tutto_ref.play.terminal_game import STYLES, TerminalGame
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.keys import schema_at

from .options import FILE, given, rules_option
from .terminal import emit

_TARGETS = click.IntRange(1, schema_at(("game", "target"))["maximum"])


@click.command("play")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--bot", "bots", multiple=True, metavar="KIND", help="Add a bot: best, random or threshold:POINTS. Repeatable."
)
@click.option("--first", metavar="WHO", help="Who starts: a name, a number, or random. By default the first named.")
@rules_option
@click.option("--target", type=_TARGETS, metavar="POINTS", help="Play to this score instead.")
@click.option("--seed", type=int, help="The same seed and moves give the same cards and dice.")
@click.option("--referee", is_flag=True, help="For a real box: type the cards and dice that you see.")
@click.option("--record", type=FILE, help="Save the game in this new file after every move.")
@click.option("--resume", type=FILE, help="Go on with a saved game, and keep saving it.")
def command(
    names: tuple[str, ...],
    bots: tuple[str, ...],
    first: str | None,
    ruleset: Ruleset,
    target: int | None,
    seed: int | None,
    referee: bool,
    record: Path | None,
    resume: Path | None,
) -> None:
    """Play a game in the terminal, or keep score for a real box.

    Name the players. With too few, bots take the empty seats.
    """
    if resume:
        if names or bots or first or target or seed is not None or given("ruleset"):
            raise CannotRun("a saved game has its own players, rules and seed: give only --resume.")
        game = open_game(resume)
        list(game.replay())
        game.record.referee |= referee and not any(player.bot for player in game.record.players)
    else:
        game = seat_players(
            ruleset.patched({"game": {"target": target}} if target else {}), names, bots, first, seed, referee
        )
    table = TerminalGame(game, record or resume, _ask, lambda text: emit(text, styles=STYLES))
    if record and not (resume and record.exists() and record.samefile(resume)):
        claim(record)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    table.run()


def _ask(prompt: str) -> str:
    line = input(prompt)
    if not sys.stdin.isatty():
        click.echo()  # nobody pressed Enter
    return line.lstrip("\ufeff")
