"""The commands for making a hack."""

import json
import shlex
from pathlib import Path

import click

from generator.cli import options as o
from generator.cli.options import Options
from generator.errors import InputError, Problem, refusal

SCHEMA_FILE = "hack.schema.json"


@click.command(epilog="Example: breathless new salt-lung")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@o.shared([o.force])
def new(options: Options, folder: Path) -> None:
    """Start a hack: a small, commented one that prints at once."""
    from generator.bundled import TEMPLATES
    from generator.exchange.exporting import as_json
    from generator.files import shown, unless_edited, write_whole
    from generator.hack.json_schema import json_schema
    from generator.tables.references import literal
    from generator.yamlio.write import dump

    starter, name = TEMPLATES / "new-hack", folder.resolve().name.replace("-", " ").replace("_", " ")
    title = dump({"name": literal(name.title() if name.islower() else name)}, tidy=False).encode()
    files = {folder / SCHEMA_FILE: as_json(json_schema())}
    for path in sorted(path for path in starter.rglob("*") if path.is_file()):
        files[folder / path.relative_to(starter)] = path.read_bytes().replace(b"name: NAME\n", title)
    write_whole(unless_edited(files, options.force))
    names = [shown(path) for path in files]
    click.echo(json.dumps({"files": names}) if options.as_json else "\n".join(names))
    options.tell(f"Edit hack.yaml, then print it with: breathless oneshot --hack {shlex.quote(str(folder))}")


def _problem_data(problem: Problem, level: str) -> dict[str, object]:
    place = {"file": where.source.name, "line": where.line, "column": where.column} if (where := problem.where) else {}
    return {"level": level, **place, "cause": problem.cause, "fix": problem.fix}


@click.command(epilog="Example: breathless check salt-lung --strict")
@click.argument("folder", metavar="[DIR]", required=False)
@o.shared()
def check(options: Options, folder: str | None) -> None:
    """Find every problem in a hack, each with its line and its fix."""
    from generator.hack.advice import check_lengths, check_use
    from generator.hack.layers import find_folder
    from generator.hack.lint import check_content, check_settings
    from generator.hack.load import read_hack
    from generator.manuscript.blocks import read_chapters
    from generator.manuscript.chapters import find_chapters
    from generator.manuscript.live import Directives
    from generator.rolling.roller import Roller

    report, hack = options.report, None
    try:
        hack = read_hack(find_folder(folder or options.hack, Path.cwd()), report, options.encoding)
        for each in (check_settings, check_content, check_use, check_lengths):
            each(hack, report)
        report.stop_on_errors()
        hack.load_theme(None, report).faces  # noqa: B018 (it finds the fonts)
        chapters = [each for layout in ("screen", "bifold", "mini") for each in find_chapters(hack, layout, report)]
        list(read_chapters(chapters, Directives(Roller(hack, "check")), report))
    except InputError as error:
        report.errors += error.problems
    errors, warnings = list(dict.fromkeys(report.errors)), len(report.warnings)
    if options.as_json:
        found = [*(_problem_data(p, "error") for p in errors), *(_problem_data(p, "warning") for p in report.warnings)]
        click.echo(json.dumps(found, ensure_ascii=False, indent=2))
    report.stop_on_errors()
    options.show_warnings()
    if hack and not options.as_json:
        click.echo(f"{hack.settings.name}: no errors, and {warnings or 'no'} warning{'s' * (warnings != 1)}.")
        options.tell("See it on paper with `breathless oneshot`, and test its numbers with `breathless odds`.")


@click.command(epilog=f"Example: breathless schema -o {SCHEMA_FILE}")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Write it to a file.")
@o.shared()
def schema(options: Options) -> None:
    """Print the JSON Schema, with which editors complete and check a hack."""
    from generator.exchange.exporting import as_json
    from generator.files import write_whole
    from generator.hack.json_schema import json_schema

    if not options.output:
        return click.echo(as_json(json_schema()).decode(), nl=False)
    write_whole({options.output: as_json(json_schema())})
    options.tell(f"Wrote {options.output}")


@click.command("import", epilog="Example: breathless import notes.md loot.xlsx")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--all", "takes_all", is_flag=True, help="Also take lists and tables that have no rolls.")
@click.option("--name", metavar="NAME", help="What to call the table, if there is just one.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Where to write.  [default: the hack's tables/]")
@o.shared([o.force])
def import_(options: Options, files: tuple[Path, ...], takes_all: bool, name: str | None) -> None:
    """Bring in tables from Markdown, pasted lists, CSV, xlsx, YAML or Foundry."""
    from generator.cli.display import table_data, tables_text
    from generator.cli.job import OUTPUT
    from generator.errors import Report, where_of
    from generator.exchange.found import name_for
    from generator.exchange.importing import as_yaml, read_tables
    from generator.files import shown, unless_edited, write_whole
    from generator.hack.layers import find_folder
    from generator.hack.load import read_hack
    from generator.tables.model import folded
    from generator.wording import Wording

    # The hack may already refer to the tables that are about to arrive, so its faults do not stop this.
    hack, report = read_hack(find_folder(options.hack, Path.cwd()), Report()), options.report
    own, stem = hack.layers[-1], f"{name_for(files[0].stem) or 'imported'}.yaml"
    path = options.output or (OUTPUT if own.is_bundled else own.folder / "tables") / stem
    path = path / stem if path.is_dir() or not path.suffix else path
    found = [table for file in files for table in read_tables(file, options.encoding, takes_all, report)]
    report.stop_on_errors()
    if not found:
        raise refusal("there is no rolling table here", "number its rows or name its die, or add --all")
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
    click.echo(json.dumps(data, ensure_ascii=False, indent=2) if options.as_json else tables_text(tables))
    advice = (
        "Put it in a hack's tables/ folder." if not path.resolve().is_relative_to(own.folder) or own.is_bundled else ""
    )
    options.tell(f"Wrote {shown(path)}. {advice or f'Try: breathless roll table {tables[0].name}'}")


@click.command(epilog="Example: breathless export --to foundry weapons complications")
@click.argument("names", metavar="[TABLE]...", nargs=-1)
@click.option("--to", "kind", type=o.choice("foundry", "markdown", "csv"), required=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Where to write.  [default: under output/]")
@o.shared([o.force])
def export(options: Options, names: tuple[str, ...], kind: str) -> None:
    """Write tables for other programs: those named, or all.

    Foundry imports one table a file, so its export is a folder, unless -o names a .json file.
    """
    from generator.cli.job import OUTPUT, Job, slug_of
    from generator.exchange.exporting import as_json, foundry_table, to_csv, to_markdown
    from generator.files import shown, unless_edited
    from generator.wording import Wording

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
    written = [shown(path) for path in files]
    click.echo(json.dumps({"files": written}, ensure_ascii=False) if options.as_json else "\n".join(written))
    if kind == "foundry":
        options.tell("In Foundry, create a Rollable Table, right-click it, and choose Import Data.")
