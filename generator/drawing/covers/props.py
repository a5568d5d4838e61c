"""What several compositions have in common."""

from generator.drawing.covers.people import stand_party
from generator.drawing.covers.stage import Stage, flat
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect
from generator.drawing.skyline import draw_skyline
from generator.hack.drawings import Tone


def city(stage: Stage, span: Rect, tone: Tone, metre: float = 2.6, windows: Tone | None = None) -> None:
    lit = stage.colours[windows] if windows else ""
    draw_skyline(stage.canvas, stage.stream, span, metre, stage.colours[tone], lit, scenery=stage.subject.scenery)


def backdrop(stage: Stage, box: Rect, body: Tone, openings: Tone) -> None:
    """The adventure's place, in two tones. If it has no drawing, some buildings that are nowhere in particular."""
    if stage.palette.line_art:
        openings = body  # or they would be outlined more firmly than the walls
    if stage.subject.place:
        stage.put(stage.subject.place, box, flat(body, openings))
    else:
        city(stage, box._replace(w=box.w - 30), body, box.h / 55, openings)


def hero(stage: Stage, box: Rect, keyline: Tone | None = None) -> Rect:
    """The emblem, or with none, the party."""
    if stage.subject.emblem:
        return stage.emblem(box, keyline=keyline)
    count = stage.subject.party
    scale = min(box.h / 170, box.w / (count * 54 + 20))
    stand_party(stage, count, Spot(box.centre[0], box.bottom, scale), gap=54)
    return box


def litter(stage: Stage, area: Rect, tone: Tone, count: int, size: float = 8) -> None:
    """Scraps on the ground, larger as they come nearer."""
    scraps, stream = stage.fill(tone), stage.stream
    for _ in range(count):
        nearness = stream.uniform(0, 1)
        x, y, half = area.x + stream.uniform(0, area.w), area.y + area.h * nearness, size * (0.4 + nearness)
        skew = stream.uniform(-0.8, 0.8) * half
        scraps.polygon([(x - half, y), (x + skew, y - half * 0.3), (x + half, y + 1), (x - skew, y + half * 0.3)])
