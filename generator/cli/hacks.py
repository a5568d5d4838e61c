"""The commands for making a hack."""

import json
import shlex
from pathlib import Path

import click

from generator.cli import options as o
from generator.errors import InputError, Problem
from generator.jobs.options import Options

SCHEMA_FILE = "hack.schema.json"


@click.command(epilog="Example: breathless new salt-lung")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@o.shared([o.force])
def new(options: Options, folder: Path) -> None:
    """Start a hack: a small, commented one that prints at once."""
    from generator.bundled import TEMPLATES
    from generator.exchange.exporting import as_json
    from generator.files import unless_edited, write_whole
    from generator.hack.json_schema import json_schema
    from generator.tables.references import literal
    from generator.yaml.write import dump

    starter, name = TEMPLATES / "new-hack", folder.resolve().name.replace("-", " ").replace("_", " ")
    title = dump({"name": literal(name.title() if name.islower() else name)}, tidy=False).encode()
    files = {folder / SCHEMA_FILE: as_json(json_schema())}
    for path in sorted(path for path in starter.rglob("*") if path.is_file()):
        files[folder / path.relative_to(starter)] = path.read_bytes().replace(b"name: NAME\n", title)
    write_whole(unless_edited(files, options.force))
    options.show_files(
        files, f"Edit hack.yaml, then print it with: breathless oneshot --hack {shlex.quote(str(folder))}"
    )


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
    from generator.hack.lint_subjects import check_subjects
    from generator.hack.load import read_hack
    from generator.rolling.roller import Roller
    from generator.zine.manuscript.blocks import read_chapters
    from generator.zine.manuscript.chapters import find_chapters
    from generator.zine.manuscript.live import Directives

    report, hack = options.report, None
    try:
        hack = read_hack(find_folder(folder or options.hack, Path.cwd()), report, options.encoding)
        for each in (check_settings, check_content, check_use, check_lengths, check_subjects):
            each(hack, report)
        report.stop_on_errors()
        hack.load_theme(None, report)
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
    options.tell(
        f"Wrote {options.output}. Name it on the first line of hack.yaml: # yaml-language-server: $schema=FILE"
    )
