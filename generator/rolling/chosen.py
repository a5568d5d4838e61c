"""Values that a person gives with `--set`."""

from generator.errors import nearest, refusal, suggest
from generator.game.text import SET, GameText, Origin
from generator.rolling.roller import Roller
from generator.tables.references import literal

_A_LIKELY_SLIP = 0.8


def chosen_name(typed: str) -> GameText:
    """For a value that always prints as typed, and is about no subject whatever it says."""
    return GameText.of(typed, Origin(SET))


def chosen_text(typed: str, roller: Roller) -> GameText:
    return GameText.of(literal(typed), Origin(SET, roller.subjects((), typed)))


def chosen_row(typed: str, table_name: str, stream_name: str, roller: Roller) -> GameText:
    """The table's own spelling of a row. Something that is not like any row is taken as typed."""
    table = roller.hack.table(table_name)
    if row := table.find(typed):
        return roller.write_out(row.text, Origin(SET, row.tags), roller.expander(), roller.stream(stream_name))
    texts = [row.text for row in table.rows]
    if typed.isdecimal() or nearest(typed, texts, _A_LIKELY_SLIP):
        raise refusal(f"table `{table.name}` has no row `{typed}`", suggest(typed, texts, 20))
    roller.report.warn(f"`{typed}` is not in table `{table.name}`, so it gets only general material")
    return chosen_text(typed, roller)
