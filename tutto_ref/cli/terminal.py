"""Output: colour and progress on a terminal, plain text everywhere else."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tutto_ref.writing import check_output, encoded, write_text

from .streams import echo, surviving


def emit(text: str, output: Path | None = None, styles: Mapping[str, str] | None = None) -> None:
    """Print or save a report. `styles` gives a rich style for each pattern; the text itself is never markup."""
    text = text.rstrip("\n")
    if output and os.path.realpath(output) == os.path.realpath("/dev/stdout"):
        check_output(output)
        echo(encoded(text))  # so that a reader who leaves changes no verdict
    elif output:
        write_text(output, text + "\n")
    elif styles and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        _print_in_colour(text, styles)
    else:
        echo(text)


def _print_in_colour(text: str, styles: Mapping[str, str]) -> None:
    from rich.console import Console
    from rich.text import Text

    styled = Text(text)
    for pattern, style in styles.items():
        styled.highlight_regex(f"(?m){pattern}", style)
    with surviving(sys.stdout):
        Console(soft_wrap=True).print(styled)


def emit_document(text: str, output: Path | None = None) -> None:
    """Print or save JSON, XML, HTML or Markdown, which is UTF-8 whatever the terminal's encoding."""
    if output:
        emit(text, output)
    else:
        echo(encoded(text.rstrip("\n")))


def emit_json(data: Any, output: Path | None = None) -> None:
    """Print or save data as indented JSON."""
    emit_document(json.dumps(data, indent=2), output)


@contextmanager
def progress_bar(label: str, *, wanted: bool = True) -> Iterator[Callable[[int, int], None] | None]:
    """A function that takes the work done and the work in all, or None when there is no terminal to show it on."""
    if not (wanted and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
