"""Prints a hack, or a manuscript alone, as a book."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.actions.opening import open_hack, open_roller
from generator.actions.output import destination, write_documents
from generator.actions.printing import no_game, open_printer, print_settings
from generator.actions.request import Outcome, Request
from generator.bundled import CORE_GAME, GAMES
from generator.documents.printer import Printer
from generator.errors import refusal
from generator.game.text import Seed
from generator.hack.load import load_hack
from generator.hack.model import Hack
from generator.press.layout import Memory
from generator.rolling.roller import Roller
from generator.zine.book import SIZES
from generator.zine.book_details import read_front_matter, with_front_matter
from generator.zine.colour.inks import read_profile
from generator.zine.layouts import Zine, ZineStyle, print_zine
from generator.zine.manuscript.blocks import Chapter, live_parts, read_chapters
from generator.zine.manuscript.chapters import find_chapters, named_chapters
from generator.zine.manuscript.directives import Directives
from generator.zine.manuscript.length import refuse_a_hopeless_length
from generator.zine.own_book import OwnBook, read_own_book
from generator.zine.shop.edition import Order
from generator.zine.shop.shops import SHOPS
from generator.zine.web import zine_html


def open_zine(request: Request, hack: Hack | None = None) -> Roller:
    """The hack's own `zine.seed` counts as a saved file's would."""
    hack = with_front_matter(hack or open_hack(request), request.report)
    defaults = replace(request.defaults, seed=hack.settings.zine.seed or request.defaults.seed)
    return open_roller(replace(request, defaults=defaults), hack)


def page_size(request: Request, hack: Hack, asked: str | None = None) -> str:
    half_the_paper = "a5" if print_settings(request).paper == "a4" else "half-letter"
    return asked or hack.settings.zine.size or half_the_paper


def order_from(shop_name: str, binding: str = "", spine: float | None = None, icc: Path | None = None) -> Order:
    shop = SHOPS[shop_name]
    if icc and not shop.ink_limit:
        raise refusal(f"{shop.name} takes sRGB, so it has no use for a CMYK profile", "leave out --icc")
    return Order(shop, binding, spine, read_profile(icc) if icc else None)


def _read_chapters(request: Request, roller: Roller, style: ZineStyle) -> list[Chapter]:
    files = find_chapters(roller.hack, style.layout, request.report)
    refuse_a_hopeless_length(files, SIZES[style.size])
    directives = Directives(roller, request.settings)
    chapters = list(read_chapters(files, directives, request.report))
    request.report.stop_on_errors()
    if request.settings and not directives.has_used_settings:
        request.report.warn("this zine has no sample adventure for --set to change", "leave it out")
    return chapters


def _printer(request: Request, hack: Hack, seed: str, memory: Memory | None = None) -> Printer:
    return open_printer(request, no_game(request, hack, seed), memory, has_tiled_headers=False)


def _seed_to_print(roller: Roller, chapters: Sequence[Chapter]) -> str:
    """It is "", unless the same zine cannot be had again without it."""
    is_rolled = any(live.uses_zines_seed for live in live_parts(chapters))
    return roller.seed if is_rolled and roller.seed != roller.hack.settings.zine.seed else ""


def render_zine(request: Request, roller: Roller, style: ZineStyle, memory: Memory | None = None) -> Zine:
    chapters = _read_chapters(request, roller, style)
    return print_zine(_printer(request, roller.hack, _seed_to_print(roller, chapters), memory), chapters, style)


def _refuse_a_layout_without_pages(style: ZineStyle) -> None:
    if style.layout != "screen":
        raise refusal(f"--layout {style.layout} goes only with a PDF", "give -o a name that ends in .pdf")


def _write_web_edition(request: Request, printer: Printer, chapters: Sequence[Chapter], path: Path) -> Outcome:
    write_documents(request, {path: zine_html(printer, chapters)})
    return Outcome([path], ["Open it in a browser."])


def write_zine(request: Request, roller: Roller, style: ZineStyle, edition: str | None) -> Outcome:
    path, edition = destination(request, f"zine-{style.layout}", roller.seed, edition)
    if edition != "pdf":
        _refuse_a_layout_without_pages(style)
    chapters = _read_chapters(request, roller, style)
    printer = _printer(request, roller.hack, _seed_to_print(roller, chapters))
    if edition == "pdf":
        outcome = _write_pdfs(request, print_zine(printer, chapters, style), path)
    else:
        outcome = _write_web_edition(request, printer, chapters, path)
    advice = [*outcome.advice, *_advice_on_chapters(roller.hack, chapters)]
    return Outcome(outcome.paths, advice, {"seed": roller.seed} | outcome.details)


def _advice_on_chapters(hack: Hack, chapters: Sequence[Chapter]) -> list[str]:
    """A line for a designer whose chapters stand among ours, unless they have listed the ones that they want."""
    shipped = {layer.folder for layer in hack.layers if layer.is_bundled}
    files = [chapter.file for chapter in chapters]
    built_in = [file.name for file in files if file.hack_folder in shipped]
    if hack.settings.zine.chapters or len(built_in) in (0, len(files)):
        return []
    example = [file.name for file in files if file.name not in built_in or file.name in ("contents", "credits")]
    how = f"list those that you want in hack.yaml, as in `zine: {{chapters: [{', '.join(example)}]}}`"
    return [f"Beside your chapters, the book has these built-in ones: {', '.join(built_in)}. To choose, {how}."]


def open_manuscript(request: Request, paths: Sequence[Path], layout: str, size: str | None) -> OwnBook:
    """The book in some Markdown or Word files. A hack in the working folder has no part in it."""
    if request.asked.hack:
        raise refusal(
            "a manuscript is printed alone, with no --hack", "to make it a chapter, put it in the hack's zine/"
        )
    if request.settings:
        request.report.warn("a manuscript has nothing for --set to change", "leave it out")
    files = named_chapters(paths, request.encoding, request.report)
    details = read_front_matter(files[0], request.report)
    core = load_hack(GAMES / CORE_GAME, request.report)
    refuse_a_hopeless_length(files, SIZES[page_size(request, core, size or details.zine.size)])
    return read_own_book(files, details, Roller(core, Seed(""), report=request.report), layout)


def render_manuscript(request: Request, book: OwnBook, style: ZineStyle, memory: Memory | None = None) -> Zine:
    return print_zine(_printer(request, book.hack, "", memory), book.chapters, style, has_sheet=False)


def write_manuscript(request: Request, book: OwnBook, style: ZineStyle, edition: str | None) -> Outcome:
    settings = book.hack.settings
    path, edition = destination(request, f"zine-{style.layout}", settings.name.lower(), edition)
    if edition == "pdf":
        outcome = _write_pdfs(request, render_manuscript(request, book, style), path)
    else:
        _refuse_a_layout_without_pages(style)
        outcome = _write_web_edition(request, _printer(request, book.hack, seed=""), book.chapters, path)
    byline = f"by {settings.author}" if settings.author else "with no author"
    cover = f"The cover says “{settings.name}”, {byline}. Front matter or Word's properties can change that."
    details = {"title": settings.name, "author": settings.author} | outcome.details
    return Outcome(outcome.paths, [cover, *outcome.advice], details)


def _write_pdfs(request: Request, zine: Zine, path: Path) -> Outcome:
    documents = {path: zine.data}
    details: dict[str, object] = {"how": zine.how}
    if zine.cover:
        documents[path.with_stem(f"{path.stem}-cover")] = zine.cover
    if zine.preflight:
        details["preflight"] = zine.preflight.as_json()
        documents[path.with_name(f"{path.stem}-preflight.txt")] = "\n".join([*zine.findings, ""]).encode()
    outcome = write_documents(request, documents)
    return Outcome(outcome.paths, [*zine.findings, *outcome.advice, zine.how], details | outcome.details)
