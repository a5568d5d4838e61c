"""Lays a zine out for the screen. The worker remembers its chapters, and sets only those that have changed."""

from dataclasses import dataclass, field

from generator.actions.printing import print_settings
from generator.actions.zine import proof_of
from generator.errors import Report
from generator.studio.desk import desk
from generator.studio.opening import own_theme
from generator.studio.pages.parts import SetPart, laid_out
from generator.studio.problems import Notice, Refused, notices
from generator.studio.watching import Stamps, digest
from generator.studio.zine.advice import for_the_screen, on_screen
from generator.studio.zine.reading import open_files, read_draft
from generator.studio.zine.view import ZineView
from generator.zine.shop.checks import report_misses


@dataclass
class Look:
    """What is quick to know. The page has it before a build, so it knows what to watch even if that never ends."""

    watched: Stamps = field(default_factory=dict)
    problems: list[Notice] = field(default_factory=list)  # errors only
    title: str = ""
    hack: str = ""  # as an address gives it; a manuscript has none
    is_own: bool = False  # the hack is the user's, and not a shipped game
    own_seed: str = ""  # the hack's `zine.seed`
    paper: str = "letter"
    theme: str = ""


@dataclass
class Built:
    title: str
    size: str
    seed: str  # empty if nothing in it is rolled
    how: str  # to print it
    problems: list[Notice]  # an error here is a printer's rule that the pages miss


def look_at(view: ZineView) -> Look:
    look = Look()
    try:
        request, hack = open_files(view, look.watched)
        printing = print_settings(request)
        theme = own_theme(printing.theme)
        look.paper, look.theme = printing.paper, desk.opening.name_of_own(theme) if theme else printing.theme
        if hack:
            look.title, look.own_seed = str(hack.settings.name), str(hack.settings.zine.seed or "")
            look.hack, look.is_own = desk.opening.name_of_own(hack.own_layer.folder), not hack.own_layer.is_bundled
    except Exception as error:  # the page must still be told what to watch
        look.problems = Refused.of(error).problems
    return look


def _as_part(pdf: bytes) -> SetPart:
    mark = digest(pdf)
    return SetPart(mark, new={mark: laid_out(pdf, (), ())})


def _problems_in(report: Report) -> list[Notice]:
    return for_the_screen([*notices(report.errors, "error"), *notices(report.warnings, "warning")])


def build(view: ZineView) -> tuple[Built, dict[str, SetPart]]:
    """With its PDFs: the `pages`, and any `cover` that is a file of its own."""
    stamps: Stamps = {}
    try:
        request, text, style, seed = read_draft(view, stamps)
        memory = desk.memory(stamps)
        zine = proof_of(request, text, style._replace(is_tagged=False), memory)
    except Exception as error:
        raise Refused(for_the_screen(Refused.of(error).problems)) from None
    memory.forget_the_unused()
    report_misses(zine.checks, request.report)
    built = Built(str(text.hack.settings.name), style.size, seed, on_screen(zine.how), _problems_in(request.report))
    pdfs = {"pages": zine.data, "cover": zine.cover}
    return built, {key: _as_part(pdf) for key, pdf in pdfs.items() if pdf}
