"""`{file}` shows a file and writes it; `{commands}` runs commands and shows what they print.

Each page has a folder of its own, with the repository's `conformance/` and `spec/` in it. A command that ends in
`# exits 1` must do so, and any other must succeed.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes

from tutto_ref.files import data_path
from tutto_ref.rulebook.blocks import code, listing

from .listings import captioned, fenced_text
from .regions import BrokenRegion, Region

# What is printed gets committed, so it may not depend on the terminal, the locale or a cache.
_SETTINGS = {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}


def workplace(folder: Path) -> Path:
    for name in ("conformance", "spec"):
        (folder / name).symlink_to(data_path(name))
    return folder


def run_in(folder: Path, command: str) -> tuple[int, str]:
    """As a reader with the project installed would: the exit status, and all that was printed."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=os.environ | _SETTINGS | {"PATH": path, "XDG_CACHE_HOME": str(folder / ".cache")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode()


def file(region: Region, folder: Path) -> list[nodes.Node]:
    """The fenced block in the region is the file's source."""
    path, text = folder / region.arguments[0], fenced_text(region)
    path.write_text(text + "\n", encoding="utf-8")
    return captioned(code(path.name), path, text)


def commands(region: Region, folder: Path) -> list[nodes.Node]:
    if any(line.startswith("node ") for line in region.content) and not shutil.which("node"):
        return [listing(fenced_text(region), "console")]  # the pages can be made without Node; CI has it
    shown = (line for command in region.content for line in _transcript(command, region.options, folder))
    return [listing("\n".join(shown), "console")]


def _transcript(line: str, options: dict[str, str], folder: Path) -> Iterator[str]:
    command, _, due = line.partition("  # exits ")
    typed = options["typed"].split("|") if "typed" in options else []
    (folder / "typed").write_text("".join(f"{each}\n" for each in typed))
    status, output = run_in(folder, f"{command} < typed" if typed else command)
    if status != int(due or 0):
        raise BrokenRegion(f"`{command}` exits with {status}, not {due or 0}:\n{output}")
    lines = _echoed(output, typed).splitlines()
    most = int(options.get("lines", len(lines)))
    yield from (f"$ {command}", *lines[:most], *["…"] * (0 < most < len(lines)))


def _echoed(output: str, typed: list[str]) -> str:
    """With what was typed after each prompt, as a terminal shows it."""
    answers = iter(typed)
    return re.sub(r"(?m)> $", lambda _: f"> {next(answers, '')}", output)
