"""The `zine` and `preview` commands."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options as o
from generator.jobs.options import DOCUMENTS, LAYOUTS, Options

SIZES = ("half-letter", "a5", "letter", "a4")
_ONLY_WITH = {
    "creep": ["booklet"],
    "marks": ["shop"],
    "cover_spread": ["shop"],
    "size": LAYOUTS[:3],
    "duplex": ["booklet", "bifold", "trifold"],
}
layout = click.option(
    "--layout", type=o.choice(*LAYOUTS), default="screen", show_default=True, help="How the zine is printed."
)
size = click.option("--size", type=o.choice(*SIZES), help="Of a zine's page.  [default: half of --paper]")


@click.command(epilog="Example: breathless zine --layout booklet --duplex long")
@layout
@size
@click.option(
    "--duplex", type=o.choice("short", "long", "manual"), help="The edge your printer flips on.  [default: short]"
)
@click.option("--creep", type=click.FloatRange(0, 5), metavar="MM", help="How far the middle pages move to the fold.")
@click.option("--marks", is_flag=True, help="Add crop marks, for a shop.")
@click.option("--cover-spread", is_flag=True, help="Put the covers in a file of their own, for a shop.")
@click.option("--greyscale", "--grayscale", "greyscale", is_flag=True, help="Turn every colour and picture grey.")
@click.option("--format", "edition", type=o.choice("pdf", "html"), help="HTML suits screen readers.  [default: pdf]")
@o.shared(o.SEED, o.FIXING, o.PRINTING)
def zine(options: Options, layout: str, edition: str | None, **style: Any) -> None:
    """Print the hack as a book, a pamphlet or a mini zine.

    Markdown files in the hack's zine/ folder add to its chapters, or replace them.
    """
    for name, layouts in _ONLY_WITH.items():
        if style[name] and layout not in layouts:
            raise click.UsageError(f"--{name.replace('_', '-')} goes only with --layout {' or '.join(layouts)}")
    if edition == "html" and layout != "screen":
        raise click.UsageError("--format html goes only with --layout screen")
    from generator.jobs.zine import ZineJob

    job = ZineJob(options)
    job.write_zine(job.style(layout, **style), edition)


@click.command(epilog="Example: breathless preview packet")
@click.argument("document", type=o.choice(*DOCUMENTS), default="zine", metavar="[DOCUMENT]")
@o.file_argument
@layout
@size
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="To serve on.  [default: any that is free]")
@click.option("--open/--no-open", "opens", default=True, help="Whether to open a browser.")
@o.shared(o.SEED, o.FIXING[:-1], o.PRINTING[:2])
def preview(
    options: Options, document: str, file: Path | None, layout: str, size: str | None, port: int, opens: bool
) -> None:
    """Show the real pages in a browser, and rebuild them on each save.

    DOCUMENT is zine, packet, compact, sheet, blank, screen or cards. Only this computer can reach it.
    """
    from generator.jobs.preview import PreviewJob
    from generator.studio.server import serve

    job = PreviewJob(options, file, size)
    serve(
        job.build,
        job.watched,
        job.choices(document, layout),
        job.menus,
        port,
        options.tell,
        click.launch if opens else None,
    )
