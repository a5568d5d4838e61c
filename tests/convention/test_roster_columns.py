"""Which column is which."""

import re
import shlex
from pathlib import Path

import pytest

from generator.actions.event import EventRequest, open_event
from generator.actions.request import Choices, Request
from generator.convention.roster import merged_columns
from generator.errors import InputError
from tests.convention.events import EVENT, players_at, saved
from tests.convention.sheets import SAMPLES, problems_of, roster_of, tables_of, wishes_of
from tests.support import hack_of, refused, write_hack


@pytest.mark.parametrize(
    ("file", "tables"),
    [
        ("ticket-export.csv", ["1 |  |  | Amy Pond, Bob Tull"]),
        ("birth-date.csv", ["1 |  | Zoe | Amy, Bob"]),
        ("experience.csv", ["1 |  | Zoe | Amy, Bob"]),
        ("gm-tick.csv", ["1 |  | Zoe | Amy, Bob"]),
        ("role.csv", ["1 |  | Zoe Marsh | Amy Pond, Bob Tull"]),
        ("status.csv", ["1 |  | Zoe | Amy"]),
        ("tabs.xlsx", ["1 |  | Zoe | Amy"]),
        ("french.csv", ["1 | sam. 10h00 | Hélène | François", "1 | dim. 14h30 | Hélène | Zoé"]),
        ("host-and-space.csv", ["1 | 2027-03-06 10:00 | Zoe Marsh | Amy Pond, Bob Tull"]),
        ("slot-spellings.csv", ["1 | Sat 10:00 | Zoe | Amy, Bob, Cy, Di"]),
        ("short-slot.xlsx", ["1 | 2027-03-06 10:00–14:00 | Zoe | Amy, Bob", "1 | 2027-03-07 14:30–16:30 | Zoe | Cy"]),
    ],
)
def test_a_sample_sheet(file, tables):
    assert tables_of(SAMPLES / file) == tables


def test_a_windows_sheet_is_read_with_the_option_that_its_error_shows():
    assert "--encoding windows-1252" in problems_of(SAMPLES / "german.csv")[0]
    assert tables_of(SAMPLES / "german.csv", encoding="windows-1252") == ["1 | Sa 10:00 | Jürgen | Käthe, Björn"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Order #,Order Date,Attendee #,First Name,Last Name,Job Title,Attendee Status,Host,Slot,"
        "Which table would you like to join?\n7,2027-01-02 10:03:11,8,Amy,Pond,Cook,Checked In,Zoe,Sat 10:00,Table 1",
        "Status,Order time,Attendee name,Attendee name: Given name,Attendee name: Family name,Table,GM,Day,Time\n"
        "paid,10:03:00,Amy Pond,Amy,Pond,1,Zoe,Sat,10\ncanceled,11:41:00,Bob Tull,Bob,Tull,1,Zoe,Sat,10",
        "Session,When,Table,Name,Role\nThe Mill,Sat 10:00,1,Zoe,GM\nThe Mill,Sat 10:00,1,Amy Pond,Player",
        "Table,Slot,GM,Name,Ticket type\n1,Sat 10:00,Zoe,Amy Pond,GM ticket\n1,Sat 10:00,Zoe,Bob,Waiting list",
        "Tisch;Spieler*in;SL;Runde;Tag;Uhrzeit\nTisch Nr. 1;Amy Pond;Zoe;Die Mühle;Sat;10.00",
        "Nom;Prénom;N° de table;Créneau;MJ;Statut\nPond;Amy;Table n°1;Sat 10:00;Zoe;Confirmée\nRoux;Léa;;;;Annulé",
        "Mesa,Nombre,Apellidos,Máster,¿En qué turno quieres jugar?\nMesa 1,Amy,Pond,Zoe,Sat 10:00",
        "Tavolo,Nome,Cognome,Ruolo,Fascia oraria\n1,Zoe,,Master,Sat 10:00\n1,Amy,Pond,Giocatrice,Sat 10:00",
        "TableNumber,Day,Slot,GM,Player's name,Date,Attendee\n1,Sat,Sat 10:00,Zoe,Amy Pond,2027-01-02 10:03,77",
        "Tables,1,Players,1\nTable,Slot,GM,Player\n1,Sat 10:00,Zoe,Amy Pond",
    ],
)
def test_sheets_of_many_makers_say_the_same(sheet):
    assert tables_of(sheet) == ["1 | Sat 10:00 | Zoe | Amy Pond"]


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [
        ("Table manners", "Good", "Bad"),
        ("Have you been a GM before?", "Yes", "No"),
        ("Favourite character", "Rex", "Ripley"),
        ("Your occupation", "Nurse", "Cook"),
        ("Arrival time", "9:00", "9:30"),
        ("Date", "2012-05-02", "1980-01-09"),
        ("Time", "10:03:11", "21:47:00"),
        ("Players", "4", "5"),
        ("Role", "Healer", "Tank"),
        ("Class", "5b", "6a"),
        ("Status", "Student", "Retired"),
        ("Game", "The Old Mill", "Breathless"),
        ("Notes", "large print", "cancelled"),
    ],
)
def test_a_column_that_only_seems_to_have_a_role_is_ignored_and_said_to_be(heading, first, second):
    roster = roster_of(f"Table,GM,Player,{heading}\n1,Zoe,Amy,{first}\n1,Zoe,Bob,{second}")
    (booking,) = roster.bookings
    assert (booking.slot, booking.gm, booking.hack, roster.roles) == ("", "Zoe", None, {"gm"})
    assert [(seat.player, seat.wishes) for seat in booking.seats] == [("Amy", {}), ("Bob", {})]
    assert roster.understood[1].startswith(f"Ignored: “{heading}”")


