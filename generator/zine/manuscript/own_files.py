"""Finds a file that a chapter names. It never looks outside the chapter's hack."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from generator.files import is_file_in

_MOST_FILES_SEARCHED = 20_000  # a manuscript may be kept at the top of a very large folder


class OwnFiles:
    def __init__(self, hack_folder: Path) -> None:
        self._hack_folder = hack_folder

    def find(self, name: str, beside: Path) -> Path | None:
        """Looks beside a file, and then from the top of the hack. A bare name may be in any folder, as in Obsidian."""
        paths = [beside.parent / name, self._hack_folder / name]
        found = next((path for path in paths if is_file_in(path, self._hack_folder)), None)
        found = found or self._by_name.get(_comparable(name))
        return found.resolve() if found and is_file_in(found, self._hack_folder) else None

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in islice(self._visible_files(), _MOST_FILES_SEARCHED):
            found.setdefault(_comparable(path.name), path)
        return found

    def _visible_files(self) -> Iterator[Path]:
        for folder, subfolders, names in os.walk(self._hack_folder):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(names))


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
