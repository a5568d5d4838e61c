"""Notices changes to files by comparing stamps. Unlike a stream of events, that cannot miss one."""

import hashlib
import os
import re
from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal

from generator.actions.request import OUTPUT
from generator.files import MEGABYTE

Stamps = dict[str, str]  # by the path of a file or a folder
SavedKind = Literal["game", "event", ""]

MOST_ENTRIES = 5_000  # that are looked at in one folder, the shallowest first
_LARGEST_READ = 5 * MEGABYTE
_PRINTOUTS = (".pdf", ".part", ".txt", ".json", ".csv", ".zip", ".pyc")
_TEXT = (".md", ".markdown", ".docx", ".yaml", ".yml", ".html", ".css")
_NOT_OURS = ("node_modules", "__pycache__")
_TOP_KEY = re.compile(rb"^\W{0,3}?(?<![ \t#-])(characters|mission|event|tables|rolled)['\"]? *:", re.M | re.I)
_FILES_REMEMBERED = 1_000


def digest(*parts: object) -> str:
    hashed = hashlib.blake2b(digest_size=12)
    for part in parts:
        hashed.update(part if isinstance(part, bytes) else str(part).encode(errors="surrogatepass"))
        hashed.update(b"\0")
    return hashed.hexdigest()


def files_in(folder: Path, skipping: tuple[str, ...] = ()) -> Iterator[tuple[Path, os.stat_result]]:
    """Hidden files are passed over, and links are not followed."""
    waiting, count = deque([folder]), 0
    while waiting and count < MOST_ENTRIES:
        try:
            entries = sorted(os.scandir(waiting.popleft()), key=lambda entry: entry.name)
            count += len(entries)
            for entry in entries:
                if entry.name.startswith(".") or entry.name in (*_NOT_OURS, *skipping):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(Path(entry.path))
                elif entry.is_file(follow_symlinks=False):
                    yield Path(entry.path), entry.stat()
        except OSError:  # it is closed to us, or has just gone
            continue


def kind_of(path: Path, status: os.stat_result) -> SavedKind:
    """What a saved file holds, going by its keys alone. One with a typing error in it still counts."""
    is_yaml = path.suffix.lower() in (".yaml", ".yml") and path.name != "hack.yaml"
    return _kind_when(path, status.st_mtime_ns, status.st_size) if is_yaml else ""


@lru_cache(_FILES_REMEMBERED)
def _kind_when(path: Path, *it_was_like_this: int) -> SavedKind:
    try:
        with path.open("rb") as file:
            keys = {key.lower() for key in _TOP_KEY.findall(file.read(MEGABYTE))}
    except OSError:
        return ""
    if {b"event", b"tables"} <= keys:
        return "event"
    is_a_hacks_section = path.stem == "tables" or "tables" in path.parts[-3:-1]
    return "game" if keys & {b"characters", b"mission"} and (b"rolled" in keys or not is_a_hacks_section) else ""


def _stamp_of_folder(folder: Path) -> str:
    """In two halves: for the text, and for pictures and fonts. What we write into a hack's folder is left out."""
    text: list[object] = []
    others: list[object] = []
    for path, status in files_in(folder, skipping=(OUTPUT.name,)):
        ending = path.suffix.lower()
        is_a_chapter = path.parent == folder / "zine"  # or is reported for not being one
        if is_a_chapter or (ending and ending not in _PRINTOUTS and not kind_of(path, status)):
            (text if ending in _TEXT else others).append((path, status.st_mtime_ns, status.st_size, status.st_ino))
    return f"{digest(*text)} {digest(*others)}"


def stamp_of(path: Path) -> str:
    try:
        if path.is_dir():
            return _stamp_of_folder(path)
        status = path.stat()
        is_small = path.is_file() and status.st_size <= _LARGEST_READ
        return digest(path.read_bytes()) if is_small else digest(status.st_mtime_ns, status.st_size)
    except (OSError, ValueError):
        return "missing"


def pictures_half(stamp: str) -> str:
    """The half of a folder's stamp that is for pictures and fonts. A file's stamp has none."""
    return stamp.partition(" ")[2]


def watch(stamps: Stamps, path: Path) -> None:
    """Call it before reading the path, so that a change during the reading is noticed."""
    if str(path) not in stamps:
        stamps[str(path)] = stamp_of(path)


def has_changed(stamps: Mapping[str, str]) -> bool:
    return any(stamp_of(Path(path)) != stamp for path, stamp in stamps.items())
