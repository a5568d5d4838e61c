"""A living hand holds the emblem up, just out of the reach of the dead."""

from generator.drawing.bodies import cut
from generator.drawing.covers.people import grasping_hand
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, rounded
from generator.drawing.geometry import Rect
from generator.hack.drawings import Tone

# Palm up, as a waiter carries a tray. The top of the palm is at (0, 0).
_HAND = points(
    "-62,230! -52,100 -60,62 -72,30 -62,6 -20,0 40,2 92,4 120,-4 140,-20 152,-12 134,14 100,30 58,40 18,58 0,90 2,230!"
)
_THUMB = points("-50,70 -84,50 -108,22 -126,8 -134,-8 -118,-12 -92,6 -66,12 -30,20")
_CREASES = ("-60,16 -40,34 -12,36", "44,17 94,17 130,2", "-42,76 -26,81 -10,76")
_SLEEVE = points("-66,108 12,102 16,124 26,260 -84,260 -64,130")
_WRISTS: tuple[tuple[Tone, str], ...] = (
    ("line", "-120,250 20,165 85,250 165,385 440,385 520,240 590,150 720,250"),
    ("accent", "-60,360 25,330 105,350 185,450 385,440 480,345 570,315 660,370"),
)


def draw(stage: Stage) -> None:
    stream = stage.stream
    for tone, wrists in _WRISTS:
        arms = stage.fill(tone)
        for x, y in points(wrists):
            lean = 8 + abs(x - 300) * 0.03 + stream.uniform(-6, 6)
            spot = Spot(
                x,
                y - stage.spare * abs(x - 300) / 400 + stream.uniform(-12, 12),
                stream.uniform(0.9, 1.15),
                -lean,
                1 if x > 300 else -1,
            )
            cut(arms, grasping_hand(stream), spot)

    stage.emblem(stage.taller(Rect(140, 0, 320, 284)), keyline="paper")
    hand = Spot(296, 287)
    for layer in (stage.keyline("paper"), stage.fill("ink")):
        rounded(layer, hand.place(_HAND))
        rounded(layer, hand.place(_THUMB))
        layer.polygon(hand.place(_SLEEVE))
    creases = stage.stroke("paper", 2.2).line(*hand.place(points("-62,112 10,106")))
    for crease in _CREASES:
        creases.line(*hand.place(points(crease)))
