"""Adds fields that can be filled in on screen to a PDF.

Each field carries a drawing of its value, which PDF calls its appearance. WeasyPrint's own fields have none, and
without one, viewers disagree about what to show.
"""

from typing import TYPE_CHECKING, Literal, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

if TYPE_CHECKING:
    from generator.press.layout import Box

_PRINTED_FLAG = 1 << 2
_MULTILINE_FLAG = 1 << 12
_TWO_LINES = 2.2  # their height, in ems
# PDF drawing commands for each state of a tick box, in a square of side 1.
_MARKS = {
    "off": "",
    "cross": "0.09 w 1 J 0.2 0.2 m 0.8 0.8 l 0.2 0.8 m 0.8 0.2 l S",
    "ring": "0.05 w 0.97 0.5 m 0.97 0.76 0.76 0.97 0.5 0.97 c 0.24 0.97 0.03 0.76 0.03 0.5 c "
    "0.03 0.24 0.24 0.03 0.5 0.03 c 0.76 0.03 0.97 0.24 0.97 0.5 c s",
}


class Field(NamedTuple):
    """A place to type, or a tick box that shows a cross or a ring."""

    name: str  # unique in the PDF
    label: str  # for a tooltip or a screen reader
    box: "Box"
    kind: Literal["text", "cross", "ring"] = "text"
    value: str = ""  # for a tick box, any value ticks it
    size: float = 9  # of what is typed, in points
    slot: str = ""  # the id of the element that a screen reader finds it in
    frame: int = 0  # of the stamps on its page, the index of the one that has that element


class TypesetValue(NamedTuple):
    """A text field's value as we laid it out, which is shown until someone edits it."""

    drawing: pikepdf.Object
    top: float  # the height of the text's top edge, in the drawing's own coordinates


class Form:
    """Adds fields to the pages of one PDF. Call `declare_fields` once its pages are final."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._marks: dict[str, pikepdf.Object] = {}

    def add(self, field: Field, page: pikepdf.Object, typeset: TypesetValue | None) -> None:
        box = field.box
        _, _, _, page_height = page.MediaBox
        top = float(page_height) - box.y  # a PDF measures up from the bottom
        widget = Dictionary(Type=Name.Annot, Subtype=Name.Widget, F=_PRINTED_FLAG, P=page, T=field.name, TU=field.label)
        widget.Rect = [box.x, top - box.height, box.x + box.width, top]
        if field.kind == "text":
            self._make_text_field(widget, field, typeset)
        else:
            self._make_tick_box(widget, field)
        if Name.Annots not in page:
            page.Annots = []
        page.Annots.append(self._pdf.make_indirect(widget))

    def _make_text_field(self, widget: Dictionary, field: Field, typeset: TypesetValue | None) -> None:
        box = field.box
        widget.FT = Name.Tx
        widget.V = field.value
        widget.DA = f"/Helv {field.size} Tf 0 g"  # what is typed is black Helvetica
        widget.Ff = _MULTILINE_FLAG if box.height > field.size * _TWO_LINES else 0
        commands = ""
        resources = Dictionary()
        if typeset:
            commands = f"q 1 0 0 1 0 {box.height - typeset.top:.2f} cm /Value Do Q"
            resources.XObject = Dictionary(Value=typeset.drawing)
        widget.AP = Dictionary(N=self._make_drawing(f"/Tx BMC {commands} EMC", box.width, box.height, resources))

    def _make_tick_box(self, widget: Dictionary, field: Field) -> None:
        widget.FT = Name.Btn
        widget.V = widget.AS = Name.Yes if field.value else Name.Off
        widget.AP = Dictionary(N=Dictionary(Yes=self._mark(field.kind), Off=self._mark("off")))

    def _mark(self, kind: str) -> pikepdf.Object:
        """The drawing of a cross, a ring or nothing, which all tick boxes share."""
        if kind not in self._marks:
            self._marks[kind] = self._make_drawing(_MARKS[kind], 1, 1, Dictionary())
        return self._marks[kind]

    def _make_drawing(self, commands: str, width: float, height: float, resources: Dictionary) -> pikepdf.Object:
        bounds = [0, 0, width, height]
        return self._pdf.make_stream(commands.encode(), Subtype=Name.Form, BBox=bounds, Resources=resources)


def declare_fields(pdf: pikepdf.Pdf) -> None:
    """List every page's fields as the document's form, which is where viewers look for them."""
    annotations = [annotation for page in pdf.pages for annotation in page.obj.get(Name.Annots, ())]
    fields = [annotation for annotation in annotations if Name.FT in annotation]
    if fields:
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding)
        resources = Dictionary(Font=Dictionary(Helv=pdf.make_indirect(font)))
        pdf.Root.AcroForm = Dictionary(Fields=fields, DA="/Helv 9 Tf 0 g", DR=resources)
