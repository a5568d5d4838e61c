"""Finds a zine's chapters in a hack and its parents, and puts them in order."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.errors import Report, Source, suggest
from generator.files import read_own, shown
from generator.hack.model import Hack
from generator.tables.model import folded

ONE_SHEET = {"bifold": "pamphlet", "trifold": "pamphlet", "mini": "mini"}  # the file that each layout prints
_UNNUMBERED_POSITION = 84  # after the blank sheet, and before the index and the credits
# A file's name without its ending: "15-fog", "2.5 The docks".
_NUMBERED_STEM = re.compile(r"(?P<number>\d{1,6}(?:\.\d+)?)[-_. ]+(?P<name>.+)", re.DOTALL)
# What `chapters:` may give beyond a chapter's name: the "15-" and the ".md" of "15-fog.md".
_NUMBER_OR_ENDING = re.compile(r"^\d+[-.]+(?=.)|\.md$")


@dataclass
class ChapterFile:
    """A Markdown file in a hack's zine/ folder. "15-fog.md" has the name "fog" and the position 15."""

    name: str
    position: float
    path: Path
    hack_folder: Path
    source: Source


def find_chapters(hack: Hack, layout: str, report: Report) -> list[ChapterFile]:
    """The files that a layout prints, in order. An empty file is left out, which is how a hack drops a chapter."""
    files = _files_by_name(hack)
    if layout in ONE_SHEET:
        return [files[ONE_SHEET[layout]]]
    book_files = {name: file for name, file in files.items() if name not in ONE_SHEET.values()}
    if hack.settings.zine.chapters:
        chapters = _listed_chapters(hack, book_files, report)
    else:
        chapters = sorted(book_files.values(), key=lambda file: (file.position, file.name))
    return [file for file in chapters if file.source.text.strip()]


def _files_by_name(hack: Hack) -> dict[str, ChapterFile]:
    """Every chapter file. One replaces its parent's of the same name, and takes its position if it has no number."""
    files: dict[str, ChapterFile] = {}
    for layer in hack.layers:
        own_files: dict[str, ChapterFile] = {}
        for path in _markdown_paths(layer.folder):
            number, name = _split_stem(path.stem)
            if name in own_files:
                name = folded(path.stem)  # "1-notes" and "2-notes" are both kept
            if number:
                position = float(number)
            elif name in files:
                position = files[name].position
            else:
                position = _UNNUMBERED_POSITION
            source = read_own(path, layer.folder, layer.encoding)
            own_files[name] = ChapterFile(name, position, path, layer.folder, source)
        files |= own_files
    return files


def _markdown_paths(hack_folder: Path) -> list[Path]:
    visible = hack_folder.glob("zine/[!.]*")
    return sorted(path for path in visible if path.suffix.lower() in (".md", ".markdown"))


def _split_stem(stem: str) -> tuple[str, str]:
    """A file's number, if it has one, and its chapter's name: "15-Fog" gives "15" and "fog"."""
    if match := _NUMBERED_STEM.fullmatch(stem):
        return match["number"], folded(match["name"])
    number = stem if stem.isdecimal() else ""
    return number, folded(stem)


def _listed_chapters(hack: Hack, files: dict[str, ChapterFile], report: Report) -> list[ChapterFile]:
    """The files that the hack's `chapters:` names, with a warning for each of its own that it leaves out."""
    names = {typed: _NUMBER_OR_ENDING.sub("", folded(typed)) for typed in hack.settings.zine.chapters}
    for typed, name in names.items():
        if name not in files:
            report.error(f"there is no chapter `{typed}`", suggest(typed, files), typed)
    report.stop_on_errors()
    own_folder = hack.layers[-1].folder
    for file in files.values():
        if file.hack_folder == own_folder and file.name not in names.values():
            report.warn(f"{shown(file.path)} is not in the zine's `chapters:`, so it is left out")
    return [files[name] for name in dict.fromkeys(names.values())]
