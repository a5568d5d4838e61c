"""What the pictures of a living town share: houses, bunting and lamps."""

from itertools import pairwise

from generator.drawing.canvas import Layer
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Point, Rect, steps
from generator.hack.drawings import Tone

# A gable's left half, as shares of the house's width: in from the wall, and up from the eaves.
_GABLES = (
    [(-0.06, 0), (0.5, 0.62)],
    [(0, 0), (0, 0.16), (0.16, 0.16), (0.16, 0.34), (0.33, 0.34), (0.33, 0.54), (0.5, 0.54)],
    [(-0.05, 0), (0.16, 0.36), (0.5, 0.46)],
    [(-0.06, 0), (0.5, 0.85)],
)


def add_arch(layer: Layer, box: Rect) -> None:
    radius = box.w / 2
    layer.circle(box.x + radius, box.y + radius, radius).rect(box.x, box.y + radius, box.w, box.h - radius)


def add_spire(layer: Layer, x: float, ground: float, height: float) -> None:
    half = [(0.085, 0), (0.085, 0.52), (0.105, 0.52), (0.105, 0.55), (0.07, 0.55), (0.004, 0.94), (0.004, 1)]
    outline = [*half, *((-across, up) for across, up in reversed(half))]
    layer.polygon((x + across * height, ground - up * height) for across, up in outline)


def draw_houses(stage: Stage, row: Rect, width: float, walls: Tone, windows: Tone | None = None) -> None:
    """A terrace that fills the row up to its eaves, with gables and chimneys above that."""
    stream, wall = stage.stream, stage.fill(walls)
    panes = stage.fill(windows) if windows else None
    x = row.x
    while x < row.right:
        across, drop = width * stream.uniform(0.8, 1.2), width * stream.uniform(0, 0.55)
        house = Rect(x, row.y + drop, across, row.h - drop)
        x += across - 0.5
        half = [(inset * across, house.y + 0.5 - up * across) for inset, up in stream.choice(_GABLES)]
        wall.polygon([*((house.x + dx, y) for dx, y in half), *((house.right - dx, y) for dx, y in reversed(half))])
        wall.rect(*house).rect(house.x + across * 0.8, house.y - across * 0.5, across * 0.1, across * 0.5)
        if panes:
            panes.circle(house.centre[0], house.y - across * 0.17, across * 0.06)
            for top in steps(house.y + across * 0.1, max(house.y, house.bottom - across * 0.4), across * 0.44):
                for left in (0.16, 0.43, 0.7):
                    if stream.chance(72):
                        panes.rect(house.x + across * left, top, across * 0.14, across * 0.25)


def draw_bunting(stage: Stage, strings: list[tuple[Point, Point]], sag: float, flag: float) -> None:
    cord = stage.stroke("ink", 1.6)
    edges, colours = stage.stroke("ink", 3), [stage.fill(tone) for tone in ("accent", "paper", "ink")]
    for (left, left_y), (right, right_y) in strings:
        count = max(1, round((right - left) / flag))
        alongs = [knot / count for knot in range(count + 1)]
        knots = [(left + (right - left) * t, left_y + (right_y - left_y) * t + 4 * sag * t * (1 - t)) for t in alongs]
        cord.line(*knots)
        for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(knots)):
            tip = (x + next_x) / 2 + stage.stream.uniform(-0.1, 0.2) * flag, (y + next_y) / 2 + flag * 1.15
            corners = [(x + 2, y), (next_x - 2, next_y), tip]
            colours[number % len(colours)].polygon(corners)
            if not stage.palette.line_art:
                edges.polygon(corners)


def draw_lamp(stage: Stage, x: float, ground: float, height: float) -> None:
    def shape(half: list[Point]) -> list[Point]:
        both = [*half, *((-across, up) for across, up in reversed(half))]
        return [(x + across * height, ground - up * height) for across, up in both]

    post = [(0.036, 0), (0.036, 0.03), (0.024, 0.05), (0.022, 0.2), (0.011, 0.23), (0.009, 0.76), (0.04, 0.8)]
    lantern = [(0.066, 0.92), (0.08, 0.92), (0.02, 0.97), (0.002, 1)]
    stage.fill("ink").polygon(shape(post + lantern)).rect(x - height * 0.07, ground - height * 0.73, height * 0.14, 3)
    stage.fill("paper").polygon(shape([(0.03, 0.815), (0.052, 0.91)]))
