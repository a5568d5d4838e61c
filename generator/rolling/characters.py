"""Characters, alone or as a party."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.dice import LADDER
from generator.errors import suggest
from generator.game.records import Bond, Character, Item, Named
from generator.hack.model import Hack
from generator.hack.picks import changed_die
from generator.rolling.picks import equip, fill_picks, preset_skills, starting_dice, starting_numbers
from generator.rolling.roller import Drawn, Roller
from generator.tables.model import Table, folded

_LEAN_WEIGHTS = (9, 5, 3)  # against 1 for a Skill that the occupation does not lean to


def give_ids(records: Sequence[Named], stem: str) -> None:
    taken = {record.id for record in records}
    free = (name for n in range(1, 2 * len(records) + 1) if (name := f"{stem}{n}") not in taken)
    for record in records:
        if record.lacks("id"):
            record.id = next(free)


def background_key(character: Character, roller: Roller) -> str:
    row = roller.source("occupations").find(character.occupation)
    return row.key if row else ""


def kit_table(character: Character, table: Table, hack: Hack) -> Table | None:
    """A pick's own version of a table."""
    names = (hack.option_table(option, table.name) for option in hack.chosen(character.picks))
    return next((hack.tables[name] for name in names if name in hack.tables), None)


def draw_leaning(
    roller: Roller, character: Character, table: Table, lean: int, path: str, taken: list[str], **renames: str
) -> Drawn:
    """From the occupation's own version of a table `lean` times in a hundred, and otherwise from the general one."""
    stream, hack = roller.stream(path), roller.hack
    if kits := kit_table(character, table, hack):
        return roller.draw(kits, stream, taken, **renames)
    own = roller.hack.background_tables.get((background_key(character, roller), folded(table.name)))
    if own and (stream.chance(lean) or not roller.has_fresh_row(table, taken)) and roller.has_fresh_row(own, taken):
        table = own
    return roller.draw(table, stream, taken, **renames)


def _as_printed(ratings: dict[str, str] | dict[str, int], keys: Sequence[str], hack: Hack) -> dict[str, str]:
    """Maps each typed name to the printed one, whatever its letter case, and by an old name too."""
    known = {name: hack.terms.key_as_typed(name) for name in ratings}
    return {name: hack.printed(key) if key in keys else name for name, key in known.items()}


def _skills(character: Character, path: str, others: Sequence[Character], roller: Roller) -> dict[str, str]:
    hack, settings = roller.hack, roller.hack.settings
    names = [hack.printed(key) for key in settings.skills]
    printed = _as_printed(character.skills, list(settings.skills), hack)
    skills = {printed[name]: die for name, die in character.skills.items()}
    presets, steps = preset_skills(character, hack)
    if strangers := [name for name in skills if name not in (*names, *presets)]:
        cause = f"{settings.name} has no skill `{strangers[0]}`, so this character's skills print as typed"
        roller.report.warn(cause, suggest(strangers[0], names), strangers[0])
        return skills
    given, skills = set(skills), presets | skills
    spread = next((each.spread for each in hack.chosen(character.picks).values() if each.spread), settings.spread)
    background = hack.backgrounds.get(background_key(character, roller))
    leans = [hack.skill_for(approach) for approach in background.leans] if background else []
    weights = dict(reversed(list(zip(leans, _LEAN_WEIGHTS, strict=False))))
    stream = roller.stream(f"{path}.skills")
    best = min(spread, key=LADDER.index, default="")
    bests = Counter(name for other in others for name, die in other.skills.items() if die == best)
    for die in (Counter(spread) - Counter(skills[name] for name in names if name in skills)).elements():
        if not (free := [name for name in names if name not in skills]):
            break
        if die == best:
            fewest = min(bests[name] for name in free)
            free = [name for name in free if bests[name] == fewest]
        skills[stream.weighted(free, (weights.get(name, 1) for name in free))] = die
    skills = dict.fromkeys(names, settings.base_die) | skills
    for name, change in steps:
        skills[name] = skills[name] if name in given else changed_die(skills[name], change)
    return skills


def _numbers(character: Character, path: str, roller: Roller) -> None:
    hack = roller.hack
    usual: dict[str, dict[str, Any]] = {"dice": starting_dice(character, hack)}
    usual |= {group: starting_numbers(character, hack, group, roller, path) for group in ("tracks", "counters")}
    for group, values in usual.items():
        given = getattr(character, group)
        printed = _as_printed(given, list(getattr(hack.settings, group)), hack)
        if values or group != "counters":
            setattr(character, group, values | {printed[name]: value for name, value in given.items()})


