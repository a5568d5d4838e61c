"""Rolls a *shell*: the bare rooms of a place, before anyone knows which area each is or where the doors are.

A shell is a main area with rooms along some of its sides. The rooms to the north and south make *rows*, and those
to the west and east make *wings*. Each layout's `Style` says which sides are built on and how large things are.
Lengths are in points, at the size that a scene's page prints its map.
"""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.game.plans import HEIGHT, WIDTH, Box, Fixture, FixtureKind
from generator.hack.content import Layout
from generator.seeds import Stream

_MARGIN = 10  # holds the arrows at the ways in
_SITE_WIDTH, _SITE_HEIGHT = WIDTH - 2 * _MARGIN, HEIGHT - 2 * _MARGIN
_NARROWEST_ROOM, _SHALLOWEST_ROOM = 52, 41  # a number and a name of two lines must fit beside a route
_WIDEST_IN_A_ROW = (66, 96)
_WIDEST_WING = 68
_LEEWAY = 6  # the main area may lose this much height to make room for a second row
_APSE_DEPTH, _TRACK_WIDTH, _CHANNEL_WIDTH, _WALKWAY_WIDTH = 24, 20, 8, 7
_LONGEST_IN_A_WING = (56, 88)
_ROOMS_THAT_CROWD_A_PLATFORM = 6
_MOST_IN_A_BLOCK_ROW = 4

NORTH, SOUTH, WEST, EAST = "NSWE"
Span = tuple[int, int]  # from, to


class Style(NamedTuple):
    always: str  # the sides that get a room first, by their initials
    sometimes: str  # a side for each further room that it may have
    main_height: Span
    row_depth: Span
    set_back: int  # the most that a row stops short of the main area's end
    fixture: FixtureKind | None = None
    is_outdoors: bool = False  # the main area is
    has_open_fronts: bool = False  # rooms have no doors to the main area, like shops
    has_porch: bool = False  # the first way in should be at the west end
    rock: int = 0  # half the thickness of the rock between two rooms


STYLES: dict[Layout, Style] = {
    "corridor": Style("NS", "NNNSSSWE", (28, 32), (46, 57), set_back=12),
    "concourse": Style("NS", "NNSSWWEE", (48, 58), (42, 47), set_back=24, has_open_fronts=True),
    "nave": Style("WN", "NNSSSW", (54, 60), (41, 45), set_back=30, fixture="apse", has_porch=True),
    "hall": Style("NW", "NNNWEESS", (62, 96), (42, 52), set_back=30),
    "court": Style("NWE", "NNNWE", (72, 96), (44, 50), set_back=0, fixture="walkway", is_outdoors=True),
    "yard": Style("N", "NNNWWEESS", (62, 100), (42, 52), set_back=60, is_outdoors=True),
    "platform": Style("NN", "NNWWEE", (42, 52), (46, 62), set_back=24, fixture="track"),
    "tunnels": Style("NS", "NNNSSSWE", (42, 46), (49, 51), set_back=30, fixture="channel", rock=4),
}


@dataclass
class Shell:
    boxes: list[Box]  # the main area's is first
    fixtures: list[Fixture] = field(default_factory=list)

    def is_at_west_end(self, index: int) -> bool:
        return self.boxes[index].right == self.boxes[0].left


