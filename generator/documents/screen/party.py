"""Measures the panel that tracks the party, for screen/party.html. Lengths are in points."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.documents.character import Line, Shape, shape_of
from generator.documents.measuring import ROOMY, USUAL_FITS, PageSize, clamp
from generator.documents.portraits import PORTRAIT_HEIGHT
from generator.documents.printer import Printer
from generator.documents.screen.tonight import plan_tonight
from generator.documents.shared import SharedPart, shared_parts
from generator.game.records import Character, Person, blank_character
from generator.press.book import Leaf

_BLANK_ROWS = 6
_BLANK_CLOCK_SEGMENTS = 6
_MANY_COLUMNS = 11
_WHO_SHARE_BLANK = 0.25  # of the table's width
_WHO_SHARE_PORTRAIT, _WHO_SHARE_LANDSCAPE = 0.36, 0.46  # at most, when there are names to print
_WHO_SHARE_NAMED = 0.33  # which a face and a name need
_SMALL_HEADINGS = 0.74  # as wide as usual, as `.many th` in screen.css
_HEADING_LETTER = 5.6  # the width of a capital
_FEWEST_HEADING_LETTERS = 4  # a column is no narrower than this, so that it holds a die or a box
_BETWEEN_HEADINGS = 6
_TIERS_KEY_HEIGHT = 28

_AROUND_TABLE_PORTRAIT = 420  # of the page's height: the title, the names and the clock
_AROUND_TABLE_LANDSCAPE = 350
_TIGHT_ROW_SCALE = 0.7
_ROW_PADDING = 5
_TALLEST_ROW = 70
_LINE = 12
_WIDEST_FACE = 44

_ALL_BOXES_WIDTH = 190
_LARGEST_BOX = 19
_SMALLEST_BOX = 9
_STACKED_BOX = 12  # boxes this small or smaller have the height for two rows
_STACKED_HEIGHT = 28
_ALL_TRACKS_WIDTH = 220
_NARROWEST_TRACK = 34
_AROUND_BOXES = 5
_CELL_PADDING = 4  # left and right together

_TIER_GAP = 5  # as `.tiers div` in screen.css
_SHARED_HEADING = 30
_SHARED_CLOCK = 62  # as in shared.html
_SHARED_TIER = 22
_SHARED_ACROSS = 2

_CLOCK_PORTRAIT = 150
_CLOCK_LANDSCAPE = 104


@dataclass(frozen=True)
class BoxGroup:
    count: int
    width: float
    height: float


@dataclass(frozen=True)
class TrackColumn:
    """The column for a row of boxes to tick, such as Harm."""

    name: str
    size: int  # how many boxes, unless a character has a number of their own
    width: float
    boxes_width: float
    boxes_height: float

    @property
    def marks_last_box(self) -> bool:
        """The box that fills a track stands out, unless it is the only one."""
        return self.size > 1

    def groups(self, track: Line) -> list[BoxGroup]:
        """A character's boxes, with a gap between one tier and the next if they all fit on a line that way."""
        sizes = [tier.size for tier in track.tiers if tier.size]
        side = min(_LARGEST_BOX, (self.boxes_width - _TIER_GAP * len(sizes)) / track.size)
        if not sizes or side < _SMALLEST_BOX:
            return [BoxGroup(track.size, self.boxes_width, self.boxes_height)]
        return [BoxGroup(size, size * side, side) for size in sizes]


@dataclass(frozen=True)
class PartyRow:
    character: Character
    dice: Sequence[str]  # one for each Skill's column
    other_skills: Sequence[tuple[str, str]]  # the name and die of each that has no column
    tracks: Sequence[Line]  # one for each track's column


@dataclass(frozen=True)
class TrackerLayout:
    tracks: Sequence[TrackColumn]
    widths: Mapping[str, float]  # of every other column, by its heading
    has_many_columns: bool
    row_height: float
    shows_first_item: bool
    gives_role_a_line: bool
    gives_player_a_line: bool
    who_width: float
    face_width: float
    name_columns: int
    clock_size: float  # of the blank one, on a screen that has no adventure