@pytest.mark.parametrize(
    ("sheet", "tables"),
    [
        ("Pod,Gamer\n1,Amy", ["1 |  |  | Amy"]),
        ("Table,GM,Gamer's $ name\n1,Zoe,Amy\n1,Zoe,Bob", ["1 |  | Zoe | Amy, Bob"]),
        ("Table,Name,Player\n1,Amy,Rex", ["1 |  |  | Amy"]),
        ("Table,Name,Name\n1,Amy,Rex", ["1 |  |  | Amy"]),
        ("Table,Wave,Player\n1,Sat,Amy\n1,Sun,Bob", ["1 | Sat |  | Amy", "1 | Sun |  | Bob"]),
        ("Table,Wave,GM\n1,Red,Zoe\n1,Blue,Raj", ["1 | Red | Zoe | ", "1 | Blue | Raj | "]),
        ("Table,Player,State\n1,Amy,ok\n1,Bob,cancelled", ["1 |  |  | Amy"]),
        ("Table,Room,Player\n1,Hall,Amy\n1,Loft,Bob", ["Hall 1 |  |  | Amy", "Loft 1 |  |  | Bob"]),
        ("Table,Date,Player\n1,2027-01-02,Amy\n1,2027-01-19,Bo", ["1 | 2027-01-02 |  | Amy", "1 | 2027-01-19 |  | Bo"]),
    ],
)
def test_an_error_shows_the_very_option_that_mends_it(sheet, tables):
    offered = [shlex.split(re.search(r"--column .*", each)[0].replace(", or", " or")) for each in problems_of(sheet)]
    assert tables_of(sheet, **dict(words[1].split("=") for words in offered)) == tables


def test_a_role_or_a_heading_that_does_not_exist_is_an_error():
    assert "did you mean `player`?" in problems_of("Table,Who\n1,Amy", plyer="Who")[0]
    assert "“Table”, “Who”" in problems_of("Table,Who\n1,Amy", player="Gamer")[0]


def test_what_is_said_of_a_column_replaces_what_was_remembered_of_it():
    remembered = {"player": "Who", "ignore": "Date | Pod", "hack": "Rules"}
    given = [("Table", "pod"), ("game", "System"), ("First name", "Given"), ("ignore", "Notes")]
    merged = {"ignore": "Date | Notes", "table": "pod", "hack": "System", "first_name": "Given"}
    assert merged_columns(remembered, given) == merged
    with pytest.raises(InputError, match="both"):
        merged_columns({}, [("gm", "A"), ("gm", "B")])


