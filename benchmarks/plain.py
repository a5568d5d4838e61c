"""The same finished pages by other routes: as plain HTML for WeasyPrint and Chromium, and as a Typst document."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from generator.documents.printer import Printer
from generator.press.layout import Press
from generator.press.pieces import Print, Typesetter, as_html


def stylesheet(press: Press, style: str) -> str:
    size = f"@page {{ size: {press.width}pt {press.height}pt }}"
    return "\n".join([size, *map(press.templates.render, ("base.css", style, "theme.css", "custom.css"))])


def stamped_as_html(press: Press, prints: Sequence[Print]) -> str:
    pages = (as_html(each.stamps) for each in prints)
    page = f'<div style="position:relative;overflow:hidden;height:{press.height - 1}pt;break-inside:avoid">'
    return '<!doctype html><meta charset="utf-8"><style>@page { margin: 0 !important }</style><body>' + "".join(
        f"{page}{body}</div>" for body in pages
    )


@contextmanager
def recording(printer: Printer) -> Iterator[list[tuple[str, list[str]]]]:
    """Collects each document that is written: its stylesheet's name, and the final HTML of its pages."""
    written: list[tuple[str, list[str]]] = []
    lay_out, write, write_stamped = Press.lay_out, Press.write, Typesetter.write

    def laying_out(press: Press, html: str, style: str, *more: Any, **named: Any) -> Any:
        document: Any = lay_out(press, html, style, *more, **named)
        document.source = style, html
        return document

    def writing(press: Press, documents: Any, title: str, pages: Any = None, **named: Any) -> bytes:
        if pages is None:
            written.append((documents[0].source[0], [each.source[1] for each in documents]))
        return write(press, documents, title, pages, **named)

    def stamping(typesetter: Typesetter, prints: Sequence[Print], *more: Any) -> bytes:
        written.append((typesetter.style, [stamped_as_html(printer.press, prints)]))
        return write_stamped(typesetter, prints, *more)

    with (
        patch.object(Press, "lay_out", laying_out),
        patch.object(Press, "write", writing),
        patch.object(Typesetter, "write", stamping),
    ):
        yield written


def print_plainly(job: Path) -> None:
    """One process, with fonts and styles loaded once, that lays out each page exactly once."""
    import weasyprint

    styles, documents = json.loads(job.read_text())
    fonts = weasyprint.text.fonts.FontConfiguration()
    styles = {name: weasyprint.CSS(string=css, font_config=fonts) for name, css in styles.items()}
    for style, parts in documents:
        laid = [weasyprint.HTML(string=html).render(stylesheets=[styles[style]], font_config=fonts) for html in parts]
        laid[0].copy([page for each in laid for page in each.pages]).write_pdf("plain.pdf")


if __name__ == "__main__":
    print_plainly(Path(sys.argv[1]))
