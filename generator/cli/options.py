"""Options that mean the same wherever they appear, and the wrapper that reports a command's problems."""

import functools
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from generator.cli import completion
from generator.errors import InputError, Problem
from generator.jobs.options import Options, minutes_in

CONTEXT = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def option(*names: str, **settings: Any) -> Decorator:
    """An option whose default can be set in the environment, as BREATHLESS_PAPER sets --paper."""
    long = next(name for name in names if name.startswith("--"))
    return click.option(*names, envvar="BREATHLESS_" + long[2:].upper().replace("-", "_"), **settings)


def _pairs(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    pairs = tuple((name.strip(), value.strip()) for name, _, value in (each.partition("=") for each in values))
    if not all(name and value for name, value in pairs):
        raise click.BadParameter("write it as FIELD=VALUE, such as occupation=nurse")
    return pairs


def _time_of_day(context: click.Context, parameter: click.Parameter, value: str | None) -> int | None:
    if value is not None and minutes_in(value) is None:
        raise click.BadParameter("write a time such as 19:00 or 7pm")
    return minutes_in(value or "")


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


file_argument = click.argument("file", required=False, type=click.Path(path_type=Path))
players = option("--players", type=click.IntRange(1, 8), help="How many play.  [default: 4, or those in FILE]")
hours = option("--hours", type=click.IntRange(1, 6), help="How long the game lasts.  [default: 4, or as in FILE]")
start = option("--start", metavar="TIME", callback=_time_of_day, help="Print clock times from this one, as in 19:00.")
count = click.option("-n", "--count", type=click.IntRange(min=1), help="How many.  [default: 1]")
save = click.option(
    "--save", "-o", "output", type=click.Path(path_type=Path), metavar="FILE", help="Keep it in a YAML file."
)
panels = option("--panels", type=click.IntRange(3, 4), default=4, show_default=True, help="Panels in the screen.")
orientation = option(
    "--orientation", type=choice("portrait", "landscape"), default="portrait", help="Of the screen's panels."
)
edition = option(
    "--format",
    "edition",
    type=choice("pdf", "markdown", "html"),
    help="A text edition suits screen readers.  [default: pdf]",
)
force = click.option("--force", is_flag=True, help="Replace what may hold your edits.")

SEED = [option("--seed", metavar="TEXT", help="The same seed gives the same rolls.")]
AVOID: list[Decorator] = [
    click.option(
        "--avoid",
        metavar="TAG",
        multiple=True,
        envvar="BREATHLESS_AVOID",
        help="Keep a subject out, such as fire. Repeatable.",
    )
]
FIXING: list[Decorator] = [
    click.option(
        "--set",
        "settings",
        metavar="FIELD=VALUE",
        multiple=True,
        callback=_pairs,
        help="Fix this and roll the rest, as in occupation=nurse or mission=4. Repeatable.",
    ),
    *AVOID,
    force,
]
PRINTING = [
    option("--paper", type=choice("letter", "a4"), default="letter", show_default=True),
    option("--theme", metavar="NAME|DIR", shell_complete=completion.themes, help="How the pages look."),
    click.option("-o", "--output", type=click.Path(path_type=Path), help="Where to write.  [default: under output/]"),
]
REPORTING = [*PRINTING[:2], click.option("-o", "--output", type=click.Path(path_type=Path), help="Also write a PDF.")]
_ALWAYS = [
    option(
        "--hack",
        metavar="NAME|DIR",
        shell_complete=completion.hacks,
        help="The game.  [default: the nearest hack.yaml, else breathless]",
    ),
    option("--encoding", metavar="NAME", default="utf-8", help="Of your files, if it is not UTF-8."),
    click.option("--json", "as_json", is_flag=True, help="Print the result as JSON."),
    option("--strict", is_flag=True, help="Fail on any warning."),
    option("--quiet", "-q", is_flag=True, help="Say nothing but results, warnings and errors."),
    option("--debug", is_flag=True, help="Show a traceback with an error."),
]


def shared(*groups: list[Decorator]) -> Decorator:
    """Adds these groups of options, and passes their values to the command as one `Options`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(**values: Any) -> None:
            options = Options(**{each.name: values.pop(each.name) for each in fields(Options) if each.name in values})
            try:
                command(options, **values)
                options.show_warnings()
            except InputError as error:
                if options.debug:
                    raise
                _fail(
                    [each.describe("warning") for each in options.report.warnings]
                    + [each.describe() for each in error.problems]
                )
            except (click.ClickException, BrokenPipeError):
                raise
            except Exception as error:
                if options.debug:
                    raise
                problem = Problem(f"an unexpected fault: {error!r}", "run it again with --debug, and report it")
                if isinstance(error, MemoryError):
                    problem = Problem("the computer ran out of memory", "make less in one run, or use smaller pictures")
                _fail([problem.describe()])

        decorated: Callable[..., None] = run
        for add in reversed([add for group in (*groups, _ALWAYS) for add in group]):
            decorated = add(decorated)
        return decorated

    return decorate


def _fail(messages: list[str]) -> None:
    click.echo("\n".join(messages), err=True)
    raise SystemExit(1)
