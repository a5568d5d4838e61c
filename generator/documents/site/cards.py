"""The things in a site, each with its ids looked up and its beats ready to print."""

import string
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.documents.beats import BeatCard
from generator.documents.stage import Paper, Stage
from generator.game.records import Area, Link, Npc, System


@dataclass(eq=False)
class SystemCard:
    system: System
    letter: str  # by which the maps know it
    control_beat: BeatCard | None
    barrier_beat: BeatCard | None
    links: "list[LinkCard]" = field(default_factory=list)  # what the others do to it

    @property
    def needs(self) -> "list[LinkCard]":
        return [each for each in self.links if each.link.needed]

    @property
    def other_openers(self) -> "list[LinkCard]":
        return [each for each in self.links if each.link.opens]


class LinkCard(NamedTuple):
    link: Link
    source: SystemCard
    target: SystemCard | None  # or else the objective or the way out


class Combination(NamedTuple):
    """What two systems do to each other, once both have been worked."""

    one: SystemCard
    other: SystemCard
    texts: list[str]


class Exit(NamedTuple):
    number: int
    barrier: SystemCard | None
    zone: Stage | None  # if it leads out of this one
    rise: int  # how many floors up


@dataclass
class AreaCard:
    """An area, with all that is in it."""

    area: Area
    stage: Stage
    exits: list[Exit]
    controls: list[SystemCard]
    outlets: list[SystemCard]
    barriers: list[SystemCard]  # as seen from outside
    people: list[Npc]
    papers: list[Paper]
    traces: list[str]
    dangers: list[BeatCard]  # the beats that belong to no part of the site
    has_horde: bool
    has_way_out: bool
    is_goal: bool


def choose_letters(names: Sequence[str]) -> list[str]:
    """Each name's initial; or if that is taken, another of its letters."""
    letters = [""] * len(names)
    for with_initials_only in (True, False):
        for index, name in enumerate(names):
            own = [letter for letter in name.upper() if letter.isalpha()]
            choices = own[:1] if with_initials_only else [*own, *string.ascii_uppercase]
            letters[index] = letters[index] or next((letter for letter in choices if letter not in letters), "")
    return letters
