"""Runs the conformance suite under pytest. If `tutto` is not on PATH, set TUTTO to its path."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def test_conforms():
    tutto = shutil.which(os.environ.get("TUTTO") or "tutto")
    if not tutto:
        pytest.fail("Cannot start tutto: put it on PATH, or set TUTTO to its path.", pytrace=False)
    command = [tutto, "conform", "--", sys.executable, Path(__file__).with_name("adapter.py")]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
