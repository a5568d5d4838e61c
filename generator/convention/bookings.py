"""What a sign-up sheet says, once it has been read."""

import unicodedata
from dataclasses import dataclass, field

from generator.exchange.grids import GridRow
from generator.game.danger import Danger

# Of a seat's wishes, these are about the player, and go wherever they go.
PERSONAL = ("player_pronouns", "large_print")


def person_key(name: str) -> str:
    """What makes two mentions the same person, whatever their letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass
class SignUp:
    """One seat. The player is "" where the seat is open."""

    player: str
    wishes: dict[str, str]  # by the names that --set knows, such as occupation
    row: GridRow


@dataclass
class Booking:
    """One game: a table in a time slot, with its GM and players. What the sheet leaves blank is None or empty."""

    table: str
    slot: str
    row: GridRow  # the first that names it
    gm: str = ""
    seats: list[SignUp] = field(default_factory=list)
    hack: str | None = None  # a shipped game's name, or a whole path
    avoid: list[str] = field(default_factory=list)
    hours: int | None = None  # from a column of its own; the slot's length is worked out from `slot`
    danger: Danger | None = None


@dataclass
class Roster:
    bookings: list[Booking]
    roles: frozenset[str]  # those that a column has, by the names of a Booking's fields and a seat's wishes
    understood: list[str] = field(default_factory=list)  # sentences, to say before anything else
