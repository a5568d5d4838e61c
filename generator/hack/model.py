"""A loaded hack."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from generator.bundled import theme_names
from generator.errors import Report, refusal, suggest
from generator.hack.content import ANY, Background, Place, Plot
from generator.hack.layers import Layer
from generator.hack.mechanics import RULE
from generator.hack.picks import Option
from generator.hack.schema import Settings
from generator.hack.subjects import SubjectFinder
from generator.hack.terms import Terms
from generator.press.limits import Private
from generator.press.theme import Theme, load_theme
from generator.tables.grammar import Grammar
from generator.tables.lint import references_in
from generator.tables.model import Row, Table, folded
from generator.tables.parse import parse_table
from generator.yaml.models import Model, given_fields, read_model

CHECK = "check "
CROWD = "crowd "
S = TypeVar("S", bound=Model)
_CONTENT = ("backgrounds", "places", "plots")


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Table):
        yield from (text for row in value.rows for text in row.texts)
    elif isinstance(value, Model):
        yield from texts_in(given_fields(value))
    elif isinstance(value, dict | list):
        for item in value if isinstance(value, list) else value.values():
            yield from texts_in(item)


@dataclass(eq=False)
class Hack(Private):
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
    def theme(self) -> str | None:
        """A shipped theme's name, or a folder inside the hack that names it."""
        if not (name := self.settings.theme) or name.lower() in theme_names():
            return name or None
        inside = [
            path for layer in self.layers if (path := (layer.folder / name).resolve()).is_relative_to(layer.folder)
        ]
        if not (found := [path for path in inside if path.is_dir()]):
            raise refusal(
                f"there is no theme `{name}`", f"name a folder in the hack, or {suggest(name, theme_names())}", name
            )
        return str(found[-1])

    def load_theme(self, name: str | None, report: Report) -> Theme:
        looks = [layer.section("look", report) for layer in self.layers]
        return load_theme(name or self.theme, [layer.folder for layer in reversed(self.layers)], report, looks)

    @property
    def has_bonds(self) -> bool:
        return "bonds" not in self.terms.lacking

    @property
    def options(self) -> list[tuple[str, str, Option]]:
        """Each with its pick's key and its own name."""
        return [(key, name, each) for key, options in self.settings.picks.items() for name, each in options.items()]

    def chosen(self, picks: Mapping[str, str]) -> dict[str, Option]:
        """The options that a character's picks name."""
        named = {(self.terms.key_as_typed(key), folded(name)) for key, name in picks.items()}
        return {name: option for key, name, option in self.options if (key, folded(name)) in named}

    @staticmethod
    def option_table(option: str, table: str) -> str:
        return folded(f"{option} {table}")

    def own_fields(self, picks: Mapping[str, str]) -> dict[str, Table]:
        """The picks' tables that stand in for none of the game's, and so each add a line to the story."""
        names = [(option, name) for option, each in self.chosen(picks).items() for name in each.tables]
        tables = [self.tables[self.option_table(*each)] for each in names if folded(each[1]) not in self.tables]
        return {table.title: table for table in tables}

    def table(self, name: str) -> Table:
        return self.tables[folded(name)]

    @cached_property
    def tables_in_use(self) -> set[str]:
        """The names of those that characters, adventures, cards or other tables draw on."""
        settings = self.settings
        names = [*given_fields(settings.sources).values(), *settings.item_cards]
        parts = [*settings.fields.values(), *settings.slots.values(), *settings.tracks.values()]
        names += [part.table for part in parts]  # type: ignore[attr-defined]
        own = [layer.section(name, Report()) for layer in self.layers if not layer.is_bundled for name in _CONTENT]
        for holder, value in [*self.tables.items(), ("", [settings.picks, own])]:
            found = (each.name for text in texts_in(value) for each in references_in(text, Report()))
            names += [name for name in found if folded(name) != holder]
        return set(map(folded, names))

    @property
    def screen_tables(self) -> list[Table]:
        """Those listed, those marked for it, and those that a hack added for no other use."""
        names = [*self.settings.screen_tables, *(track.table for track in self.settings.tracks.values() if track.table)]
        names += [name for name, table in self.tables.items() if table.on_screen]
        names += [name for name in self.added_tables if name not in self.tables_in_use]
        tables = dict.fromkeys(self.tables[folded(name)] for name in names if folded(name) in self.tables)
        return [table for table in tables if table.on_screen is not False]

    @property
    def tables_in_order(self) -> list[Table]:
        """Those that players roll on come before those that only the generator uses."""
        first = [table for table in self.tables.values() if table in self.screen_tables]
        return list(dict.fromkeys([*first, *self.tables.values()]))

    def printed(self, key: str) -> str:
        return self.terms.names.get(key, key)

    def is_game_word(self, name: str) -> bool:
        """Whether a reference is to the rules, and so is resolved in print and not when rolled."""
        return self.terms.key(name) is not None or name == RULE or name.startswith((CHECK, CROWD))

    def skill_for(self, approach: str) -> str | None:
        """The printed name of the Skill that an approach maps to."""
        mapped = self.settings.approaches.get(approach)
        key = self.terms.key_as_typed(mapped.skill) if mapped else ""
        return self.printed(key) if key in self.settings.skills else None

    def _content(self, section: str, shape: type[S]) -> dict[str, S]:
        entries = {
            folded(key): read_model(shape, value, self.report, key)
            for layer in self.layers
            for key, value in layer.section(section, self.report).items()
        }
        return {key: entry for key, entry in entries.items() if entry}

    @cached_property
    def subjects(self) -> SubjectFinder:
        return SubjectFinder(self.settings.warnings)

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
        return self.places[ANY].model_copy(update=given_fields(own))

    def plots_for(self, mission: Row | None) -> dict[str, Plot]:
        def written_for(*names: str) -> dict[str, Plot]:
            return {key: plot for key, plot in self.plots.items() if folded(plot.mission) in names}

        return (written_for(mission.key, folded(mission.text)) if mission else {}) or written_for(ANY)
