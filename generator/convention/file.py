"""`event.yaml`: an event's settings, every table's game, and one block of bookkeeping."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from generator.convention.records import EventDraft, SignedTable, SittingDraft
from generator.errors import Report, refusal
from generator.game.drafts import GameDraft
from generator.game.leaves import Position
from generator.game.text import Id
from generator.rolling.history import History
from generator.saves import format_1
from generator.saves.file import (
    BOOKKEEPING,
    Bookkeeping,
    SavedFile,
    read_saved_file,
)
from generator.saves.origins import read_history
from generator.saves.problems import check_ids
from generator.yaml.models import read_model

SHARED = "shared"  # begins the addresses of an adventure that all tables share
FOLLOWED_BY_TABLES = ("players", "hours", "danger")  # of the plan: a change to one reaches tables that are rolled
PLAN = "event"


def address_of(sitting: SittingDraft) -> str:
    return Position().at("tables").at(sitting.own_id).address


@dataclass
class SavedEvent:
    """With no `file`, it is an event that has not been saved yet."""

    draft: EventDraft = field(default_factory=EventDraft)
    rolled: Bookkeeping = field(default_factory=Bookkeeping)
    history: History = field(default_factory=History)
    file: SavedFile | None = None

    def history_of(self, game: GameDraft, address: str) -> History:
        """Of one table, or of the shared adventure, as it was read."""
        if self.file and self.file.marks:
            return format_1.history_of_table(game)
        return self.history.under(address)

    def plan_history(self) -> History:
        """The plan as it was last saved; or as it is now, if the file does not say."""
        return self.history.under(PLAN) if self.history.has(PLAN) else History.of(self.draft.event)

    def name_tables(self) -> None:
        """Gives each table an id that no other has, or had when the file was saved."""
        event, seen = self.draft, set()
        taken = {*self.history.steps_under("tables"), *(each.id for each in event.every_table)}
        taken |= {each.id for each in event.last_roster or []}
        free = (Id(f"t{n}") for n in count(1) if f"t{n}" not in taken)
        for n, sitting in enumerate(event.every_table, 1):
            if sitting.id is None or address_of(sitting) in seen:  # a table may be a pasted copy of another
                sitting.id = next(free)
            seen.add(address_of(sitting))
            sitting.table = sitting.table or str(n)


def check_tables_differ(event: EventDraft, report: Report) -> None:
    seen = set()
    for sitting in event.tables:
        if sitting.table and sitting.spelling in seen:
            report.error(f"{sitting.label} is listed twice", "change its number or its slot", sitting.table)
        seen.add(sitting.spelling)
    report.stop_on_errors()


def _roster_of_format_1(event: EventDraft) -> list[SignedTable] | None:
    """Such a file does not say who came from a sign-up sheet, so they all did."""
    tables = [
        SignedTable(id=each.id, table=each.table, slot=each.slot, gm=each.gm, signed_up=[*each.player_names.values()])
        for each in event.tables
        if each.gm or each.player_names
    ]
    return tables or None


def holds_an_event(file: SavedFile) -> bool:
    return bool({"tables", PLAN} & {key.lower() for key in file.content})


def read_event(path: Path, report: Report, encoding: str) -> SavedEvent:
    file = read_saved_file(path, report, encoding)
    if not holds_an_event(file):
        fix = "name an event.yaml; for a sign-up sheet, use --roster; for one game, use `breathless oneshot`"
        raise refusal("this file holds no event", fix, file.whole.get(BOOKKEEPING, file.whole))
    event = read_model(EventDraft, file.content, report)
    for sitting in event.tables if event else ():
        check_ids(sitting, report)
    report.stop_on_errors()
    assert event
    check_tables_differ(event, report)
    saved = SavedEvent(event, file.rolled.model_copy(update={"origins": []}), read_history(file.rolled.origins), file)
    saved.name_tables()
    if file.marks:
        event.last_roster = _roster_of_format_1(event)
    return saved
