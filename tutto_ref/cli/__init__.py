"""The `tutto` command. Each subcommand is the `command` of one small module, imported only when it is needed."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from tutto_ref.faults import CannotRun, FaultyFile, printable
from tutto_ref.version import __version__

COMMANDS = {
    "For implementers": ("template", "conform", "audit", "fuzz", "vectors", "adapter"),
    "For house-rule authors": ("new", "check", "export", "rulesets", "analyze", "simulate", "docs"),
    "For players": ("score", "replay", "play"),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            commands = [(name, self.get_command(ctx, name)) for name in names]
            with formatter.section(heading):
                formatter.write_dl([(name, command.get_short_help_str(66)) for name, command in commands if command])

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):  # a name that the terminal cannot show is no reason to crash
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except CannotRun as error:
            click.echo(error if isinstance(error, FaultyFile) else f"tutto: {printable(str(error))}", err=True)
        except KeyboardInterrupt:
            click.echo("\ntutto: interrupted.", err=True)
        raise click.exceptions.Exit(2)


@click.group("tutto", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tutto")
def main() -> None:
    """The rules of Tutto: check an implementation, try a house rule, or play.

    Exit status: 0 fine, 1 a fault was found in what was examined, 2 it could not run.
    """
    # Commands make many small values and hardly any cycles, so collecting them often, or at exit, only costs time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
