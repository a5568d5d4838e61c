"""Decides what the two-page packet keeps, for packet/compact.html."""

from dataclasses import dataclass

from generator.documents.measuring import PACKED, ROOMY, TIGHT, TIGHTEST
from generator.press.book import Leaf

_MAPPED = "mapped"  # roomy, and with the district's map
_TIGHTER = "tighter"
_FITS = (_MAPPED, ROOMY, TIGHT, _TIGHTER, TIGHTEST, PACKED)
_PAGES = 2


@dataclass(frozen=True)
class CompactLayout:
    """Each tighter fit leaves out what a GM can best do without."""

    shows_map: bool
    shows_secrets: bool
    shows_every_beats_text: bool
    shows_goal_beats_text: bool
    shows_read_aloud: bool
    shows_what_cast_hide: bool
    shows_every_lead: bool  # otherwise only those that the players choose among


def compact_leaf() -> Leaf:
    layouts = {fit: _measure_compact(fit) for fit in _FITS}
    return Leaf("compact", "the compact packet", "packet/compact.html", {"layouts": layouts}, _FITS, _PAGES)


def _measure_compact(fit: str) -> CompactLayout:
    return CompactLayout(
        shows_map=fit == _MAPPED,
        shows_secrets=fit in (_MAPPED, ROOMY),
        shows_every_beats_text=fit in (_MAPPED, ROOMY, TIGHT),
        shows_goal_beats_text=fit not in (TIGHTEST, PACKED),
        shows_read_aloud=fit in (_MAPPED, ROOMY),
        shows_what_cast_hide=fit != PACKED,
        shows_every_lead=fit != PACKED,
    )
