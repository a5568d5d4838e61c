"""What each kind of furniture looks like from above, and how it is arranged in a room."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.drawing.canvas import Layer
from generator.drawing.geometry import Point, Rect, steps
from generator.seeds import Stream

_SHRINK = 0.75


class Piece(NamedTuple):
    """`strokes` are r(ect) x y w h, o (circle) x y r, and l(ine) x y x y…, with the piece's back along the top."""

    w: float
    h: float
    arranged: Literal["wall", "grid", "heap"]
    most: int
    gap: float
    strokes: str
    scale: float = 1

    def smaller(self) -> "Piece":
        return self._replace(w=self.w * _SHRINK, h=self.h * _SHRINK, scale=self.scale * _SHRINK)


def _rungs(start: float, stop: float, gap: float, top: float, bottom: float) -> str:
    return "".join(f"; l {x} {top} {x} {bottom}" for x in steps(start, stop, gap))


PIECES = {
    "altar": Piece(16, 8, "wall", 1, 2, "r 0 1 16 7; l 8 2.5 8 6.5; l 6 4 10 4"),
    "barrels": Piece(6, 6, "heap", 7, 0.3, "o 3 3 3; o 4 2.2 0.7"),
    "beds": Piece(10, 17, "wall", 5, 5, "r 0 0 10 17; r 1.8 1.5 6.4 3; l 0 6.5 10 6.5"),
    "bins": Piece(10, 7, "wall", 3, 1, "r 0 0 10 7; l 5 0 5 7; l 0 1.5 10 1.5"),
    "cabinets": Piece(7, 7, "wall", 24, 1, "r 0 0 7 7; r 1.2 1 4.6 2.6; o 3.5 5.3 0.6"),
    "cars": Piece(12, 25, "wall", 9, 5, "l 2 0 10 0 12 2 12 23 10 25 2 25 0 23 0 2 2 0; r 2.2 10 7.6 8;"
                  "l 2.2 10 1.2 6.5 10.8 6.5 9.8 10; l 2.2 18 1.5 21 10.5 21 9.8 18"),
    "cells": Piece(17, 16, "wall", 4, 0, "r 0 0 17 16; r 1 1 5 11" + _rungs(2, 15, 2, 14.8, 16)),
    "conveyor": Piece(44, 7, "grid", 2, 6, "r 0 0 44 7" + _rungs(2, 42, 3, 0, 7)),
    "cots": Piece(15, 7, "wall", 5, 5, "r 0 0 15 7; r 1 1.3 3 4.4"),
    "counter": Piece(30, 11, "wall", 1, 2, "l 0 0 4 0 4 7 30 7 30 11 0 11 0 0; o 14 3.5 1.8"),
    "crates": Piece(8, 8, "heap", 7, 0.6, "r 0 0 8 8; l 0 0 8 8; l 8 0 0 8"),
    "desks": Piece(13, 11, "grid", 8, 4, "r 0 0 13 6; o 6.5 9 2"),
    "fountain": Piece(26, 26, "grid", 1, 3, "o 13 13 13; o 13 13 10.5; o 13 13 2.5"),
    "kitchen": Piece(28, 8, "wall", 2, 1, "r 0 0 28 8; o 3 2.3 1.3; o 7 2.3 1.3; o 5 5.7 1.3; r 17 1.8 8 4.4"),
    "lockers": Piece(20, 5, "wall", 3, 0.5, "r 0 0 20 5" + _rungs(4, 16, 4, 0, 5)),
    "machines": Piece(17, 12, "grid", 5, 7, "r 0 0 17 12; o 5.5 6 3.6; o 5.5 6 1; r 11 2 4 3; l 11 8.5 15 8.5"),
    "pews": Piece(4, 20, "grid", 44, 4, "r 0 0 4 20; l 1.2 0 1.2 20"),
    "pillars": Piece(5, 5, "grid", 14, 38, "r 0 0 5 5; r 1.2 1.2 2.6 2.6"),
    "pipes": Piece(38, 6, "wall", 3, 0, "r 0 0.5 38 2; r 0 3.5 38 2; r 8 0 2 6; o 27 3 2.8"),
    "pit": Piece(26, 12, "grid", 1, 3, "r 0 0 26 12; r 3 3 20 6; l 0 0 3 3; l 26 0 23 3; l 0 12 3 9; l 26 12 23 9"),
    "plants": Piece(9, 9, "wall", 6, 14, "o 4.5 4.5 4.5; l 4.5 1.5 4.5 7.5; l 1.9 3 7.1 6; l 1.9 6 7.1 3"),
    "pumps": Piece(18, 7, "grid", 4, 12, "r 0 0 18 7; r 2.5 1.5 4.5 4; r 11 1.5 4.5 4"),
    "racks": Piece(26, 6, "grid", 12, 7, "r 0 0 26 6; l 0 0 13 6 13 0 26 6"),
    "rubble": Piece(9, 8, "heap", 7, -1.5, "l 0 3 3 0 6 2 4 5 0 3; l 5 6 8 4 9 7 6.5 8 5 6; l 1 6 2.8 6 2 7.6 1 6"),
    "scaffold": Piece(30, 9, "wall", 4, 0, "r 0 0 30 9; l 0 0 10 9 10 0 20 9 20 0 30 9"),
    "seats": Piece(21, 5, "grid", 8, 6, "r 0 0 4.5 5; r 5.5 0 4.5 5; r 11 0 4.5 5; r 16.5 0 4.5 5"),
    "shelves": Piece(22, 5, "grid", 14, 6, "r 0 0 22 5; l 0 2.5 22 2.5"),
    "sofas": Piece(17, 8, "wall", 3, 6, "r 0 0 17 8; r 2 2.5 6.5 5.5; r 8.5 2.5 6.5 5.5"),
    "stage": Piece(44, 16, "wall", 1, 2, "r 0 0 44 13; r 16 13 12 3; l 0 4.3 44 4.3; l 0 8.6 44 8.6"),
    "stairs": Piece(24, 12, "wall", 1, 2, "r 0 0 24 12" + _rungs(3, 21, 3, 0, 12)),
    "stalls": Piece(18, 11, "grid", 12, 7, "r 0 0 18 11; l 0 8 18 8" + _rungs(3, 15, 3, 0, 8)),
    "tables": Piece(14, 14, "grid", 7, 3, "o 7 7 4; o 7 1.3 1.3; o 7 12.7 1.3; o 1.3 7 1.3; o 12.7 7 1.3"),
    "tanks": Piece(15, 15, "wall", 3, 2, "o 7.5 7.5 7.5; o 7.5 7.5 2"),
    "toilets": Piece(9, 12, "wall", 4, 0, "l 0 12 0 0 9 0 9 12; r 2.5 0 4 2; o 4.5 4.4 2.2"),
    "tracks": Piece(48, 10, "wall", 2, 0, "l 0 2 48 2; l 0 8 48 8" + _rungs(2, 46, 4, 0, 10)),
    "train": Piece(52, 14, "wall", 1, 2, "r 0 0 52 14; r 4 4 44 6" + _rungs(15, 37, 11, 4, 10)),
    "truck": Piece(36, 15, "wall", 2, 6, "r 0 0 26 15; r 27 1 9 13; l 32 2 33.5 7.5 32 13; l 3 7.5 23 7.5"),
    "washers": Piece(8, 8, "wall", 6, 0.6, "r 0 0 8 8; o 4 4.3 2.5"),
    "water": Piece(15, 6, "heap", 7, 1, "l 0 1.5 2.5 0 5 1.5 7.5 0 10 1.5; l 5 6 7.5 4.5 10 6 12.5 4.5 15 6"),
}  # fmt: skip


