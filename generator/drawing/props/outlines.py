"""Edges and strokes that are not straight: torn, toothed, scalloped or drawn by hand. Each is a list of points."""

import math
from collections.abc import Sequence
from itertools import pairwise

from generator.drawing.geometry import Point, Rect
from generator.seeds import Stream


def along(start: Point, end: Point, share: float, aside: float = 0) -> Point:
    """A point part of the way along a line, and `aside` points to its right. On a clockwise edge, that is inwards."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = math.hypot(across, down) or 1
    return start[0] + across * share - down / length * aside, start[1] + down * share + across / length * aside


def corners(box: Rect) -> list[Point]:
    """Clockwise from the top left."""
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def arc(centre: Point, radius: float, start: float = 0, end: float = 360, count: int = 0) -> list[Point]:
    """Clockwise, in degrees from three o'clock."""
    count = count or max(3, round(abs(end - start) / 15))
    angles = (math.radians(start + (end - start) * n / count) for n in range(count + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def rounded(box: Rect, left: float, right: float) -> list[Point]:
    """With corners of one radius on its left, and of another on its right."""
    return [
        *arc((box.x + left, box.y + left), left, 180, 270),
        *arc((box.right - right, box.y + right), right, 270, 360),
        *arc((box.right - right, box.bottom - right), right, 0, 90),
        *arc((box.x + left, box.bottom - left), left, 90, 180),
    ]


def torn(start: Point, end: Point, stream: Stream, depth: float = 6) -> list[Point]:
    """A tear wanders slowly, and is rough along the way."""
    count = max(2, round(math.dist(start, end) / 4))
    points, wander = [], stream.uniform(0, depth)
    for n in range(count + 1):
        wander = min(depth, max(0, wander + stream.uniform(-0.22, 0.22) * depth))
        points.append(along(start, end, n / count, wander + stream.uniform(-0.7, 0.7)))
    return points


def toothed(start: Point, end: Point, tooth: float, depth: float) -> list[Point]:
    count = 2 * max(1, round(math.dist(start, end) / tooth))
    return [along(start, end, n / count, depth * (n % 2)) for n in range(count + 1)]


def scalloped(start: Point, end: Point, width: float, depth: float, flat: float = 0) -> list[Point]:
    """Half circles, cut inwards or, with a negative depth, swelling outwards. `flat` is the share left between them."""
    count = max(1, round(math.dist(start, end) / width))
    points = [start]
    for n in range(count):
        for across, down in arc((0, 0), 1, 180, 0, 5):
            points.append(along(start, end, (n + 0.5 + across * (1 - flat) / 2) / count, depth * down))
    return [*points, end]


def shaky(points: Sequence[Point], stream: Stream, shake: float, step: float = 9) -> list[Point]:
    """The same line, drawn freehand."""
    spaced = [points[0]]
    for start, end in pairwise(points):
        count = max(1, round(math.dist(start, end) / step))
        spaced += [along(start, end, n / count) for n in range(1, count + 1)]
    return [(x + stream.uniform(-shake, shake), y + stream.uniform(-shake, shake)) for x, y in spaced]


def blob(centre: Point, radius: float, stream: Stream, lumpiness: float = 0.14) -> list[Point]:
    """A circle that has spread unevenly."""
    waves = [(lobes, stream.uniform(0, 6.3), stream.uniform(0.3, 1) * lumpiness) for lobes in (2, 3, 5, 8)]
    points = []
    for n in range(48):
        angle = math.tau * n / 48
        reach = radius * (1 + sum(size * math.sin(lobes * angle + turn) * 2 / lobes for lobes, turn, size in waves))
        points.append((centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)))
    return points


def star(centre: Point, outer: float, inner: float, rays: int = 5) -> list[Point]:
    tips, dips = (arc(centre, radius, -90, 270, 2 * rays) for radius in (outer, inner))
    return [(dips if n % 2 else tips)[n] for n in range(2 * rays)]


def wave(start: Point, end: Point, length: float, height: float, phase: float = 0) -> list[Point]:
    waves = max(1, round(math.dist(start, end) / length))
    shares = [n / (waves * 8) for n in range(waves * 8 + 1)]
    return [along(start, end, share, height * math.sin(math.tau * (share * waves + phase))) for share in shares]


def turned(points: Sequence[Point], centre: Point, degrees: float) -> list[Point]:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    offsets = [(x - centre[0], y - centre[1]) for x, y in points]
    return [(centre[0] + x * cosine - y * sine, centre[1] + x * sine + y * cosine) for x, y in offsets]
