"""Refuses a zine that is plainly too long, before the time is spent on reading, rolling and laying it out."""

import re
from collections.abc import Iterable

from generator.errors import InputError, refusal
from generator.zine.manuscript.chapters import ChapterFile

MAX_PAGES = 500
_LETTERS_A_SQUARE_POINT = 0.016  # more than any page holds, not counting spaces
# The fewest pages that a line takes, by how it starts: "# Title", "::adventure", "::: table loot".
_LEAST_PAGES = {
    r"# |::+ *(page|notes|sheet|character|party)\b": 1,
    r"::+ *adventure\b": 4,
    r"::+ *(map|odds|tables)\b": 0.2,
    r"::+ *(table|rule|kit)": 0.02,
}
# What takes no room on a page: spaces, the "](map.png)" of a link, an HTML tag, a table's "---",
# and a picture that is inside the file.
_UNPRINTED = re.compile(r"\s+|;base64,[\w+/=%]+|\]\([^)\n]{0,300}\)|<[^<>\n]{0,300}>|-{3,}")


def too_long() -> InputError:
    """The error for a zine of more than `MAX_PAGES`."""
    fix = "split it into volumes with `zine: {chapters: […]}`"
    return refusal(f"the zine is past the limit of {MAX_PAGES} pages", fix)


def refuse_a_hopeless_length(files: Iterable[ChapterFile], size: tuple[float, float]) -> None:
    """Raises `too_long()` if even a low estimate is past the limit. `size` is a page's width and height in points."""
    text = "\n".join(file.source.text for file in files)
    width, height = size
    letters_a_page = width * height * _LETTERS_A_SQUARE_POINT
    pages_of_text = len(_UNPRINTED.sub("", text)) / letters_a_page
    pages_of_directives = sum(pages * _count_lines(text, start) for start, pages in _LEAST_PAGES.items())
    if max(pages_of_text, pages_of_directives) > MAX_PAGES:
        raise too_long()


def _count_lines(text: str, start_pattern: str) -> int:
    return len(re.findall(rf"^(?:{start_pattern})", text, re.MULTILINE | re.IGNORECASE))
