"""Remembers a saved game's pages as they were last downloaded, which is how they are on paper."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from generator.errors import InputError
from generator.files import read_bytes
from generator.studio.desk import desk
from generator.studio.history import notes_on
from generator.studio.view import View
from generator.writing import NewFile, write_files

Fingerprints = dict[str, list[str]]  # of each page, by document
_AS_JSON = TypeAdapter(Fingerprints)


def _record_of(view: View) -> Path:
    return notes_on(desk.opening.locate(view.file)) / "downloaded.json"


def last_downloaded(view: View) -> Fingerprints:
    with suppress(InputError, ValueError):
        return _AS_JSON.validate_json(read_bytes(_record_of(view))) if view.is_saved else {}
    return {}


def note_download(view: View, pages: Fingerprints) -> None:
    if view.is_saved:
        with suppress(InputError):  # a game on a read-only disk can still be printed
            write_files([NewFile(_record_of(view), _AS_JSON.dump_json(last_downloaded(view) | pages))], force=True)
