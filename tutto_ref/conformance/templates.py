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
    commands: Callable[[Path], list[list[str]]]  # in a folder: any that build the adapter, then the one that runs it
    needs: str  # the oldest runtime that will do
    test: str  # the command that runs its test
    loop: str = ""  # the file that its variant for a game that prompts adds, if there is such a variant
    timeout: int | None = None  # where the first answer waits for a download


def _python() -> str:
    """The user's own, which has their game's packages. A name on PATH may be Python 2, or a stub that runs nothing."""
    for name in ("python", "python3"):
        with suppress(OSError, subprocess.SubprocessError):
            probe = [name, "-c", "import sys; sys.exit(sys.version_info < (3, 9))"]
            subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True, timeout=10, check=True)
            return name
    return sys.executable


def _java(folder: Path) -> list[list[str]]:
    """The compiler finds the game's sources beside the adapter."""
    classes, sources = as_argument(folder / "target/classes"), as_argument(folder / "src/main/java")
    if os.pathsep in classes:
        raise CannotRun(f"no class path could name {folder}. Choose a folder with a plainer name.")
    adapter = as_argument(folder / "src/main/java/Adapter.java")
    return [
        ["javac", "-encoding", "UTF-8", "-d", classes, "-sourcepath", sources, adapter],
        ["java", "-cp", classes, "Adapter"],
    ]


TEMPLATES = {
    "python": Template(
        ("adapter.py", "protocol.py", "test_adapter.py"),
        lambda folder: [[_python(), as_argument(folder / "adapter.py")]],
        "Python 3.9",
        "pytest",
        loop="prompting.py",
    ),
    "typescript": Template(
        ("adapter.ts", "stdout.ts", "adapter.test.ts", "package.json", "tsconfig.json"),
        lambda folder: [["npx", "--yes", "tsx@4", as_argument(folder / "adapter.ts")]],
        "Node 20",
        "npm install, then npm test",
        timeout=60,
    ),
    "java": Template(
        ("src/main/java/Adapter.java", "src/main/java/Protocol.java", "src/test/java/AdapterTest.java", "pom.xml"),
        _java,
        "JDK 17",
        "mvn test",
        loop="src/main/java/Prompting.java",
    ),
}


def template_files(language: str, prompting: bool) -> dict[str, Path]:
    """Where each file comes from, by its name. The variant for a game that prompts has its own adapter and a loop."""
    template = TEMPLATES[language]
    files = {name: data_path("conformance", "templates", language) / name for name in template.files}
    if not prompting:
        return files
    if not template.loop:
        raise CannotRun(f"there is no --prompting template for {language}, only for python and java.")
    variant = data_path("conformance", "templates", f"{language}-prompting")
    return files | {name: variant / name for name in (template.files[0], template.loop)}


def check_command(language: str, folder: Path, program: str) -> str:
    """The command line that runs the suite against the template in this folder."""
    template = TEMPLATES[language]
    *builds, adapter = template.commands(folder)
    options = ["--timeout", str(template.timeout)] if template.timeout else []
    return " && ".join(map(command_line, [*builds, [program, "conform", *options, "--", *adapter]]))


def write_template(files: dict[str, Path], folder: Path) -> None:
    """Copy a template's files into a folder. If any of them exists there, none is written."""
    if printable(str(folder)) != str(folder):
        raise CannotRun(f"no command on one line could name {folder}. Choose a folder with a plainer name.")
    for name in files:
        if os.path.lexists(folder / name):
            raise CannotRun(f"{folder / name} exists already, so nothing was written. Choose another folder.")
        check_output(folder / name)
    for name, source in files.items():
        write_file(folder / name, source.read_bytes())
