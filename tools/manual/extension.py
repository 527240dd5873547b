"""The Sphinx extension for this manual. It turns a page's regions back into directives, and adds the translations."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.docutils import SphinxDirective

from .cases import case_sections
from .directives import SPLICED, Directive
from .listings import fenced_text, language_of
from .regions import FIGURE, Region, replace_regions

_DIRECTIVES: dict[str, Directive] = {**SPLICED, "cases": case_sections}


class Spliced(SphinxDirective):
    optional_arguments = 2

    def run(self) -> list[nodes.Node]:
        self.env.note_reread()
        return list(_DIRECTIVES[self.name](*self.arguments))


def _as_myst(region: Region) -> str:
    match region.name:
        case "commands":
            return region.body
        case "file":
            path = Path(region.arguments[0])
            directive = f"{{code-block}} {language_of(path)}\n:caption: {path}\n\n{fenced_text(region)}"
        case "click" | "autodoc":  # these two write reStructuredText, so they work only inside it
            directive = region.directive.replace(region.name, "eval-rst", 1)
        case _:
            directive = region.directive
    return f"````{directive}\n````"


def _restore_directives(app: Sphinx, docname: str, source: list[str]) -> None:
    source[0] = replace_regions(FIGURE.sub(r"\g<number>", source[0]), _as_myst)


def _add_static_files(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(Path(__file__).with_name("static"))]


def _add_translations(app: Sphinx, error: Exception | None) -> None:
    """In a process of their own, since one Sphinx cannot run inside another."""
    if not error and app.builder.format == "html":
        command = [sys.executable, "-m", "tools.manual.translations", str(app.outdir / "rulebook")]
        subprocess.run(command, cwd=Path(__file__).parents[2], check=True)


def setup(app: Sphinx) -> dict[str, Any]:
    for name in _DIRECTIVES:
        app.add_directive(name, Spliced)
    app.add_css_file("manual.css")
    app.add_js_file("unfold.js", loading_method="defer")
    app.connect("config-inited", _add_static_files)
    app.connect("source-read", _restore_directives)
    app.connect("build-finished", _add_translations)
    return {"parallel_read_safe": False}
