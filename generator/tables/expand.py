"""Rolls the references in a row: dice, other tables and named values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from generator.dice import Dice, is_dice
from generator.errors import refusal, suggest
from generator.seeds import Stream
from generator.tables.grammar import Grammar, starts_sentence
from generator.tables.model import Row, Table, folded
from generator.tables.references import MAX_DEPTH, Guard, Part, Reference, parse, place_of, unparse

MAX_EXPANSIONS = 10_000
MAX_LETTERS = 1_000_000
PERSON = "person"
TAG_FILTER = "tag:"
UNIQUE_FILTER = "unique"


@dataclass
class Value:
    """Something rolled. It keeps its cells, so that a name given to it reads the same each time."""

    cells: dict[str, list[Part]] = field(default_factory=dict)  # the row's own text is under ""
    row: Row | None = None
    person: tuple[str, str] | None = None  # name and pronouns


@dataclass
class Expander:
    """One roll's memory: what it has named and what it has drawn.

    References that `is_live` claims, such as terms and people, are left in the text for printing to resolve.
    """

    tables: Mapping[str, Table]
    grammar: Grammar
    is_live: Callable[[str], bool] = lambda name: False
    usable: Callable[[Row], bool] = lambda row: True
    roll_person: Callable[[Stream], tuple[str, str]] | None = None
    renames: dict[str, str] = field(default_factory=dict)
    named: dict[str, Value] = field(default_factory=dict)
    drawn: set[tuple[str, str]] = field(default_factory=set)
    rows_used: list[Row] = field(default_factory=list)  # by the latest call to `expand`
    _expansions: int = 0
    _letters: int = 0

    def expand(self, text: str, stream: Stream) -> str:
        self.rows_used = []
        if "${" not in text:
            return text
        self._expansions = self._letters = 0
        return unparse(self._parts(parse(text), text, stream, ()))

    def draw(self, table: Table, stream: Stream, filters: tuple[str, ...] = (), at: object = None) -> Row:
        tags = {folded(name.removeprefix(TAG_FILTER)) for name in filters if name.startswith(TAG_FILTER)}
        unique = UNIQUE_FILTER in filters

        def fits(row: Row) -> bool:
            return tags <= row.tags and self.usable(row)

        row = table.draw(stream, lambda row: fits(row) and not (unique and (table.name, row.text) in self.drawn))
        if row is None:
            if count := len({row.text for row in table.rows if fits(row)}):
                cause = f"table `{table.name}` has only {count} different rows, too few to draw again without a repeat"
                raise refusal(cause, "ask for fewer, allow repeats, or add rows", at)
            raise refusal(f"no row of table `{table.name}` can be used here", "add one, or rule out less", at)
        self.drawn.add((table.name, row.text))
        return row

    def _parts(self, parts: tuple[Part, ...], text: str, stream: Stream, chain: tuple[str, ...]) -> list[Part]:
        done: list[Part] = []
        for part in parts:
            if isinstance(part, Guard):
                done.append(replace(part, parts=tuple(self._parts(part.parts, text, stream, chain))))
            elif isinstance(part, str):
                done.append(part)
            elif part.name in self.renames or (part.name not in self.named and self.is_live(part.name)):
                name, _, piece = self.renames.get(part.name, part.name).partition(".")
                done.append(replace(part, name=name, part=piece or part.part))
            else:
                new = self._rolled(part, text, stream, chain)
                if done and new and isinstance(done[-1], str) and isinstance(new[0], str):
                    if starts_sentence(done[-1]):
                        new = self._filtered("cap", new, True)
                    done[-1] = self.grammar.joined(done[-1], str(new[0]))
                done += new
        return _merged(done)

    def _rolled(self, reference: Reference, text: str, stream: Stream, chain: tuple[str, ...]) -> list[Part]:
        chain = (*chain, reference.name)
        self._expansions += 1
        if len(chain) > MAX_DEPTH:
            cause = f"references go past the limit of {MAX_DEPTH} deep: {' → '.join(chain[:6])} → …"
            raise refusal(cause, "give these tables more rows that refer to nothing", place_of(reference, text))
        if self._expansions > MAX_EXPANSIONS or self._letters > MAX_LETTERS:
            cause = f"one roll went past the limit of {MAX_EXPANSIONS:,} expansions or {MAX_LETTERS:,} letters"
            raise refusal(cause, "use fewer references a row", place_of(reference, text))
        value = self.named.get(reference.name) or self.named.get(reference.alias)
        value = value or self._value(reference, text, stream)
        if reference.alias:
            self.named[reference.alias] = value
        if value.row:
            self.rows_used.append(value.row)
        parts = self._cell(value, reference, text, stream, chain)
        proper = bool(value.person or (value.row and "proper" in value.row.tags))
        for name in reference.filters:
            if name != UNIQUE_FILTER and not name.startswith(TAG_FILTER):
                parts = self._filtered(name, parts, proper)
        self._letters += sum(len(str(part)) for part in parts)
        return parts

    def _value(self, reference: Reference, text: str, stream: Stream) -> Value:
        if table := self.tables.get(folded(reference.name)):
            return Value(row=self.draw(table, stream, reference.filters, text))
        if is_dice(reference.name):
            return Value({"": [str(Dice.parse(reference.name, text).roll(stream))]})
        if reference.name == PERSON and self.roll_person:
            return Value(person=self.roll_person(stream))
        fix = f"name it first, as in ${{weapons as {reference.name}}}, or {suggest(reference.name, self.tables)}"
        raise refusal(f"nothing is called `{reference.name}` in this roll", fix, place_of(reference, text))

    def _cell(
        self, value: Value, reference: Reference, text: str, stream: Stream, chain: tuple[str, ...]
    ) -> list[Part]:
        if value.person and (said := self.grammar.about(*value.person, reference.part)) is not None:
            return [said]
        column = folded(reference.part)
        if column not in value.cells:
            cells = {"": value.row.text, **value.row.columns} if value.row else {}
            if column not in cells:
                cause = f"`{reference.name}` has no `{reference.part}`" + (f" in row “{cells['']}”" if cells else "")
                raise refusal(cause, suggest(column, list(cells)[1:]), place_of(reference, text))
            value.cells[column] = self._parts(parse(cells[column]), cells[column], stream, chain)
        return value.cells[column]

    def _filtered(self, name: str, parts: list[Part], proper: bool) -> list[Part]:
        """A filter works on the end of the text that it concerns; a live reference there takes it along."""
        if not parts:
            return parts
        if name == "sentence" and len(parts) > 1:
            stop = "." if not isinstance(parts[-1], str) or parts[-1][-1:].isalnum() else ""
            return [*self._filtered("cap", parts, proper), stop]
        changed = list(parts)
        for index in range(len(parts)) if name in ("upper", "title") else [-1 if name == "plural" else 0]:
            part = parts[index]
            if isinstance(part, Reference):
                changed[index] = part.filtered(name)
            elif isinstance(part, str):
                changed[index] = self.grammar.apply(name, part, proper)
        return changed


def _merged(parts: list[Part]) -> list[Part]:
    merged: list[Part] = []
    for part in parts:
        if merged and isinstance(part, str) and isinstance(merged[-1], str):
            merged[-1] += part
        else:
            merged.append(part)
    return merged
