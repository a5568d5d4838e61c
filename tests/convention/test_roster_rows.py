"""Who sits where, and who does not."""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from generator.clock import time_of
from generator.convention.slots import slot_start
from tests.convention.sheets import SAMPLES, problems_of, roster_of, tables_of, wishes_of


def test_those_who_are_left_out_are_named_with_their_rows():
    assert roster_of(SAMPLES / "status.csv").understood[1:] == [
        "Found 1 table, with 1 player.",
        "Left out as cancelled: Bob (row 3).",
        "Left out as waiting: Cy (row 4).",
        "Left out as refunded: Dee (row 5).",
    ]
    assert "Left out as cancelled: Bob (Cancelled row 2)." in roster_of(SAMPLES / "tabs.xlsx").understood


@pytest.mark.parametrize(
    "sheet",
    [
        "Table,GM,Player,Status\n1,Zoe,Bob,Cancelled by phone\n,,Amy,",
        "Table,GM,Player,Status\n1,Zoe,Amy,Waiting for payment\n,,Bob,Waitlist #2",
        "Table,GM,Player,Cancelled?,Paid\n1,Zoe,Amy,,No\n1,Zoe,Bob,x,Yes",
        "Table,GM,Player,Attending?\n1,Zoe,Amy,✔️\n1,Zoe,Bob,No",
        "Table,GM,Player,Order status,Attendee status\n1,Zoe,Amy,Paid,Attending\n1,Zoe,Bob,Paid,Not Attending",
        "Table,GM,Player\n1,Zoe,Amy\nWaiting list\n,,Bob",
        "Table,GM,Player\n1,Zoe,Amy\nWarteliste,,Bob",
        "Table,Player 1,Player 2,Player 3\n1,Zoe (GM),Amy,Bob (cancelled)",
        "Table,Name,Role,Status\n1,Bob,GM,Cancelled\n1,Zoe,GM,\n1,Amy,Player,",
    ],
)
def test_bob_has_no_seat_however_the_sheet_says_so(sheet):
    assert tables_of(sheet) == ["1 |  | Zoe | Amy"]
    assert "Bob (row" in roster_of(sheet).understood[-1]


def test_a_word_that_only_seems_to_unseat_people_does_not():
    assert tables_of("Table,Player\nVoid Station,Amy") == ["Void Station |  |  | Amy"]
    assert tables_of("Table,Player\n1,Amy\n,CANCELLED\n,Cy\n,Waitlist\n,Bob\n2,Di") == [
        "1 |  |  | Amy, Cy",
        "2 |  |  | Di",
    ]
    book = {"Old Hall": ["Table,Player", "1,Amy"], "Confirmed and waitlist": ["Table,Player", "2,Bob"]}
    assert len(tables_of(book)) == 2


def test_a_placeholder_is_an_open_seat_and_a_name_like_one_is_a_name():
    names = ["open", "TBD", "-", "(frei)", "Open seat 2", "Nan", "Total Eclipse", "🎲"]
    sheet = "Player,Table,GM\n" + "\n".join(f"{name},1,TBA" for name in names)
    assert tables_of(sheet) == ["1 |  |  | (open), (open), (open), (open), (open), Nan, Total Eclipse, 🎲"]


def test_a_cell_may_list_a_tables_players():
    assert tables_of('Table,Players\n1,"Amy, Bob"\n2,"Cy\nDi"') == ["1 |  |  | Amy, Bob", "2 |  |  | Cy, Di"]
    assert len(wishes_of('Table,Players\n1,"Ng, Amy"\n1,"Li, Bo"')) == 2


def test_a_form_keeps_its_players_own_pronouns():
    own = [{"player_pronouns": "she/her"}, {"player_pronouns": "he/him"}, {}]
    assert wishes_of(SAMPLES / "form-answers.csv") == own


def test_each_table_starts_when_its_row_says():
    bookings = sorted(roster_of(SAMPLES / "clock.csv").bookings, key=lambda each: each.table)
    assert [time_of(slot_start(each.slot)) for each in bookings] == [
        "14:30",
        "14:30",
        "14:00",
        "19:00",
        "10:00",
        "14:00",
    ]


def test_one_row_gives_its_table_a_game_or_subjects_to_avoid():
    settings = [(each.hack, each.avoid) for each in roster_of(SAMPLES / "weekend.csv").bookings]
    assert settings == [(None, []), (None, ["suicide", "drugs"]), (None, []), ("below-stairs", [])]


def test_a_slot_may_start_at_any_minute():
    assert tables_of("Table,Slot,Player\n1,10:07,Amy\n1,14:22,Amy") == ["1 | 10:07 |  | Amy", "1 | 14:22 |  | Amy"]


def test_cells_that_have_lost_their_format_are_read_as_they_were_shown():
    sheet = "Table,Date,Start,End,GM\n7.00E+00,46452,0.4375,0.604166667,Zoe\n7,2027-03-06 00:00:00,10.30,14:30:00,Zoe."
    assert tables_of(sheet) == ["7 | 2027-03-06 10:30–14:30 | Zoe | "]


