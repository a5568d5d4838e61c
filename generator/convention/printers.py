"""Each table prints in its own game, and with its own subjects to avoid."""

from functools import lru_cache
from pathlib import Path

from generator.documents.printer import Printer
from generator.errors import Report
from generator.hack.load import load_hack
from generator.hack.model import Hack

MOST_PRINTERS = 8  # that are kept ready, however many kinds of table an event has


def printer_for(events: Printer, hack: Path, avoid: frozenset[str]) -> Printer:
    """A printer like the event's own. It needs nothing that cannot be sent to another process."""
    if (hack, avoid) == (events.order.hack, events.order.avoid):
        return events
    return _another_printer(events, hack, avoid)


@lru_cache(maxsize=MOST_PRINTERS)
def _another_printer(events: Printer, hack: Path, avoid: frozenset[str]) -> Printer:
    order = events.order._replace(hack=hack, avoid=avoid)
    return Printer(_game_in(hack, events), order, events.report, events.press.memory)


@lru_cache(maxsize=MOST_PRINTERS)
def _game_in(folder: Path, events: Printer) -> Hack:
    """Its problems were reported when the event was rolled."""
    return events.hack if folder == events.order.hack else load_hack(folder, Report(), events.order.encoding)
