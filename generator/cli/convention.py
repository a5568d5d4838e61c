"""The `convention` command."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from generator.cli import options as o
from generator.errors import suggest
from generator.jobs.options import Options

PARTS = ("divider", "packet", "screen", "sheets", "tents", "safety")


def _parts(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str] | None:
    spellings = {spelling: part for part in PARTS for spelling in (part.rstrip("s"), part.rstrip("s") + "s")}
    words = [word for value in values for word in value.lower().replace(",", " ").split()]
    for word in words:
        if word not in spellings:
            raise click.BadParameter(f"there is no part `{word}`; {suggest(word, PARTS)}")
    return [part for part in PARTS if part in map(spellings.get, words)] or None


@click.command(epilog='Example: breathless convention --tables 40 --players 5 --event "GrimCon" --spares 1')
@o.file_argument
@click.option("--tables", type=click.IntRange(min=1), help="How many tables, in each slot.")
@o.players
@o.hours
@o.start
@click.option("--roster", type=click.Path(path_type=Path), metavar="FILE", help="A sign-up sheet, CSV or xlsx.")
@click.option("--slot", "slots", metavar="TEXT", multiple=True, help='A time slot, as in "Sat 10:00". Repeatable.')
@click.option("--event", "--name", "name", metavar="TEXT", help="The event's name.")
@click.option("--logo", type=click.Path(path_type=Path), metavar="FILE", help="Its logo: PNG, JPEG or SVG.")
@click.option("--spares", type=click.IntRange(0, 8), help="Spare pregens a table.  [default: 0]")
@click.option("--same-mission", is_flag=True, default=None, help="One adventure for every table.")
@click.option("--parts", metavar="LIST", multiple=True, callback=_parts, help=f"Any of: {', '.join(PARTS)}.")
@o.option("--sides", type=click.IntRange(1, 2), help="Sides a leaf. With 2, pages are padded for it.  [default: 2]")
@o.option("--panels", type=click.IntRange(3, 4), help="Panels in each screen.  [default: 4]")
@click.option("--only", metavar="TABLE", help="Reprint one table of FILE. Add --slot if it plays in several.")
@o.shared(o.SEED, o.FIXING, o.PRINTING)
def convention(
    options: Options,
    file: Path | None,
    tables: int | None,
    roster: Path | None,
    slots: tuple[str, ...],
    logo: Path | None,
    only: str | None,
    **plan: Any,
) -> None:
    """Print everything for an event, sorted by table.

    Writes a PDF for each table, a PDF for each paper stock, an index, and event.yaml. Pass event.yaml as FILE to
    finish an interrupted run, print your edits, add tables, or reprint one with --only.
    """
    if not (file or tables or roster):
        raise click.UsageError("say how many tables with --tables, or give a sign-up sheet with --roster")
    if only and (not file or tables or roster):
        raise click.UsageError("--only reprints a table of FILE, so it needs event.yaml, and no --tables or --roster")
    if roster and slots:
        raise click.UsageError("with --roster, the slots come from the sign-up sheet")
    from generator.jobs.event import EventJob

    # A saved event keeps its paper unless the command line itself says otherwise.
    source = click.get_current_context().get_parameter_source
    for name in ("paper", "theme"):
        plan[name] = getattr(options, name) if not file or source(name) == ParameterSource.COMMANDLINE else None
    job = EventJob(options, file, {name: value for name, value in plan.items() if value is not None}, logo)
    if only:
        return job.reprint(only, slots)
    job.seat(tables, slots, roster)
    job.print_kit()
