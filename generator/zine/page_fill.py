"""Measures how far down each page its text reaches."""

from generator.press.layout import Document, Page

_POINTS_A_PIXEL = 0.75
_STRAY_HEIGHT = 62  # points, which is four lines of text or rows of a table
_INKED_BOXES = ("LineBox", "BlockReplacedBox", "InlineReplacedBox")  # WeasyPrint's, for lines and pictures


def filled_height(page: Page) -> float:
    """In points, from the top margin to the foot of the lowest line or picture. Footnotes do not count."""
    page_box = page._page_box
    inked = [box for box in page_box.children[0].descendants() if type(box).__name__ in _INKED_BOXES]
    top = page_box.content_box_y()
    bottom = max((box.position_y + box.height for box in inked), default=top)
    return float(bottom - top) * _POINTS_A_PIXEL


def count_stray_pages(document: Document) -> int:
    """How many pages hold only a few lines that have run over from the page before."""
    return sum(1 for page in document.pages[1:] if filled_height(page) < _STRAY_HEIGHT)
