"""How each theme colours and shades a portrait."""

from dataclasses import dataclass
from functools import cache

from generator.drawing.portraits.outlines import ACROSS, DOWN
from generator.hack.drawings import Tone
from generator.press.figures import Shape
from generator.press.theme import Palette

# How much ink each takes. A laser printer darkens greys, and black features must stand clear of the darkest.
_SKINS = {"pale": 0.0, "tan": 0.13, "brown": 0.28, "dark": 0.42}
_HAIR = {"black": 1.0, "brown": 0.76, "fair": 0.16, "grey": 0.3, "white": 0.0}
_SHADOW = 0.2  # of what light is left
_SHADING_LINES = 0.4  # more than the skin
_SKIN_IN_LINE_ART = 0.6  # of its ink: skins must still be told apart
_HAIR_IN_LINE_ART = 0.5  # of that


def mixed(first: str, second: str, share: float = 0) -> str:
    """That share of the way from one colour to the other, as `#rrggbb`."""

    def levels(colour: str) -> bytes:
        digits = colour[1:]
        return bytes.fromhex(digits if len(digits) == len("rrggbb") else "".join(digit * 2 for digit in digits))

    pairs = zip(levels(first), levels(second), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()


@cache
def _ruled(gap: int, rise: int = 0, stagger: int = 0) -> str:
    """Lines across the whole frame, each of which climbs by `rise`. Every other one starts `stagger` further left."""
    heights = enumerate(range(0, DOWN + rise + gap, gap))
    return "".join(f"M{-stagger * (row % 2)} {y}L{ACROSS} {y - rise}" for row, y in heights)


@cache
def _grid(gap: int) -> str:
    return _ruled(gap) + "".join(f"M{x} 0L{x} {DOWN}" for x in range(0, ACROSS, gap))


@dataclass(frozen=True)
class Inks:
    palette: Palette

    @property
    def style(self) -> str:
        return "line" if self.palette.line_art else self.palette.art

    def tone(self, tone: Tone) -> str:
        colour: str = getattr(self.palette, tone)
        if tone == "tint" and self.style == "halftone":
            colour = self.palette.paper
        return mixed(colour, colour)

    def _grey(self, share: float) -> str:
        """In a theme of one hue, such as sepia, the greys have that hue."""
        palette = self.palette
        share *= _SKIN_IN_LINE_ART if self.style == "line" else 1
        darkest = palette.ink if self.style in ("line", "halftone") else mixed(palette.ink, palette.muted, 1 - share)
        lightest = mixed(palette.paper, palette.tint, min(1, share * 8) if self.style == "engraved" else 0)
        return mixed(lightest, darkest, share if darkest == palette.ink else min(1, share * 1.2))

    def skin(self, skin: str) -> str:
        return self._grey(_SKINS[skin])

    def shadow(self, skin: str) -> str:
        return self._grey(_SKINS[skin] + (1 - _SKINS[skin]) * _SHADOW)

    def highlight(self, skin: str) -> str:
        return self._grey(_SKINS[skin] * 0.68)

    def hair(self, colour: str) -> str:
        if self.style == "line":
            return self._grey(_HAIR[colour] * _HAIR_IN_LINE_ART)
        return self.tone("ink") if colour == "black" else self._grey(_HAIR[colour])

    def shaded(self, outline: str, skin: str, clips: tuple[str, ...]) -> list[Shape]:
        """A large shadow on the skin."""
        # Dots or lines in full ink would pass for stubble.
        ink, inside = self._grey(_SKINS[skin] + _SHADING_LINES), (*clips, outline)
        if self.style == "halftone":
            return [Shape(_ruled(11, stagger=6), stroke=ink, width=7.5, dot_gap=12, clips=inside)]
        if self.style == "engraved":
            return [Shape(_ruled(17, rise=560), stroke=ink, width=4.5, clips=inside)]
        if self.style == "line":
            return []
        return [Shape(outline, self.shadow(skin), clips=clips)]

    def cloth(self, outline: str, tone: Tone) -> list[Shape]:
        """A shape in a hat or in clothes."""
        if self.style == "line" and tone in ("ink", "muted", "accent"):
            return [Shape(outline, self.tone("paper"), self.tone("accent" if tone == "accent" else "ink"), 5)]
        return [Shape(outline, self.tone("paper" if self.style == "line" else tone))]

    def backdrop(self, outline: str, tone: Tone) -> list[Shape]:
        """A shape behind the sitter."""
        palette, colour, inside = self.palette, self.tone(tone), (outline,)
        if self.style == "line":
            return []
        if self.style == "solid" or tone in ("ink", "paper"):
            return [Shape(outline, colour)]
        ground = Shape(outline, mixed(palette.tint, palette.tint))
        if tone == "tint":
            return [ground]
        if self.style == "halftone":
            dots = Shape(_ruled(19, stagger=11), stroke=self.tone("accent"), width=17, dot_gap=22, clips=inside)
            return [ground, dots] if tone == "accent" else [ground]
        if self.style == "engraved":
            return [ground, Shape(_ruled(11), stroke=colour, width=5.5 if tone == "accent" else 3.5, clips=inside)]
        if tone == "accent":
            return [Shape(outline, colour), Shape(_grid(35), stroke=self.tone("line"), width=1.5, clips=inside)]
        return [ground, Shape(_grid(35), stroke=colour, width=2, clips=inside)]
