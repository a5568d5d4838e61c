"""What a column can be."""

from generator.hack.model import Hack
from generator.rolling.characters.seat import spellings_of
from generator.tables.model import folded

IGNORE = "ignore"
# Each role as `--column` takes it, and as a message calls it. A game's picks are roles too.
CALLED = {
    "table": "the table",
    "room": "the room",
    "slot": "the slot",
    "day": "the day",
    "time": "the start",
    "end": "the end",
    "gm": "the GM",
    "player": "the player",
    "first_name": "the first name",
    "last_name": "the last name",
    "status": "the status",
    "role": "who is the GM",
    "name": "the character's name",
    "pronouns": "the character's pronouns",
    "occupation": "the character's occupation",
    "player_pronouns": "the player's own pronouns",
    "large_print": "who needs large print",
    "hack": "the game",
    "avoid": "what to avoid",
    "hours": "the length",
    "danger": "the danger",
}
SLOT_PARTS = ("day", "slot", "time")  # in the order that they are joined in
TAKE_SEVERAL_COLUMNS = (*SLOT_PARTS, "player", "status", "role", "avoid", IGNORE)
_ALSO_TYPED = {"game": "hack", "date": "day", "start": "time", "character": "name", "players": "player"}


def role_as_typed(typed: str) -> str:
    """`First name` gives `first_name`, and `game` gives `hack`."""
    role = folded(typed).replace("-", "_")
    return _ALSO_TYPED.get(role, role) if role in CALLED or role in _ALSO_TYPED else folded(typed)


def picks_of(hack: Hack) -> dict[str, str]:
    """The role of each of a game's picks, by every name that the pick has had."""
    roles: dict[str, str] = {}
    for name, key in spellings_of(hack.settings.picks, hack).items():
        role = folded(hack.printed(key))
        # A pick may have the name of another role, such as Role. --set knows it by its whole path too.
        role = f"picks.{role}" if role_as_typed(role) in (*CALLED, IGNORE) else role
        roles |= {name: role, role: role}
    return roles


def is_of_the_character(role: str) -> bool:
    return role in ("name", "pronouns", "occupation") or role not in (*CALLED, IGNORE)


def called(role: str) -> str:
    return CALLED.get(role) or f"the character's {role.removeprefix('picks.').replace('-', ' ').title()}"
