"""Writes small Word documents, with the XML that Word itself uses."""

import io
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

_OFFICE = "http://schemas.openxmlformats.org"
_LINKS = f"{_OFFICE}/officeDocument/2006/relationships"
_NAMESPACES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:r="{_LINKS}" xmlns:a="{_OFFICE}/drawingml/2006/main" '
    f'xmlns:wp="{_OFFICE}/drawingml/2006/wordprocessingDrawing" xmlns:pic="{_OFFICE}/drawingml/2006/picture"'
)
_STYLES = {"Title": "Title", "Subtitle": "Subtitle", "Heading1": "heading 1", "Heading2": "heading 2", "TOC1": "toc 1"}

PAGE_BREAK = '<w:r><w:br w:type="page"/></w:r>'
FOOTNOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
TWO_INCH_PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:extent cx="1828800" cy="914400"/><wp:docPr id="1" name="P" descr="A map"/>'
    '<a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="rId1"/></pic:blipFill></pic:pic>'
    "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
)


def paragraph(*runs, style="Normal"):
    """Each run is plain words, or XML."""
    xml = [run if run.startswith("<") else f'<w:r><w:t xml:space="preserve">{run}</w:t></w:r>' for run in runs]
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(xml)}</w:p>'


def table(*rows):
    cells = ["".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows]
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def write_docx(name, *blocks, title="", author=""):
    picture = io.BytesIO()
    Image.new("RGB", (600, 300), "#c02020").save(picture, "PNG")
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{shown}"/></w:style>'
        for key, shown in _STYLES.items()
    )
    note = f'<w:footnote w:id="2">{paragraph("Underfoot.")}</w:footnote>'
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types"/>',
        "word/document.xml": f"<w:document {_NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {_NAMESPACES}>{styles}</w:styles>",
        "word/footnotes.xml": f"<w:footnotes {_NAMESPACES}>{note}</w:footnotes>",
        "word/media/image1.png": picture.getvalue(),
        "word/_rels/document.xml.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
        f'<Relationship Id="rId1" Type="{_LINKS}/image" Target="media/image1.png"/></Relationships>',
        "docProps/core.xml": '<properties xmlns:dc="http://purl.org/dc/elements/1.1/">'
        f"<dc:title>{title}</dc:title><dc:creator>{author}</dc:creator></properties>",
    }
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(name, "w") as archive:
        for part, content in parts.items():
            archive.writestr(part, content)
    return Path(name)
