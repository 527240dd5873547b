"""Every command writes its files one way."""

import json
import os
import re
import shlex
import shutil
import stat
import sys

import pytest

from tests.support import TEMPLATE, files_in, room_for, shell, tutto
from tutto_ref.rulesets import load_ruleset

ADAPTER = f"{sys.executable} a.py"
QUICK = f"--only 'scoring/*' -- {ADAPTER}"


def refused(line, folder):
    """Only a redirection or a variable needs a shell."""
    if not re.search("[<>$]", line):
        return tutto(*shlex.split(line), cwd=folder, status=2)
    done = shell(f"tutto {line}", folder)
    assert done.returncode == 2
    return done


@pytest.fixture
def folder(tmp_path, write):
    write("extends: tutto\ngame: {target: 4000}\n", "parent.yaml")
    write("extends: ./parent.yaml\n", "rule.yaml")
    write("extends: ./parent.yaml\ngame: {\n", "faulty.yaml")
    write("extends: tutto\n", "out/rules.json")
    write("draw x2\nroll 1 5 2 2 3 4\nkeep 1\nbank\n", "g.txt")
    write("# none yet\n", "known.txt")
    write("# imported by the adapter\n", "game.py")
    shutil.copy(TEMPLATE[1], tmp_path / "a.py")
    shutil.copy(TEMPLATE[1], tmp_path / "adapter")
    write("mine", "protected").chmod(0o444)
    (tmp_path / "soft").symlink_to("g.txt")
    (tmp_path / "hard").hardlink_to(tmp_path / "g.txt")
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "here").symlink_to(".")
    return tmp_path


@pytest.mark.parametrize(
    "line",
    [
        *(f"replay g.txt --output {path}" for path in ("g.txt", "out/../g.txt", "here/g.txt", "soft", "hard")),
        "replay g.txt --output missing/../g.txt",
        "replay soft --output $PWD/g.txt",
        "replay /dev/stdin --output g.txt < g.txt",
        "replay g.txt --output /dev/stdout >> g.txt",
        "audit g.txt --output hard",
        "audit - --output g.txt < g.txt",
        "check rule.yaml --output rule.yaml",
        "check rule.yaml --output parent.yaml",
        "check faulty.yaml --output parent.yaml",
        *(f"{command} --rules rule.yaml --output parent.yaml" for command in ("analyze", "simulate", "export")),
        "score 111 --rules rule.yaml --output rule.yaml",
        "vectors --rules out/rules.json --output out",
        f"conform --write-known-failures a.py -- {ADAPTER}",
        f"conform --output game.py -- {ADAPTER}",
        f"conform --output adapter -- sh -c '{sys.executable} ./adapter'",
        "conform --output out/rules.json -- sh -c 'cd out && ./adapter rules.json'",
        "conform --output parent.yaml -- tutto adapter --rules rule.yaml",
        f"conform --output g.txt -- {ADAPTER} --settings=g.txt",
        f"conform --known-failures known.txt --output known.txt -- {ADAPTER}",
        f"conform --rules rule.yaml --write-known-failures parent.yaml -- {ADAPTER}",
        f"conform --output new.txt --write-known-failures ./new.txt -- {ADAPTER}",
        f"fuzz --output a.py -- {ADAPTER}",
        f"fuzz --known-failures known.txt --output known.txt -- {ADAPTER}",
    ],
)
def test_nothing_that_the_run_reads_is_overwritten(line, folder):
    before = files_in(folder)
    done = refused(line, folder)
    assert (done.stderr.count("\n"), files_in(folder)) == (1, before)
    assert "would overwrite" in done.stderr


def test_a_list_is_rewritten_and_an_earlier_report_is_replaced(folder, write):
    write("no/such/case\n", "known.txt")
    write("old", "report.json").chmod(0o640)
    (folder / "link").symlink_to("report.json")
    shell(f"tutto conform --known-failures known.txt --write-known-failures known.txt -- {ADAPTER}", folder)
    assert shell(f"tutto conform --format json --output link {QUICK}", folder).returncode == 0
    assert "no/such/case" not in (folder / "known.txt").read_text()
    assert json.loads((folder / "report.json").read_text())["verdict"] == "conforms"
    assert ((folder / "link").is_symlink(), stat.S_IMODE((folder / "report.json").stat().st_mode)) == (True, 0o640)


