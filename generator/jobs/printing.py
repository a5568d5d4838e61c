"""Prints a job's documents, and decides where they go."""

import shlex
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any

from generator.documents.cards import print_cards
from generator.documents.packet import print_packet
from generator.documents.printer import Order, Printer
from generator.documents.screen import print_screen
from generator.documents.sheet import SheetStyle, print_sheets
from generator.documents.workers import run_all
from generator.errors import refusal
from generator.files import shown, unless_edited
from generator.game.records import MAX_PREGENS, Person
from generator.jobs.job import OUTPUT, Job
from generator.jobs.options import time_of
from generator.press.layout import Memory
from generator.rolling.blanks import blank_characters
from generator.rolling.loose import spare_people

SAVED = "oneshot.yaml"
SCREEN_NAMES = 24
_SUFFIXES = {"pdf": ".pdf", "markdown": ".md", "html": ".html"}


class PrintJob(Job):
    memory: Memory | None = None

    @cached_property
    def printer(self) -> Printer:
        self.announce()
        if self.options.strict:
            self.options.show_warnings()
        options, folder = self.options, self.hack.layers[-1].folder
        order = Order(folder, self.game, self.seed, options.paper, options.theme, options.encoding)
        return Printer(self.hack, order, self.report, self.memory)

    def screen(self, panels: int, landscape: bool) -> Callable[[Printer], bytes]:
        names = spare_people(self.roller, SCREEN_NAMES, [each for each in self.game.named if isinstance(each, Person)])
        return partial(print_screen, names=names, panels=panels, landscape=landscape)

    def finish(self, paths: Iterable[Path], files: dict[Path, bytes], next_step: str, **more: Any) -> None:
        self.write(files)
        self.options.show_files(paths, next_step, seed=self.seed, **more)

    def destination(self, stem: str, edition: str | None) -> tuple[Path, str]:
        """Where one document goes, and its format, which the file's ending gives if --format does not."""
        chosen = self.options.output
        if chosen is None or chosen.is_dir() or not chosen.suffix:
            path = (chosen or OUTPUT) / f"{stem}{f'-{self.slug}' if self.seed else ''}{_SUFFIXES[edition or 'pdf']}"
        else:
            path = chosen
        edition = edition or next((name for name, suffix in _SUFFIXES.items() if path.suffix.lower() == suffix), "pdf")
        return path, edition

    def write_document(self, path: Path, data: bytes, how: str = "") -> None:
        """`how` is the way to print it; a text edition has none."""
        next_step = f"Print it at actual size, {how}." if how else "Open it in a browser or a text editor."
        self.finish([path], unless_edited({path: data}, self.options.force), next_step)

    def draw_blanks(self, count: int) -> None:
        if count > MAX_PREGENS:
            raise refusal(f"{count:,} is past the limit of {MAX_PREGENS:,} sheets a run", "print one, and copy it")
        self.seed, self.game.characters = "", blank_characters(self.hack, self.options.settings) * count

    def write_sheets(self, style: SheetStyle, edition: str | None) -> None:
        path, edition = self.destination("sheets" if self.seed else "blank", edition)
        if edition == "pdf":
            return self.write_document(
                path, print_sheets(self.printer, style), "one-sided" + ", and cut along the line" * style.half
            )
        from generator.documents.text import sheets_text

        self.write_document(path, sheets_text(self.printer, edition == "html"))

    def write_packet(self, start: int | None, compact: bool, edition: str | None) -> None:
        path, edition = self.destination("compact" if compact else "packet", edition)
        if edition == "pdf":
            how = "double-sided" if compact else "one-sided, and read the brief first"
            return self.write_document(path, print_packet(self.printer, start, compact), how)
        from generator.documents.text import packet_text

        self.write_document(path, packet_text(self.printer, start, edition == "html"))

    def write_screen(self, panels: int, landscape: bool) -> None:
        self.write_document(
            self.destination("screen", "pdf")[0],
            self.screen(panels, landscape)(self.printer),
            "one-sided on card, and tape the two halves back to back",
        )

    def write_cards(self, blanks: int) -> None:
        self.write_document(
            self.destination("cards", "pdf")[0],
            print_cards(self.printer, blanks),
            "double-sided on card, and cut at the marks",
        )

    def _oneshot_folder(self) -> Path:
        if self.options.output:
            return self.options.output
        source = self.save.path
        if source and source.name == SAVED and source.resolve().is_relative_to(OUTPUT.resolve()):
            return source.parent
        # A folder that holds another game, or this one with other edits, is left alone.
        for n in count(1):
            path = OUTPUT / f"oneshot-{self.slug}{f'-{n}' if n > 1 else ''}" / SAVED
            if (
                self.options.force
                or not path.is_file()
                or path.read_bytes() == self.save.text(self.hack, path).encode()
            ):
                break
        return path.parent

    def write_oneshot(self, start: int | None, panels: int, landscape: bool) -> None:
        folder = self._oneshot_folder()
        saved = self.saved_at(folder / SAVED)
        packet = partial(print_packet, start=start)
        tasks: list[Callable[[Printer], bytes]] = [packet, print_sheets, self.screen(panels, landscape)]
        paths = [folder / name for name in ("packet.pdf", "sheets.pdf", "screen.pdf")]
        documents = dict(zip(paths, run_all(self.printer, tasks), strict=True))
        options = self.options
        unusual = {
            "--start": start is not None and time_of(start),
            "--panels": panels != 4 and str(panels),
            "--orientation": landscape and "landscape",
            "--paper": options.paper != "letter" and options.paper,
            "--theme": options.theme,
            "-o": options.output and shown(folder),
        }
        flags = [word for flag, value in unusual.items() if value for word in (flag, str(value))]
        again = shlex.join(["breathless", "oneshot", shown(folder / SAVED), *flags])
        next_step = f"Print the three PDFs and play. To change anything, edit the YAML and run: {again}"
        self.finish([*documents, folder / SAVED], documents | saved, next_step)
