"""The commands that make documents."""

from pathlib import Path

import click

from generator.cli import options as o
from generator.jobs.options import Options

_OPTIONS = (o.SEED, o.FIXING, o.PRINTING)


@click.command(epilog="Example: breathless oneshot --players 5 --hours 3 --start 19:00")
@o.file_argument
@o.players
@o.hours
@o.start
@o.panels
@o.orientation
@o.shared(*_OPTIONS)
def oneshot(
    options: Options,
    file: Path | None,
    players: int | None,
    hours: int | None,
    start: int | None,
    panels: int,
    orientation: str,
) -> None:
    """Print a whole game: packet, sheets and GM screen.

    Writes packet.pdf, sheets.pdf, screen.pdf and oneshot.yaml into one folder. Edit oneshot.yaml and pass it as FILE
    to print your changes.
    """
    from generator.jobs.printing import PrintJob

    job = PrintJob(options, file, needs_mission=True)
    job.plan_mission(hours)
    job.roll_party(players)
    job.write_oneshot(start, panels, orientation == "landscape")


@click.command(epilog="Example: breathless sheet -n 6 --paper a4")
@o.file_argument
@o.count
@click.option("--blank", is_flag=True, help="Empty sheets, to fill in by hand.")
@click.option("--fillable", is_flag=True, help="With form fields, to fill in on screen.")
@click.option("--half", is_flag=True, help="Two to a page, with a line to cut along.")
@o.edition
@o.shared(*_OPTIONS)
def sheet(
    options: Options, file: Path | None, count: int | None, blank: bool, fillable: bool, half: bool, edition: str | None
) -> None:
    """Print character sheets."""
    if blank and file:
        raise click.UsageError("--blank prints no character, so it takes no FILE")
    if (fillable or half) and edition not in (None, "pdf"):
        raise click.UsageError("--fillable and --half go only with --format pdf")
    from generator.documents.sheet import SheetStyle
    from generator.jobs.printing import PrintJob

    job = PrintJob(options, file)
    if blank:
        job.draw_blanks(count or 1)
    else:
        job.roll_pregens(count)
    job.write_sheets(SheetStyle(half, fillable), edition)


@click.command(epilog="Example: breathless packet --set mission=4 --avoid fire --compact")
@o.file_argument
@o.players
@o.hours
@o.start
@click.option("--compact", is_flag=True, help="The adventure on one double-sided page.")
@o.edition
@o.shared(*_OPTIONS)
def packet(
    options: Options,
    file: Path | None,
    players: int | None,
    hours: int | None,
    start: int | None,
    compact: bool,
    edition: str | None,
) -> None:
    """Print an adventure packet."""
    if compact and edition not in (None, "pdf"):
        raise click.UsageError("--compact is a page layout, so it goes only with --format pdf")
    from generator.jobs.printing import PrintJob

    job = PrintJob(options, file, needs_mission=True)
    job.plan_mission(hours)
    job.roll_party(players)
    job.write_packet(start, compact, edition)


@click.command(epilog="Example: breathless screen oneshot.yaml --panels 3 --orientation landscape")
@o.file_argument
@o.panels
@o.orientation
@o.shared(*_OPTIONS)
def screen(options: Options, file: Path | None, panels: int, orientation: str) -> None:
    """Print a GM screen, with FILE's party in its tracker."""
    from generator.jobs.printing import PrintJob

    job = PrintJob(options, file)
    if job.game.characters or job.game.mission or options.settings:
        job.roll_party(None)
    job.write_screen(panels, orientation == "landscape")


@click.command(epilog="Example: breathless cards oneshot.yaml --blanks 8")
@o.file_argument
@click.option("--blanks", type=click.IntRange(0, 800), default=4, show_default=True, help="At least this many a kind.")
@o.shared(*_OPTIONS)
def cards(options: Options, file: Path | None, blanks: int) -> None:
    """Print poker-size Item and complication cards.

    With FILE, the Items are its party's and its scenes' finds. Without, they are the game's own tables.
    """
    from generator.jobs.printing import PrintJob

    job = PrintJob(options, file)
    if file or options.settings:
        job.roll_pregens(None)
    else:
        job.seed = options.seed or ""
    job.write_cards(blanks)
