"""Draws a scene's floor plan, for the GM or without its secrets."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from generator.drawing.canvas import Canvas, Layer, text_width
from generator.drawing.furniture import PIECES, Placed, arrange
from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.layouts import HEIGHT, WIDTH
from generator.drawing.plan import DOOR, Cell, Opening, Plan, plan_for
from generator.game.records import Scene
from generator.press.theme import Palette
from generator.seeds import Stream

LABEL_SIZE = 7.6
_LEADING = 8.4
_BADGE = 13
_GRID = 11
_LEGEND = 11


class Label(NamedTuple):
    cell: Cell
    box: Rect
    lines: list[str]
    marks: list[str]
    beside: bool  # the name follows the number on one line

    @property
    def badges(self) -> list[Point]:
        """The centres of the number and of each mark."""
        row = _BADGE * (1 + len(self.marks))
        left = self.box.x if self.beside else self.box.centre[0] - row / 2
        return [(left + (n + 0.5) * _BADGE, self.box.y + _BADGE / 2) for n in range(1 + len(self.marks))]


def _label(cell: Cell, name: str, marks: list[str], plan: Plan, avoid: list[Rect]) -> Label:
    """The fullest form of a label that fits clear of doors, as near the middle as it can be."""
    row, floor = _BADGE * (1 + len(marks)), cell.rect.grown(-2.5)
    rooms = [other.rect for other in plan.cells[1:] if cell is plan.main]
    wrapped = [textwrap.wrap(name, letters, break_long_words=False) for letters in (40, 14, 10, 6)]
    forms = [([name], True)] * (cell is plan.main) + [(lines, False) for lines in wrapped if len(lines) < 4]
    for (lines, beside), keep_clear in [*((form, each) for each in (avoid, []) for form in forms), (([], False), [])]:
        text = max((text_width(line, LABEL_SIZE) for line in lines), default=0)
        size = (row + 2 + text, _BADGE) if beside else (max(row, text), _BADGE + _LEADING * len(lines))
        xs, ys = steps(floor.x, floor.right, 4), steps(floor.y, floor.bottom, 3)
        for centre in sorted(((x, y) for x in xs for y in ys), key=lambda at: math.dist(at, floor.centre)):
            box = Rect.around(centre, *size)
            if floor.holds(box) and not box.hits(keep_clear) and not box.hits(rooms):
                return Label(cell, box, lines, marks, beside)
    return Label(cell, Rect.around(floor.centre, _BADGE, _BADGE), [], [], False)


def _doorway(opening: Opening) -> Rect:
    """The floor that a way through needs kept clear."""
    (x, y), (dx, dy) = opening.at, opening.wall.inward
    return opening._replace(at=(x + dx * 3, y + dy * 3)).box(DOOR - 2) if opening.kind == "door" else opening.box(6)


class FloorPlan:
    def __init__(self, scene: Scene, names: Sequence[str], palette: Palette, is_ruined: bool = True) -> None:
        self.scene, self.palette, self.plan = scene, palette, plan_for(scene)
        plan, stream = self.plan, Stream("furniture", scene.map)
        taken = [_doorway(each) for each in plan.openings if each.kind != "window"] + [r for _, r in plan.fixtures]
        troubles = {
            "hazard": scene.hazard.area if scene.hazard else 0,
            "threat": scene.threat.area if scene.threat else 0,
        }
        self.labels = [
            _label(
                cell, names[cell.number - 1].upper(), [k for k, n in troubles.items() if n == cell.number], plan, taken
            )
            for cell in plan.cells
            if cell.number
        ]
        taken += [label.box.grown(1) for label in self.labels]
        self.furniture: list[Placed] = []
        has_channel = any(kind == "channel" for kind, _ in plan.fixtures)
        for cell in plan.cells:
            clear = taken + [other.rect.grown(3) for other in plan.cells[1:] if cell is plan.main]
            skip = (
                {"water"}
                if has_channel and cell is plan.main
                else {"altar"}
                if scene.layout == "nave" and cell is plan.main
                else set()
            )
            kinds = [kind for kind in cell.furniture if kind not in skip]
            for kind in [*kinds, *["rubble"] * (is_ruined and cell is plan.main and not scene.held)]:
                self.furniture += arrange(kind, cell.rect.grown(-2.5), clear, stream)

    def _ground(self, canvas: Canvas) -> None:
        plan, palette, stream = self.plan, self.palette, Stream("ground", self.scene.map)
        if plan.skeleton.underground:
            canvas.layer(palette.tint).rect(4, 2, WIDTH - 8, HEIGHT - 4)
            rock = canvas.layer(stroke=palette.line, width=0.6)
            for x, y in ((x, y) for x in steps(10, WIDTH - 10, 11) for y in steps(8, HEIGHT - 8, 11)):
                dx, dy = stream.choice(((2.5, 2.5), (2.5, -2.5), (3, 0.6)))
                if not plan.cell_at(x, y):
                    rock.line((x - dx, y - dy), (x + dx, y + dy))
        fence, grit = canvas.layer(stroke=palette.ink, width=1, dash="4 2"), canvas.layer(palette.line)
        outer, floors = (
            canvas.layer(stroke=palette.ink, width=2.4 if palette.line_art else 4.4),
            canvas.layer(palette.paper),
        )
        grid = canvas.layer(stroke=palette.tint, width=0.6)
        for cell in plan.cells:
            r = cell.rect
            if cell.outdoor:
                fence.rect(*r)
                for _ in range(
                    int(r.w * r.h // 260) if cell is plan.main or plan.main.rect.hits([r.grown(-1)]) is False else 0
                ):
                    grit.rect(stream.uniform(r.x + 2, r.right - 3), stream.uniform(r.y + 2, r.bottom - 3), 0.9, 0.9)
                continue
            outer.rect(*r)
            floors.rect(*r)
            for x in range(math.ceil(r.x / _GRID) * _GRID, int(r.right), _GRID):
                grid.line((x, r.y), (x, r.bottom))
            for y in range(math.ceil(r.y / _GRID) * _GRID, int(r.bottom), _GRID):
                grid.line((r.x, y), (r.right, y))
        walls = canvas.layer(stroke=palette.ink, width=1 if palette.line_art else 1.7)
        for cell in plan.cells:
            if not cell.outdoor:
                walls.rect(*cell.rect)

    def _fixtures(self, canvas: Canvas) -> None:
        palette, stream = self.palette, Stream("fixtures", self.scene.map)
        for kind, r in self.plan.fixtures:
            if kind == "apse":
                x, out = (r.x, 1) if r.x > WIDTH / 2 else (r.right, -1)
                canvas.layer(palette.paper).rect(x - 3, r.y, 6, r.h)
                bulge = x + out * r.w * 1.3
                canvas.layer(palette.paper, palette.ink, 3).curve(
                    (x, r.y), (bulge, r.y), (bulge, r.bottom), (x, r.bottom)
                )
                lines = canvas.layer(palette.paper, palette.muted, 0.6)
                Placed(PIECES["altar"], Rect.around((x + out * 15, r.centre[1]), 8, 16), 1).draw(lines)
                lines.line((x, r.y), (x, r.bottom)).line((x + out * 3, r.y), (x + out * 3, r.bottom))
                continue
            canvas.layer(palette.tint, palette.muted, 0.6).rect(*r._replace(y=r.y + 1, h=r.h - 2))
            lines, middle = canvas.layer(stroke=palette.muted, width=0.6), r.centre[1]
            if kind == "channel":
                for x in steps(r.x + 4, r.right - 16, 21):
                    lines.line(*((x + n * 3, middle + (-1) ** n) for n in range(5)))
                continue
            lines.line((r.x, middle - 5), (r.right, middle - 5)).line((r.x, middle + 5), (r.right, middle + 5))
            for x in steps(r.x + 2, r.right - 2, 6):
                lines.line((x, middle - 8), (x, middle + 8))
            carriages, start = canvas.layer(palette.paper, palette.muted, 0.8), stream.uniform(r.x + 10, r.right - 180)
            for n in range(stream.between(2, 3)):
                Placed(PIECES["train"], Rect(start + n * 54, middle - 7, 52, 14), 0).draw(carriages)

    def _openings(self, canvas: Canvas, secrets: bool) -> None:
        palette = self.palette
        gaps, thin = canvas.layer(palette.paper), canvas.layer(stroke=palette.ink, width=0.7)
        bold, arrows = canvas.layer(stroke=palette.accent, width=1.5, round=True), canvas.layer(palette.ink)
        for each in self.plan.openings:
            if each.kind == "secret" and not secrets:
                continue
            (x, y), (dx, dy), half = each.at, each.wall.inward, each.width / 2

            def at(along: float, into: float, x: float = x, y: float = y, dx: float = dx, dy: float = dy) -> Point:
                return x + along * abs(dy) + into * dx, y + along * abs(dx) + into * dy

            is_outer = each.wall.beyond is None or each.wall.beyond.outdoor or each.wall.cell.outdoor
            if each.kind != "secret":
                gaps.rect(*each.box(2.5 if is_outer else 1.2))
            if each.kind == "window":
                thin.polygon([at(-half, 0.6), at(half, 0.6), at(half, -2), at(-half, -2)])
            elif each.kind == "door":
                k = each.width * 0.55
                thin.line(at(-half, 0), at(-half, each.width))
                thin.curve(at(-half, each.width), at(-half + k, each.width), at(half, k), at(half, 0))
            elif each.kind == "barricade":
                _planks(bold, [at(-half, -3), at(half, 3), at(-half, 3), at(half, -3)])
            elif each.kind == "secret":
                self._mark(canvas, "secret", each.at)
            if each.wall.beyond is None and each.kind in ("door", "open") and each.width < 30:
                arrows.polygon([at(0, -3.5), at(-3.5, -9), at(3.5, -9)])

    def _mark(self, canvas: Canvas, kind: str, at: Point, size: float = 1) -> None:
        (x, y), palette = at, self.palette

        def shape(*corners: Point) -> list[Point]:
            return [(x + dx * size, y + dy * size) for dx, dy in corners]

        if kind == "hazard":
            canvas.layer(palette.paper, palette.accent, 1.2, round=True).polygon(
                shape((0, -5), (5.3, 4.4), (-5.3, 4.4))
            )
            canvas.layer(stroke=palette.ink, width=1.1).line(*shape((0, -1.8), (0, 1.2))).line(*shape((0, 2), (0, 3.1)))
        elif kind == "threat":
            canvas.layer(palette.accent).circle(x, y - size, 4.6 * size).polygon(
                shape((-2.6, 1), (2.6, 1), (2.6, 5.2), (-2.6, 5.2))
            )
            holes = canvas.layer(palette.paper).circle(x - 1.9 * size, y - 0.6 * size, 1.3 * size)
            holes.circle(x + 1.9 * size, y - 0.6 * size, 1.3 * size).polygon(
                shape((-0.4, 3), (0.4, 3), (0.4, 5.3), (-0.4, 5.3))
            )
        elif kind == "secret":
            canvas.layer(palette.paper, palette.accent, 1.1, "1.6 1.2").circle(x, y, 4.4 * size)
        elif kind == "barricade":
            _planks(
                canvas.layer(stroke=palette.accent, width=1.5, round=True), shape((-5, -3), (5, 3), (-5, 3), (5, -3))
            )
        else:
            canvas.layer(palette.paper, palette.accent, 0.9).circle(x, y, 7 * size)
            canvas.layer(palette.accent).circle(x, y, 5.6 * size)

    def _labels(self, canvas: Canvas, secrets: bool) -> None:
        palette = self.palette
        discs = canvas.layer(palette.ink)
        for label in self.labels:
            number, *others = label.badges
            if not secrets:
                number = (label.badges[-1][0] if label.beside else label.box.centre[0], number[1])
            if secrets and label.cell.number == self.scene.spot:
                self._mark(canvas, "goal", number, 0.93)
            else:
                discs.circle(*number, 5.6)
            canvas.text(str(label.cell.number), number, 8, palette.paper)
            for kind, at in zip(label.marks, others, strict=True) if secrets else ():
                self._mark(canvas, kind, at)
            for n, line in enumerate(label.lines):
                if label.beside:
                    canvas.text(line, (label.badges[-1][0] + 8.5, number[1]), LABEL_SIZE, palette.ink, "start")
                else:
                    canvas.text(
                        line,
                        (label.box.centre[0], label.box.y + _BADGE + (n + 0.6) * _LEADING),
                        LABEL_SIZE,
                        palette.ink,
                    )

    def _legend(self, canvas: Canvas, words: dict[str, str]) -> None:
        shown = {
            "goal",
            *(mark for label in self.labels for mark in label.marks),
            *(o.kind for o in self.plan.openings),
        }
        x = 14.0
        for kind, word in words.items():
            if kind in shown and x + text_width(word, LABEL_SIZE) < WIDTH:
                self._mark(canvas, kind, (x, HEIGHT + 5), 0.6 if kind == "goal" else 0.75)
                canvas.text(word, (x + 7, HEIGHT + 5), LABEL_SIZE, self.palette.muted, "start", 400)
                x += 17 + text_width(word, LABEL_SIZE)

    def svg(self, width: float, legend: dict[str, str] | None = None) -> Markup:
        """With a legend, the GM's map. Without, the players'."""
        canvas = Canvas(WIDTH, HEIGHT + (_LEGEND if legend else 0))
        self._ground(canvas)
        self._fixtures(canvas)
        lines = canvas.layer(stroke=self.palette.muted, width=0.6)
        for placed in self.furniture:
            placed.draw(lines)
        self._openings(canvas, bool(legend))
        self._labels(canvas, bool(legend))
        if legend:
            self._legend(canvas, legend)
        return canvas.svg(width / WIDTH)


def _planks(layer: Layer, ends: list[Point]) -> None:
    layer.line(*ends[:2]).line(*ends[2:])
