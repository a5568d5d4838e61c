"""What a tab is looking at. It is all in the tab's address, so the server remembers nothing about any tab."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from generator.actions.request import Layout
from generator.game.danger import Danger
from generator.game.limits import MAX_HOURS, MAX_PARTY

GameDocument = Literal["packet", "sheet", "screen", "cast", "compact", "cards", "blank"]
Short = Annotated[str, Field(max_length=200)]
PathText = Annotated[str, Field(max_length=2_000)]


class Message(BaseModel):
    """Something that the page sends."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Options(Message):
    """As the command line's options of these names. None is no choice."""

    seed: Short | None = None
    players: Annotated[int, Field(ge=1, le=MAX_PARTY)] | None = None
    hours: Annotated[int, Field(ge=1, le=MAX_HOURS)] | None = None
    danger: Danger | None = None
    start: Short | None = None
    avoid: tuple[Short, ...] | None = None
    paper: Literal["letter", "a4"] | None = None
    theme: PathText | None = None
    large_print: bool | None = None
    faces: bool | None = None
    panels: Annotated[int, Field(ge=3, le=4)] | None = None
    orientation: Literal["portrait", "landscape"] | None = None


class View(Options):
    """A saved `file` alone is there to be changed. With options, or with no file, it is a trial that is not saved."""

    file: PathText = ""  # from the studio's folder
    hack: PathText | None = None
    set: tuple[PathText, ...] = ()  # each is FIELD=VALUE
    document: GameDocument | Literal["zine"] = "packet"
    layout: Layout = "screen"
    size: Literal["half-letter", "a5", "letter", "a4"] | None = None

    @property
    def game(self) -> "View":
        """Without what only chooses among its documents."""
        return self.model_copy(update={"document": "packet", "layout": "screen", "size": None})

    @property
    def is_saved(self) -> bool:
        return bool(self.file) and self.game == View(file=self.file)
