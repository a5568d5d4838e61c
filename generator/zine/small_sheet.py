"""Plans a character sheet that takes one panel of a folded zine."""

from typing import Literal, NamedTuple

from generator.game.wording import Wording
from generator.hack.model import Hack
from generator.hack.schema import MAX_BOXES, Wear

_LEAST_ROW_HEIGHT, _MOST_ROW_HEIGHT = 10, 27  # points
_HEADING_HEIGHT = 30
_BOX_WIDTH = 11  # as in `zine/book.css`, with its gap
_SHARE_FOR_MARKS = 0.6  # of the width; a row's name has the rest

Marks = Literal["line", "dice", "boxes"]
_MARKS_FOR_A_DIE: dict[Wear, Marks] = {"steps": "dice", "spent": "boxes", "lasting": "line"}


class SheetRow(NamedTuple):
    """A name, then a line to write on, the dice to circle, or boxes to tick."""

    name: str
    kind: Marks = "line"
    boxes: int = 0
    start: str = ""  # what every character begins with, as in "d12"


class SmallSheet(NamedTuple):
    rows: list[SheetRow]
    row_height: float


def _list_rows(hack: Hack, who: list[str], width: float, has_tier_rows: bool) -> list[SheetRow]:
    settings, wording = hack.settings, Wording(hack)
    most_boxes = min(MAX_BOXES, int(width * _SHARE_FOR_MARKS / _BOX_WIDTH))
    rows = [SheetRow(name) for name in [*who, *map(hack.printed, settings.picks)]]
    rows += [SheetRow(hack.printed(key), "dice") for key in settings.skills]
    for key, extra in settings.dice.items():
        rows.append(SheetRow(hack.printed(key), _MARKS_FOR_A_DIE[extra.wear], boxes=1, start=str(extra.die)))
    for key, track in settings.own_tracks.items():
        if has_tier_rows and track.tiers and all(tier.size <= most_boxes for tier in track.tiers.values()):
            names = [f"{hack.printed(key)}: {wording.plain(name)}" for name in track.tiers]
            rows += [SheetRow(name, "boxes", tier.size) for name, tier in zip(names, track.tiers.values(), strict=True)]
        elif track.size.isdecimal() and int(track.size) <= most_boxes:
            rows.append(SheetRow(hack.printed(key), "boxes", int(track.size)))
        else:
            rows.append(SheetRow(hack.printed(key), start=track.size))
    rows += [SheetRow(hack.printed(key), start=counter.start) for key, counter in settings.own_counters.items()]
    for key, slots in settings.slots.items():
        rows += [SheetRow(wording.plain(name)) for name in slots.names]
        rows += [SheetRow(hack.printed(key))] * (slots.size - len(slots.names))
    return rows


def plan_small_sheet(hack: Hack, who: list[str], width: float, height: float) -> SmallSheet | None:
    """`who` names the first lines, such as Name. There is no sheet if the game has too many parts for the panel."""
    # Where room is short a track keeps to one row, and its tiers are left to the zine's rules.
    for has_tier_rows in (True, False):
        rows = _list_rows(hack, who, width, has_tier_rows)
        row_height = min(_MOST_ROW_HEIGHT, (height - _HEADING_HEIGHT) / len(rows))
        if row_height >= _LEAST_ROW_HEIGHT:
            return SmallSheet(rows, row_height)
    return None
