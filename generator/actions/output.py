"""Where a run's documents go, and which of their pages are new."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.actions.request import OUTPUT, Outcome, Request
from generator.files import shown, slug_of
from generator.tables.model import spans
from generator.writing import NewFile, Written, write_files

PRINTOUT = "printout"
_SUFFIXES = {"pdf": ".pdf", "markdown": ".md", "html": ".html"}


class Destination(NamedTuple):
    path: Path
    edition: str  # pdf, markdown or html


def destination(request: Request, stem: str, seed: str, edition: str | None) -> Destination:
    """If no edition is asked for, the ending of the file that -o names gives it."""
    path = request.output
    if path is None or path.is_dir() or not path.suffix:
        name = f"{stem}-{slug_of(seed) or 'seed'}" if seed else stem
        path = (path or OUTPUT) / f"{name}{_SUFFIXES[edition or 'pdf']}"
    by_ending = next((name for name, suffix in _SUFFIXES.items() if path.suffix.lower() == suffix), "pdf")
    return Destination(path, edition or by_ending)


def numbered_folders(parent: Path, name: str) -> Iterator[Path]:
    """The places to try for something new: `name`, then `name-2`, `name-3` and so on."""
    return (parent / (name if n == 1 else f"{name}-{n}") for n in count(1))


def write(request: Request, files: Sequence[NewFile]) -> list[Written]:
    request.stop_if_strict()
    return write_files(files, request.force)


def pages_to_reprint(written: Written, data: bytes) -> list[int] | None:
    """None unless a PDF has taken the place of an earlier one."""
    if not (written.replaced or b"").startswith(b"%PDF") or not data.startswith(b"%PDF"):
        return None
    from generator.press.page_changes import changed_pages  # which loads a PDF library

    return changed_pages(written.replaced or b"", data)


def reprint_note(path: Path, pages: list[int]) -> str:
    if not pages:
        return f"{shown(path)}: no page has changed."
    return f"{shown(path)}: reprint {'pages' if len(pages) > 1 else 'page'} {spans(pages)}."


def write_documents(request: Request, documents: Mapping[Path, bytes], saves: Sequence[NewFile] = ()) -> Outcome:
    """Writes all of them or none. The outcome names the pages that differ from those that were there."""
    printouts = [NewFile(path, data, PRINTOUT) for path, data in documents.items()]
    changed = {}
    for written, printout in zip(write(request, [*printouts, *saves]), printouts, strict=False):
        pages = pages_to_reprint(written, printout.data)
        if pages is not None:
            changed[printout.path] = pages
    notes = [reprint_note(path, pages) for path, pages in changed.items()]
    return Outcome(list(documents), notes, {"changed_pages": {shown(path): pages for path, pages in changed.items()}})
