"""The tracks and counters that the whole table shares, as `shared.html` draws them."""

import math
from typing import NamedTuple

from generator.documents.character import Line, tier_lines
from generator.game.wording import Wording
from generator.hack.track_rules import is_clock

_MOST_BOXES_ACROSS = 6
_BOX = 16  # points, with the space round it


class SharedPart(NamedTuple):
    """A track, which has a `size`, or else a counter, which has a `start`."""

    name: str
    note: str
    size: int = 0
    tiers: tuple[Line, ...] = ()
    start: str = ""
    is_clock: bool = False

    @property
    def tiers_width(self) -> float:
        """Of the boxes that stand before each tier's words."""
        return min(_MOST_BOXES_ACROSS, max(tier.size for tier in self.tiers)) * _BOX

    def tier_height(self, tier: Line) -> float:
        return math.ceil(tier.size * _BOX / self.tiers_width) * _BOX


def shared_parts(wording: Wording) -> list[SharedPart]:
    hack = wording.hack
    parts = []
    for key, track in hack.settings.shared_tracks.items():
        size = int(track.size)
        tiers = tier_lines(track, size, wording)
        parts.append(SharedPart(hack.printed(key), wording.plain(track.note), size, tiers, is_clock=is_clock(track)))
    for key, counter in hack.settings.shared_counters.items():
        parts.append(SharedPart(hack.printed(key), wording.plain(counter.note), start=counter.start))
    return parts
