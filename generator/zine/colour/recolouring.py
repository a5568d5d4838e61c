"""Rewrites every colour of a PDF: in its drawings, its gradients and its pictures."""

import io
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Name
from PIL import Image, ImageColor

from generator.zine.colour import contents
from generator.zine.colour.contents import Command

Colour = tuple[float, ...]  # from 0 to 1: one number for grey, three for RGB, or four for CMYK
_FULL = 255
_JPEG_QUALITY = 92


class _Space(NamedTuple):
    name: str
    mode: str  # in Pillow
    fill_operator: str  # in capitals, it sets the colour of strokes


_SPACES = {
    1: _Space("/DeviceGray", "L", "g"),
    3: _Space("/DeviceRGB", "RGB", "rg"),
    4: _Space("/DeviceCMYK", "CMYK", "k"),
}
_COLOUR_OPERATORS = [space.fill_operator for space in _SPACES.values()]
_DEVICE_SPACES = [space.name for space in _SPACES.values()]


class _NearBlack(NamedTuple):
    """Limits to the colours that count as black, from 0 to 1."""

    lightness: float
    tinge: float  # the gap between the strongest and the weakest of red, green and blue

    def covers(self, colour: Colour) -> bool:
        red, green, blue = (level / _FULL for level in _swatch(colour).convert("RGB").tobytes())
        lightness = (red + green + blue) / 3
        return lightness <= self.lightness and max(red, green, blue) - min(red, green, blue) <= self.tinge


_FOR_TEXT = _NearBlack(lightness=0.45, tinge=0.16)  # a press breaks small grey letters into dots
_FOR_SHAPES = _NearBlack(lightness=0.2, tinge=0.04)


class Scheme(NamedTuple):
    """`convert` gives a picture in the colours that are wanted. It may give the same picture back.

    With a `black`, all dark grey text takes that colour. So does text in `body_colour`, such as "#14213d", if dark.
    """

    convert: Callable[[Image.Image], Image.Image]
    black: Colour = ()
    body_colour: str = "#000"


def to_grey(pixels: Image.Image) -> Image.Image:
    return pixels if pixels.mode == "L" else pixels.convert("L")


def to_rgb(pixels: Image.Image) -> Image.Image:
    return pixels.convert("RGB") if pixels.mode == "CMYK" else pixels


def recolour(pdf: pikepdf.Pdf, scheme: Scheme) -> None:
    seen: set[tuple[int, int]] = set()
    for page in pdf.Root.Pages.Kids:
        for part in contents.parts_of(page, seen):
            if contents.is_picture(part):
                _recolour_picture(part, scheme)
            elif contents.is_gradient(part):
                _recolour_gradient(part, scheme)
            elif contents.is_drawing(part):
                contents.set_commands(pdf, part, _recoloured(contents.commands_of(part), scheme))


def colours_set_by(commands: Sequence[Command]) -> Iterator[tuple[Command, Colour | None]]:
    """Each command, with the grey, RGB or CMYK colour that it sets, if it sets one."""
    is_device_space = {"cs": False, "CS": False}  # for fills, and for strokes
    for command in commands:
        operands, operator = command
        if operator in is_device_space:
            is_device_space[operator] = str(operands[0]) in _DEVICE_SPACES
        is_spelled_out = operator in ("scn", "SCN") and is_device_space["CS" if operator.isupper() else "cs"]
        is_colour = is_spelled_out or operator.lower() in _COLOUR_OPERATORS
        yield command, tuple(map(float, operands)) if is_colour else None


def space_of(colour: Colour) -> str:
    return _SPACES[len(colour)].name


def _recoloured(commands: Sequence[Command], scheme: Scheme) -> Iterator[Command]:
    """Text and shapes share the fill colour, so it is set again where text begins (`BT`) and where it ends (`ET`)."""
    fills: list[Colour | None] = [None]  # one for each saved state; None while it is a pattern, or unknown
    is_in_text = False
    for command, colour in colours_set_by(commands):
        operands, operator = command
        if colour:
            is_stroke = operator.isupper()
            if not is_stroke:
                fills[-1] = colour
            yield _setting(_converted(colour, scheme, is_in_text and not is_stroke), is_stroke)
            continue
        if operator in ("cs", "CS") and str(operands[0]) in _DEVICE_SPACES:
            continue  # the command that sets the colour will name its space
        yield command
        if operator == "q":
            fills.append(fills[-1])
        elif operator == "Q" and len(fills) > 1:
            fills.pop()
        elif operator == "cs":
            fills[-1] = None
        elif operator in ("BT", "ET"):
            is_in_text = operator == "BT"
            if scheme.black and fills[-1]:
                yield _setting(_converted(fills[-1], scheme, is_in_text), is_stroke=False)


def _setting(colour: Colour, is_stroke: bool) -> Command:
    operator = _SPACES[len(colour)].fill_operator
    return _numbers(colour), operator.upper() if is_stroke else operator


def _numbers(colour: Colour) -> list[Decimal]:
    return [Decimal(f"{round(amount, 4):g}") for amount in colour]


def _swatch(colour: Colour) -> Image.Image:
    levels = [round(min(max(amount, 0), 1) * _FULL) for amount in colour]
    return Image.frombytes(_SPACES[len(colour)].mode, (1, 1), bytes(levels))


def _through(colour: Colour, scheme: Scheme) -> Colour:
    return tuple(level / _FULL for level in scheme.convert(_swatch(colour)).tobytes())


@cache
def _converted(colour: Colour, scheme: Scheme, is_text: bool) -> Colour:
    near_black = _FOR_TEXT if is_text else _FOR_SHAPES
    if is_text and _swatch(colour).tobytes() == bytes(ImageColor.getrgb(scheme.body_colour)):
        near_black = near_black._replace(tinge=1)
    return scheme.black if scheme.black and near_black.covers(colour) else _through(colour, scheme)


def _recolour_gradient(gradient: pikepdf.Object, scheme: Scheme) -> None:
    if gradient.ColorSpace not in [Name(space) for space in _DEVICE_SPACES]:
        return
    for ramp in contents.ramps_of(gradient):
        for end in ("/C0", "/C1"):
            colour = _through(tuple(map(float, ramp[end])), scheme)
            ramp[end] = Array(_numbers(colour))
            gradient.ColorSpace = Name(space_of(colour))


def _recolour_picture(picture: pikepdf.Object, scheme: Scheme) -> None:
    """A JPEG stays a JPEG, except in CMYK, where its errors could add up to too much ink."""
    before = contents.pixels_of(picture)
    pixels = scheme.convert(before)
    if pixels is before:
        return
    if picture.get(Name.Filter) == Name.DCTDecode and pixels.mode != "CMYK":
        jpeg = io.BytesIO()
        pixels.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
        picture.write(jpeg.getvalue(), filter=Name.DCTDecode)
    else:
        picture.write(pixels.tobytes())
    picture.ColorSpace = Name(_SPACES[len(pixels.getbands())].name)
    picture.BitsPerComponent = 8
    for key in (Name.Decode, Name.DecodeParms):
        if key in picture:
            del picture[key]
