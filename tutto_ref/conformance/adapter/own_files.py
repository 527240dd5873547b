"""Which files are an adapter's own, as far as can be told from outside."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

# Source and build files. Which of them an adapter uses cannot be seen, but no report or list has such a name.
_SOURCE = re.compile(
    r"""(?ix) .*\. (?: py[cwi]? | [cm]?[jt]sx? | java | class | jar | kts? | scala | clj | groovy | gradle | go | rs
        | [ch](?:pp)? | cc | [cf]s(?:proj)? | swift | dart | rb | php | p[lm] | lua | hs | ml | exs? | erl | jl | r
        | zig | nim | gd | sh | bat | cmd | ps1 | exe | dll | so | wasm | toml )
    | (?: package(?:-lock)? | tsconfig | deno | composer )\.json | pom\.xml | go\.mod | (?: make | docker | gem )file
    | requirements\.txt | cmakelists\.txt | pubspec\.yaml"""
)
# Where a file may be named in one word of a command.
_NAME_PATTERNS = (
    r"(?s).+",  # the whole word
    r"""[^\s"'=:;,&|<>()@]+""",  # between a shell's punctuation
    r"""(?<=["'=])[^"']+""",  # after a quote or an equals sign, spaces and all
)


def own_files(command: Sequence[str], outputs: Iterable[Path]) -> Iterator[Path]:
    """Whatever its command names, also inside `--option=FILE` or `sh -c '…'`; and those outputs that are source."""
    names = {name for word in command for pattern in _NAME_PATTERNS for name in re.findall(pattern, word)}
    for name in names:
        yield Path(name)
        if program := shutil.which(name):
            yield Path(program)
    # A path that leads nowhere from here may come after a `cd`, or start with $HOME. Its last part still tells.
    elsewhere = {re.split(r"[/\\]", name)[-1] for name in names if not os.path.lexists(name)}
    for path in outputs:
        name = Path(os.path.realpath(path)).name
        if name in elsewhere or _SOURCE.fullmatch(name):
            yield path
