"""The `convention` command."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.actions.request import Outcome, Request
from generator.cli import options
from generator.cli.running import is_from_environment, shared
from generator.cli.terminal import Terminal
from generator.errors import suggest

if TYPE_CHECKING:
    from generator.actions.opening_kit import Kit


PARTS = ("divider", "packet", "screen", "sheets", "tents", "cast", "safety")


def _parts(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str] | None:
    """Reads --parts, whether each is singular or plural."""
    spellings = {part.rstrip("s") + ending: part for part in PARTS for ending in ("", "s")}
    words = [word for value in values for word in value.lower().replace(",", " ").split()]
    for word in words:
        if word not in spellings:
            raise click.BadParameter(f"there is no part `{word}`; {suggest(word, PARTS)}")
    return [part for part in PARTS if part in map(spellings.get, words)] or None


def _print_kit(request: Request, terminal: Terminal, kit: "Kit") -> Outcome:
    from generator.actions.kit import print_kit, save_event, unprinted_tables

    unprinted = unprinted_tables(kit)
    save_event(request, kit, unprinted)
    terminal.show_warnings()
    if made := len(kit.orders) - len(unprinted):
        terminal.tell(f"Tables already made: {made}. To make: {len(unprinted)}.")
    shown_on = sys.stderr if sys.stderr.isatty() and not terminal.quiet else io.StringIO()
    try:
        with click.progressbar(length=len(unprinted), label="Tables", show_pos=True, file=shown_on) as bar:

            def show(stage: str, done: int, total: int) -> None:
                if stage == "tables" and done > made:
                    bar.update(1)

            return print_kit(request, kit, unprinted, show)
    except BaseException:
        terminal.tell(f"Stopped. The finished tables are kept. To go on, run: {kit.event.command}")
        raise


@click.command(epilog='Example: breathless convention --tables 40 --players 5 --event "GrimCon" --spares 1')
@options.file_argument
@click.option("--tables", type=click.IntRange(min=1), help="How many tables, in each slot.")
@options.players
@options.hours
@options.danger
@options.start
@click.option("--roster", type=click.Path(path_type=Path), metavar="FILE", help="A sign-up sheet, CSV or xlsx.")
@click.option(
    "--column",
    "columns",
    metavar="ROLE=HEADING",
    multiple=True,
    callback=options.pairs,
    help='Which column of the sheet is which, as in player="Full name". Repeatable, and remembered.',
)
@click.option("--slot", "slots", metavar="TEXT", multiple=True, help='A time slot, as in "Sat 10:00". Repeatable.')
@click.option("--event", "--name", "name", metavar="TEXT", help="The event's name.")
@click.option("--logo", type=click.Path(path_type=Path), metavar="FILE", help="Its logo: PNG, JPEG or SVG.")
@click.option("--spares", type=click.IntRange(0, 8), help="Spare pregens a table.  [default: 0]")
@click.option("--same-mission", is_flag=True, default=None, help="One adventure for every table.")
@click.option("--parts", metavar="LIST", multiple=True, callback=_parts, help=f"Any of: {', '.join(PARTS)}.")
@options.option(
    "--sides", type=click.IntRange(1, 2), help="Sides a leaf. With 2, pages are padded for it.  [default: 2]"
)
@options.option("--panels", type=click.IntRange(3, 4), help="Panels in each screen.  [default: 4]")
@options.large_print
@options.faces
@click.option("--only", metavar="TABLE", help="Reprint one table of FILE. Add --slot if it plays in several.")
@shared(options.SEED, options.FIXING, options.PRINTING)
def convention(
    request: Request,
    terminal: Terminal,
    tables: int | None,
    roster: Path | None,
    columns: tuple[tuple[str, str], ...],
    slots: tuple[str, ...],
    logo: Path | None,
    only: str | None,
    **plan: object,
) -> None:
    """Print everything for an event, sorted by table.

    Writes a PDF for each paper stock, table and GM, an index, and event.yaml. Pass event.yaml as FILE to
    finish an interrupted run, print your edits, add tables, or reprint one with --only.
    """
    if not (request.file or tables or roster):
        raise click.UsageError("say how many tables with --tables, or give a sign-up sheet with --roster")
    if only and (not request.file or tables or roster):
        raise click.UsageError("--only reprints a table of FILE, so it needs event.yaml, and no --tables or --roster")
    if roster and slots:
        raise click.UsageError("with --roster, the slots come from the sign-up sheet")
    if columns and not roster:
        raise click.UsageError("--column says how to read a sign-up sheet, so it needs --roster")
    from generator.actions.event import EventRequest
    from generator.actions.kit import reprint_table
    from generator.actions.opening_kit import open_kit

    given = {name: value for name, value in plan.items() if value is not None}
    defaults = {name: given.pop(name) for name in list(given) if is_from_environment(name)}
    # With --only, a slot tells which table is meant, and adds none.
    kit = open_kit(
        request,
        EventRequest(given, defaults, tables, () if only else slots, roster, columns, logo),
        terminal.tell,
    )
    terminal.announce(kit.event.seed)
    terminal.show_files(reprint_table(request, kit, only, slots) if only else _print_kit(request, terminal, kit))
