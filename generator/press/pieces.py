"""Variable-data printing: each distinct piece of HTML is laid out once, then stamped wherever it is needed.

WeasyPrint's cost is per page and per box. So pieces are laid out in batches, all at the top left corner of one tall
page, and that page's drawing is cut apart afterwards.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pikepdf
from markupsafe import escape

from generator.errors import refusal
from generator.press.forms import Field, Form
from generator.press.layout import Box, Document, Page, Press, boxes
from generator.press.pdfs import saved

_TALL = 14_000  # points; near the most that a PDF allows
_BLEED = 40  # how far a piece may draw outside its box
# A transform too small to see makes each piece one run of drawing commands, and marks where that starts.
_SCALE = "1.000001"
_MARK = f"{_SCALE} 0 0 {_SCALE} ".encode()
_PIXELS_TO_POINTS = f"0.75 0 0 -0.75 0 {_TALL} cm\n".encode()
_BATCH = f"""<!doctype html><html lang="{{}}"><meta charset="utf-8"><style>
@page {{{{ size: {_TALL}pt !important; margin: 0 !important }}}}
body > div {{{{ position: absolute; top: 0; left: 0; transform-origin: 0 0; transform: scale({_SCALE}) }}}}
</style><body class="pieces">{{}}"""


class Piece(NamedTuple):
    html: str
    width: float


class Stamp(NamedTuple):
    piece: Piece
    x: float = 0  # points from the page's top left corner
    y: float = 0
    is_turned: bool = False  # upside down, in the same box


class Print(NamedTuple):
    """A page of stamps; or a page that was laid out whole, with any stamps over it."""

    stamps: Sequence[Stamp] = ()
    fields: Sequence[tuple[Field, Piece | None]] = ()  # with the piece that shows each one's value
    page: Page = None
    document: Document = None  # that the page is from


def as_html(stamps: Sequence[Stamp]) -> str:
    """The same page, to be laid out whole."""

    def placed(stamp: Stamp) -> str:
        style = f"position:absolute;left:{stamp.x}pt;top:{stamp.y}pt;width:{stamp.piece.width}pt"
        style += ";transform:rotate(180deg)" * stamp.is_turned
        return f'<div style="{style}">{stamp.piece.html}</div>'

    return "".join(map(placed, stamps))


def _drawings(content: bytes) -> Iterator[bytes]:
    """Each piece's commands. pydyf writes one a line."""
    lines = iter(content.split(b"\n"))
    for line in lines:
        if line.startswith(_MARK):
            depth, own = 1, []
            while depth := depth + ((line := next(lines)) == b"q") - (line == b"Q"):
                own.append(line)
            yield b"\n".join(own)


class Typesetter:
    def __init__(self, press: Press, style: str, place: str) -> None:
        self.press, self.style, self.place = press, style, place
        self._batches: list[tuple[Document, list[Piece]]] = []
        self._heights: dict[Piece, float] = {}

    def set(self, pieces: Iterable[Piece], keep: bool = False) -> dict[str, Box]:
        """Lays out those that are new, and gives the box of each element in them that has an id."""
        if not (new := [piece for piece in dict.fromkeys(pieces) if piece not in self._heights]):
            return {}
        html = "".join(f'<div id="piece-{n}" style="width:{p.width}pt">{p.html}</div>' for n, p in enumerate(new))
        document = self.press.lay_out(
            _BATCH.format(escape(self.press.language), html), self.style, self.place, keep=keep
        )
        found = boxes(document.pages[0])
        self._batches.append((document, new))
        self._heights |= {piece: found.pop(f"piece-{n}").height for n, piece in enumerate(new)}
        return found

    def height(self, piece: Piece) -> float:
        return self._heights[piece]

    def _cut_apart(self, pages: Sequence[pikepdf.Page]) -> dict[Piece, bytes]:
        drawings: dict[Piece, bytes] = {}
        for page, (_, pieces) in zip(pages, self._batches, strict=False):
            if len(found := list(_drawings(page.obj.Contents.read_bytes()))) != len(pieces):
                cause = f"{self.place}: a style hides or moves the elements directly inside <body>"
                raise refusal(cause, "style what is inside them instead")
            drawings.update(zip(pieces, found, strict=True))
        return drawings

    def _placing(self, stamp: Stamp, page_height: float) -> str:
        top = page_height - stamp.y
        if stamp.is_turned:
            return f"-1 0 0 -1 {stamp.x + stamp.piece.width:.2f} {top - self._heights[stamp.piece] + _TALL:.2f}"
        return f"1 0 0 1 {stamp.x:.2f} {top - _TALL:.2f}"

    def write(self, prints: Sequence[Print], title: str, size: tuple[float, float]) -> bytes:
        """A piece is stored once, however often it is stamped."""
        self.set(stamp.piece for each in prints for stamp in each.stamps)
        whole = list(dict.fromkeys(each.page for each in prints if each.page))
        documents = [document for document, _ in self._batches]
        data = self.press.write(documents, title, [*(document.pages[0] for document in documents), *whole])
        with pikepdf.open(io.BytesIO(data)) as pdf:
            pages = list(pdf.pages)
            drawings, resources = self._cut_apart(pages), pages[0].obj.Resources
            laid = dict(zip(whole, pages[len(documents) :], strict=True))
            forms: dict[object, tuple[str, pikepdf.Object]] = {}

            def stored(key: object, content: bytes, box: Sequence[float]) -> tuple[str, pikepdf.Object]:
                if key not in forms:
                    form = pdf.make_stream(content, Subtype=pikepdf.Name.Form, BBox=list(box), Resources=resources)
                    forms[key] = f"/P{len(forms)}", form
                return forms[key]

            def form_of(piece: Piece) -> tuple[str, pikepdf.Object]:
                if piece in forms:
                    return forms[piece]
                box = (-_BLEED, _TALL - self._heights[piece] - _BLEED, piece.width + _BLEED, _TALL + _BLEED)
                return stored(piece, _PIXELS_TO_POINTS + drawings[piece], box)

            form, made = Form(pdf), []
            for each in prints:
                used: dict[str, pikepdf.Object] = {}
                width, height, content = *size, ""
                if each.page:
                    box = [float(n) for n in laid[each.page].mediabox]
                    name, used[name] = stored(each.page, laid[each.page].obj.Contents.read_bytes(), box)
                    width, height, content = box[2], box[3], f"{name} Do\n"
                for stamp in each.stamps:
                    name, used[name] = form_of(stamp.piece)
                    content += f"q {self._placing(stamp, height)} cm {name} Do Q\n"
                page = pdf.make_indirect(
                    pikepdf.Dictionary(
                        Type=pikepdf.Name.Page,
                        Parent=pdf.Root.Pages,
                        MediaBox=[0, 0, width, height],
                        Resources=pikepdf.Dictionary(XObject=pikepdf.Dictionary(used)),
                        Contents=pdf.make_stream(content.encode()),
                    )
                )
                for field, piece in each.fields:
                    form.add(field, page, (form_of(piece)[1], _TALL) if piece else None)
                made.append(page)
            pdf.Root.Pages.Kids, pdf.Root.Pages.Count = pikepdf.Array(made), len(made)
            for key in ("/Names", "/Outlines"):
                if key in pdf.Root:
                    del pdf.Root[key]
            return saved(pdf)
