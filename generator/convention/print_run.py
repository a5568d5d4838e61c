"""Chooses what is printed for each table, so that nothing goes to one GM twice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pikepdf

from generator.convention.bookings import person_key
from generator.convention.common_pages import fingerprinted
from generator.convention.kit_pages import Kept, KitPages
from generator.convention.manifest import Kind, KitPage, read_manifest
from generator.convention.orders import TableOrder
from generator.documents.printer import Printer
from generator.errors import refusal
from generator.files import shown
from generator.press.pdfs import opened
from generator.tables.model import spans

SHARED_KINDS: tuple[Kind, ...] = ("packet", "screen", "cast", "safety")
_OF_ONE_ADVENTURE: tuple[Kind, ...] = ("packet", "cast")


@dataclass
class TableRun:
    """One table's share of the printing."""

    path: Path  # of its own PDF
    order: TableOrder
    whole: Sequence[KitPage]  # every page of that
    pages: dict[int, KitPage]  # those that are printed, by their index in it
    kept: dict[str, Kept] = field(default_factory=dict)  # by part
    repeats: set[int] = field(default_factory=set)  # pages that are printed again only for what is on their other side
    divider: bytes | None = None  # a PDF to take the place of its first page, which says what is kept

    @property
    def gm(self) -> str:
        """A key for whoever runs it. It is empty if nobody is named."""
        return person_key(self.order.sitting.gm)

    def leaves(self, kind: Kind | None = None) -> list[dict[int, KitPage]]:
        pages, sides = [pair for pair in self.pages.items() if kind in (None, pair[1].kind)], self.order.plan.sides
        return [dict(pages[start : start + sides]) for start in range(0, len(pages), sides)]


class OpenRun:
    """The pages themselves, which live only as long as this does."""

    def __init__(self, run: TableRun) -> None:
        self.pdf = opened(run.path.read_bytes())
        self.pages: list[pikepdf.Page] = list(self.pdf.pages)
        if run.divider:
            self._divider = opened(run.divider)
            self.pages[0] = self._divider.pages[0]


def _what_is_shared(run: TableRun) -> Iterator[tuple[Kind, tuple[object, ...]]]:
    """Each kind of page, and what another table must have in common with this one to use the same."""
    for kind in SHARED_KINDS if run.gm else ():
        yield kind, (kind, run.gm, run.order.hack, run.order.sitting.adventure if kind in _OF_ONE_ADVENTURE else "")


def _leave_out(kind: Kind, run: TableRun, first: TableRun) -> None:
    """Only whole leaves go, so each one that stays can take the place of a leaf in the first table's."""
    theirs = [list(leaf.values()) for leaf in first.leaves(kind)]
    own = run.leaves(kind)
    same = []
    for leaf, other in zip(own, theirs, strict=False):
        if list(leaf.values()) == other:
            same.append(leaf)
        else:
            run.repeats.update(index for index, page in leaf.items() if page in other)
    if not same or len(own) < len(theirs):  # a shorter one would leave leaves over, which are wrong for this table
        return
    for index in (index for leaf in same for index in leaf):
        del run.pages[index]
    start = min(own[0])
    numbers = [index - start + 1 for index, page in run.pages.items() if page.kind == kind and not page.is_back]
    run.kept[kind] = Kept(first.order.sitting.table, first.order.sitting.slot, spans(numbers))


def _say_what_is_where(run: TableRun, events: Printer) -> None:
    printer = run.order.printer(events)
    run.divider = KitPages(printer, run.order).divider(run.kept)
    run.pages[0] = KitPage("divider", fingerprinted(printer, run.divider).fingerprints[0])


def plan_run(orders: Mapping[Path, TableOrder], printer: Printer) -> list[TableRun]:
    """Every table's own PDF must have been made."""
    runs = []
    firsts: dict[tuple[object, ...], TableRun] = {}
    for path, order in orders.items():
        manifest = read_manifest(path)
        if manifest is None:
            raise refusal(f"{shown(path)} changed while the command ran", "run the command again")
        run = TableRun(path, order, manifest.pages, dict(enumerate(manifest.pages)))
        for kind, key in _what_is_shared(run):
            if firsts.setdefault(key, run) is not run:
                _leave_out(kind, run, firsts[key])
        if run.kept and "divider" in order.plan.parts:
            _say_what_is_where(run, printer)
        runs.append(run)
    return runs
