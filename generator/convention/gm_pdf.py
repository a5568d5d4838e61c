"""One PDF for each named GM to read beforehand. All but its schedule is copied from their tables' own PDFs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import pikepdf
from pikepdf import Array, Name, OutlineItem

from generator.convention.bookings import person_key
from generator.convention.kit_pages import STYLESHEET, text_width
from generator.convention.manifest import Kind, Manifest, set_manifest
from generator.convention.orders import TableOrder, fingerprint, free_path
from generator.convention.print_run import TableRun
from generator.convention.summaries import summary_of
from generator.documents.printer import Printer
from generator.files import slug_of
from generator.press.pdfs import opened, saved, set_pages, share_contents

_Place = tuple[int, int]  # a page of a table's PDF: the table's index among the GM's, and the page's own


def tables_by_gm(orders: Mapping[Path, TableOrder], folder: Path) -> dict[Path, list[Path]]:
    """The path of each GM's PDF, and those of their tables'."""
    tables = defaultdict(list)
    for path, order in orders.items():
        if key := person_key(order.sitting.gm):
            tables[key].append(path)
    by_gm: dict[Path, list[Path]] = {}
    for key in sorted(tables):
        by_gm[free_path(folder / "by-gm", slug_of(key) or "gm", by_gm)] = tables[key]
    return by_gm


def mark_of(orders: Sequence[TableOrder]) -> str:
    """A fingerprint of all that a GM's PDF depends on."""
    adventures = [order.sitting.adventure for order in orders]
    return fingerprint([order.mark for order in orders], list(map(adventures.index, adventures)))


class _Gathering:
    def __init__(self, printer: Printer, runs: Sequence[TableRun]) -> None:
        self._printer, self._runs, self._label = printer, runs, printer.wording.label
        self._sources = [opened(run.path.read_bytes()) for run in runs]
        self._pdf = opened(self._schedule())
        self._pages = list(self._pdf.pages)
        self._index_of: dict[_Place, int] = {}
        self._bookmarks = [OutlineItem(self._label("gm_schedule"), 0)]

    def pdf(self) -> bytes:
        for number, run in enumerate(self._runs):
            if self._first_to_play(number) == number:
                title = summary_of(run, self._printer).title
                self._add_section(title, number, "packet", "handout")
        for number, run in enumerate(self._runs):
            if "screen" not in run.kept:
                game = run.order.printer(self._printer)
                self._add_section(game.wording.label("screen_title", game=game.hack.settings.name), number, "screen")
        for number, run in enumerate(self._runs):
            sitting = run.order.sitting
            title = " · ".join(filter(None, [self._label("table", n=sitting.table), sitting.slot]))
            self._add_section(title, number, "packet", "screen", "tracker", "sheets")
        return self._finished()

    def _schedule(self) -> bytes:
        press, first = self._printer.press, self._runs[0].order
        tables = []
        for number, run in enumerate(self._runs):
            earlier = self._runs[self._first_to_play(number)]
            tables.append((summary_of(run, self._printer), None if earlier is run else earlier.order.sitting))
        context = {"event": first.plan, "logo": first.logo, "gm": first.sitting.gm, "tables": tables}
        html = press.templates.render("kit/schedule.html", text_width=text_width(self._printer), **context)
        title = " · ".join(filter(None, [first.plan.name, first.sitting.gm]))
        return press.write([press.lay_out(html, STYLESHEET, "a GM's schedule")], title)

    def _add_section(self, title: str, number: int, *kinds: Kind) -> None:
        """Adds those of a table's pages that are of these kinds and not yet here, with their own bookmarks."""
        run, source, start = self._runs[number], self._sources[number], len(self._pages)
        titles = _bookmarks_in(source)
        children = []
        for index, page in run.pages.items():
            is_here = (number, index) in self._index_of or index in run.repeats
            if page.kind in kinds and not page.is_back and not is_here:
                if its_title := self._label("tracker") if page.kind == "tracker" else titles.get(index):
                    children.append(OutlineItem(its_title, len(self._pages)))
                self._index_of[number, index] = len(self._pages)
                self._pages.append(source.pages[index])
        if len(self._pages) > start:
            self._bookmarks.append(OutlineItem(title, start))
            self._bookmarks[-1].children = children if len(children) > 1 else []

    def _finished(self) -> bytes:
        set_pages(self._pdf, self._pages)
        share_contents(self._pdf)
        pdf = opened(saved(self._pdf))  # pikepdf must count the pages afresh before a bookmark can name one
        self._mend_links(pdf)
        with pdf.open_outline() as outline:
            outline.root[:] = self._bookmarks
        pdf.Root.PageMode = Name.UseOutlines
        set_manifest(pdf, Manifest(mark_of([run.order for run in self._runs])))
        return saved(pdf)

    def _mend_links(self, pdf: pikepdf.Pdf) -> None:
        """Two packets use the same names for their pages, so each link is pointed straight at its page."""
        targets = [_link_targets_in(source) for source in self._sources]
        for (number, _), index in self._index_of.items():
            page, links = pdf.pages[index].obj, []
            for link in page.get(Name.Annots, Array()):
                target = self._index_here(number, targets[number].get(str(link.get(Name.Dest)), -1))
                if target is not None:
                    link.Dest = Array([pdf.pages[target].obj, Name.Fit])
                    links.append(link)
            page.Annots = Array(links)

    def _index_here(self, number: int, index: int) -> int | None:
        """Of a table's page, or of the same page in the packet that it shares."""
        if (number, index) in self._index_of:
            return self._index_of[number, index]
        return self._index_of.get((self._first_to_play(number), index))

    def _first_to_play(self, number: int) -> int:
        """The first of the GM's tables that has this one's adventure."""
        adventures = [run.order.sitting.adventure for run in self._runs]
        return adventures.index(adventures[number])


def _page_numbers(pdf: pikepdf.Pdf) -> dict[tuple[int, int], int]:
    return {page.obj.objgen: index for index, page in enumerate(pdf.pages)}


def _bookmarks_in(pdf: pikepdf.Pdf) -> dict[int, str]:
    """By each page's index. A packet's own take the place of the one that they are nested under."""
    index_of, titles = _page_numbers(pdf), {}
    outline = pdf.open_outline()
    for item in (each for top in outline.root for each in (top, *top.children)):
        assert isinstance(item.destination, Array)
        titles[index_of[item.destination[0].objgen]] = item.title
    return titles


def _link_targets_in(pdf: pikepdf.Pdf) -> dict[str, int]:
    """Each page's index, by the names that links call it."""
    names = pdf.Root.get(Name.Names, pikepdf.Dictionary()).get(Name.Dests)
    index_of = _page_numbers(pdf)
    places = pikepdf.NameTree(pdf.make_indirect(names)).items() if names else ()
    return {name: index_of.get(place[0].objgen, -1) for name, place in places}


def print_for_gm(printer: Printer, runs: Sequence[TableRun]) -> bytes:
    """Their schedule, each adventure once, each game's screen, and then what is each table's own."""
    return _Gathering(printer, runs).pdf()