_IN_ROWS = {"cars": 14, "cabinets": 17, "truck": 8}  # in a hall these stand in rows, with aisles this wide


class Placed(NamedTuple):
    piece: Piece
    box: Rect
    turns: int  # quarter turns clockwise

    def _point(self, x: float, y: float) -> Point:
        w, h = self.piece.w, self.piece.h
        x, y = ((x, y), (h - y, x), (w - x, h - y), (y, w - x))[self.turns]
        return self.box.x + x, self.box.y + y

    def draw(self, layer: Layer) -> None:
        for stroke in self.piece.strokes.split(";"):
            kind, *words = stroke.split()
            n = [float(word) * self.piece.scale for word in words]
            if kind == "o":
                layer.circle(*self._point(n[0], n[1]), n[2])
            elif kind == "r":
                layer.polygon(
                    self._point(n[0] + dx * n[2], n[1] + dy * n[3]) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))
                )
            else:
                layer.line(*(self._point(x, y) for x, y in zip(n[::2], n[1::2], strict=True)))


def _along_walls(piece: Piece, floor: Rect, stream: Stream) -> Iterator[Placed]:
    w, h, stride = piece.w, piece.h, piece.w + piece.gap if piece.most > 2 else 3
    for turns in stream.shuffled(range(4)):
        if turns % 2:
            x = floor.right - h if turns == 1 else floor.x
            yield from (Placed(piece, Rect(x, y, h, w), turns) for y in steps(floor.y, floor.bottom - w, stride))
        else:
            y = floor.bottom - h if turns else floor.y
            yield from (Placed(piece, Rect(x, y, w, h), turns) for x in steps(floor.x, floor.right - w, stride))


