"""An event's kit: whether it is built, building it, and its files."""

import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from generator.actions.event import EventRequest, OpenEvent
from generator.actions.kit import Stage, finished_run, print_kit, save_event, unprinted_tables
from generator.actions.opening_kit import Kit, kit_for, open_kit
from generator.actions.request import Request
from generator.actions.tidying_kit import REPRINT
from generator.convention.gm_pdf import tables_by_gm
from generator.convention.reprints import LastRun
from generator.errors import InputError, refusal
from generator.files import read_bytes
from generator.studio.event.notes import Note, notes_of
from generator.studio.event.opened import opened_event
from generator.tables.grammar import capitalised
from generator.tables.model import spans

_LARGEST_FILE = 2_000  # megabytes
# What each stage is called, and where it starts and ends on the bar. Tables take most of the time.
_STAGES: dict[Stage, tuple[str, float, float]] = {
    "tables": ("Laying out the tables", 0.04, 0.8),
    "gms": ("Gathering each GM’s pages", 0.8, 0.88),
    "stocks": ("Sorting the pages by paper", 0.88, 0.95),
    "index": ("Writing the index", 0.95, 0.98),
    "reprint": ("Gathering what has changed", 0.98, 1),
}
_TITLES = {
    "index.pdf": "Index and print order",
    "index.csv": "Every seat, as a spreadsheet",
    REPRINT: "Only what has changed",
}


@dataclass(frozen=True)
class Progress:
    doing: str
    share: float = 0  # of the whole build, from 0 to 1
    done: int = 0  # of this stage's files
    total: int = 0


@dataclass(frozen=True)
class KitFile:
    name: str  # its path in the kit
    group: str  # by-stock, by-table, by-gm, or "" for the organiser's own
    title: str
    size: int
    remark: str = ""


@dataclass(frozen=True)
class KitState:
    """It lists files only when they all show the event as it is now."""

    tables_made: int = 0
    was_built: bool = False  # at some time
    errors: list[Note] = field(default_factory=list)  # which stop a build
    files: list[KitFile] = field(default_factory=list)
    pages: int = 0
    leaves: int = 0


def _titles(kit: Kit) -> dict[Path, str]:
    titles = {kit.folder / name: title for name, title in _TITLES.items()}
    for path, order in kit.orders.items():
        titles[path] = " · ".join(filter(None, [order.sitting.slot, f"Table {order.sitting.table}"]))
    for path, tables in tables_by_gm(kit.orders, kit.folder).items():
        titles[path] = kit.orders[tables[0]].sitting.gm
    return titles


def _remark(name: str, last: LastRun) -> str:
    if name == REPRINT:
        parts = [(stock, range(first, end + 1)) for stock, (first, end) in last.reprint.items()]
        return "; ".join(f"{stock}: {'pages' if len(pages) > 1 else 'page'} {spans(pages)}" for stock, pages in parts)
    return "changed, so send it again" if name in last.for_gms else ""


def _files(kit: Kit, last: LastRun) -> list[KitFile]:
    titles, files = _titles(kit), []
    for name in last.files:
        path = kit.folder / name
        title = titles.get(path) or capitalised(path.stem.replace("-", ", volume "))
        files.append(KitFile(name, name.rpartition("/")[0], title, path.stat().st_size, _remark(name, last)))
    return files


def state_of_kit(request: Request, event: OpenEvent) -> KitState:
    """What stops a build, such as a missing logo, does not hide the tables."""
    try:
        kit = kit_for(request, event)
        was_built = LastRun.read(kit.folder, event.seed) is not None
        last = finished_run(kit)
        if last is None:
            return KitState(len(kit.orders) - len(unprinted_tables(kit)), was_built)
    except InputError as error:
        return KitState(errors=notes_of(error.problems))
    pages = sum(len(table.printed) for table in last.tables.values())
    return KitState(len(kit.orders), True, [], _files(kit, last), pages, pages // event.saved.draft.event.sides)


def build_kit(file: Path, on_progress: Callable[[Progress], None]) -> list[Note]:
    """Returns its warnings. Each table is saved when it is made, so a build that is stopped goes on from there."""

    def tell(stage: Stage, done: int, total: int) -> None:
        doing, start, end = _STAGES[stage]
        on_progress(Progress(doing, start + (end - start) * done / max(total, 1), done, total))

    on_progress(Progress("Reading the event"))
    request = Request(file=file)
    kit = open_kit(request, EventRequest())
    of_the_event = list(request.report.warnings)
    unprinted = unprinted_tables(kit)
    save_event(request, kit, unprinted)
    print_kit(request, kit, unprinted, tell)
    return notes_of(each for each in request.report.warnings if each not in of_the_event)


def _current_files(file: Path) -> list[str]:
    with opened_event(file) as opened:
        last = finished_run(kit_for(opened.request, opened.event))
    if last is None:
        raise refusal("the event has changed since its kit was built", "build the kit again")
    return last.files


def kit_file(file: Path, name: str) -> bytes:
    if name not in _current_files(file):
        raise refusal(f"the kit has no file {name}")
    return read_bytes(file.parent / name, _LARGEST_FILE)


def kit_zip(file: Path) -> bytes:
    """It is not compressed, since PDFs are already."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in _current_files(file):
            archive.writestr(f"{file.parent.name}/{name}", read_bytes(file.parent / name, _LARGEST_FILE))
    return data.getvalue()