def test_tables_that_start_together_may_end_apart():
    sheet = "Table,Slot,End,Player\n1,Sat 10:00,14:00,Amy\n1,Sat 10am,,Bob\n2,Sat 10:00,12,Cy"
    assert tables_of(sheet) == ["1 | Sat 10:00–14:00 |  | Amy, Bob", "2 | Sat 10:00–12:00 |  | Cy"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Table,Day,Time,Player\n1,Sat,10:00,Amy\n,,,Bob\n1,Sun,10:00,Amy",
        "Sat 10:00\nTable,Player\n1,Amy\n,Bob\nSun 10:00\nTable,Player\n1,Amy",
        {"Sat": ["Table,Time,Player", "1,10:00,Amy", "1,10:00,Bob"], "Sun": ["Table,Time,Player", "1,10:00,Amy"]},
        {
            "Copy of Games": ["Table,Slot,Player", "1,Sat 10:00,Cy"],
            "Games": ["Table,Slot,Player", "1,Sat 10:00,Amy", "1,Sat 10:00,Bob", "1,Sun 10:00,Amy"],
            "Sat waitlist": ["Name", "Di"],
        },
    ],
)
def test_a_slot_may_be_named_once(sheet):
    assert tables_of(sheet) == ["1 | Sat 10:00 |  | Amy, Bob", "1 | Sun 10:00 |  | Amy"]


def test_a_workbook_may_have_a_sheet_for_each_slot():
    book = {"Sat 10am": ["Table,Player", "1,Amy"], "Finale": ["Player,Table", "Amy,1"]}
    assert tables_of(book) == ["1 | Sat 10am |  | Amy", "1 | Finale |  | Amy"]


def test_a_sheet_of_gms_beside_one_of_players_is_no_slot():
    assert tables_of({"Players": ["Table,Player", "1,Amy"], "GMs": ["Table,GM", "1,Zoe"]}) == ["1 |  | Zoe | Amy"]


def test_each_double_booking_is_reported_with_its_rows():
    assert [each.split("error: ")[1].splitlines()[0] for each in problems_of(SAMPLES / "double-booked.csv")] == [
        "rows 2 and 4 both seat Amy Pond at table 1",
        "Bob Tull plays at table 1 (Sat 10:00) in row 3, and at the same time plays at table 2 (Sat 10:00) in row 5",
        "Zoe runs table 1 (Sat 10:00) in row 2, and at the same time plays at table 2 (Sat 10:00) in row 6",
        "Raj runs table 2 (Sat 10:00) in row 5, and at the same time runs table 3 (Sat 10:00) in row 7",
    ]


def test_one_game_may_start_as_another_ends():
    assert len(tables_of("Table,Slot,GM,Player\n1,Sat 10-2pm,Zoe,Amy\n1,Sat 2-6pm,Zoe,Amy")) == 2


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Table,Slot,Player\n1,Sat 10-2pm,Amy\n2,Sat 13:00,Amy", "in row 2, and at the same time"),
        ("Table,Slot,GM\n1,Sat 10pm-2am,Zoe\n1,Sun 1am,Zoe", "in row 2, and at the same time"),
        ("Table,Slot,Hours,Player\n1,Sat 12:00,2,Amy\n2,Sat 10:00,3,Amy", "in row 2, and at the same time"),
        ("Table,Name,GM?\n1,Zoe,x\n1,Raj,x", "row 3 gives table 1 to Raj, and row 2 gives it to Zoe"),
        ("Table,GM,Player\n1,Zoe,Amy\n1,Zoe,Bob\n1,Yes,Cy", "row 4 has “Yes” where other rows name the GM"),
        ("Table,Slot,Player\n1,Sat 10:00,Amy\n1,Sat 6 March 10:00,Bob", "rows 2 and 3 have table 1"),
        ("Table,Slot,Player\n1,Sat 10-12,Amy\n1,Sat 10-14,Bob", "row 2 and row 3 differ on when table 1 ends"),
        ("Table,Player,Danger\n1,Amy,gentle\n1,Bob,deadly", "row 2 and row 3 differ on the danger"),
        ("Table,Player,Status\n1,Amy,Confirmed\n1,Bob,Maybe", "row 3 has “Maybe” under “Status”"),
        ('Table,Player,Status\n1,Amy,Paid\n1,Bob,"Paid, then cancelled"', "row 3 has “Paid, then cancelled”"),
        ("Timestamp,Table,Name\n2/1/2027 9:14:02,1,Amy\n2/1/2027 9:15:02,,Bob", "row 3 has no table"),
        ("Table,Player\n1,Amy\nTBD,Bob", "row 3 has no table"),
        ("Table,Day,Time,Player\n1,Sat,10:00,Amy\n1,Sat,10:00,Cy\n1,Sat,,Bob", "row 4 has no slot under “Time”"),
        ("Table,Player\n1,Amy\nPlayer,Table\nBob,2", "row 3 has headings that differ"),
        ({"Games": ["Table,Player", "1,Amy"], "Cancelled": ["Table,Player", "1,Amy"]}, "is also in Cancelled row 2"),
    ],
)
def test_a_row_that_is_wrong_or_unclear_is_named(sheet, said):
    (problem,) = problems_of(sheet)
    assert said in problem


def test_a_struck_or_hidden_row_is_asked_about():
    struck, hidden = problems_of(SAMPLES / "struck-and-hidden.xlsx")
    assert "row 3 is struck through" in struck and "row 4 is hidden" in hidden


def test_part_of_a_cell_may_be_struck_and_a_mark_matters_only_where_it_is_read():
    def struck(text):
        return TextBlock(InlineFont(strike=True), text)

    book = openpyxl.Workbook()
    book.active.append(["Table", "Player", "Status", "Notes"])
    book.active.append([1, "Amy", "Confirmed", CellRichText(struck("owes 5"))])
    book.active.append([1, CellRichText(struck("Di")), "Cancelled"])
    book.active.append([1, CellRichText(struck("Bob"), " Cy"), "Confirmed"])
    book.save("r.xlsx")
    (problem,) = problems_of(Path("r.xlsx"))
    assert "row 4 is struck through" in problem
