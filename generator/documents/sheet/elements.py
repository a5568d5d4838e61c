"""The small things that a frame is made of, and the column that they are stacked in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.documents.placement import Placement

# The width of an average letter, in points.
_TITLE_LETTER = 7
_NOTE_LETTER = 3.8
_MARK_LETTER = 5.5
_HALF_SHEET_TYPE = 0.88  # as a share of those

_LEAST_TEXT_HEIGHT = 10


class Footnote(NamedTuple):
    """A note that has no room beside the thing that it is about, and so prints with the rules."""

    title: str
    text: str


@dataclass(frozen=True)
class Slot:
    """An empty rectangle, which `fill.html` fills by its id."""

    id: str
    at: Placement


@dataclass(frozen=True)
class TickBox:
    """A square to tick. On a fillable sheet it becomes a form field of this name."""

    name: str
    at: Placement
    is_last: bool = False  # of a track, and so drawn more heavily


@dataclass(frozen=True)
class Heading:
    """A title on a rule, with a note after it and, at the far end, what the tick boxes below it mean."""

    at: Placement
    title: str
    note: str
    mark: str


@dataclass(frozen=True)
class TextArea:
    """A heading over a slot for prose: abilities, story, bonds or notes."""

    heading: Heading
    slot: Slot


def fits_on_one_line(width: float, is_half: bool, title: str, note: str, mark: str = "") -> bool:
    """Whether a heading has room for its note."""
    needed = len(title) * _TITLE_LETTER + len(note) * _NOTE_LETTER + len(mark) * _MARK_LETTER
    return (needed * _HALF_SHEET_TYPE if is_half else needed) < width


@dataclass
class Column:
    """One of a sheet's two columns, filled from the top. `y` is where the next thing goes."""

    x: float
    y: float
    width: float
    heading_height: float
    is_half: bool
    footnotes: list[Footnote] = field(default_factory=list)

    @property
    def right(self) -> float:
        return self.x + self.width

    def take(self, height: float) -> float:
        """Uses up this much of the column, and returns the top of what was used."""
        top = self.y
        self.y += height
        return top

    def add_heading(self, title: str, note: str = "", mark: str = "") -> Heading:
        return self.heading_at(self.x, self.take(self.heading_height), self.width, title, note, mark)

    def heading_at(self, x: float, y: float, width: float, title: str, note: str, mark: str = "") -> Heading:
        """A heading keeps to one line, so a note that would not fit becomes a footnote."""
        at = Placement(x, y, width)
        if note and not fits_on_one_line(width, self.is_half, title, note, mark):
            self.footnotes.append(Footnote(title, note))
            return Heading(at, title, "", mark)
        return Heading(at, title, note, mark)

    def add_text_area(self, slot_id: str, title: str, height: float) -> TextArea:
        """`height` includes the heading. However little that leaves, the slot has room for one line."""
        heading = self.add_heading(title)
        text_height = height - self.heading_height
        at = Placement(self.x, self.take(text_height), self.width, max(text_height, _LEAST_TEXT_HEIGHT))
        return TextArea(heading, Slot(slot_id, at))
