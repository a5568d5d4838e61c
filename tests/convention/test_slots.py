from itertools import combinations

import pytest

from generator.clock import time_of
from generator.convention.slots import minutes_from, slot_key, slot_minutes, slot_start, with_end


@pytest.mark.parametrize(
    ("slot", "start", "minutes"),
    [
        ("sam. 14h30", "14:30", None),
        ("Sa 14.30 Uhr", "14:30", None),
        ("Sa 14 Uhr", "14:00", None),
        ("Sat 2-6pm", "14:00", 240),
        ("Sat 7:00-11:00 PM", "19:00", 240),
        ("Sat 10-2pm", "10:00", 240),
        ("Sat 10-2am", "22:00", 240),
        ("Sat 11-12pm", "11:00", 60),
        ("Sat 9:00-1:00", "09:00", 240),
        ("Sat 2:00-5:30", "14:00", 210),
        ("Sat 02:00", "02:00", None),
        ("Sat 10-14", "10:00", 240),
        ("Sat 1000-1330", "10:00", 210),
        ("Sat 22:00 - Sun 02:00", "22:00", 240),
        ("Sat 8 p.m. to midnight", "20:00", 240),
        ("Sat evening 8:00", "20:00", None),
        ("Sat 3 o'clock", "15:00", None),
        ("Fr 18–22h", "18:00", 240),
        ("Sa 06.03. 14.30", "14:30", None),
        ("sábado de 10 a 14", "10:00", 240),
        ("sab dalle 15 alle 18", "15:00", 180),
        ("mar 14h30", "14:30", None),
        ("3/6/2027 2:00:00 PM", "14:00", None),
        ("2027-03-06T10:00:00-05:00", "10:00", None),
        ("2027-03-06 10:00:00 - 2027-03-06 12:00:00", "10:00", 120),
        ("Round 1 - 10:00-14:00", "10:00", 240),
        ("Day 1 - 2pm", "14:00", None),
    ],
)
def test_a_time_as_people_write_it(slot, start, minutes):
    assert (time_of(slot_start(slot)), slot_minutes(slot)) == (start, minutes)


@pytest.mark.parametrize(
    "slot",
    [
        *("2027-03-06", "06.03.2027", "12.10.27", "Sa 06.03.", "Sa 14.03", "3/6/2027", "Sat 10/10", "Sat 03-06"),
        *("6 March 2030", "March 6-7", "Sat 6-7 March", "Round 2", "Slot 1-2", "Slot A (4h)", "GrimCon 2030", ""),
    ],
)
def test_a_date_or_a_number_is_no_time(slot):
    assert slot_start(slot) is None


ALIKE = [
    [
        "Sat 10:00",
        "saturday 10am",
        "10 AM Sat",
        "Sa. 10 Uhr",
        "samedi de 10h à 14h",
        "sábado a las 10:00",
        "sab ore 10",
    ],
    ["Sat 22:00", "Sat 10pm-2am", "Saturday evening, 10:00"],
    ["2027-03-06 10:00", "Sat 6 March 2027, 10am", "06.03.2027 10:00", "March 6th, 2027 10:00", "2027-03-06T10:00:00Z"],
    ["Round 2", "round  02"],
]
DIFFERENT = [
    *("Sun 10:00", "Sat 10:30", "Sat", "Sun", "10:00", "Sat morning", "Sat evening", "Sat AM", "Sat PM", "Round 1", ""),
    *("Sat 13 March 10:00", "Sat 6 March 10:00", "3/6/2027 10:00", "6/3/2027 10:00", "Sat 1/2", "Sun 1/2"),
    *("Week 2 Sat 10:00", "Day 1 10:00", "Day 2 10:00", "Slot A 10:00", "Slot B 10:00", "Slot 10:00", "Sat A 10:00"),
    *("Sat 1:00", "Sat 13:00", "Sat 00:00", "Sat 24:00", "Sat morning 11:00", "Sat evening 11:00"),
    *("jueves 10:00", "do 10:00", "土曜日 10:00", "日曜日 10:00", "🌞", "🌙"),
]


def test_spellings_of_a_slot_share_a_key_and_no_other_slot_does():
    for spellings in ALIKE:
        assert {slot_key(each) for each in spellings} == {slot_key(spellings[0])}
    for one, other in combinations([*(each[0] for each in ALIKE), *DIFFERENT], 2):
        assert slot_key(one) != slot_key(other), (one, other)


@pytest.mark.parametrize(
    ("first", "second", "minutes"),
    [
        ("Sat 22:00", "Sun 1am", 180),
        ("Sat 10:00", "2027-03-06 12:00", 120),
        ("Sat 6 March 10:00", "Sat 13 March 12:00", None),
        ("Day 1 10:00", "Day 2 12:00", None),
        ("Week 1 Sat 10:00", "Week 2 Sat 12:00", None),
    ],
)
def test_the_time_between_two_slots_is_given_only_where_it_is_known(first, second, minutes):
    assert minutes_from(first, second) == minutes


def test_an_end_is_put_after_the_start():
    assert with_end("10:00 Sat (A)", "2027-03-06 14:00:00") == "10:00–14:00 Sat (A)"
    assert with_end("Round 2", "14:00") == "Round 2"
