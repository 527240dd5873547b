"""What Windows does otherwise, as far as that can be brought about elsewhere."""

import os
from types import SimpleNamespace

import click
import pytest

from tutto_ref import faults
from tutto_ref.cli import main, options
from tutto_ref.conformance.nearest_rules import Nearest, write_nearest
from tutto_ref.rulesets import load_ruleset

WINDOWS = SimpleNamespace(**vars(os) | {"name": "nt"})


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("scoring/*", "scoring/*"),
        (r"C:\games\g.txt", r"C:\games\g.txt"),
        ("my game.txt", '"my game.txt"'),
        ("it's", '"it\'s"'),
        ("a&b(1).txt", '"a&b(1).txt"'),
        ("C:\\my folder\\", '"C:\\my folder\\\\"'),
        ("", '""'),
    ],
)
def test_a_printed_command_is_quoted_for_its_shells(word, typed, monkeypatch):
    monkeypatch.setattr(faults, "os", WINDOWS)
    assert faults.command_line(["tutto", word]) == f"tutto {typed}"


def test_files_are_expanded_and_case_ids_are_not(tmp_path, write, monkeypatch, capfd):
    write("extends: tutto", "scoring/mine.yaml")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "os", WINDOWS)
    monkeypatch.setattr(click.core, "os", WINDOWS)
    monkeypatch.setattr("sys.argv", ["tutto", "check", "scoring/*"])
    assert main(standalone_mode=False) == 0
    monkeypatch.setattr("sys.argv", ["tutto", "conform", "--format", "json", "--only", "scoring/*", "--", "nothing"])
    assert main(standalone_mode=False) == 2
    assert '"scoring/*"' in capfd.readouterr().out


def test_saved_rules_find_a_parent_on_another_drive(write, monkeypatch):
    def no_relative_path(*paths):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    base = load_ruleset(write("extends: tutto\ngame: {target: 4000}"))
    saved = write("", "elsewhere/saved.yaml")
    monkeypatch.setattr(os.path, "relpath", no_relative_path)
    saved.write_text(write_nearest(base, Nearest(base, []), "mine", saved))
    assert load_ruleset(saved).rules.target == 4000
