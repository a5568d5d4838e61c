"""What a run is asked to do. This imports little, so that `--help` may use it."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from generator.errors import InputError, Report, refusal
from generator.files import shown

DOCUMENTS = ("zine", "packet", "compact", "sheet", "blank", "screen", "cards")
LAYOUTS = ("screen", "booklet", "shop", "bifold", "trifold", "mini")


@dataclass
class Options:
    hack: str | None = None
    seed: str | None = None
    settings: tuple[tuple[str, str], ...] = ()
    avoid: tuple[str, ...] = ()
    paper: str = "letter"
    theme: str | None = None
    output: Path | None = None
    encoding: str = "utf-8"
    as_json: bool = False
    force: bool = False
    strict: bool = False
    quiet: bool = False
    debug: bool = False
    report: Report = field(default_factory=Report)

    def tell(self, message: str) -> None:
        if not self.quiet:
            click.echo(message, err=True)

    def show(self, data: Any, text: str) -> None:
        """A command's result."""
        self.show_warnings()
        click.echo(json.dumps(data, ensure_ascii=False, indent=2, default=str) if self.as_json else text)

    def show_files(self, paths: Iterable[Path], next_step: str, /, **more: Any) -> None:
        names = list(map(shown, paths))
        self.show(more | {"files": names}, "\n".join(names))
        self.tell(next_step)

    def show_warnings(self) -> None:
        """With --strict they stop the run, so this comes before anything is written."""
        warnings, self.report.warnings = self.report.warnings, []
        if warnings and self.strict:
            raise InputError(*warnings, *refusal("stopped by the warnings above, because of --strict").problems)
        for warning in warnings:
            click.echo(warning.describe("warning"), err=True)


def minutes_in(time: str) -> int | None:
    """Since midnight."""
    match = re.fullmatch(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))? *(am|pm)?", time.strip().lower())
    if not match or not (1 <= int(match[1]) <= 12 if match[3] else int(match[1]) <= 23):
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1])
    return hour * 60 + int(match[2] or 0)


def time_of(minutes: int) -> str:
    """As `minutes_in` reads it."""
    return "{:02}:{:02}".format(*divmod(minutes, 60))
