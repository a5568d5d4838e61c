"""The `studio` and `preview` commands."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

import click

from generator.actions.request import Document, Request
from generator.cli import options
from generator.cli.running import shared
from generator.cli.terminal import Terminal
from generator.cli.zine import layout, size
from generator.errors import suggest

DOCUMENTS = get_args(Document)
port = click.option("--port", type=click.IntRange(0, 65535), help="To serve on.  [default: 8642, or the next free]")
opens = click.option("--open/--no-open", "opens", default=True, help="Whether to open a browser.")


def _announce(terminal: Terminal, first_screen: str, opens: bool, server: str) -> None:
    click.echo(server + first_screen)
    terminal.tell("The studio is open at that address. Press Ctrl-C to stop it.")
    if opens:
        click.launch(server + first_screen)


@click.command(epilog="Example: breathless studio")
@click.argument("file", required=False, type=click.Path(path_type=Path), metavar="[FILE|DIR]")
@port
@opens
@shared(options.AVOID, options.PRINTING[:2])
def studio(request: Request, terminal: Terminal, port: int | None, opens: bool) -> None:
    """Roll, change and print games, events and zines in a browser.

    It shows what is in DIR, or in this folder, and writes nowhere else. FILE is a saved game, an event or a manuscript
    to start on. Only this computer can reach it.
    """
    from generator.studio.addresses import open_studio
    from generator.studio.serving.server import serve

    opening, first_screen = open_studio(request)
    serve(opening, port, partial(_announce, terminal, first_screen, opens))


@click.command(epilog="Example: breathless preview packet")
@click.argument("document", required=False, metavar="[DOCUMENT]", shell_complete=lambda *_: list(DOCUMENTS))
@options.file_argument
@layout
@size
@port
@opens
@shared(options.SEED, options.FIXING[:-1], options.PRINTING[:2])
def preview(
    request: Request,
    terminal: Terminal,
    document: str | None,
    layout: str,
    size: str | None,
    port: int | None,
    opens: bool,
) -> None:
    """Open the studio on one document, which is rebuilt on each save.

    DOCUMENT is zine, packet, compact, sheet, blank, screen or cards. FILE is a saved game or a manuscript.
    """
    if document and document.lower() not in DOCUMENTS:
        if request.file or not Path(document).exists():
            raise click.UsageError(f"`{document}` is not a document or a file: {suggest(document, DOCUMENTS)}")
        request, document = replace(request, file=Path(document)), None
    from generator.studio.addresses import open_preview
    from generator.studio.serving.server import serve

    opening, first_screen = open_preview(request, document and document.lower(), layout, size)
    serve(opening, port, partial(_announce, terminal, first_screen, opens))
