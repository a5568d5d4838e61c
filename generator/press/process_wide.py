"""Makes a change to the whole process only while we need it, so that a program that imports us is left as it was."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar


class SharedChange:
    """One change, such as a patch to a library, that several threads may need at once.

    If each thread saved the old state and restored it, the second would save the first one's change as "old" and
    leave it in place for good. So the first thread in makes the change, and the last one out undoes it.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holders = 0
        self._undo = ExitStack()

    @contextmanager
    def hold(self, change: AbstractContextManager[object]) -> Iterator[None]:
        """Keep the change in force. `change` makes and undoes it, and is entered only if nobody holds it yet."""
        with self._lock:
            if not self._holders:
                self._undo.enter_context(change)
            self._holders += 1
        try:
            yield
        finally:
            with self._lock:
                self._holders -= 1
                if not self._holders:
                    self._undo.close()


class Patch:
    """A change to a library that is in place for every thread, and that acts only for those which asked for it."""

    def __init__(self) -> None:
        self._shared = SharedChange()
        self._is_wanted = ContextVar("is_wanted", default=False)

    @property
    def is_wanted(self) -> bool:
        """By this thread. The patched code asks, and otherwise does as the library would."""
        return self._is_wanted.get()

    @contextmanager
    def applied(self, change: AbstractContextManager[object]) -> Iterator[None]:
        with self._shared.hold(change):
            token = self._is_wanted.set(True)
            try:
                yield
            finally:
                self._is_wanted.reset(token)
