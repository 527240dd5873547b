"""Templates as a user has them: written by the real command, and then edited."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import validator

SCRIPT = Path(sys.executable).with_name("tutto")
AWKWARD = """-it's "my" $game"""
ADAPTERS = {"python": "adapter.py", "typescript": "adapter.ts", "java": "src/main/java/Adapter.java"}
PROGRAMS = {"python": (), "typescript": ("node", "npm", "npx"), "java": ("java", "javac")}


def run(*words, cwd, status=0, typed="", **environment):
    env = {**os.environ, "NO_COLOR": "1", **environment}
    done = subprocess.run(words, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, env=env, timeout=600)
    assert done.returncode == status, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def replaced(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


class Written:
    """A template, written by the real command into a folder under `home`."""

    def __init__(self, language, home, name=AWKWARD, options=()):
        self.language, self.home, self.folder = language, home, home / name
        self.adapter = self.folder / ADAPTERS[language]
        self.line = run(SCRIPT, "template", language, *options, "--output", name, cwd=home).stdout.splitlines()[-1]

    def built(self):
        """Does what the printed line does before it starts the suite, and gives the command of the adapter."""
        words = shlex.split(self.line)
        if "&&" in words:
            run(*words[: words.index("&&")], cwd=self.home)
        return words[words.index("--") + 1 :]

    def edit(self, *changes):
        text = self.adapter.read_text()
        for old, new in changes:
            text = replaced(text, old, new)
        self.adapter.write_text(text)

    def connect(self, **bodies):
        stub = 'raise not_connected("{}")' if self.language == "python" else 'throw notConnected("{}");'
        self.edit(*((stub.format(name), body) for name, body in bodies.items()))

    def ask(self, requests, command=None):
        """The answers by the names of their requests, and standard error. A text is sent as it is."""
        lines = [
            each if isinstance(each, str) else json.dumps({"id": number, **each})
            for number, each in enumerate(requests.values())
        ]
        done = run(*command or self.built(), cwd=self.home, typed="\n".join(lines) + "\n")
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        for answer in answers:
            validator("protocol", "answer").validate(answer)
        return dict(zip(requests, answers, strict=True)), done.stderr


def marks_of(language):
    """The other languages take long to start and to build. CI runs them too."""
    group = pytest.mark.xdist_group(f"template-{language}")
    return [group] if language == "python" else [group, pytest.mark.long]
