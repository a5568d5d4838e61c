"""Gets an event ready to print: reads its file and its sign-up sheet, and rolls what it lacks."""

import base64
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.actions.opening import fresh_seed, is_hack_of_file, open_hack, subjects_to_avoid
from generator.actions.printing import SCREEN_NAMES
from generator.actions.request import OUTPUT, Choices, Request
from generator.actions.saving import list_paths
from generator.bundled import theme_names
from generator.convention.file import SHARED, SavedEvent, address_of, read_event
from generator.convention.orders import table_orders
from generator.convention.records import EventDraft, EventPlan
from generator.convention.rolling import SHARED_LABEL, fill_event, notice_edits
from generator.convention.roster import read_roster
from generator.convention.seating import add_tables, seat_roster
from generator.convention.table_pdf import TableOrder
from generator.documents.printer import Order, Printer
from generator.errors import refusal
from generator.files import shown, slug_of
from generator.game.records import Game
from generator.press.images import read_image
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.saves.file import path_from
from generator.saves.problems import check_keys, check_links
from generator.writing import NewFile

SAVED = "event.yaml"
_CHOICES_IN_A_PLAN = ("players", "hours", "danger", "paper", "theme", "start", "panels")
_FOR_TABLES_STILL_TO_ROLL = {
    "hours": "--hours",
    "danger": "--danger",
    "players": "--players",
    "same_mission": "--same-mission",
    "set": "--set",
}


@dataclass(frozen=True)
class EventRequest:
    """What is asked of an event, beyond what any run may ask."""

    changes: Mapping[str, object]  # to its plan, by field
    defaults: Mapping[str, object]  # for fields that no file has settled
    tables: int | None = None
    slots: Sequence[str] = ()
    roster: Path | None = None
    logo: Path | None = None


@dataclass
class Kit:
    """An event that is rolled, and ready to print."""

    saved: SavedEvent
    folder: Path
    printer: Printer
    orders: dict[Path, TableOrder]
    logo_copy: list[NewFile]
    changed: set[str]  # the fields of its plan that this run gave
    rolled_again: list[str]  # a sentence for each table at which something was

    @property
    def seed(self) -> str:
        return self.printer.order.seed

    @property
    def command(self) -> str:
        return f"breathless convention {shlex.quote(shown(self.folder / SAVED))}"


def _for_the_plan(choices: Choices) -> dict[str, object]:
    return {name: value for name in _CHOICES_IN_A_PLAN if (value := getattr(choices, name)) is not None}


def _update_plan(request: Request, wanted: EventRequest, plan: EventPlan, folder: Path) -> set[str]:
    """Returns the fields that were asked for. A theme's folder is kept as the new `event.yaml` will see it."""
    changes = {**wanted.changes, **_for_the_plan(request.asked)}
    if request.settings:
        changes["set"] = plan.set | dict(request.settings)
    defaults = {} if request.file else {"paper": "letter", **wanted.defaults, **_for_the_plan(request.defaults)}
    if request.file and plan.theme and plan.theme.lower() not in theme_names():
        plan.theme = str(request.file.parent / plan.theme)
    for name, value in (defaults | changes).items():
        setattr(plan, name, value)
    if plan.theme and plan.theme.lower() not in theme_names():
        plan.theme = path_from(folder / SAVED, Path(plan.theme))
    return set(changes)


def _warn_of_what_cannot_change(request: Request, wanted: EventRequest, saved: SavedEvent, changed: set[str]) -> None:
    if not any(sitting.party for sitting in saved.draft.tables):
        return
    for name, option in _FOR_TABLES_STILL_TO_ROLL.items():
        if name in changed and not (name == "players" and wanted.roster):
            cause = f"{option} is for new tables: those that are already rolled stay as they are"
            request.report.warn(cause, f"to change one, edit it in {SAVED}")
    if request.asked.seed not in (None, saved.rolled.seed) and saved.rolled.seed:
        request.report.warn(f"the event keeps its seed, {saved.rolled.seed}", "for another event, leave FILE out")


