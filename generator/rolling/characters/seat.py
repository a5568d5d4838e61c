"""A character among the others at the table, and the tables that suit them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from generator.game.drafts import CharacterDraft
from generator.hack.model import Hack
from generator.hack.picks import Option
from generator.rolling.people import PersonScope
from generator.rolling.roller import Drawn
from generator.seeds import Stream
from generator.tables.model import Table, folded


@dataclass(frozen=True)
class Seat(PersonScope[CharacterDraft]):
    company: Sequence[CharacterDraft]  # the rest of the party, whom this one is kept unlike

    @property
    def picks(self) -> Mapping[str, str]:
        return self.record.picks or {}

    @property
    def options(self) -> list[Option]:
        """The Kit, and whatever else has been picked."""
        return list(self.hack.chosen(self.picks).values())

    @property
    def background_key(self) -> str:
        row = self.hack.table(self.roller.sources.occupations).find(self.record.occupation or "")
        return row.key if row else ""

    def kit_table(self, table: Table) -> Table | None:
        """A pick's own version of a table."""
        names = (self.hack.option_table(option, table.name) for option in self.hack.chosen(self.picks))
        return next((self.hack.tables[name] for name in names if name in self.hack.tables), None)

    def draw_leaning(self, table_name: str, lean: int, stream: Stream, taken: Sequence[str | None]) -> Drawn:
        """From the occupation's own version of a table `lean` times in a hundred, and otherwise from the game's."""
        roller, table = self.roller, self.hack.table(table_name)
        renames = {"pc": self.record.id or ""}
        if kit_table := self.kit_table(table):
            return roller.draw(kit_table, stream, taken, renames=renames)
        own = self.hack.background_tables.get((self.background_key, folded(table.name)))
        if own:
            leans = stream.chance(lean) or not roller.has_fresh_row(table, taken)
            if leans and roller.has_fresh_row(own, taken):
                return roller.draw(own, stream, taken, renames=renames, owner=f"backgrounds/{self.background_key}/")
        return roller.draw(table, stream, taken, renames=renames)


def spellings_of(keys: Iterable[str], hack: Hack) -> dict[str, str]:
    """Every name that these terms have had, as `--set` looks it up, with its key. Today's names come first."""
    wanted = list(keys)
    names = {folded(hack.printed(key)): key for key in wanted}
    former = {**{key: key for key in wanted}, **hack.terms.former}
    return names | {folded(name): key for name, key in former.items() if key in wanted and folded(name) not in names}
