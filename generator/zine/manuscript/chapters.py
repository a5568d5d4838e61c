"""Finds a zine's chapters in a hack and its parents, and puts them in order."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.errors import Report, Source, suggest
from generator.files import read_own, shown
from generator.hack.model import Hack
from generator.tables.model import folded

ONE_SHEET = {"bifold": "pamphlet", "trifold": "pamphlet", "mini": "mini"}  # the file that each layout prints
_UNNUMBERED = 84  # after the blank sheet, and before the index and the credits


@dataclass
class ChapterFile:
    name: str
    place: float
    path: Path
    hack_folder: Path
    source: Source


def _files(hack: Hack) -> dict[str, ChapterFile]:
    """A file replaces its parent's of the same name, whatever their numbers. With no number, it takes its place too."""
    files: dict[str, ChapterFile] = {}
    for layer in hack.layers:
        own: dict[str, ChapterFile] = {}
        for path in sorted(
            each for each in layer.folder.glob("zine/[!.]*") if each.suffix.lower() in (".md", ".markdown")
        ):
            number, name = re.fullmatch(r"(?:(\d{1,6}(?:\.\d+)?)[-_. ]+(?=.))?(.*)", path.stem, re.S).groups()  # type: ignore[union-attr]
            number = number or (name if name.isdecimal() else "")
            if (name := folded(name)) in own:
                name = folded(path.stem)
            place = float(number) if number else files[name].place if name in files else _UNNUMBERED
            own[name] = ChapterFile(name, place, path, layer.folder, read_own(path, layer.folder, layer.encoding))
        files |= own
    return files


def find_chapters(hack: Hack, layout: str, report: Report) -> list[ChapterFile]:
    files = _files(hack)
    if layout in ONE_SHEET:
        return [files[ONE_SHEET[layout]]]
    book = {name: each for name, each in files.items() if name not in ONE_SHEET.values()}
    if listed := hack.settings.zine.chapters:
        names = {name: re.sub(r"^\d+[-.]+(?=.)|\.md$", "", folded(name)) for name in listed}
        for name in (typed for typed, key in names.items() if key not in book):
            report.error(f"there is no chapter `{name}`", suggest(name, book), name)
        report.stop_on_errors()
        for each in book.values():
            if each.name not in names.values() and each.hack_folder == hack.layers[-1].folder:
                report.warn(f"{shown(each.path)} is not in the zine's `chapters:`, so it is left out")
        chapters = [book[key] for key in dict.fromkeys(names.values())]
    else:
        chapters = sorted(book.values(), key=lambda each: (each.place, each.name))
    return [each for each in chapters if each.source.text.strip()]
