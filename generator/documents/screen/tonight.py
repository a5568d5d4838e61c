"""What the party's panel says of the adventure in hand, for screen/tonight.html. Lengths are in points.

Its text is never made smaller, because it is read at arm's length. Each fit says less instead.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.documents.countdown import CountdownBox, list_countdown_boxes
from generator.documents.measuring import PACKED, ROOMY, TIGHT, TIGHTEST, PageSize
from generator.game.records import Countdown, Horde, Mission, Npc, Threat
from generator.press.book import FLOW

AIRY = "airy"
BARE = "bare"
_MOST_WHEN_AIRY = 3  # characters
_TWO_LINE_ROW = 25
_MOST_WITH_TALL_ROWS = 5  # characters, on an upright panel
_MOST_WITH_TALL_ROWS_LANDSCAPE = 3


@dataclass(frozen=True)
class Room:
    """What one fit has room for."""

    row_height: float  # of each character
    face_width: float  # of each of the cast
    silhouette_side: float = 0  # with none, the threats are left out
    spare_names: int = 0
    cast_across: int = 2
    shows_wants: bool = True
    shows_manner: bool = True
    shows_events: bool = True  # otherwise only what each step of the countdown changes


_ROOMS = {
    AIRY: Room(row_height=48, face_width=50, silhouette_side=64, spare_names=16),
    ROOMY: Room(row_height=37, face_width=44, silhouette_side=54, spare_names=15),
    TIGHT: Room(row_height=37, face_width=40, spare_names=10),
    TIGHTEST: Room(row_height=25, face_width=36, spare_names=4),
    PACKED: Room(row_height=25, face_width=28, cast_across=4, shows_wants=False, shows_manner=False),
    BARE: Room(row_height=19, face_width=20, cast_across=4, shows_wants=False, shows_manner=False, shows_events=False),
    FLOW: Room(row_height=25, face_width=36, cast_across=1),
}


@dataclass(frozen=True)
class Tonight:
    cast: Sequence[Npc]
    horde: Horde | None
    threats: Sequence[Horde | Threat]
    countdown: Countdown
    countdown_rule: str  # a label's key
    boxes: Sequence[CountdownBox]
    rooms: Mapping[str, Room]  # by fit, in the order to try them


def _suited(room: Room, cast_size: int, party_size: int, page: PageSize) -> Room:
    if party_size > (_MOST_WITH_TALL_ROWS_LANDSCAPE if page.is_landscape else _MOST_WITH_TALL_ROWS):
        room = replace(room, row_height=min(room.row_height, _TWO_LINE_ROW))
    if page.is_landscape:  # the cast has only half of the width
        return replace(room, cast_across=min(2, room.cast_across))
    return replace(room, cast_across=3) if room.cast_across == 2 and cast_size % 3 == 0 else room


def plan_tonight(mission: Mission, party_size: int, page: PageSize) -> Tonight:
    # Each try takes time, and only a small party leaves room for the first.
    fits = [fit for fit in _ROOMS if fit != AIRY or party_size <= _MOST_WHEN_AIRY]
    rooms = {fit: _suited(_ROOMS[fit], len(mission.cast), party_size, page) for fit in fits}
    horde = mission.site.horde if mission.site else None
    return Tonight(
        cast=mission.cast,
        horde=horde,
        threats=[*filter(None, [horde]), *mission.threats_met],
        countdown=mission.countdown,
        countdown_rule="noise_short" if mission.site else "countdown_short",
        boxes=list_countdown_boxes(mission.countdown),
        rooms=rooms,
    )
