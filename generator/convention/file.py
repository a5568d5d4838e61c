"""`event.yaml`: an event's settings, every table's game, and one block of bookkeeping."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.convention.records import EventDraft, SittingDraft
from generator.errors import Report, refusal
from generator.game.drafts import GameDraft
from generator.game.leaves import Position, record_data
from generator.hack.model import Hack
from generator.rolling.history import History
from generator.saves import format_1
from generator.saves.file import BOOKKEEPING, Bookkeeping, SavedFile, file_bytes, hack_named, read_saved_file
from generator.saves.origins import history_to_save, origin_lines, read_history
from generator.saves.problems import check_ids
from generator.yaml.models import keys_of, read_model

SHARED = "shared"  # begins the addresses of an adventure that all tables share
_PREFACE = """\
# Edit anything here, then run `breathless convention` on this file. Only the tables that changed are made again.
"""


def address_of(sitting: SittingDraft) -> str:
    return Position().at("tables").at("/".join(sitting.key)).address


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

    def as_bytes(self, hack: Hack, destination: Path) -> bytes:
        event, plan = self.draft, self.draft.event
        unchosen = keys_of(type(plan)).keys() - plan.model_fields_set
        content = record_data(event)
        content["event"] = {key: value for key, value in record_data(plan).items() if key not in unchosen}
        origins = list(origin_lines(history_to_save(GameDraft(mission=event.mission)), f"{SHARED}."))
        for sitting in event.tables:
            origins += origin_lines(history_to_save(sitting), f"{address_of(sitting)}.")
        rolled = self.rolled.model_copy(update={"hack": hack_named(hack, destination), "origins": origins})
        return file_bytes(content, rolled, self.file, _PREFACE)


def _check_tables(event: EventDraft, report: Report) -> None:
    seen = set()
    for sitting in event.tables:
        check_ids(sitting, report)
        if sitting.table and sitting.key in seen:
            report.error(f"table {sitting.table} is listed twice", "change its number or its slot", sitting.table)
        seen.add(sitting.key)


def read_event(path: Path, report: Report, encoding: str) -> SavedEvent:
    file = read_saved_file(path, report, encoding)
    if not {"tables", "event"} & {key.lower() for key in file.content}:
        fix = "name an event.yaml; for a sign-up sheet, use --roster; for one game, use `breathless oneshot`"
        raise refusal("this file holds no event", fix, file.whole.get(BOOKKEEPING, file.whole))
    event = read_model(EventDraft, file.content, report)
    if event:
        _check_tables(event, report)
    report.stop_on_errors()
    assert event
    return SavedEvent(event, file.rolled.model_copy(update={"origins": []}), read_history(file.rolled.origins), file)
