"""What goes into the wheel and the source distribution, and what names a release."""

import json
import re
import shutil
import subprocess

from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT, copy_of_the_project, program
from tutto_ref import __version__

LEFT_BEHIND = [
    "conformance/templates/typescript/node_modules/a/index.js",
    "conformance/templates/java/target/classes/Adapter.txt",
    "conformance/cases/._ties.yaml",
    "spec/rulesets/._tutto.yaml",
]
UNTRACKED = ["notes.txt", "spec/house-rules/mine [1].yaml", "tutto_ref/trial.py"]


def test_stray_files_are_in_no_wheel_and_untracked_ones_in_no_source_distribution(tmp_path, write):
    project = copy_of_the_project(tmp_path / "project")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, project)
    for words in (["init"], ["add", "."]):
        subprocess.run([program("git"), *words], cwd=project, check=True, capture_output=True)
    for name in LEFT_BEHIND + UNTRACKED:
        write("mine", f"project/{name}")

    wheel = {each.distribution_path for each in WheelBuilder(str(project)).recurse_included_files()}
    assert {"tutto_ref/data/spec/rulesets/tutto.yaml", "tutto_ref/data/conformance/generated.json"} <= wheel
    assert [name for name in LEFT_BEHIND if f"tutto_ref/data/{name}" in wheel] == []

    (archive,) = SdistBuilder(str(project)).build(directory=str(tmp_path / "dist"))
    shutil.unpack_archive(archive, tmp_path)
    unpacked = tmp_path / f"tutto_ref-{__version__}"
    assert (unpacked / "spec/rulesets/tutto.yaml").exists()
    assert [name for name in LEFT_BEHIND + UNTRACKED if (unpacked / name).exists()] == []


def test_the_changelog_and_the_vectors_are_of_this_version():
    assert re.search(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))[1] == __version__
    assert json.loads((ROOT / "conformance/vectors/roll.json").read_bytes())["suite_version"] == __version__
