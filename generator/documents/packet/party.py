"""Decides how much the GM's page about the party can say of each character, for packet/party.html."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from generator.documents.adventure import Adventure
from generator.documents.measuring import PACKED, ROOMY, TIGHT, TIGHTEST
from generator.documents.packet.endings import endings_leaf
from generator.documents.shared import SharedPart
from generator.press.book import FLOW, Leaf

_MOST_UNDER_THE_ENDINGS = 2
_IN_ONE_ROW = 3
_MOST_WITH_AIRY_CARDS = 4
_MOST_WITH_ABILITIES_IN_FULL = 5
_MOST_IN_TWO_COLUMNS = 6
_MANY_SKILLS = 8
_FITS = (ROOMY, TIGHT, TIGHTEST, PACKED, FLOW)

Density = Literal["airy", "regular", "dense"]
_FACE_WIDTHS: dict[Density, float] = {"airy": 52, "regular": 44, "dense": 36}
_IN_THREE_COLUMNS = 0.85
_SMALLEST_FACE, _LARGEST_FACE = 22, 120


@dataclass(frozen=True)
class PartyLayout:
    skills: Sequence[str]  # the table's columns; a Skill that not everyone has goes on its owner's card
    has_many_skills: bool
    cards_across: int
    density: Density  # a class in packet.css
    explains_abilities: bool  # otherwise they are only named
    shows_bonds: bool
    face_width: float
    has_faces_above: bool = False  # otherwise beside the names

    @property
    def is_airy(self) -> bool:
        """Whether there is room for tinted cards and a line for each story field."""
        return self.density == "airy"


_IN_LARGE_PRINT = PartyLayout(
    skills=(),
    has_many_skills=False,
    cards_across=1,
    density="airy",
    explains_abilities=True,
    shows_bonds=True,
    face_width=72,
)


def party_leaves(adventure: Adventure, shared: Sequence[SharedPart]) -> list[Leaf]:
    """The endings and then the party, on one page if the party is too small to fill its own."""
    size = len(adventure.party)
    if size == 0:
        return [endings_leaf()]
    has_endings = size <= _MOST_UNDER_THE_ENDINGS and not adventure.is_large
    layouts = {fit: _measure_party(size, adventure.shared_skills, fit) for fit in _FITS}
    if adventure.is_large:
        layouts[FLOW] = _IN_LARGE_PRINT
    context = {"layouts": layouts, "has_endings": has_endings, "shared": shared}
    if has_endings:
        return [Leaf("endings", "the endings and the party", "packet/party.html", context, _FITS)]
    # The first two are alike for a large party, and each try takes time.
    fits = _FITS if size <= _MOST_IN_TWO_COLUMNS else _FITS[1:]
    return [endings_leaf(), Leaf("party", "the party", "packet/party.html", context, fits)]


def _measure_party(size: int, skills: Sequence[str], fit: str) -> PartyLayout:
    density = _choose_density(size, fit)
    face_width = _FACE_WIDTHS[density] * (_IN_THREE_COLUMNS if size > _MOST_IN_TWO_COLUMNS else 1)
    has_faces_above = size == _IN_ONE_ROW and fit == ROOMY
    return PartyLayout(
        skills=skills,
        has_many_skills=len(skills) >= _MANY_SKILLS,
        cards_across=3 if (size == _IN_ONE_ROW or size > _MOST_IN_TWO_COLUMNS) and fit != FLOW else 2,
        density=density,
        explains_abilities=size <= _MOST_WITH_ABILITIES_IN_FULL,
        shows_bonds=size <= _MOST_WITH_AIRY_CARDS,
        face_width=_LARGEST_FACE if has_faces_above else _SMALLEST_FACE if fit == PACKED else face_width,
        has_faces_above=has_faces_above,
    )


def _choose_density(size: int, fit: str) -> Density:
    if fit in (PACKED, FLOW) or (fit == TIGHTEST and size > _MOST_UNDER_THE_ENDINGS):
        return "dense"
    return "airy" if fit == ROOMY and size <= _MOST_WITH_AIRY_CARDS else "regular"
