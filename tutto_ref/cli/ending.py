"""How a command ends: its exit status, and one line on why if it could not run or was cut short."""

import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from tutto_ref.faults import CannotRun, FaultyFile, Terminated, printable
from tutto_ref.files import noting_inputs, why

from .streams import echo, failures, has_no_reader, prepare_streams, surviving

CANNOT_RUN = 2  # the exit status; 1 is for a fault in what was examined


def complain(message: str) -> None:
    """Tells the user of a problem, in one line on standard error."""
    echo(f"tutto: {printable(message)}", err=True)


def conduct(command: Callable[[], int | None]) -> int:
    """Runs a command, and gives its exit status, however it ends.

    A command returns a status if it has a verdict, or has written files: that holds even when nobody reads its output.
    It returns None if the output is all its work.
    """
    prepare_streams()
    with noting_inputs(), _termination_as_interrupt():
        status = _status_of(command)
    failure = failures.get(sys.stdout)
    if failure and not has_no_reader(failure):
        complain(f"cannot write standard output: {why(failure)}.")
        return CANNOT_RUN
    if failure and status is None:
        complain("standard output was closed before everything was written.")
        return CANNOT_RUN
    return status or 0


@contextmanager
def own_endings() -> Iterator[None]:
    """Keeps Ctrl-C and failures of the system from click, which would print an empty line, or exit with 1."""
    try:
        yield
    except KeyboardInterrupt:
        raise click.Abort from None
    except OSError as error:
        with surviving(sys.stdout):
            sys.stdout.flush()  # click prints --help itself, and if that failed so does this
        if failures.pop(sys.stdout, None):
            raise CannotRun(f"cannot write standard output: {why(error)}.") from None
        where = f"{error.filename}: " if error.filename else ""
        raise CannotRun(f"{where}{why(error)}.") from None


def _status_of(command: Callable[[], int | None]) -> int | None:
    try:
        return command()
    except click.ClickException as error:
        with surviving(sys.stderr):
            error.show()
    except FaultyFile as error:
        echo(str(error), err=True)
    except CannotRun as error:
        complain(str(error))
    except (KeyboardInterrupt, click.Abort):
        if sys.stderr.isatty():
            echo(err=True)  # to leave the line on which the terminal has shown ^C
        complain("interrupted, so the work was cut short.")
    except MemoryError:
        complain("out of memory.")
    except Exception:  # a bug here must not read as a fault in what was examined
        echo(traceback.format_exc(), err=True, nl=False)
    return CANNOT_RUN


@contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """So that a cancelled job still gets its results, and leaves no draft, worker or adapter behind."""
    ours = _unhandled_signals()

    def terminate(number: int, frame: object) -> None:
        for each in ours:  # `timeout` sends it twice, and the second must not break the tidying up
            signal.signal(each, lambda *_: None)
        raise Terminated

    for each in ours:
        signal.signal(each, terminate)
    try:
        yield
    finally:
        for each in ours:
            signal.signal(each, signal.SIG_DFL)


def _unhandled_signals() -> list[int]:
    """The signals to terminate that this system has, and that this thread is free to handle."""
    if threading.current_thread() is not threading.main_thread():
        return []
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    return [each for each in numbers if signal.getsignal(each) == signal.SIG_DFL]
