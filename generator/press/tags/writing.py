"""Stores a tree of tags in a PDF, with all else that PDF/UA-1 asks a file to say about itself."""

import re
from xml.sax.saxutils import escape

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.tags.tidying import tidied
from generator.press.tags.tree import CELLS, Annotation, Mark, Tag

_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


def add_tags(pdf: pikepdf.Pdf, root: Tag, title: str) -> None:
    """Tidy the tree and store it. The PDF's pages must be final, and hold the marks that the tree names."""
    pdf.Root.StructTreeRoot = _Writer(pdf).write(tidied(root))
    pdf.Root.MarkInfo = Dictionary(Marked=True)
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    metadata = _METADATA.format(title=escape(_NOT_ALLOWED_IN_XML.sub(" ", str(title))))
    pdf.Root.Metadata = pdf.make_stream(metadata.encode(), Type=Name.Metadata, Subtype=Name.XML)


class _Writer:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._pages = list(pdf.Root.Pages.Kids)
        # A viewer finds the tag for something on a page through these.
        self._owners_of_marks: list[dict[int, pikepdf.Object]] = [{} for _ in self._pages]
        self._owners_of_annotations: list[pikepdf.Object] = []

    def write(self, document: Tag) -> pikepdf.Object:
        root = self._pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        root.K = Array([self._write_tag(document, root)])
        owners: list[object] = []
        for index, (page, marks) in enumerate(zip(self._pages, self._owners_of_marks, strict=True)):
            page.StructParents = index
            page.Tabs = Name.S  # the Tab key follows the tags
            owners.append(Array([marks.get(number) for number in range(max(marks, default=-1) + 1)]))
        owners += self._owners_of_annotations
        numbered = [each for pair in enumerate(owners) for each in pair]
        root.ParentTree = self._pdf.make_indirect(Dictionary(Nums=Array(numbered)))
        return root

    def _write_tag(self, tag: Tag, parent: pikepdf.Object) -> pikepdf.Object:
        element = self._pdf.make_indirect(pikepdf.Object.parse(_own_entries(tag)))
        element["/P"] = parent
        if tag.description and tag.role in ("Figure", "Form"):
            element["/Alt"] = str(tag.description)
        first_page = next((child.page for child in tag.children if isinstance(child, Mark)), None)
        if first_page is not None:
            element["/Pg"] = self._pages[first_page]
        children: list[object] = []
        for child in tag.children:
            if isinstance(child, Tag):
                children.append(self._write_tag(child, element))
            elif isinstance(child, Annotation):
                children.append(self._claim_annotation(child, element, str(tag.description)))
            elif child.number is not None:
                self._owners_of_marks[child.page][child.number] = element
                if child.page == first_page:
                    children.append(child.number)
                else:
                    children.append(Dictionary(Type=Name.MCR, Pg=self._pages[child.page], MCID=child.number))
        element["/K"] = Array(children)
        return element

    def _claim_annotation(self, wanted: Annotation, owner: pikepdf.Object, description: str) -> Dictionary:
        page = self._pages[wanted.page]
        annotation = page.Annots[wanted.index]
        annotation.StructParent = len(self._pages) + len(self._owners_of_annotations)
        self._owners_of_annotations.append(owner)
        if annotation.Subtype == Name.Link:
            annotation.Contents = description or (annotation.A.URI if Name.A in annotation else annotation.Dest)
        else:
            annotation.TU = description or annotation.T
        return Dictionary(Type=Name.OBJR, Obj=annotation, Pg=page)


def _own_entries(tag: Tag) -> bytes:
    """What a tag says of itself, in PDF's syntax. Parsing this is quicker than setting one entry at a time."""
    attributes = ""
    if tag.role in CELLS and (tag.scope or tag.columns > 1 or tag.rows > 1):
        scope = f"/Scope/{tag.scope}" if tag.scope else ""
        attributes = f"/A<</O/Table/ColSpan {tag.columns}/RowSpan {tag.rows}{scope}>>"
    elif tag.role == "L" and "start" in tag.html:
        attributes = "/A<</O/List/ListNumbering/Decimal>>"
    return f"<</Type/StructElem/S/{tag.role}{attributes}>>".encode()
