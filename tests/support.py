import json
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir
from functools import cache, partial
from html import unescape
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from tests.gallery.adapter import adapter
from tutto_ref.cli import main
from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import examine
from tutto_ref.engine import apply, new_game
from tutto_ref.rulesets import load_ruleset, schema
from tutto_ref.table.notation import read_events

ROOT = Path(__file__).parent.parent
TUTTO = [sys.executable, "-m", "tutto_ref"]
REFERENCE = [*TUTTO, "adapter"]
TEMPLATE = [sys.executable, str(ROOT / "conformance/adapters/template.py")]
JAVASCRIPT = str(ROOT / "conformance/adapters/javascript/adapter.mjs")
SCHEMAS = ("ruleset", "case", "protocol", "report", "vectors")


def gallery(*words):
    return [sys.executable, "-m", "tests.gallery.adapter", *words]


def broken(how, *more):
    return [sys.executable, str(ROOT / "tests/broken_adapter.py"), how, *map(str, more)]


def tutto(*words, typed="", status=0, cwd=ROOT):
    """Runs the command line in this process, and holds it to its `status`, if any. Signals and pipes need `shell`."""
    with chdir(cwd):
        done = CliRunner().invoke(main, list(map(str, words)), typed, catch_exceptions=False, prog_name="tutto")
    assert status in (None, done.exit_code), done.stdout[-3000:] + done.stderr[-3000:]
    assert "Traceback" not in done.stderr
    return done


def shell(line, cwd, **options):
    """For redirections. `tutto` is the real command, and a pipeline fails if any part of it does."""
    script = f'set -o pipefail; tutto() {{ {shlex.join([TUTTO[0], "-B", *TUTTO[1:]])} "$@"; }}; {line}'
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, cwd=cwd, timeout=300, **options)
    assert "Traceback" not in done.stderr
    return done


def room_for(most_bytes):
    """As `preexec_fn`: a disk on which no file can grow past this."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def tutto_json(command, *words, **options):
    return json.loads(tutto(command, "--format", "json", *words, **options).stdout)


def conform(adapter, *words, status=0):
    report = tutto_json("conform", *words, "--", *adapter, status=status)
    validator("report").validate({**report, "cases": report["cases"][:50]})
    return report


@cache
def validator(name, definition=None):
    resources = [Resource.from_contents(schema(each)) for each in SCHEMAS]
    root = {"$ref": f"{name}.schema.json" + (f"#/$defs/{definition}" if definition else "")}
    return Draft202012Validator(root, registry=resources @ Registry())


def after(rules, moves, scores=(0, 0)):
    state = new_game(rules, scores)
    for event in read_events(rules, moves):
        state = apply(rules, state, event)
    return state


def text_of(page):
    return unescape(re.sub(r"<[^>]+>", " ", re.sub(r"(?s)<(script|style).*?</\1>", "", page)))


def stored(name):
    return (ROOT / "tests/stored" / name).read_text(encoding="utf-8")


def copy_of_the_project(folder):
    """For a test that changes the spec or the source. A command that is run in the folder uses the copy."""
    for name in ("tutto_ref", "spec", "conformance", "tools"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def needs(present, otherwise):
    """CI has everything, so there a test fails where elsewhere it is skipped."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(otherwise)


def sampled(values, one_in):
    """For a slow test over many values, or tuples of its arguments: `make test-long` takes them all."""
    rows = [value if isinstance(value, tuple) else (value,) for value in values]
    return [pytest.param(*row, marks=[pytest.mark.long] if place % one_in else []) for place, row in enumerate(rows)]


def fewer_examples(divisor, **others):
    """For a slow property: so many times fewer than the profile has."""
    return settings(max_examples=max(settings().max_examples // divisor, 2), **others)


def program(name):
    needs(found := shutil.which(name), f"{name} is not installed")
    return found


def gallery_report(words, ruleset=None, **options):
    """In memory. A restart makes the adapter anew, as it would a process."""
    request = Request(
        ("adapter",), ruleset or load_ruleset(), connect=lambda: InMemory(adapter(words.split())), **options
    )
    report = examine(request)
    assert not report["undiagnosed"]
    return report


def taken(report):
    return {(each["key"], each["value"]) for each in report["readings"] if each["status"] == "other"}


def first_clauses(report):
    return [each["clauses"][0]["id"] if each["clauses"] else None for each in report["findings"]]


def in_memory(answer_line, ruleset=None, **options):
    """The report on an adapter that is a function. Every message is the same as to a process."""
    return examine(Request(("adapter",), ruleset or load_ruleset(), connect=partial(InMemory, answer_line), **options))


def house_rule_paths():
    return sorted((ROOT / "spec/house-rules").glob("*.yaml"))
