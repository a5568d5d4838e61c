"""Draws a PDF's page, and reads its words. This runs in a worker of its own, which imports little else."""

import io
from contextlib import closing

import pypdfium2

from generator.press.text_layer import Block, Rect, Run, TextLayer

_QUALITY = 95  # a PNG takes four times as long to make, and looks no different
_HAIR = 0.01  # of a pixel, since PDFium rounds up
_MOST_PIXELS = 20_000_000


def picture_of(pdf: bytes, index: int, width: int) -> bytes:
    """A JPEG, `width` pixels wide."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        across, down = page.get_size()
        scale = min((width - _HAIR) / across, (_MOST_PIXELS / (across * down)) ** 0.5)
        file = io.BytesIO()
        page.render(scale=scale).to_pil().save(file, "JPEG", quality=_QUALITY, subsampling=0)
    return file.getvalue()


def words_of(pdf: bytes, index: int) -> TextLayer:
    """For a page that was moved or folded after layout, so that only the PDF knows where its words are."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        page_left, _, _, page_top = page.get_mediabox()
        text = page.get_textpage()
        layer = TextLayer()
        for words, (left, bottom, right, top) in _lines_of(text):
            rect = Rect(*(round(side, 1) for side in (left - page_left, page_top - top, right - left, top - bottom)))
            above = layer.blocks[-1].runs[-1].rect if layer.blocks else None
            if not above or not _carries_on(above, rect):
                layer.blocks.append(Block("p"))
            layer.blocks[-1].runs.append(Run(words, rect))
    return layer


def _lines_of(text: pypdfium2.PdfTextPage) -> list[tuple[str, tuple[float, float, float, float]]]:
    """Each line, with its left, bottom, right and top. PDFium gives the hyphen of a broken word as U+0002."""
    lines = []
    letters, edges = "", []
    count = text.count_chars()
    for index in range(count + 1):
        letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)) if index < count else "\n"
        if letter.isprintable() or letter == "\N{NO-BREAK SPACE}":
            letters += letter
            edges += [text.get_charbox(index, loose=True)] if letter.strip() else []
        elif letter in "\r\n\x02":
            if edges:
                lefts, bottoms, rights, tops = zip(*edges, strict=True)
                ending = "" if letter == "\x02" else " "
                lines.append((letters.strip() + ending, (min(lefts), min(bottoms), max(rights), max(tops))))
            letters, edges = "", []
    return lines


def _carries_on(above: Rect, line: Rect) -> bool:
    """Whether it is the next line of the same paragraph."""
    return abs(line.height - above.height) < above.height / 5 and 0 < line.y - above.y < above.height * 1.5
