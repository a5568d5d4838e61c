"""Warns of text that may roll too long for the place where it prints."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.errors import Report
from generator.hack.model import Hack
from generator.tables.lint import references_in
from generator.tables.model import Table, folded
from generator.tables.references import Guard, TextPart, parse


class _Space(NamedTuple):
    """A place on a page. Its size was found by printing, at the smallest type that the default theme sets there."""

    letters: int
    name: str


_ITEM = _Space(70, "an item")
_OCCUPATION = _Space(90, "an occupation")
_NAME = _Space(34, "a name")
_BOND = _Space(260, "a bond")
_LETTERS_FOR_ALL_STORY_LINES = 760
_LETTERS_FOR_ALL_SPECIAL_RULES = 900
_LETTERS_IN_A_SCENE = {"read": 330, "situation": 380, "goal": 130, "clue": 260, "win": 220, "fail": 220, "lead": 240}
_LETTERS_IN_A_WORD = 10  # for a name or a term
_MOST_TABLES_MEASURED = 200  # a longer chain of them would pass Python's limit on recursion


class _Ruler:
    """Finds the most letters that a text can roll."""

    def __init__(self, hack: Hack) -> None:
        self._tables = hack.tables
        self._longest_rows: dict[str, int] = {}

    def measure(self, text: str) -> int:
        return sum(map(self._measure_part, parse(text))) if references_in(text) else len(text)

    def _measure_part(self, part: TextPart) -> int:
        if isinstance(part, str):
            return len(part)
        if isinstance(part, Guard):
            return sum(map(self._measure_part, part.parts))
        table = self._tables.get(folded(part.name))
        return self._measure_table(table) if table and not part.part else _LETTERS_IN_A_WORD

    def _measure_table(self, table: Table) -> int:
        longest = self._longest_rows
        if table.name not in longest and len(longest) < _MOST_TABLES_MEASURED:
            longest[table.name] = _LETTERS_IN_A_WORD  # until it is known, in case the table refers to itself
            longest[table.name] = max(self.measure(row.text) for row in table.rows)
        return longest.get(table.name, _LETTERS_IN_A_WORD)


def _spaces_by_table(hack: Hack) -> dict[str, _Space]:
    settings, sources = hack.settings, hack.settings.sources
    spaces = {
        sources.occupations: _OCCUPATION,
        sources.bonds: _BOND,
        sources.given_names: _NAME,
        sources.family_names: _NAME,
    }
    for name in settings.item_tables:
        spaces[name] = _ITEM
    for key, story_field in settings.fields.items():
        spaces[story_field.table] = _Space(_LETTERS_FOR_ALL_STORY_LINES // len(settings.fields), f"the {key}")
    return spaces


def _sheet_texts(hack: Hack) -> Iterator[tuple[str, _Space]]:
    for name, space in _spaces_by_table(hack).items():
        for table in hack.versions_of(name):
            for row in table.rows:
                yield row.text, space
    for _, _, option in hack.options:
        for item in option.items:
            yield item.name, _ITEM
        for text in option.rules.values():
            yield text, _Space(_LETTERS_FOR_ALL_SPECIAL_RULES // len(option.rules), "a special rule")


def _scene_texts(hack: Hack) -> Iterator[tuple[str, _Space]]:
    scenes = [scene for plot in hack.plots.values() for scene in plot.scenes.values()]
    forks = [scene.fork for scene in scenes if scene.fork]
    for scene in (*scenes, *forks):
        for key, letters in _LETTERS_IN_A_SCENE.items():
            yield getattr(scene, key), _Space(letters, f"a scene's `{key}`")


def check_lengths(hack: Hack, report: Report) -> None:
    """Warns only of the hack's own lines, since its author cannot change a parent's."""
    ruler = _Ruler(hack)
    for text, space in (*_sheet_texts(hack), *_scene_texts(hack)):
        if not hack.own_layer.holds(text):
            continue
        length = ruler.measure(text)
        if length > space.letters:
            detail = f"it runs to {length} letters, and {space.name} has room for {space.letters}"
            fix = "shorten it, or it may continue on a further page"
            report.warn(f"this row is too long for its slot: {detail}", fix, text)
