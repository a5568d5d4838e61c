"""Rewrites what mammoth would misread in a Word document's XML, and warns of whatever cannot be kept."""

import re
import textwrap
from collections.abc import Callable
from xml.etree.ElementTree import Element

from generator.word.elements import Styles, attribute, is_on, new_element, new_run, set_property, words_in
from generator.word.numbering import Numbering

Warn = Callable[[str, str], None]  # takes a cause and a fix
_HEADING_DEPTHS = ("0", "1", "2", "3", "4", "5")
_CONTENTS_STYLES = ("toc ", "contents ")
_SHAPE = "{urn:schemas-microsoft-com:vml}shape"
_OTHER_SHAPES = ("oval", "polyline", "curve", "arc", "line")  # whose words mammoth does not look for
_TRACKED_CHANGES = ("ins", "del", "moveFrom", "moveTo")
_PAGE_REFERENCE = re.compile(r"\s*PAGEREF\b")
_MOST_LETTERS_QUOTED = 40
_AS_A_PICTURE = "put it in as a PNG or JPEG picture"


def tidy(part: Element, styles: Styles, numbering: Numbering, warn: Warn) -> None:
    """Changes the document's body, or its footnotes, in place."""
    _keep_one_version_of_each_drawing(part)
    cell_paragraphs = {cell.find("{*}p") for cell in part.iterfind(".//{*}tc") if not words_in(cell).strip()}
    nearby = ""  # the latest words, by which a person can find the place
    for paragraph in part.findall(".//{*}p"):
        if styles.name_of(paragraph).startswith(_CONTENTS_STYLES):
            continue
        had_hidden_text = _remove_hidden_text(paragraph)
        own_words = "".join(words_in(run) for run in paragraph if run.find(".//{*}p") is None)  # not a text box's
        nearby = textwrap.shorten(own_words, _MOST_LETTERS_QUOTED, placeholder="…") or nearby
        place = f"near “{nearby}”" if nearby else "at the start"
        if had_hidden_text:
            warn(f"hidden text {place} is left out", "to print it, turn off Hidden in its font's settings")
        _warn_of_losses(paragraph, place, warn)
        _spell_out_equations(paragraph, place, warn)
        _settle_heading_and_number(paragraph, styles, numbering, is_empty_cell=paragraph in cell_paragraphs)
        if is_on(styles.find(paragraph, "{*}pageBreakBefore")):
            page_break = new_run("")
            page_break.append(new_element("br", type="page"))
            paragraph.insert(1, page_break)
    if any(part.find(f".//{{*}}{name}") is not None for name in _TRACKED_CHANGES):
        warn("its tracked changes are read as if all were accepted", "accept or reject them, and save it")
    for name in _OTHER_SHAPES:
        for shape in part.iterfind(f".//{{*}}pict//{{*}}{name}"):
            shape.tag = _SHAPE


def _keep_one_version_of_each_drawing(part: Element) -> None:
    """A text box or a shape is stored twice. Mammoth reads the older form, and so must the counting."""
    for versions in part.findall(".//{*}AlternateContent"):
        if older := versions.findall("{*}Fallback"):
            versions[:] = older


def _remove_hidden_text(paragraph: Element) -> bool:
    """Returns whether it had any."""
    hidden = [run for run in paragraph.iterfind(".//{*}r") if is_on(run.find("{*}rPr/{*}vanish"))]
    had_words = any(words_in(run).strip() for run in hidden)
    for run in hidden:
        run[:] = run.findall("{*}fldChar")  # a field's start and end must stay in pairs
    return had_words


def _warn_of_losses(paragraph: Element, place: str, warn: Warn) -> None:
    for drawing in [*paragraph.iterfind(".//{*}drawing"), *paragraph.iterfind(".//{*}pict")]:
        has_picture = drawing.findall(".//{*}blip") or drawing.findall(".//{*}imagedata")
        is_text_box = drawing.findall(".//{*}textbox") and words_in(drawing).strip()
        if not has_picture and not is_text_box:
            warn(f"a shape, chart or diagram {place} is left out", _AS_A_PICTURE)
    fields = [code.text or "" for code in paragraph.iterfind(".//{*}instrText")]
    fields += [attribute(field, "instr") for field in paragraph.iterfind(".//{*}fldSimple")]
    if any(map(_PAGE_REFERENCE.match, fields)):
        warn(f"a page number {place} is Word's, and may be wrong here", "link to the heading in its place")
    for field in paragraph.findall(".//{*}fldSimple"):
        field.tag = new_element("smartTag").tag  # mammoth drops a simple field's words, and keeps a smart tag's


def _spell_out_equations(paragraph: Element, place: str, warn: Warn) -> None:
    for position, child in enumerate(paragraph):
        if child.tag.endswith(("}oMath", "}oMathPara")):
            symbols = " ".join(text.text or "" for text in child.iterfind(".//{*}t"))
            paragraph[position] = new_run(symbols)
            warn(f"an equation {place} loses its layout, and reads “{symbols}”", f"type it out, or {_AS_A_PICTURE}")


def _settle_heading_and_number(paragraph: Element, styles: Styles, numbering: Numbering, is_empty_cell: bool) -> None:
    """A writer's own style is a heading if Word's outline lists it. Only a real list's items stay items."""
    depth = attribute(styles.find(paragraph, "{*}outlineLvl"))
    if depth in _HEADING_DEPTHS and styles.name_of(paragraph) not in ("title", "subtitle"):
        set_property(paragraph, new_element("pStyle", val=f"Heading{int(depth) + 1}"))
    number = numbering.count(paragraph)
    if not number or number.format == "bullet":
        return
    is_heading = depth in _HEADING_DEPTHS or styles.name_of(paragraph).startswith("heading ")
    if not is_heading and not is_empty_cell and number.format != "none":
        if words_in(paragraph).strip():
            paragraph.insert(1, number.as_mark())
        return
    no_list = new_element("numPr")
    no_list.extend([new_element("ilvl", val="0"), new_element("numId", val="0")])
    set_property(paragraph, no_list)
    if number.label and (is_empty_cell or words_in(paragraph).strip()):
        paragraph.insert(1, new_run(f"{number.label} "))
