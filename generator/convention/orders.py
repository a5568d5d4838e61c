"""What to print for each table, and whether it has been printed already."""

import hashlib
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import pikepdf

from generator.clock import minutes_in
from generator.convention.records import EventDraft, Sitting
from generator.convention.table_pdf import TableOrder, manifest_of
from generator.documents.printer import Printer
from generator.files import slug_of
from generator.game.records import Game, Person
from generator.game.warnings import content_warnings
from generator.hack.model import texts_in
from generator.rolling.names import not_in_game
from generator.saves.problems import check_references

# Such as the 10:00 of “Sat 10:00”, or 2pm. A bare number might be a date.
_TIME_IN_A_SLOT = re.compile(r"(?<![\d:-])\d{1,2}(?::\d\d *(?:[ap]m)?|(?:\.\d\d)? *[ap]m)", re.IGNORECASE)
_ONLY_FOR_ROLLING = {"players", "hours", "danger", "set"}


def _fingerprint(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()


def _fingerprint_of_the_look(printer: Printer) -> str:
    """Of all that every table's pages depend on."""
    hack, order = printer.hack, printer.order
    theme_files = [
        path for folder in printer.press.theme.folders for path in sorted(folder.rglob("*")) if path.is_file()
    ]
    return _fingerprint(
        version("breathless-press"),
        order.seed,
        sorted(order.avoid),
        hack.settings,
        hack.terms.names,
        [path.read_bytes() for path in theme_files],
        list(texts_in(hack.screen_tables)),
    )


def _free_path(folder: Path, sitting: Sitting, taken: dict[Path, TableOrder]) -> Path:
    stem = "-".join(filter(None, [slug_of(sitting.slot), "table", slug_of(sitting.table).zfill(2)])).lower()
    while folder / f"{stem}.pdf" in taken:
        stem += "+"
    return folder / f"{stem}.pdf"


def table_orders(
    event: EventDraft, printer: Printer, screen_names: Sequence[Person], logo: str, folder: Path
) -> dict[Path, TableOrder]:
    """In the event's order, by the path of each table's PDF."""
    plan, hack = event.event, printer.hack
    common = _fingerprint(_fingerprint_of_the_look(printer), plan.model_dump(exclude=_ONLY_FOR_ROLLING), logo)
    orders: dict[Path, TableOrder] = {}
    for draft in event.tables:
        sitting, game = event.finish_table(draft)
        with_spares = Game((*game.characters, *sitting.spares), game.mission)
        check_references(with_spares, hack, printer.report)
        names = tuple(not_in_game(screen_names, with_spares, hack))
        time = _TIME_IN_A_SLOT.search(sitting.slot) or _TIME_IN_A_SLOT.search(plan.start)
        start = minutes_in(time[0]) if time else None
        mark = _fingerprint(common, sitting, game, names, content_warnings(game, hack))
        orders[_free_path(folder / "by-table", sitting, orders)] = TableOrder(
            plan, sitting, game, names, logo, start, mark
        )
    return orders


def is_printed(path: Path, order: TableOrder) -> bool:
    try:
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            manifest = manifest_of(pdf)
    except (OSError, pikepdf.PdfError):
        return False
    return manifest is not None and manifest.mark == order.mark
