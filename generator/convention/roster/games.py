"""Finds the game that a cell names."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.bundled import GAMES, game_names
from generator.convention.languages import plain
from generator.errors import InputError, Report, nearest
from generator.hack.layers import find_folder, read_layers
from generator.hack.model import Hack


@dataclass
class Games:
    own: Hack  # the event's
    beside: Path  # the sign-up sheet's folder
    _found: dict[str, Path | None] = field(default_factory=dict)

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        """As typed and as printed. The event's own game may have the printed name of the one that it extends."""
        folders: dict[str, Path] = {}
        for name in game_names():
            printed = read_layers(GAMES / name, "utf-8", Report())[-1].get("name")
            folders |= {plain(name): GAMES / name, plain(str(printed)): GAMES / name}
        own = self.own.layers[-1].folder
        return {plain(own.name): own} | folders | {plain(self.own.settings.name): own}

    def _look_for(self, cell: str) -> Path | None:
        is_on_a_share = cell.startswith(("//", "\\\\"))  # Windows would sign in to it, and anyone can fill in a form
        if "/" not in cell and plain(cell) in self._by_name:
            return self._by_name[plain(cell)]
        for start in () if is_on_a_share else (Path(), self.beside):
            with suppress(InputError):
                return find_folder(cell, start)
        return None

    def folder_of(self, cell: str) -> Path | None:
        if cell not in self._found:
            self._found[cell] = self._look_for(cell)
        return self._found[cell]

    def as_booked(self, folder: Path) -> str | None:
        """A shipped game's name or a whole path; None for the event's own."""
        if folder == self.own.layers[-1].folder:
            return None
        return folder.name if folder.parent == GAMES else str(folder)

    def are_in(self, cells: list[str]) -> bool:
        """Whether a column is one of games. The event's own game among a list of titles is not enough."""
        folders = [self.folder_of(cell) for cell in cells]
        has_another = any(folder and self.as_booked(folder) for folder in folders)
        has_a_slip = any(nearest(plain(cell), self._by_name, 0.9) for cell in set(cells) if not self.folder_of(cell))
        return all(folders) or has_another or has_a_slip
