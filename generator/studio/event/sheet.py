"""What the reader makes of a sign-up sheet, before any game is rolled.

The sheet is never written to disk, since its other columns may hold addresses and dates of birth.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.convention.bookings import Roster
from generator.convention.roster.choices import merged_columns, read_choices
from generator.convention.roster.columns import Column
from generator.convention.roster.games import Games
from generator.convention.roster.reading import RosterReader
from generator.convention.roster.roles import CALLED, IGNORE, TAKE_SEVERAL_COLUMNS, called, picks_of
from generator.convention.roster.sheets import Sheet
from generator.convention.roster.understood import why_unfit
from generator.errors import InputError, Problem, Report, refusal
from generator.exchange.grids import SPREADSHEETS, grids_in
from generator.files import decode, within_limit
from generator.hack.layers import find_folder, read_layers
from generator.hack.model import Hack
from generator.studio.event.board import Board, board_of_bookings
from generator.studio.event.notes import Note, note_on_a_sheet
from generator.tables.grammar import capitalised

_VALUES_SHOWN = 3
_LETTERS_SHOWN = 60
# Where what a sentence calls a role would be too long, or too bare, in a menu.
_LABELS = {
    IGNORE: "Not used",
    "time": "Start time",
    "end": "End time",
    "role": "GM or player",
    "occupation": "Character’s job",
    "player_pronouns": "Player’s pronouns",
    "large_print": "Large print",
}


@dataclass(frozen=True)
class Upload:
    """A sign-up sheet, and what the organiser has said of it."""

    name: str
    data: bytes
    columns: Sequence[tuple[str, str]] = ()  # a role, and a column's name
    encoding: str = "utf-8"

    @property
    def path(self) -> Path:
        """Only for messages, and for its ending."""
        return Path(Path(self.name).name)


@dataclass(frozen=True)
class Role:
    key: str
    label: str  # in a menu
    called: str  # in a sentence
    takes_several: bool  # columns


@dataclass(frozen=True)
class SheetColumn:
    name: str  # its heading, or "column C"
    heading: str
    values: list[str]  # the first few that differ
    role: str  # `ignore` if it is not read
    is_chosen: bool  # by the organiser, now or for an earlier sheet
    is_numbered: bool  # as "Player 2" is
    remark: str


@dataclass(frozen=True)
class Layout:
    """The columns of all the sheets of a workbook that are laid out alike."""

    sheets: list[str]
    columns: list[SheetColumn]


@dataclass(frozen=True)
class SheetReading:
    roles: list[Role]
    layouts: list[Layout] = field(default_factory=list)
    board: Board | None = None  # None if reading did not get that far
    understood: list[str] = field(default_factory=list)
    errors: list[Note] = field(default_factory=list)  # no event is made until there are none
    warnings: list[Note] = field(default_factory=list)
    asks_for_encoding: bool = False


def _roles_in(hack: Hack) -> list[Role]:
    roles = []
    for role in dict.fromkeys([IGNORE, *CALLED, *picks_of(hack).values()]):
        words = called(role).replace("'", "’")
        label = _LABELS.get(role) or capitalised(words.removeprefix("the "))
        roles.append(Role(role, label, words, role in TAKE_SEVERAL_COLUMNS))
    return roles


def _shown_column(column: Column) -> SheetColumn:
    values = [each[:_LETTERS_SHOWN] for each in list(dict.fromkeys(column.values))[:_VALUES_SHOWN]]
    remark = "" if column.role else why_unfit(column)
    role = column.role or IGNORE
    return SheetColumn(column.name, column.heading, values, role, column.is_chosen, column.sense.is_numbered, remark)


def _layouts(sheets: Sequence[Sheet]) -> list[Layout]:
    layouts: dict[object, Layout] = {}
    for sheet in sheets:
        columns = [_shown_column(each) for each in sheet.columns if each.heading or each.values]
        layout = layouts.setdefault(tuple((each.name, each.role) for each in columns), Layout([], columns))
        layout.sheets.extend(filter(None, [sheet.name]))
    return list(layouts.values())


def _reader(upload: Upload, hack: Hack, remembered: Mapping[str, str], report: Report) -> RosterReader:
    choices = read_choices(merged_columns(remembered, upload.columns), upload.columns, hack)
    return RosterReader(str(upload.path), choices, Games(hack, Path()), report, lets_clashes_in=True)


def _read(reader: RosterReader, upload: Upload) -> Roster:
    if upload.path.suffix.lower() not in (*SPREADSHEETS, ".txt"):
        raise refusal(f"{upload.path} is not a sign-up sheet", "save the sheet as CSV or xlsx")
    data = within_limit(upload.data, upload.path)
    if not _can_be_read_as(upload.encoding, upload):
        raise refusal("the sheet has letters that cannot be read", "say which alphabet it is in, or save it as xlsx")
    return reader.read(grids_in(data, upload.path, upload.encoding, reader.report))


def roster_of(upload: Upload, hack: Hack, remembered: Mapping[str, str], report: Report) -> Roster:
    return _read(_reader(upload, hack, remembered, report), upload)


def _can_be_read_as(encoding: str, upload: Upload) -> bool:
    if upload.path.suffix.lower() not in (".csv", ".tsv", ".txt"):
        return True
    try:
        decode(upload.data, upload.path, encoding)
    except InputError:
        return False
    return True


def _name_of_game(hack: str) -> str:
    folder = find_folder(hack, Path())
    return str(read_layers(folder, "utf-8", Report())[-1].get("name") or folder.name)


def reading_of(upload: Upload, hack: Hack, remembered: Mapping[str, str]) -> SheetReading:
    """Errors come with all that was made out, since giving a column another role is how many are mended."""
    report = Report()
    reader = _reader(upload, hack, remembered, report)
    errors: list[Problem] = []
    try:
        _read(reader, upload)
    except InputError as error:
        errors = error.problems
    games = {each: _name_of_game(each) for each in {booking.hack for booking in reader.bookings} if each}
    return SheetReading(
        roles=_roles_in(hack),
        layouts=_layouts(reader.sheets),
        board=board_of_bookings(reader.bookings, games) if reader.bookings else None,
        understood=reader.of_rows,
        errors=[note_on_a_sheet(each, "error") for each in errors],
        warnings=[note_on_a_sheet(each, "warning") for each in report.warnings],
        asks_for_encoding=not _can_be_read_as("utf-8", upload),
    )
