"""The wide pictures that follow a cover: a page's header, the farewell, and the players' side of the screen."""

from markupsafe import Markup

from generator.drawing.covers.people import stand_dead, stand_party
from generator.drawing.covers.props import backdrop, city
from generator.drawing.covers.stage import Stage, flat
from generator.drawing.covers.subject import Subject
from generator.drawing.cutting import Spot, rounded, tapered, torn
from generator.drawing.geometry import Rect, steps
from generator.drawing.placing import standing_in
from generator.drawing.skyline import draw_skyline
from generator.hack.drawings import Drawing
from generator.press.theme import Palette
from generator.seeds import Stream

_HEADER = 150  # how high a header is drawn, before it is reduced
_FAREWELL = 250
_GLOW = 215  # how high the sunset reaches on the screen
_PANEL = Rect(0, 0, 500, 450)  # the least that each of the screen's panels shows


def stage_on_the_ground(subject: Subject, palette: Palette, size: Rect, band: float, scale: float) -> Stage:
    """The ground is at y = 0, and everything stands above it."""
    height = max(1, size.h - band) / scale
    return Stage(subject, palette, Rect(size.x / scale, -height, size.w / scale, height), scale, band / scale)


def to_the_left_of(right: float, width: float, height: float, drawing: Drawing) -> Rect:
    at = standing_in(Rect(0, -height, width, height), drawing)
    return at._replace(x=right - at.w)


def draw_header(subject: Subject, palette: Palette, width: float, height: float, band: float) -> Markup:
    """All but a low skyline keeps to the right, since words may stand over the rest."""
    scale = max(1, height - band) / _HEADER
    stage = stage_on_the_ground(subject, palette, Rect(0, 0, width, height), band, scale)
    right = width / scale
    stage.fill("accent").circle(right - 150, -88, 60)
    if subject.sky:
        stage.sky(Rect(right - 385, -_HEADER, 170, _HEADER), is_bounded=True)
    city(stage, Rect(right - 390, -100, 390, 100), "line", 2.8)
    span = Rect(0, -70, right, 70)

    def rising_at_the_end(along: float) -> float:
        return 0.16 + max(0, along - 0.7) * 2.4

    draw_skyline(stage.canvas, stage.stream, span, 2.2, palette.ink, "", rising_at_the_end, subject.scenery)
    edge = right - 4
    if subject.place:
        at = to_the_left_of(edge, 215, _HEADER - 8, subject.place)
        edge = stage.put(subject.place, at, flat("ink", "paper")).x
    if subject.emblem:
        stage.emblem(to_the_left_of(edge - 8, 160, 122, subject.emblem), keyline="paper")
    stage.fill("ink").rect(0, -3, right, 3)
    return stage.finish(is_framed=False)


def draw_farewell(subject: Subject, palette: Palette, width: float, height: float) -> Markup:
    """The party on the road at sunset, with the place and the emblem behind them."""
    band = 9
    scale = min(max(1, height - band) / _FAREWELL, width / 560)
    stage = stage_on_the_ground(subject, palette, Rect(0, 0, width, height), band, scale)
    right = width / scale
    sun = right - 170
    stage.fill("accent").circle(sun, -40, 150)
    stage.sky(Rect(0, -_FAREWELL + 10, sun - 150, _FAREWELL - 10), is_bounded=True)
    city(stage, Rect(0, -110, sun - 170, 110), "line", 1.6)
    backdrop(stage, Rect(0, -190, right * 0.42, 191), "muted", "paper")
    stage.emblem(Rect(sun - 250, -84, 110, 85), keyline="paper")
    size = min(0.9, 4.8 / subject.party)
    stand_party(stage, subject.party, Spot(sun + 6, 1, size), gap=56)
    return stage.finish(is_framed=False)


def _draw_distance(stage: Stage, whole: Rect) -> None:
    """What runs on from panel to panel. It has streams of its own, so that each panel draws the same."""
    subject, stream = stage.subject, Stream("distance", stage.subject.seed)
    glow = stage.fill("accent").rect(whole.x - 9, -_GLOW, whole.w + 18, _GLOW)
    # It breaks up into streaks, which climb higher once they are clear of the title.
    for row in range(1, 7):
        y, depth = -_GLOW - row * 19, 9.5 - row * 1.2
        x = (row - 2) * 130 + stream.uniform(-40, 40)
        while x < whole.right:
            length = stream.uniform(380, 900) * (1.25 - row * 0.14)
            rounded(
                glow, tapered([(x + length * share, y) for share in (0, 0.2, 0.8, 1)], (0, depth * 2, depth * 2, 0))
            )
            x += length + stream.uniform(-20, 30) * row
    span = Rect(whole.x, -230, whole.w, 200)
    draw_skyline(stage.canvas, stream, span, 3, stage.palette.line, stage.palette.paper, scenery=subject.scenery)
    mist = torn([(whole.x - 9, -62), (whole.right + 9, -62)], stream, 5, gap=60)
    stage.fill("tint").polygon([*mist, (whole.right + 9, 0), (whole.x - 9, 0)])


def _draw_party(stage: Stage, box: Rect) -> None:
    count = stage.subject.party
    size = min(1.9, box.w / (count * 58 + 20))
    stand_party(stage, count, Spot(box.centre[0], box.bottom, size), gap=58)


def _draw_the_dead(stage: Stage, box: Rect) -> None:
    stream, threat = stage.stream, stage.subject.threat
    for tone, size in zip(("muted", "ink"), (0.95, 1.5), strict=True):
        spots = [Spot(x + stream.uniform(-9, 9), 0, size, facing=-1) for x in steps(box.x + 40, box.right, 42 * size)]
        stand_dead(stage.fill("ink" if tone == "ink" else "muted"), stream, spots)
    if threat:
        stage.put(threat, Rect(box.x + 60, -340, box.w - 120, 341), is_flipped=True, keyline="paper")


def draw_panel(subject: Subject, palette: Palette, panel: Rect, band: float, panels: int) -> Markup:
    """One of a row. From the left they show the party, the place, the emblem and the threat, or as many as fit."""
    scale = min(max(1, panel.h - band) / _PANEL.h, panel.w / _PANEL.w)
    stage = stage_on_the_ground(subject, palette, panel, band, scale)
    width, index = panel.w / scale, round(panel.x / panel.w)
    box = Rect(width * index + 20, -370, width - 40, 371)
    if index:
        stage.sky(Rect(box.x, -_PANEL.h, box.w, _PANEL.h - 60))
    _draw_distance(stage, Rect(0, 0, width * panels, 0))

    has_the_dead = subject.scenery == "ruins"
    sights = [each for each in (subject.place, subject.emblem, *subject.elsewhere) if each]
    # With too few panels for both, the emblem has one to itself, and the place stands behind the party.
    is_short = panels == 1 or bool(subject.place and subject.emblem and panels - has_the_dead < 3)
    if index == 0:
        if is_short:
            backdrop(stage, Rect(width * 0.45, -250, width * 0.53, 240), "muted", "paper")
        _draw_party(stage, box._replace(w=width * 0.55) if is_short else box)
    elif has_the_dead and index == panels - 1:
        _draw_the_dead(stage, box)
    elif sights := sights[index - 1 + is_short :]:
        if sights[0] is subject.emblem:
            stage.emblem(box, keyline="paper")
        else:
            stage.put(sights[0], box, keyline="paper")
    else:
        city(stage, box._replace(w=box.w - 90), "ink", 5.5, windows="paper")
    return stage.finish(is_framed=False)
