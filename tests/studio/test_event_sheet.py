"""What the studio shows of a sign-up sheet before there is an event."""

from pathlib import Path

import pytest

from generator.errors import Report
from generator.hack.layers import find_folder
from generator.hack.load import load_hack
from generator.studio.event.notes import Answer
from generator.studio.event.sheet import Upload, reading_of

ROSTERS = Path(__file__).parents[1] / "convention" / "rosters"


@pytest.fixture(scope="module")
def read():
    hack = load_hack(find_folder("breathless", Path()), Report())

    def read(content, name="sheet.csv", **said):
        return reading_of(Upload(name, content.encode() if isinstance(content, str) else content, **said), hack, {})

    return read


def roles_in(reading):
    return {column.name: column.role for layout in reading.layouts for column in layout.columns}


def players_in(reading):
    return [[seat.player for seat in table.seats] for slot in reading.board.slots for table in slot.tables]


def test_a_doubt_leaves_the_columns_on_show_and_its_answer_mends_it(read):
    sheet = "Table,Badge,Email\n1,Amy,a@example.org\n1,Bob,b@example.org"
    reading = read(sheet)
    assert roles_in(reading) == {"Table": "table", "Badge": "ignore", "Email": "ignore"}
    assert reading.layouts[0].columns[1].values == ["Amy", "Bob"]
    (doubt,) = reading.errors
    assert (doubt.cause, doubt.fix, doubt.answers) == (
        "no column is clearly the player",
        "",
        [Answer("player", "Badge")],
    )
    mended = read(sheet, columns=[("player", "Badge")])
    assert not mended.errors and players_in(mended) == [["Amy", "Bob"]]


def test_an_error_in_a_row_leaves_the_tables_on_show_and_quotes_no_unread_column(read):
    reading = read("Table,Player,Status,Email\n1,Amy,Confirmed,a@example.org\n1,Bob,Maybe,b@example.org")
    (error,) = reading.errors
    assert (error.fix, error.excerpt) == ("write Confirmed, Cancelled or Waiting", "1 | Bob | Maybe")
    assert error.answers == [Answer("ignore", "Status")]
    assert players_in(reading) == [["Amy", "Bob"]]


def test_clashes_mark_the_people_concerned_and_only_one_name_twice_at_a_table_is_an_error(read):
    rows = "Table,Slot,GM,Player\n1,Sat 2-6pm,Zoe,Bob\n2,Sat 4pm,Raj,bob\n3,Sat 7pm,Raj,Bob\n"
    reading = read(rows)
    (clash,) = reading.board.clashes
    assert [(each.table, each.names) for each in clash.places] == [("row0", ["Bob"]), ("row1", ["bob"])]
    assert not reading.errors
    assert "both seat bob at table 2" in read(rows + "2,Sat 4pm,Raj,Bob").errors[0].cause


def test_a_sheet_in_another_encoding_asks_which(read):
    data = "Tisch;Spieler\n1;Jürgen".encode("windows-1252")
    assert read(data).asks_for_encoding and "--" not in read(data).errors[0].fix
    assert players_in(read(data, encoding="windows-1252")) == [["Jürgen"]]


def test_a_workbook_is_read_from_memory(read):
    reading = read((ROSTERS / "short-slot.xlsx").read_bytes(), "../short-slot.xlsx")
    assert reading.understood == ["Found 2 tables in 2 slots, with 3 players."]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("big.csv", b"Table,Player\n" + b" " * 5_000_000, "past the limit of 5 MB"),
        ("photo.png", b"Table,Player\n1,Amy", "is not a sign-up sheet"),
        ("book.xlsx", b"Table,Player\n1,Amy", "is not an xlsx workbook"),
        ("empty.csv", b"", "has no row of headings"),
    ],
    ids=["too large", "a picture", "a false workbook", "empty"],
)
def test_what_is_no_sheet_is_refused(read, name, data, cause):
    reading = read(data, name)
    assert cause in reading.errors[0].cause and reading.board is None


def test_any_column_can_be_given_a_role_by_the_name_that_it_is_shown_with(read):
    sheet = "Table,Badge | Alias,,Who,Who\n1,Amy,Bob,Cy,Dee"
    choices = [("player", name) for name in list(roles_in(read(sheet)))[1:]]
    assert players_in(read(sheet, columns=choices)) == [["Amy", "Bob", "Cy", "Dee"]]
