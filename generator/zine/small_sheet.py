"""Plans a character sheet that takes one panel of a folded zine."""

from typing import Literal, NamedTuple

from generator.hack.model import Hack
from generator.hack.schema import MAX_BOXES

_LEAST_ROW_HEIGHT, _MOST_ROW_HEIGHT = 10, 27  # points
_HEADING_HEIGHT = 30
_BOX_WIDTH = 11  # as in `zine/book.css`, with its gap
_SHARE_FOR_MARKS = 0.6  # of the width; a row's name has the rest


class SheetRow(NamedTuple):
    """A name, then a line to write on, the dice to circle, or boxes to tick."""

    name: str
    kind: Literal["line", "dice", "boxes"] = "line"
    boxes: int = 0
    start: str = ""  # what every character begins with, as in "d12"


class SmallSheet(NamedTuple):
    rows: list[SheetRow]
    row_height: float


def plan_small_sheet(hack: Hack, who: list[str], width: float, height: float) -> SmallSheet | None:
    """`who` names the first lines, such as Name. There is no sheet if the game has too many parts for the panel."""
    settings = hack.settings
    most_boxes = min(MAX_BOXES, int(width * _SHARE_FOR_MARKS / _BOX_WIDTH))
    rows = [SheetRow(name) for name in [*who, *map(hack.printed, settings.picks)]]
    rows += [SheetRow(hack.printed(key), "dice") for key in settings.skills]
    for key, extra in settings.dice.items():
        rows.append(SheetRow(hack.printed(key), "dice" if extra.steps else "boxes", boxes=1, start=str(extra.die)))
    for key, track in settings.tracks.items():
        if track.size.isdecimal() and int(track.size) <= most_boxes:
            rows.append(SheetRow(hack.printed(key), "boxes", int(track.size)))
        else:
            rows.append(SheetRow(hack.printed(key), start=track.size))
    rows += [SheetRow(hack.printed(key), start=counter.start) for key, counter in settings.counters.items()]
    for key, slots in settings.slots.items():
        rows += [SheetRow(hack.printed(key))] * slots.size
    row_height = min(_MOST_ROW_HEIGHT, (height - _HEADING_HEIGHT) / len(rows))
    return SmallSheet(rows, row_height) if row_height >= _LEAST_ROW_HEIGHT else None
