"""Worker processes. One that hangs or crashes is ended, and the next call starts another."""

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from anyio import to_thread

from generator.studio.problems import Refused
from generator.studio.serving.worker_loop import Answer, Failure, HowFar, Setup, work

T = TypeVar("T")
SECONDS_A_CALL = 300  # a long zine takes minutes
_SECONDS_BETWEEN_CHECKS = 0.2
_SECONDS_OF_GRACE = 8  # for a call that nobody waits for any more: a new worker is slow to warm up

IsAbandoned = Callable[[], Awaitable[bool]]


class Abandoned(Exception):
    """Nobody waits for the answer any more."""


async def _never() -> bool:
    return False


class Worker:
    """Does one call at a time, in the order that they come."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._turn = asyncio.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None

    def start(self) -> Connection:
        if self._running and not self._running[0].is_alive():
            self.stop()
        if self._running is None:
            # Spawning is the one start method that works on Windows and is safe on macOS.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=(theirs, self._setup))
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()

    async def call(
        self,
        task: Callable[[], T],
        is_abandoned: IsAbandoned = _never,
        on_report: Callable[[HowFar], None] = lambda report: None,
        seconds: float = SECONDS_A_CALL,
    ) -> T:
        """The task must be picklable: a module's own function, or a `functools.partial` of one."""
        async with self._turn:
            if await is_abandoned():
                raise Abandoned
            try:
                answer = await self._exchange(task, is_abandoned, on_report, time.monotonic() + seconds)
            except (EOFError, OSError):
                self.stop()
                fix = "undo your last change to the hack's styles, pictures or fonts, or try again"
                raise Refused.because("the program that lays out pages stopped without warning", fix) from None
            except BaseException:
                self.stop()
                raise
        if isinstance(answer, Failure):
            raise answer.refused
        return cast(T, answer.value)

    async def _exchange(
        self, task: object, is_abandoned: IsAbandoned, on_report: Callable[[HowFar], None], deadline: float
    ) -> Answer | Failure:
        pipe = self.start()
        await to_thread.run_sync(pipe.send, task, abandon_on_cancel=True)
        last_wanted = time.monotonic()
        while True:
            message = await to_thread.run_sync(_next_message, pipe, abandon_on_cancel=True)
            if isinstance(message, Answer | Failure):
                return message
            if message:
                on_report(message)
            now = time.monotonic()
            last_wanted = last_wanted if await is_abandoned() else now
            if now - last_wanted > _SECONDS_OF_GRACE:
                raise Abandoned
            if now > deadline:
                raise Refused.because("that took too long, and was stopped", "simplify the hack's styles and pictures")


def _next_message(pipe: Connection) -> Answer | Failure | HowFar | None:
    return pipe.recv() if pipe.poll(_SECONDS_BETWEEN_CHECKS) else None
