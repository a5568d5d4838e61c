"""A spare character, for a player who loses theirs, and as company for one who plays alone."""

from collections.abc import Iterator

from generator.game.drafts import CharacterDraft
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.characters.seat import Seat
from generator.rolling.people import give_ids

REPLACEMENT_STEM = "newcomer"


def add_replacement(adventure: AdventureScope) -> None:
    adventure.record.replacement = adventure.record.replacement or CharacterDraft()
    give_ids([adventure.record.replacement], REPLACEMENT_STEM)


def replacement_of(adventure: AdventureScope) -> Iterator[Seat]:
    if character := adventure.record.replacement:
        yield Seat(character, adventure.position.at("replacement"), adventure.roller, adventure.party)
