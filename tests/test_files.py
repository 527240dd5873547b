"""Turning a user's bytes into text."""

import pytest

from tutto_ref.faults import FaultyFile
from tutto_ref.files import read_text

# Short, and with few words: a guess by language or by the share of symbols goes wrong on these.
TEXTS = [
    "# Zoé\n350\n",
    "draw ×2\n",
    "name: €5\n",
    "players ÄÖÜ Bob\n",
    "a–b\n",
    "# „Oma“ ½\n",
    "# coding: cp1252\nü\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_short_file_reads_the_same_in_every_encoding(encoding, write):
    assert [read_text(write(text.encode(encoding)), 1000, "a file") for text in TEXTS] == TEXTS


@pytest.mark.parametrize(
    "raw",
    [
        "a\nWürfel\n".encode() + "Käse".encode("cp1252"),
        b"\xef\xbb\xbfa\nb\nK\xe4se",
        "a\nb\nWürfel".encode("cp850"),
        b"a\nb\n" + "as PowerShell appends\n".encode("utf-16-le"),
    ],
)
def test_two_encodings_or_an_unknown_one_are_refused_at_their_line(raw, write):
    with pytest.raises(FaultyFile, match=r":3:1: .* Save the file as plain text in UTF-8"):
        read_text(write(raw), 1000, "a file")
