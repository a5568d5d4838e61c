"""The party round a fire, under the stars. What they talk of appears in the smoke."""

from generator.drawing.bodies import cut, living
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.wilderness import add_pine
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect, steps

_FLAMES = [
    (-30, 0),
    (-40, 36),
    (-24, 28),
    (-22, 70),
    (-8, 52),
    (6, 104),
    (16, 56),
    (30, 72),
    (28, 30),
    (40, 38),
    (30, 0),
]


def draw(stage: Stage) -> None:
    view, subject, stream = stage.view, stage.subject, stage.stream
    stage.ground("ink")
    stars = stage.fill("paper")
    for _ in range(70):
        stars.circle(stream.uniform(view.x, view.right), stream.uniform(10, 300), stream.uniform(0.8, 2.2))
    stage.fill("muted").circle(300, 470, 340)
    stage.fill("accent").circle(300, 470, 265)
    pines = stage.fill("ink")
    for x in steps(view.x, view.right, 52):
        if abs(x - 300) > 190:
            add_pine(pines, x, 462, abs(x - 300) * stream.uniform(0.95, 1.3))

    smoke = stage.fill("paper")
    smoke.path(
        (296, 380), [[(240, 320), (330, 310), (250, 240)], [(370, 240)], [(390, 320), (280, 320), (296, 380)]], True
    )
    if hero := subject.emblem or subject.place:
        for x, y, radius in ((300, 130, 125), (195, 170, 78), (410, 165, 85), (250, 215, 62), (355, 215, 62)):
            smoke.circle(x, y, radius)
        stage.put(hero, Rect(185, 42, 230, 205))
    else:
        rising = [[(210, 190), (400, 160), (335, 95)], [(295, 55), (350, 40), (345, 5)]]
        falling = [[(375, 50), (325, 60), (372, 95)], [(450, 160), (350, 180), (370, 241)]]
        smoke.path((250.5, 241), [*rising, *falling], is_closed=True)
    stage.fill("paper").polygon((300 + across, 440 - up) for across, up in _FLAMES)
    stage.fill("accent").polygon((300 + across / 2, 440 - up / 2) for across, up in _FLAMES)
    stage.fill("ink").polygon([(250, 452), (254, 440), (346, 428), (350, 440)]).polygon(
        [(250, 440), (254, 428), (346, 440), (350, 452)]
    )
    gap = min(56, 220 / subject.party)
    places = [((-1) ** person, 78 + gap * (person // 2)) for person in range(subject.party)]
    people = stage.fill("ink")
    for (side, out), figure in zip(places, living(stream, is_laden=False), strict=False):
        cut(people, figure, Spot(300 + side * out, 451, 1.18, facing=-side))