def _items(character: Character, path: str, others: Sequence[Character], roller: Roller) -> None:
    kinds = roller.hack.settings.slots
    first = next(iter(kinds), "")
    if character.lacks("items"):
        character.items = [
            Item(die=die) if key == first else Item(die=die, slot=key)
            for key, slots in kinds.items()
            if slots.table
            for die in slots.start
        ]
    for n, item in enumerate(character.items, 1):
        slots = kinds.get(roller.hack.terms.key_as_typed(item.slot or first))
        item.fill(die=slots.start[0] if slots and slots.start and n == 1 else item.die)
        if slots and slots.table and item.lacks("name"):
            taken = [each.name for holder in (character, *others) for each in holder.items]
            table = roller.hack.table(slots.table)
            item.name = draw_leaning(roller, character, table, slots.lean, f"{path}.items.{n}.name", taken).text


def _story(character: Character, path: str, others: Sequence[Character], roller: Roller) -> None:
    fields = roller.hack.settings.fields
    keys = {folded(key): key for key in fields}
    story = {keys.get(folded(key), key): text for key, text in character.story.items()}
    for key, field in fields.items():
        if not story.get(key):
            taken = [other.story.get(key, "") for other in others]
            table = roller.hack.table(field.table)
            story[key] = draw_leaning(roller, character, table, field.lean, f"{path}.story.{key}", taken).text
    for key, table in roller.hack.own_fields(character.picks).items():
        story[key] = story.get(key) or roller.draw(table, roller.stream(f"{path}.story.{key}")).text
    character.story = {key: story[key] for key in fields} | story


def _fill_character(character: Character, path: str, others: Sequence[Character], roller: Roller) -> None:
    roller.name(character, path, others)
    fill_picks(character, path, others, roller)
    if character.lacks("occupation"):
        table, taken = roller.source("occupations"), [other.occupation for other in others]
        table = kit_table(character, table, roller.hack) or table
        drawn = roller.draw(table, roller.stream(f"{path}.occupation"), taken)
        character.occupation = "" if "occupation" in roller.hack.terms.lacking else drawn.text
    character.skills = _skills(character, path, others, roller)
    _numbers(character, path, roller)
    equip(character, roller.hack, roller, path)
    _items(character, path, others, roller)
    _story(character, path, others, roller)


def neighbours(party: Sequence[Character], seat: int) -> list[str]:
    """The ids of those on the left and the right: one id at a table of two, and none alone."""
    ids = [party[(seat + step) % len(party)].id for step in (-1, 1)]
    return [other for other in dict.fromkeys(ids) if other != party[seat].id]


def _fill_bonds(party: Sequence[Character], roller: Roller) -> None:
    for seat, character in enumerate(party):
        if character.bonds or character.lacks("bonds"):
            have = [bond.other for bond in character.bonds]
            wanted = [other for other in neighbours(party, seat) if other not in have]
            new = [Bond(other=other) for other in wanted[: len(wanted) - have.count("")]]
            character.bonds = [*character.bonds, *new]
    for seat, character in enumerate(party, 1):
        for n, bond in enumerate(character.bonds, 1):
            if bond.lacks("text") and bond.other:
                taken = [each.text for member in party for each in member.bonds]
                stream = roller.stream(f"characters.{seat}.bonds.{n}.text")
                drawn = roller.draw(roller.source("bonds"), stream, taken, other=bond.other, pc=character.id)
                bond.fill(text=drawn.text, question=drawn.column("question"))


def fill_characters(characters: Sequence[Character], roller: Roller, as_party: bool) -> None:
    """A party's members are kept unlike each other, and are given bonds."""
    give_ids(characters, "pc")
    for seat, character in enumerate(characters, 1):
        others = [other for other in characters if other is not character] if as_party else []
        _fill_character(character, f"characters.{seat}", others, roller)
    if as_party and roller.hack.has_bonds:
        _fill_bonds(characters, roller)


def fill_spares(spares: Sequence[Character], party: Sequence[Character], roller: Roller) -> None:
    """Unlike the party and each other, and bonded to nobody."""
    for n, spare in enumerate(spares, 1):
        _fill_character(spare, f"spares.{n}", [other for other in (*party, *spares) if other is not spare], roller)
