"""Prints the tables of an event that are not yet made, and then what the organiser needs."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from generator.actions.event import SAVED
from generator.actions.opening_kit import Kit
from generator.actions.output import PRINTOUT, pages_to_reprint, reprint_note, write, write_documents
from generator.actions.request import Outcome, Request
from generator.convention.index import TABLES_A_VOLUME, StockFile, entry_for, index_csv, index_pdf, stock_pdfs
from generator.convention.orders import is_printed
from generator.convention.seating import find_table
from generator.convention.table_pdf import STOCKS, TableOrder, print_table
from generator.documents.workers import as_finished
from generator.errors import refusal
from generator.files import shown
from generator.writing import NewFile, check_replaceable

_INDEX_FILES = ("index.pdf", "index.csv")


def unprinted_tables(kit: Kit) -> dict[Path, TableOrder]:
    return {path: order for path, order in kit.orders.items() if not is_printed(path, order)}


def save_event(request: Request, kit: Kit, unprinted: Mapping[Path, TableOrder]) -> None:
    """Comes before the long work, so that a run which stops can go on. So does any refusal to replace a file."""
    path, file = kit.folder / SAVED, kit.event.saved.file
    data = kit.event.as_bytes(path)
    is_own_file = file is not None and file.path.resolve() == path.resolve()
    if not is_own_file and not request.force and path.is_file() and path.read_bytes() != data:
        fix = f"to add to that event, run: {kit.event.command}; to replace it, add --force"
        raise refusal(f"{shown(path)} exists, and may hold your edits", fix)
    for replaced in (*unprinted, *(kit.folder / name for name in _INDEX_FILES), *kit.folder.glob("by-stock/*.pdf")):
        if not _is_left_alone(replaced):
            check_replaceable(replaced, PRINTOUT, request.force)
    write(request, [NewFile(path, data, read_as=file.data if file and is_own_file else None), *kit.logo_copy])


def _is_left_alone(path: Path) -> bool:
    """Someone's own PDF among the stocks is not in the way."""
    return path.parent.name == "by-stock" and path.stem.partition("-")[0] not in STOCKS.values()


def _print_tables(
    request: Request, kit: Kit, unprinted: Mapping[Path, TableOrder], on_table: Callable[[], None]
) -> dict[Path, list[int]]:
    """Returns the pages that have changed, in each PDF that replaces an earlier one."""
    paths, changed = list(unprinted), {}
    tasks = [partial(print_table, order=order) for order in unprinted.values()]
    with closing(as_finished(kit.printer, tasks)) as results:
        for n, data in results:
            (written,) = write(request, [NewFile(paths[n], data, PRINTOUT)])
            if (pages := pages_to_reprint(written, data)) is not None:
                changed[paths[n]] = pages
            on_table()
    return dict(sorted(changed.items()))


def _print_for_the_organiser(request: Request, kit: Kit) -> list[Path]:
    paths, stocks = list(kit.orders), []
    for start in range(0, len(paths), TABLES_A_VOLUME):
        volume = f"-{start // TABLES_A_VOLUME + 1}" if len(paths) > TABLES_A_VOLUME else ""
        tables = [path.read_bytes() for path in paths[start : start + TABLES_A_VOLUME]]
        for stock, pages, data in stock_pdfs(kit.printer, tables):
            stocks.append(StockFile(stock, f"by-stock/{stock}{volume}.pdf", pages))
            write(request, [NewFile(kit.folder / stocks[-1].file, data, PRINTOUT)])
    entries = [entry_for(kit.printer, order, f"by-table/{path.name}") for path, order in kit.orders.items()]
    index = [index_pdf(kit.printer, entries, stocks), index_csv(kit.printer, entries)]
    write(request, [NewFile(kit.folder / name, data, PRINTOUT) for name, data in zip(_INDEX_FILES, index, strict=True)])
    return [kit.folder / name for name in (*_INDEX_FILES, *(each.file for each in stocks))]


def print_kit(
    request: Request, kit: Kit, unprinted: Mapping[Path, TableOrder], on_table: Callable[[], None]
) -> Outcome:
    changed = _print_tables(request, kit, unprinted, on_table)
    written = _print_for_the_organiser(request, kit)
    in_folder = {*kit.folder.glob("by-table/*.pdf"), *kit.folder.glob("by-stock/*.pdf")}
    for stale in sorted(in_folder - {*kit.orders, *written}):
        request.report.warn(f"{shown(stale)} is not part of this kit", "delete it, so that nobody prints it")
    advice = [*kit.event.said, *(reprint_note(path, pages) for path, pages in changed.items())]
    advice.append(f"Open index.pdf for the print order. To reprint a lost table, run: {kit.event.command} --only TABLE")
    details = {"seed": kit.event.seed, "changed_pages": {shown(path): pages for path, pages in changed.items()}}
    return Outcome([kit.folder / SAVED, *written, *kit.orders], advice, dict(details))


def reprint_table(request: Request, kit: Kit, table: str, slots: Sequence[str]) -> Outcome:
    event = kit.event.saved.draft
    wanted = find_table(event, table, slots)
    path, order = next(pair for pair, each in zip(kit.orders.items(), event.tables, strict=True) if each is wanted)
    if request.output and request.output.suffix.lower() == ".pdf":
        path = request.output
    elif kit.event.changed:
        # This is not the kit's own PDF of the table, so it does not replace that.
        parts = "-".join(event.event.parts) if "parts" in kit.event.changed else "copy"
        path = kit.folder / f"{path.stem}-{parts}.pdf"
    if kit.event.is_rolled_again:
        cause = f"this run rolls parts of the event again, and --only does not save them in {SAVED}"
        request.report.warn(cause, "run it without --only, so that the whole kit agrees")
    outcome = write_documents(request, {path: print_table(kit.printer, order)})
    sides = "double-sided, flipped on the long edge" if event.event.sides == 2 else "one-sided"
    return Outcome(
        [path], [*outcome.advice, f"Print it at actual size, {sides}."], {"seed": kit.event.seed, **outcome.details}
    )
