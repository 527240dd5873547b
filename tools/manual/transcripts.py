"""`{file}` shows a file and writes it; `{commands}` runs commands and shows what they print.

Each page has a folder of its own, with the repository's `conformance/` and `spec/` in it. A command that ends in
`# exits 1` must do so, and any other must succeed, or the build fails.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from tutto_ref.files import data_path
from tutto_ref.rulebook.blocks import box, listing

_LANGUAGES = {".yaml": "yaml", ".py": "python", ".mjs": "javascript"}
_scratch = tempfile.TemporaryDirectory()


def workplace(folder: Path) -> Path:
    if not folder.exists():
        folder.mkdir(parents=True)
        for name in ("conformance", "spec"):
            (folder / name).symlink_to(data_path(name))
    return folder


def run_in(folder: Path, command: str) -> tuple[int, str]:
    """As a reader with the project installed would: the exit status, and all that was printed."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode()


class _OnThePage(SphinxDirective):
    has_content = True

    def folder(self) -> Path:
        self.env.note_reread()
        return workplace(Path(_scratch.name, self.env.docname))


class File(_OnThePage):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        path, text = self.folder() / self.arguments[0], "\n".join(self.content)
        path.write_text(text + "\n", encoding="utf-8")
        caption = nodes.caption("", path.name)
        wrapper = box("literal-block-wrapper", caption, listing(text, _LANGUAGES.get(path.suffix, "text")))
        wrapper["literal_block"] = True
        self.state.document.note_implicit_target(wrapper)
        return [wrapper]


class Commands(_OnThePage):
    option_spec: ClassVar = {"lines": directives.nonnegative_int, "typed": directives.unchanged}

    def run(self) -> list[nodes.Node]:
        shown = []
        for line in self.content:
            command, due = re.fullmatch(r"(.*?)(?:\s+# exits (\d))?", line).groups("0")  # type: ignore[union-attr]
            typed = self.options["typed"].split("|") if "typed" in self.options else []
            if not shutil.which(command.split()[0]) and command.startswith("node"):
                shown.append(f"$ {command}")  # the docs build without Node; CI has it
                continue
            (self.folder() / "typed").write_text("".join(f"{each}\n" for each in typed))
            status, output = run_in(self.folder(), f"{command} < typed" if typed else command)
            if status != int(due):
                raise self.error(f"`{command}` exits with {status}, not {due}:\n{output}")
            for each in typed:  # a terminal would have echoed it
                output = output.replace("> \n", f"> {each}\0\n", 1)
            lines, most = output.replace("\0", "").splitlines(), self.options.get("lines", 1000)
            shown += [f"$ {command}", *lines[:most], *["…"] * (0 < most < len(lines))]
        return [listing("\n".join(shown), "console")]


def register(app: Sphinx) -> None:
    app.add_directive("file", File)
    app.add_directive("commands", Commands)
    app.connect("build-finished", lambda *_: _scratch.cleanup())
