"""Makes an event, with or without a sign-up sheet, and brings one up to date with a newer sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.actions.event import SAVED, EventRequest, open_event
from generator.actions.opening import open_hack
from generator.actions.output import numbered_folders, write
from generator.actions.request import Request
from generator.errors import Report
from generator.files import slug_of
from generator.studio.event.changing import check_plan
from generator.studio.event.opened import opened_event
from generator.studio.event.sheet import SheetReading, Upload, reading_of, roster_of
from generator.studio.event.view import EventView, Printing, view_of
from generator.writing import NewFile


@dataclass(frozen=True)
class NewEvent:
    """Its game, hours, players and subjects to avoid are in the `Request`, as they are for the command line."""

    printing: Printing
    # Without a sheet:
    tables: int = 1  # in each slot
    slots: Sequence[str] = ()


def read_sheet(request: Request, upload: Upload) -> SheetReading:
    """For a new event, or for the request's file if it has one."""
    if not request.file:
        return reading_of(upload, open_hack(request), {})
    with opened_event(request) as opened:
        return reading_of(upload, opened.event.rollers.event.hack, opened.event.saved.draft.event.columns)


def _free_folder(parent: Path, name: str) -> Path:
    stem = slug_of(name).lower() or "event"
    folders = numbered_folders(parent, stem)
    return next(each for each in folders if not each.exists() and not each.is_symlink())


def make_event(request: Request, parent: Path, new: NewEvent, upload: Upload | None = None) -> Path:
    """Returns its file, which is in a new folder under `parent`."""
    file, plan = _free_folder(parent, new.printing.name) / SAVED, check_plan(vars(new.printing))
    request = replace(request, output=file.parent)
    if upload:
        roster = roster_of(upload, open_hack(request), {}, request.report)
        wanted = EventRequest(plan, roster=roster, columns=upload.columns)
    else:
        wanted = EventRequest(plan, tables=new.tables, slots=new.slots)
    write(request, [NewFile(file, open_event(request, wanted).as_bytes(file))])
    return file


def take_newer_sheet(request: Request, upload: Upload) -> EventView:
    with opened_event(request) as opened:
        hack, columns = opened.event.rollers.event.hack, opened.event.saved.draft.event.columns
        roster = roster_of(upload, hack, columns, Report())
    with opened_event(request, EventRequest(roster=roster, columns=upload.columns)) as opened:
        if not opened.event.news:
            opened.event.say("The sheet changes nothing.")
        opened.save(f"taking in {upload.path}")
        return view_of(opened)
