"""Repacks the editor's archives for a quick start. It runs in Pyodide, since no other Python writes its bytecode.

What a first check imports becomes bytecode: compiling it in the browser would double the wait. The parts of the
standard library that neither a check nor a page imports move to the archive that is loaded with NumPy.
"""

import py_compile
import sys
import sysconfig
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from editor import answers

_EXAMPLE = {"file": "example.yaml", "text": "extends: [tutto, torte]", "language": "en"}


def repack(folder: Path) -> None:
    answers.check(**_EXAMPLE)
    at_the_start = {getattr(module, "__file__", None) for module in sys.modules.values()}
    import_module("editor.completion")
    for kind in ("play", "card", "sheet", "cutouts"):
        answers.page(**_EXAMPLE, kind=kind)
    without_numpy = {name.partition(".")[0] for name in sys.modules}

    def compiled(files: dict[str, bytes], home: str) -> dict[str, bytes]:
        sources = {name for name in files if name.endswith(".py") and f"{home}/{name}" in at_the_start}
        others = {name: content for name, content in files.items() if name not in sources}
        return others | {f"{name}c": _bytecode(name, files[name]) for name in sources}

    library = _read(folder / "python_stdlib.zip")
    later = {name: library.pop(name) for name in list(library) if Path(Path(name).parts[0]).stem not in without_numpy}
    _write(folder / "python_stdlib.zip", compiled(library, next(path for path in sys.path if path.endswith(".zip"))))
    _write(folder / "check.zip", compiled(_read(folder / "check.zip"), sysconfig.get_path("purelib")))
    _write(folder / "figures.zip", _read(folder / "figures.zip") | later)


def _bytecode(name: str, source: bytes) -> bytes:
    Path("source.py").write_bytes(source)
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("source.py", "source.pyc", name, doraise=True, optimize=2, invalidation_mode=timeless)
    return Path("source.pyc").read_bytes()


def _read(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: Path, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


if __name__ == "__main__":
    repack(Path("/built"))