@pytest.mark.parametrize(
    "line",
    [
        "tutto score 1 --output /dev/stdout >> log",
        "tutto score 1 --output /dev/stderr 2>> log",
        "tutto score 1 --output /dev/fd/7 7>> log",
        "tutto score 1 --output log >> log",
        "exec 7>> log; tutto score 1 --output /proc/$$/fd/7",
        "ln -s /dev/stdout out; tutto score 1 --output out >> log",
        "tutto score 1 --output >(cat >> log); wait $!",
        "mkfifo pipe; cat pipe >> log & tutto score 1 --output pipe; wait",
    ],
)
def test_devices_and_pipes_are_appended_to(line, tmp_path):
    report = shell(f"echo before > log; {line}; tutto score 1", tmp_path).stdout
    assert (tmp_path / "log").read_text() == f"before\n{report}"


@pytest.mark.parametrize(
    "line",
    [
        "new deep/down/mine.yaml",
        "export --output old.txt",
        "export --output new/er.json",
        "vectors --output vectors",
        "play A B --record game.txt",
        "docs --rules dice-only --language en --output book",
    ],
)
def test_a_full_disk_is_named_and_changes_no_file(line, tmp_path, write):
    write("old", "old.txt")
    done = shell(f"tutto {line}", tmp_path, preexec_fn=room_for(1000), input="")
    files = {name: content for name, content in files_in(tmp_path).items() if content is not False}
    assert (done.returncode, done.stderr.count("\n"), files) == (2, 1, {"old.txt": b"old"})
    assert "file too large" in done.stderr


@pytest.mark.parametrize("line", ["docs --output book", "audit - < g.txt"])
def test_so_is_a_disk_with_no_room_even_for_temporary_files(line, folder):
    done = shell(f"tutto {line}", folder, preexec_fn=room_for(0))
    assert (done.returncode, "cannot write temporary files" in done.stderr) == (2, True)


def test_a_new_file_that_is_called_like_a_shipped_ruleset_is_checked_by_its_path(tmp_path):
    assert shell("tutto new tutto-short", tmp_path).stdout.endswith("tutto check ./tutto-short\n")


def test_a_book_builds_from_a_pipe_and_over_what_a_full_disk_left_of_one(tmp_path, write):
    write("", "book/card.html")
    rule = write("extends: dice-only\nname: Stop pays")
    assert shell(f"tutto docs --rules <(cat {rule}) --language en --output book", tmp_path).returncode == 0
    assert "Stop pays" in (tmp_path / "book/card.html").read_text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export --output g.txt/a.json", "g.txt is not a folder"),
        ("new g.txt/mine.yaml", "g.txt is not a folder"),
        ("new rule.yaml", "exists already"),
        ("export --output protected", "write-protected"),
        ("export --output loop", "symbolic links"),
        ("new /dev/full", "no space left"),
        (f"export --output {'n' * 300}", "name too long"),
    ],
)
def test_the_true_cause_is_named(line, cause, folder):
    assert cause in refused(line, folder).stderr


def test_a_users_own_lock_file_is_left(write, tmp_path):
    for name in ("report", "report.lock", "game.lock"):
        write("mine", name)
    tutto("export", "--output", "report", cwd=tmp_path)
    tutto("play", "A", "B", "--record", "game", cwd=tmp_path)
    assert [path.read_text() for path in tmp_path.glob("*.lock")] == ["mine", "mine"]


def test_the_longest_name_that_a_disk_allows_can_be_written(tmp_path):
    name = "n" * os.pathconf(tmp_path, "PC_NAME_MAX")
    shell(f"tutto export --output {name}", tmp_path)
    assert list(files_in(tmp_path)) == [name]


def test_one_file_that_cannot_be_written_does_not_cost_another(folder):
    done = shell(f"tutto conform --write-known-failures /dev/full --output report.txt {QUICK}", folder)
    assert (done.returncode, "Conforms" in (folder / "report.txt").read_text()) == (2, True)


def test_rules_that_came_through_a_pipe_are_saved_without_it(folder):
    rule = "extends: tutto\nname: Ours"
    shell(f"tutto conform --rules <(echo '{rule}') --save-rules saved.yaml {QUICK}", folder)
    assert load_ruleset(folder / "saved.yaml").digest == load_ruleset().digest
