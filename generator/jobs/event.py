"""One run of `convention`: rolls what the event lacks, then prints the tables that are not yet made."""

import base64
import hashlib
import io
import os
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import click
import pikepdf

from generator.bundled import theme_names
from generator.convention.file import EventFile, read_event
from generator.convention.index import TABLES_A_VOLUME, StockFile, entry_for, index_csv, index_pdf, stock_pdfs
from generator.convention.rolling import fill_event
from generator.convention.roster import read_roster
from generator.convention.seating import add_tables, find_table, seat_roster
from generator.convention.table_pdf import TableOrder, manifest_of, print_table
from generator.documents.workers import as_finished
from generator.errors import refusal
from generator.files import shown, write_whole
from generator.game.records import Game, Sitting
from generator.hack.model import texts_in
from generator.jobs.job import OUTPUT, slug_of
from generator.jobs.options import Options, minutes_in, time_of
from generator.jobs.printing import SCREEN_NAMES, PrintJob
from generator.press.images import read_image
from generator.saves.file import Save, hack_named

SAVED = "event.yaml"
_TIME = re.compile(r"(?<![\d:-])\d{1,2}(?::\d\d *(?:[ap]m)?|(?:\.\d\d)? *[ap]m)", re.IGNORECASE)


class EventJob(PrintJob):
    def __init__(self, options: Options, file: Path | None, changes: dict[str, Any], logo: Path | None) -> None:
        self.file = read_event(file, options.report, options.encoding) if file else EventFile()
        super().__init__(options, file, save=Save(rolled=self.file.rolled, path=file))
        self.event, self.changes = self.file.event, changes
        self.plan = self.event.event = self.event.event
        self.folder = options.output or (file.parent if file and file.name == SAVED else OUTPUT / f"event-{self.slug}")
        if file and self.event.tables and (changes.get("same_mission") or "hours" in changes):
            self.report.warn("tables that are already rolled keep their adventures and hours")
        if "start" in changes:
            changes["start"] = time_of(changes["start"])
        if options.settings:
            changes["set"] = self.plan.set | dict(options.settings)
        if file and self.plan.theme and self.plan.theme not in theme_names():
            changes.setdefault("theme", str(file.parent / self.plan.theme))
        vars(self.plan).update(changes)
        options.paper, options.theme = self.plan.paper, self.plan.theme or None
        if options.theme and options.theme not in theme_names():
            self.plan.theme = Path(os.path.relpath(options.theme, self.folder)).as_posix()
        self._logo, self._files = "", dict[Path, bytes]()
        if logo := logo or (file.parent / self.plan.logo if file and self.plan.logo else None):
            # The kit keeps a copy, so that a reprint does not depend on where the logo was.
            data, kind = read_image(logo)
            self.plan.logo = f"event-logo{logo.suffix.lower()}"
            self._logo = f"data:{kind};base64,{base64.b64encode(data).decode()}"
            self._files[self.folder / self.plan.logo] = data

    def seat(self, tables: int | None, slots: Sequence[str], roster: Path | None) -> None:
        if roster:
            bookings = read_roster(roster, self.options.encoding, self.report)
            seat_roster(self.event, bookings, self.changes.get("players", 0), self.roller)
        if tables or slots:
            first = [each for each in self.event.tables if each.slot == self.event.tables[0].slot]
            add_tables(self.event, tables or len(first), slots)
        if not self.event.tables:
            raise refusal("the event has no tables", "say how many with --tables")

    def _fingerprint(self) -> str:
        """Of all that a table's pages depend on, besides its own order."""
        theme = self.printer.press.theme
        files = [path.read_bytes() for each in theme.folders for path in sorted(each.rglob("*")) if path.is_file()]
        parts = [version("breathless-press"), self.seed, self.hack.settings, self.hack.terms.names, files]
        return hashlib.blake2b(repr([*parts, list(texts_in(self.hack.screen_tables))]).encode()).hexdigest()

    def orders(self) -> dict[Path, TableOrder]:
        names = tuple((each.name, each.pronouns) for each in fill_event(self.event, self.roller, SCREEN_NAMES))
        orders, shared = dict[Path, TableOrder](), self._fingerprint()
        for sitting in self.event.tables:
            game = self.event.game_at(sitting)
            self.check_references(Game(characters=[*game.characters, *sitting.spares], mission=game.mission))
            time = _TIME.search(sitting.slot) or _TIME.search(self.plan.start)
            labels = Sitting(table=sitting.table, slot=sitting.slot, gm=sitting.gm, spares=sitting.spares)
            order = TableOrder(self.plan, labels, game, names, self._logo, minutes_in(time[0]) if time else None)
            printed = {key: value for key, value in self.plan.data().items() if key not in ("players", "hours", "set")}
            data = [shared, printed, labels.data(), game.data(), names, self._logo]
            order.mark = hashlib.blake2b(repr(data).encode(), digest_size=12).hexdigest()
            stem = "-".join(filter(None, [slug_of(sitting.slot), "table", slug_of(sitting.table).zfill(2)])).lower()
            while (path := self.folder / "by-table" / f"{stem}.pdf") in orders:
                stem += "+"
            orders[path] = order
        return orders

    def _save(self) -> None:
        path = self.folder / SAVED
        self.file.rolled.hack = hack_named(self.hack, path)
        text, source = self.file.text().encode(), self.save.path
        if path.is_file() and path.read_bytes() == text:
            return self.write(self._files)
        if path.is_file() and not (self.options.force or (source and path.samefile(source))):
            fix = f"to add to that event, run: breathless convention {shown(path)}; to replace it, add --force"
            raise refusal(f"{shown(path)} exists, and may hold your edits", fix)
        self.write({path: text, **self._files})

    @staticmethod
    def _is_made(path: Path, order: TableOrder) -> bool:
        try:
            with pikepdf.open(path, attempt_recovery=False) as pdf:
                return bool((manifest := manifest_of(pdf)) and manifest.mark == order.mark)
        except (OSError, pikepdf.PdfError):
            return False

    def _print_tables(self, orders: dict[Path, TableOrder]) -> None:
        paths, tasks = list(orders), [partial(print_table, order=order) for order in orders.values()]
        is_shown = sys.stderr.isatty() and not self.options.quiet
        bar = click.progressbar(
            length=len(tasks), label="Tables", show_pos=True, file=sys.stderr if is_shown else io.StringIO()
        )
        with bar, closing(as_finished(self.printer, tasks)) as results:
            for n, data in results:
                if self.options.strict:
                    self.options.show_warnings()
                write_whole({paths[n]: data})
                bar.update(1)

    def _print_for_the_organiser(self, orders: dict[Path, TableOrder]) -> list[Path]:
        paths, stocks = list(orders), []
        for start in range(0, len(paths), TABLES_A_VOLUME):
            volume = f"-{start // TABLES_A_VOLUME + 1}" if len(paths) > TABLES_A_VOLUME else ""
            tables = [path.read_bytes() for path in paths[start : start + TABLES_A_VOLUME]]
            for stock, pages, data in stock_pdfs(self.printer, tables):
                stocks.append(StockFile(stock, f"by-stock/{stock}{volume}.pdf", pages))
                write_whole({self.folder / stocks[-1].file: data})
        entries = [entry_for(self.printer, order, f"by-table/{path.name}") for path, order in orders.items()]
        index = {"index.pdf": index_pdf(self.printer, entries, stocks), "index.csv": index_csv(self.printer, entries)}
        self.write({self.folder / name: data for name, data in index.items()})
        return [self.folder / name for name in (*index, *(each.file for each in stocks))]

    def print_kit(self) -> None:
        orders = self.orders()
        self._save()
        again = f"breathless convention {shlex.quote(shown(self.folder / SAVED))}"
        todo = {path: order for path, order in orders.items() if not self._is_made(path, order)}
        if made := len(orders) - len(todo):
            self.options.tell(f"Tables already made: {made}. To make: {len(todo)}.")
        try:
            self._print_tables(todo)
            written = self._print_for_the_organiser(orders)
        except BaseException:
            self.options.tell(f"Stopped. The finished tables are kept. To go on, run: {again}")
            raise
        for stale in sorted(
            {*self.folder.glob("by-table/*.pdf"), *self.folder.glob("by-stock/*.pdf")} - {*orders, *written}
        ):
            self.report.warn(f"{shown(stale)} is not part of this kit", "delete it, so that nobody prints it")
        next_step = f"Open index.pdf for the print order. To reprint a lost table, run: {again} --only TABLE"
        self.finish([self.folder / SAVED, *written, *orders], {}, next_step)

    def reprint(self, table: str, slots: Sequence[str]) -> None:
        orders = self.orders()
        sitting = find_table(self.event, table, slots)
        path, order = list(orders.items())[[id(each) for each in self.event.tables].index(id(sitting))]
        if (chosen := self.options.output) and chosen.suffix.lower() == ".pdf":
            path = chosen
        elif self.changes.keys() & {"parts", "paper", "sides", "panels"}:
            # This is not the kit's own PDF of the table, so it does not replace that.
            path = self.folder / f"{path.stem}-{'-'.join(self.changes.get('parts', ['copy']))}.pdf"
        sides = "double-sided, flipped on the long edge" if self.plan.sides == 2 else "one-sided"
        self.finish([path], {path: print_table(self.printer, order)}, f"Print it at actual size, {sides}.")
