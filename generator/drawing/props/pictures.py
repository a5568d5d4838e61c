"""Draws the picture on a handout: freehand, in pen or crayon, or as a printer's block."""

import math
from collections.abc import Sequence
from itertools import pairwise

from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.placing import colours_of, place
from generator.drawing.props.doodles import DOODLES
from generator.drawing.props.outlines import along, shaky, turned, wave
from generator.drawing.props.sheet import Sheet
from generator.game.records import Figure
from generator.hack.drawings import Drawing, Outline, key_of
from generator.hack.handouts import LINE_DOODLES

_IN_COLOUR = ("arrow", "cross", "ring", "fire", "heart", "sun")
_SCRIBBLED_IN_GREY = ("person", "van", "tree", "dog")
_LEAST_DETAIL = 7  # points across. Nobody copying a thing by hand draws its smaller parts


def _scribble(shape: Sequence[Point], gap: float) -> list[Point]:
    """One slanting stroke, back and forth across the shape."""
    level = turned(shape, (0, 0), 35)
    heights = [y for _, y in level]
    points = []
    for n, y in enumerate(steps(min(heights) + 1, max(heights) - 1, gap / 2)):
        sides = pairwise([*level, level[0]])
        crossings = [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in sides if (y1 > y) != (y2 > y)]
        if crossings:
            points.append((max(crossings) if n % 2 else min(crossings), y))
    return turned(points, (0, 0), -35)


def _line_strokes(name: str, start: Point, end: Point, sheet: Sheet) -> list[list[Point]]:
    length = math.dist(start, end) or 1
    bend = length * sheet.stream.uniform(-0.05, 0.05)

    def course(aside: float) -> list[Point]:
        return [along(start, end, n / 8, aside + bend * math.sin(math.pi * n / 8)) for n in range(9)]

    if name == "road":
        return [course(-5), course(5)]
    if name == "river":
        return [wave(along(start, end, 0, aside), along(start, end, 1, aside), 22, 2) for aside in (-5, 0, 5)]
    if name == "arrow":
        return [course(0), [along(start, end, 1 - 8 / length, -4.5), end, along(start, end, 1 - 8 / length, 4.5)]]
    shares = [each / length for each in steps(0, length, 9)]
    if name == "fence":
        return [[start, end], *([along(start, end, share, -4), along(start, end, share, 4)] for share in shares)]
    return [[along(start, end, share), along(start, end, share + 4 / length)] for share in shares]


def _traced(outline: Outline) -> list[Point]:
    """Each curve is cut short, through its middle."""
    points = [outline.start]
    for step in outline.steps:
        if len(step) > 1:
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points[-1], *step
            points.append(((x0 + 3 * x1 + 3 * x2 + x3) / 8, (y0 + 3 * y1 + 3 * y2 + y3) / 8))
        points.append(step[-1])
    return points + [outline.start] * outline.is_closed


class Picture:
    """One picture, which fills `box`. Without `is_freehand`, a hack's drawings are printed as they are."""

    def __init__(self, sheet: Sheet, box: Rect, ink: str, is_freehand: bool, is_crayon: bool) -> None:
        self._sheet, self._box, self._ink = sheet, box, ink
        self._is_freehand, self._is_crayon = is_freehand, is_crayon
        self._accent = sheet.palette.accent if ink == sheet.palette.ink else ink

    def draw(self, figure: Figure, drawing: Drawing | None) -> None:
        """`drawing` is the hack's own of that name, which is used unless there is a doodle."""
        name, centre = key_of(figure.draw), point_of(figure, self._box)
        height = figure.size * self._box.h / 100
        colour = self._accent if name in _IN_COLOUR else self._ink
        if name in LINE_DOODLES:
            self._stroke(_line_strokes(name, centre, end_of(figure, self._box), self._sheet), colour)
        elif name in DOODLES:
            self._doodle(name, centre, height, colour)
        elif drawing:
            width = min(self._box.w, height * drawing.width / drawing.height)
            self._copy(drawing, Rect.around(centre, width, width * drawing.height / drawing.width))

    def _doodle(self, name: str, centre: Point, height: float, colour: str) -> None:
        sheet, doodle = self._sheet, DOODLES[name]
        lean = sheet.stream.uniform(-5, 5)

        def placed(stroke: list[Point]) -> list[Point]:
            return turned([(centre[0] + x * height, centre[1] + y * height) for x, y in stroke], centre, lean)

        shapes = [placed(shape) for shape in doodle.coloured]
        self._colour_in(shapes, sheet.palette.muted if name in _SCRIBBLED_IN_GREY else self._accent)
        outlines = [*map(placed, doodle.strokes), *([*shape, shape[0]] for shape in shapes)]
        self._stroke(outlines, colour, steadiness=min(1, height / 60))

    def _copy(self, drawing: Drawing, box: Rect) -> None:
        sheet, scale = self._sheet, box.w / drawing.width
        if not self._is_freehand:
            place(sheet.under, drawing, box, colours_of(sheet.palette) | {"paper": sheet.ground})
            return
        strokes, coloured = [], []
        for shape in drawing.shapes:
            for outline in shape.outlines:
                points = [(box.x + x * scale, box.y + y * scale) for x, y in _traced(outline)]
                if max(math.dist(points[0], point) for point in points) >= _LEAST_DETAIL:
                    strokes.append(points)
                    coloured += [points] if shape.fill == "accent" else []
        self._colour_in(coloured, self._accent)
        self._stroke(strokes, self._ink, steadiness=0.5)

    def _colour_in(self, shapes: list[list[Point]], colour: str) -> None:
        sheet = self._sheet
        gap, width, shake = (4.6, 2, 1.8) if self._is_crayon else (4, 0.7, 0.5)
        layer = sheet.pen(colour, width)
        for scribble in filter(None, (_scribble(shape, gap) for shape in shapes)):
            layer.line(*shaky(scribble, sheet.stream, shake, 60))

    def _stroke(self, strokes: list[list[Point]], colour: str, steadiness: float = 1) -> None:
        """A crayon goes over each line twice, and skips on the paper's grain."""
        sheet = self._sheet
        passes = [(1.9, 1.0, ""), (1.1, 1.5, "3 2 0.5 2.5 6 2")] if self._is_crayon else [(1.15, 0.6, "")]
        for width, shake, dash in passes:
            layer = sheet.pen(colour, width * (0.6 + 0.4 * steadiness), dash)
            for stroke in strokes:
                layer.line(*shaky(stroke, sheet.stream, shake * steadiness, 12))


def point_of(figure: Figure, box: Rect) -> Point:
    return box.x + box.w * figure.x / 100, box.y + box.h * figure.y / 100


def end_of(figure: Figure, box: Rect) -> Point:
    """Where a line ends."""
    x = figure.x if figure.to_x is None else figure.to_x
    y = figure.y if figure.to_y is None else figure.to_y
    return box.x + box.w * x / 100, box.y + box.h * y / 100


def caption_point(figure: Figure, box: Rect) -> Point:
    """The middle of the top of what a figure `says`: under it, or under the middle of a line."""
    name, (x, y) = key_of(figure.draw), point_of(figure, box)
    if name in LINE_DOODLES:
        x, y = along((x, y), end_of(figure, box), 0.5)
        return x, y + 6
    return (x, y - 7) if name == "words" else (x, y + figure.size * box.h / 200 + 1)