def party_leaf(printer: Printer, names: Sequence[Person], page: PageSize) -> Leaf:
    """The panel, with rows to fill in by hand if the game has no characters."""
    blank = blank_character(printer.hack)
    shape = shape_of(blank, printer)
    characters = printer.game.characters or [blank] * _BLANK_ROWS
    mission = printer.game.mission
    tonight = plan_tonight(mission, len(characters), page) if mission else None
    shared = shared_parts(printer.wording)
    keys_height = len([track for track in shape.tracks if track.tiers]) * _TIERS_KEY_HEIGHT
    for_party = replace(page, height=page.height - _shared_height(shared) - keys_height)
    if tonight:
        row_heights = {fit: room.row_height for fit, room in tonight.rooms.items()}
    else:
        row_heights = {fit: _measure_row_height(len(characters), for_party, fit) for fit in USUAL_FITS}
    context = {
        "shared": shared,
        "shape": shape,
        "rows": [_make_row(character, shape, printer) for character in characters],
        "names": names,
        "tonight": tonight,
        "clock_segments": _BLANK_CLOCK_SEGMENTS,
        "layouts": {fit: _measure_tracker(shape, characters, page, height) for fit, height in row_heights.items()},
    }
    return Leaf("party", "the party panel", "screen/party.html", context, tuple(row_heights))


def _shared_height(parts: Sequence[SharedPart]) -> float:
    """An estimate. The party's rows are made shorter by this much."""
    tallest = max((len(part.tiers) * _SHARED_TIER or _SHARED_CLOCK for part in parts), default=0)
    return math.ceil(len(parts) / _SHARED_ACROSS) * (_SHARED_HEADING + tallest)


def _make_row(character: Character, shape: Shape, printer: Printer) -> PartyRow:
    columns = [line.name for line in (*shape.skills, *shape.lasting_dice)]
    dice = [character.skills.get(name) or character.dice.get(name, "") for name in columns]
    other_skills = [(name, die) for name, die in character.skills.items() if name not in columns]
    own_tracks = {track.name: track for track in shape_of(character, printer).tracks}
    return PartyRow(character, dice, other_skills, [own_tracks.get(track.name, track) for track in shape.tracks])


def _measure_tracker(shape: Shape, party: Sequence[Character], page: PageSize, row_height: float) -> TrackerLayout:
    tracks = _measure_tracks(shape)
    headings = [line.name for line in (*shape.skills, *shape.lasting_dice, *shape.spent_dice, *shape.counters)]
    needs = [max(len(name), _FEWEST_HEADING_LETTERS) * _HEADING_LETTER + _BETWEEN_HEADINGS for name in headings]
    beside_tracks = page.text_width - sum(track.width for track in tracks)
    who_share = _WHO_SHARE_LANDSCAPE if page.is_landscape else _WHO_SHARE_PORTRAIT
    spare_share = (beside_tracks - sum(needs)) / page.text_width
    # Names take what the headings leave, and more if the headings can be set small and still fit.
    share_when_small = (beside_tracks - sum(needs) * _SMALL_HEADINGS) / page.text_width
    wanted = max(spare_share, min(_WHO_SHARE_NAMED, share_when_small)) if party[0].name else 0
    who_width = page.text_width * clamp(wanted, _WHO_SHARE_BLANK, who_share)
    room = beside_tracks - who_width
    lines = row_height // _LINE
    return TrackerLayout(
        tracks=tracks,
        widths={name: room * need / sum(needs) for name, need in zip(headings, needs, strict=True)},
        has_many_columns=len(headings) + len(tracks) >= _MANY_COLUMNS or round(sum(needs)) > round(room),
        row_height=row_height,
        shows_first_item=lines > 3,
        gives_role_a_line=lines > 2,
        gives_player_a_line=lines > 1,
        who_width=who_width,
        face_width=min(_WIDEST_FACE, max(row_height, _LARGEST_BOX) / PORTRAIT_HEIGHT),
        name_columns=3 if page.is_landscape else 2,
        clock_size=_CLOCK_LANDSCAPE if page.is_landscape else _CLOCK_PORTRAIT,
    )


def _measure_row_height(row_count: int, page: PageSize, fit: str) -> float:
    around_table = _AROUND_TABLE_LANDSCAPE if page.is_landscape else _AROUND_TABLE_PORTRAIT
    share = (page.height - around_table) / row_count
    if fit != ROOMY:
        share *= _TIGHT_ROW_SCALE
    return clamp(share - _ROW_PADDING, 0, _TALLEST_ROW)


def _measure_tracks(shape: Shape) -> list[TrackColumn]:
    """The more boxes a game has, the smaller each is drawn, so that the Skills keep their room."""
    box_count = sum(track.size for track in shape.tracks)
    box = clamp(_ALL_BOXES_WIDTH / (box_count + 1), _SMALLEST_BOX, _LARGEST_BOX)
    boxes_height = _LARGEST_BOX if box > _STACKED_BOX else _STACKED_HEIGHT
    columns = []
    for track in shape.tracks:
        wanted = max(track.size * box + len(track.tiers) * _TIER_GAP + _AROUND_BOXES, _NARROWEST_TRACK)
        width = min(wanted, _ALL_TRACKS_WIDTH / len(shape.tracks))
        columns.append(TrackColumn(track.name, track.size, width, width - _CELL_PADDING, boxes_height))
    return columns
