"""Wraps a command: gathers its shared options into a `Request`, and reports its problems."""

import functools
import os
from collections.abc import Callable
from dataclasses import fields
from typing import Any, NoReturn

import click
from click.core import ParameterSource

from generator.actions.request import Choices, Request
from generator.cli.options import ALWAYS, AVOID_VARIABLE, Decorator
from generator.cli.terminal import Terminal
from generator.errors import InputError, Problem

Values = dict[str, Any]  # as click passes them
_PLAIN_FIELDS = ("file", "table", "slot", "settings", "output", "encoding", "force", "strict")


def is_from_environment(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) == ParameterSource.ENVIRONMENT


def _take_request(values: Values) -> Request:
    """Removes the shared options from `values`."""
    asked: Values = {}
    defaults: Values = {}
    for name in (each.name for each in fields(Choices) if each.name in values):
        (defaults if is_from_environment(name) else asked)[name] = values.pop(name)
    plain = {name: values.pop(name) for name in _PLAIN_FIELDS if name in values}
    if plain.get("slot") and not plain["table"]:
        raise click.UsageError("--slot tells which table is meant, so it needs --table")
    if "avoid" in values:
        # Click would let the option replace the variable, and so lift what that rules out.
        plain["avoid"] = (*values.pop("avoid"), *os.environ.get(AVOID_VARIABLE, "").split())
    return Request(Choices(**asked), Choices(**defaults), **plain)


def _fail(messages: list[str]) -> NoReturn:
    click.echo("\n".join(messages), err=True)
    raise SystemExit(1)


def _explain(error: Exception) -> Problem:
    if isinstance(error, MemoryError):
        return Problem("the computer ran out of memory", "make less in one run, or use smaller pictures")
    return Problem(f"an unexpected fault: {error!r}", "run it again with --debug, and report it")


def shared(*groups: list[Decorator]) -> Decorator:
    """Adds these groups of options. The command is given a `Request` and a `Terminal`, then its own options."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(**values: object) -> None:
            request, debug = _take_request(values), values.pop("debug")
            terminal = Terminal(request, bool(values.pop("as_json")), bool(values.pop("quiet")))
            try:
                command(request, terminal, **values)
                terminal.show_warnings()
            except (click.ClickException, BrokenPipeError):
                raise
            except Exception as error:
                if debug:
                    raise
                warnings = [warning.describe("warning") for warning in request.report.warnings]
                problems = error.problems if isinstance(error, InputError) else [_explain(error)]
                _fail([*warnings, *(problem.describe() for problem in problems)])

        decorated: Callable[..., None] = run
        for add_option in reversed([option for group in (*groups, ALWAYS) for option in group]):
            decorated = add_option(decorated)
        return decorated

    return decorate
