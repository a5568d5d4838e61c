"""A living hand holds the emblem up, just out of the reach of the dead."""

from generator.drawing.covers.people import cut, grasping_hand
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, rounded, towards
from generator.drawing.geometry import Rect

_CENTRE = (300, 150)
_POINTS_OF_THE_BURST = 22
# Palm up, as a waiter carries a tray. The top of the palm is at (0, 0).
_HAND = points(
    "-30,200! -36,92 -52,62 -92,44 -122,14 -132,-16 -118,-20 -104,6 -78,16 -52,0 20,2 84,4 112,-4 134,-26 146,-18 "
    "128,14 96,32 58,44 30,70 26,96 38,200!"
)
_SLEEVE = points("-48,112 40,104 44,128 60,260 -56,260 -44,134")


def draw(stage: Stage) -> None:
    stream = stage.stream
    stage.ground("accent")
    burst = []
    for corner in range(_POINTS_OF_THE_BURST * 2):
        reach = stream.uniform(215, 275) if corner % 2 else stream.uniform(172, 190)
        x, y = towards((0, 0), corner * 180 / _POINTS_OF_THE_BURST, reach)
        burst.append((_CENTRE[0] + x * 1.12, _CENTRE[1] + 14 + y * (0.72 if y < 0 else 1)))
    stage.fill("paper").polygon(burst)

    for tone, wrists in (
        ("muted", ((-90, 350), (30, 270), (160, 410), (452, 405), (575, 260), (690, 350))),
        ("ink", ((-30, 380), (92, 345), (205, 455), (395, 462), (515, 340), (625, 390))),
    ):
        arms = stage.fill("ink" if tone == "ink" else "muted")
        for x, y in wrists:
            lean = 10 + abs(x - 300) * 0.04 + stream.uniform(-6, 6)
            spot = Spot(x, y + stream.uniform(-12, 12), stream.uniform(0.85, 1.05), -lean, 1 if x > 300 else -1)
            cut(arms, grasping_hand(stream), spot)

    stage.emblem(Rect(150, 22, 300, 262))
    hand = Spot(296, 282, 0.98)
    rounded(stage.layer("paper", edge="ink", width=5), hand.place(_HAND))
    creases = stage.stroke("ink", 2.5)
    for crease in ("-78,16 -56,26 -34,30", "50,16 92,16 120,2", "-22,74 -4,80 14,74"):
        creases.line(*hand.place(points(crease)))
    stage.fill("ink").polygon(hand.place(_SLEEVE))
