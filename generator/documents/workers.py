"""Shares print tasks among the computer's cores. What is printed never depends on how many there are.

A task is a function that takes a `Printer`. It may run in another process, so it and its result must be picklable:
use a module's own function, or a `functools.partial` of one.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from generator.collector import collect_garbage_less
from generator.documents.printer import Order, Printer
from generator.errors import Problem, Report
from generator.hack.load import load_hack

T = TypeVar("T")
_MOST_TASKS_IN_A_SHORT_RUN = 4  # a longer run frees memory after each task
_workers_printer: Printer  # set in each worker process as it starts


def run_all(printer: Printer, tasks: Sequence[Callable[[Printer], T]]) -> list[T]:
    """Run the tasks, and return their results in the same order. Warnings go to the printer's report."""
    results = dict(as_finished(printer, tasks))
    return [results[index] for index in range(len(tasks))]


def as_finished(printer: Printer, tasks: Sequence[Callable[[Printer], T]]) -> Generator[tuple[int, T], None, None]:
    """Run the tasks, and yield each one's index and result when it is ready. Closing the generator stops the rest."""
    worker_count = min(_cores(), len(tasks)) - 1  # this process takes a share too
    is_long_run = len(tasks) > _MOST_TASKS_IN_A_SHORT_RUN
    with _unfreezing_afterwards():
        if worker_count < 1:
            for index, task in enumerate(tasks):
                yield index, _run_task(task, printer, is_long_run)
        else:
            yield from _share_with_workers(printer, tasks, worker_count, is_long_run)


def _cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _share_with_workers(
    printer: Printer, tasks: Sequence[Callable[[Printer], T]], worker_count: int, is_long_run: bool
) -> Iterator[tuple[int, T]]:
    """Take a task, hand out the next few, run our own, collect what has finished, and repeat."""
    waiting = deque(range(len(tasks)))
    handed_out: dict[Future[tuple[T, list[Problem]]], int] = {}

    def most_to_hand_out() -> int:
        # Each worker has a second task ready, until near the end, when this process might reach that one sooner.
        is_near_the_end = is_long_run and len(waiting) <= worker_count
        return worker_count if is_near_the_end else 2 * worker_count

    with _worker_pool(worker_count, printer.order) as pool:
        while waiting:
            own_index = waiting.popleft()
            while waiting and len(handed_out) < most_to_hand_out():
                index = waiting.popleft()
                handed_out[pool.submit(_run_in_worker, tasks[index], is_long_run)] = index
            yield own_index, _run_task(tasks[own_index], printer, is_long_run)

            # With nothing left to start, wait for them all.
            to_collect = [future for future in handed_out if future.done() or not waiting]
            for future in to_collect:
                result, warnings = future.result()
                printer.report.warnings += [warning for warning in warnings if warning not in printer.report.warnings]
                yield handed_out.pop(future), result


@contextmanager
def _worker_pool(size: int, order: Order) -> Iterator[ProcessPoolExecutor]:
    """Worker processes, which are ended at once when the block ends, even in the middle of a task."""
    other_children = set(multiprocessing.active_children())
    # Spawning is the one start method that works on Windows and is safe on macOS.
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker, (order,))
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - other_children:
            worker.terminate()


def _run_task(task: Callable[[Printer], T], printer: Printer, is_long_run: bool) -> T:
    result = task(printer)
    if is_long_run:
        gc.collect()  # Pango's memory goes only with the boxes that hold it
        if not gc.get_freeze_count():
            gc.freeze()  # the hack, the fonts and the modules need never be scanned again
    return result


@contextmanager
def _unfreezing_afterwards() -> Iterator[None]:
    """Undo `_run_task`'s freeze, or a program that imports us could never free what it held at that moment."""
    was_frozen = gc.get_freeze_count() > 0
    try:
        yield
    finally:
        if not was_frozen:
            gc.unfreeze()


# The rest runs in the workers.


def _start_worker(order: Order) -> None:
    global _workers_printer
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends its workers
    threading.Thread(target=_exit_when_parent_dies, daemon=True).start()
    collect_garbage_less()
    _workers_printer = Printer(load_hack(order.hack, Report(), order.encoding), order, Report())


def _exit_when_parent_dies() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _run_in_worker(task: Callable[[Printer], T], is_long_run: bool) -> tuple[T, list[Problem]]:
    """The task's result, and the warnings that it gave."""
    _workers_printer.report.warnings.clear()
    result = _run_task(task, _workers_printer, is_long_run)
    return result, _workers_printer.report.warnings
