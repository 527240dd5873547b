"""The file that a new house rule starts from."""

import json
from pathlib import Path

from tutto_ref.faults import CannotRun, printable
from tutto_ref.files import data_path, why


def write_starter(path: Path) -> None:
    if path.suffix.lower() == ".json":
        raise CannotRun(f"the starter is YAML, with comments. Call it {path.with_suffix('.yaml')}.")
    text = data_path("spec", "starter.yaml").read_text(encoding="utf-8")
    # The installed schema, so that an editor needs no network.
    text = text.replace("schema/ruleset.schema.json", data_path("spec", "schema", "ruleset.schema.json").as_uri())
    text = text.replace("My house rule", json.dumps(printable(path.stem), ensure_ascii=False))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        reason = "it exists already, and is left as it is" if path.exists() else why(error)
        raise CannotRun(f"cannot write {path}: {reason}.") from None
