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


def own_files(command: Sequence[str], outputs: Iterable[Path]) -> Iterator[Path]:
    """Whatever its command names, also inside `--option=FILE` or `sh -c '…'`; and those outputs that are source."""
    yield from (Path(shutil.which(program) or program) for program in command[:1])
    for word in command:
        parts = re.findall(r"""[^\s"'=:;,&|<>()@]+""", word) + re.findall(r"""(?<=["'=])[^"']+""", word)
        yield from map(Path, [word, *parts])
    yield from (path for path in outputs if _SOURCE.fullmatch(Path(os.path.realpath(path)).name))
