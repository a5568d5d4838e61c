"""The commands that move tables in and out."""

from pathlib import Path

import click

from generator.cli import completion
from generator.cli import options as o
from generator.errors import refusal
from generator.jobs.options import Options


@click.command("import", epilog="Example: breathless import notes.md loot.xlsx")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--all", "takes_all", is_flag=True, help="Also take lists and tables that have no rolls.")
@click.option("--name", metavar="NAME", help="What to call the table, if there is just one.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Where to write.  [default: the hack's tables/]")
@o.shared([o.force])
def import_(options: Options, files: tuple[Path, ...], takes_all: bool, name: str | None) -> None:
    """Bring in tables from Markdown, pasted lists, CSV, xlsx, YAML or Foundry."""
    from generator.cli.display import table_data, tables_text
    from generator.errors import Report, where_of
    from generator.exchange.importing import as_yaml, read_tables
    from generator.exchange.titles import name_for
    from generator.files import shown, unless_edited, write_whole
    from generator.game.wording import Wording
    from generator.hack.layers import find_folder
    from generator.hack.load import read_hack
    from generator.jobs.job import OUTPUT
    from generator.tables.model import folded

    # The hack may already refer to the tables that are about to arrive, so its faults do not stop this.
    hack, report = read_hack(find_folder(options.hack, Path.cwd()), Report()), options.report
    own, stem = hack.layers[-1], f"{name_for(files[0].stem) or 'imported'}.yaml"
    path = options.output or (OUTPUT if own.is_bundled else own.folder / "tables") / stem
    path = path / stem if path.is_dir() or not path.suffix else path
    found = [table for file in files for table in read_tables(file, options.encoding, takes_all, report)]
    report.stop_on_errors()
    if not found:
        cause = f"there is no rolling table in {', '.join(map(shown, files))}"
        raise refusal(cause, "number its rows or name its die, or add --all")
    if name and len(found) > 1:
        raise click.UsageError(f"--name names one table, and there are {len(found)}")
    if name:
        found[0].name, found[0].title = name_for(name), name
    beside = [
        key
        for key in own.section("tables", Report())
        if (at := where_of(key)) and Path(at.source.name).resolve() != path.resolve()
    ]
    taken = set(map(folded, beside)) if not own.is_bundled and path.resolve().is_relative_to(own.folder) else set()
    for replaced in {folded(key) for key in own.section("tables", Report())} - set(map(folded, beside)):
        hack.tables.pop(replaced, None)
    text, tables = as_yaml(found, hack, taken, report)
    report.stop_on_errors()
    options.show_warnings()
    write_whole(unless_edited({path: text.encode()}, options.force))
    data = [table_data(table, Wording(hack, unrolled=True)) for table in tables]
    options.show(data, tables_text(tables))
    advice = (
        "Put it in a hack's tables/ folder." if not path.resolve().is_relative_to(own.folder) or own.is_bundled else ""
    )
    options.tell(f"Wrote {shown(path)}. {advice or f'Try: breathless roll table {tables[0].name}'}")


@click.command(epilog="Example: breathless export --to foundry weapons complications")
@click.argument("names", metavar="[TABLE]...", nargs=-1, shell_complete=completion.tables)
@click.option("--to", "kind", type=o.choice("foundry", "markdown", "csv"), required=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Where to write.  [default: under output/]")
@o.shared([o.force])
def export(options: Options, names: tuple[str, ...], kind: str) -> None:
    """Write tables for other programs: those named, or all.

    Foundry imports one table a file, so its export is a folder, unless -o names a .json file.
    """
    from generator.exchange.exporting import as_json, foundry_table, to_csv, to_markdown
    from generator.files import unless_edited
    from generator.game.wording import Wording
    from generator.jobs.job import OUTPUT, Job, slug_of

    job, chosen = Job(options), options.output
    tables, wording = list(map(job.table, names)) or job.hack.tables_in_order, Wording(job.hack, unrolled=True)
    stem, is_file = slug_of(job.hack.settings.name).lower() or "hack", chosen and chosen.suffix and not chosen.is_dir()
    if kind != "foundry":
        write, suffix = (to_csv, ".csv") if kind == "csv" else (to_markdown, ".md")
        files = {
            chosen if chosen and is_file else (chosen or OUTPUT) / f"{stem}-tables{suffix}": write(tables, wording)
        }
    elif chosen and is_file:
        data = [foundry_table(table, wording) for table in tables]
        files = {chosen: as_json(data if len(data) > 1 else data[0])}
    else:
        folder = chosen or OUTPUT / f"{stem}-foundry"
        stems = [slug_of(table.name) for table in tables]
        stems = [each if each and stems.count(each) == 1 else f"{each}-{n}" for n, each in enumerate(stems, 1)]
        files = {
            folder / f"{each}.json": as_json(foundry_table(t, wording)) for each, t in zip(stems, tables, strict=True)
        }
    job.write(unless_edited(files, options.force))
    in_foundry = "In Foundry, create a Rollable Table, right-click it, and choose Import Data."
    options.show_files(files, in_foundry if kind == "foundry" else "`breathless import` reads it back, with any edits.")
