"""A table on its way in or out, in a form that belongs to no file format."""

from dataclasses import dataclass, field

from generator.errors import Report, Where
from generator.tables.model import Row
from generator.tables.ranges import Span, written_ends

# A weight that an importer accepts: 1 to 9999.
WEIGHT_PATTERN = r"[1-9]\d{0,3}"


@dataclass
class DraftRow:
    """One result. The line "2-4 Rain" has the text "Rain", the ranges `[(2, 4)]` and, later, the rolls `[2, 3, 4]`."""

    text: str
    ranges: list[Span] = field(default_factory=list)  # as the source gives them; empty in an unnumbered list
    cells: dict[str, str] = field(default_factory=dict)  # other columns, and tags, id and weight
    rolls: list[int] = field(default_factory=list)  # set by `assign_rolls`

    @property
    def first_roll(self) -> int:
        """Where the row's first range starts. The row must have one."""
        low, _ = self.ranges[0]
        return low

    @property
    def last_roll(self) -> int:
        """The last number that the row's ranges name. The row must have one."""
        return written_ends(self.ranges[-1])[-1]


@dataclass
class DraftTable:
    """A table as its source has it, so its rows may overlap, leave gaps or disagree with its die."""

    title: str
    rows: list[DraftRow]
    where: Where | None = None
    die: str = ""  # as the source states it, until `assign_rolls` decides
    nearby_dice: tuple[str, ...] = ()  # dice that the text around the table mentions
    name: str = ""  # what a `${…}` reference calls it
    gaps: list[int] = field(default_factory=list)  # rolls that have no row
    is_modified: bool = False  # whether it has rolls that the die reaches only with a bonus or a penalty
    unusual_die: str = ""  # in place of `die`: a formula that a hack would not read as its source does

    def warn(self, report: Report, cause: str, fix: str = "") -> None:
        """Adds a warning that starts with the table's name, so `cause` reads on from it: "has no row for 7"."""
        report.warn(f"table `{self.name or self.title}` {cause}", fix, self.where)


@dataclass
class Surroundings:
    """What the page says around a grid or a list, which fills in whatever the rows do not say themselves."""

    title: str
    where: Where | None
    die: str = ""  # named in a caption or a heading
    nearby_dice: tuple[str, ...] = ()
    takes_unnumbered: bool = False  # whether a grid with no column of rolls counts as a table
    modified_die: str = ""  # the d10 of "Roll d10 and add your level"


def other_columns(row: Row) -> dict[str, str]:
    """The columns of a hack's row, without the one that also serves as its text."""
    return {key: cell for key, cell in row.columns.items() if cell is not row.text}


def id_and_tags(row: Row) -> dict[str, str]:
    """The id and tags of a hack's row, as two more cells."""
    return {"id": row.id, "tags": ", ".join(sorted(row.tags))}


def without_empty_cells(cells: dict[str, str]) -> dict[str, str]:
    return {key: cell for key, cell in cells.items() if cell}
