"""Work shared out among processes. `multiprocessing.Pool` would wait for ever for one that was killed."""

import signal
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from tutto_ref.faults import CannotRun

Result = TypeVar("Result")


def shared_out(
    work: Callable[[int], Iterable[Result]], items: Sequence[int], jobs: int
) -> Generator[Result, None, None]:
    """What the work yields for each item, as it comes. Closing it ends the workers."""
    if (jobs := min(jobs, len(items))) == 1:
        yield from (result for item in items for result in work(item))
        return
    workers: dict[Any, Process] = {}  # by the end at which their results come
    try:
        for first in range(jobs):
            ours, theirs = Pipe(duplex=False)
            worker = Process(target=_work, args=(work, items[first::jobs], theirs, [ours, *workers]), daemon=True)
            with theirs:
                worker.start()
            workers[ours] = worker
        while workers:
            yield from _arrivals(workers)
    finally:
        for worker in workers.values():
            worker.kill()
            worker.join()


def _arrivals(workers: dict[Any, Process]) -> list[Any]:
    results = []
    for end in list[Any](wait(workers)):
        try:
            results.append(end.recv())
        except (EOFError, OSError):
            workers[end].join()
            if status := workers.pop(end).exitcode:
                how = f"was killed (signal {-status})" if status < 0 else f"exited with status {status}"
                raise CannotRun(f"a worker process {how}, so the work was cut short.") from None
    return results


def _work(
    work: Callable[[int], Iterable[object]], items: Sequence[int], results: Any, parents_ends: Sequence[Any]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    for name in {"SIGTERM", "SIGHUP"}.intersection(dir(signal)):
        if callable(signal.getsignal(number := getattr(signal, name))):
            signal.signal(number, signal.SIG_DFL)
    for end in parents_ends:  # so that sending fails once the parent has gone
        end.close()
    with suppress(BrokenPipeError):
        for item in items:
            for result in work(item):
                results.send(result)
