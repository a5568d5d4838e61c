"""The compositions that a cover may have, and what each suits. `drawing/covers/` draws them."""

import math
from typing import NamedTuple

from generator.hack.emblems import Emblem, Rests

NONE = "none"  # typed as a cover's emblem or backdrop, to go without
RUINS = ("ruins",)
ANY_WAY: tuple[Rests, ...] = ("ground", "hanging", "air", "water")


class Suits(NamedTuple):
    sceneries: tuple[str, ...]
    metres: tuple[float, float] = (0, math.inf)  # the least and the most for the emblem's real height
    rests: tuple[Rests, ...] = ("ground",)
    needs_emblem: bool = True
    needs_place: bool = False

    def can_draw(self, scenery: str, emblem: Emblem | None, has_place: bool) -> bool:
        lacks = (self.needs_emblem and not emblem) or (self.needs_place and not has_place)
        return scenery in self.sceneries and not lacks

    def flatters(self, emblem: Emblem | None) -> bool:
        least, most = self.metres
        return emblem is None or (least <= emblem.metres <= most and emblem.rests in self.rests)


# Each scenery needs one that can do without an emblem and a place, and has its title at the top.
COMPOSITIONS: dict[str, Suits] = {
    "binoculars": Suits(RUINS, (0.75, math.inf), ("ground", "air", "water"), needs_emblem=False),
    "crowd": Suits(RUINS, (0.4, math.inf), ("ground", "hanging"), needs_emblem=False),
    "doorway": Suits(RUINS, (0.35, 2), needs_emblem=False),
    "fence": Suits(RUINS, (0.8, math.inf), needs_emblem=False),
    "from-above": Suits(RUINS, (0, 0.6), ANY_WAY),
    "memory": Suits(RUINS, (0, 1.5), ANY_WAY),
    "monument": Suits(RUINS, (0.2, 3)),
    "overhead": Suits(RUINS, rests=("air", "hanging")),
    "reach": Suits(RUINS, (0, 0.6)),
    "reflection": Suits(RUINS, (0.9, math.inf), ("ground", "water"), needs_emblem=False),
    "shadow": Suits(RUINS, (0.25, 1.8)),
    "still-life": Suits(RUINS, (0, 0.7)),
    "street": Suits(RUINS, (0.9, math.inf), needs_emblem=False),
    "sunset": Suits(("ruins", "town", "wilds"), (1.2, math.inf), needs_emblem=False),
    "torch": Suits(RUINS, (0, 2.5), ANY_WAY, needs_emblem=False),
    "underground": Suits(RUINS, (0.9, math.inf), needs_emblem=False),
    # A living town
    "high-street": Suits(("town",), needs_emblem=False),
    "keyhole": Suits(("town", "resort"), (0, 2.5), ANY_WAY),
    "lamplight": Suits(("town",), needs_emblem=False),
    "rooftops": Suits(("town",), (0, 3), needs_emblem=False),
    "town-gate": Suits(("town",), needs_emblem=False),
    "unveiling": Suits(("town", "resort"), (0.3, 3)),
    # The seaside, and its servants
    "bells": Suits(("resort",), rests=ANY_WAY),
    "below-stairs": Suits(("resort",), (0, 3), needs_emblem=False),
    "postcard": Suits(("resort",), needs_emblem=False, needs_place=True),
    "procession": Suits(("resort",), (0.3, 3)),
    "promenade": Suits(("resort",), rests=ANY_WAY, needs_emblem=False),
    "salver": Suits(("resort",), (0, 3)),
    # The wilds
    "campfire": Suits(("wilds",), rests=ANY_WAY, needs_emblem=False),
    "clearing": Suits(("wilds",), needs_emblem=False),
    "mountain-trail": Suits(("wilds",), needs_emblem=False),
}


def drawable(scenery: str, emblem: Emblem | None, has_place: bool) -> list[str]:
    return [name for name, suits in COMPOSITIONS.items() if suits.can_draw(scenery, emblem, has_place)]


def compositions_for(scenery: str, emblem: Emblem | None, has_place: bool) -> list[str]:
    """Those that flatter the emblem. If none does, any that can be drawn."""
    possible = drawable(scenery, emblem, has_place)
    return [name for name in possible if COMPOSITIONS[name].flatters(emblem)] or possible
