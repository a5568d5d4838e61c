"""`event.yaml`: an event's settings, every table's game, and one block of bookkeeping."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import Report, refusal
from generator.game.records import Event, table_key
from generator.saves.file import BOOKKEEPING, Bookkeeping, check_ids, file_text, read_saved
from generator.yaml.conform import conform
from generator.yaml.values import Map

_PREFACE = """\
# Edit anything here, then run `breathless convention` on this file. Only the tables that changed are made again.
"""


@dataclass
class EventFile:
    event: Event = field(default_factory=Event)
    rolled: Bookkeeping = field(default_factory=Bookkeeping)
    original: Map | None = None

    def text(self) -> str:
        return file_text(self.event.data(), self.rolled, self.original, _PREFACE)


def read_event(path: Path, report: Report, encoding: str) -> EventFile:
    original, top, rolled = read_saved(path, report, encoding)
    if not {"tables", "event"} & {key.lower() for key in top}:
        fix = "name an event.yaml; for a sign-up sheet, use --roster; for one game, use `breathless oneshot`"
        raise refusal("this file holds no event", fix, original.get(BOOKKEEPING, original))
    if event := conform(Event, top, report):
        seen = set()
        for sitting in event.tables:
            check_ids(sitting, report)
            if (key := table_key(sitting.table, sitting.slot)) in seen and sitting.table:
                report.error(f"table {sitting.table} is listed twice", "change its number or its slot", sitting.table)
            seen.add(key)
    report.stop_on_errors()
    assert event and rolled
    return EventFile(event, rolled, original)
