"""Draws a PDF's page. This runs in a worker of its own, which imports little else."""

import io
from contextlib import closing

import pypdfium2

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
