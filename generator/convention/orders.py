"""What to print for each table, and whether it has been printed already."""

import hashlib
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import pikepdf

from generator.convention.records import EventPlan, Sitting, Table
from generator.convention.slots import slot_start
from generator.convention.table_pdf import TableOrder, manifest_of
from generator.documents.printer import Printer
from generator.files import slug_of
from generator.game.warnings import content_warnings
from generator.hack.model import texts_in

_ONLY_FOR_ROLLING = {"players", "hours", "danger", "set", "columns"}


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
    plan: EventPlan, tables: Sequence[Table], printer: Printer, logo: str, folder: Path
) -> dict[Path, TableOrder]:
    """In the event's order, by the path of each table's PDF."""
    common = _fingerprint(_fingerprint_of_the_look(printer), plan.model_dump(exclude=_ONLY_FOR_ROLLING), logo)
    orders: dict[Path, TableOrder] = {}
    for sitting, game, hack, _, names in tables:
        start = slot_start(sitting.slot)
        start = slot_start(plan.start) if start is None else start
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
