"""What a run is asked to do, and what it gives back. This imports little, so that `--help` may use it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from generator.errors import InputError, Report, refusal

Document = Literal["zine", "packet", "compact", "sheet", "blank", "screen", "cards"]
Layout = Literal["screen", "booklet", "shop", "bifold", "trifold", "mini"]
OUTPUT = Path("output")


@dataclass(frozen=True)
class Choices:
    """What a saved file can also say. None is no choice."""

    hack: str | None = None
    seed: str | None = None
    players: int | None = None
    hours: int | None = None
    danger: str | None = None
    paper: str | None = None
    theme: str | None = None
    start: str | None = None  # as in 19:00
    panels: int | None = None
    orientation: str | None = None
    large_print: bool | None = None
    faces: bool | None = None


@dataclass(frozen=True)
class Request:
    """What is `asked` beats what the `file` says, and that beats the `defaults`."""

    asked: Choices = Choices()
    defaults: Choices = Choices()  # from BREATHLESS_PAPER and the like
    file: Path | None = None
    table: str | None = None  # of the file, when that is an event
    slot: str | None = None
    settings: tuple[tuple[str, str], ...] = ()  # from --set
    avoid: tuple[str, ...] = ()
    output: Path | None = None
    encoding: str = "utf-8"
    force: bool = False
    strict: bool = False
    report: Report = field(default_factory=Report)  # where the run leaves its warnings

    def stop_if_strict(self) -> None:
        """Called before anything is written."""
        if self.strict and self.report.warnings:
            warnings, self.report.warnings = self.report.warnings, []
            raise InputError(*warnings, *refusal("stopped by the warnings above, because of --strict").problems)


@dataclass
class Outcome:
    """The files that a run wrote, and what to tell the person who asked for them."""

    paths: list[Path]
    advice: list[str]
    details: dict[str, object] = field(default_factory=dict)  # for --json, beside the files
