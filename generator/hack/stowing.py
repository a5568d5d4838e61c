"""Says which slots each Item fills. Sheets are drawn by this, and `check` uses it to see that starting Items fit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from generator.hack.model import Hack
from generator.hack.picks import MAX_SLOTS
from generator.tables.lint import references_in
from generator.tables.model import Row, Table, folded

TAKES = "takes"  # the column in which a table's row says how many slots its Item fills


class Load(Protocol):
    """An Item, as far as finding room for it goes."""

    @property
    def slot(self) -> str: ...

    @property
    def takes(self) -> int: ...


class Berth(NamedTuple):
    """A kind of slot, by its key under `slots:`, and one of its rows, counted from 0. With no row, any will do."""

    kind: str
    row: int | None = None


def find_slot(name: str, hack: Hack) -> Berth | None:
    """What an Item's `slot` means: a kind of slot, or one slot by its own name. No name means the first kind."""
    kinds = hack.settings.slots
    key = hack.terms.key_as_typed(name) if name else next(iter(kinds), "")
    if key in kinds:
        return Berth(key)
    for key, slots in kinds.items():
        names = [folded(each) for each in slots.names]
        if folded(name) in names:
            return Berth(key, names.index(folded(name)))
    return None


def slot_names(hack: Hack) -> list[str]:
    """All that an Item's `slot` may say."""
    kinds = hack.settings.slots
    return [*map(hack.printed, kinds), *(name for slots in kinds.values() for name in slots.names)]


def stow(items: Sequence[Load], hack: Hack) -> list[Berth | None]:
    """The first slot that each Item fills, or None if there is no room for it.

    Items that ask for a slot by its name go first. One that takes several slots needs them one under another.
    """
    usual = find_slot("", hack)
    berths: list[Berth | None] = [None for _ in items]
    if usual is None:
        return berths
    free = {key: set(range(slots.size)) for key, slots in hack.settings.slots.items()}
    wishes = [find_slot(item.slot, hack) or usual for item in items]
    for index in sorted(range(len(items)), key=lambda each: wishes[each].row is None):
        kind, named_row = wishes[index]
        for first in sorted(free[kind]) if named_row is None else [named_row]:
            rows = set(range(first, first + items[index].takes))
            if rows <= free[kind]:
                free[kind] -= rows
                berths[index] = Berth(kind, first)
                break
    return berths


def named_places(items: Sequence[Load], hack: Hack) -> tuple[list[list[str]], list[str]]:
    """For each Item, the names of the slots that it fills; and then the names of those left empty."""
    kinds = hack.settings.slots
    empty = {Berth(key, row): name for key, slots in kinds.items() for row, name in enumerate(slots.names)}
    filled = []
    for item, berth in zip(items, stow(items, hack), strict=True):
        berths = []
        if berth and berth.row is not None:
            berths = [Berth(berth.kind, berth.row + down) for down in range(item.takes)]
        filled.append([empty.pop(each) for each in berths if each in empty])
    return filled, list(empty.values())


def slots_taken(row: Row) -> int | None:
    """How many slots a row's Item fills, or None if its `takes` is no such number."""
    typed = row.columns.get(TAKES, "").strip() or "1"
    return int(typed) if typed in map(str, range(1, MAX_SLOTS + 1)) else None


def most_slots_taken(rows: Iterable[Row]) -> int:
    return max((slots_taken(row) or 1 for row in rows), default=1)


def tables_behind(names: Iterable[str], hack: Hack) -> list[Table]:
    """Every version of these tables, and every table that their rows lead to."""
    waiting = [table for name in names for table in hack.versions_of(name)]
    found: list[Table] = []
    while waiting:
        table = waiting.pop()
        if table not in found:
            found.append(table)
            named = [reference.name for row in table.rows for reference in references_in(row.text)]
            waiting += [hack.table(name) for name in named if hack.has_table(name)]
    return found


def item_rows(hack: Hack) -> list[Row]:
    """Every row that can go into the name of a starting Item or of a card."""
    tables = tables_behind([*hack.settings.item_tables, *hack.settings.item_cards], hack)
    return [row for table in tables for row in table.rows]


def counts_slots(hack: Hack) -> bool:
    """Whether room matters in this game: its slots have names, or some Item takes several."""
    if any(slots.names for slots in hack.settings.slots.values()):
        return True
    if any(item.takes > 1 for _, _, option in hack.options for item in option.items):
        return True
    # Most games have no such column, and need not have their backgrounds read to find that out.
    has_column = any(TAKES in row.columns for table in hack.tables.values() for row in table.rows)
    return has_column and most_slots_taken(item_rows(hack)) > 1
