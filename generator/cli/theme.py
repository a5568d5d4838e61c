"""The `theme` command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.bundled import theme_names
from generator.cli import completion
from generator.cli import options as o
from generator.errors import refusal, suggest
from generator.files import is_file_in, read_bytes, unless_edited
from generator.jobs.options import Options

if TYPE_CHECKING:
    from generator.jobs.job import Job


def _originals(job: "Job") -> dict[str, tuple[Path, Path]]:
    """Each file that a hack may override, and where its copy goes."""
    from generator.press.theme import load_theme

    *parents, own = job.hack.layers
    look = load_theme(job.options.theme or job.hack.theme, [], job.report)
    files = {
        path.relative_to(folder).as_posix(): (path, own.folder / "templates" / path.relative_to(folder))
        for folder in reversed(look.folders)
        for path in folder.rglob("*.*")
        if look.may_read(path)
    }
    for layer in parents or [own]:
        chapters = (path for path in layer.folder.glob("zine/*.md") if is_file_in(path, layer.folder))
        files |= {f"zine/{path.name}": (path, own.folder / "zine" / path.name) for path in chapters}
    return dict(sorted(files.items()))


@click.command(epilog="Example: breathless theme sheet/sheet.css")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@o.option("--theme", metavar="NAME|DIR", shell_complete=completion.themes, help="To copy from.  [default: the hack's]")
@o.shared([o.force])
def theme(options: Options, files: tuple[str, ...]) -> None:
    """List the themes and their files, or copy a file into your hack to change it.

    A zine's chapters, such as zine/20-rules.md, can be copied too.
    """
    from generator.jobs.job import Job

    job = Job(options)
    originals = _originals(job)
    if not files:
        listing = "\n".join([f"Themes: {', '.join(theme_names())}", *originals])
        options.show({"themes": theme_names(), "files": list(originals)}, listing)
        return options.tell("To change one, copy it into your hack with: breathless theme FILE")
    if job.hack.layers[-1].is_bundled:
        fix = "name it with --hack, or start one with `breathless new`"
        raise refusal("there is no hack of yours here to copy into", fix)
    for name in (name for name in files if name not in originals):
        raise refusal(f"there is no file `{name}` to copy", suggest(name, originals))
    copies = {copy: read_bytes(original) for original, copy in map(originals.__getitem__, files)}
    job.write(unless_edited(copies, options.force))
    options.show_files(copies, "Edit the copy, and watch the result with: breathless preview")
