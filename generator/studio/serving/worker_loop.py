"""What runs in a worker: it answers calls, and does its chores while there are none."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from generator.collector import collect_garbage_less
from generator.studio.problems import Refused

_SECONDS_OF_QUIET = 0.3  # before chores: until then the browser is fetching and drawing what we sent
_MOST_OBJECTS_UNCOLLECTED = 250_000  # a few pages' worth, for when it is never quiet


@dataclass(frozen=True)
class Answer:
    value: object


@dataclass(frozen=True)
class Failure:
    refused: Refused


@dataclass(frozen=True)
class HowFar:
    """How far a long call has got."""

    done: int
    total: int
    doing: str


def _nothing() -> None:
    pass


def _no_steps() -> Iterator[None]:
    yield from ()


@dataclass(frozen=True)
class Setup:
    begin: Callable[[], None] = _nothing
    warm_up: Callable[[], Iterator[None]] = _no_steps  # a call may come between any two of its steps
    tidy: Callable[[], None] = _nothing  # when it falls quiet


_pipe: Connection


def report(done: int, total: int, doing: str) -> None:
    _pipe.send(HowFar(done, total, doing))


def _exit_with_the_server() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _answer(pipe: Connection) -> None:
    task = pipe.recv()
    try:
        pipe.send(Answer(task()))
    except Exception as error:
        pipe.send(Failure(Refused.of(error)))


def _warm_up(pipe: Connection, setup: Setup) -> None:
    with suppress(Exception):  # a real call meets the same fault, and reports it
        for _ in setup.warm_up():
            while pipe.poll(_SECONDS_OF_QUIET / 10):
                _answer(pipe)
    gc.collect()
    gc.freeze()  # the modules, the hack and the fonts need never be scanned again


def work(pipe: Connection, setup: Setup) -> None:
    global _pipe
    _pipe = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl-C, and ends its workers
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    collect_garbage_less()
    setup.begin()
    with suppress(EOFError, BrokenPipeError):
        _warm_up(pipe, setup)
        while True:
            _answer(pipe)
            if not pipe.poll(_SECONDS_OF_QUIET):
                with suppress(Exception):
                    setup.tidy()
                gc.collect()  # Pango's memory goes only with the boxes that hold it
            elif gc.get_count()[0] > _MOST_OBJECTS_UNCOLLECTED:
                gc.collect()
