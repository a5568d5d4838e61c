"""Prints the zine as a shop would have it, and holds it against that shop's rules."""

from dataclasses import dataclass, field

from generator.actions.zine import proof_of
from generator.studio.problems import Notice, Refused, notices
from generator.studio.serving.jobs import Progress
from generator.studio.watching import Stamps
from generator.studio.zine.advice import for_the_screen, on_screen
from generator.studio.zine.reading import read_draft
from generator.studio.zine.view import ZineView
from generator.zine.shop.checks import Check


@dataclass
class Verdict:
    rule: str
    figure: str
    problems: list[Notice]  # with none, it has passed


@dataclass
class Preflight:
    view: ZineView  # it is out of date when this differs from the address,
    watched: Stamps = field(default_factory=dict)  # or when these files have changed
    checks: list[Verdict] = field(default_factory=list)
    problems: list[Notice] = field(default_factory=list)  # that belong to no one rule
    how: str = ""  # to order it


def _verdict_of(check: Check) -> Verdict:
    return Verdict(check.rule, check.figure, [*notices(check.errors, "error"), *notices(check.warnings, "warning")])


def run_preflight(view: ZineView, progress: Progress) -> Preflight:
    """Whatever layout is on screen, this is of the one for a shop."""
    result = Preflight(view.in_layout("shop").as_printed)
    progress(0, 1, "Printing and measuring")
    try:
        request, text, style, _ = read_draft(result.view, result.watched)
        zine = proof_of(request, text, style)
    except Exception as error:  # the page must still be told when this is out of date
        result.problems = for_the_screen(Refused.of(error).problems)
        return result
    result.checks, result.how = list(map(_verdict_of, zine.checks)), on_screen(zine.how)
    result.problems = for_the_screen(notices(request.report.warnings, "warning"))
    return result
