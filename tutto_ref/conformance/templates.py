"""The adapters that an implementer starts from, and the command that checks one where it was written."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from tutto_ref.faults import CannotRun, command_line, listed, printable
from tutto_ref.files import data_path, why


@dataclass(frozen=True)
class Template:
    files: tuple[str, ...]  # the adapter first; named, since an installer or a build leaves others beside them
    launcher: Callable[[], list[str]]  # what runs the adapter's source, with no build before it
    needs: str
    test: str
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
    template = TEMPLATES[language]
    adapter = str(folder / template.files[0])
    if adapter.startswith(("-", "@")):  # an option, or to Java a file of options
        adapter = os.curdir + os.sep + adapter
    options = ["--timeout", str(template.timeout)] if template.timeout else []
    return command_line([program, "conform", *options, "--", *template.launcher(), adapter])


def write_template(language: str, folder: Path) -> None:
    """Writes every file or none."""
    if printable(str(folder)) != str(folder):
        raise CannotRun(f"no command on one line could name {folder}. Choose a folder with a plainer name.")
    source = data_path("conformance", "templates", language)
    contents = {folder / name: (source / name).read_bytes() for name in TEMPLATES[language].files}
    if taken := [path for path in contents if os.path.lexists(path)]:
        verb = "exists" if len(taken) == 1 else "exist"
        raise CannotRun(f"{listed(taken)} {verb} already, so nothing was written. Choose another folder.")
    _create_all(contents)


def _create_all(contents: Mapping[Path, bytes]) -> None:
    with ExitStack() as undo:  # also after Ctrl-C
        for path, content in contents.items():
            try:
                _create(path, content, undo)
            except OSError as error:
                raise CannotRun(f"cannot write {path}: {why(error)}.") from None
        undo.pop_all()


def _create(path: Path, content: bytes, undo: ExitStack) -> None:
    for folder in reversed(path.parents):
        if folder.is_dir():
            continue
        if os.path.lexists(folder):
            raise CannotRun(f"cannot write {path}: {folder} is not a folder.")
        folder.mkdir()
        undo.callback(_quietly, folder.rmdir)
    with path.open("xb") as file:  # "x", since the file may have appeared by now
        undo.callback(_quietly, path.unlink)
        file.write(content)


def _quietly(remove: Callable[[], None]) -> None:
    """The first failure is the one to tell."""
    with suppress(OSError):
        remove()
