"""The adapters that an implementer starts from, and the command that checks one where it was written."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutto_ref.faults import CannotRun, as_argument, command_line, printable
from tutto_ref.files import data_path
from tutto_ref.writing import check_output, write_file


@dataclass(frozen=True)
class Template:
    """The files of one language's starting adapter, and how to run them."""

    files: tuple[str, ...]  # the adapter first; named, since an installer or a build leaves others beside them
    launcher: Callable[[], list[str]]  # what runs the adapter's source, with no build before it
    needs: str  # the oldest runtime that will do
    test: str  # the command that runs its test
    timeout: int | None = None  # where the first answer waits for a download or a compiler


def _python() -> list[str]:
    """The user's own, which has their game's packages. A name on PATH may be Python 2, or a stub that runs nothing."""
    for name in ("python", "python3"):
        with suppress(OSError, subprocess.SubprocessError):
            probe = [name, "-c", "import sys; sys.exit(sys.version_info < (3, 9))"]
            subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True, timeout=10, check=True)
            return [name]
    return [sys.executable]


TEMPLATES = {
    "python": Template(("adapter.py", "test_adapter.py"), _python, "Python 3.9", "pytest"),
    "typescript": Template(
        ("adapter.ts", "stdout.ts", "adapter.test.ts", "package.json", "tsconfig.json"),
        lambda: ["npx", "--yes", "tsx@4"],
        "Node 20",
        "npm install, then npm test",
        timeout=60,
    ),
    "java": Template(
        ("src/main/java/Adapter.java", "src/test/java/AdapterTest.java", "pom.xml"),
        lambda: ["java"],
        "JDK 17",
        "mvn test",
        timeout=15,
    ),
}


def check_command(language: str, folder: Path, program: str) -> str:
    """The command line that runs the suite against the template in this folder."""
    template = TEMPLATES[language]
    adapter = as_argument(folder / template.files[0])
    options = ["--timeout", str(template.timeout)] if template.timeout else []
    return command_line([program, "conform", *options, "--", *template.launcher(), adapter])


def write_template(language: str, folder: Path) -> None:
    """Copy a template's files into a folder. If any of them exists there, none is written."""
    if printable(str(folder)) != str(folder):
        raise CannotRun(f"no command on one line could name {folder}. Choose a folder with a plainer name.")
    source = data_path("conformance", "templates", language)
    names = TEMPLATES[language].files
    for name in names:
        if os.path.lexists(folder / name):
            raise CannotRun(f"{folder / name} exists already, so nothing was written. Choose another folder.")
        check_output(folder / name)
    for name in names:
        write_file(folder / name, (source / name).read_bytes())
