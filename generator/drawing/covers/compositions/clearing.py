"""A clearing deep in a forest, seen between the trunks."""

from generator.drawing.canvas import Layer
from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.wilderness import add_pine
from generator.drawing.cutting import Spot, points
from generator.drawing.geometry import Rect, steps

_LEAF = points("0,-4 5,3 6,10 0,24 -6,10 -5,3")


def _add_tree(layer: Layer, x: float, width: float, lean: float) -> None:
    """It forks, and runs up into the leaves."""
    trunk = [(-1.1, 455), (-0.55, 415), (-0.45, 150), (-1.9, -20), (-1.3, -20), (-0.1, 95), (0.1, -20), (0.7, -20)]
    trunk += [(0.45, 190), (2.2, 30), (2.4, 45), (0.5, 240), (0.55, 415), (1.2, 455)]
    layer.polygon((x + across * width + (455 - y) * lean, y) for across, y in trunk)


def draw(stage: Stage) -> None:
    view, subject, stream = stage.view, stage.subject, stage.stream
    stage.ground("ink")
    stage.fill("accent").rect(view.x, 0, view.w, 460)
    shafts = stage.fill("paper")
    for top, foot, width in ((335, 120, 0.14), (352, 175, 1), (440, 445, 0.12)):
        shafts.polygon([(top, 0), (top + 78 * width, 0), (foot + 250 * width, 460), (foot, 460)])
    pines = stage.fill("line").rect(view.x, 415, view.w, 50)
    for x in steps(130, 470, 34):
        add_pine(pines, x, 440, 50 + abs(x - 300) * stream.uniform(0.5, 0.9))
    far, near = stage.fill("muted"), stage.fill("ink")
    for side in (-1, 1):
        _add_tree(far, 300 + side * 192, -side * 17, -side * 0.03)
        for x in steps(262, max(263, view.w / 2), 110):
            _add_tree(near, 300 + side * x, -side * stream.uniform(36, 46), -side * 0.04)
    near.rect(view.x, view.y, view.w, 6 - view.y)
    for x in steps(view.x, view.right, 34):
        edge = abs(x - 300) * 0.2
        near.circle(x, edge - 8, stream.uniform(24, 40)).rect(x - 18, -10, 36, edge + 10)
        for _ in range(5):
            leaf = Spot(x + stream.uniform(-20, 20), edge + stream.uniform(12, 44), turn=stream.uniform(-70, 70))
            near.polygon(leaf.place(_LEAF))
    if hero := subject.emblem or subject.place:
        stage.put(hero, Rect(165, 150, 270, 301), keyline="paper")
    else:
        draw_party(stage, 300, 450, 115)