def _open_roller(request: Request, saved: SavedEvent) -> Roller:
    hack, rolled = open_hack(request, saved.rolled), saved.rolled
    if request.asked.hack and saved.draft.tables and not is_hack_of_file(hack, request, rolled):
        raise refusal(f"this event was rolled for `{rolled.hack}`", "leave out --hack, or start another event")
    rolled.avoid = sorted(subjects_to_avoid(request, hack, rolled))
    rolled.seed = rolled.seed or fresh_seed(request, hack)
    return Roller(hack, rolled.seed, avoid=frozenset(rolled.avoid), report=request.report)


def _seat_everyone(request: Request, wanted: EventRequest, saved: SavedEvent, roller: Roller) -> None:
    event = saved.draft
    if wanted.roster:
        bookings = read_roster(wanted.roster, request.encoding, request.report)
        fewest_seats = request.asked.players or (None if request.file else request.defaults.players)
        seat_roster(event, bookings, fewest_seats or 0, roller)
    if wanted.tables or wanted.slots:
        in_first_slot = [each for each in event.tables if each.slot == event.tables[0].slot]
        add_tables(event, wanted.tables or len(in_first_slot), wanted.slots)
    if not event.tables:
        raise refusal("the event has no tables", "say how many with --tables")


def _take_logo(request: Request, wanted: EventRequest, plan: EventPlan, folder: Path) -> tuple[str, list[NewFile]]:
    """As a data: URL, and as a copy in the kit, so that a reprint does not depend on where the logo was."""
    path = wanted.logo or (request.file.parent / plan.logo if request.file and plan.logo else None)
    if path is None:
        return "", []
    data, kind = read_image(path)
    plan.logo = f"event-logo{path.suffix.lower()}"
    return f"data:{kind};base64,{base64.b64encode(data).decode()}", [NewFile(folder / plan.logo, data, "logo")]


def _open_printer(request: Request, roller: Roller, plan: EventPlan, folder: Path) -> Printer:
    request.stop_if_strict()
    is_shipped = not plan.theme or plan.theme.lower() in theme_names()
    theme = plan.theme if is_shipped else str((folder / plan.theme).resolve())
    hack_folder = roller.hack.layers[-1].folder
    order = Order(hack_folder, Game(), roller.seed, plan.paper, theme or None, request.encoding, roller.avoid)
    return Printer(roller.hack, order, request.report)


def _kit_folder(request: Request, seed: str) -> Path:
    if request.output and request.output.suffix.lower() != ".pdf":
        return request.output
    if request.file and request.file.name == SAVED:
        return request.file.parent
    return OUTPUT / f"event-{slug_of(seed) or 'seed'}"


def _notes_on_rerolls(event: EventDraft, revisions: Mapping[str, Revision]) -> list[str]:
    labels = {SHARED: SHARED_LABEL} | {address_of(sitting): sitting.label for sitting in event.tables}
    return [
        f"Rolled again for {label}: {list_paths(revisions[address].rolled_again)}."
        for address, label in labels.items()
        if address in revisions and revisions[address].rolled_again
    ]


def open_kit(request: Request, wanted: EventRequest) -> Kit:
    saved = read_event(request.file, request.report, request.encoding) if request.file else SavedEvent()
    event, roller = saved.draft, _open_roller(request, saved)
    folder = _kit_folder(request, roller.seed)
    changed = _update_plan(request, wanted, event.event, folder)
    _warn_of_what_cannot_change(request, wanted, saved, changed)
    logo, logo_copy = _take_logo(request, wanted, event.event, folder)
    revisions = notice_edits(saved, roller)
    _seat_everyone(request, wanted, saved, roller)
    screen_names = fill_event(event, roller, SCREEN_NAMES, revisions, request.force)
    if saved.file:
        check_keys(event, roller.hack, request.report)
        for sitting in event.tables:
            check_links(sitting, roller.hack, request.report)
    printer = _open_printer(request, roller, event.event, folder)
    orders = table_orders(event, printer, screen_names, logo, folder)
    return Kit(saved, folder, printer, orders, logo_copy, changed, _notes_on_rerolls(event, revisions))
