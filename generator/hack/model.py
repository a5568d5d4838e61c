"""A loaded hack."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from generator.errors import Report
from generator.hack.content import ANY, Background, Place, Plot
from generator.hack.layers import Layer
from generator.hack.schema import Settings
from generator.hack.terms import Terms
from generator.tables.grammar import Grammar
from generator.tables.model import Row, Table, folded
from generator.tables.parse import parse_table
from generator.yamlio.conform import conform
from generator.yamlio.shapes import Shape

CHECK = "check "
CROWD = "crowd "
S = TypeVar("S", bound=Shape)


@dataclass(eq=False)
class Hack:
    """Backgrounds, places and plots are read when first asked for, which keeps the small commands quick."""

    settings: Settings
    terms: Terms
    tables: dict[str, Table]
    added_tables: list[str]  # those that no shipped game has
    layers: list[Layer]
    report: Report

    @property
    def grammar(self) -> Grammar:
        return self.settings.grammar

    @property
    def has_bonds(self) -> bool:
        return "bonds" not in self.terms.lacking

    def table(self, name: str) -> Table:
        return self.tables[folded(name)]

    @property
    def screen_tables(self) -> list[Table]:
        names = dict.fromkeys([*map(folded, self.settings.screen_tables), *self.added_tables])
        return [self.tables[name] for name in names]

    @property
    def tables_in_order(self) -> list[Table]:
        """Those that players roll on come before those that only the generator uses."""
        first = [table for table in self.tables.values() if table in self.screen_tables]
        return list(dict.fromkeys([*first, *self.tables.values()]))

    def printed(self, key: str) -> str:
        return self.terms.names.get(key, key)

    def is_game_word(self, name: str) -> bool:
        """Whether a reference is to the rules, and so is resolved in print and not when rolled."""
        return self.terms.key(name) is not None or name.startswith((CHECK, CROWD))

    def skill_for(self, approach: str) -> str | None:
        """The printed name of the Skill that an approach maps to."""
        mapped = self.settings.approaches.get(approach)
        key = self.terms.key_as_typed(mapped.skill) if mapped else ""
        return self.printed(key) if key in self.settings.skills else None

    def _content(self, section: str, shape: type[S]) -> dict[str, S]:
        entries = {
            folded(key): conform(shape, value, self.report, key)
            for layer in self.layers
            for key, value in layer.section(section, self.report).items()
        }
        return {key: entry for key, entry in entries.items() if entry}

    @cached_property
    def backgrounds(self) -> dict[str, Background]:
        return self._content("backgrounds", Background)

    @cached_property
    def background_tables(self) -> dict[tuple[str, str], Table]:
        return {
            (key, folded(name)): parse_table(name, rows, self.report)
            for key, background in self.backgrounds.items()
            for name, rows in background.tables.items()
        }

    @cached_property
    def places(self) -> dict[str, Place]:
        return self._content("places", Place)

    @cached_property
    def plots(self) -> dict[str, Plot]:
        return self._content("plots", Plot)

    def place_for(self, location: Row | None) -> Place:
        """A location's own material, with the general place's wherever it has none."""
        own = self.places.get(location.key if location else ANY, Place())
        return Place(**self.places[ANY].given() | own.given())

    def plots_for(self, mission: Row | None) -> dict[str, Plot]:
        def written_for(*names: str) -> dict[str, Plot]:
            return {key: plot for key, plot in self.plots.items() if folded(plot.mission) in names}

        return (written_for(mission.key, folded(mission.text)) if mission else {}) or written_for(ANY)
