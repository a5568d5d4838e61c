"""An event as `event.yaml` holds it, and a table's labels as its pages show them."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from generator.game.danger import Danger
from generator.game.drafts import CharacterDraft, Draft, GameDraft, MissionDraft, MomentDraft
from generator.game.finishing import finish, finish_character
from generator.game.limits import DEFAULT_HOURS, DEFAULT_PLAYERS, MAX_HOURS, MAX_PARTY
from generator.game.records import Character, Game
from generator.yaml.kinds import AnyCase, Prose, Rows, Words

KitPart = Literal["divider", "packet", "screen", "sheets", "tents", "safety"]


def _words_in(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold())) or text


def table_key(table: str, slot: str) -> tuple[str, str]:
    """What makes two mentions the same table, whatever their letter case and punctuation."""
    return _words_in(table), _words_in(slot)


class _Labels(Draft):
    """Declared apart, so that they come first in the file."""

    table: Prose | None = None
    slot: Prose | None = None
    gm: Prose | None = None


class SittingDraft(GameDraft, _Labels):
    """One table in one slot."""

    spares: Rows[CharacterDraft] | None = None
    moments: Rows[MomentDraft] | None = None  # its party's, in an adventure that all tables share

    @property
    def key(self) -> tuple[str, str]:
        return table_key(self.table or "", self.slot or "")

    @property
    def label(self) -> str:
        """What a message calls it, such as "table 2 (Sat 10:00)"."""
        return f"table {self.table} ({self.slot})" if self.slot else f"table {self.table}"


class EventPlan(Draft):
    """The organiser's choices. The file holds only those that were made."""

    name: Prose = ""
    logo: Prose = ""
    paper: AnyCase[Literal["letter", "a4"]] = "letter"
    theme: Prose = ""
    parts: Annotated[Words[AnyCase[KitPart]], Field(min_length=1)] = list(get_args(KitPart))
    sides: Annotated[int, Field(ge=1, le=2)] = 2
    panels: Annotated[int, Field(ge=3, le=4)] = 4
    start: Prose = ""
    players: Annotated[int, Field(ge=1, le=MAX_PARTY)] = DEFAULT_PLAYERS
    spares: Annotated[int, Field(ge=0, le=MAX_PARTY)] = 0
    hours: Annotated[int, Field(ge=1, le=MAX_HOURS)] = DEFAULT_HOURS
    danger: AnyCase[Danger] = "standard"
    same_mission: bool = False
    set: dict[Prose, Prose] = {}


@dataclass(frozen=True)
class Sitting:
    """All that a table's pages need, besides its game."""

    table: str = ""
    slot: str = ""
    gm: str = ""
    spares: tuple[Character, ...] = ()


class EventDraft(Draft):
    event: EventPlan = Field(default_factory=EventPlan)
    mission: MissionDraft | None = None  # for every table that has none of its own
    tables: Rows[SittingDraft] = []

    def finish_table(self, draft: SittingDraft) -> tuple[Sitting, Game]:
        mission = draft.mission
        if mission is None and self.mission:
            mission = self.mission.model_copy(update={"moments": draft.moments})
        spares = tuple(finish_character(spare, f"spares.{n}") for n, spare in enumerate(draft.spares or [], 1))
        sitting = Sitting(str(draft.table or ""), str(draft.slot or ""), str(draft.gm or ""), spares)
        return sitting, finish(GameDraft(characters=draft.characters, mission=mission))
