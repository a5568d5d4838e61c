"""Shares print tasks among the computer's cores. What is printed never depends on how many there are."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

from generator.documents.printer import Order, Printer
from generator.errors import Problem, Report
from generator.garbage import collect_garbage_less
from generator.hack.load import load_hack

T = TypeVar("T")
_printer: Printer  # a worker's own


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


def _done(task: Callable[[Printer], T], printer: Printer, is_one_of_many: bool) -> T:
    result = task(printer)
    if is_one_of_many:
        gc.collect()  # Pango's memory goes only with the boxes that hold it
        if not gc.get_freeze_count():
            gc.freeze()  # the hack, the fonts and the modules need never be scanned again
    return result


def _work(task: Callable[[Printer], T], is_one_of_many: bool) -> tuple[T, list[Problem]]:
    _printer.report.warnings.clear()
    return _done(task, _printer, is_one_of_many), _printer.report.warnings


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def as_finished(printer: Printer, tasks: Sequence[Callable[[Printer], T]]) -> Generator[tuple[int, T], None, None]:
    """Each task's index and result. This process takes a share too, beginning with the first."""
    helpers, many = min(_cores(), len(tasks)) - 1, len(tasks) > 3
    if helpers < 1:
        yield from enumerate(_done(task, printer, many) for task in tasks)
        return
    # Spawning is the one start method that works on Windows and is safe on macOS.
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(helpers, multiprocessing.get_context("spawn"), _start, (printer.order,))
    futures: dict[Future[tuple[T, list[Problem]]], int] = {}
    waiting = list(range(len(tasks)))
    try:
        while waiting or futures:
            if waiting:
                mine = waiting.pop(0)
                # Each helper has a second task ready, until the end, when this process might reach that one sooner.
                while waiting and len(futures) < helpers * (1 + (len(waiting) > helpers or not many)):
                    futures[pool.submit(_work, tasks[waiting[0]], many)] = waiting[0]
                    del waiting[0]
                yield mine, _done(tasks[mine], printer, many)
            for future in [each for each in futures if each.done() or not waiting]:
                result, warnings = future.result()
                printer.report.warnings += [each for each in warnings if each not in printer.report.warnings]
                yield futures.pop(future), result
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()


def run_all(printer: Printer, tasks: Sequence[Callable[[Printer], T]]) -> list[T]:
    results = dict(as_finished(printer, tasks))
    return [results[n] for n in range(len(tasks))]
