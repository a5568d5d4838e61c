"""Text editions, for screen readers and phones. The HTML is made from the Markdown, so the two always agree."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from generator.documents.adventure import Adventure
from generator.documents.character import shape_of, sided_bonds
from generator.documents.printer import Printer

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def as_text(text: object) -> str:
    """Text on one line, escaped so that Markdown shows it as typed."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))


def _edition(printer: Printer, template: str, title: str, as_html: bool, **context: Any) -> bytes:
    wording, templates = printer.wording, printer.press.templates
    markdown = templates.render(
        template,
        md=as_text,
        say=lambda text: as_text(wording.plain(text)),
        word=lambda key, **values: as_text(wording.label(key, **values)),
        title=title,
        **context,
    )
    markdown = re.sub(r"\n{3,}", "\n\n", markdown).strip() + "\n"
    if not as_html:
        return markdown.encode()
    body = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    return templates.render("text/page.html", title=title, body=Markup(body)).encode()


def packet_text(printer: Printer, start: int | None, as_html: bool) -> bytes:
    assert printer.game.mission
    adventure = Adventure(printer, printer.game.mission, start)
    return _edition(printer, "text/packet.md", adventure.title, as_html, a=adventure, mission=adventure.mission)


def sheets_text(printer: Printer, as_html: bool) -> bytes:
    characters = printer.game.characters
    sheets = [(each, shape_of(each, printer), sided_bonds(each, characters)) for each in characters]
    title = printer.wording.label("sheets_title", game=printer.hack.settings.name)
    return _edition(printer, "text/sheets.md", title, as_html, sheets=sheets)
