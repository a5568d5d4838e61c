"""Keeps our drawings away from the HTML parser, which is slow at their many attributes.

They are well-formed XML, so each is read as that, and grafted into the page's tree where it was taken out.
"""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, ParseError, fromstring

_SVG = "http://www.w3.org/2000/svg"
_OUR_DRAWING = re.compile(r"(<svg\b[^<>]*>)((?:<clipPath [^<>]*>)?<(?:path|text) data-quick.*?)</svg>", re.DOTALL)
_BARE_MARK = re.compile(r"(<\w+ data-quick)(?=[ />])")
_PLACE = "data-graft"


def without_drawings(html: str) -> tuple[str, list[Element]]:
    """The page with each of our drawings emptied, and what each held."""
    contents: list[Element] = []

    def take_out(drawing: re.Match[str]) -> str:
        opening, inside = drawing.groups()
        as_xml = _BARE_MARK.sub(r'\1=""', inside)
        try:
            contents.append(fromstring(f'<g xmlns="{_SVG}">{as_xml}</g>'))
        except ParseError:  # a label may hold a letter that HTML allows and XML does not
            return drawing[0]
        return f'{opening}<g {_PLACE}="{len(contents) - 1}"></g></svg>'

    return _OUR_DRAWING.sub(take_out, html), contents


def graft(page: Element, contents: Sequence[Element]) -> None:
    by_place = {str(index): each for index, each in enumerate(contents)}
    for svg in list(page.iter(f"{{{_SVG}}}svg")):
        if len(svg) == 1 and (inside := by_place.get(svg[0].get(_PLACE, ""))) is not None:
            svg[:] = inside