def _across_floor(piece: Piece, floor: Rect, aisle: float = 0) -> list[Placed]:
    gap = max(piece.gap, 0)
    return [
        Placed(piece, Rect(x, y, piece.w, piece.h), 0)
        for x in steps(floor.x, floor.right - piece.w, piece.w + gap)
        for y in steps(floor.y, floor.bottom - piece.h, piece.h + gap + aisle)
    ]


def arrange(kind: str, floor: Rect, taken: list[Rect], stream: Stream) -> list[Placed]:
    """As many as suit the room, clear of everything in `taken`, which they then join."""
    piece = PIECES[kind]
    sizes = (piece, piece.smaller(), piece.smaller().smaller())
    return next((placed for size in sizes if (placed := _arranged(kind, size, floor, taken, stream))), [])


def _arranged(kind: str, piece: Piece, floor: Rect, taken: list[Rect], stream: Stream) -> list[Placed]:
    is_hall = floor.w * floor.h > 11_000 and min(floor.w, floor.h) > 50
    most = piece.most * (2 if is_hall and piece.arranged != "heap" and piece.most > 1 else 1)
    if piece.arranged == "heap":
        corner = stream.choice((floor.x, floor.right)), stream.choice((floor.y, floor.bottom))
        spots = [each._replace(turns=2 * stream.below(2)) for each in _across_floor(piece, floor) if stream.chance(80)]
        spots.sort(key=lambda each: math.dist(each.box.centre, corner))
    elif piece.arranged == "grid" or (is_hall and kind in _IN_ROWS):
        spots = _across_floor(piece, floor.grown(-5 if is_hall else -1), _IN_ROWS.get(kind, 0) if is_hall else 0)
        spots.sort(key=lambda each: round(abs(each.box.centre[0] - floor.centre[0])))
        if is_hall and most > 1:
            # A hall is furnished from end to end, with gaps where things have been taken.
            share = 100 if kind in ("pillars", "pews") else min(78, 170 * most // max(1, len(spots)))
            spots, most = [each for each in spots if stream.chance(share)], len(spots)
    else:
        spots = []
    placed: list[Placed] = []
    for options in (spots, _along_walls(piece, floor, stream)):
        clear = [box.grown(1.2) for box in taken]
        for each in () if placed else options:
            if len(placed) < most and floor.holds(each.box) and not each.box.hits(clear):
                placed.append(each)
                clear.append(each.box.grown(max(piece.gap, 0) - 0.1))
    taken += [each.box for each in placed]
    return placed
