"""Finds a hack's folder and its parents, and reads the files in each."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.bundled import DEFAULT_GAME, GAMES, game_names
from generator.errors import InputError, Report, refusal, suggest, where_of
from generator.files import read_own, shown
from generator.hack.schema import FORMAT
from generator.press.limits import Private
from generator.tables.model import folded
from generator.yaml.kinds import spelled
from generator.yaml.read import parse
from generator.yaml.values import Map

HACK_FILE = "hack.yaml"


@dataclass
class Layer(Private):
    folder: Path
    encoding: str
    top: Map
    files: set[str] = field(default_factory=set)  # those read so far, as errors name them

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == GAMES

    def get(self, key: str) -> Any:
        return next((value for name, value in self.top.items() if spelled(name) == key), "")

    def section(self, name: str, report: Report) -> Map:
        """A section's entries, from `hack.yaml`, `<name>.yaml` and `<name>/*.yaml` together."""
        paths = [*self.folder.glob(f"{name}.*"), *sorted((self.folder / name).rglob("[!.]*"))]
        parts = [self.get(name)]
        for path in paths:
            if path.suffix.lower() in (".yaml", ".yml"):
                self.files.add(shown(path))
                try:
                    parts.append(_read(path, self.folder, self.encoding, report))
                except InputError as error:
                    report.errors += error.problems
        entries, seen = Map(), dict[str, str]()
        entries.where = self.top.where
        for part in filter(None, parts):
            if not isinstance(part, Map):
                report.error(f"`{name}` should hold `name: value` entries", "indent one a line under it", part)
                continue
            wrapped = [value for key, value in part.items() if spelled(key) == name and isinstance(value, Map)]
            for key, value in (wrapped[0] if wrapped and len(part) == 1 else part).items():
                if (first := seen.setdefault(folded(key), key)) is not key:
                    report.error(f"`{key}` is also given at {where_of(first)}", "keep one, or rename the other", key)
                entries[key] = value
        return entries


def _read(path: Path, folder: Path, encoding: str, report: Report) -> Map:
    return parse(read_own(path, folder, encoding), report)


def find_folder(name: str | None, beside: Path) -> Path:
    """The folder of a shipped game or a user's hack. With no name, the nearest hack at or above `beside`."""
    if not name:
        above = (folder for folder in (beside, *beside.parents) if (folder / HACK_FILE).is_file())
        return next(above, GAMES / DEFAULT_GAME).resolve()
    if folded(name) in game_names():
        return GAMES / folded(name)
    path = beside / Path(name).expanduser()
    folder = path.parent if path.name == HACK_FILE else path
    if (folder / HACK_FILE).is_file():
        return folder.resolve()
    if folder.is_dir():
        raise refusal(f"the folder {name} has no {HACK_FILE}", f"name the folder that holds {HACK_FILE}", name)
    raise refusal(f"there is no hack `{name}`", f"give a hack's folder, or {suggest(name, game_names())}", name)


def check_format(value: Any, at: object) -> None:
    if value not in ("", str(FORMAT)):
        fix = f"if a later release wrote this file, upgrade; otherwise write `format: {FORMAT}`"
        raise refusal(f"this release reads format {FORMAT}, and the file says `{value}`", fix, value or at)


def read_layers(folder: Path, encoding: str, report: Report) -> list[Layer]:
    """The hack and all that it extends, eldest first."""
    layers: list[Layer] = []
    while True:
        its_encoding = "utf-8" if folder.parent == GAMES else encoding
        layer = Layer(folder, its_encoding, _read(folder / HACK_FILE, folder, its_encoding, report))
        layer.files.add(layer.top.where.source.name)
        check_format(layer.get("format"), layer.top)
        if not layer.top:
            report.warn(f"{shown(folder / HACK_FILE)} is empty", "give the game a `name:` at least")
        layers.insert(0, layer)
        if folder == GAMES / DEFAULT_GAME:
            return layers
        parent = layer.get("extends") or DEFAULT_GAME
        if not isinstance(parent, str):
            raise refusal("a hack extends one other hack", f"write one name, as in `extends: {DEFAULT_GAME}`", parent)
        folder = find_folder(parent, folder)
        if any(folder == other.folder for other in layers):
            ring = " → ".join([*(other.folder.name for other in reversed(layers)), folder.name])
            raise refusal(f"these hacks extend each other: {ring}", f"make one extend `{DEFAULT_GAME}`", parent)
