"""One piece of paper, with its words already placed, and the strokes that most kinds of paper share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Point, Rect
from generator.drawing.props.outlines import corners
from generator.drawing.textures import canvas_for
from generator.press.theme import Palette
from generator.seeds import Stream

BLEED = 7  # points round the paper, for its shadow and for tape
_SHADOW = 3.2


def mixed(colour: str, other: str, share: float) -> str:
    """The colour, moved this share of the way to the other."""

    def parts(text: str) -> list[int]:
        digits = text[1:] if len(text) > 4 else "".join(digit * 2 for digit in text[1:])
        return list(bytes.fromhex(digits))

    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(parts(colour), parts(other), strict=True)).hex()


def has_solid_bands(palette: Palette) -> bool:
    """Otherwise a heading is ink between rules."""
    return not palette.line_art and palette.art != "engraved"


@dataclass
class Places:
    """Where the words fell, in points from the paper's top left corner."""

    head: Rect  # its heading, or the room left for one
    body: Rect
    leading: float
    baselines: list[float] = field(default_factory=list)
    breaks: list[float] = field(default_factory=list)  # between one paragraph and the next
    column_edges: list[float] = field(default_factory=list)
    column_heads: Rect | None = None
    in_columns: list[tuple[float, float]] = field(default_factory=list)  # the top and foot of each line that is


class Sheet:
    """`under` is drawn beneath the words, and `over` on top of them."""

    def __init__(self, width: float, height: float, places: Places, palette: Palette, stream: Stream) -> None:
        self.w, self.h = width, height
        self.box = Rect(0, 0, width, height)
        self.places, self.palette, self.stream = places, palette, stream
        self.under: Canvas = canvas_for(palette, width, height)
        self.over: Canvas = Canvas(width, height)
        self.under.frame = self.over.frame = self.box.grown(BLEED)
        self.ground = palette.paper  # the colour of this paper
        self.weight = 0.4 if palette.line_art else 1.0  # of every stroke
        self.stains: list[Callable[[Sheet], None]] = []  # these go on the bare paper, beneath what is printed

    @property
    def buff(self) -> str:
        """The colour of card and of cheap paper."""
        return self.palette.tint

    @property
    def faint(self) -> str:
        """A grey that words can be read over."""
        return mixed(self.palette.line, self.ground, 0 if self.palette.line_art else 0.4)

    def pen(self, colour: str, width: float, dash: str = "") -> Layer:
        return self.under.layer(stroke=colour, width=round(max(0.3, width * self.weight), 2), dash=dash, round=True)

    def fill(self, colour: str) -> Layer:
        """A layer of solid shapes, which a theme that saves ink outlines."""
        if self.palette.line_art:
            return self.under.layer(self.ground, stroke=colour, width=0.35)
        return self.under.layer(colour)

    def cut(self, outline: Sequence[Point], colour: str = "", beneath: Sequence[Sequence[Point]] = ()) -> None:
        """Lays the paper itself on the page, over any leaves that show `beneath` it."""
        palette = self.palette
        self.ground = colour or palette.paper
        if not palette.line_art:
            shade = {"halftone": palette.ink, "engraved": palette.muted}.get(palette.art, palette.line)
            shadow = self.under.mass(shade) if palette.art == "engraved" else self.under.layer(shade)
            shadow.polygon((x + _SHADOW, y + _SHADOW) for x, y in [*beneath, outline][0])
        edge = {"halftone": 1.5, "wire": 0.7}.get(palette.art, 0.9) * self.weight
        for leaf in beneath:
            self.under.layer(palette.paper, stroke=palette.ink, width=edge * 0.6).polygon(leaf)
        self.under.layer(self.ground, stroke=palette.ink, width=edge, round=True).polygon(outline)
        for stain in self.stains:
            stain(self)

    def clear_of_words(self, y: float) -> float:
        """The nearest height that is between rows, so that a crease is not taken for a crossing-out."""
        places = self.places
        if not places.body.y < y < places.body.bottom:
            return y
        return min([*places.breaks, places.body.y - 2, places.body.bottom + 2], key=lambda each: abs(each - y))

    def holes(self, centres: Iterable[Point], radius: float) -> None:
        layer = self.under.layer(self.palette.paper, stroke=self.palette.ink, width=0.6 * self.weight)
        for x, y in centres:
            layer.circle(x, y, radius)

    def rule(self, left: float, right: float, bottom: float, dash: str = "") -> None:
        """A line under each row of words, and on down to `bottom`."""
        places = self.places
        rows = list(places.baselines) or [places.body.y + places.leading]
        while rows[-1] + places.leading < bottom:
            rows.append(rows[-1] + places.leading)
        lines = self.pen(self.palette.line, 0.55, dash)
        for y in rows:
            lines.line((left, y + 1.6), (right, y + 1.6))

    def double_rule(self, left: float, right: float, y: float, colour: str) -> None:
        self.pen(colour, 1.4).line((left, y), (right, y))
        self.pen(colour, 0.5).line((left, y + 2.6), (right, y + 2.6))

    def band(self, box: Rect, colour: str) -> None:
        """What a heading is printed on."""
        if not has_solid_bands(self.palette):
            self.double_rule(box.x, box.right, box.y, colour)
            self.double_rule(box.x, box.right, box.bottom - 2.6, colour)
        elif self.palette.art == "wire":
            top_left, _, *lower = corners(box)
            self.under.layer(colour).polygon([top_left, (box.right - 10, box.y), (box.right, box.y + 10), *lower])
        else:
            self.under.layer(colour).rect(*box)

    def serial(self, at: Point, size: float = 9, digits: int = 5) -> None:
        """The number that its printer gave it."""
        number = f"{self.stream.below(10**digits):0{digits}}"
        self.under.text(number, at, size, self.palette.accent)
