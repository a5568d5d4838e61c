"""The zine as one web page, with its pictures inside it."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.request import url2pathname

from markupsafe import Markup

from generator.documents.printer import Printer
from generator.documents.text import sheets_body
from generator.drawing.canvas import label_font
from generator.press.fonts import subset_url
from generator.press.images import read_image
from generator.press.web import sealed
from generator.zine.manuscript.blocks import Chapter
from generator.zine.parts import Parts, Run

_WIDTH = 352  # points, which maps are drawn to


def _html(parts: Parts, run: Run) -> str:
    if not run.game:
        return parts.finished(run, None)
    parts.printer.turn_to(run.game)
    heading = parts.render("heading", level=1, html=parts.titles[run.anchor], id=run.anchor, title="")
    return heading + sheets_body(parts.printer)


def zine_html(printer: Printer, chapters: Sequence[Chapter]) -> bytes:
    def embedded(match: re.Match[str]) -> str:
        if not printer.press.theme.may_read(path := Path(url2pathname(match[1]))):
            return 'src=""'
        data, kind = read_image(path)
        return f'src="data:{kind};base64,{base64.b64encode(data).decode()}"'

    parts = Parts(printer, _WIDTH, "web")
    runs = [run for chapter in chapters for run in parts.runs(chapter)]
    body = re.sub(r'src="file://([^"]*)"', embedded, "\n".join(_html(parts, run) for run in runs))
    # A map's labels are measured in their own font.
    labels = Markup("".join(re.findall(r"<text .*?</text>", body))).striptags() + " "
    fonts = {weight: subset_url(label_font(weight), labels) for weight in (400, 700)}
    return sealed(parts.render("web", body=Markup(body), label_fonts=fonts))
