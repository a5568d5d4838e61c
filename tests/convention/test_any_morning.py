"""Random changes to the sign-up sheet and edits to event.yaml, in any order."""

import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest

from tests.convention.events import EVENT, rewrite, update
from tests.support import run

OCCUPATIONS = ["", "", "Nurse", "Chef", "Farmer"]


@dataclass
class Booked:
    number: int
    slot: str
    gm: str
    players: dict  # each with the occupation that they want


@dataclass
class Morning:
    dice: random.Random
    tables: list = field(default_factory=list)
    typed: list = field(default_factory=list)  # words that must stay in the file
    numbers: count = field(default_factory=lambda: count(1))

    def word(self, stem):
        return f"{stem} {next(self.numbers)}x"

    def rows(self):
        return [
            f"{table.number},{table.slot},{table.gm},{player},,{wish}"
            for table in self.tables
            for player, wish in table.players.items() or [("", "")]
        ]

    def in_slot(self, slot):
        return [table for table in self.tables if table.slot == slot]

    def can_seat(self, player, table):
        return len(table.players) < 4 and not any(player in each.players for each in self.in_slot(table.slot))

    # Changes to the sheet. Each returns the tables that it touches.

    def add_table(self, slot=None):
        slot = slot or self.dice.choice(self.tables).slot
        busy = {table.gm for table in self.in_slot(slot)}
        gm = self.dice.choice([*({table.gm: 0 for table in self.tables if table.gm not in busy}), self.word("GM")])
        self.tables.append(Booked(next(self.numbers), slot, gm, {self.word("Player"): "", self.word("Player"): ""}))
        return [self.tables[-1]]

    def drop_table(self):
        return [self.tables.pop(self.dice.randrange(len(self.tables)))] if len(self.tables) > 2 else []

    def add_player(self):
        table = self.dice.choice(self.tables)
        player = self.dice.choice([self.word("Player"), *self.dice.choice(self.tables).players])
        if self.can_seat(player, table):
            table.players[player] = self.dice.choice(OCCUPATIONS)
        return [table]

    def drop_player(self):
        table = self.dice.choice(self.tables)
        if table.players:
            del table.players[self.dice.choice(list(table.players))]
        return [table]

    def move_player(self):
        old, new = self.dice.sample(self.tables, 2)
        if old.players:
            player = self.dice.choice(list(old.players))
            wish = old.players.pop(player)
            (new if self.can_seat(player, new) else old).players[player] = wish
        return [old, new]

    def rename_player(self):
        table = self.dice.choice(self.tables)
        if table.players:
            player = self.dice.choice(list(table.players))
            table.players[self.dice.choice([f"{player} {self.word('Jr')}", self.word("Other")])] = table.players.pop(
                player
            )
        return [table]

    def change_wish(self):
        table = self.dice.choice(self.tables)
        table.players = {player: self.dice.choice(OCCUPATIONS) for player in table.players}
        return [table]

    def change_gm(self):
        one = self.dice.choice(self.tables)
        other = self.dice.choice(self.in_slot(one.slot))
        one.gm, other.gm = (self.word("GM"),) * 2 if one is other else (other.gm, one.gm)
        return [one, other]

    def move_slot(self):
        tables = self.in_slot(self.dice.choice(self.tables).slot)
        slot = f"{tables[0].slot[:3]} 10:{next(self.numbers) % 60:02}"
        for table in tables:
            table.slot = slot
        return tables

    # Edits to one table in the file.

    def type_in(self, stem):
        self.typed.append(self.word(stem))
        return self.typed[-1]

    def edit_a_habit(self, table):
        self.dice.choice(table["characters"])["story"]["habit"] = self.type_in("Habit")

    def edit_a_bond(self, table):
        for bond in self.dice.choice(table["characters"]).get("bonds", [])[:1]:
            bond["text"] = f"{self.type_in('Bond')} ${{{bond['with']}}}" if "with" in bond else bond["text"]

    def edit_a_moment(self, table):
        for moment in table.get("mission", table).get("moments", [])[:1]:
            if "who" in moment and "Moment" not in moment["text"]:
                moment["text"] = f"{self.type_in('Moment')} ${{{moment['who']}}}"

    def add_a_note(self, table):
        table.get("mission", table).setdefault("notes", []).append(self.type_in("Note"))

    def add_a_walk_in(self, table):
        if len(table["characters"]) < 4:
            table["characters"].append({"player": self.type_in("Walker")})

    def edit(self, tables):
        """Returns the id of the table that it touched."""
        table, before = self.dice.choice(tables), set(self.typed)
        edits = [self.edit_a_habit, self.edit_a_bond, self.edit_a_moment, self.add_a_note, self.add_a_walk_in]
        self.dice.choice(edits)(table)
        # One edit may be typed over another.
        self.typed = [each for each in self.typed if each not in before or each in str(tables) or each in self.retired]
        return table["id"]

    @property
    def retired(self):
        return EVENT.read_text(encoding="utf-8").partition("\nretired:")[2]

    def change_the_sheet(self):
        changes = [self.add_table, self.drop_table, self.add_player, self.drop_player, self.move_player]
        changes += [self.move_player, self.rename_player, self.change_wish, self.change_gm, self.move_slot]
        return [table for change in self.dice.sample(changes, self.dice.randint(1, 3)) for table in change()]


def play(seed, rounds, pages_of):
    """`pages_of` gives what stands for each table's pages, by its number."""
    morning = Morning(random.Random(seed))
    for slot in ("Sat 10:00", "Sat 10:00", "Sun 10:00", "Sun 10:00"):
        morning.add_table(slot)
    opened = update(morning.rows())
    for _ in range(rounds):
        pages, edited = pages_of(opened), set()
        if morning.dice.random() < 0.7:
            rewrite(lambda tables: edited.add(morning.edit(tables)))  # noqa: B023
        touched = {str(table.number) for table in morning.change_the_sheet()}
        touched |= {table.sitting.table for table in opened.tables if table.sitting.id in edited}
        opened = update(morning.rows())

        seats = Counter((table.sitting.slot, each.player) for table in opened.tables for each in table.game.characters)
        assert all(times == 1 for (_, player), times in seats.items() if player)
        at_table = {table.sitting.table: table for table in opened.tables}
        assert at_table.keys() == {str(table.number) for table in morning.tables}
        for booked in morning.tables:
            sitting, game = at_table[str(booked.number)].sitting, at_table[str(booked.number)].game
            occupations = {str(each.player): each.occupation for each in game.characters if each.player}
            assert (sitting.slot, sitting.gm) == (booked.slot, booked.gm)
            assert {player for player in occupations if "Walker" not in player} == booked.players.keys()
            assert all(occupations[player] == wish for player, wish in booked.players.items() if wish)
        text = EVENT.read_text(encoding="utf-8")
        assert [words for words in morning.typed if words not in text] == []
        now = pages_of(opened)
        assert [number for number in now.keys() - touched if now[number] != pages[number]] == []


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 40))])
def test_nobody_sits_twice_no_edit_is_lost_and_other_tables_stay(seed):
    def all_that_is_printed(opened):
        return {table.sitting.table: (table.game, table.sitting.spares, table.screen_names) for table in opened.tables}

    play(seed, 8, all_that_is_printed)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(100, 103))
def test_untouched_tables_keep_their_bytes(seed):
    def bytes_printed(opened):
        run("convention", EVENT, "--parts", "divider,sheets,tents")
        return {
            path.stem.rpartition("-")[2].lstrip("0"): path.read_bytes() for path in Path("kit/by-table").glob("*.pdf")
        }

    play(seed, 6, bytes_printed)