def _share_out(span: Span, count: int, least: int, stream: Stream) -> list[Span]:
    """Cuts a span into uneven parts, each at least `least` long if there is room."""
    start, stop = span
    spare = stop - start - count * least
    shares = list(accumulate(stream.between(1, 4) for _ in range(count)))
    edges = [start + n * least + spare * share // shares[-1] for n, share in enumerate(shares, 1)]
    return list(pairwise([start, *edges]))


class _Builder:
    """Makes one try at a shell, with the main area's top left corner at 0, 0."""

    def __init__(self, style: Style, rooms: int, stream: Stream) -> None:
        self.style, self.stream = style, stream
        sides = [*style.always, *stream.shuffled(style.sometimes)][:rooms]
        self.counts = {side: sides.count(side) for side in (NORTH, SOUTH, WEST, EAST)}
        self.narrowest = _NARROWEST_ROOM + style.rock
        self.shallowest = _SHALLOWEST_ROOM + 2 * style.rock
        self.depths = {side: self._roll_depth(side) for side in self.counts}
        # Beside a track, two rooms fit in a wing only if the platform is as wide as it can be.
        is_crowded = style.fixture == "track" and rooms >= _ROOMS_THAT_CROWD_A_PLATFORM
        if is_crowded:
            self.depths[NORTH] = self.shallowest
        free_width = _SITE_WIDTH - self.depths[WEST] - self.depths[EAST]
        free_height = _SITE_HEIGHT - self.depths[NORTH] - self.depths[SOUTH]
        if style.fixture == "apse":
            free_width -= _APSE_DEPTH
        if style.fixture == "track":
            free_height -= _TRACK_WIDTH
        self.width = free_width - stream.below(1 + free_width // 6)
        self.height = min(free_height, stream.between(*style.main_height))
        if is_crowded:
            self.height = free_height
        # Where a row and a wing meet, one of them may take the corner. These are the corners that a row takes.
        corners = [(row, wing) for row in (NORTH, SOUTH) for wing in (WEST, EAST)]
        self.row_corners = [each for each in corners if all(map(self.counts.get, each)) and stream.chance(50)]

    def _roll_depth(self, side: str) -> int:
        if not self.counts[side]:
            return 0
        if side in (NORTH, SOUTH):
            return self.stream.between(*self.style.row_depth)
        return self.stream.between(self.narrowest, _WIDEST_WING)

    def _row_overhang(self, row: str, wing: str) -> int:
        """How far a row runs past one end of the main area. It stops short if that is negative."""
        if (row, wing) in self.row_corners:
            return self.depths[wing] - self.stream.choice((0, 0, 14))
        if self.counts[wing] and self.stream.chance(70):
            return 0
        set_back = self.stream.between(0, self.style.set_back)
        return -set_back if set_back > _MARGIN else 0

    def _wing_overhang(self, row: str, wing: str) -> int:
        if (row, wing) in self.row_corners or (row == SOUTH and self.style.fixture == "track"):
            return 0
        if self.counts[row]:
            return self.stream.choice((self.depths[row], self.depths[row], self.depths[row] - 16, 24, 0))
        return self.stream.choice((0, 0, -12, 12))

    def _uneven_depth(self, side: str, least: int) -> int:
        depth = self.depths[side] - self.stream.choice((0, 0, 8))
        return depth if depth >= least else self.depths[side]

    def _shortened(self, span: Span, length: int) -> Span:
        """A side with few rooms keeps to one end or to the middle, rather than stretch them."""
        start, stop = span
        excess = stop - start - length
        if excess <= _MARGIN:
            return span
        start += self.stream.choice((0, 0, excess // 2, excess, excess))
        return start, start + length

    def _row(self, row: str) -> list[Box]:
        count = self.counts[row]
        start, stop = -self._row_overhang(row, WEST), self.width + self._row_overhang(row, EAST)
        span = self._shortened((start, stop), count * self.stream.between(*_WIDEST_IN_A_ROW))
        boxes = []
        for left, right in _share_out(span, count, self.narrowest, self.stream):
            depth = self._uneven_depth(row, self.shallowest)
            top = -depth if row == NORTH else self.height
            boxes.append(Box(left, top, right, top + depth))
        return boxes

    def _wing(self, wing: str) -> list[Box]:
        span = -self._wing_overhang(NORTH, wing), self.height + self._wing_overhang(SOUTH, wing)
        span = self._shortened(span, self.counts[wing] * self.stream.between(*_LONGEST_IN_A_WING))
        boxes = []
        for top, bottom in _share_out(span, self.counts[wing], self.shallowest, self.stream):
            depth = self._uneven_depth(wing, self.narrowest)
            left = -depth if wing == WEST else self.width
            boxes.append(Box(left, top, left + depth, bottom))
        return boxes

    def _fixtures(self, main: Box, extent: Box) -> list[Fixture]:
        match self.style.fixture:
            case "apse":
                return [Fixture("apse", Box(main.right, 6, main.right + _APSE_DEPTH, main.bottom - 6))]
            case "track":
                overrun = (WIDTH - extent.width) // 2
                bottom = main.bottom + _TRACK_WIDTH
                return [Fixture("track", Box(extent.left - overrun, main.bottom, extent.right + overrun, bottom))]
            case "channel":
                floor = main.grown(-self.style.rock, -self.style.rock)
                return [Fixture("channel", floor._replace(top=floor.bottom - _CHANNEL_WIDTH))]
            case "walkway":
                return [Fixture("walkway", main._replace(bottom=_WALKWAY_WIDTH))]
        return []

    def build(self) -> Shell | None:
        """None if it has come out too cramped or too large."""
        rooms: list[Box] = []
        for side, count in self.counts.items():
            if count:
                rooms += self._row(side) if side in (NORTH, SOUTH) else self._wing(side)
        if any(room.width < self.narrowest or room.height < self.shallowest for room in rooms):
            return None
        main = Box(0, 0, self.width, self.height)
        shell = Shell([main, *rooms], self._fixtures(main, extent_of_boxes([main, *rooms])))
        is_too_tall = _extent_of(shell).height > _SITE_HEIGHT
        return None if is_too_tall or main.height < self.style.main_height[0] - _LEEWAY else shell


def extent_of_boxes(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _extent_of(shell: Shell) -> Box:
    return extent_of_boxes([*shell.boxes, *(fixture.box for fixture in shell.fixtures)])


def roll_shell(style: Style, count: int, stream: Stream) -> Shell | None:
    """One try at a shell for this many areas. None if it did not come out."""
    shell = _Builder(style, count - 1, stream).build()
    return shell if shell and len(shell.boxes) == count else None


def roll_block(count: int, stream: Stream) -> Shell:
    """Rooms laid like bricks, with no main area. They touch in many more ways, so they suit more graphs."""
    rows = min(count, 3 if count > 2 * _MOST_IN_A_BLOCK_ROW else stream.between(2, 3))
    places = [*range(rows), *stream.shuffled(list(range(rows)) * (_MOST_IN_A_BLOCK_ROW - 1))][:count]
    boxes = []
    for row, (top, bottom) in enumerate(_share_out((0, _SITE_HEIGHT), rows, _SHALLOWEST_ROOM, stream)):
        spans = _share_out((0, _SITE_WIDTH), places.count(row), _NARROWEST_ROOM, stream)
        boxes += [Box(left, top, right, bottom) for left, right in spans]
    return Shell(boxes)


def put_on_sheet(shell: Shell, style: Style, stream: Stream) -> Shell:
    """Centres the shell, and may flip it. A porch stays in the west."""
    extent = _extent_of(shell)
    across, down = (WIDTH - extent.width) // 2 - extent.left, (HEIGHT - extent.height) // 2 - extent.top
    flips_across, flips_down = stream.chance(50) and not style.has_porch, stream.chance(40)

    def moved(box: Box) -> Box:
        left, top, right, bottom = box.left + across, box.top + down, box.right + across, box.bottom + down
        if flips_across:
            left, right = WIDTH - right, WIDTH - left
        if flips_down:
            top, bottom = HEIGHT - bottom, HEIGHT - top
        return Box(left, top, right, bottom)

    return Shell([moved(box) for box in shell.boxes], [Fixture(kind, moved(box)) for kind, box in shell.fixtures])
