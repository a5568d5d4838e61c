"""Rolls the references in a row: dice, other tables and named values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.dice import Dice, is_dice
from generator.errors import InputError, refusal, suggest
from generator.seeds import Stream
from generator.tables.grammar import ARTICLE_FILTERS, IN_LANGUAGE, Grammar, Language, starts_sentence
from generator.tables.model import PROPER_TAG, Row, Table, folded
from generator.tables.references import MAX_DEPTH, Guard, Reference, TextPart, parse, place_of, unparse

MAX_EXPANSIONS = 10_000
MAX_LETTERS = 1_000_000
PERSON = "person"
TAG_FILTER = "tag:"
UNIQUE_FILTER = "unique"
_OWN_TEXT = ""  # stands for a row's own text among the names of its columns
_CROWD = "crowd "  # starts a live reference that prints a number in words
_LINKS_SHOWN = 6


@dataclass
class Value:
    """Something rolled. It keeps its cells, so that a name given to it reads the same each time."""

    cells: dict[str, list[TextPart]] = field(default_factory=dict)  # by column; the row's own text is under ""
    row: Row | None = None
    person: tuple[str, str] | None = None  # name and pronouns
    is_name: bool = False  # it takes no article

    @property
    def is_proper_name(self) -> bool:
        """Whether it keeps its capital."""
        return self.is_name or self.person is not None or (self.row is not None and PROPER_TAG in self.row.tags)


class _Context(NamedTuple):
    """Where a reference stands."""

    text: str  # that holds it
    stream: Stream
    foreign: Language | None  # that of the text, if it is not the game's own
    chain: tuple[str, ...] = ()  # the references that led here

    def refusal(self, cause: str, fix: str, reference: Reference) -> InputError:
        return refusal(cause, fix, place_of(reference, self.text))


def tags_asked_for(filters: tuple[str, ...]) -> list[str]:
    """`${weapons|tag:sharp|a}` asks for `sharp`."""
    return [folded(name.removeprefix(TAG_FILTER)) for name in filters if name.startswith(TAG_FILTER)]


def wording_filters(filters: tuple[str, ...]) -> list[str]:
    """Those that change a row's words, as against those that choose the row."""
    return [name for name in filters if name != UNIQUE_FILTER and not name.startswith(TAG_FILTER)]


