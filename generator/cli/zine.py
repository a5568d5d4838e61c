"""The commands for publishing a hack."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options as o
from generator.cli.options import Options
from generator.errors import refusal, suggest

LAYOUTS = ("screen", "booklet", "shop", "bifold", "trifold", "mini")
SIZES = ("half-letter", "a5", "letter", "a4")
DOCUMENTS = ("zine", "packet", "compact", "sheet", "blank", "screen", "cards")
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
    from generator.cli.zine_job import ZineJob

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
    from generator.cli.preview_job import PreviewJob
    from generator.preview.server import serve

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


@click.command(epilog="Example: breathless theme sheet/sheet.css")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@o.option("--theme", metavar="NAME|DIR", help="To copy from.  [default: the hack's own]")
@o.shared([o.force])
def theme(options: Options, files: tuple[str, ...]) -> None:
    """List the themes and their files, or copy a file into your hack to change it.

    A zine's chapters, such as zine/20-rules.md, can be copied too.
    """
    import json

    from generator.bundled import theme_names
    from generator.cli.job import Job
    from generator.files import shown, unless_edited
    from generator.press.theme import load_theme

    job = Job(options)
    *parents, own = job.hack.layers
    look = load_theme(options.theme or job.hack.theme, [], job.report)
    originals = {
        path.relative_to(folder).as_posix(): path
        for folder in reversed(look.folders)
        for path in sorted(folder.rglob("*.*"))
    }
    originals |= {
        f"zine/{path.name}": path for layer in parents or [own] for path in sorted(layer.folder.glob("zine/*.md"))
    }
    if not files:
        listing = {"themes": theme_names(), "files": sorted(originals)}
        return click.echo(
            json.dumps(listing)
            if options.as_json
            else "\n".join([f"Themes: {', '.join(theme_names())}", *sorted(originals)])
        )
    if own.is_bundled:
        raise refusal(
            "there is no hack of yours here to copy into", "name it with --hack, or start one with `breathless new`"
        )
    for name in (name for name in files if name not in originals):
        raise refusal(f"there is no file `{name}` to copy", suggest(name, originals))
    copies = {
        own.folder / ("" if name.endswith(".md") and name.startswith("zine/") else "templates") / name: originals[
            name
        ].read_bytes()
        for name in files
    }
    job.write(unless_edited(copies, options.force))
    names = list(map(shown, copies))
    click.echo(json.dumps({"files": names}) if options.as_json else "\n".join(names))
    options.tell("Edit the copy, and watch the result with: breathless preview")
