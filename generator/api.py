"""The Python API, which `generator` exports."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Literal

from generator.errors import InputError, Report, refusal, suggest
from generator.files import write_whole
from generator.game.records import MAX_HOURS, MAX_PARTY
from generator.game.wording import Wording
from generator.hack import load, model
from generator.hack.layers import find_folder
from generator.jobs.job import Job
from generator.jobs.options import DOCUMENTS, LAYOUTS, Options
from generator.press.theme import PAPERS
from generator.rolling import loose
from generator.saves.file import Save

__all__ = ["Game", "Hack", "InputError", "PressWarning", "load_game", "load_hack", "render", "roll", "roll_table"]

Document = Literal["sheet", "blank", "packet", "compact", "screen", "cards", "zine"]
Layout = Literal["screen", "booklet", "shop", "bifold", "trifold", "mini"]


class PressWarning(UserWarning):
    """What the command line would show as a warning, such as text that does not fit."""


class Hack:
    """A game's rules and tables, from `load_hack`."""

    def __init__(self, loaded: model.Hack) -> None:
        self._loaded = loaded
        self.name: str = str(loaded.settings.name)
        self.tables: list[str] = [str(table.name) for table in loaded.tables_in_order]


class Game:
    """A party and perhaps an adventure, from `roll` or `load_game`.

    `characters` and `mission` are copies in the shapes that `--json` prints, so changing them changes no page.
    """

    def __init__(self, job: Job) -> None:
        data, self._job = job.resolved(), job
        self.hack: Hack = Hack(job.hack)
        self.seed: str = str(job.seed)
        self.characters: list[dict[str, Any]] = data.get("characters", [])
        self.mission: dict[str, Any] | None = data.get("mission")

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Writes a saved file. Without `force`, it will not replace one that may hold someone's edits."""
        self._job.options.force = force
        write_whole(self._job.saved_at(Path(path)))


@contextmanager
def _options(**values: Any) -> Iterator[Options]:
    yield (options := Options(quiet=True, report=Report(), **values))
    for problem in options.report.warnings:
        warnings.warn(problem.describe("warning"), PressWarning, stacklevel=4)


def _check(name: str, value: object, allowed: Iterable[object]) -> None:
    if value not in (known := list(allowed)):
        raise refusal(f"`{name}` cannot be `{value}`", suggest(str(value), map(str, known)))


def load_hack(source: str | PathLike[str] = "breathless") -> Hack:
    """A shipped game by its name, or a hack by its folder."""
    with _options() as options:
        return Hack(load.load_hack(find_folder(fspath(source), Path.cwd()), options.report))


def load_game(path: str | PathLike[str]) -> Game:
    """A saved file, with the hack that it names. What it lacks is rolled from its seed."""
    with _options() as options:
        job = Job(options, Path(path))
        job.complete()
        return Game(job)


def roll(
    hack: Hack,
    *,
    seed: str | None = None,
    players: int = 4,
    hours: int | None = 4,
    fixed: Mapping[str, str | int] | None = None,
    avoid: Iterable[str] = (),
) -> Game:
    """A party, with an adventure unless `hours` is None. `fixed` and `avoid` are `--set` and `--avoid`."""
    _check("players", players, range(1, MAX_PARTY + 1))
    _check("hours", hours, [*range(1, MAX_HOURS + 1), None])
    settings = tuple((name, str(value)) for name, value in (fixed or {}).items())
    with _options(seed=seed, settings=settings, avoid=(avoid,) if isinstance(avoid, str) else tuple(avoid)) as options:
        job = Job(options, hack=hack._loaded)
        if hours:
            job.plan_mission(hours)
        job.roll_party(players)
        return Game(job)


def roll_table(
    hack: Hack, name: str, *, seed: str | None = None, count: int = 1, unique: bool = False
) -> list[dict[str, Any]]:
    """Each result's `roll`, its `text` and any other columns."""
    with _options(seed=seed) as options:
        job = Job(options, hack=hack._loaded)
        results = loose.roll_table(job.table(name), job.roller, count, unique)
        resolved: list[dict[str, Any]] = Wording(job.hack, unrolled=True).resolved(results)
        return resolved


def render(
    source: Game | Hack,
    document: Document,
    *,
    paper: Literal["letter", "a4"] = "letter",
    theme: str | PathLike[str] | None = None,
    layout: Layout = "screen",
) -> bytes:
    """A PDF. What the document needs and `source` lacks is rolled. `layout` is for a zine."""
    from generator.jobs.catalogue import print_named
    from generator.jobs.printing import PrintJob
    from generator.jobs.zine import ZineJob

    for name, value, allowed in (
        ("document", document, DOCUMENTS),
        ("paper", paper, PAPERS),
        ("layout", layout, LAYOUTS),
    ):
        _check(name, value, allowed)
    hack, save = (source._job.hack, source._job.save) if isinstance(source, Game) else (source._loaded, Save())
    with _options(seed=save.rolled.seed or None, paper=paper, theme=theme and fspath(theme)) as options:
        if document == "zine":
            job = ZineJob(options, hack)
            return job.zine(job.style(layout)).data
        return print_named(
            PrintJob(options, hack=hack, save=Save(deepcopy(save.game), deepcopy(save.rolled))), document
        )
