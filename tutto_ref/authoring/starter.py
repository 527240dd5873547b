"""The file that a new house rule starts from."""

import json
from pathlib import Path

from tutto_ref.faults import CannotRun, printable
from tutto_ref.files import data_path
from tutto_ref.writing import is_taken, write_text


def write_starter(path: Path) -> None:
    """Writes the commented starter, named after its file. Raises `CannotRun` rather than replace one."""
    if path.suffix.lower() == ".json":
        raise CannotRun(f"the starter is YAML, with comments. Call it {path.with_suffix('.yaml')}.")
    if is_taken(path):
        raise CannotRun(f"{path} exists already, so nothing was written.")
    text = data_path("spec", "starter.yaml").read_text(encoding="utf-8")
    # The installed schema, so that an editor needs no network.
    text = text.replace("schema/ruleset.schema.json", data_path("spec", "schema", "ruleset.schema.json").as_uri())
    text = text.replace("My house rule", json.dumps(printable(path.stem), ensure_ascii=False))
    write_text(path, text)
