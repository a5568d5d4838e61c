"""Refuses a zine that is plainly too long, before the time is spent on reading, rolling and laying it out."""

import re
from collections.abc import Iterable

from generator.errors import InputError, refusal
from generator.zine.manuscript.chapters import ChapterFile

MAX_PAGES = 500
_LETTERS_A_SQUARE_POINT = 0.016  # more than any page holds, not counting spaces
# The least part of a page that a line takes, by how it starts.
_LEAST_PAGES = {
    r"# |::+ *(page|notes|sheet|character|party)\b": 1,
    r"::+ *adventure\b": 4,
    r"::+ *(map|odds|tables)\b": 0.2,
    r"::+ *(table|rule|kit)": 0.02,
}
_UNPRINTED = re.compile(r"\s+|\]\([^)\n]{0,300}\)|<[^<>\n]{0,300}>|-{3,}")


def too_long() -> InputError:
    fix = "split it into volumes with `zine: {chapters: […]}`"
    return refusal(f"the zine is past the limit of {MAX_PAGES} pages", fix)


def refuse_a_hopeless_length(files: Iterable[ChapterFile], size: tuple[float, float]) -> None:
    text = "\n".join(each.source.text for each in files)
    by_letters = len(_UNPRINTED.sub("", text)) / (size[0] * size[1] * _LETTERS_A_SQUARE_POINT)
    by_parts = sum(pages * len(re.findall(rf"(?mi)^(?:{start})", text)) for start, pages in _LEAST_PAGES.items())
    if max(by_letters, by_parts) > MAX_PAGES:
        raise too_long()
