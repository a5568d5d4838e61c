"""A table as it is printed for people to roll on."""

from generator.dice import Dice
from generator.game.wording import Wording
from generator.hack.model import Hack
from generator.tables.model import Row, Table, runs_in, spans
from generator.tables.references import literal

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100, 1000, 10_000)


def way_to_roll(table: Table, wording: Wording) -> str:
    """The table's die; or for a die that nobody owns, the next one up and what to roll again."""
    if table.gaps:
        return wording.label("gapped_die", die=table.die, gaps=spans(table.gaps))
    dice = Dice.parse(table.die)
    count, sides = dice.groups[0]
    if (count, len(dice.groups), dice.bonus) != (1, 1, 0) or sides in (*_REAL_DICE, 66, 666) or sides > _REAL_DICE[-1]:
        return table.die
    return wording.label("odd_die", die=f"d{next(real for real in _REAL_DICE if real > sides)}", most=sides)


def printed_rows(table: Table, wording: Wording) -> list[tuple[str, str]]:
    def cells(row: Row) -> list[str]:
        return [row.text, *(cell for name, cell in row.columns.items() if cell is not row.text and name != "art")]

    def rolls(row: Row) -> str:
        return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs_in(row.rolls, table.die))

    return [(rolls(row), " · ".join(filter(None, map(wording.plain, cells(row))))) for row in table.rows]


def as_printed(text: str, hack: Hack) -> str:
    """Text that says what to roll, where a rolled one would give the result."""
    return literal(Wording(hack, unrolled=True).plain(text))
