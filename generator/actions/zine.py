"""Prints a hack as a book."""

from dataclasses import replace
from pathlib import Path

from generator.actions.opening import open_hack, open_roller
from generator.actions.output import destination, write_documents
from generator.actions.printing import no_game, open_printer, print_settings
from generator.actions.request import Outcome, Request
from generator.documents.printer import Printer
from generator.errors import refusal
from generator.hack.model import Hack
from generator.press.layout import Memory
from generator.rolling.roller import Roller
from generator.zine.book import SIZES
from generator.zine.layouts import Zine, ZineStyle, print_zine
from generator.zine.manuscript.blocks import Chapter, read_chapters
from generator.zine.manuscript.chapters import find_chapters
from generator.zine.manuscript.directives import Directives
from generator.zine.manuscript.length import refuse_a_hopeless_length
from generator.zine.web import zine_html


def open_zine(request: Request, hack: Hack | None = None) -> Roller:
    """The hack's own `zine.seed` counts as a saved file's would."""
    hack = hack or open_hack(request)
    defaults = replace(request.defaults, seed=hack.settings.zine.seed or request.defaults.seed)
    return open_roller(replace(request, defaults=defaults), hack)


def page_size(request: Request, hack: Hack, asked: str | None = None) -> str:
    half_the_paper = "a5" if print_settings(request).paper == "a4" else "half-letter"
    return asked or hack.settings.zine.size or half_the_paper


def _read_chapters(request: Request, roller: Roller, style: ZineStyle) -> list[Chapter]:
    files = find_chapters(roller.hack, style.layout, request.report)
    refuse_a_hopeless_length(files, SIZES[style.size])
    directives = Directives(roller, request.settings)
    chapters = list(read_chapters(files, directives, request.report))
    request.report.stop_on_errors()
    if request.settings and not directives.has_used_settings:
        request.report.warn("this zine has no sample adventure for --set to change", "leave it out")
    return chapters


def _printer(request: Request, roller: Roller, memory: Memory | None = None) -> Printer:
    return open_printer(request, no_game(request, roller.hack, roller.seed), memory)


def render_zine(request: Request, roller: Roller, style: ZineStyle, memory: Memory | None = None) -> Zine:
    chapters = _read_chapters(request, roller, style)
    return print_zine(_printer(request, roller, memory), chapters, style)


def _write_web_edition(request: Request, roller: Roller, style: ZineStyle, path: Path) -> Outcome:
    if style.layout != "screen":
        raise refusal(f"--layout {style.layout} goes only with a PDF", "give -o a name that ends in .pdf")
    chapters = _read_chapters(request, roller, style)
    write_documents(request, {path: zine_html(_printer(request, roller), chapters)})
    return Outcome([path], ["Open it in a browser."], {"seed": roller.seed})


def write_zine(request: Request, roller: Roller, style: ZineStyle, edition: str | None) -> Outcome:
    path, edition = destination(request, f"zine-{style.layout}", roller.seed, edition)
    if edition != "pdf":
        return _write_web_edition(request, roller, style, path)
    zine = render_zine(request, roller, style)
    documents = {path: zine.data}
    details: dict[str, object] = {"seed": roller.seed, "how": zine.how}
    findings = []
    if zine.cover:
        documents[path.with_stem(f"{path.stem}-cover")] = zine.cover
    if preflight := zine.preflight:
        findings = preflight.lines()
        details["preflight"] = preflight._asdict() | {"pictures": [each._asdict() for each in preflight.pictures]}
        documents[path.with_name(f"{path.stem}-preflight.txt")] = "\n".join([*findings, ""]).encode()
    outcome = write_documents(request, documents)
    return Outcome(outcome.paths, [*findings, *outcome.advice, zine.how], details | outcome.details)
