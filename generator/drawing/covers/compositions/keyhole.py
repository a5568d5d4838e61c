"""The emblem, spied through a keyhole."""

from itertools import pairwise

from generator.drawing.canvas import Layer
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Rect


def _add_keyhole(layer: Layer, rim: float) -> None:
    layer.circle(300, 178, 172 + rim).polygon([(225 - rim, 260), (375 + rim, 260), (440 + rim, 470), (160 - rim, 470)])


def draw(stage: Stage) -> None:
    stage.ground("ink")
    plate = stage.fill("accent").circle(300, 205, 215).rect(110, 250, 380, 220)
    for side in (-1, 1):
        plate.circle(300 + side * 222, 205, 48).circle(300 + side * 190, 440, 62)
    screws = stage.fill("ink").circle(68, 205, 17).circle(532, 205, 17)
    _add_keyhole(screws, 9)
    stage.stroke("paper", 3.5).line((59, 213), (77, 197)).line((521, 202), (543, 208))
    _add_keyhole(stage.fill("paper"), 0)

    # The room beyond has a tiled floor, which runs out through the slot.
    tiles, rows = stage.fill("ink"), (322, 344, 372, 408, 455)
    for row, (top, bottom) in enumerate(pairwise(rows)):
        near, far = (75 + (y - 260) * 65 / 210 for y in (bottom, top))
        for column in range(row % 2, 6, 2):
            left, right = column / 3 - 1, (column + 1) / 3 - 1
            corners = ((left * far, top), (right * far, top), (right * near, bottom), (left * near, bottom))
            tiles.polygon((300 + x, y) for x, y in corners)
    stage.emblem(Rect(168, 36, 264, 288), keyline="paper")
