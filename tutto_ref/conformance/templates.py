"""The adapters that an implementer starts from, and the command that checks one where it was written."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutto_ref.faults import CannotRun, as_argument, command_line, printable
from tutto_ref.files import data_path
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import check_output, write_file

from .template_blanks import blanks


@dataclass(frozen=True)
class Template:
    """The files of a starting adapter, and how to run them."""

    sources: tuple[str, ...]  # folders under conformance/templates; a file comes from the first that has it
    files: tuple[str, ...]  # the adapter first; named, since an installer or a build leaves others beside them
    commands: Callable[[Path], list[list[str]]]  # in a folder: any that build the adapter, then the one that runs it
    needs: str  # the oldest runtime that will do
    test: str  # the command that runs its test
    timeout: int | None = None  # where the first answer waits for a download or a compiler
    joined: str = ""  # a file that is written into the adapter, so that this runs alone
    governs: tuple[str, ...] = ()  # endings of the files in its folder, or below, that its settings would apply to


def _python() -> str:
    """The user's own, which has their game's packages. A name on PATH may be Python 2, or a stub that runs nothing."""
    for name in ("python", "python3"):
        with suppress(OSError, subprocess.SubprocessError):
            probe = [name, "-c", "import sys; sys.exit(sys.version_info < (3, 9))"]
            subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True, timeout=10, check=True)
            return name
    return sys.executable


def _compiled_java(folder: Path) -> list[list[str]]:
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
        ("python",),
        ("adapter.py", "test_adapter.py"),
        lambda folder: [[_python(), as_argument(folder / "adapter.py")]],
        "Python 3.9",
        "pytest",
        joined="protocol.py",
    ),
    "typescript": Template(
        ("typescript",),
        ("adapter.ts", "stdout.ts", "adapter.test.ts", "package.json", "tsconfig.json"),
        lambda folder: [["npx", "--yes", "tsx@4", as_argument(folder / "adapter.ts")]],
        "Node 20",
        "npm install, then npm test",
        timeout=60,
        governs=(".js", ".jsx", ".ts", ".tsx", ".mts", ".cts"),
    ),
    "java": Template(
        ("java",),
        ("src/main/java/Adapter.java", "src/test/java/AdapterTest.java", "pom.xml"),
        lambda folder: [["java", as_argument(folder / "src/main/java/Adapter.java")]],
        "JDK 17",
        "mvn test",
        timeout=15,
        joined="src/main/java/Protocol.java",
    ),
}


def _prompting(language: str, loop: str) -> Template:
    """The variant for a game that prompts has its own adapter, and its loop needs the shared code as a file."""
    plain = TEMPLATES[language]
    sources = (f"{language}-prompting", language)
    return replace(plain, sources=sources, files=(*plain.files, loop, plain.joined), joined="")


PROMPTING = {
    "python": _prompting("python", "prompting.py"),
    "java": replace(_prompting("java", "src/main/java/Prompting.java"), commands=_compiled_java, timeout=None),
}


def find_template(language: str, prompting: bool) -> Template:
    """A language's plain template, or the one for a game that prompts."""
    if not prompting:
        return TEMPLATES[language]
    if language not in PROMPTING:
        raise CannotRun(f"there is no --prompting template for {language}, only for python and java.")
    return PROMPTING[language]


def check_command(template: Template, folder: Path, program: str, ruleset: Ruleset) -> str:
    """The command line that runs the suite against the template in this folder."""
    *builds, adapter = template.commands(folder)
    options = [] if ruleset.source == "tutto" else ["--rules", ruleset.source]
    if template.timeout:
        options += ["--timeout", str(template.timeout)]
    return " && ".join(map(command_line, [*builds, [program, "conform", *options, "--", *adapter]]))


def write_template(template: Template, folder: Path, ruleset: Ruleset) -> None:
    """Write a template's files for these rules into a folder. If any of them exists there, none is written."""
    if printable(str(folder)) != str(folder):
        raise CannotRun(f"no command on one line could name {folder}. Choose a folder with a plainer name.")
    for name in template.files:
        if os.path.lexists(folder / name):
            raise CannotRun(f"{folder / name} exists already, so nothing was written. Choose another folder.")
        check_output(folder / name)
    if own := next((file for ending in template.governs for file in folder.rglob(f"*{ending}")), None):
        raise CannotRun(
            f"the template's settings would change how {printable(str(own))} runs, so nothing was written. "
            f"Give it a new folder, as in --output {as_argument(folder / 'adapter')}."
        )
    for name, text in _texts(template, blanks(ruleset, folder)).items():
        write_file(folder / name, text.encode())


def _texts(template: Template, variables: dict[str, Any]) -> dict[str, str]:
    texts = {name: _filled_in(template, name, variables) for name in template.files}
    if template.joined:
        adapter = template.files[0]
        join = _join_python if adapter.endswith(".py") else _join_java
        texts[adapter] = join(texts[adapter], _filled_in(template, template.joined, variables))
    return texts


def _filled_in(template: Template, name: str, variables: dict[str, Any]) -> str:
    loader = FileSystemLoader([data_path("conformance", "templates", source) for source in template.sources])
    jinja = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return jinja.get_template(f"{name}.jinja").render(variables)


def _join_python(adapter: str, shared: str) -> str:
    """What takes over standard output must run before the game is imported. The rest goes below the user's parts."""
    _title, imports, code = shared.split("\n\n", 2)
    opening, helpers = code.split("\n\n\n", 1)
    adapter = re.sub(r"#.*\nfrom protocol import .*", lambda _: opening, adapter)
    adapter = adapter.replace("if __name__", f"{helpers}\n\nif __name__")
    return _with_imports(adapter, imports)


def _join_java(adapter: str, shared: str) -> str:
    """`java` runs the first class of a source file, so the shared one comes last."""
    title, imports, code = shared.split("\n\n", 2)
    return _with_imports(f"{adapter}\n{title}\n{code}", imports)


def _with_imports(source: str, imports: str) -> str:
    own = re.findall(r"(?m)^import .*", source)
    merged = sorted({*own, *imports.splitlines()})
    return source.replace("\n".join(own), "\n".join(merged))
