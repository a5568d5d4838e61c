"""One run of `zine`."""

import json
from typing import Any

import click

from generator.cli.options import Options
from generator.cli.outputs import PrintJob
from generator.documents.zine_layouts import Zine, ZineStyle, print_zine
from generator.documents.zine_web import zine_html
from generator.files import shown, unless_edited
from generator.manuscript.blocks import Chapter, read_chapters
from generator.manuscript.chapters import find_chapters
from generator.manuscript.live import Directives

_POINTS_A_MILLIMETRE = 72 / 25.4


class ZineJob(PrintJob):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        if not options.seed and self.hack.settings.zine.seed:
            self.seed = self.roller.seed = self.hack.settings.zine.seed

    def style(
        self, layout: str, size: str | None = None, duplex: str | None = None, creep: float | None = 0, **more: Any
    ) -> ZineStyle:
        size = size or self.hack.settings.zine.size or ("a5" if self.options.paper == "a4" else "half-letter")
        return ZineStyle(layout, size, duplex or "short", (creep or 0) * _POINTS_A_MILLIMETRE, **more)

    def chapters(self, layout: str) -> list[Chapter]:
        directives = Directives(self.roller, self.options.settings)
        chapters = list(read_chapters(find_chapters(self.hack, layout, self.report), directives, self.report))
        self.report.stop_on_errors()
        return chapters

    def zine(self, style: ZineStyle) -> Zine:
        chapters = self.chapters(style.layout)
        return print_zine(self.printer, chapters, style)

    def write_zine(self, style: ZineStyle, edition: str | None) -> None:
        path, edition = self.destination(f"zine-{style.layout}", edition)
        if edition != "pdf":
            chapters = self.chapters(style.layout)
            return self.finish([path], unless_edited({path: zine_html(self.printer, chapters)}, self.options.force))
        zine = self.zine(style)
        files = unless_edited(
            {path: zine.data} | ({path.with_stem(f"{path.stem}-cover"): zine.cover} if zine.cover else {}),
            self.options.force,
        )
        lines = zine.preflight.lines() if zine.preflight else []
        if lines:
            files[path.with_name(f"{path.stem}-preflight.txt")] = "\n".join([*lines, ""]).encode()
        self.write(files)
        names = list(map(shown, files))
        result = {"seed": self.seed, "files": names, "how": zine.how}
        checked = (
            {"preflight": zine.preflight._asdict() | {"pictures": [p._asdict() for p in zine.preflight.pictures]}}
            if zine.preflight
            else {}
        )
        click.echo(json.dumps(result | checked, ensure_ascii=False) if self.options.as_json else "\n".join(names))
        self.options.tell("\n".join([*lines, zine.how]))
