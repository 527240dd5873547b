"""Loading a user's file: YAML in; checked rules, or located messages, out.

Each file that `extends` reaches is read, checked against the schema, merged over its parents, and checked as a whole.
A parent must be a sound ruleset by itself, so a fault that shows after a merge lies in the child.
"""

from dataclasses import replace
from pathlib import Path

from tutto_ref.faults import CannotRun, Fault, FaultyFile
from tutto_ref.files import read_text

from .checks.contradictions import contradictions, needless_removals, too_many_entries
from .checks.dead_ends import dead_ends
from .checks.schema_errors import check_form
from .checks.warnings import warnings_about
from .combining import ListedParent, combine, with_misfits_named
from .keys import KeyPath, value_at
from .limits import MOST_BYTES, MOST_PARENTS
from .reading.document import Document
from .ruleset import Ruleset, shipped_ruleset, with_defaults, written_over
from .shipped import house_rule_names, shipped_names
from .sources import file_source, is_path, no_such_ruleset

_EXTENDS = ("extends",)


def load_file(path: Path) -> Ruleset:
    """The ruleset of a file, with its warnings. Raises `FaultyFile` with the faults of every file that it reaches."""
    loading = _Loading()
    ruleset = loading.load([path])
    if ruleset is None or not all(fault.warning for fault in loading.faults):
        raise FaultyFile(loading.faults)
    return replace(ruleset, warnings=tuple(loading.faults))


def load_text(name: str, text: str, parent: Ruleset) -> Ruleset:
    """As for a file with this name and text that extends the parent. Raises `FaultyFile`."""
    document = Document(name, text)
    check_form(document)
    ruleset = None if () in document.faulty else _checked(document, [ListedParent(parent.source, _EXTENDS, parent)])
    if ruleset is None:
        raise FaultyFile(document.faults_in_order())
    return replace(ruleset, warnings=tuple(document.faults_in_order()))


class _Loading:
    """Reads a file and the files that it extends. Each is read once, however many others extend it."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []  # those of parents first
        self.parent_files: dict[Path, Ruleset | None] = {}

    def load(self, chain: list[Path]) -> Ruleset | None:
        """The last of these files, each of which extends the next. None if it, or a parent, has faults."""
        document = _read(chain[-1])
        names = _parent_names(document)
        parents = []
        for place, name in names.items():
            try:
                if parent := self._parent(name, chain):
                    parents.append(ListedParent(name, place, parent))
            except FaultyFile as error:
                document.faults += error.faults
            except (CannotRun, OSError) as error:
                document.complain(place, str(error))
        has_its_parents = len(parents) == len(names) and not any(path[:1] in ((), _EXTENDS) for path in document.faulty)
        ruleset = _checked(document, parents) if has_its_parents else None
        self.faults += document.faults_in_order()
        return ruleset

    def _parent(self, name: str, chain: list[Path]) -> Ruleset | None:
        if name in shipped_names():
            return shipped_ruleset(name)
        child = chain[-1]
        folder = child.resolve().parent if child.is_symlink() else child.parent
        path = folder / name.replace("\\", "/")
        if not is_path(name) or not path.is_file():
            raise CannotRun(no_such_ruleset(name, child.parent))
        if any(path.samefile(each) for each in chain):
            raise CannotRun(f"'extends' goes round in a cycle: {' → '.join(map(str, [*chain, path]))}.")
        file = path.resolve()
        if file not in self.parent_files:
            if len(self.parent_files) == MOST_PARENTS:
                raise CannotRun(f"'extends' reaches more than the limit of {MOST_PARENTS} files.")
            self.parent_files[file] = None  # it counts toward the limit while its own parents load
            self.parent_files[file] = self.load([*chain, path])
        return self.parent_files[file]


def _read(path: Path) -> Document:
    document = Document(file_source(path), read_text(path, MOST_BYTES, "a ruleset"))
    if excess := next(too_many_entries(document.data), None):  # the schema would take its time over each entry
        document.complain(excess.paths[0], excess.message)
        raise FaultyFile(document.faults_in_order())
    check_form(document)
    return document


def _parent_names(document: Document) -> dict[KeyPath, str]:
    """What is well formed after `extends`, by where it stands."""
    value = value_at(document.data, _EXTENDS)
    if value is None or _EXTENDS in document.faulty:
        return {}
    if isinstance(value, str):
        return {_EXTENDS: value}
    return {(*_EXTENDS, at): name for at, name in enumerate(value) if (*_EXTENDS, at) not in document.faulty}


def _checked(document: Document, parents: list[ListedParent]) -> Ruleset | None:
    """The file merged over its parents. None if that shows faults, which are added to the document."""
    parent = base = parents[0].ruleset if parents else None
    if len(parents) > 1:
        base = combine(parents, document)
        if base is None:
            return None
        parent = base.parent
    document.drop_faulty()
    patch = document.data
    written = written_over(base, patch, Path(document.file).stem)
    may_have_misspelt_extends = not parent and any(len(path) == 1 for path in document.faulty)
    if not may_have_misspelt_extends:
        inherited = base.data if base else {}
        document.report(needless_removals(patch, inherited))
        problems = list(contradictions(with_defaults(written), inherited))
        document.report(with_misfits_named(problems, parents, patch))
    if not document.is_sound:
        return None
    extended = tuple(each.ruleset for each in parents)
    ruleset = Ruleset(document.file, written, parent, patch.get("examples") or [], document.places, extended)
    document.report(dead_ends(ruleset.rules))
    # A user's parent file has had its own warnings, and a shipped game is as it is meant to be.
    settled = (each for each in extended if each.source not in house_rule_names())
    told = {found.message for each in settled for found in warnings_about(each)}
    document.report((found for found in warnings_about(ruleset) if found.message not in told), warning=True)
    return ruleset if document.is_sound else None
