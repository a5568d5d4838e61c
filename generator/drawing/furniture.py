"""What each kind of furniture looks like from above, and how it is arranged in a room."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from generator.drawing.canvas import Layer
from generator.drawing.geometry import Point, Rect, steps
from generator.seeds import Stream

_SCALES = (0.8, 0.65, 0.5)  # a piece is tried at each in turn, until it fits
_CLEARANCE = 1.2  # from doors, labels and other furniture
_SMALLEST_HALL_AREA, _NARROWEST_HALL = 5_500, 42
_AISLES_IN_A_HALL = {"cars": 10, "cabinets": 12, "truck": 6}  # there, these leave the walls and stand in rows
_NEVER_MISSING = ("pillars", "pews")


class Piece(NamedTuple):
    """A kind of furniture, drawn with its back along the top.

    `strokes` are separated by semicolons. Each is a rectangle, `r x y w h`; a circle, `o x y radius`; or a line,
    `l x y x y…`.
    """

    w: float
    h: float
    arranged: Literal["wall", "grid", "heap"]  # along the walls, across the floor, or piled in a corner
    most: int  # in an ordinary room
    gap: float  # between one and the next
    strokes: str
    scale: float = 1  # of the strokes

    def scaled(self, by: float) -> "Piece":
        return self._replace(w=self.w * by, h=self.h * by, gap=self.gap * by, scale=self.scale * by)


def _rungs(start: float, stop: float, gap: float, top: float, bottom: float) -> str:
    """Strokes for a row of upright lines, such as bars or steps."""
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


class Placed(NamedTuple):
    """A piece of furniture at its place on a plan."""

    piece: Piece
    box: Rect
    turns: int  # quarter turns clockwise

    def draw(self, layer: Layer) -> None:
        for stroke in self.piece.strokes.split(";"):
            letter, *words = stroke.split()
            numbers = [float(word) * self.piece.scale for word in words]
            if letter == "o":
                x, y, radius = numbers
                layer.circle(*self._on_plan(x, y), radius)
            elif letter == "r":
                x, y, w, h = numbers
                corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
                layer.polygon(self._on_plan(*corner) for corner in corners)
            else:
                points = zip(numbers[::2], numbers[1::2], strict=True)
                layer.line(*(self._on_plan(*point) for point in points))

    def _on_plan(self, x: float, y: float) -> Point:
        """Where a point of the piece's strokes falls, once it is turned and placed."""
        w, h = self.piece.w, self.piece.h
        after_each_turn = [(x, y), (h - y, x), (w - x, h - y), (y, w - x)]
        across, down = after_each_turn[self.turns]
        return self.box.x + across, self.box.y + down


def arrange(kind: str, floor: Rect, taken: list[Rect], stream: Stream) -> list[Placed]:
    """Place as many of one kind as suit the room, clear of everything in `taken`, and add them to `taken`.

    If none fits, smaller ones are tried.
    """
    for scale in _SCALES:
        piece = PIECES[kind].scaled(scale)
        spots, most = _choose_spots(kind, piece, floor, stream)
        placed = _fill_spots(spots, most, floor, taken)
        if not placed:
            placed = _fill_spots(_spots_along_walls(piece, floor, stream), most, floor, taken)
        if placed:
            taken += [each.box for each in placed]
            return placed
    return []


def _choose_spots(kind: str, piece: Piece, floor: Rect, stream: Stream) -> tuple[list[Placed], int]:
    """The spots away from the walls where this kind would stand, best first, and how many pieces to place."""
    if piece.arranged == "heap":
        return _spots_in_a_heap(piece, floor, stream), piece.most

    is_hall = floor.w * floor.h > _SMALLEST_HALL_AREA and min(floor.w, floor.h) > _NARROWEST_HALL
    if not is_hall:
        spots = _spots_from_the_middle(piece, floor, margin=1) if piece.arranged == "grid" else []
        return spots, piece.most

    most = 2 * piece.most if piece.most > 1 else 1
    if piece.arranged == "wall" and kind not in _AISLES_IN_A_HALL:
        return [], most
    spots = _spots_from_the_middle(piece, floor, margin=5, aisle=_AISLES_IN_A_HALL.get(kind, 0))
    if most == 1:
        return spots, most
    # A hall is furnished from end to end, with gaps where things have been taken.
    percent_left = 100 if kind in _NEVER_MISSING else min(78, 170 * most // max(1, len(spots)))
    return [spot for spot in spots if stream.chance(percent_left)], len(spots)


def _fill_spots(spots: Iterable[Placed], most: int, floor: Rect, taken: list[Rect]) -> list[Placed]:
    """The first few spots that are on the floor and clear of `taken` and of each other."""
    obstacles = [box.grown(_CLEARANCE) for box in taken]
    placed: list[Placed] = []
    for spot in spots:
        if len(placed) < most and floor.holds(spot.box) and not spot.box.hits(obstacles):
            placed.append(spot)
            gap = max(spot.piece.gap, 0)
            obstacles.append(spot.box.grown(gap - 0.1))  # a little less, so that the next in the row fits
    return placed


def _spots_along_walls(piece: Piece, floor: Rect, stream: Stream) -> Iterator[Placed]:
    """Each with its back to a wall, one wall after another."""
    length, depth = piece.w, piece.h
    # Many pieces make an even row. One or two may slide along until they fit.
    stride = length + piece.gap if piece.most > 2 else 3
    top, right, bottom, left = range(4)  # the turns that put a piece's back to each wall
    for wall in stream.shuffled((top, right, bottom, left)):
        if wall in (left, right):
            x = floor.x if wall == left else floor.right - depth
            for y in steps(floor.y, floor.bottom - length, stride):
                yield Placed(piece, Rect(x, y, depth, length), wall)
        else:
            y = floor.y if wall == top else floor.bottom - depth
            for x in steps(floor.x, floor.right - length, stride):
                yield Placed(piece, Rect(x, y, length, depth), wall)


def _spots_in_a_grid(piece: Piece, floor: Rect, aisle: float = 0) -> list[Placed]:
    gap = max(piece.gap, 0)
    return [
        Placed(piece, Rect(x, y, piece.w, piece.h), 0)
        for x in steps(floor.x, floor.right - piece.w, piece.w + gap)
        for y in steps(floor.y, floor.bottom - piece.h, piece.h + gap + aisle)
    ]


def _spots_from_the_middle(piece: Piece, floor: Rect, margin: float, aisle: float = 0) -> list[Placed]:
    """A grid that keeps `margin` from the walls, with its middle columns first."""
    middle, _ = floor.centre
    spots = _spots_in_a_grid(piece, floor.grown(-margin), aisle)
    return sorted(spots, key=lambda spot: round(abs(spot.box.centre[0] - middle)))


def _spots_in_a_heap(piece: Piece, floor: Rect, stream: Stream) -> list[Placed]:
    """A grid with holes in it and some pieces turned round, outwards from one corner of the room."""
    corner = stream.choice((floor.x, floor.right)), stream.choice((floor.y, floor.bottom))
    spots = []
    for spot in _spots_in_a_grid(piece, floor):
        if stream.chance(80):
            spots.append(spot._replace(turns=stream.choice((0, 2))))
    return sorted(spots, key=lambda spot: math.dist(spot.box.centre, corner))
