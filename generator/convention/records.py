"""An event as `event.yaml` holds it, and a table as its pages show it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import Field

from generator.convention.bookings import person_key
from generator.convention.slots import slot_key
from generator.game.danger import Danger
from generator.game.drafts import ONE_VALUE, CharacterDraft, Draft, GameDraft, IdField, MissionDraft, MomentDraft
from generator.game.limits import DEFAULT_HOURS, DEFAULT_PLAYERS, MAX_HOURS, MAX_PARTY
from generator.game.packing import Packed
from generator.game.records import Character, Game, Person
from generator.hack.model import Hack
from generator.yaml.kinds import AnyCase, Flag, Prose, Rows, Whole, Words

KitPart = Literal["divider", "packet", "screen", "sheets", "tents", "cast", "safety"]
_TABLES_KEPT = 10_000
Hours = Annotated[int, Field(ge=1, le=MAX_HOURS)]


def _words_in(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold())) or text


@lru_cache(maxsize=_TABLES_KEPT)
def table_key(table: str, slot: str) -> tuple[str, str]:
    """What makes two mentions the same table, however its number and its slot are spelled."""
    return _words_in(table), slot_key(slot)


class Labels(Draft):
    """What a sign-up sheet can say of a table, besides who plays at it."""

    identity = "id"
    id: IdField | None = None
    table: Prose | None = None
    slot: Prose | None = None
    gm: Prose | None = None
    hack: Prose | None = None
    avoid: Annotated[Words[Prose] | None, ONE_VALUE] = None
    hours: Hours | None = None
    danger: AnyCase[Danger] | None = None

    @property
    def key(self) -> tuple[str, str]:
        return table_key(self.table or "", self.slot or "")

    @property
    def spelling(self) -> tuple[str, str]:
        """Two tables in a file must differ in this. They may have one `key`, and be “Sat 10:00” and “Sat 10am”."""
        return _words_in(self.table or ""), _words_in(self.slot or "")

    @property
    def gm_key(self) -> str:
        return person_key(self.gm or "")

    @property
    def label(self) -> str:
        """What a message calls it, such as "table 2 (Sat 10:00)"."""
        return f"table {self.table} ({self.slot})" if self.slot else f"table {self.table}"


LABELS = tuple(name for name in Labels.model_fields if name not in (*Draft.model_fields, "id"))


class SittingDraft(GameDraft, Labels):
    """One table in one slot."""

    same_adventure_as: IdField | None = None  # the id of the table that holds it
    spares: Rows[CharacterDraft] | None = None
    moments: Rows[MomentDraft] | None = None  # its party's, in an adventure that it does not hold

    def for_reading(self) -> Self:
        """The same table, whose adventure can be read without staying unpacked."""
        return self.model_copy(update={"mission": self.mission and self.mission.model_copy()})

    @property
    def seated(self) -> list[str]:
        return [each.player for each in self.party if each.player]

    @property
    def player_names(self) -> dict[str, str]:
        """Of those who are seated, by `person_key`."""
        return {person_key(each.player): str(each.player) for each in self.party if each.player}


class SignedTable(Labels):
    """A table as the last sign-up sheet gave it."""

    signed_up: Rows[Prose] = []
    wishes: dict[Prose, dict[Prose, Prose]] | None = None  # by player
    open_seats: Whole | None = None
    wishes_for_open_seats: Rows[dict[Prose, Prose]] | None = None

    @property
    def seated(self) -> list[str]:
        return list(self.signed_up)


class EventPlan(Draft):
    """The organiser's choices. The file holds only those that were made."""

    name: Prose = ""
    logo: Prose = ""
    paper: AnyCase[Literal["letter", "a4"]] = "letter"
    theme: Prose = ""
    parts: Annotated[Words[AnyCase[KitPart]], Field(min_length=1)] = list(get_args(KitPart))
    sides: Annotated[int, Field(ge=1, le=2)] = 2
    panels: Annotated[int, Field(ge=3, le=4)] = 4
    large_print: Flag = False
    faces: Flag = True
    start: Prose = ""
    players: Annotated[int, Field(ge=1, le=MAX_PARTY)] = DEFAULT_PLAYERS
    spares: Annotated[int, Field(ge=0, le=MAX_PARTY)] = 0
    hours: Hours = DEFAULT_HOURS
    danger: AnyCase[Danger] = "standard"
    same_mission: bool = False
    set: dict[Prose, Prose] = {}
    columns: dict[Prose, Prose] = {}  # of the sign-up sheet: a heading for each role

    def chooses(self, name: str) -> bool:
        return name in self.model_fields_set


class EventDraft(Draft):
    event: EventPlan = Field(default_factory=EventPlan)
    mission: MissionDraft | None = None  # for every table that has no other
    tables: Rows[SittingDraft] = []
    retired: Rows[SittingDraft] | None = None  # tables that have left the sign-up sheet, with all that they had
    last_roster: Rows[SignedTable] | None = None  # what the next one is compared with

    @property
    def every_table(self) -> list[SittingDraft]:
        return [*self.tables, *(self.retired or [])]


@dataclass(frozen=True)
class Sitting:
    """All that a table's pages need, besides its game."""

    id: str = ""  # which stays the same when its number, slot or GM changes
    table: str = ""
    slot: str = ""
    gm: str = ""
    spares: tuple[Character, ...] = ()
    adventure: str = ""  # tables with the same one play the same adventure, each with its own party and moments
    asked_to_avoid: tuple[str, ...] = ()  # as they were typed: the game may know nothing of some


class Table(NamedTuple):
    """A table that is ready to print."""

    sitting: Sitting
    packed_game: Packed[Game]
    hack: Hack
    avoid: frozenset[str]  # the event's subjects and its own
    screen_names: tuple[Person, ...]
    plot: str  # or the title of an adventure that has none; kept here so that tables are compared without unpacking
    site_plan: object  # which tells apart two sites with one objective

    @property
    def game(self) -> Game:
        return self.packed_game.read()
