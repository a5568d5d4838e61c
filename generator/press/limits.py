"""Bounds on what a stranger's templates, styles and pictures may reach, and may cost."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.files import MEGABYTE


class Private:
    """A template may not look inside one of these, because it leads to files."""


class _Interruption(BaseException):
    """Not an Exception, so that the code being stopped is unlikely to catch it."""


def _interrupt(thread: int, kind: type[BaseException] | None) -> None:
    # A signal would reach only the main thread, and not on Windows. A trace function would triple the time.
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(kind) if kind else None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises TimeoutError."""
    thread, done, fired = threading.get_ident(), threading.Event(), threading.Event()

    def watch() -> None:
        while not done.wait(0.2 if fired.is_set() else seconds):
            fired.set()
            _interrupt(thread, _Interruption)

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()
    except _Interruption:
        done.set()
    if fired.is_set():
        _interrupt(thread, None)
        raise TimeoutError(f"it ran past the limit of {seconds:.0f} seconds")


@contextmanager
def memory_limit(megabytes: int) -> Iterator[None]:
    """Past this much more memory, MemoryError is raised. Only Linux can hold a process to that."""
    if sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_DATA)
    used = int(Path("/proc/self/statm").read_bytes().split()[5]) * resource.getpagesize()
    limits = [used + megabytes * MEGABYTE, *(each for each in before if each != resource.RLIM_INFINITY)]
    resource.setrlimit(resource.RLIMIT_DATA, (min(limits), before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
