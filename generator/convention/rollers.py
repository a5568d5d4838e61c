"""Each table rolls with its own game, seed and subjects to avoid."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.convention.file import SHARED
from generator.convention.records import Labels
from generator.errors import suggest
from generator.game.records import Person
from generator.game.text import Seed
from generator.hack.layers import find_folder
from generator.hack.load import load_hack
from generator.hack.model import Hack
from generator.rolling.people import roll_spare_names
from generator.rolling.roller import Roller
from generator.saves.file import hack_named
from generator.tables.model import folded
from generator.yaml.values import placed


@dataclass
class Rollers:
    event: Roller  # with the event's own game, seed and subjects, and every table's rerolls
    names_a_screen: int = 0
    folder: Path = Path()  # from which a table's `hack` is looked for
    encoding: str = "utf-8"
    _folders: dict[str, Path] = field(default_factory=dict)
    _hacks: dict[Path, Hack] = field(default_factory=dict)
    _screen_names: dict[Path, tuple[Person, ...]] = field(default_factory=dict)
    _rerolls: dict[str, dict[str, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._add(self.event.hack)
        for key, count in self.event.rerolls.items():
            owner, _, path = key.partition(".")
            self._rerolls.setdefault(owner, {})[path] = count

    def _add(self, hack: Hack) -> None:
        """A game's spare names come before any table's, so that they are the same in every run."""
        folder, roller = hack.layers[-1].folder, replace(self.event, hack=hack, rerolls={})
        self._hacks[folder] = hack
        self._screen_names[folder] = tuple(roll_spare_names(roller, self.names_a_screen))

    def screen_names(self, hack: Hack) -> tuple[Person, ...]:
        return self._screen_names[hack.layers[-1].folder]

    @property
    def rerolls(self) -> dict[str, int]:
        """Every table's, as they are saved."""
        return {f"{owner}.{path}": count for owner, own in self._rerolls.items() for path, count in own.items()}

    def hack_at(self, table: Labels) -> Hack:
        return self._hack_called(table.hack) if table.hack else self.event.hack

    def _hack_called(self, name: str) -> Hack:
        if name not in self._folders:
            self._folders[name] = find_folder(name, self.folder)
        if self._folders[name] not in self._hacks:
            self._add(load_hack(self._folders[name], self.event.report, self.encoding))
        return self._hacks[self._folders[name]]

    def spelling_of(self, name: str, destination: Path | None = None) -> str:
        """The one way in which a saved file names that game, so that no other spelling looks like another game."""
        return placed(hack_named(self._hack_called(name), destination or self.folder / "file"), name)

    @cached_property
    def usual_game(self) -> str:
        return hack_named(self.event.hack, self.folder / "file")

    def avoid_at(self, table: Labels) -> frozenset[str]:
        return self.event.avoid | {folded(subject) for subject in table.avoid or []}

    def at(self, table: Labels) -> Roller:
        return replace(
            self.event,
            hack=self.hack_at(table),
            seed=Seed(f"{self.event.seed}/{table.id}"),
            avoid=self.avoid_at(table),
            passers_by=list(self.event.passers_by),
            rerolls=self._rerolls.setdefault(table.own_id, {}),
        )

    def for_the_shared_adventure(self) -> Roller:
        return replace(self.event, rerolls=self._rerolls.setdefault(SHARED, {}))

    def warn_of_unknown_subjects(self, table: Labels) -> None:
        """A player's own words must not stop a whole event. The GM's pages still give them."""
        hack = self.hack_at(table)
        for subject in table.avoid or []:
            if not hack.has_tag(folded(subject)):
                cause = f"{table.label} avoids `{subject}`, and nothing is tagged that, so its GM must watch for it"
                self.event.report.warn(cause, suggest(subject, hack.settings.warnings, 40), subject)
