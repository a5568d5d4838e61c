import pickle
from collections import Counter
from pathlib import Path

import pytest
import yaml

from generator.actions.event import EventRequest, open_event
from generator.actions.request import Choices, Request
from generator.convention.seating import find_table
from generator.errors import InputError
from generator.game.drafts import PersonDraft
from generator.game.leaves import record_data


def event_of(tables, slots=(), **plan):
    opened = open_event(Request(Choices(seed="event", players=5)), EventRequest(plan, tables=tables, slots=slots))
    return opened.saved.draft, opened.tables


@pytest.mark.parametrize("tables", [36, pytest.param(144, marks=pytest.mark.thorough)])
def test_no_name_repeats_and_missions_and_plots_are_spread_evenly(tables):
    event, ready = event_of(tables, spares=2)
    spare_names = ready[0].screen_names
    named = [each for table in event.tables for each in (*table.named, *table.spares)]
    people = [each for each in named if isinstance(each, PersonDraft)]
    assert len({each.name for each in (*people, *spare_names)}) == len(people) + len(spare_names) > len(people)
    assert set(Counter(table.mission.mission for table in event.tables).values()) == {tables // 12}
    assert len({table.mission.plot for table in event.tables[:36]}) == 36
    assert sorted(table.mission.mission for table in event.tables[:12]) == list(range(1, 13))


def test_tables_are_saved_whole_and_stay_packed():
    event = open_event(Request(Choices(seed="event", players=1)), EventRequest({"set": {"shape": "story"}}, tables=2))
    held = len(pickle.dumps([table.mission for table in event.saved.draft.tables]))
    saved = yaml.load(event.as_bytes(Path("event.yaml")), yaml.CSafeLoader)
    assert len(pickle.dumps([table.mission for table in event.saved.draft.tables])) == held  # saving unpacks nothing
    assert saved["tables"] == record_data(event.saved.draft)["tables"]
    assert [len(table["mission"]["scenes"]) for table in saved["tables"]] == [5, 5]
    assert {line.split(".")[1] for line in saved["rolled"]["origins"] if line.startswith("tables.")} == {"t1", "t2"}


def test_adding_a_table_changes_no_earlier_one():
    smaller, _ = event_of(13)
    larger, _ = event_of(14)
    assert record_data(smaller)["tables"] == record_data(larger)["tables"][:13]


def test_the_same_mission_has_different_parties():
    _, ready = event_of(3, same_mission=True, set={"mission": "4", "occupation": "nurse"})
    games = [table.game for table in ready]
    assert len({(game.mission.title, game.mission.cast[0].name, game.mission.mission) for game in games}) == 1
    assert games[0].mission.mission == 4 and games[2].characters[4].occupation == "Nurse"
    assert len({each.name for game in games for each in game.characters}) == 15
    assert all(len(game.mission.moments) == 5 for game in games)


def test_a_table_in_several_slots_needs_its_slot():
    event, _ = event_of(2, ["Sat 10:00", "Sun 2pm"])
    for wanted, slots in (("2", ["sun"]), ("Table 02, Sun 2pm", []), ("sun-2pm/2", [])):
        assert find_table(event, wanted, slots) is event.tables[3]
    with pytest.raises(InputError, match='--slot "Sat 10:00" or --slot "Sun 2pm"'):
        find_table(event, "2", [])
