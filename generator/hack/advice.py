"""What `check` warns of in a hack that loads: tables that nothing uses, and rows too long for where they print."""

from collections.abc import Iterator

from generator.errors import Report, Where, nearest, where_of
from generator.hack.model import Hack, texts_in
from generator.tables.lint import references_in
from generator.tables.model import Table, folded, spans
from generator.tables.references import Guard, Part, parse

# In letters, found by printing: what fits at the smallest size that the default theme sets each in.
_ITEM, _OCCUPATION, _NAME, _BOND, _STORY, _ABILITIES = 70, 90, 34, 260, 760, 900
_SCENE = {"read": 330, "situation": 380, "goal": 130, "clue": 260, "win": 220, "fail": 220, "lead": 240}
_A_WORD = 10  # for a name or a term


def _is_own(text: object, hack: Hack) -> bool:
    where: Where | None = where_of(text)
    return bool(where and where.source.name in hack.layers[-1].files)


class _Ruler:
    def __init__(self, hack: Hack) -> None:
        self.hack, self.longest = hack, dict[str, int]()

    def _parts(self, parts: tuple[Part, ...]) -> Iterator[int]:
        for part in parts:
            if isinstance(part, str | Guard):
                yield len(part) if isinstance(part, str) else sum(self._parts(part.parts))
            elif (table := self.hack.tables.get(folded(part.name))) and not part.part:
                yield self.table(table)
            else:
                yield _A_WORD

    def table(self, table: Table) -> int:
        if table.name not in self.longest and len(self.longest) < 200:
            self.longest[table.name] = _A_WORD  # for a table that refers to itself
            self.longest[table.name] = max(self.text(row.text) for row in table.rows)
        return self.longest.get(table.name, _A_WORD)

    def text(self, text: str) -> int:
        """The most letters that it can roll."""
        return sum(self._parts(parse(text))) if references_in(text, Report()) else len(text)


def _slots(hack: Hack) -> Iterator[tuple[str, int, str]]:
    """Each text that prints in a slot, the slot's room, and its name."""
    settings, sources = hack.settings, hack.settings.sources
    rooms = {sources.occupations: (_OCCUPATION, "an occupation"), sources.bonds: (_BOND, "a bond")}
    rooms |= dict.fromkeys((sources.given_names, sources.family_names), (_NAME, "a name"))
    rooms |= {slots.table: (_ITEM, "an item") for slots in settings.slots.values()}
    rooms |= {each.table: (_STORY // len(settings.fields), f"the {key}") for key, each in settings.fields.items()}
    for name, (room, what) in rooms.items():
        tables = [
            hack.tables.get(folded(name)),
            *(t for (_, key), t in hack.background_tables.items() if key == folded(name)),
        ]
        tables += [hack.tables.get(hack.option_table(option, name)) for _, option, _ in hack.options]
        yield from ((row.text, room, what) for table in tables if table for row in table.rows)
    for _, _, option in hack.options:
        yield from ((item.name, _ITEM, "an item") for item in option.items)
        yield from ((text, _ABILITIES // len(option.rules), "a special rule") for text in option.rules.values())
    beats = [beat for plot in hack.plots.values() for beat in plot.scenes.values()]
    for beat in [*beats, *(each.fork for each in beats if each.fork)]:
        yield from ((getattr(beat, key), room, f"a scene's `{key}`") for key, room in _SCENE.items())


def check_lengths(hack: Hack, report: Report) -> None:
    ruler = _Ruler(hack)
    for text, room, what in _slots(hack):
        if _is_own(text, hack) and (length := ruler.text(text)) > room:
            cause = f"this row is too long for its slot: it runs to {length} letters, and {what} has room for {room}"
            report.warn(cause, "shorten it, or it may continue on a further page", text)


def check_use(hack: Hack, report: Report) -> None:
    used = hack.tables_in_use | {folded(name) for name in hack.settings.screen_tables}
    for name in hack.added_tables:
        table = hack.tables[name]
        if name not in used and table.on_screen is not True:
            fix = f"refer to it as ${{{name}}}, or add `screen: true` to say that it is for the GM screen"
            if match := nearest(name, hack.tables.keys() - set(hack.added_tables), 0.8):
                fix = f"did you mean `{match}`? Otherwise, {fix}"
            report.warn(f"table `{name}` is unused: nothing refers to it", fix, table.name)
    for table in hack.tables.values():
        if table.gaps and any(_is_own(text, hack) for text in texts_in(table)):
            cause = f"table `{table.name}` has no row for {spans(table.gaps)}, which are rolled again"
            report.warn(cause, "add the rows, and remove `gaps:`", table.name)
