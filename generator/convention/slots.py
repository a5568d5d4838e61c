"""Time slots, as people write them."""

import re

from generator.clock import minutes_in

_TIME = re.compile(r"(?<![\d:])\d{1,2}(?::\d\d *(?:[ap]m)?|(?:\.\d\d)? *[ap]m)", re.IGNORECASE)


def slot_key(slot: str) -> str:
    """What makes two spellings the same slot."""
    return " ".join(re.findall(r"[^\W_]+", slot.casefold())) or slot


def slot_start(slot: str) -> int | None:
    """In minutes since midnight."""
    time = _TIME.search(slot)
    return minutes_in(time[0]) if time else None


def slot_minutes(slot: str) -> int | None:
    """How long it lasts, if it gives an end."""
    times = [minutes_in(time) for time in _TIME.findall(slot)]
    match times:
        case [int(start), int(end)]:
            return (end - start) % (24 * 60)
    return None
