from collections import Counter

import pytest

from generator.convention.records import EventDraft, EventPlan, SittingDraft
from generator.convention.rollers import Rollers
from generator.convention.rolling import EventRoller
from generator.game.drafts import CharacterDraft, GameDraft, MissionDraft
from generator.game.finishing import finish
from generator.rolling.games import game_scope
from generator.rolling.names import names_in, not_in_game
from generator.rolling.people import roll_spare_names
from generator.rolling.roller import Roller
from generator.rolling.settings import fill_game
from tests.support import hack_of, shipped

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ike", "Jo", "Kit", "Lu"]
MOSTLY_HIS = f"[{{tags: she, rows: {NAMES[:1]}}}, {{tags: he, rows: {NAMES[1:]}}}]"


def hack_with(names, more=""):
    return hack_of(f"name: Bees\nextends: core\ntables:\n  given-names: {names}\n  {more}\n")


def roll(hack, seed, players=4, draft=None):
    draft = draft or GameDraft(characters=[CharacterDraft() for _ in range(players)], mission=MissionDraft(hours=3))
    roller = Roller(hack, str(seed))
    fill_game(game_scope(draft, roller))
    return draft, roller


def given_names(named, among=NAMES):
    return [each.name.split()[0] for each in named if each.name and each.name.split()[0] in among]


@pytest.mark.parametrize(("names", "more"), [(NAMES, ""), (MOSTLY_HIS, ""), (NAMES, "family-names: [Burr, Vetch]")])
def test_twelve_names_go_once_each_round_a_game_and_its_screen(names, more):
    hack = hack_with(names, more)
    for seed in range(6):
        draft, roller = roll(hack, seed)
        spares = roll_spare_names(Roller(hack, str(seed)), 24, names_in(finish(draft), hack))
        assert sorted(given_names([*draft.named, *spares])) == NAMES
        assert not roller.report.warnings


def test_a_name_rolled_later_is_not_one_of_the_casts():
    hack = hack_with(NAMES)
    draft, _ = roll(hack, "s")
    for seed in range(8):
        draft.party[0].name = draft.mission.replacement.name = None
        roll(hack, seed, draft=draft)
        assert max(Counter(given_names(draft.named)).values()) == 1


def test_a_passer_by_has_a_name_of_their_own():
    hack = hack_with(NAMES[:4])
    for seed in range(8):
        draft, roller = roll(hack, seed, draft=GameDraft(characters=[CharacterDraft(), CharacterDraft()]))
        passers_by = roller.expander().expand("${person} ${person}", roller.stream("text")).split()
        assert sorted([*passers_by, *given_names(draft.party)]) == NAMES[:4]


def test_the_warning_says_how_many_names_are_needed():
    draft, roller = roll(hack_with(NAMES[:3]), "s")
    [warning] = roller.report.warnings
    assert f"`given-names` has 3 names and this game needs {len(given_names(draft.named))}," in warning.cause


@pytest.mark.parametrize("tables", [4, 18])
def test_an_event_uses_every_single_name_before_any_comes_round_again(tables):
    hack = shipped("core")
    every_name = [row.text for row in hack.table("given-names").rows]
    sittings = [SittingDraft(id=f"t{n}", table=str(n)) for n in range(tables)]
    event = EventDraft(event=EventPlan(hours=1, spares=1), tables=sittings)
    rollers = Rollers(Roller(hack, "s"), names_a_screen=24)
    EventRoller(event, rollers).roll()
    spares = rollers.screen_names(hack)
    everyone = []
    for table in event.tables:
        here = given_names([*table.named, *table.spares], every_name)
        on_screen = [each.name for each in not_in_game(spares, finish(table), hack)]
        assert len(set(here)) == len(here)
        assert on_screen and set(on_screen).isdisjoint(given_names(table.named, every_name))
        everyone += here
    assert len(set(everyone)) == min(len(everyone), len(every_name))
