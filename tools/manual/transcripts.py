"""The files and the commands that a page shows. Both are written in the page itself, in a fenced block."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .templating import ROOT

# What is printed gets committed, so it may not depend on the terminal or the locale.
_SETTINGS = {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}


def workplace(folder: Path) -> Path:
    """Makes an empty folder look enough like the repository for the manual's commands."""
    for name in ("conformance", "spec"):
        (folder / name).symlink_to(ROOT / name)
    return folder


def run_in(folder: Path, command: str, typed: Sequence[str] = ()) -> tuple[int, str]:
    """Runs a command as a reader would. Gives its exit status, and its output with what was typed at each prompt."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=os.environ | _SETTINGS | {"PATH": path, "XDG_CACHE_HOME": str(folder / ".cache")},
        input="".join(f"{line}\n" for line in typed),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    answers = iter(typed)
    return done.returncode, re.sub(r"(?m)> $", lambda _: f"> {next(answers, '')}", done.stdout)


def save(folder: Path, body: str, name: str) -> str:
    """Writes a region's fenced block to a file, for the page's later commands, and shows it under that name."""
    block = _fenced_block(body)
    (folder / name).write_text(block["text"], encoding="utf-8")
    return f"`{name}`:\n\n{block[0]}"


def run(folder: Path, body: str, exits: Sequence[int] = (), lines: int | None = None, typed: Sequence[str] = ()) -> str:
    """Runs each `$` line of a region's fenced block, and shows up to so many lines of its output below it."""
    commands = re.findall(r"(?m)^\$ (.*)", _fenced_block(body)["text"])
    if not commands:
        raise ValueError("its fenced block has no line that starts with `$ `")
    if any(command.startswith("node ") for command in commands) and not shutil.which("node"):
        return body  # the pages can be made without Node; CI has it
    shown = []
    for command, due in zip(commands, exits or [0] * len(commands), strict=True):
        status, output = run_in(folder, command, typed)
        if status != due:
            raise ValueError(f"`{command}` exits with {status}, not {due}:\n{output}")
        printed = output.splitlines()
        shown += [f"$ {command}", *printed[:lines]]
        if lines and printed[lines:]:
            shown.append("…")
    return "\n".join(["```console", *shown, "```"])


def _fenced_block(body: str) -> re.Match[str]:
    if block := re.search(r"(?ms)^```\w*\n(?P<text>.*?)^```$", body):
        return block
    raise ValueError("it needs a fenced block")
