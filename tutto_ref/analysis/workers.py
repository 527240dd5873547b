"""A pool of processes that ends cleanly on Ctrl-C, on an error, and with its parent."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import active_children, parent_process
from typing import Any, TypeVar

from tutto_ref.faults import CannotRun

OnProgress = Callable[[int, int], None]  # is told the work done, and the work in all
_Result = TypeVar("_Result")

_MOST_WORKERS = 61  # that a pool may have on Windows
_QUEUED_FOR_EACH = 4  # items for each worker, where `pool.map` would queue them all at once
_work: Callable[[int], Any]  # in a worker. Sent once, as `lru_cache` must compare each new copy of the rules


@contextmanager
def shared_out(work: Callable[[int], _Result], items: Sequence[int], workers: int) -> Iterator[Iterator[_Result]]:
    """The result for each item, in order. With no workers, this process does the work as the results are asked for."""
    workers = min(workers, len(items), _MOST_WORKERS)
    if not workers:
        yield map(work, items)
        return
    others = set(active_children())
    unsent = iter(items)
    with ProcessPoolExecutor(workers, initializer=_become_a_worker, initargs=(work,)) as pool:

        def results(sent: deque[Future[_Result]]) -> Iterator[_Result]:
            while sent:
                yield sent.popleft().result()
                sent.extend(pool.submit(_do, item) for item in islice(unsent, 1))

        try:
            with _signals_held():
                first = deque(pool.submit(_do, item) for item in islice(unsent, _QUEUED_FOR_EACH * workers))
            yield results(first)
        except BrokenExecutor:
            raise CannotRun("a worker process was killed, so the work was cut short.") from None
        finally:
            for worker in set(active_children()) - others:
                worker.kill()  # or the pool would wait for work that nobody wants


@contextmanager
def _signals_held() -> Iterator[None]:
    """Workers inherit this, and so print no traceback if a signal comes while they start."""
    _hold_signals(True)
    try:
        yield
    finally:
        _hold_signals(False)


def _hold_signals(hold: bool) -> None:
    if sys.platform != "win32":
        how = signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK
        signal.pthread_sigmask(how, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))


def _become_a_worker(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle, and so is a closed terminal
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _hold_signals(False)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(item: int) -> Any:
    return _work(item)
