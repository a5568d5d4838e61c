"""Facts about a hack that a zine puts into sentences."""

from typing import Literal

from generator.hack.model import Hack


def starting_numbers(hack: Hack) -> str:
    """The dice, tracks and counters that every character starts with, as in "Grit d12, Harm 3"."""
    settings = hack.settings
    numbers = [f"{hack.printed(key)} {part.die}" for key, part in settings.dice.items()]
    numbers += [f"{hack.printed(key)} {track.size}" for key, track in settings.tracks.items()]
    numbers += [f"{hack.printed(key)} {counter.start}" for key, counter in settings.counters.items()]
    return ", ".join(numbers)


def licence_kind(licence: str) -> Literal["orc", "cc-by", "other"]:
    """Which notice a hack's `licence:` calls for. Any other licence is printed as it was typed."""
    name = licence.upper().replace("-", " ")
    if name.startswith("ORC"):
        return "orc"
    return "cc-by" if name in ("CC BY", "CC BY 4.0") else "other"
