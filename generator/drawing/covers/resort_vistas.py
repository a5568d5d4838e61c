"""The wide pictures of `scenery: resort`, in place of those in `vistas.py`: the sea front, and the servants on it."""

from itertools import cycle

from markupsafe import Markup

from generator.drawing.covers.seaside import BEARERS, STAFF, add_waves, cutout, draw_gulls, stand
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.subject import Subject
from generator.drawing.covers.townscape import draw_bunting, draw_lamp
from generator.drawing.covers.vistas import stage_on_the_ground, to_the_left_of
from generator.drawing.geometry import Rect, steps
from generator.press.theme import Palette

_HEADER = 150  # how high a header is drawn, before it is reduced
_FAREWELL = Rect(0, 0, 620, 250)
_PANEL = Rect(0, 0, 500, 450)  # the least that each of the screen's panels shows
_HORIZON = -150


def draw_header(subject: Subject, palette: Palette, width: float, height: float, band: float) -> Markup:
    """All but a line of waves keeps to the right, since words may stand over the rest."""
    scale = max(1, height - band) / _HEADER
    stage = stage_on_the_ground(subject, palette, Rect(0, 0, width, height), band, scale)
    edge = width / scale - 4
    behind = subject.place or cutout("yacht")
    edge = stage.put(behind, to_the_left_of(edge, min(215, edge * 0.62), _HEADER - 8, behind)).x
    before = subject.emblem or cutout(stage.stream.choice(STAFF))
    stage.put(before, to_the_left_of(edge - 10, min(150, edge - 12), 126, before), keyline="paper")
    add_waves(stage.fill("ink"), Rect(0, -13, width / scale, 13), 24)
    return stage.finish(is_framed=False)


def _draw_sea_front(stage: Stage, span: Rect, horizon: float) -> None:
    """Everything is measured from the span, so that it runs on from panel to panel."""
    view, tall = stage.view, -horizon
    stage.fill("accent").rect(view.x, horizon, view.w, tall)
    add_waves(stage.fill("paper"), Rect(span.x, horizon * 0.62, span.w, tall), tall * 0.34)
    railing = stage.fill("line").rect(view.x, horizon * 0.4, view.w, 4).rect(view.x, horizon * 0.2, view.w, 3)
    for x in steps(span.x, span.right, tall * 0.34):
        if view.x < x < view.right:
            railing.rect(x - 2, horizon * 0.43, 4, tall * 0.43).circle(x, horizon * 0.44, 4.5)


def _draw_bearers(stage: Stage, x: float, height: float) -> Rect:
    """Two servants with a board overhead. It gives back the board."""
    for name, side in zip(BEARERS, (-1, 1), strict=True):
        stand(stage, name, x + side * height * 0.34, 1, height)
    board = Rect(x - height * 0.62, -height * 1.035, height * 1.24, height * 0.045)
    stage.fill("ink").rect(*board)
    return board


def draw_farewell(subject: Subject, palette: Palette, width: float, height: float) -> Markup:
    """The servants go home along the front, and take the emblem with them."""
    band = 9
    scale = min(max(1, height - band) / _FAREWELL.h, width / _FAREWELL.w)
    stage = stage_on_the_ground(subject, palette, Rect(0, 0, width, height), band, scale)
    right = width / scale
    stage.put(subject.place or cutout("yacht"), Rect(8, -240, min(280, right - 390), 161))
    _draw_sea_front(stage, Rect(0, 0, right, 0), -80)
    draw_gulls(stage, [(right - 60, -205, 64), (right - 330, -190, 44)])
    stand(stage, "boot-boy", right - 340, 1, 98)
    if subject.emblem:
        board = _draw_bearers(stage, right - 215, 118)
        stage.emblem(board._replace(y=-245, h=board.y + 246))
    else:
        stand(stage, "cook", right - 205, 1, 128)
    stand(stage, "butler", right - 78, 1, 138)
    return stage.finish(is_framed=False)


def draw_panel(subject: Subject, palette: Palette, panel: Rect, band: float, panels: int) -> Markup:
    """One of a row. The servants run from the threat towards the place. With no room, the threat is left out."""
    scale = min(max(1, panel.h - band) / _PANEL.h, panel.w / _PANEL.w)
    stage = stage_on_the_ground(subject, palette, panel, band, scale)
    width, index = panel.w / scale, round(panel.x / panel.w)
    box = Rect(width * index + 30, -350, width - 60, 351)
    middle, _ = box.centre
    _draw_sea_front(stage, Rect(0, 0, width * panels, 0), _HORIZON)
    if index:  # the first has the title
        top = stage.view.y + 14
        draw_bunting(stage, [((width * index, top), (width * (index + 1), top))], sag=26, flag=30)
        draw_lamp(stage, box.x + 2, 1, 350)

    from_the_end = panels - 1 - index
    if index == 0:
        stand(stage, "yacht", box.right - 30, _HORIZON + 6, 95)
        if subject.threat and panels > 1:
            stage.put(subject.threat, box._replace(y=-255, w=box.w - 70, h=256), keyline="paper")
        else:
            for x, name in zip(steps(box.x + 60, box.right - 60, 150), cycle(reversed(STAFF))):
                stand(stage, name, x, 1, 215)
    elif from_the_end == 0:
        stage.put(subject.place or cutout("yacht"), box._replace(x=box.x + 30, w=box.w - 10), keyline="paper")
    elif index == 1 and panels > 3:
        for share, name, tall in ((-0.3, "boot-boy", 195), (0.01, "cook", 245), (0.33, "butler", 270)):
            stand(stage, name, middle + box.w * share, 1, tall)
    elif subject.emblem:
        board = _draw_bearers(stage, middle, 180)
        stage.emblem(board._replace(y=-400, h=board.y + 401), keyline="paper")
    else:
        draw_gulls(stage, [(middle, -320, 90)])
        stand(stage, "lady", middle - 85, 1, 290)
        stand(stage, "gentleman", middle + 85, 1, 290, is_flipped=True)
    return stage.finish(is_framed=False)
