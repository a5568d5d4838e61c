"""Every bell in the servants' hall rings at once, over a medallion of the emblem."""

from generator.drawing.covers.seaside import STAFF, cutout, stand
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Rect, steps


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.ground("tint")
    stage.fill("accent").rect(view.x, 4, view.w, view.bottom)
    stage.fill("ink").rect(view.x, 0, view.w, 132)
    stage.fill("paper").rect(view.x, 8, view.w, 116)
    bells = steps(view.x + 30, view.right - 30, 100)
    peals = stage.stroke("ink", 2.4)
    for x in bells:
        stage.put(cutout("bell"), Rect(x - 30, 14, 60, 102), turn=stream.choice((-24, -13, 14, 25)))
        for side in (-1, 1):
            for reach, half in ((36, 13), (44, 8)):
                near, far = x + side * reach, x + side * (reach + 4)
                peals.curve((near, 84 - half), (far, 80), (far, 88), (near, 84 + half))

    stage.fill("ink").circle(300, 328, 190)
    stage.fill("paper").circle(300, 328, 183)
    stage.emblem(Rect(150, 160, 300, 291))
    left, right = stream.shuffled(STAFF)[:2]
    stand(stage, left, 66, 451, 185)
    stand(stage, right, 534, 451, 185, is_flipped=True)
