"""The fields that every person has, whether a player's character or one of the cast."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from generator.game.drafts import NamedDraft, PersonDraft
from generator.game.leaves import Position
from generator.game.records import Person
from generator.game.text import NO_TEXT, Id
from generator.rolling.chosen import chosen_name
from generator.rolling.fields import Scope, rolled, slots_of
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller, first_pronoun
from generator.rolling.slots import Traits

P_co = TypeVar("P_co", bound=PersonDraft, covariant=True)
_TRIES_FOR_A_FREE_NAME = 200


def give_ids(records: Sequence[NamedDraft], stem: str) -> None:
    """Gives each record that has no id the first that is free: pc1, pc2 and so on."""
    taken = {record.id for record in records}
    free = (Id(f"{stem}{n}") for n in count(1) if f"{stem}{n}" not in taken)
    for record in records:
        if record.id is None:
            record.id = next(free)


@dataclass(frozen=True)
class PersonScope(Scope[P_co]):
    company: Sequence[PersonDraft]  # whose names this one's must not be confused with


@rolled(PersonScope[PersonDraft])
def pronouns(person: PersonScope[PersonDraft]) -> None:
    """If they have been given a name that the hack knows, the pronouns suit it."""
    roller, typed_name = person.roller, person.record.name or ""
    known = person.hack.table(roller.sources.given_names).find(person.hack.grammar.short_name(typed_name))
    tags = known.tags if known and not typed_name.isdecimal() else frozenset()
    drawn = roller.draw(
        roller.sources.pronouns,
        person.stream("pronouns"),
        suits=lambda row: not tags or first_pronoun(row.text) in tags,
    )
    person.record.pronouns = drawn.text


@rolled(PersonScope[PersonDraft], Traits(is_headline=True), suits=[pronouns])
def name(person: PersonScope[PersonDraft]) -> None:
    roller, stream = person.roller, person.stream("name")
    others = [*(other.name for other in person.company), *roller.other_names]
    taken = [word for other in others if other for word in (other, *other.split())]
    for _ in range(_TRIES_FOR_A_FREE_NAME):
        full_name = roller.full_name(person.record.pronouns or "", stream, taken)
        if full_name.casefold() not in roller.full_names:
            break
    if roller.has_family_names:
        is_repeat = full_name.casefold() in roller.full_names
        roller.full_names.add(full_name.casefold())
    else:
        is_repeat = full_name in others  # a single name may come up again in another game
    if is_repeat:
        roller.report.warn("there are too few names to give everyone their own", "add rows to the name tables")
    person.record.name = full_name


def roll_spare_names(roller: Roller, how_many: int, company: Sequence[PersonDraft]) -> list[Person]:
    """People who are in no game, for a GM to improvise with."""
    people = [PersonDraft() for _ in range(how_many)]
    for n, person in enumerate(people, 1):
        scope = PersonScope(person, Position().at("names").at(n), roller, [*company, *people])
        Revision().fill(slots_of([pronouns, name], scope), roller)
    roller.full_names.update(each.name.casefold() for each in people if each.name)
    return [Person(name=each.name or NO_TEXT, pronouns=each.pronouns or NO_TEXT) for each in people]


@pronouns.set_with()
def _set_pronouns(person: PersonScope[PersonDraft], key: str, value: str) -> bool:
    person.record.pronouns = person.record.pronouns or chosen_name(value)
    return person.record.pronouns == value


@name.set_with()
def _set_name(person: PersonScope[PersonDraft], key: str, value: str) -> bool:
    person.record.name = person.record.name or chosen_name(value)
    return person.record.name == value
