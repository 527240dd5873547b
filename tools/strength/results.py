"""Where the figures are kept, and what they are figures of."""

import hashlib
from pathlib import Path

import tutto_ref.engine
from tutto_ref.files import data_path

RESULTS = data_path("conformance", "strength.json")


def engine_files() -> list[Path]:
    return sorted(Path(tutto_ref.engine.__file__).parent.glob("*.py"))


def engine_digest() -> str:
    sources = "".join(f"{path.name}\0{path.read_text(encoding='utf-8')}\0" for path in engine_files())
    return "sha256:" + hashlib.sha256(sources.encode()).hexdigest()
