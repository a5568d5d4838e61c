"""Stops a run before any layout if someone's name would print as boxes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.errors import Report
from generator.game.records import Character, Game, Person
from generator.press.layout import Press
from generator.press.missing_letters import describe_letter, how_to_install, is_a_letter

if TYPE_CHECKING:  # one game prints without loading anything of an event's
    from generator.convention.records import Table


class _Name(NamedTuple):
    text: str
    whose: str  # such as "the player"
    table: str = ""


def check_names(game: Game, press: Press) -> None:
    """Raises an InputError with a problem for each player, character or other person whose name cannot be printed."""
    _check(_names_in(game), press)


def check_event_names(event_name: str, tables: Sequence["Table"], press: Press) -> None:
    """The same for every table, and for the names of the event, its GMs, its slots and its tables."""
    names = [_Name(event_name, "the event's name")]
    for table in tables:
        sitting = table.sitting
        label = f"table {sitting.table} ({sitting.slot})" if sitting.slot else f"table {sitting.table}"
        names += [_Name(sitting.table, "the table"), _Name(sitting.slot, "the slot")]
        at_table = [_Name(sitting.gm, "the GM"), *_names_in(table.game, sitting.spares)]
        names += [name._replace(table=label) for name in at_table]
    _check(names, press)


def _names_in(game: Game, spares: Sequence[Character] = ()) -> Iterator[_Name]:
    for person in (*game.named, *spares):
        if isinstance(person, Character):
            yield _Name(person.player, "the player")
            yield _Name(person.player_pronouns, f"{person.player or person.name}'s pronouns")
        if isinstance(person, Person):
            yield _Name(person.name, "the character")


def _check(names: Iterable[_Name], press: Press) -> None:
    tables_of: dict[_Name, list[str]] = {}  # someone who plays all day is named once
    for name in names:
        tables_of.setdefault(name._replace(table=""), []).append(name.table)
    missing = {name: letters for name in tables_of if (letters := press.missing_letters(name.text))}
    if not missing:
        return

    # Every problem gives the same line, so that running any one of them mends them all.
    install = how_to_install(letter for letters in missing.values() for letter in letters if is_a_letter(letter))
    report = Report()
    for name, letters in missing.items():
        tables = " and ".join(dict.fromkeys(filter(None, tables_of[name])))
        who = f"{name.whose} “{name.text}” at {tables}" if tables else f"{name.whose} “{name.text}”"
        stray = next((letter for letter in letters if not is_a_letter(letter)), None)
        cause = f"{who} would print with boxes: no font here has {describe_letter(stray or letters[0])}"
        report.error(cause, "that is no letter, so type the name again without it" if stray else install, name.text)
    report.stop_on_errors()
