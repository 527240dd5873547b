"""Which files are an adapter's own, as far as can be told from outside."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

# What it imports or is built from cannot be seen, but no report or list is called like these.
_SOURCE = re.compile(
    r"""(?ix) .*\. (?: py[cwi]? | [cm]?[jt]sx? | java | class | jar | kts? | scala | clj | groovy | gradle | go | rs
        | [ch](?:pp)? | cc | [cf]s(?:proj)? | swift | dart | rb | php | p[lm] | lua | hs | ml | exs? | erl | jl | r
        | zig | nim | gd | sh | bat | cmd | ps1 | exe | dll | so | wasm | toml )
    | (?: package(?:-lock)? | tsconfig | deno | composer )\.json | pom\.xml | go\.mod | (?: make | docker | gem )file
    | requirements\.txt | cmakelists\.txt | pubspec\.yaml"""
)
_PARTS = [re.compile(each) for each in (r"(?s).+", r"""[^\s"'=:;,&|<>()@]+""", r"""(?<=["'=])[^"']+""")]


def own_files(command: Sequence[str], outputs: Iterable[Path]) -> Iterator[Path]:
    """Whatever its command names, also inside `--option=FILE` or `sh -c '…'`; and those outputs that are source."""
    names = {name for word in command for part in _PARTS for name in part.findall(word)}
    yield from map(Path, [*names, *filter(None, map(shutil.which, names))])
    elsewhere = {re.split(r"[/\\]", name)[-1] for name in names if not os.path.lexists(name)}  # after a cd, or $HOME/
    for path in outputs:
        if (name := Path(os.path.realpath(path)).name) in elsewhere or _SOURCE.fullmatch(name):
            yield path
