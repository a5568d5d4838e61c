"""Prints a game's documents."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from generator.actions.games import WHOLE_GAME, Needs, OpenGame, complete_game, read_game
from generator.actions.names import check_names
from generator.actions.opening import open_hack, subjects_to_avoid
from generator.actions.output import Destination, destination, write_documents
from generator.actions.request import Choices, Document, Outcome, Request
from generator.actions.saving import write_back
from generator.clock import minutes_in
from generator.documents.cards import print_cards
from generator.documents.packet import print_packet
from generator.documents.printer import Order, Printer
from generator.documents.screen import print_screen
from generator.documents.sheet import SheetStyle, print_sheets
from generator.errors import refusal
from generator.game.finishing import texts_of
from generator.game.limits import MAX_PREGENS
from generator.game.records import Game, Person
from generator.hack.model import Hack
from generator.press.layout import Memory
from generator.rolling.characters.blanks import blank_characters
from generator.rolling.names import names_in
from generator.rolling.people import roll_spare_names
from generator.saves.game import PrintSettings, SavedGame

SCREEN_NAMES = 24
BLANK_CARDS = 4
Print = Callable[[Printer], bytes]


def _print_choices(choices: Choices) -> dict[str, object]:
    return {name: value for name in PrintSettings.model_fields if (value := getattr(choices, name)) is not None}


def print_settings(request: Request, saved: PrintSettings | None = None) -> PrintSettings:
    usual = saved or PrintSettings().model_copy(update=_print_choices(request.defaults))
    return usual.model_copy(update=_print_choices(request.asked))


def open_printer(
    request: Request,
    opened: OpenGame,
    memory: Memory | None = None,
    has_tiled_headers: bool = True,
    marks_paths: bool = False,
) -> Printer:
    request.stop_if_strict()  # before the slow part
    settings, avoid = print_settings(request, opened.saved.printing), frozenset(opened.saved.rolled.avoid)
    folder = opened.hack.layers[-1].folder
    order = Order(folder, opened.game, opened.seed, settings.paper, settings.theme or None, request.encoding, avoid)
    order = order._replace(has_tiled_headers=has_tiled_headers, large_print=settings.large_print)
    order = order._replace(has_faces=settings.faces, marks_paths=marks_paths)
    return Printer(opened.hack, order, request.report, memory)


def no_game(request: Request, hack: Hack, seed: str = "") -> OpenGame:
    """For a document that is about the hack, and not about anything rolled."""
    saved = SavedGame()
    saved.rolled = saved.rolled.model_copy(update={"seed": seed, "avoid": sorted(subjects_to_avoid(request, hack))})
    return OpenGame(hack, saved, Game())


def blank_game(request: Request, hack: Hack, copies: int = 1) -> OpenGame:
    if copies > MAX_PREGENS:
        raise refusal(f"{copies:,} is past the limit of {MAX_PREGENS:,} sheets a run", "print one, and copy it")
    return replace(no_game(request, hack), game=Game(blank_characters(hack, request.settings) * copies))


def needs_of(document: Document, request: Request, saved: SavedGame) -> Needs:
    """A screen and cards can do without a party, unless there is something to be said about one."""
    if document in ("packet", "compact"):
        return WHOLE_GAME
    if document == "sheet" or saved.file or saved.draft.party or saved.draft.mission or request.settings:
        return Needs("party" if document == "screen" else "pregens")
    return Needs()


def open_for(document: Document, request: Request, pregens: int | None = None) -> OpenGame:
    saved = read_game(request)
    hack = open_hack(request, saved.rolled)
    needs = needs_of(document, request, saved)._replace(pregens=pregens)
    if document == "cards" and needs == Needs():
        return no_game(request, hack, request.asked.seed or request.defaults.seed or "")
    return complete_game(request, hack, saved, needs)


def spare_names(request: Request, opened: OpenGame) -> Sequence[Person]:
    return roll_spare_names(opened.roller(request), SCREEN_NAMES, names_in(opened.game, opened.hack))


def screen_task(request: Request, opened: OpenGame) -> Print:
    settings, names = print_settings(request, opened.saved.printing), spare_names(request, opened)
    landscape = settings.orientation == "landscape"
    return partial(print_screen, names=names, panels=settings.panels, landscape=landscape, is_tagged=True)


def start_time(request: Request, opened: OpenGame) -> int | None:
    return minutes_in(print_settings(request, opened.saved.printing).start)


def warn_of_unprinted_edits(printer: Printer) -> None:
    """For when the whole packet has been printed: it has a place for every line of an adventure that matters."""
    for text in texts_of(printer.game.mission):
        is_printed_as_a_beat = text.path.split(".")[-2:-1] in (["obstacle"], ["hazard"])
        if text and text.origin.is_edited and not is_printed_as_a_beat and text.path not in printer.wording.paths_used:
            fix = "move the words to a line that this scene prints, or under `notes:`"
            printer.report.warn(f"no page of this packet has a place for {text.path}", fix, text)


def render(document: Document, request: Request, opened: OpenGame, memory: Memory | None = None) -> bytes:
    """Any document but the zine, as a PDF with its usual settings."""
    printer = open_printer(request, opened, memory)
    check_names(opened.game, printer.press)
    if document in ("packet", "compact"):
        data = print_packet(printer, start_time(request, opened), compact=document == "compact")
        if document == "packet":
            warn_of_unprinted_edits(printer)
        return data
    if document == "screen":
        return screen_task(request, opened)(printer)
    return print_cards(printer, BLANK_CARDS) if document == "cards" else print_sheets(printer)


def _write_one(request: Request, opened: OpenGame, where: Destination, data: bytes, how: str) -> Outcome:
    """`how` is the way to print it. A file that has no print settings yet takes this run's."""
    has_new_settings = opened.saved.printing is None and bool(_print_choices(request.asked))
    if has_new_settings:
        opened.saved.printing = print_settings(request)
    if where.edition != "pdf" and request.asked.paper:
        request.report.warn("a text edition has no pages, so --paper changes nothing", "leave it out")
    if where.edition != "pdf" and request.asked.large_print:
        cause = "a text edition is as large as its reader makes it, so --large-print changes nothing"
        request.report.warn(cause, "leave it out, or make a PDF")
    saves, notes = write_back(request, opened, has_new_settings)
    outcome = write_documents(request, {where.path: data}, saves)
    is_pdf = where.edition == "pdf"
    next_step = f"Print it at actual size, {how}." if is_pdf else "Open it in a browser or a text editor."
    return Outcome(outcome.paths, [*notes, *outcome.advice, next_step], {"seed": opened.seed, **outcome.details})


