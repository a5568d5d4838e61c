"""Keeps the last event open in this process, because reading one takes seconds and an organiser makes many moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.actions.event import EventRequest, OpenEvent, open_event
from generator.actions.output import write
from generator.actions.request import Request
from generator.files import read_bytes
from generator.saves.file import MAX_MEGABYTES
from generator.writing import NewFile


@dataclass
class Opened:
    file: Path
    request: Request
    event: OpenEvent
    data: bytes  # what its file holds

    def save(self) -> None:
        """Refuses if the file has changed since it was read."""
        data = self.event.as_bytes(self.file)
        write(self.request, [NewFile(self.file, data, read_as=self.data)])
        self.data = data


_last: Opened | None = None


def _read(file: Path, wanted: EventRequest) -> Opened:
    request = Request(file=file)
    event = open_event(request, wanted)
    assert event.saved.file
    return Opened(file, request, event, event.saved.file.data)


@contextmanager
def opened_event(file: Path, afresh: EventRequest | None = None) -> Iterator[Opened]:
    """It is kept only if the block ends well: after an error it may be half changed."""
    global _last
    opened, _last = _last, None
    if opened and not afresh and opened.file == file and opened.data == read_bytes(file, MAX_MEGABYTES):
        opened.event.said.clear()
        opened.event.news.clear()
    else:
        opened = None  # so that two large events are not held at once
        opened = _read(file, afresh or EventRequest())
    yield opened
    _last = opened
