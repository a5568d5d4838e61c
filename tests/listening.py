"""Reads a finished PDF as a screen reader does: by its tags, and never by where things are on the page."""

import io
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import pikepdf

_PAINTING = {"Tj", "TJ", "Do", "sh", "f", "f*", "S", "s", "B", "B*", "b", "b*"}


class Heard(NamedTuple):
    role: str
    text: str  # all that is read inside it, with each description in square brackets
    children: list
    attributes: dict

    def all(self, *roles):
        """The tags inside this one, in order; or only those with these roles."""
        found = [each for child in self.children for each in (child, *child.all())]
        return [each for each in found if not roles or each.role in roles]

    def texts(self, *roles):
        return [each.text for each in self.all(*roles)]

    def outline(self):
        return [(each.role, each.text) for each in self.children]


def listen_to(pdf_or_path):
    """The document's tag. Fails if a page draws anything that is neither read exactly once nor marked as ornament."""
    data = pdf_or_path if isinstance(pdf_or_path, bytes) else Path(pdf_or_path).read_bytes()
    with pikepdf.open(io.BytesIO(data)) as pdf:
        unread = {page.obj.objgen: _marked_text(page) for page in pdf.pages}
        document, _ = _hear(pdf.Root.StructTreeRoot.K[0], unread)
        assert not any(unread.values())
        assert all("/StructParent" in each for page in pdf.pages for each in page.get("/Annots", ()))
        return document


def _hear(element, unread):
    text, children = "", []
    for child in element.K:
        if isinstance(child, int):
            text += unread[element.Pg.objgen].pop(child)
        elif child.Type == "/MCR":
            text += unread[child.Pg.objgen].pop(child.MCID)
        elif child.Type == "/StructElem":
            heard, own_text = _hear(child, unread)
            children.append(heard)
            text += own_text if heard.role == "Link" else f" {own_text} "
    if "/Alt" in element:
        text = f"[{element.Alt}]"
    attributes = {key[1:]: str(value).lstrip("/") for key, value in element.get("/A", {}).items()}
    return Heard(str(element.S)[1:], " ".join(text.split()), children, attributes), text


def _marked_text(page):
    """By each mark's number."""
    texts, open_marks, letters, fonts = defaultdict(str), [], {}, {}
    for operands, operator in pikepdf.parse_content_stream(page):
        name = str(operator)
        if name in ("BDC", "BMC"):
            open_marks.append(operands[1].MCID if name == "BDC" else None)
        elif name == "EMC":
            texts[open_marks.pop()] += ""
        elif name == "Tf":
            font = str(operands[0])
            letters = fonts[font] = fonts.get(font) or _letters_of(page.Resources.Font[font])
        elif name in _PAINTING:
            assert len(open_marks) == 1
            runs = operands[0] if name == "TJ" else operands if name == "Tj" else ()
            glyphs = b"".join(bytes(run) for run in runs if isinstance(run, pikepdf.String)).hex()
            texts[open_marks[0]] += "".join(letters[glyph] for glyph in re.findall("....", glyphs))
    texts.pop(None, None)
    return dict(texts)


def _letters_of(font):
    pairs = re.findall(r"<(\w{4})> <(\w*)>", font.ToUnicode.read_bytes().decode().partition("endcodespacerange")[2])
    return {glyph: bytes.fromhex(text).decode("utf-16-be") for glyph, text in pairs}
