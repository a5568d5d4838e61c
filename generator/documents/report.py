"""Odds or a playtest, as a PDF with charts."""

from collections.abc import Sequence

from generator.analysis.sections import Section
from generator.documents.measuring import PageSize
from generator.documents.printer import Printer

_CHART_SHARE = 0.36  # of the width between the margins
_MOST_ROWS_KEPT_TOGETHER = 30


def _is_long(section: Section) -> bool:
    """Whether its table may break across pages."""
    return len(section.rows) > _MOST_ROWS_KEPT_TOGETHER


def print_report(printer: Printer, kind: str, sections: Sequence[Section]) -> bytes:
    """`kind` is "odds" or "playtest", and chooses the title."""
    press = printer.press
    title = printer.wording.label(f"{kind}_title", game=printer.hack.settings.name)
    chart_width = PageSize.of(press).text_width * _CHART_SHARE
    html = press.templates.render(
        "report/report.html", title=title, sections=sections, chart_width=chart_width, is_long=_is_long
    )
    document = press.lay_out(html, "report/report.css", "the report")
    return press.write([document], title)
