"""Form fields, with the appearance streams that WeasyPrint leaves out and without which viewers disagree."""

from typing import Literal, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.layout import Box

_PRINTS, _MULTILINE = 4, 1 << 12
_TWO_LINES = 2.2  # in ems
_MARKS = {
    "cross": "0.09 w 1 J 0.2 0.2 m 0.8 0.8 l 0.2 0.8 m 0.8 0.2 l S",
    "ring": "0.05 w 0.97 0.5 m 0.97 0.76 0.76 0.97 0.5 0.97 c 0.24 0.97 0.03 0.76 0.03 0.5 c "
    "0.03 0.24 0.24 0.03 0.5 0.03 c 0.76 0.03 0.97 0.24 0.97 0.5 c s",
}


class Field(NamedTuple):
    name: str
    label: str
    box: Box
    kind: Literal["text", "cross", "ring"] = "text"
    value: str = ""  # for a tick box, any value ticks it
    size: float = 9


class Form:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._shared: dict[str, pikepdf.Object] = {}

    def _drawing(
        self, content: str, width: float = 1, height: float = 1, uses: Dictionary | None = None
    ) -> pikepdf.Object:
        box = [0, 0, width, height]
        return self.pdf.make_stream(content.encode(), Subtype=Name.Form, BBox=box, Resources=uses or Dictionary())

    def _mark(self, kind: str) -> pikepdf.Object:
        if kind not in self._shared:
            self._shared[kind] = self._drawing(_MARKS.get(kind, ""))
        return self._shared[kind]

    def add(self, field: Field, page: pikepdf.Object, shown: tuple[pikepdf.Object, float] | None) -> None:
        """`shown` is the value as it was typeset, and the height of its top edge in its own space."""
        x, y, width, height = field.box
        top = float(page.MediaBox[3]) - y
        widget = Dictionary(Type=Name.Annot, Subtype=Name.Widget, F=_PRINTS, P=page, T=field.name, TU=field.label)
        widget.Rect = [x, top - height, x + width, top]
        if field.kind == "text":
            content = f"q 1 0 0 1 0 {height - shown[1]:.2f} cm /Value Do Q" if shown else ""
            uses = Dictionary(XObject=Dictionary(Value=shown[0])) if shown else None
            widget.FT, widget.V, widget.DA = Name.Tx, field.value, f"/Helv {field.size} Tf 0 g"
            widget.Ff = _MULTILINE * (height > field.size * _TWO_LINES)
            widget.AP = Dictionary(N=self._drawing(f"/Tx BMC {content} EMC", width, height, uses))
        else:
            widget.FT = Name.Btn
            widget.V = widget.AS = Name.Yes if field.value else Name.Off
            widget.AP = Dictionary(N=Dictionary(Yes=self._mark(field.kind), Off=self._mark("off")))
        if Name.Annots not in page:
            page.Annots = []
        page.Annots.append(self.pdf.make_indirect(widget))


def declare_fields(pdf: pikepdf.Pdf) -> None:
    """Lists every page's fields as the document's form."""
    fields = [each for page in pdf.pages for each in page.obj.get(Name.Annots, ()) if Name.FT in each]
    if fields:
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding)
        fonts = Dictionary(Font=Dictionary(Helv=pdf.make_indirect(font)))
        pdf.Root.AcroForm = Dictionary(Fields=fields, DA="/Helv 9 Tf 0 g", DR=fonts)
