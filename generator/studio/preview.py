"""Builds whichever document the preview asks for, keeping what it can from one build to the next."""

from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from generator.actions.games import WHOLE_GAME, complete_game, read_game
from generator.actions.opening import hack_folder, open_hack
from generator.actions.printing import blank_game, print_settings, render
from generator.actions.request import Document, Layout, Request
from generator.actions.zine import open_manuscript, open_zine, page_size, render_manuscript, render_zine
from generator.bundled import theme_names
from generator.errors import InputError, Report
from generator.hack.model import Hack
from generator.press.layout import Memory
from generator.saves.game import PrintSettings
from generator.studio.builds import Built, Choices
from generator.zine.layouts import ZineStyle
from generator.zine.manuscript.chapters import CHAPTER_ENDINGS

_TEXT_FILES = (".md", ".yaml", ".yml", ".html", ".css")


class Previewer:
    """It only looks: a saved game is never written to."""

    def __init__(self, request: Request, size: str | None) -> None:
        self._request = replace(request, strict=False)
        self._size = size
        self._memory = Memory()
        self._printing = print_settings(request, self._saved_print_settings())
        self._watched = {hack_folder(request)}
        if self._printing.has_own_theme and Path(self._printing.theme).is_dir():
            self._watched.add(Path(self._printing.theme).resolve())
        if request.file and request.file.exists():
            self._watched.add(request.file.resolve())
        self.menus = {
            "document": list(get_args(Document)),
            "layout": list(get_args(Layout)),
            "theme": list(dict.fromkeys(["", *theme_names(), self._printing.theme])),
            "paper": ["letter", "a4"],
        }

    def _saved_print_settings(self) -> PrintSettings | None:
        try:
            return read_game(replace(self._request, report=Report())).printing
        except InputError:
            return None  # the first build shows the problem

    def watched(self) -> set[Path]:
        return set(self._watched)

    def first_choices(self, document: str, layout: str) -> Choices:
        return Choices(document, layout, self._printing.theme, self._printing.paper, self._request.asked.seed or "")

    def _watch(self, hack: Hack) -> Hack:
        self._watched |= {layer.folder for layer in hack.layers}
        return hack

    def _render(self, request: Request, choices: Choices) -> tuple[bytes, str]:
        """The PDF, and its seed."""
        if choices.document == "zine" and request.file and request.file.suffix.lower() in CHAPTER_ENDINGS:
            book = open_manuscript(request, [request.file], choices.layout, self._size)
            style = ZineStyle(choices.layout, page_size(request, book.hack, self._size))
            return render_manuscript(request, book, style, self._memory).data, ""
        if choices.document == "zine":
            roller = open_zine(request, self._watch(open_hack(request)))
            style = ZineStyle(choices.layout, page_size(request, roller.hack, self._size))
            return render_zine(request, roller, style, self._memory).data, roller.seed
        saved = read_game(request)
        hack = self._watch(open_hack(request, saved.rolled))
        # Every document is of the same game, so that a GM can download a set that belongs together.
        is_blank = choices.document == "blank"
        opened = blank_game(request, hack) if is_blank else complete_game(request, hack, saved, WHOLE_GAME)
        return render(cast(Document, choices.document), request, opened, self._memory), opened.seed or choices.seed

    def build(self, choices: Choices, changed: set[Path]) -> Built:
        if any(path.suffix.lower() not in _TEXT_FILES for path in changed):
            self._memory = Memory()  # a picture or a font is known only by its name
        asked = replace(self._request.asked, seed=choices.seed or None, theme=choices.theme, paper=choices.paper)
        if choices.document == "compact":  # which has no large print, whatever the saved game asks
            asked = replace(asked, large_print=False)
        request = replace(self._request, asked=asked, report=Report())
        try:
            data, seed = self._render(request, choices)
        except InputError as error:
            return Built(b"", choices.seed, [each.describe() for each in error.problems])
        self._memory.forget_the_unused()
        return Built(data, seed, [], [each.describe("warning") for each in request.report.warnings])
