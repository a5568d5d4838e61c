"""The start of every run: its hack, its seed, and the subjects that it avoids."""

from pathlib import Path

from generator.actions.request import Request
from generator.errors import InputError, refusal, suggest
from generator.game.text import Seed
from generator.hack.layers import find_folder
from generator.hack.load import load_hack
from generator.hack.model import Hack
from generator.rolling.roller import Roller
from generator.rolling.table_rolls import new_seed
from generator.saves.file import Bookkeeping
from generator.tables.model import Table, folded


def _saved_hack_folder(request: Request, rolled: Bookkeeping | None) -> Path | None:
    if request.file and rolled and rolled.hack:
        return find_folder(rolled.hack, request.file.resolve().parent)
    return None


def hack_folder(request: Request, rolled: Bookkeeping | None = None) -> Path:
    if request.asked.hack:
        return find_folder(request.asked.hack, Path.cwd())
    return _saved_hack_folder(request, rolled) or find_folder(request.defaults.hack, Path.cwd())


def open_hack(request: Request, rolled: Bookkeeping | None = None) -> Hack:
    return load_hack(hack_folder(request, rolled), request.report, request.encoding)


def is_hack_of_file(hack: Hack, request: Request, rolled: Bookkeeping) -> bool:
    """A hack that has moved, and that --hack names in its new place, is still the file's own."""
    try:
        return _saved_hack_folder(request, rolled) in (None, hack.layers[-1].folder)
    except InputError:
        return True


def subjects_to_avoid(request: Request, hack: Hack, rolled: Bookkeeping | None = None) -> frozenset[str]:
    """These add up, wherever they were given: no one source may lift what another has ruled out."""
    in_file = rolled.avoid if rolled else []
    tags = set()
    for typed in (*request.avoid, *in_file):
        for tag in filter(None, map(folded, typed.split(","))):
            tags.add(tag)
            if hack.has_tag(tag):
                continue
            # A file that was saved with a tag still opens after its hack has dropped that tag.
            complain = request.report.warn if typed in in_file else request.report.error
            complain(f"nothing is tagged `{tag}`", suggest(tag, hack.settings.warnings, 40), typed)
    request.report.stop_on_errors()
    return frozenset(tags)


def fresh_seed(request: Request, hack: Hack) -> Seed:
    """The seed for something that no file has rolled yet."""
    given = request.asked.seed or request.defaults.seed
    return Seed(given) if given else new_seed(hack)


def open_roller(request: Request, hack: Hack | None = None) -> Roller:
    """For a run that reads no saved file."""
    hack = hack or open_hack(request)
    return Roller(hack, fresh_seed(request, hack), avoid=subjects_to_avoid(request, hack), report=request.report)


def table_named(name: str, hack: Hack) -> Table:
    if folded(name) not in hack.tables:
        raise refusal(f"there is no table `{name}`", suggest(name, hack.tables, 40))
    return hack.table(name)
