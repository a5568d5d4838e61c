import datetime
from pathlib import Path

import openpyxl
import pytest

from generator.convention.roster import read_roster
from generator.errors import InputError, Report
from tests.support import shipped

CLEAN = """\
Table,Slot,GM,Player,Character name,Pronouns,Occupation
1,Sat 10:00,Zoë,"Ng, Amy",,,Nurse
1,Sat 10:00,Zoë,Bob,Rex,he/him,
2,Sat 10:00,Ian,Céline,,,
"""
SEATS = [
    ("1", "Sat 10:00", "Zoë", [("Ng, Amy", {"occupation": "Nurse"}), ("Bob", {"name": "Rex", "pronouns": "he/him"})]),
    ("2", "Sat 10:00", "Ian", [("Céline", {})]),
]


def seats(path):
    bookings = read_roster(Path(path), "utf-8", Report(), {}, shipped()).bookings
    games = []
    for booking in bookings:
        players = [(seat.player, seat.wishes) for seat in booking.seats]
        games.append((booking.table, booking.slot, booking.gm, players))
    return games


def read(text, encoding="utf-8"):
    Path("r.csv").write_bytes(text.encode(encoding))
    return seats("r.csv")


def separated(by):
    return CLEAN.replace(",", by).replace(f'"Ng{by} Amy"', "Ng, Amy")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        separated(";"),
        separated("\t"),
        "sep=;\r\n" + separated(";").replace("\n", "\r\n"),
        "\ufeffGrimCon, 2026: table sign-ups\n\n,,,\n" + CLEAN.replace("\n1", "\n\n,,,,,,\n1") + "Total,3\n",
        CLEAN.replace("Table,Slot,GM,Player", " TABLE # ,time_slot,Game Master,Player Name"),
        CLEAN.replace("\n1,", "\nTable 01,", 1).replace("\n2,", "\n２.0,").replace("Rex", "Rex\0"),
        CLEAN.replace("1,Sat 10:00,Zoë,Bob", ",,,Bob").replace("Céline,,,", "Ce\u0301line,n/a,-,any"),
        CLEAN.replace("\n2,", f"\n{CLEAN.splitlines()[0]}\n2,"),
        "\n".join(CLEAN.splitlines()[n] for n in (0, 3, 1, 2)),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_the_clean_one(text):
    assert read(text) == SEATS


def test_a_row_for_each_table():
    assert read("Table,GM,Player 1,Player 2,Email\n1,Zoë,Amy,Bob,z@x\n2,Ian,,,\n") == [
        ("1", "", "Zoë", [("Amy", {}), ("Bob", {})]),
        ("2", "", "Ian", []),
    ]


def test_a_workbook_with_merged_cells_times_and_a_sheet_of_notes():
    book = openpyxl.Workbook()
    book.active.append(["Remember the float"])
    sheet = book.create_sheet("Games")
    for row in (["Sign-ups"], ["Table", "Day", "Time", "First name", "Last name"]):
        sheet.append(row)
    sheet.append([1.0, "Sat", datetime.time(10), "Amy", "Ng"])
    sheet.append([None, "Sat", datetime.time(10), "Bob", None])
    sheet.merge_cells("A3:A4")
    book.save("r.xlsx")
    assert seats("r.xlsx") == [("1", "Sat 10:00", "", [("Amy Ng", {}), ("Bob", {})])]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLEAN + ",Sat 10:00,,Dee,,,\n", "row 5 has no table"),
        (CLEAN + "2,Sat 10:00,Ann,Dee,,,\n", "row 5 gives table 2 to Ann"),
        (CLEAN + "1,Sat 10:00,,Bob,,,\n", "rows 3 and 5 both seat Bob"),
        (CLEAN + "2,Sat 10:00,Ian,Li, Dee,,,nurse\n", "row 5 has more cells"),
        (CLEAN + '2,Sat 10:00,Ian,"Dee,,,\n', "r.csv:5:1"),
        (CLEAN + "".join(f"2,Sat 10:00,,P{n}\n" for n in range(8)), "row 12 seats more than 8"),
        ("Table,Name,Player\n1,Amy,Bob\n", "could each be the player"),
        ("1,Amy\n", "row of headings"),
    ],
)
def test_an_unclear_row_is_named(text, said):
    with pytest.raises(InputError, match=said):
        read(text)


def test_a_legacy_encoding_names_the_option():
    with pytest.raises(InputError, match="--encoding"):
        read(CLEAN, "windows-1252")
