"""A head in profile, coming apart. The emblem is the last thing left in it."""

from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, oval, points, rounded, torn
from generator.drawing.geometry import Rect
from generator.hack.drawings import Tone

IS_CENTRED = True
_HEAD = points(
    "120,530! 186,450 184,392 112,330 72,210 96,80 200,2 370,-4 482,52 514,140 522,184! 510,204 528,244 558,288 "
    "542,302 518,304! 528,330! 512,340 486,346! 508,354 522,362! 508,384 520,420 488,446 420,428! 398,452 410,530!"
)
_SOCKET = points("462,214! 478,196 502,206! 484,224")
_HOLLOW = Rect(100, 26, 352, 318)
_COLOURWAYS: tuple[tuple[Tone, Tone], ...] = (("accent", "ink"), ("ink", "accent"))
_FLAKE = points("-1,-0.7 0.8,-1 1,0.6 -0.4,1")


def draw(stage: Stage) -> None:
    stream = stage.stream
    ground, skin = stream.choice(_COLOURWAYS)
    stage.ground(ground)
    head = stage.fill(skin)
    rounded(head, _HEAD)
    lost = stage.fill("paper").polygon(torn(oval(_HOLLOW, corners=20), stream, 5, gap=16))
    rounded(lost, _SOCKET)
    # The back of it blows away.
    for flake in range(110):
        away = stream.uniform(0, 1) ** 1.6
        x, y = 122 - away * 150, stream.uniform(80, 290) - away * 60
        shape = Spot(x, y, stream.uniform(3, 12) * (1.15 - away), stream.uniform(0, 90)).place(_FLAKE)
        (lost if flake % 2 else head).polygon(shape)
    stage.fill("ink").circle(487, 209, 4)
    stage.emblem_within(_HOLLOW, keyline="paper")
