"""The saved file: a game, then one block of bookkeeping."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.errors import InputError, Report, Source, refusal
from generator.files import read_source
from generator.game.records import Game
from generator.hack.layers import check_format
from generator.hack.model import Hack
from generator.hack.schema import FORMAT
from generator.saves.parts import Part, parts_of
from generator.yaml.conform import conform
from generator.yaml.read import parse
from generator.yaml.shapes import Prose, Shape, spelled
from generator.yaml.values import Map, Seq, plain
from generator.yaml.write import dump, splice

MAX_MEGABYTES = 200
MAX_NODES = 5_000_000
BOOKKEEPING = "rolled"
_PREFACE = """\
# Edit anything here, then print it again. Delete a line to have it rolled afresh.
# ${pc1} and the like stand for whoever has that id, so change a name or pronouns once, where it is given.
"""


class Bookkeeping(Shape):
    hack: Prose = ""
    seed: Prose = ""
    avoid: list[Prose] = []
    rerolls: dict[str, int] = {}
    marks: Prose = ""  # a fingerprint of each part as it was rolled


@dataclass
class Save:
    game: Game = field(default_factory=Game)
    rolled: Bookkeeping = field(default_factory=Bookkeeping)
    path: Path | None = None
    original: Map | None = None
    edits: set[str] = field(default_factory=set)  # the marks of parts that the user wrote

    def is_edited(self, part: Part) -> bool:
        return part.mark in self.edits

    def text(self, hack: Hack, destination: Path) -> str:
        """The file's text. A file that was read is changed only where its game has changed."""
        data = self.game.data()
        self.rolled.hack = hack_named(hack, destination)
        marks = dict.fromkeys(part.mark for part in parts_of(data) if part.mark not in self.edits)
        # Stale marks do no harm, and printing should not rewrite a file that is open in an editor.
        if marks.keys() - self.rolled.marks.split():
            self.rolled.marks = " ".join(marks)
        return file_text(data, self.rolled, self.original, _PREFACE)


def file_text(content: dict[str, Any], rolled: Bookkeeping, original: Map | None, preface: str) -> str:
    data = {"format": FORMAT, **content, BOOKKEEPING: {key: value for key, value in rolled.data().items() if value}}
    if original is None:
        return preface + dump(data)
    if (text := splice(original, data)) == original.where.source.text:
        return text
    try:
        is_faithful = plain(parse(Source("", text), Report(), MAX_NODES)) == plain(data)
    except InputError:
        is_faithful = False
    if not is_faithful:
        fix = "write out the parts that use YAML anchors (&name, *name), so that each can change alone"
        raise refusal("this file cannot be updated without disturbing other parts of it", fix, original)
    return text


def hack_named(hack: Hack, destination: Path) -> str:
    """What a file saved there calls the hack."""
    last, start = hack.layers[-1], destination.resolve().parent
    if last.is_bundled:
        return last.folder.name
    # A leading ./ keeps a folder from being read as the shipped game of the same name.
    path = Path(os.path.relpath(last.folder, start) if last.folder.drive == start.drive else last.folder).as_posix()
    return path if "/" in path or path.startswith(".") else f"./{path}"


def check_ids(game: Game, report: Report) -> None:
    seen = set()
    for named in game.named:
        if named.id and named.id in seen:
            report.error(f"the id `{named.id}` is used twice", "change this one, or delete the line", named.id)
        seen.add(named.id)


def read_saved(path: Path, report: Report, encoding: str) -> tuple[Map, Map, Bookkeeping | None]:
    """The file as it is, its content, and its bookkeeping."""
    original = parse(read_source(path, encoding, MAX_MEGABYTES), report, MAX_NODES)
    top = Map(
        {spelled(key) if spelled(key) in ("format", "mission", BOOKKEEPING) else key: original[key] for key in original}
    )
    top.where = original.where
    check_format(top.pop("format", ""), original)
    return original, top, conform(Bookkeeping, top.pop(BOOKKEEPING, None) or {}, report)


def read_save(path: Path, report: Report, encoding: str = "utf-8") -> Save:
    original, top, rolled = read_saved(path, report, encoding)
    if "event" in top and "tables" in top:
        raise refusal(
            "this file holds a whole event", "print it, or one table of it, with `breathless convention`", top
        )
    if isinstance(top.get("mission"), Seq) and len(top["mission"]) == 1:
        top["mission"] = top["mission"][0]
    elif isinstance(top.get("mission"), str) and top["mission"]:
        top["mission"] = {"mission": top["mission"]}
    if game := conform(Game, top, report):
        check_ids(game, report)
        if not (game.characters or game.mission or report.errors or (rolled and rolled.seed)):
            fix = "name a file written by `oneshot` or `--save`; for a hack, use --hack"
            report.error("this file has no `characters:` and no `mission:`", fix, original)
    report.stop_on_errors()
    assert game and rolled
    edits = {part.mark for part in parts_of(game.data())} - set(rolled.marks.split())
    return Save(game, rolled, path, original, edits)
