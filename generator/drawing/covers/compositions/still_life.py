"""The emblem on a table, by a candle. The window is boarded up, but not well enough."""

from generator.drawing.covers.people import cut, grasping_hand
from generator.drawing.covers.props import backdrop
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, rounded, torn
from generator.drawing.geometry import Rect

_WINDOW = Rect(372, 24, 204, 262)
_TABLE = 372
_PLANK = points("-128,-15 126,-17 120,-6 129,2 124,16 -126,17 -120,4")
_CANDLE = points("-11,-14 -11,-84 -6,-90 2,-86 11,-92 11,-70 15,-60 11,-54 11,-14")
_SAUCER = points("-34,-16 34,-16 22,0 -22,0")
_FLAME = points("0,-94 -12,-106 -4,-122 2,-142! 12,-112")


def _draw_window(stage: Stage) -> None:
    stream = stage.stream
    stage.fill("accent").rect(*_WINDOW)
    backdrop(stage, Rect(_WINDOW.x + 4, 120, _WINDOW.w - 8, 166), "ink", "accent")
    arms = stage.fill("ink")
    cut(arms, grasping_hand(stream), Spot(560, 150, 0.85, turn=-38))
    stage.wall("muted", around=[(372, 24), (576, 24), (576, 286), (372, 286)])
    for y, turn in ((44, 5), (168, -11), (262, 4)):
        plank = Spot(474, y, 0.95, turn + stream.uniform(-2, 2))
        stage.layer("line", edge="ink", width=2).polygon(plank.place(_PLANK))
        grain = stage.stroke("ink", 1).line(*plank.place(points("-84,-5 -20,-7 30,-4")))
        grain.line(*plank.place(points("-30,7 40,6 88,8")))
        for x, nail_y in plank.place(points("-110,0 108,0")):
            grain.circle(x, nail_y, 2)


def draw(stage: Stage) -> None:
    view = stage.view
    _draw_window(stage)
    stage.fill("line").circle(190, 236, 218)
    stage.fill("paper").circle(190, 236, 184)
    stage.fill("accent").rect(view.x, _TABLE - 14, view.w, 52)
    hem = torn([(view.x, _TABLE + 36), (view.right, _TABLE + 36)], stage.stream, 1.5, gap=30)
    stage.fill("ink").polygon([*hem, (view.right, view.bottom), (view.x, view.bottom)])
    stage.emblem(Rect(40, 100, 310, 288), keyline="paper")
    candle = Spot(410, _TABLE + 18, 0.95)
    stage.layer("paper", edge="ink", width=2.5).polygon(candle.place(_CANDLE))
    stage.fill("ink").polygon(candle.place(_SAUCER))
    rounded(stage.layer("paper", edge="ink", width=2.5), candle.place(_FLAME))
