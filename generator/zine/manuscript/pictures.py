"""Finds a chapter's pictures, and works out the size and place that the author asked for."""

import base64
import binascii
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from markdown_it.tree import SyntaxTreeNode
from markupsafe import escape

from generator.errors import refusal
from generator.press.images import pixel_size, printable_image, read_image
from generator.zine.manuscript.attributes import Attributes, classes_of

FULL_PAGE_PLACES = ("full", "full-bleed", "bleed")
_PLACES = ("wide", "left", "right", *FULL_PAGE_PLACES)
_HOMEBREWERY_PLACES = {"wrapLeft": "right", "wrapRight": "left"}  # these name the side that the text is on
_LENGTH = re.compile(r"(?P<number>[0-9]{0,5}\.?[0-9]{1,20}) ?(?P<unit>px|pt|in|cm|mm|em|%)?")
_METAFILE = re.compile(r"image/(x-)?[ew]mf")
_OBSIDIAN_SIZE = re.compile(r"(?P<width>[0-9]+)(?:x[0-9]+)?")
# In pixels. Among words, a picture this low is an icon, and so is a larger one that is square.
_TALLEST_ICON = 64
_LARGEST_SQUARE_ICON = 512


class Picture(NamedTuple):
    address: str  # a file: or data: URL
    name: str  # which describes it if the author did not
    could_be_an_icon: bool


class PictureRequest(NamedTuple):
    """What the author typed for a picture."""

    address: str
    alt: str
    caption: str
    place: str  # one of `_PLACES`, or ""
    size: str  # as CSS, such as "width:3in"; or ""


def read_request(image: SyntaxTreeNode) -> PictureRequest:
    attributes = dict(image.meta)
    # Obsidian puts a size and a side after the description: "![A map|right|300](map.png)".
    description, *options = image.content.split("|")
    words = [description]
    for option in map(str.strip, options):
        if size := _OBSIDIAN_SIZE.fullmatch(option):
            attributes.setdefault("width", size["width"])
        elif option in (*_PLACES, "center"):
            attributes.setdefault("align", option)
        else:
            words.append(option)
    alt = " ".join(words).strip()
    caption = str(image.attrs.get("title", ""))
    return PictureRequest(str(image.attrs["src"]), alt, caption, _place(attributes), _size(attributes))


def _place(attributes: Attributes) -> str:
    asked = [*classes_of(attributes), attributes.get("float", ""), attributes.get("align", "")]
    places = (_HOMEBREWERY_PLACES.get(name, name) for name in asked)
    return next((place for place in places if place in _PLACES), "")


def _size(attributes: Attributes) -> str:
    """The width, or else the height. Never both, so that the picture keeps its shape."""
    for side in ("width", "height", "max-width"):
        length = _LENGTH.fullmatch(attributes.get(side, ""))
        if length and float(length["number"]) and (side == "width" or length["unit"] != "%"):
            return f"{side.removeprefix('max-')}:{length['number']}{length['unit'] or 'px'}"
    return ""


def picture_in_file(path: Path) -> Picture:
    """Raises InputError if it is too large, or is not a picture."""
    data, _ = read_image(path)
    return Picture(path.as_uri(), path.stem, _could_be_an_icon(data))


def picture_in_address(address: str) -> Picture:
    """The picture that a data: address holds. Raises InputError as `picture_in_file` does."""
    header, _, payload = address.partition(",")
    name = "a picture inside this file"
    if _METAFILE.search(header):
        fix = "in your word processor, save it as a PNG picture, and put that in its place"
        raise refusal(f"{name} is an EMF or WMF drawing, which cannot be printed", fix)
    try:
        data = base64.b64decode(unquote(payload) + "==") if header.endswith(";base64") else unquote_to_bytes(payload)
    except (binascii.Error, ValueError):
        raise refusal(f"{name} is damaged", "put it in again") from None
    data, media_type = printable_image(data, name, is_svg="svg" in header)
    return Picture(f"data:{media_type};base64,{base64.b64encode(data).decode()}", "picture", _could_be_an_icon(data))


def _could_be_an_icon(data: bytes) -> bool:
    size = pixel_size(data)
    if size is None:  # an SVG
        return True
    width, height = size
    return height <= _TALLEST_ICON or width == height <= _LARGEST_SQUARE_ICON


def img_html(picture: Picture, request: PictureRequest, css_class: str) -> str:
    style = f' style="{request.size}"' if request.size else ""
    return f'<img class="{css_class}" src="{picture.address}" alt="{escape(request.alt or picture.name)}"{style}>'
