"""The `tutto` command. Each subcommand is the `command` of one small module, imported only when it is needed."""

import atexit
import gc
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any

import click

from tutto_ref.version import __version__

from .ending import conduct, own_endings

COMMANDS = {
    "For implementers": ("template", "conform", "audit", "fuzz", "vectors", "adapter"),
    "For house-rule authors": ("new", "check", "export", "rulesets", "analyze", "simulate", "docs"),
    "For players": ("score", "replay", "play"),
}
_SUMMARY_WIDTH = 66  # what a line of --help has left beside a command's name
_VALUES_BETWEEN_COLLECTIONS = 200_000


def _command(name: str) -> click.Command:
    command: click.Command = import_module(f"{__name__}.{name}").command
    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in self.list_commands(ctx) else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(name, _command(name).get_short_help_str(_SUMMARY_WIDTH)) for name in names])

    def main(self, args: Sequence[str] | None = None, prog_name: str | None = None, **options: Any) -> Any:  # type: ignore[override]
        """With `standalone_mode=False` the status is returned."""
        # Commands make many small values and hardly any cycles, so collecting them often, or at exit, only costs time.
        gc.set_threshold(_VALUES_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
        # On Windows click would match `--only 'scoring/*'` against files. Options that take files expand their own.
        settings: Any = options | {"standalone_mode": False, "windows_expand_args": False}
        status = conduct(partial(super().main, args, prog_name, **settings))
        if options.get("standalone_mode", True):
            sys.exit(status)
        return status

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with own_endings():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with own_endings():
            return super().invoke(ctx)


@click.group("tutto", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tutto")
def main() -> None:
    """The rules of Tutto: check an implementation, try a house rule, or play.

    Exit status: 0 fine, 1 a fault was found in what was examined, 2 it could not run or was cut short.
    """
