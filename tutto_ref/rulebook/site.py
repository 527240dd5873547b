"""`tutto docs`: a small site for one ruleset, built aside and then copied to where it is wanted."""

import hashlib
import io
import json
import os
import re
from collections.abc import Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path

from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import scratch_folder, write_file, write_text, writing

from .edition import Edition
from .navigation import book_pages

_MANIFEST = ".tutto-docs.json"  # each file that was written, with its digest
_SYSTEM_ERROR = re.compile(r"(?:\[Errno |OSError\()(\d+)")  # as Sphinx quotes one, with its number


def build_site(ruleset: Ruleset, languages: Sequence[str], output: Path) -> None:
    """Writes the ruleset's pages in these languages into a folder, and leaves other files there alone."""
    if not (find_spec("sphinx") and find_spec("furo")):
        advice = "In a clone run: pip install -e '.[docs]'. For a wheel: pip install 'WHEEL[docs]'."
        raise CannotRun(f"this needs the extra 'docs', which brings Sphinx. {advice}")
    files = site_files([Edition(ruleset, language, tuple(languages)) for language in languages])
    with writing(f"in {output}"):
        _install(files, output)


def site_files(editions: Sequence[Edition]) -> dict[str, bytes]:
    """The site's files by their names. Each language is a Sphinx build of its own, with its own page names."""
    files: dict[str, bytes] = {}
    for edition in reversed(editions):
        with scratch_folder() as scratch:
            built = _build(edition, scratch)
            paths = (path for path in built.rglob("*") if path.is_file())
            files |= {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}
    return files


def _build(edition: Edition, scratch: Path) -> Path:
    from sphinx.application import Sphinx
    from sphinx.errors import SphinxError
    from sphinx.util.docutils import docutils_namespace, patch_docutils

    source = scratch / "source"
    pages = {edition.page(kind): kind for kind in (*book_pages(edition), "play")}
    book, *others = pages
    sidebar = "\n   ".join([".. toctree::", ":hidden:", "", "self", *others])
    for name, kind in pages.items():
        write_text(source / f"{name}.rst", f".. tutto-page:: {kind}\n\n{sidebar if name == book else ''}\n")
    settings = {
        "extensions": ["tutto_ref.rulebook.extension"],
        "tutto_rules": edition.ruleset,
        "tutto_languages": list(edition.languages),
        "tutto_specification": edition.specification,
        "language": edition.language,
        "root_doc": book,
        "project": escape(edition.name),
        "html_title": escape(edition.name),  # the theme takes it as HTML
        "html_theme": "furo",
        "html_copy_source": False,
        "html_permalinks": False,  # Sphinx labels them in the first language that the process has built
        "html_show_copyright": False,
        "html_use_index": False,
    }
    warnings = io.StringIO()
    try:
        with patch_docutils(source), docutils_namespace():
            Sphinx(source, None, scratch / "html", scratch / "trees", "html", settings, None, warnings).build()
    except SphinxError as error:
        warnings.write(str(error))
        if not _SYSTEM_ERROR.search(warnings.getvalue()):
            raise
    if failure := _SYSTEM_ERROR.search(warnings.getvalue()):  # Sphinx goes on without a page that did not fit
        raise OSError(int(failure[1]), os.strerror(int(failure[1])))
    return scratch / "html"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _install(files: dict[str, bytes], output: Path) -> None:
    """Only a file that an earlier build wrote, and that nobody has changed since, is replaced or removed."""
    try:
        earlier = dict(json.loads((output / _MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        earlier = {}

    def is_ours(name: str) -> bool:
        path = output / name
        inside = output.resolve() in path.resolve().parents
        return inside and path.is_file() and _digest(path.read_bytes()) == earlier.get(name)

    for name, content in files.items():
        path = output / name
        would_be_lost = path.is_dir() or (path.exists() and path.read_bytes() not in (content, b""))
        if would_be_lost and not is_ours(name):
            raise CannotRun(
                f"{path} is in the way, and is not as `tutto docs` left it. Move it, or choose another folder."
            )
    outdated = [name for name in earlier if name not in files and is_ours(name)]
    manifest = json.dumps({name: _digest(content) for name, content in files.items()}, indent=1).encode()
    for name, content in files.items():
        write_file(output / name, content)
    write_file(output / _MANIFEST, manifest)
    for name in outdated:
        (output / name).unlink()
