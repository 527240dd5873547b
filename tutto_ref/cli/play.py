from contextlib import ExitStack, closing
from pathlib import Path

import click

from tutto_ref.faults import CannotRun
from tutto_ref.files import identity
from tutto_ref.play.game import Game, open_game
from tutto_ref.play.held_file import HeldFile
from tutto_ref.play.recorder import Recorder
from tutto_ref.play.seating import seat_players
from tutto_ref.play.terminal_game import TerminalGame, styles
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.keys import schema_at
from tutto_ref.writing import is_stream

from .keyboard import Keyboard
from .options import FILE, given, language_option, rules_option
from .terminal import emit

_HAS_ITS_OWN = "a saved game has its own players, rules and seed: give only --resume."
_TARGETS = click.IntRange(1, schema_at(("game", "target"))["maximum"])


@click.command("play")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--bot", "bots", multiple=True, metavar="KIND", help="Add a bot: win, best, random or threshold:POINTS. Repeatable."
)
@click.option("--first", metavar="WHO", help="Who starts: a name, a number, or random. By default the first named.")
@rules_option
@click.option("--target", type=_TARGETS, metavar="POINTS", help="Play to this score instead.")
@click.option("--seed", type=int, help="The same seed and moves give the same cards and dice.")
@click.option("--referee", is_flag=True, help="For a real box: type each turn's total, or its cards and dice.")
@click.option("--record", type=FILE, help="Save the game in this new file after every move.")
@click.option("--resume", type=FILE, help="Go on with a saved game, and keep saving it.")
@language_option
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
) -> int | None:
    """Play a game in the terminal, or keep score for a real box.

    Name the players. With too few, bots take the empty seats.
    """
    if resume and (names or bots or first or target or seed is not None):
        raise CannotRun(_HAS_ITS_OWN)
    in_place = resume is not None and (record is None or identity(record) == identity(resume) is not None)
    with ExitStack() as stack:
        file = HeldFile(path) if (path := record or resume) else None
        if file:
            stack.callback(file.release)
        if resume:
            game = _resumed(resume, file if in_place else None, ruleset if given("ruleset") else None)
            is_real = (referee or game.on_a_pad) and not any(player.bot for player in game.record.players)
            game.on_a_pad = game.record.referee = game.record.referee or is_real
        else:
            rules = ruleset.patched({"game": {"target": target}} if target else {})
            game = seat_players(rules, names, bots, first, seed, referee)
        ask, colours = Keyboard(lambda: len(game.moves) if file else None).ask, styles()
        table = TerminalGame(game, ask, lambda text: emit(text, styles=colours))
        table.run(stack.enter_context(closing(Recorder(game, file, new=not in_place))) if file else None)
    return 0 if file and game.state.winners else None


def _resumed(path: Path, to_hold: HeldFile | None, ruleset: Ruleset | None) -> Game:
    if to_hold and is_stream(path):
        raise CannotRun(f"a game cannot be saved back into {path}. Name a new file with --record.")
    if to_hold and path.is_file():
        to_hold.hold()  # before it is read
    game = open_game(path, ruleset)
    if ruleset and "rules" in game.record.places:
        raise CannotRun(_HAS_ITS_OWN)
    list(game.replay())
    return game
