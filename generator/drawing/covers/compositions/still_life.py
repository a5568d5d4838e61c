"""The emblem on a table, by a candle. The window is boarded up, but not well enough."""

from generator.drawing.bodies import cut
from generator.drawing.covers.people import from_behind, grasping_hand
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, rounded
from generator.drawing.geometry import Rect, steps

_WINDOW = Rect(385, 22, 190, 250)
_FAR_EDGE, _NEAR_EDGE = 340, 412  # of the table
_CHECK = 44
_PLANK = points("-118,-14 116,-16 110,-6 119,2 114,15 -116,16 -110,4")
_CANDLE = points("-11,-14 -11,-64 -6,-70 2,-66 11,-72 11,-54 15,-44 11,-38 11,-14")
_SAUCER = points("-34,-16 34,-16 22,0 -22,0")
_FLAME = points("0,-72 -13,-84 -4,-100 2,-120! 13,-90")


def _draw_window(stage: Stage) -> None:
    stream, window = stage.stream, stage.taller(_WINDOW)
    stage.fill("ink").rect(*window.grown(9)).rect(_WINDOW.x - 20, _WINDOW.bottom, _WINDOW.w + 40, 14)
    stage.fill("accent").rect(*window)
    outside = stage.fill("ink")
    head, hand = from_behind(stream)[1:], grasping_hand(stream, has_arm=False)
    cut(outside.rect(490, 190, 84, 84), head, Spot(526, 182, 1.25))
    cut(outside.polygon(points("418,150 440,150 452,274 408,274")), hand, Spot(429, 158, 0.75))
    stage.fill("paper").circle(512, 132, 4).circle(536, 132, 4)
    for y, turn in ((48 - stage.spare * 0.8, 5), (192, -7), (244, 4)):
        plank = Spot(480, y, 0.98, turn + stream.uniform(-2, 2))
        stage.layer("line", edge="ink", width=2.5).polygon(plank.place(_PLANK))
        grain = stage.stroke("ink", 1).line(*plank.place(points("-84,-5 -20,-7 30,-4")))
        grain.line(*plank.place(points("-30,7 40,6 88,8")))
        for x, nail_y in plank.place(points("-102,0 100,0")):
            grain.circle(x, nail_y, 2)


def _draw_cloth(stage: Stage) -> None:
    """Checked, with its squares narrowing into the distance."""
    view = stage.view
    stage.fill("paper").rect(view.x, _FAR_EDGE, view.w, view.bottom - _FAR_EDGE)
    checks = stage.fill("accent")
    rows = [(_FAR_EDGE, 0.72), (354, 0.78), (370, 0.84), (389, 0.91), (_NEAR_EDGE, 1), (_NEAR_EDGE + _CHECK, 1)]
    for row in range(len(rows) - 1):
        (top, far), (bottom, near) = rows[row : row + 2]
        for x in steps(-view.w, view.w, _CHECK * 2):
            left, right = x + row % 2 * _CHECK, x + (row % 2 + 1) * _CHECK
            corners = [(left * far, top), (right * far, top), (right * near, bottom), (left * near, bottom)]
            checks.polygon((300 + across, y) for across, y in corners)
    stage.stroke("ink", 2.5).line((view.x, _FAR_EDGE), (view.right, _FAR_EDGE))


def draw(stage: Stage) -> None:
    view = stage.view
    wallpaper = stage.fill("tint")
    for x in steps(view.x, view.right, 46):
        wallpaper.rect(x, view.y, 23, _FAR_EDGE - view.y)
    _draw_window(stage)
    _draw_cloth(stage)
    stage.emblem(stage.taller(Rect(24, 60, 345, 330)), keyline="paper")
    candle = Spot(430, 398, 0.9)
    stage.layer("paper", edge="ink", width=2.5).polygon(candle.place(_CANDLE))
    stage.fill("ink").polygon(candle.place(_SAUCER))
    rounded(stage.fill("accent"), candle.place(_FLAME))
