"""Gives each column of a sheet its role, or none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.convention.languages import plain
from generator.convention.roster import cells
from generator.convention.roster.choices import BETWEEN_HEADINGS, Choice, by_letter
from generator.convention.roster.fitting import are_gm_ticks, fits, is_like_a_slot, most
from generator.convention.roster.games import Games
from generator.convention.roster.headings import Sense, senses_of
from generator.convention.roster.roles import IGNORE, SLOT_PARTS, TAKE_SEVERAL_COLUMNS, is_of_the_character, picks_of
from generator.convention.slots import read_slot
from generator.exchange.grids import GridRow
from generator.hack.model import Hack
from generator.tables.model import folded


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    name: str  # its heading, or "column C" if that does not tell it from the others
    values: list[str]  # without the blank ones
    senses: list[Sense]  # of its heading
    role: str = ""
    sense: Sense = field(default_factory=lambda: Sense(""))  # that gave it its role
    is_chosen: bool = False  # with --column
    is_unfit: bool = False  # its heading names a role, and its values say otherwise

    def raw(self, row: GridRow) -> str:
        return row.cells[self.index] if self.index < len(row.cells) else ""

    def text(self, row: GridRow) -> str:
        return cells.one_line(self.raw(row))

    def may_be(self, role: str) -> bool:
        return any(each.role == role for each in self.senses)

    @property
    def quoted(self) -> str:
        return f"“{self.heading}”" if self.name == self.heading else self.name


class Columns(list[Column]):
    def having(self, *roles: str) -> list[Column]:
        return [column for role in roles for column in self if column.role == role]

    def text(self, row: GridRow, role: str) -> str:
        """For a role that has at most one column."""
        return next((column.text(row) for column in self if column.role == role), "")

    @property
    def used(self) -> list[Column]:
        return [column for column in self if column.role not in ("", IGNORE)]

    @property
    def unsettled(self) -> list[Column]:
        """Those with values, and no role, that the organiser has not spoken of."""
        return [column for column in self if not column.role and column.values]


def senses_in(heading: str, hack: Hack) -> list[Sense]:
    """With what the game itself calls things, which comes first: a Kit may be called a Role."""
    name, picks = folded(heading), picks_of(hack)
    own = [Sense(picks[each]) for each in dict.fromkeys([name, name.removeprefix("character-")]) if each in picks]
    if name == folded(hack.printed("occupation")):
        own.append(Sense("occupation"))
    return [*own, *senses_of(heading)]


def _unassigned(header: GridRow, rows: Sequence[GridRow], hack: Hack) -> Columns:
    headings = [cells.one_line(cell) for cell in header.cells]
    folded_headings = [each.casefold() for each in headings]
    columns = Columns()
    for index, heading in enumerate(headings):
        is_a_name = folded_headings.count(heading.casefold()) == 1 and BETWEEN_HEADINGS not in heading
        name = heading if heading and is_a_name else by_letter(index)
        column = Column(index, heading, name, [], senses_in(heading, hack))
        column.values = [text for row in rows if not cells.is_blank(text := column.text(row))]
        columns.append(column)
    return columns


def _follow_choices(columns: Columns, choices: Sequence[Choice]) -> None:
    for choice in choices:
        for index in choice.indexes_in([each.heading for each in columns]):
            column = columns[index]
            column.role, column.is_chosen = choice.role, True
            if choice.role == "player" and column.may_be("players"):
                column.sense = Sense("players")


def _follow_headings(columns: Columns, games: Games) -> None:
    taken = {column.role for column in columns} - {"status", "avoid"}
    for column in columns:
        if column.is_chosen:
            continue
        sense = next((each for each in column.senses if fits(each, column.values, games)), None)
        if sense is None:
            column.is_unfit = any(not each.is_vague for each in column.senses)
            continue
        role = "player" if sense.role in ("players", "nickname") else sense.role
        is_replaced = role in taken or (role == "player" and "first_name" in taken)
        is_replaced |= role in ("first_name", "last_name") and "player" in taken
        # Whether bare "Pronouns" are the character's or the player's is settled later.
        if not is_replaced or sense == Sense("pronouns", is_vague=True):
            column.role, column.sense = role, sense


def _ignore(columns: Sequence[Column]) -> None:
    for column in columns:
        column.role = column.role if column.is_chosen else ""


def _settle_repeats(columns: Columns) -> None:
    """Of the columns with one role, an empty one or a copy of another is no rival."""
    for role in {column.role for column in columns.used} - {"player", *TAKE_SEVERAL_COLUMNS, "pronouns"}:
        first, *others = sorted(columns.having(role), key=lambda each: (not each.values, each.sense.is_vague))
        _ignore([each for each in others if each.values in ([], first.values) or each.sense.is_vague])


def _holds(whole: Column, part: Column, rows: Sequence[GridRow]) -> bool:
    """Whether one column has whole names, of which the other has a part."""
    pairs = [(set(plain(part.text(row)).split()), set(plain(whole.text(row)).split())) for row in rows]
    return all(some <= every for some, every in pairs if some and every)


def _settle_names(columns: Columns, rows: Sequence[GridRow]) -> None:
    parts = columns.having("first_name", "last_name")
    named = [each for each in columns.having("player") if each.sense.role != "nickname"]
    if parts or named:
        _ignore([each for each in columns.having("player") if each not in named])
    for column in named[1:]:
        if not column.sense.is_numbered and column.values in ([], named[0].values):
            _ignore([column])
    bare = [each for each in columns.having("player") if each.sense.is_vague]
    if len(parts) == len(bare) == 1 and not _holds(bare[0], parts[0], rows):
        # "Nom" beside "Prénom" is the last name, and "Nome" beside "Cognome" is the first.
        bare[0].role = "last_name" if parts[0].role == "first_name" else "first_name"
    whole = [each for each in columns.having("player") if each.values]
    if any(not each.sense.is_vague or all(_holds(each, part, rows) for part in parts) for each in whole):
        _ignore(parts)
    elif parts and not whole:
        _ignore(columns.having("player"))


def _settle_pronouns(columns: Columns) -> None:
    """Bare "Pronouns" are the character's only beside a character's other columns."""
    for bare in [each for each in columns.having("pronouns") if each.sense.is_vague]:
        others = {each.role for each in columns.used if each is not bare}
        is_the_characters = "pronouns" not in others and any(map(is_of_the_character, others))
        bare.role = "pronouns" if is_the_characters else "" if "player_pronouns" in others else "player_pronouns"


def _settle_slots(columns: Columns) -> None:
    """A "Session" or a "Runde" is a game's title, if other columns give both its day and its time."""
    sure = [each for each in columns.having(*SLOT_PARTS) if not each.sense.is_vague]
    said = [read_slot(value) for each in sure for value in each.values]
    if any(each.has_a_day for each in said) and (columns.having("time") or any(each.start for each in said)):
        vague = [each for each in columns.having("slot") if each.sense.is_vague]
        _ignore([each for each in vague if not most(each.values, is_like_a_slot)])


def _settle_gms(columns: Columns) -> None:
    for column in columns.having("gm"):
        if are_gm_ticks(column.values):
            column.role = "role"
    has_gms = columns.having("gm") or any(not each.sense.is_vague for each in columns.having("role"))
    for tickets in [each for each in columns.having("role") if each.sense.is_vague]:
        standings = {cells.standing_in(each) for each in tickets.values}
        # Someone with a GM's ticket may well be a player at this table.
        if has_gms or "gm" not in standings:
            tickets.role = "status" if "waiting" in standings else ""


def read_columns(header: GridRow, rows: Sequence[GridRow], choices: Sequence[Choice], games: Games) -> Columns:
    columns = _unassigned(header, rows, games.own)
    _follow_choices(columns, choices)
    _follow_headings(columns, games)
    _settle_gms(columns)
    _settle_repeats(columns)
    _settle_names(columns, rows)
    _settle_pronouns(columns)
    _settle_slots(columns)
    return columns