def test_columns_are_remembered_and_do_not_block_another_layout():
    def take_in(sheet, *columns):
        Path("r.csv").write_text(sheet, encoding="utf-8")
        request = Request(Choices(seed="s", hours=1), file=EVENT if EVENT.exists() else None, output=EVENT.parent)
        opened = open_event(request, EventRequest(roster=Path("r.csv"), columns=columns))
        EVENT.parent.mkdir(exist_ok=True)
        EVENT.write_bytes(opened.as_bytes(EVENT))
        return players_at(opened)

    assert take_in("Table,Gamer,GM\n1,Amy,Quux", ("Player", "Gamer"), ("ignore", "GM")) == [["Amy"]]
    assert saved()["event"]["columns"] == {"player": "Gamer", "ignore": "GM"}
    assert take_in("Table,Gamer,GM\n1,Amy,Quux\n1,Bob,Quux") == [["Amy", "Bob"]]
    assert take_in("Table,Player\n1,Amy\n1,Bob\n1,Cy") == [["Amy", "Bob", "Cy"]]
    assert "Quux" not in EVENT.read_text(encoding="utf-8")


def test_a_run_that_fails_first_says_what_it_understood_and_quotes_no_ignored_cell():
    Path("r.csv").write_text("Table,Player,Email,Status\n1,Amy,a@x.org,\n2,Amy,a@x.org,\n2,Bob,b@x.org,Refunded")
    said = refused("convention", "--roster", "r.csv")
    assert said.splitlines()[:4] == [
        "Columns: “Table” gives the table; “Player” gives the player; “Status” gives the status.",
        "Ignored: “Email”.",
        "Found 2 tables, with 1 player in 2 seats.",
        "Left out as refunded: Bob (row 4).",
    ]
    assert "r.csv:3:1" in said and "x.org" not in said


@pytest.mark.parametrize(
    ("headings", "cells", "wishes"),
    [
        ("Pronouns", "she/her", {"player_pronouns": "she/her"}),
        ("Pronouns", "any", {"player_pronouns": "any"}),
        ("Pronouns", "Prefer not to say", {}),
        ("Pronouns,Character", "Keine Angabe,Rex", {"name": "Rex"}),
        ("Pronouns,Occupation", "he/him,", {"pronouns": "he/him"}),
        ("What are your pronouns? (optional),Character", "she/her,Rex", {"player_pronouns": "she/her", "name": "Rex"}),
        ("Pronouns,Character's pronouns", "she/her,he/him", {"player_pronouns": "she/her", "pronouns": "he/him"}),
        ("Do you need large print?", "Yes please", {"large_print": "true"}),
        ("Großdruck", "FALSCH", {}),
        ("Class", "Nurse", {"occupation": "Nurse"}),
    ],
)
def test_what_a_player_asks_for(headings, cells, wishes):
    assert wishes_of(f"Table,Player,{headings}\n1,Amy,{cells}") == [wishes]


def test_a_games_own_picks_are_columns():
    hack = hack_of("name: Mine\npicks: {Kit: {The Cook: {text: a}}, Role: {Lookout: {text: b}}}")
    assert wishes_of("Table,Player,Kit,Role\n1,Amy,cook,Lookout", hack=hack) == [
        {"kit": "cook", "picks.role": "Lookout"}
    ]
    assert wishes_of("Table,Player,Wants\n1,Amy,cook", hack=hack, Kit="Wants") == [{"kit": "cook"}]
    assert tables_of("Table,Player,Role\n1,Zoe,GM\n1,Amy,Player", hack=hack) == ["1 |  | Zoe | Amy"]


def test_a_table_has_its_own_game_length_danger_and_subjects():
    mine = write_hack("name: Mine", "mine").resolve()
    roster = roster_of(
        "Table,Player,Game,Duration,Difficulty,Lines,Veils\n"
        '1,Amy,Second Wind,2.5 hours,Hard,"spiders; fire",none\n1,Bob,,,,"None, thanks","Fire, drugs"\n'
        "2,Cy,breathless,180,,n/a,\n3,Di,mine,,sanft,,\n4,Eli,Below Stairs,1:50,,,"
    )
    assert [(each.hack, each.hours, each.danger, each.avoid) for each in roster.bookings] == [
        ("breath-pool", 2, "deadly", ["spiders", "fire", "drugs"]),
        (None, 3, None, []),
        (str(mine), None, "gentle", []),
        ("below-stairs", 2, None, []),
    ]
    assert roster.roles == {"hack", "hours", "danger", "avoid"}


def test_a_misspelt_game_is_not_passed_over():
    assert "did you mean `below-stairs`?" in problems_of("Table,Player,Game\n1,Amy,below-stars")[0]