def write_sheets(request: Request, opened: OpenGame, style: SheetStyle, edition: str | None) -> Outcome:
    where = destination(request, "sheets" if opened.seed else "blank", opened.file_stem or opened.seed, edition)
    printer = open_printer(request, opened)
    if where.edition == "pdf":
        check_names(opened.game, printer.press)
        data = print_sheets(printer, style)
    elif style.half or style.fillable:
        raise refusal("--fillable and --half go only with a PDF", "give -o a name that ends in .pdf")
    else:
        from generator.documents.text import sheets_text

        data = sheets_text(printer, as_html=where.edition == "html")
    return _write_one(request, opened, where, data, "one-sided, and cut along the line" if style.half else "one-sided")


def write_packet(request: Request, opened: OpenGame, compact: bool, edition: str | None) -> Outcome:
    document: Document = "compact" if compact else "packet"
    where = destination(request, document, opened.file_stem or opened.seed, edition)
    if where.edition == "pdf":
        data = render(document, request, opened)
    elif compact:
        raise refusal("--compact is a page layout, so it goes only with a PDF", "give -o a name that ends in .pdf")
    else:
        from generator.documents.text import packet_text

        data = packet_text(open_printer(request, opened), start_time(request, opened), as_html=where.edition == "html")
    return _write_one(
        request, opened, where, data, "double-sided" if compact else "one-sided, and read the brief first"
    )


def write_screen(request: Request, opened: OpenGame) -> Outcome:
    where = destination(request, "screen", opened.file_stem or opened.seed, "pdf")
    data = render("screen", request, opened)
    return _write_one(request, opened, where, data, "one-sided on card, and tape the two halves back to back")


def write_cards(request: Request, opened: OpenGame, blanks: int) -> Outcome:
    where = destination(request, "cards", opened.file_stem or opened.seed, "pdf")
    printer = open_printer(request, opened)
    check_names(opened.game, printer.press)
    data = print_cards(printer, blanks)
    return _write_one(request, opened, where, data, "double-sided on card, and cut at the marks")
