"""Covers. Each is one composition, drawn with the subject of one adventure.

To add a composition, such as `keyhole`:

1. Say what it suits in `COMPOSITIONS`, in generator/game/compositions.py. It is then rolled, saved and tested.
2. Write `compositions/keyhole.py`, with a function `draw(stage: Stage) -> None` that paints from back to front:

       def draw(stage: Stage) -> None:
           stage.ground("ink")
           stage.fill("paper").circle(300, 220, 190)
           stage.emblem(Rect(170, 90, 260, 250))

All that matters goes in `ROOM`, which is 600 by 450 whatever the paper. `stage.view` is all that shows, which is more:
paint out to its edges. The title stands above the room, in a colour that suits the `ground`. A module that says
`TITLE_AT_FOOT = True` has it under the room instead, and must leave ink there.

Tall paper or a short title leaves `stage.spare` free above the room. Use it through `stage.taller(box)`, or say
`IS_CENTRED = True` to have it shared above and below.
"""

from typing import NamedTuple

from markupsafe import Markup

from generator.drawing.covers.compositions import has_title_at_foot, module_of
from generator.drawing.covers.stage import ROOM, Stage
from generator.drawing.covers.subject import Subject
from generator.drawing.geometry import Rect
from generator.drawing.title_plate import TitlePlate
from generator.press.theme import Palette

_MOST_SPARE = 120


class Cover(NamedTuple):
    """A picture, and how to letter it."""

    svg: Markup
    title_colour: str = ""  # or else the theme's own, as on paper
    has_title_at_foot: bool = False
    plate: TitlePlate | None = None  # where a pattern has made room for the title


def draw_cover(subject: Subject, palette: Palette, width: float, height: float, band: float, title: float) -> Cover:
    """`band` is the height of the solid strip at the foot, and `title` that of the space for the title."""
    is_at_foot = has_title_at_foot(subject.composition)
    scale = min(width / ROOM.w, max(1, height - band - title) / ROOM.h)
    across, down = width / scale, (height - band) / scale
    module = module_of(subject.composition)
    spare = min(_MOST_SPARE, max(0, down - title / scale - ROOM.h))
    below = spare / 2 if getattr(module, "IS_CENTRED", False) else 0
    bottom = ROOM.h + below + (title / scale if is_at_foot else 0)
    stage = Stage(subject, palette, Rect((ROOM.w - across) / 2, bottom - down, across, down), scale, band / scale)
    stage.spare = spare - below
    module.draw(stage)
    return Cover(stage.finish(), stage.lettering_on("ink" if is_at_foot else stage.tone), is_at_foot)
