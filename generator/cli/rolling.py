"""The commands that roll and show, without printing."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import completion
from generator.cli import options as o
from generator.errors import refusal
from generator.jobs.options import Options

if TYPE_CHECKING:
    from generator.jobs.job import Job

MAX_ROLLS = 1_000_000
MAX_MISSIONS = 1_000


def _within(count: int | None, most: int) -> int:
    if count and count > most:
        raise refusal(f"{count:,} is past the limit of {most:,} rolls a run", "make them in several runs")
    return count or 1


def _say_what_next(job: "Job", saved: Sequence[Path], command: str, seed: str = "") -> None:
    for path in saved:
        # Pages already printed beside it are now out of date, so the new ones should take their place.
        beside = ["-o", str(path.parent)] * (command == "oneshot" and path.with_name("packet.pdf").is_file())
        job.options.tell(f"Saved {path}. Print it with: breathless {shlex.join([command, str(path), *beside])}")
    if not saved:
        job.options.tell(f"To keep this, run it again with: --seed {shlex.quote(seed or job.seed)} --save FILE")


def _show_characters(job: "Job") -> None:
    from generator.cli.display import character_text

    options = job.options
    job.announce()
    if options.output:
        job.write(job.saved_at(options.output))
    characters = job.resolved()["characters"]
    options.show(characters, "\n\n".join(map(character_text, characters)))
    _say_what_next(job, [options.output] if options.output else [], "sheet")


@click.group(epilog="Example: breathless roll party --players 5 --save party.yaml")
def roll() -> None:
    """Roll characters, missions, tables or dice."""


@roll.command(epilog="Example: breathless roll character --set occupation=nurse")
@o.count
@o.save
@o.shared(o.SEED, o.FIXING)
def character(options: Options, count: int | None) -> None:
    """Roll characters who have nothing to do with each other."""
    from generator.jobs.job import Job

    job = Job(options)
    job.roll_pregens(count)
    _show_characters(job)


@roll.command(epilog="Example: breathless roll party --players 5 --save party.yaml")
@o.players
@o.save
@o.shared(o.SEED, o.FIXING)
def party(options: Options, players: int | None) -> None:
    """Roll characters who play together: all different, and with bonds."""
    from generator.jobs.job import Job

    job = Job(options)
    job.roll_party(players)
    _show_characters(job)


@roll.command(epilog="Example: breathless roll mission --set location=hospital --hours 2")
@o.count
@o.players
@o.hours
@o.save
@o.shared(o.SEED, o.FIXING)
def mission(options: Options, count: int | None, players: int | None, hours: int | None) -> None:
    """Roll adventures. A file holds one, so --save numbers the files after the first."""
    from generator.cli.display import mission_text
    from generator.jobs.job import Job

    job, path, missions, files = Job(options), options.output, [], dict[Path, bytes]()
    job.announce()
    seed = job.seed
    for n in range(1, _within(count, MAX_MISSIONS) + 1):
        if n > 1:
            job = Job(replace(options, seed=f"{seed}-{n}"), hack=job.hack)
        job.roll_mission(players, hours)
        missions.append(job.resolved()["mission"] | {"seed": job.seed})
        files |= job.saved_at(path.with_stem(f"{path.stem}-{n}") if n > 1 else path) if path else {}
    job.write(files)
    options.show(missions, "\n\n".join(map(mission_text, missions)))
    _say_what_next(job, list(files), "oneshot", seed)


@roll.command(epilog="Example: breathless roll table weapons -n 3 --unique")
@click.argument("name", shell_complete=completion.tables)
@o.count
@click.option("--unique", is_flag=True, help="No row twice.")
@o.shared(o.SEED, o.AVOID)
def table(options: Options, name: str, count: int | None, unique: bool) -> None:
    """Roll on one table. `breathless tables` lists them."""
    from generator.cli.display import rolled_text
    from generator.game.wording import Wording
    from generator.jobs.job import Job
    from generator.rolling.loose import roll_table

    job = Job(options)
    results = roll_table(job.table(name), job.roller, _within(count, MAX_ROLLS), unique)
    results = Wording(job.hack, unrolled=True).resolved(results)
    job.announce()
    options.show(results, rolled_text(results))


@roll.command(epilog="Example: breathless roll dice 2d6+1")
@click.argument("expression", metavar="EXPR")
@o.count
@o.shared(o.SEED)
def dice(options: Options, expression: str, count: int | None) -> None:
    """Throw dice, such as d20, 3d6+2, d66 or d%."""
    from generator.dice import Dice
    from generator.jobs.job import Job

    thrown, job = Dice.parse(expression), Job(options)
    most = MAX_ROLLS // sum(abs(number) for number, _ in thrown.groups)
    throws = [thrown.throw(job.roller.stream(f"dice.{n}")) for n in range(_within(count, most))]
    results = [{"dice": str(thrown), "faces": faces, "total": sum(faces) + thrown.bonus} for faces in throws]
    job.announce()
    options.show(results, "\n".join(str(result["total"]) for result in results))


@click.command(epilog="Example: breathless reroll oneshot.yaml characters.2.occupation scenes.3")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Write a copy here, and leave FILE alone.")
@o.shared(o.SEED, o.FIXING)
def reroll(options: Options, file: Path, paths: tuple[str, ...]) -> None:
    """Reroll parts of a saved file, keeping your edits and comments.

    A PATH counts from 1: characters.2, characters.2.name, cast.1, scenes.3, scenes.3.map, mission.plot, mission.
    """
    from generator.cli.display import changes_text
    from generator.game.wording import Wording
    from generator.jobs.job import Job
    from generator.saves.reroll import reroll as reroll_parts

    job = Job(replace(options, settings=()), file)
    job.complete()
    before = Wording(job.hack, job.game)
    outcome = reroll_parts(job.save, paths, job.roller, options.settings, options.force)
    job.check_references()
    after = Wording(job.hack, job.game)
    changes = [
        {"path": path, "before": before.resolved(old), "after": after.resolved(new)}
        for path, old, new in outcome.changed
    ]
    job.write(job.saved_at(options.output or file))
    options.show(changes, changes_text(changes))
    if outcome.kept:
        options.tell(f"Kept your edits to {', '.join(outcome.kept)}. Name one as a PATH to reroll it too.")
    _say_what_next(job, [options.output or file], "oneshot" if job.game.mission else "sheet")


@click.command(epilog="Example: breathless tables occupations")
@click.argument("name", required=False, shell_complete=completion.tables)
@o.shared()
def tables(options: Options, name: str | None) -> None:
    """List the game's tables, or show one."""
    from generator.cli.display import table_data, table_text, tables_text
    from generator.game.wording import Wording
    from generator.jobs.job import Job

    job = Job(options)
    wording = Wording(job.hack, unrolled=True)
    chosen = [job.table(name)] if name else job.hack.tables_in_order
    text = table_text(chosen[0], wording) if name else tables_text(chosen)
    options.show([table_data(each, wording) for each in chosen] if options.as_json else None, text)
    options.tell(
        f"Roll on it with: breathless roll table {chosen[0].name}" if name else "Show one with: breathless tables NAME"
    )
