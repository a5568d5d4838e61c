"""One run of `zine`."""

from typing import Any

from generator.files import unless_edited
from generator.hack.model import Hack
from generator.jobs.options import Options
from generator.jobs.printing import PrintJob
from generator.zine.book import SIZES
from generator.zine.layouts import Zine, ZineStyle, print_zine
from generator.zine.manuscript.blocks import Chapter, read_chapters
from generator.zine.manuscript.chapters import find_chapters
from generator.zine.manuscript.length import refuse_a_hopeless_length
from generator.zine.manuscript.live import Directives
from generator.zine.web import zine_html

_POINTS_A_MILLIMETRE = 72 / 25.4


class ZineJob(PrintJob):
    def __init__(self, options: Options, hack: Hack | None = None) -> None:
        super().__init__(options, hack=hack)
        if not options.seed and self.hack.settings.zine.seed:
            self.seed = self.roller.seed = self.hack.settings.zine.seed

    def style(
        self, layout: str, size: str | None = None, duplex: str | None = None, creep: float | None = 0, **more: Any
    ) -> ZineStyle:
        size = size or self.hack.settings.zine.size or ("a5" if self.options.paper == "a4" else "half-letter")
        return ZineStyle(layout, size, duplex or "short", (creep or 0) * _POINTS_A_MILLIMETRE, **more)

    def chapters(self, style: ZineStyle) -> list[Chapter]:
        files = find_chapters(self.hack, style.layout, self.report)
        refuse_a_hopeless_length(files, SIZES[style.size])
        chapters = list(read_chapters(files, Directives(self.roller, self.options.settings), self.report))
        self.report.stop_on_errors()
        return chapters

    def zine(self, style: ZineStyle) -> Zine:
        chapters = self.chapters(style)
        return print_zine(self.printer, chapters, style)

    def write_zine(self, style: ZineStyle, edition: str | None) -> None:
        path, edition = self.destination(f"zine-{style.layout}", edition)
        if edition != "pdf":
            chapters = self.chapters(style)
            return self.write_document(path, zine_html(self.printer, chapters))
        zine = self.zine(style)
        files = {path: zine.data} | ({path.with_stem(f"{path.stem}-cover"): zine.cover} if zine.cover else {})
        files, lines, checked = unless_edited(files, self.options.force), [], {}
        if found := zine.preflight:
            lines = found.lines()
            checked = {"preflight": found._asdict() | {"pictures": [each._asdict() for each in found.pictures]}}
            files[path.with_name(f"{path.stem}-preflight.txt")] = "\n".join([*lines, ""]).encode()
        self.finish(files, files, "\n".join([*lines, zine.how]), how=zine.how, **checked)