@dataclass
class Expander:
    """One roll's memory: what it has named and what it has drawn.

    References that `is_live` claims, such as terms and people, are left in the text for printing to resolve.
    """

    tables: Mapping[str, Table]
    grammar: Grammar
    is_live: Callable[[str], bool] = lambda name: False
    usable: Callable[[Row], bool] = lambda row: True
    foreign_language_of: Callable[[str], Language | None] = lambda text: None
    roll_person: Callable[[Stream], tuple[str, str]] | None = None
    renames: dict[str, str] = field(default_factory=dict)  # live references to point elsewhere: {"pc": "pc2"}
    named: dict[str, Value] = field(default_factory=dict)
    drawn: set[tuple[str, str]] = field(default_factory=set)  # each table's name, with a row's text
    rows_used: list[Row] = field(default_factory=list)  # by the latest call to `expand`
    _expansions: int = 0
    _letters: int = 0

    def expand(self, text: str, stream: Stream) -> str:
        """`${d4} tins for ${pc}` might give `3 tins for ${pc}`."""
        self.rows_used = []
        if "${" not in text:
            return text
        self._expansions = 0
        self._letters = 0
        return unparse(self._expand_parts(parse(text), _Context(text, stream, self.foreign_language_of(text))))

    def draw(self, table: Table, stream: Stream, filters: tuple[str, ...] = (), at: object = None) -> Row:
        """A usable row that suits the filters. If there is none, the error is placed `at` that value."""
        tags = set(tags_asked_for(filters))
        must_be_new = UNIQUE_FILTER in filters

        def fits(row: Row) -> bool:
            return tags <= row.tags and self.usable(row)

        def is_allowed(row: Row) -> bool:
            return fits(row) and not (must_be_new and (table.name, row.text) in self.drawn)

        if row := table.draw(stream, is_allowed):
            self.drawn.add((table.name, row.text))
            return row
        if count := len({row.text for row in table.rows if row.weight and fits(row)}):
            cause = f"table `{table.name}` has only {count} different rows, too few to draw again without a repeat"
            raise refusal(cause, "ask for fewer, allow repeats, or add rows", at)
        raise refusal(f"no row of table `{table.name}` can be used here", "add one, or rule out less", at)

    def _expand_parts(self, parts: tuple[TextPart, ...], context: _Context) -> list[TextPart]:
        done: list[TextPart] = []
        for part in parts:
            if isinstance(part, str):
                done.append(part)
            elif isinstance(part, Guard):
                done.append(replace(part, parts=tuple(self._expand_parts(part.parts, context))))
            elif self._is_left_for_printing(part):
                done.append(_with_language(self._renamed(part), done, context.foreign))
            else:
                self._append_in_sentence(done, self._roll(part, context), self._grammar_in(context))
        return _with_text_joined(done)

    def _grammar_in(self, context: _Context) -> Grammar:
        return context.foreign.grammar if context.foreign else self.grammar

    def _is_left_for_printing(self, reference: Reference) -> bool:
        name = reference.name
        return name in self.renames or (name not in self.named and self.is_live(name))

    def _renamed(self, reference: Reference) -> Reference:
        name, _, part = self.renames.get(reference.name, reference.name).partition(".")
        return replace(reference, name=name, part=part or reference.part)

    def _append_in_sentence(self, done: list[TextPart], rolled: list[TextPart], grammar: Grammar) -> None:
        """Gives what was rolled a capital if it starts a sentence, and makes an "a" before it "an" if need be."""
        before = done[-1] if done else None
        if isinstance(before, str) and rolled and isinstance(rolled[0], str):
            if starts_sentence(before):
                rolled = self._apply_filter("cap", rolled, None, is_proper_name=True)
            done[-1] = grammar.joined(before, str(rolled[0]))
        done += rolled

    def _roll(self, reference: Reference, context: _Context) -> list[TextPart]:
        context = context._replace(chain=(*context.chain, reference.name))
        self._expansions += 1
        self._check_limits(reference, context)
        value = self.named.get(reference.name) or self.named.get(reference.alias) or self._new_value(reference, context)
        if reference.alias:
            self.named[reference.alias] = value
        if value.row:
            self.rows_used.append(value.row)
        parts = self._cell(value, reference, context)
        for name in wording_filters(reference.filters):
            # The row's other columns are not the name, so they still take an article.
            if not (name in ARTICLE_FILTERS and value.is_name and _is_own_text(value, reference)):
                parts = self._apply_filter(name, parts, context.foreign, value.is_proper_name)
        self._letters += sum(len(str(part)) for part in parts)
        return parts

    def _check_limits(self, reference: Reference, context: _Context) -> None:
        if len(context.chain) > MAX_DEPTH:
            cause = f"references go past the limit of {MAX_DEPTH} deep: {' → '.join(context.chain[:_LINKS_SHOWN])} → …"
            raise context.refusal(cause, "give these tables more rows that refer to nothing", reference)
        if self._expansions > MAX_EXPANSIONS or self._letters > MAX_LETTERS:
            cause = f"one roll went past the limit of {MAX_EXPANSIONS:,} expansions or {MAX_LETTERS:,} letters"
            raise context.refusal(cause, "use fewer references a row", reference)

    def _new_value(self, reference: Reference, context: _Context) -> Value:
        name = reference.name
        if table := self.tables.get(folded(name)):
            row = self.draw(table, context.stream, reference.filters, context.text)
            return Value(row=row, is_name=row.is_name)
        if is_dice(name):
            total = Dice.parse(name, context.text).roll(context.stream)
            return Value({_OWN_TEXT: [str(total)]})
        if name == PERSON and self.roll_person:
            return Value(person=self.roll_person(context.stream))
        fix = f"name it first, as in ${{weapons as {name}}}, or {suggest(name, self.tables)}"
        raise context.refusal(f"nothing is called `{name}` in this roll", fix, reference)

    def _cell(self, value: Value, reference: Reference, context: _Context) -> list[TextPart]:
        """The part of the value that the reference asks for. A cell is rolled when it is first asked for."""
        if value.person:
            said = self._grammar_in(context).about(*value.person, reference.part)
            if said is not None:
                return [said]
        column = folded(reference.part)
        if column not in value.cells:
            written = _written_cell(value.row, reference, context)
            inside_the_cell = _Context(written, context.stream, self.foreign_language_of(written), context.chain)
            value.cells[column] = self._expand_parts(parse(written), inside_the_cell)
        return value.cells[column]

    def _apply_filter(
        self, name: str, parts: list[TextPart], foreign: Language | None, is_proper_name: bool
    ) -> list[TextPart]:
        """A filter works on the end of the text that it concerns; a live reference there takes it along."""
        if not parts:
            return parts
        if name == "sentence" and len(parts) > 1:
            last = parts[-1]
            has_punctuation = isinstance(last, str) and not last[-1:].isalnum()
            return [*self._apply_filter("cap", parts, foreign, is_proper_name), "" if has_punctuation else "."]
        grammar = foreign.grammar if foreign else self.grammar
        changed = list(parts)
        for index in _parts_concerned(name, len(parts)):
            part = parts[index]
            if isinstance(part, Reference):
                changed[index] = _with_language(part.filtered(name), [], foreign)
            elif isinstance(part, str):
                changed[index] = grammar.apply(name, part, is_proper_name)
        return changed


def _with_language(reference: Reference, before: list[TextPart], foreign: Language | None) -> Reference:
    """Notes on a live reference that its line is in another language, if that could change how it prints."""
    if not foreign or any(name.startswith(IN_LANGUAGE) for name in reference.filters):
        return reference
    words_before = before[-1].lower().split() if before and isinstance(before[-1], str) else []
    follows_an_article = bool(words_before) and words_before[-1] in foreign.grammar.indefinite
    is_pronoun_or_verb = (
        reference.part not in ("", "name") and foreign.grammar.about("", "", reference.part) is not None
    )
    is_inflected = reference.filters or is_pronoun_or_verb or follows_an_article or reference.name.startswith(_CROWD)
    return reference.filtered(IN_LANGUAGE + foreign.tag) if is_inflected else reference


def _is_own_text(value: Value, reference: Reference) -> bool:
    row = value.row
    return row is None or row.columns.get(folded(reference.part), row.text) == row.text


def _written_cell(row: Row | None, reference: Reference, context: _Context) -> str:
    column = folded(reference.part)
    cells = {_OWN_TEXT: row.text, **row.columns} if row else {}
    if column in cells:
        return cells[column]
    cause = f"`{reference.name}` has no `{reference.part}`"
    if row:
        cause += f" in row “{row.text}”"
    raise context.refusal(cause, suggest(column, row.columns if row else ()), reference)


def _parts_concerned(filter_name: str, count: int) -> range:
    """The positions of the parts that a filter changes: all of them, the last, or the first."""
    if filter_name in ("upper", "title"):
        return range(count)
    if filter_name == "plural":
        return range(count - 1, count)
    return range(1)


def _with_text_joined(parts: list[TextPart]) -> list[TextPart]:
    joined: list[TextPart] = []
    for part in parts:
        if joined and isinstance(part, str) and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    return joined
