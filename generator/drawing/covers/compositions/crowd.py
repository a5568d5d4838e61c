"""From the back of a crowd of the dead, who have all turned to face the emblem."""

from generator.drawing.covers.people import cut, from_behind, grasping_hand
from generator.drawing.covers.props import hero, rays
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect, steps
from generator.hack.drawings import Tone

TITLE_AT_FOOT = True
# Each row's tone, the height of its napes, and its scale.
_ROWS: tuple[tuple[Tone, float, float], ...] = (("line", 330, 0.3), ("muted", 366, 0.52), ("ink", 428, 0.98))


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.fill("accent").rect(*view)
    rays(stage, (300, 200), "paper", 20)
    stage.fill("paper").circle(300, 200, 178)
    hero(stage, Rect(105, 26, 390, 292), keyline="paper")
    for tone, y, scale in _ROWS:
        row = stage.fill(tone).rect(view.x, y + 40 * scale, view.w, view.bottom - y)
        for x in steps(view.x - 10, view.right + 10, 108 * scale):
            dip = 20 * scale - abs(x - 300) * 0.12
            spot = Spot(x + stream.uniform(-12, 12) * scale, y + dip + stream.uniform(-9, 9) * scale, scale)
            cut(row, from_behind(stream), spot)
            if abs(x - 300) > 170 and tone != "line" and stream.chance(60):
                raised = Spot(x + 48 * scale, spot.y - 95 * scale, scale * 0.62, -12, 1 if x > 300 else -1)
                cut(row, grasping_hand(stream), raised)
