"""What a kit's PDF says of itself, so that a later run can use it again and pick pages out of it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pikepdf

from generator.fence import check_readable

Kind = Literal["divider", "packet", "handout", "screen", "tracker", "sheets", "tents", "cast", "safety"]

# The paper that each kind of page is printed on.
STOCKS: dict[Kind, str] = {
    "divider": "packets",
    "packet": "packets",
    "handout": "packets",
    "sheets": "sheets",
    "screen": "card",
    "tracker": "card",
    "tents": "card",
    "cast": "card",
    "safety": "card",
}
_KEY = "/BreathlessKit"


class KitPage(NamedTuple):
    kind: Kind
    fingerprint: str  # of all that is printed on it, but for the tag in its corner
    is_back: bool = False  # nobody needs to read it beforehand

    @property
    def stock(self) -> str:
        return STOCKS[self.kind]


class Manifest(NamedTuple):
    mark: str  # a fingerprint of all that the PDF was made from
    table: str = ""  # its id; a GM's PDF has none, and lists no pages
    pages: Sequence[KitPage] = ()


def set_manifest(pdf: pikepdf.Pdf, manifest: Manifest) -> None:
    pdf.docinfo[_KEY] = json.dumps(manifest)


def has_manifest(path: Path) -> bool:
    """Whether it is a table's or a GM's PDF, from any release."""
    check_readable(path)
    try:
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            return _KEY in pdf.docinfo
    except (OSError, pikepdf.PikepdfError):
        return False


def read_manifest(path: Path) -> Manifest | None:
    """None if the file is missing or damaged, has none that we can read, or no longer has the pages that it lists."""
    check_readable(path)
    try:
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            mark, table, pages = json.loads(str(pdf.docinfo[_KEY]))
            is_whole = not pages or len(pages) == len(pdf.pages)
            return Manifest(mark, table, [KitPage(*page) for page in pages]) if is_whole else None
    except (OSError, pikepdf.PikepdfError, KeyError, ValueError, TypeError):
        return None
