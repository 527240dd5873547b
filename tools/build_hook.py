"""Keeps out of a source distribution the files that git does not track. Hatch knows only those that it ignores."""

import re
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WithoutUntrackedFiles(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, ".git").exists():
            command = ["git", "ls-files", "-z", "--others", "--exclude-standard"]
            names = subprocess.check_output(command, cwd=self.root, encoding="utf-8").split("\0")
            self.build_config.build_config["exclude"] += [
                "/" + re.sub(r"[][*?\\]", r"\\\g<0>", name) for name in names if name
            ]
