"""Turns an event's tables into what their pages are made from."""

from generator.convention.file import SHARED
from generator.convention.records import EventDraft, Sitting, SittingDraft, Table
from generator.convention.rollers import Rollers
from generator.game.drafts import GameDraft, MissionDraft
from generator.game.finishing import finish, finish_character
from generator.game.packing import Packed
from generator.game.records import Game
from generator.rolling.adventures.ways import fit_successes
from generator.rolling.names import not_in_game
from generator.saves.problems import check_references


def holder_of(sitting: SittingDraft, event: EventDraft) -> SittingDraft | EventDraft:
    """Whichever has the table's adventure as its `mission`."""
    if sitting.same_adventure_as:
        return next(each for each in event.tables if each.id == sitting.same_adventure_as)
    return sitting if sitting.mission else event


def game_at(sitting: SittingDraft, event: EventDraft) -> GameDraft:
    """An adventure that the table shares is a copy, with its own moments, and with beats that suit its party's size."""
    mission = holder_of(sitting, event).mission or MissionDraft()
    if mission is not sitting.mission:
        mission = mission.duplicate()
        mission.moments = sitting.moments
        mission.players = mission.players and len(sitting.party)
        for beat in (beat for scene in mission.every_scene for beat in scene.beats or []):
            fit_successes(beat, len(sitting.party))
    return GameDraft(characters=sitting.characters, mission=mission)


def finish_table(draft: SittingDraft, event: EventDraft, rollers: Rollers) -> Table:
    draft = draft.for_reading()
    hack, game = rollers.hack_at(draft), finish(game_at(draft, event))
    sitting = Sitting(
        id=draft.own_id,
        table=str(draft.table or ""),
        slot=str(draft.slot or ""),
        gm=str(draft.gm or ""),
        spares=tuple(finish_character(spare, f"spares.{n}") for n, spare in enumerate(draft.spares or [], 1)),
        adventure=str(draft.same_adventure_as or (draft.id if draft.mission else SHARED)),
        asked_to_avoid=tuple(map(str, draft.avoid or ())),
    )
    with_spares = Game((*game.characters, *sitting.spares), game.mission)
    check_references(with_spares, hack, rollers.event.report)
    names = tuple(not_in_game(rollers.screen_names(hack), with_spares, hack))
    mission = game.mission
    assert mission
    plot, site_plan = str(mission.plot or mission.title), mission.site.plan if mission.site else ()
    return Table(sitting, Packed(game), hack, rollers.avoid_at(draft), names, plot, site_plan)
