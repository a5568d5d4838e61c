"""Bounds on what a stranger's templates, styles and pictures may reach, and may cost."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from generator.files import MEGABYTE
from generator.press.process_wide import SharedChange

_SECONDS_BETWEEN_INTERRUPTIONS = 0.2  # WeasyPrint swallows even a BaseException in places, so one may not be enough
_DATA_PAGES_COLUMN = 5  # of /proc/self/statm

_memory_cap = SharedChange()


class Private:
    """A base for classes that lead to files. The sandbox lets no template read an attribute of one."""


class _Interruption(BaseException):
    """Not an Exception, so that the code being stopped is unlikely to catch it."""


def _raise_in_thread(thread_id: int, kind: type[BaseException] | None) -> None:
    """Make another thread raise an exception. None withdraws one that it has not raised yet."""
    # A signal would reach only the main thread, and not on Windows. A trace function would triple the time.
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(kind) if kind else None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Stop the block and raise TimeoutError if it runs for longer than this. It works in any thread."""
    thread_id = threading.get_ident()
    finished = threading.Event()
    timed_out = threading.Event()

    def watch() -> None:
        wait = seconds
        while not finished.wait(wait):
            timed_out.set()
            _raise_in_thread(thread_id, _Interruption)
            wait = _SECONDS_BETWEEN_INTERRUPTIONS

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        watcher.start()
        try:
            yield
        finally:
            finished.set()
            watcher.join()
    except _Interruption:
        finished.set()  # the interruption may have landed in the `finally` above
    if timed_out.is_set():
        _raise_in_thread(thread_id, None)
        raise TimeoutError(f"it ran past the limit of {seconds:.0f} seconds")


def memory_limit(megabytes: int) -> AbstractContextManager[None]:
    """Make the block raise MemoryError if the process grows by more than this. Only Linux can enforce it."""
    return _memory_cap.hold(_capping_memory(megabytes))


@contextmanager
def _capping_memory(megabytes: int) -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    import resource

    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
    pages_in_use = int(Path("/proc/self/statm").read_bytes().split()[_DATA_PAGES_COLUMN])
    wanted = pages_in_use * resource.getpagesize() + megabytes * MEGABYTE
    already_set = [limit for limit in (soft_limit, hard_limit) if limit != resource.RLIM_INFINITY]
    resource.setrlimit(resource.RLIMIT_DATA, (min([wanted, *already_set]), hard_limit))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft_limit, hard_limit))
