"""What the studio's panel shows of one thing in a game, such as a line, a die, a face or a scene."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Link:
    """Another thing, to which the panel can turn."""

    path: str
    label: str  # as in “Habit” or “Scene 2: Sign Here, Please”
    reads: str = ""  # its value as it prints; empty for a group
    is_edited: bool = False


@dataclass(frozen=True)
class Option:
    """Something that a thing could be instead, such as a row of its table."""

    key: str
    reads: str
    is_current: bool = False


@dataclass(frozen=True)
class Thing:
    """Each `why_no_…` is a sentence for the user, and is empty if that can be done."""

    path: str
    label: str
    kind: Literal["text", "choice", "group"]  # typed, picked from its options, or made of other things
    fingerprint: str  # of its value, by which a change that was made elsewhere is noticed
    reads: str = ""
    is_edited: bool = False
    within: list[Link] = field(default_factory=list)  # the outermost first
    parts: list[Link] = field(default_factory=list)
    live: list[str] = field(default_factory=list)  # the names in it that follow their owners
    table: str = ""  # the title of the table that its options come from
    options: list[Option] = field(default_factory=list)
    why_no_edit: str = ""
    why_no_reroll: str = ""
    why_no_pick: str = ""
