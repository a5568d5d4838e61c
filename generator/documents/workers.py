"""Shares print tasks among the computer's cores. What is printed never depends on how many there are."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

from generator.documents.printer import Order, Printer
from generator.errors import Problem, Report
from generator.hack.load import load_hack

T = TypeVar("T")
_printer: Printer  # a worker's own


def collect_garbage_less() -> None:
    """Layout makes millions of objects that live until the page is written, and scanning them is a tenth of a run."""
    gc.set_threshold(200_000, 3, 3)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _start(order: Order) -> None:
    global _printer
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends its workers
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    collect_garbage_less()
    _printer = Printer(load_hack(order.hack, Report(), order.encoding), order, Report())


def _work(task: Callable[[Printer], T]) -> tuple[T, list[Problem]]:
    _printer.report.warnings.clear()
    return task(_printer), _printer.report.warnings


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(printer: Printer, tasks: Sequence[Callable[[Printer], T]]) -> list[T]:
    """Each task's result, in order. This process takes a share too, beginning with the first."""
    helpers = min(_cores(), len(tasks)) - 1
    if helpers < 1:
        return [task(printer) for task in tasks]
    # Spawning is the one start method that works on Windows and is safe on macOS.
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(helpers, multiprocessing.get_context("spawn"), _start, (printer.order,))
    results: dict[int, T] = {}
    futures: dict[int, Future[tuple[T, list[Problem]]]] = {}
    waiting = list(range(len(tasks)))
    try:
        while waiting:
            mine = waiting.pop(0)
            while waiting and sum(not future.done() for future in futures.values()) < 2 * helpers:
                n = waiting.pop(0)
                futures[n] = pool.submit(_work, tasks[n])
            results[mine] = tasks[mine](printer)
        for n, future in futures.items():
            results[n], warnings = future.result()
            printer.report.warnings += [each for each in warnings if each not in printer.report.warnings]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
    return [results[n] for n in range(len(tasks))]
