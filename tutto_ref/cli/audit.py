from pathlib import Path

import click

from tutto_ref.conformance.audit.run import audit
from tutto_ref.conformance.reports import FORMATS, render
from tutto_ref.conformance.reports.report import EXIT_STATUS
from tutto_ref.conformance.reports.text import STYLES
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset

from .adapter_options import strict_option, tell_why_stopped, treat_termination_as_interrupt
from .options import format_option, given, output_option, rules_option
from .terminal import emit, progress_bar


@click.command("audit")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@rules_option
@strict_option
@format_option(*FORMATS)
@output_option
def command(files: tuple[str, ...], ruleset: Ruleset, strict: bool, form: str, output: Path | None) -> None:
    """Judge a program's rules, dice and shuffle by the logs of its games.

    Each FILE is a log, with the protocol's events as lines of JSON, or a game record; - is standard input. A record's
    own rules apply unless --rules is given.
    """
    treat_termination_as_interrupt()
    if output and output.is_file() and any(Path(each).exists() and output.samefile(each) for each in files):
        raise CannotRun(f"--output would overwrite {output}, which is to be audited.")
    with progress_bar("Kilobytes") as progress:
        report = audit(files, ruleset if given("ruleset") else None, strict=strict, progress=progress)
    if output or form != "text" or not report["stopped"]:
        emit(render(report, form), output, STYLES if form == "text" else None)
    if report["stopped"]:
        tell_why_stopped(report)
    raise SystemExit(EXIT_STATUS[report["verdict"]])
