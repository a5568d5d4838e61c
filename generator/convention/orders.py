"""What to print for each table."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from generator.convention.listing import in_running_order
from generator.convention.printers import printer_for
from generator.convention.records import EventPlan, Sitting, Table
from generator.convention.slots import slot_start
from generator.documents.printer import Printer
from generator.files import is_file_in, slug_of
from generator.game.packing import Packed
from generator.game.records import Game, Mission, Person
from generator.game.warnings import content_warnings
from generator.hack.model import texts_in

_ONLY_FOR_ROLLING = {"players", "hours", "danger", "set", "columns"}


@dataclass
class TableOrder:
    """All that is needed to print one table's kit, in a form that can be sent to another process."""

    plan: EventPlan
    sitting: Sitting  # its labels and spares
    packed_game: Packed[Game]
    hack: Path
    avoid: frozenset[str]
    names: tuple[Person, ...]  # for the screen
    logo: str  # a data: URL
    start: int | None  # the time of day, in minutes
    mark: str  # a fingerprint of all that its pages depend on

    @property
    def game(self) -> Game:
        return self.packed_game.read()

    @property
    def mission(self) -> Mission:
        assert self.game.mission
        return self.game.mission

    def printer(self, events: Printer) -> Printer:
        """The printer for its game, turned to this table."""
        printer = printer_for(events, self.hack, self.avoid)
        printer.turn_to(self.game)
        return printer


def fingerprint(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()


def _fingerprint_of_the_look(printer: Printer) -> str:
    """Of all that the pages of every table with this printer depend on."""
    hack, order = printer.hack, printer.order
    theme = printer.press.theme
    found = [path for folder in theme.folders for path in sorted(folder.rglob("*"))]
    theme_files = [path for path in found if is_file_in(path, *theme.readable)]
    return fingerprint(
        version("breathless-press"),
        order.seed,
        sorted(order.avoid),
        hack.settings,
        hack.terms.names,
        [path.read_bytes() for path in (*theme_files, *hack.drawings.paths.values())],
        list(texts_in(hack.screen_tables)),
    )


def free_path(folder: Path, stem: str, taken: Collection[Path]) -> Path:
    stem = stem.lower()
    while folder / f"{stem}.pdf" in taken:
        stem += "+"
    return folder / f"{stem}.pdf"


def table_orders(
    plan: EventPlan, tables: Sequence[Table], printer: Printer, logo: str, folder: Path
) -> dict[Path, TableOrder]:
    """By slot and number, under the path of each table's PDF."""
    common = fingerprint(plan.model_dump(exclude=_ONLY_FOR_ROLLING), logo)
    looks: dict[tuple[Path, frozenset[str]], str] = {}
    orders: dict[Path, TableOrder] = {}
    for sitting, packed_game, hack, avoid, names, *_ in in_running_order(tables):
        game = packed_game.read()
        look = (hack.layers[-1].folder, avoid)
        if look not in looks:
            looks[look] = _fingerprint_of_the_look(printer_for(printer, *look))
        start = slot_start(sitting.slot)
        start = slot_start(plan.start) if start is None else start
        # Which table holds its adventure is no part of its pages, and changes when that table goes.
        own = replace(sitting, adventure="")
        people = [each for each in (*game.named, *sitting.spares) if isinstance(each, Person)]
        pictures = printer.portraits.pictures_of(people)
        mark = fingerprint(common, looks[look], own, game, names, content_warnings(game, hack), pictures)
        stem = "-".join(filter(None, [slug_of(sitting.slot), "table", slug_of(sitting.table).zfill(2)]))
        path = free_path(folder / "by-table", stem, orders)
        orders[path] = TableOrder(plan, sitting, packed_game, *look, names, logo, start, mark)
    return orders
