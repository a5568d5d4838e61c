"""A character's lines of story, and their bonds with those beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.game.drafts import BondDraft, CharacterDraft
from generator.game.leaves import is_edited
from generator.game.text import GameText, Id
from generator.rolling.characters.picks import occupation, picks
from generator.rolling.characters.seat import Seat
from generator.rolling.chosen import chosen_text
from generator.rolling.fields import Scope, rolled, rolled_entries
from generator.rolling.slots import Traits
from generator.tables.model import folded


def _story_keys(seat: Seat) -> list[str]:
    return [*seat.hack.settings.fields, *seat.hack.own_fields(seat.picks)]


def _put_in_order(seat: Seat, lines: dict[str, GameText]) -> None:
    fields = seat.hack.settings.fields
    seat.record.story = {key: lines[key] for key in fields if key in lines} | lines


@rolled(Seat, Traits(tops_up=True, is_fixed=True))
def story(seat: Seat) -> None:
    """Respells the keys that were typed, and drops a line that came with a Kit which they no longer have."""
    keys = {folded(key): key for key in _story_keys(seat)}
    kit_tables = {
        seat.hack.option_table(name, table) for _, name, option in seat.hack.options for table in option.tables
    }
    lines = {}
    for key, text in (seat.record.story or {}).items():
        is_from_another_kit = folded(key) not in keys and text.origin.source.partition("/")[0] in kit_tables
        if not is_from_another_kit:
            lines[keys.get(folded(key), key)] = text
    _put_in_order(seat, lines)


@rolled_entries(story, _story_keys, depends_on=[picks, occupation])
def story_line(seat: Seat, key: str) -> None:
    stream = seat.stream(f"story.{key}")
    if field := seat.hack.settings.fields.get(key):
        taken = [(other.story or {}).get(key) for other in seat.company]
        drawn = seat.draw_leaning(field.table, field.lean, stream, taken)
    else:
        drawn = seat.roller.draw(seat.hack.own_fields(seat.picks)[key], stream)
    _put_in_order(seat, (seat.record.story or {}) | {key: drawn.text})


@story_line.set_with(lambda hack: {folded(key): key for key in hack.settings.fields})
def _set_story_line(seat: Seat, key: str, value: str) -> bool:
    wanted = chosen_text(value, seat.roller)
    seat.record.story = {key: wanted} | (seat.record.story or {})
    return seat.record.story[key] == wanted


def neighbours(party: Sequence[CharacterDraft], index: int) -> list[Id]:
    """The ids of those on either side: one id at a table of two, and none alone."""
    beside = [party[(index + step) % len(party)] for step in (-1, 1)]
    return list(dict.fromkeys(other.id for other in beside if other.id and other is not party[index]))


def pair_neighbours(party: Sequence[CharacterDraft]) -> None:
    """Gives each character a bond for each neighbour, and drops rolled bonds with anyone who has moved away."""
    for index, character in enumerate(party):
        if character.bonds == []:
            continue  # someone has asked for none
        beside = neighbours(party, index)
        kept = [bond for bond in character.bonds or [] if bond.other in beside or is_edited(bond)]
        missing = [other for other in beside if all(bond.other != other for bond in kept)]
        # A bond typed with no `with:` stands for one of them.
        unaddressed = sum(bond.other is None for bond in kept)
        wanted = missing[: max(0, len(missing) - unaddressed)]
        character.bonds = [*kept, *(BondDraft(other=other) for other in wanted)]


@dataclass(frozen=True)
class Bonded(Scope[BondDraft]):
    seat: Seat


def bonds_of(seat: Seat) -> Iterator[Bonded]:
    for n, bond in enumerate(seat.record.bonds or [], 1):
        yield Bonded(bond, seat.position.at("bonds").at(n, bond.own_id), seat.roller, seat)


@rolled(Bonded, Traits(brings=("question",), is_headline=True))
def text(bond: Bonded) -> None:
    seat, other = bond.seat, bond.record.other
    if other is None:
        return
    taken = [each.text for member in (seat.record, *seat.company) for each in member.bonds or []]
    renames = {"other": other, "pc": seat.record.id or ""}
    drawn = bond.roller.draw(bond.roller.sources.bonds, bond.stream("text"), taken, renames=renames)
    bond.record.text = drawn.text
    bond.record.question = bond.record.question or drawn.column("question")
