"""A head in profile, coming apart. The emblem is the last thing left in it."""

from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, oval, points, rounded, torn
from generator.drawing.geometry import Rect

_HEAD = points(
    "150,520! 196,440 190,380 120,320 84,210 108,84 210,6 370,-2 480,56 510,140 516,178! 504,200 524,240 556,286 "
    "540,300 514,302! 524,326! 500,338 462,350! 498,372 514,378! 504,398 512,436 476,456 410,432! 392,450 410,520!"
)
_EYE = points("452,212! 470,198 494,208! 474,220")
_TEETH = points("512,330 510,344 504,336 499,348 493,340 487,349 482,342")
_FLAKE = points("-1,-0.7 0.8,-1 1,0.6 -0.4,1")


def draw(stage: Stage) -> None:
    stream = stage.stream
    stage.fill("accent").rect(stage.view.x, 150, stage.view.w, 320)
    head = stage.fill("ink")
    rounded(head, _HEAD)
    # The back of it blows away.
    lost = stage.fill("paper")
    for _ in range(70):
        away = stream.uniform(0, 1) ** 1.5
        x, y = 105 - away * 130, stream.uniform(50, 300) - away * 50
        head.polygon(Spot(x, y, stream.uniform(4, 13) * (1.1 - away), stream.uniform(0, 90)).place(_FLAKE))
    lost.polygon(torn(oval(Rect(112, 30, 330, 300), corners=20), stream, 5, gap=16)).polygon(_TEETH)
    rounded(lost, _EYE)
    if stage.subject.emblem:
        stage.emblem(Rect(146, 58, 262, 228), keyline="paper")
    elif stage.subject.place:
        stage.put(stage.subject.place, Rect(146, 58, 262, 215))
