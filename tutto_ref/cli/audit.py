"""`tutto audit`: logs of games, held against the rules."""

from functools import partial
from pathlib import Path

import click

from tutto_ref.conformance.logs.run import audit
from tutto_ref.conformance.reports import FORMATS
from tutto_ref.conformance.reports.report import EXIT_STATUS
from tutto_ref.files import note_input
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import check_output

from .adapter_options import emit_report, strict_option, tell_why_stopped
from .options import files_argument, format_option, given, output_option, rules_option
from .streams import echo
from .terminal import progress_bar


@click.command("audit")
@files_argument
@rules_option
@strict_option
@format_option(*FORMATS)
@output_option
def command(files: tuple[str, ...], ruleset: Ruleset, strict: bool, form: str, output: Path | None) -> int:
    """Judge a program's rules, dice and shuffle by the logs of its games.

    Each FILE is a log, with the protocol's events as lines of JSON, or a game record; - is standard input. A record's
    own rules apply unless --rules is given.
    """
    for name in files:
        note_input(0 if name == "-" else Path(name), "a log")
    if output:
        check_output(output)
    asked_for = ruleset if given("ruleset") else None
    with progress_bar("Kilobytes") as progress:
        report = audit(files, asked_for, strict=strict, progress=progress, warn=partial(echo, err=True))
    if output or form != "text" or not report["stopped"]:
        emit_report(report, form, output)
    if report["stopped"]:
        tell_why_stopped(report)
    return EXIT_STATUS[report["verdict"]]
