"""Rolls that belong to no record: a table on its own, names for improvising, and a seed."""

import secrets

from generator.game.records import Person
from generator.hack.lint import ROW_PEOPLE
from generator.hack.model import Hack
from generator.rolling.roller import Roller
from generator.tables.expand import UNIQUE_FILTER
from generator.tables.model import Table, folded


def new_seed(hack: Hack) -> str:
    words = [row.text for row in hack.table(hack.settings.sources.seed_words).rows]
    return folded(f"{secrets.choice(words)} {secrets.choice(words)} {10 + secrets.randbelow(90)}")


def spare_people(roller: Roller, count: int, others: list[Person]) -> list[Person]:
    people = [Person() for _ in range(count)]
    for n, person in enumerate(people, 1):
        roller.name(person, f"names.{n}", [*others, *people])
    return people


def roll_table(table: Table, roller: Roller, count: int, unique: bool) -> list[dict[str, int | str]]:
    """Each result's roll, text and other columns."""
    memory, results = roller.expander(), []
    for n in range(1, count + 1):
        stream, expander = roller.stream(f"tables.{folded(table.name)}.{n}"), roller.expander()
        expander.is_live = lambda name: name in ROW_PEOPLE or roller.hack.is_game_word(name)
        row = memory.draw(table, stream, (UNIQUE_FILTER,) * unique)
        result: dict[str, int | str] = {"roll": table.roll_for(row, stream), "text": expander.expand(row.text, stream)}
        for name, cell in row.columns.items():
            result.setdefault(name, result["text"] if cell is row.text else expander.expand(cell, stream))
        results.append(result)
    return results
