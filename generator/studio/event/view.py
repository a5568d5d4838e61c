"""All that the event's screen shows."""

from dataclasses import dataclass
from pathlib import Path

from generator.actions.event import EventRequest
from generator.convention import clashes
from generator.studio.event.board import Board, board_of_event
from generator.studio.event.kit import KitState, state_of_kit
from generator.studio.event.notes import Note, notes_of
from generator.studio.event.opened import Opened, opened_event


@dataclass(frozen=True)
class Printing:
    """The choices that can change at any time, since no roll depends on them."""

    name: str = ""
    paper: str = "letter"
    theme: str = ""
    sides: int = 2


@dataclass(frozen=True)
class EventView:
    game: str
    printing: Printing
    avoid: list[str]
    board: Board
    kit: KitState
    notes: list[Note]
    news: list[str]  # what the change that led to this view has done


def view_of(opened: Opened) -> EventView:
    request, event = opened.request, opened.event
    plan, roller = event.saved.draft.event, event.rollers.event
    board, kit = board_of_event(event), state_of_kit(request, event)
    on_the_board = {each.cause for each in board.clashes}
    notes = notes_of(each for each in request.report.warnings if each.cause not in on_the_board)
    notes += map(Note, clashes.notes_on_gms(event.saved.draft.tables, event.tables))
    printing = Printing(str(plan.name), plan.paper, str(plan.theme), plan.sides)
    return EventView(str(roller.hack.settings.name), printing, sorted(roller.avoid), board, kit, notes, [*event.news])


def view_event(file: Path) -> EventView:
    """Nothing is written. What a typed file lacks is rolled, and is saved with the first change."""
    with opened_event(file, afresh=EventRequest()) as opened:
        return view_of(opened)
