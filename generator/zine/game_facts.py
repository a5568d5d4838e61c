"""Facts about a hack that a zine puts into sentences."""

from typing import Literal

from generator.documents.character import named_slots
from generator.game.wording import Wording
from generator.hack.schema import Slots, Track
from generator.hack.track_rules import is_clock


def _empty_track(key: str, track: Track, wording: Wording) -> str:
    """A bare number after its name would read as if the track began full."""
    name = wording.hack.printed(key)
    if is_clock(track):
        return wording.label("zine_step_clock", name=name, n=track.size)
    boxes = wording.label("one_box" if str(track.size) == "1" else "boxes", n=track.size)
    return wording.label("zine_step_track", name=name, boxes=boxes)


def starting_numbers(wording: Wording) -> str:
    """The dice, tracks and counters that every character starts with, as in "Grit d12, Harm (3 boxes, empty)"."""
    hack, settings = wording.hack, wording.hack.settings
    numbers = [f"{hack.printed(key)} {part.die}" for key, part in settings.dice.items()]
    numbers += [_empty_track(key, track, wording) for key, track in settings.own_tracks.items()]
    numbers += [f"{hack.printed(key)} {counter.start}" for key, counter in settings.own_counters.items()]
    return ", ".join(numbers)


def shared_numbers(wording: Wording) -> str:
    """The same for what the whole table shares."""
    hack, settings = wording.hack, wording.hack.settings
    numbers = [_empty_track(key, track, wording) for key, track in settings.shared_tracks.items()]
    numbers += [f"{hack.printed(key)} {counter.start}" for key, counter in settings.shared_counters.items()]
    return ", ".join(numbers)


def _starting_items(key: str, slots: Slots, wording: Wording) -> str:
    name = wording.hack.printed(key)
    if not any(item.table or item.slot for item in slots.start):
        return wording.label("zine_step_items", slot=name, dice=", ".join(item.die for item in slots.start))
    items = []
    for item in slots.start:
        table = item.table or slots.table
        title = wording.table_title(wording.hack.table(table)) if table else ""
        words = wording.label("zine_step_item_from", die=item.die, table=title) if title else item.die
        items.append(f"{words} ({wording.plain(item.slot)})" if item.slot else words)
    return wording.label("zine_step_rolled_items", slot=name, items="; ".join(items))


def item_steps(wording: Wording) -> list[str]:
    """For each kind of slot, a step in making a character: what they start with, and what the slots are called."""
    steps, named = [], named_slots(wording)
    for key, slots in wording.hack.settings.slots.items():
        sentences = [_starting_items(key, slots, wording)] if slots.start else []
        if key in named:
            sentences.append(named[key])
        if sentences:
            steps.append(" ".join(sentences))
    return steps


def licence_kind(licence: str) -> Literal["orc", "cc-by", "other"]:
    """Which notice a hack's `licence:` calls for. Any other licence is printed as it was typed."""
    name = licence.upper().replace("-", " ")
    if name.startswith("ORC"):
        return "orc"
    return "cc-by" if name in ("CC BY", "CC BY 4.0") else "other"
