"""Prints the tables of an event that are not yet made, and then what the GMs and the organiser need."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal

from generator.actions.event import SAVED
from generator.actions.opening_kit import Kit
from generator.actions.output import PRINTOUT, reprint_note, write, write_documents
from generator.actions.request import Outcome, Request
from generator.actions.tidying_kit import REPRINT, is_stock_file, remove_stale, warn_of_old_copies
from generator.convention.gm_pdf import mark_of, print_for_gm, tables_by_gm
from generator.convention.index import index_csv, index_pdf
from generator.convention.manifest import read_manifest
from generator.convention.orders import TableOrder
from generator.convention.print_run import TableRun, plan_run
from generator.convention.reprints import RECORD, LastRun
from generator.convention.seating import find_table
from generator.convention.stocks import count_stock_pdfs, reprint_pdf, stock_pdfs
from generator.convention.summaries import summary_of
from generator.convention.table_pdf import print_table
from generator.documents.workers import as_finished
from generator.errors import refusal
from generator.files import shown
from generator.tables.model import spans
from generator.writing import NewFile, check_replaceable, write_files

_INDEX_FILES = ("index.pdf", "index.csv")
Stage = Literal["tables", "gms", "stocks", "index", "reprint"]  # in the order that they are made
OnProgress = Callable[[Stage, int, int], None]  # with how many of that stage's files are made, and how many it has


def _is_made(path: Path, mark: str) -> bool:
    manifest = read_manifest(path)
    return manifest is not None and manifest.mark == mark


def unprinted_tables(kit: Kit) -> dict[Path, TableOrder]:
    return {path: order for path, order in kit.orders.items() if not _is_made(path, order.mark)}


def _unprinted_gms(kit: Kit) -> dict[Path, list[Path]]:
    by_gm = tables_by_gm(kit.orders, kit.folder).items()
    return {path: own for path, own in by_gm if not _is_made(path, mark_of([kit.orders[each] for each in own]))}


def finished_run(kit: Kit) -> LastRun | None:
    """The last run, if all that it made is still there and shows the event as it is now."""
    last = LastRun.read(kit.folder, kit.event.seed)
    marks = {order.sitting.id: order.mark for order in kit.orders.values()}
    if not last or not last.files or marks != {key: table.mark for key, table in last.tables.items()}:
        return None
    is_whole = all((kit.folder / name).is_file() for name in last.files)
    return last if is_whole and not unprinted_tables(kit) and not _unprinted_gms(kit) else None


def save_event(request: Request, kit: Kit, unprinted: Mapping[Path, TableOrder]) -> None:
    """Comes before the long work, so that a run which stops can go on. So does any refusal to replace a file."""
    path, file = kit.folder / SAVED, kit.event.saved.file
    for copy in kit.logo_copy:
        kit.event.saved.draft.event.logo = copy.path.name
    data = kit.event.as_bytes(path)
    is_own_file = file is not None and file.path.resolve() == path.resolve()
    if not is_own_file and not request.force and path.is_file() and path.read_bytes() != data:
        fix = f"to add to that event, run: {kit.event.command}; to replace it, add --force"
        raise refusal(f"{shown(path)} exists, and may hold your edits", fix)
    names = [*_INDEX_FILES, *([REPRINT] if unprinted and (kit.folder / RECORD).exists() else [])]
    stocks = filter(is_stock_file, kit.folder.glob("by-stock/*.pdf"))
    for replaced in (*unprinted, *_unprinted_gms(kit), *(kit.folder / name for name in names), *stocks):
        check_replaceable(replaced, PRINTOUT, request.force)
    write(request, [NewFile(path, data, read_as=file.data if file and is_own_file else None), *kit.logo_copy])


def _print_tables(request: Request, kit: Kit, unprinted: Mapping[Path, TableOrder], on_progress: OnProgress) -> None:
    paths, made = list(unprinted), len(kit.orders) - len(unprinted)
    on_progress("tables", made, len(kit.orders))
    tasks = [partial(print_table, order=order) for order in unprinted.values()]
    with closing(as_finished(kit.printer, tasks)) as results:
        for count, (n, data) in enumerate(results, made + 1):
            write(request, [NewFile(paths[n], data, PRINTOUT)])
            on_progress("tables", count, len(kit.orders))


def _print_for_gms(request: Request, kit: Kit, runs: Sequence[TableRun], on_progress: OnProgress) -> list[Path]:
    """Returns the PDFs that it made."""
    run_at, unprinted = {run.path: run for run in runs}, _unprinted_gms(kit)
    for n, (path, tables) in enumerate(unprinted.items()):
        on_progress("gms", n, len(unprinted))
        write(request, [NewFile(path, print_for_gm(kit.printer, [run_at[each] for each in tables]), PRINTOUT)])
    return list(unprinted)


def _changed_for_gms(kit: Kit, made: Collection[Path], last: LastRun, now: LastRun) -> list[Path]:
    """A run that was stopped may have made some of them."""
    gms = {path: kit.orders[own[0]].sitting for path, own in tables_by_gm(kit.orders, kit.folder).items()}
    keys = {path: now.tables[sitting.id].gm for path, sitting in gms.items()}
    return [path for path, gm in keys.items() if path in made or last.marks_of(gm) != now.marks_of(gm)]


def _print_for_the_organiser(
    request: Request, kit: Kit, runs: Sequence[TableRun], on_progress: OnProgress
) -> list[Path]:
    stocks, count = [], count_stock_pdfs(runs)
    on_progress("stocks", 0, count)
    for stock, data in stock_pdfs(kit.printer, runs):
        stocks.append(stock)
        write(request, [NewFile(kit.folder / stock.file, data, PRINTOUT)])
        on_progress("stocks", len(stocks), count)
    on_progress("index", 0, 1)
    summaries = [summary_of(run, kit.printer) for run in runs]
    index = [index_pdf(kit.printer, summaries, stocks), index_csv(kit.printer, summaries)]
    write(request, [NewFile(kit.folder / name, data, PRINTOUT) for name, data in zip(_INDEX_FILES, index, strict=True)])
    return [kit.folder / name for name in (*_INDEX_FILES, *(each.file for each in stocks))]


def _print_what_changed(request: Request, kit: Kit, reprints: Sequence[TableRun]) -> dict[str, range]:
    """Returns the numbers of its pages that are for each stock."""
    data, numbers = reprint_pdf(kit.printer, reprints)
    write(request, [NewFile(kit.folder / REPRINT, data, PRINTOUT)])
    return numbers


def _how_to_reprint(kit: Kit, numbers: Mapping[str, range]) -> str:
    on_each = [
        f"{'pages' if len(pages) > 1 else 'page'} {spans(pages)} as for {stock}.pdf" for stock, pages in numbers.items()
    ]
    return f"If the kit is already on paper, print {shown(kit.folder / REPRINT)}: {'; '.join(on_each)}."


def _count(runs: Sequence[TableRun], sides: int) -> dict[str, int]:
    pages = sum(len(run.pages) for run in runs)
    return {"pages": pages, "leaves": pages // sides}


def print_kit(request: Request, kit: Kit, unprinted: Mapping[Path, TableOrder], on_progress: OnProgress) -> Outcome:
    _print_tables(request, kit, unprinted, on_progress)
    runs = plan_run(kit.orders, kit.printer)
    made_for_gms = _print_for_gms(request, kit, runs, on_progress)
    for_the_organiser = _print_for_the_organiser(request, kit, runs, on_progress)
    files = [*for_the_organiser, *tables_by_gm(kit.orders, kit.folder), *kit.orders]

    now, last = LastRun.of(runs, kit.event.seed), LastRun.read(kit.folder, kit.event.seed)
    changed = last.changed_pages(runs) if last else {}
    reprints = last.still_to_print(runs) if last else []
    advice = [*kit.event.said, *(reprint_note(path, pages) for path, pages in changed.items())]
    if reprints:
        on_progress("reprint", 0, 1)
        numbers = _print_what_changed(request, kit, reprints)
        now.reprint = {stock: (pages[0], pages[-1]) for stock, pages in numbers.items()}
        advice.append(_how_to_reprint(kit, numbers))
        files.append(kit.folder / REPRINT)
    new_for_gms = _changed_for_gms(kit, made_for_gms, last, now) if last else []
    if new_for_gms:
        advice.append(f"New or changed, so send to each GM: {', '.join(map(shown, new_for_gms))}.")
    removed = remove_stale(request, kit.folder, files)
    if removed:
        advice.append(f"Removed, as no longer part of the kit: {', '.join(map(shown, removed))}.")
    if last:
        warn_of_old_copies(request, kit.folder, last.tables_changed_in(now))
    now.files = [path.relative_to(kit.folder).as_posix() for path in files]
    now.for_gms = [path.relative_to(kit.folder).as_posix() for path in new_for_gms]
    # This comes last: until it is written, the next run still finds all that has changed.
    write_files([NewFile(kit.folder / RECORD, now.model_dump_json().encode())], force=True)

    sides = kit.event.saved.draft.event.sides
    total = _count(runs, sides)
    advice.append(f"Print the files in by-stock. Pages: {total['pages']:,}. Leaves: {total['leaves']:,}.")
    advice.append(f"Open index.pdf for the print order. To reprint a lost table, run: {kit.event.command} --only TABLE")
    details = {
        "seed": kit.event.seed,
        "changes": kit.event.said,
        "changed_pages": {shown(path): pages for path, pages in changed.items()},
        **total,
        "reprint": _count(reprints, sides),
        "removed": list(map(shown, removed)),
    }
    return Outcome([kit.folder / SAVED, *files], advice, details)


def reprint_table(request: Request, kit: Kit, table: str, slots: Sequence[str]) -> Outcome:
    event = kit.event.saved.draft
    wanted = find_table(event, table, slots)
    path, order = next((path, order) for path, order in kit.orders.items() if order.sitting.id == wanted.own_id)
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
