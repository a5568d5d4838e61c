"""Makes an event, with or without a sign-up sheet, and brings one up to date with a newer sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from generator.actions.event import SAVED, EventRequest, open_event
from generator.actions.opening import open_hack
from generator.actions.output import write
from generator.actions.request import Choices, Request
from generator.convention.file import read_event
from generator.convention.records import EventPlan
from generator.errors import Report
from generator.files import slug_of
from generator.hack.model import Hack
from generator.studio.event.changing import check_plan
from generator.studio.event.opened import opened_event
from generator.studio.event.sheet import SheetReading, Upload, reading_of, roster_of
from generator.studio.event.view import EventView, Printing, view_of
from generator.writing import NewFile


@dataclass(frozen=True)
class NewEvent:
    printing: Printing
    game: str | None = None  # a shipped game's name, or a hack's folder
    hours: int | None = None  # None lets each slot's length say
    avoid: Sequence[str] = ()
    players: int | None = None  # with a sheet, open seats are added up to this many
    # Without a sheet:
    tables: int | None = None  # in each slot
    slots: Sequence[str] = ()
    seed: str | None = None


def read_sheet(upload: Upload, game: str | None = None) -> SheetReading:
    return reading_of(upload, open_hack(Request(Choices(hack=game))), {})


def _game_and_plan(request: Request) -> tuple[Hack, EventPlan]:
    assert request.file
    saved = read_event(request.file, request.report, request.encoding)
    return open_hack(request, saved.rolled), saved.draft.event


def read_newer_sheet(file: Path, upload: Upload) -> SheetReading:
    hack, plan = _game_and_plan(Request(file=file))
    return reading_of(upload, hack, plan.columns)


def _free_folder(parent: Path, name: str) -> Path:
    stem = slug_of(name).lower() or "event"
    folders = (parent / (stem if n == 1 else f"{stem}-{n}") for n in count(1))
    return next(each for each in folders if not each.exists() and not each.is_symlink())


def make_event(parent: Path, new: NewEvent, upload: Upload | None = None) -> Path:
    """Returns its file, which is in a new folder under `parent`."""
    printing = new.printing
    file = _free_folder(parent, printing.name) / SAVED
    plan = check_plan({**vars(printing), "hours": new.hours, "players": new.players})
    request = Request(Choices(hack=new.game, seed=new.seed), avoid=tuple(new.avoid), output=file.parent)
    if upload:
        roster = roster_of(upload, open_hack(request), {}, request.report)
        wanted = EventRequest(plan, roster=roster, columns=upload.columns)
    else:
        wanted = EventRequest(plan, tables=max(new.tables or 1, 1), slots=new.slots)
    write(request, [NewFile(file, open_event(request, wanted).as_bytes(file))])
    return file


def take_newer_sheet(file: Path, upload: Upload) -> EventView:
    hack, plan = _game_and_plan(Request(file=file))
    roster = roster_of(upload, hack, plan.columns, Report())
    with opened_event(file, afresh=EventRequest(roster=roster, columns=upload.columns)) as opened:
        if not opened.event.news:
            opened.event.say("The sheet changes nothing.")
        opened.save()
        return view_of(opened)
