"""Brings tables into a hack, and writes them out for other programs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.actions.opening import hack_folder, open_hack, table_named
from generator.actions.output import write
from generator.actions.request import OUTPUT, Request
from generator.errors import Report, refusal, where_of
from generator.exchange.exporting import as_json, foundry_table, to_csv, to_markdown
from generator.exchange.importing import as_yaml, read_tables
from generator.exchange.titles import name_for
from generator.files import shown, slug_of
from generator.game.wording import Wording
from generator.hack.load import read_hack
from generator.hack.model import Hack
from generator.tables.model import Table, folded
from generator.writing import NewFile

_EXPORT = "export"


class Imported(NamedTuple):
    hack: Hack
    tables: list[Table]
    path: Path
    is_in_hack: bool


def _import_path(request: Request, hack: Hack, first_file: Path) -> Path:
    own, name = hack.layers[-1], f"{name_for(first_file.stem) or 'imported'}.yaml"
    path = request.output or (OUTPUT if own.is_bundled else own.folder / "tables")
    return path / name if path.is_dir() or not path.suffix else path


def _make_room(hack: Hack, path: Path) -> set[str]:
    """Forgets the tables of the file that is about to be replaced. Returns the names of the hack's others."""
    others = set()
    for name in hack.layers[-1].section("tables", Report()):
        where = where_of(name)
        if where and Path(where.source.name).resolve() != path.resolve():
            others.add(folded(name))
        else:
            hack.tables.pop(folded(name), None)
    return others


def import_tables(request: Request, files: Sequence[Path], takes_all: bool, name: str | None) -> Imported:
    # The hack may already refer to the tables that are about to arrive, so its faults do not stop this.
    hack, report = read_hack(hack_folder(request), Report()), request.report
    path, own = _import_path(request, hack, files[0]), hack.layers[-1]
    found = [table for file in files for table in read_tables(file, request.encoding, takes_all, report)]
    report.stop_on_errors()
    if not found:
        cause = f"there is no rolling table in {', '.join(map(shown, files))}"
        raise refusal(cause, "number its rows or name its die, or add --all")
    if name and len(found) > 1:
        raise refusal(f"--name names one table, and there are {len(found)}", "leave it out")
    if name:
        found[0].name, found[0].title = name_for(name), name
    is_in_hack = not own.is_bundled and path.resolve().is_relative_to(own.folder)
    others = _make_room(hack, path)
    text, tables = as_yaml(found, hack, others if is_in_hack else set(), report)
    report.stop_on_errors()
    # Only the same sources may replace an earlier import: others would lose its tables.
    kind = f"import of {', '.join(file.name for file in files)}"
    write(request, [NewFile(path, text.encode(), kind)])
    return Imported(hack, tables, path, is_in_hack)


def _foundry_files(tables: list[Table], wording: Wording, folder: Path) -> dict[Path, bytes]:
    slugs = [slug_of(table.name) for table in tables]
    files = {}
    for n, (slug, table) in enumerate(zip(slugs, tables, strict=True), 1):
        name = slug if slug and slugs.count(slug) == 1 else f"{slug}-{n}"
        files[folder / f"{name}.json"] = as_json(foundry_table(table, wording))
    return files


def export_tables(request: Request, names: Sequence[str], kind: str) -> list[Path]:
    """Those named, or all. Foundry imports one table a file, so its export is a folder unless -o names a file."""
    hack, output = open_hack(request), request.output
    tables = [table_named(name, hack) for name in names] or hack.tables_in_order
    wording, stem = Wording(hack, unrolled=True), slug_of(hack.settings.name).lower() or "hack"
    one_file = output if output and output.suffix and not output.is_dir() else None
    if kind == "csv":
        files = {one_file or (output or OUTPUT) / f"{stem}-tables.csv": to_csv(tables, wording)}
    elif kind == "markdown":
        files = {one_file or (output or OUTPUT) / f"{stem}-tables.md": to_markdown(tables, wording)}
    elif one_file:
        data = [foundry_table(table, wording) for table in tables]
        files = {one_file: as_json(data if len(data) > 1 else data[0])}
    else:
        files = _foundry_files(tables, wording, output or OUTPUT / f"{stem}-foundry")
    write(request, [NewFile(path, data, _EXPORT) for path, data in files.items()])
    return list(files)
