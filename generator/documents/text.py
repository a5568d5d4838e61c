"""Text editions, for screen readers and phones. The HTML is made from the Markdown, so the two always agree."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from generator.documents.adventure import Adventure
from generator.documents.character import shape_of, sided_bonds
from generator.documents.printer import Printer
from generator.press.web import sealed

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def as_text(text: object) -> str:
    """Text on one line, escaped so that Markdown shows it as typed."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))


def _markdown(printer: Printer, template: str, title: str, **context: Any) -> str:
    wording, templates = printer.wording, printer.press.templates
    markdown = templates.render(
        template,
        md=as_text,
        say=lambda text: as_text(wording.plain(text)),
        word=lambda key, **values: as_text(wording.label(key, **values)),
        title=title,
        **context,
    )
    return re.sub(r"\n{3,}", "\n\n", markdown).strip() + "\n"


def _html(markdown: str) -> str:
    return str(MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown))


def _edition(printer: Printer, markdown: str, title: str, as_html: bool) -> bytes:
    if not as_html:
        return markdown.encode()
    return sealed(printer.press.templates.render("text/page.html", title=title, body=Markup(_html(markdown))))


def packet_text(printer: Printer, start: int | None, as_html: bool) -> bytes:
    assert printer.game.mission
    adventure = Adventure(printer, printer.game.mission, start)
    markdown = _markdown(printer, "text/packet.md", adventure.title, a=adventure, mission=adventure.mission)
    return _edition(printer, markdown, adventure.title, as_html)


def _sheets(printer: Printer, title: str) -> str:
    characters = printer.game.characters
    sheets = [(each, shape_of(each, printer), sided_bonds(each, characters)) for each in characters]
    return _markdown(printer, "text/sheets.md", title, sheets=sheets)


def sheets_text(printer: Printer, as_html: bool) -> bytes:
    title = printer.wording.label("sheets_title", game=printer.hack.settings.name)
    return _edition(printer, _sheets(printer, title), title, as_html)


def sheets_body(printer: Printer) -> str:
    """The characters alone, for a book that has its own title, rules and credits."""
    return _html(_sheets(printer, ""))
