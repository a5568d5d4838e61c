"""An event's kit: whether it is built, building it, and its files."""

import io
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from generator.actions.event import SAVED, EventRequest, OpenEvent
from generator.actions.kit import Stage, finished_run, print_kit, save_event, unprinted_tables
from generator.actions.opening_kit import Kit, kit_for, open_kit
from generator.actions.request import Request
from generator.actions.tidying_kit import REPRINT
from generator.convention.gm_pdf import tables_by_gm
from generator.convention.reprints import LastRun
from generator.errors import InputError, refusal
from generator.files import read_bytes
from generator.studio.event.notes import notes_of
from generator.studio.event.opened import opened_event
from generator.studio.problems import Notice
from generator.studio.serving.jobs import Download, Progress
from generator.tables.grammar import capitalised
from generator.tables.model import spans

_LARGEST_FILE = 2_000  # megabytes
# What each stage is called, and where it starts and ends on the bar. Tables take most of the time.
_STAGES: dict[Stage, tuple[str, int, int]] = {
    "tables": ("Laying out the tables", 30, 800),
    "gms": ("Gathering each GM’s pages", 800, 880),
    "stocks": ("Sorting the pages by paper", 880, 950),
    "index": ("Writing the index", 950, 980),
    "reprint": ("Gathering what has changed", 980, 1_000),
}
_WHOLE_BAR = 1_000
_ON_EACH_STOCK = {
    "packets": "dividers, packets and handouts",
    "sheets": "character sheets",
    "card": "screens, name tents and cards",
}
_TITLES = {
    "index.pdf": "Index and print order",
    "index.csv": "Every seat, as a spreadsheet",
    REPRINT: "Only what has changed",
}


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
    errors: list[Notice] = field(default_factory=list)  # which stop a build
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
        return "pages " + "; ".join(f"{spans(pages)} as for {capitalised(stock)}" for stock, pages in parts)
    if name.startswith("by-stock/"):
        return _ON_EACH_STOCK.get(Path(name).stem.partition("-")[0], "")
    return "changed, so send it again" if name in last.for_gms else ""


def _files(kit: Kit, last: LastRun) -> list[KitFile]:
    titles, files = _titles(kit), []
    for name in last.files:
        path = kit.folder / name
        title = titles.get(path) or capitalised(path.stem.replace("-", ", volume "))
        files.append(KitFile(name, name.rpartition("/")[0], title, path.stat().st_size, _remark(name, last)))
    return files


def _check_its_name(request: Request) -> None:
    """A kit keeps its event under that name, so building from another file would leave two that drift apart."""
    if request.file and request.file.name != SAVED:
        raise refusal(
            f"a kit is built from a file called {SAVED}", f"rename {request.file.name}, in a folder of its own"
        )


def state_of_kit(request: Request, event: OpenEvent) -> KitState:
    """What stops a build, such as a missing logo, does not hide the tables."""
    try:
        _check_its_name(request)
        kit = kit_for(request, event)
        was_built = LastRun.read(kit.folder, event.seed) is not None
        last = finished_run(kit)
        if last is None:
            return KitState(len(kit.orders) - len(unprinted_tables(kit)), was_built)
    except InputError as error:
        return KitState(errors=notes_of(error.problems, "error"))
    pages = sum(len(table.printed) for table in last.tables.values())
    return KitState(len(kit.orders), True, [], _files(kit, last), pages, pages // event.saved.draft.event.sides)


def prepare_to_build(request: Request) -> None:
    """A typed file has no seed until it is saved, and the kit must have the characters that the page showed."""
    _check_its_name(request)
    with opened_event(request) as opened:
        if opened.event.saved.file and not opened.event.saved.file.is_ours:
            opened.save("rolling the event")


def build_kit(request: Request, progress: Progress) -> dict[str, list[Notice]]:
    """Each table is saved when it is made, so a build that is stopped goes on from there."""

    def tell(stage: Stage, done: int, total: int) -> None:
        doing, start, end = _STAGES[stage]
        count = f" ({done} of {total} done)" if total > 1 else ""
        progress(start + (end - start) * done // max(total, 1), _WHOLE_BAR, doing + count)

    progress(0, _WHOLE_BAR, "Reading the event")
    kit = open_kit(request, EventRequest())
    on_show = list(request.report.warnings)
    unprinted = unprinted_tables(kit)
    save_event(request, kit, unprinted)
    print_kit(request, kit, unprinted, tell)
    return {"warnings": notes_of((each for each in request.report.warnings if each not in on_show), "warning")}


def download_of(request: Request, name: str) -> Download:
    """One of the kit's files, or with no name a zip of them all. A kit that is out of date gives nothing."""
    with opened_event(request) as opened:
        folder, last = opened.event.folder, finished_run(kit_for(opened.request, opened.event))
    if last is None:
        raise refusal("the event has changed since its kit was built", "build the kit again")
    if name and name not in last.files:
        raise refusal(f"the kit has no file {name}")
    if name:
        return Download(f"{folder.name}-{Path(name).name}", read_bytes(folder / name, _LARGEST_FILE))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:  # PDFs are compressed already
        for each in last.files:
            archive.writestr(f"{folder.name}/{each}", read_bytes(folder / each, _LARGEST_FILE))
    return Download(f"{folder.name}.zip", data.getvalue())
