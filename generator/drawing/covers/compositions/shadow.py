"""A low light on a brick wall. Whatever throws that shadow is just behind us."""

from generator.drawing.bodies import cut
from generator.drawing.covers.people import grasping_hand
from generator.drawing.covers.props import litter
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, rounded, tapered
from generator.drawing.geometry import Rect, steps

_FLOOR = 385
_BRICK = Rect(0, 0, 46, 19)
# It stoops to the left, with its jaw hanging.
_HEAD = points(
    "520,130 500,62 446,34 392,52 374,96 376,122! 386,130 366,166! 386,172! 388,184! 424,176! 402,208! 414,230 "
    "444,214 470,186! 500,220"
)
_BACK = points("470,130 540,104 612,150 660,260 700,480! 470,480! 480,420 492,392! 476,372! 494,330 474,250")
_SOCKET = points("394,128! 408,112 428,122! 410,136")
_ARMS = (("520,190 440,282 352,226", -66), ("560,250 480,360 412,338", -80))  # each one's joints, and its hand's turn


def _draw_bricks(stage: Stage) -> None:
    """In patches, where the plaster has come away."""
    bricks, stream = stage.fill("line"), stage.stream
    for x, y in ((60, 90), (20, 260), (270, 70), (330, 340)):
        for row in range(-2, 3):
            for left in steps(x - 70 + abs(row) * 18, x + 70 - abs(row) * 18, _BRICK.w):
                if stream.chance(72):
                    bricks.rect(left + row % 2 * 10, y + row * _BRICK.h, _BRICK.w - 4, _BRICK.h - 4)


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    _draw_bricks(stage)
    shadow, over = stage.fill("accent"), Spot(40, -stage.spare * 0.6)
    rounded(shadow, over.place(_HEAD))
    rounded(shadow, over.place(_BACK))
    for joints, turn in _ARMS:
        arm = over.place(points(joints))
        shadow.polygon(tapered(arm, (64, 44, 25)))
        cut(shadow, grasping_hand(stream, has_arm=False), Spot(*arm[-1], scale=0.98, turn=turn))
    rounded(stage.fill("paper"), over.place(_SOCKET))

    stage.wall("ink", around=[(-30, 44 - stage.spare), (660, -6 - stage.spare), (680, _FLOOR), (-60, _FLOOR)])
    stage.fill("muted").rect(view.x, _FLOOR, view.w, view.bottom - _FLOOR)
    litter(stage, Rect(view.x, _FLOOR + 14, view.w, 50), "ink", 18)
    stage.emblem(stage.taller(Rect(20, 110, 320, 318)), keyline="paper")
