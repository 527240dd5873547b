"""What the page may ask. Each answer comes from the functions that the commands use."""

import json
from base64 import b64decode
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from tutto_ref.authoring.check import check_file, fault_as_json, verdict
from tutto_ref.faults import CannotRun
from tutto_ref.files import read_text
from tutto_ref.rulebook.changes import comparison
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.navigation import printed_pages
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.rulesets.limits import MOST_BYTES

from . import form


def answer(function: str, arguments: str, **callbacks: object) -> str:
    """Calls a function of this package, such as `answers:check`, with JSON in and out. Its module is imported now."""
    try:
        result = resolve_name(f"{__package__}.{function}")(**json.loads(arguments), **callbacks)
    except CannotRun as error:
        return json.dumps({"refusal": str(error)})
    return json.dumps({"result": result})


def check(file: str, text: str, language: str) -> Json:
    """What `tutto check` finds, with the changes in this language and what the form should show."""
    with _saved(file, text.encode(errors="replace")):
        checked = check_file(file)
    edition = _edition(checked.ruleset, language) if checked.ruleset else None
    return {
        "ok": not checked.status,
        "verdict": verdict(checked),
        "faults": list(map(fault_as_json, checked.faults)),
        "form": form.shown(text, edition),
        "rules": edition and _about(edition),
    }


def _about(edition: Edition) -> Json:
    return {
        **comparison(edition)._asdict(),
        "labels": {section: list(edition.ruleset.data[section]) for section in ("cards", "scoring")},
        "pages": ["play", *printed_pages(edition)],
    }


def page(file: str, text: str, language: str, kind: str) -> str:
    """The playable page, or one to print."""
    from tutto_ref.rulebook.app import playable  # late, so that the first check comes sooner
    from tutto_ref.rulebook.pages import printed_page

    edition = _edition(ruleset_of(file, text), language)
    return playable(edition) if kind == "play" else printed_page(edition, kind)


def text_of(file: str, base64: str) -> str:
    """A file that the user opens, read as the commands read it."""
    with _saved(file, b64decode(base64)):
        return read_text(Path(file), MOST_BYTES, "a ruleset")


def ruleset_of(file: str, text: str) -> Ruleset:
    """As `--rules` loads a file with this name and text."""
    with _saved(file, text.encode(errors="replace")):
        return load_ruleset(Path(file))


def _edition(ruleset: Ruleset, language: str) -> Edition:
    return Edition(ruleset, language, (language,), is_one_page=True)


@contextmanager
def _saved(file: str, content: bytes) -> Iterator[None]:
    with TemporaryDirectory() as folder, chdir(folder):
        Path(file).write_bytes(content)
        yield
