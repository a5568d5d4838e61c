"""A character as the documents show one."""

from collections import Counter
from typing import NamedTuple

from generator.documents.printer import Printer
from generator.game.records import Bond, Character


class Line(NamedTuple):
    name: str
    note: str = ""
    die: str = ""
    size: int = 0
    mark: str = ""
    singular: str = ""


class Shape(NamedTuple):
    """All that a sheet's frame depends on."""

    skills: tuple[Line, ...]  # with the dice that step down like them
    spent_dice: tuple[Line, ...]
    tracks: tuple[Line, ...]
    counters: tuple[Line, ...]
    slots: tuple[Line, ...]
    picks: tuple[str, ...]
    spread: tuple[str, ...]  # the dice that a player has still to give out
    story_rows: int
    ability_letters: int  # rounded up, so that like characters share a frame
    has_bonds: bool
    is_form: bool  # to be filled in, by hand or on screen


def shape_of(character: Character, printer: Printer, is_form: bool = False) -> Shape:
    hack, settings, plain = printer.hack, printer.hack.settings, printer.wording.plain
    key = hack.terms.key_as_typed
    words = {
        name: each.words for option in hack.chosen(character.picks).values() for name, each in option.skills.items()
    }
    skills = [Line(name, plain(settings.skills.get(key(name)) or words.get(name, ""))) for name in character.skills]
    spent = []
    for name, die in character.dice.items():
        part = settings.dice.get(key(name))
        note = plain(part.note) if part else ""
        if part and part.steps:
            skills.append(Line(name, note))
        else:
            spent.append(Line(name, note, die))
    tracks = [
        Line(name, plain(track.note) if (track := settings.tracks.get(key(name))) else "", size=size)
        for name, size in character.tracks.items()
    ]
    slots = [
        Line(plain(f"${{{name}|plural}}"), plain(each.note), "", each.size, plain(each.mark), hack.printed(name))
        for name, each in settings.slots.items()
    ]
    counters = [
        Line(name, plain(counter.note) if (counter := settings.counters.get(key(name))) else "")
        for name in character.counters
    ]
    letters = sum(len(plain(name)) + len(plain(text)) + 50 for name, text in character.abilities.items())
    letters += sum(len(plain(each.text)) + 50 for each in hack.chosen(character.picks).values() if each.text)
    spread = next((each.spread for each in hack.chosen(character.picks).values() if each.spread), settings.spread)
    given = Counter(die for name, die in character.skills.items() if key(name) in settings.skills)
    return Shape(
        tuple(skills),
        tuple(spent),
        tuple(tracks),
        tuple(counters),
        tuple(slots),
        picks=tuple(character.picks.values()) if is_form or not character.name else (),
        spread=tuple((Counter(spread) - given).elements())[: given[""]],
        story_rows=len(character.story) + len(character.questions),
        ability_letters=-(-letters // 50) * 50,
        has_bonds=bool(character.bonds) or (not character.name and hack.has_bonds),
        is_form=is_form or not character.name,
    )


def sided_bonds(character: Character, party: list[Character]) -> list[tuple[str, Bond]]:
    """Each bond, with the label for where its other half sits."""
    ids = [member.id for member in party] if character.bonds else []
    if character.id not in ids or len(ids) < 3:
        return [("bond_beside", bond) for bond in character.bonds]
    seat = ids.index(character.id)
    sides = {ids[seat - 1]: "bond_right", ids[(seat + 1) % len(ids)]: "bond_left"}
    return [(sides.get(bond.other, "bond_beside"), bond) for bond in character.bonds]
