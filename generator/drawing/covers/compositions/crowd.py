"""From the back of a crowd of the dead, who have all turned to face the emblem."""

from generator.drawing.bodies import cut
from generator.drawing.covers.people import from_behind, grasping_hand
from generator.drawing.covers.props import backdrop, city, hero
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, torn
from generator.drawing.geometry import Rect, steps
from generator.hack.drawings import Tone

TITLE_AT_FOOT = True
# Each row's tone, the height of its napes, and its scale.
_ROWS: tuple[tuple[Tone, float, float], ...] = (("line", 350, 0.3), ("muted", 378, 0.52), ("ink", 432, 0.98))


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.fill("accent").rect(*view)
    city(stage, Rect(view.x, 150, view.w, 220), "ink", 3, windows="accent")
    stage.fill("paper").polygon([(120, view.y), (370, view.y), (560, 370), (60, 370)])
    if not stage.subject.emblem:
        backdrop(stage, stage.taller(Rect(130, 60, 330, 262)), "line", "paper")
    hero(stage, stage.taller(Rect(115, 24, 380, 290)), keyline="paper")
    if stage.subject.real.rests == "ground":
        stage.fill("ink").polygon(torn([(60, 380), (122, 313), (490, 313), (550, 380)], stream, 2))
    for tone, y, scale in _ROWS:
        row = stage.fill(tone).rect(view.x, y + 40 * scale, view.w, view.bottom - y)
        for x in steps(view.x - 10, view.right + 10, 108 * scale):
            dip = 20 * scale - min(300, abs(x - 300)) * 0.1
            spot = Spot(x + stream.uniform(-12, 12) * scale, y + dip + stream.uniform(-9, 9) * scale, scale)
            cut(row, from_behind(stream), spot)
            if abs(x - 300) > 150 and tone == "muted" and stream.chance(60):
                raised = Spot(x + 48 * scale, spot.y - 95 * scale, scale * 0.7, -12, 1 if x > 300 else -1)
                cut(row, grasping_hand(stream), raised)
