"""Odds or a playtest, as a PDF with charts."""

from collections.abc import Sequence

from generator.analysis.sections import Section
from generator.documents.printer import Printer


def print_report(printer: Printer, kind: str, sections: Sequence[Section]) -> bytes:
    press, title = printer.press, printer.wording.label(f"{kind}_title", game=printer.hack.settings.name)
    html = press.templates.render("report/report.html", title=title, sections=sections, width=press.width)
    return press.write([press.lay_out(html, "report/report.css", "the report")], title)
