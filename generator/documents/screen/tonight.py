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
_FITS = (AIRY, ROOMY, TIGHT, TIGHTEST, PACKED, BARE, FLOW)
# By the size of the party, how many of those are too loose to be worth a try.
_HOPELESS_PORTRAIT = {5: 1, 6: 1, 7: 2, 8: 2}
_HOPELESS_LANDSCAPE = {3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 2}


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
    AIRY: Room(row_height=48, face_width=52, silhouette_side=68, spare_names=16),
    ROOMY: Room(row_height=37, face_width=42, silhouette_side=50, spare_names=10),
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


def plan_tonight(mission: Mission, party_size: int, page: PageSize) -> Tonight:
    hopeless = (_HOPELESS_LANDSCAPE if page.is_landscape else _HOPELESS_PORTRAIT).get(party_size, 0)
    rooms = {fit: _ROOMS[fit] for fit in _FITS[hopeless:]}
    if page.is_landscape:  # the cast has only half of the width
        rooms = {fit: replace(room, cast_across=min(2, room.cast_across)) for fit, room in rooms.items()}
    elif len(mission.cast) % 3 == 0:
        rooms = {fit: replace(room, cast_across=3) if room.cast_across == 2 else room for fit, room in rooms.items()}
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
