"""Draws rows and writes out their text for one seed. Each part of a game has a random stream of its own."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from generator.errors import Report, refusal
from generator.game.drafts import PersonDraft
from generator.game.leaves import is_within
from generator.game.text import GameText, Origin, Seed
from generator.hack.grammars import grammars_of
from generator.hack.model import Hack
from generator.hack.schema import Sources
from generator.seeds import Stream
from generator.tables.expand import Expander, Value
from generator.tables.model import PROPER_TAG, Row, Table, folded
from generator.tables.references import parse

_TRIES = 20
_ID_IN_REFERENCE = re.compile(r"(?<=\$\{)[\w-]+")
_SYLLABLE = ("bdfgklmprstvz", "aeiou")
_SYLLABLES_A_SEED = 3
_LARGEST_NUMBER = 100
_LETTERS_THAT_CONFUSE = 3  # Farid and Farida would be mixed up at the table
_TRIES_FOR_AN_UNLIKE_NAME = 4
_TRIES_FOR_A_PASSER_BY = 200


def gist(text: str) -> str:
    """What two lines have in common if they are the same row, whomever they are about."""
    return _ID_IN_REFERENCE.sub("", text).casefold() if "${" in text else text.casefold()


def first_pronoun(pronouns: str) -> str:
    """`she`, from `She/Her`. Given names are tagged with it."""
    return re.split(r"\W", pronouns.strip().casefold())[0]


def ways_to_call(names: Iterable[str | None]) -> set[str]:
    """Mary Ann Cole gives `mary`, `mary ann` and `mary ann cole`, since any of those may be her given name."""
    word_lists = [name.casefold().split() for name in names if name]
    return {" ".join(words[:count]) for words in word_lists for count in range(1, len(words) + 1)}


@dataclass
class Drawn:
    """A row that has been drawn, with its references rolled."""

    row: Row
    text: GameText
    _write_out: Callable[[str], GameText]
    inner_rows: Sequence[Row] = ()  # of other tables, which its text drew on

    def column(self, name: str) -> GameText | None:
        return self._write_out(self.row.columns.get(folded(name), "")) or None

    def number(self, column: str, default: float) -> float:
        text = self.column(column)
        try:
            return min(_LARGEST_NUMBER, max(0, float(text.replace(",", ".")))) if text else default
        except ValueError:
            raise refusal(f"`{column}` should be a number, not `{text}`", "write one, such as 2", text) from None


@dataclass
class Roller:
    hack: Hack
    seed: Seed
    rerolls: dict[str, int] = field(default_factory=dict)  # how often each path has been rolled again
    avoid: frozenset[str] = frozenset()
    report: Report = field(default_factory=Report)
    full_names: set[str] = field(default_factory=set)  # that are taken, in lower case
    compositions: Counter[str] = field(default_factory=Counter)  # how many of an event's covers have each
    spare_names: set[str] = field(default_factory=set)  # that are for the GM's screen, in lower case
    names_run_out: set[str] = field(default_factory=set)  # the wishes that `NamePool` can no longer meet
    passers_by: list[str] = field(default_factory=list)  # the names that `${person}` has given in this game
    names_in_game: Callable[[], Sequence[str]] = tuple  # of everyone in the game that is being rolled, as it stands
    people_beside: Callable[[PersonDraft], Sequence[PersonDraft]] = lambda person: ()  # who must not look like them

    @property
    def sources(self) -> Sources:
        """The name of the table that each part of a game is drawn from."""
        return self.hack.settings.sources

    def stream(self, path: str) -> Stream:
        """Rerolling a part moves its own stream and those of the parts inside it, and no other."""
        counts = [f"{part}*{count}" for part, count in self.rerolls.items() if is_within(path, part)]
        return Stream(self.seed, path, *sorted(counts, key=lambda each: each.rpartition("*")[0]))

    def count_reroll(self, path: str) -> None:
        self.rerolls[path] = self.rerolls.get(path, 0) + 1

    def drawing_seed(self, path: str) -> Seed:
        """A short word that fixes a map or a picture, such as `fidoti`."""
        stream = self.stream(path)
        return Seed("".join(stream.choice(letters) for letters in _SYLLABLE * _SYLLABLES_A_SEED))

    def subjects(self, tags: Iterable[str], *texts: str) -> frozenset[str]:
        """The tags, and those that the texts should have had: an author's slip must not break a promise."""
        mentioned = (tag for text in texts for tag in self.hack.subjects.mentions(text))
        return frozenset([*map(folded, tags), *mentioned])

    def allows(self, tags: Iterable[str], *texts: str) -> bool:
        return not self.avoid or self.avoid.isdisjoint(self.subjects(tags, *texts))

    def allows_row(self, row: Row) -> bool:
        return not self.avoid or self.allows(row.tags, *row.texts)

    def expander(self, renames: Mapping[str, str] | None = None) -> Expander:
        """`renames` says whom the text is about: with {"pc": "pc2"}, `${pc}` is written out as `${pc2}`."""
        return Expander(
            self.hack.tables,
            self.hack.grammar,
            is_live=self.hack.is_game_word,
            usable=self.allows_row,
            foreign_language_of=grammars_of(self.hack).foreign_language_of,
            roll_person=partial(self._passer_by, []),
            renames=dict(renames or {}),
        )

    def value_of(self, text: str, table_name: str) -> Value:
        """Something already rolled on that table, for `${location}` or `${premise}` to stand for."""
        if row := self.hack.table(table_name).find(text):
            is_name = row.is_name
        else:  # its row may have had references in it
            is_name = isinstance(text, GameText) and PROPER_TAG in text.origin.tags
        return Value({"": list(parse(text))}, is_name=is_name)

    def write_out(self, written: str, origin: Origin, expander: Expander, stream: Stream) -> GameText:
        """Rolls the references in a hack's text. The result carries the tags of every row that went into it."""
        words = expander.expand(written, stream)
        tags = self.subjects(origin.tags, written)
        for row in expander.rows_used:
            tags |= self.subjects(row.tags, row.text)
        return GameText.of(words, Origin(origin.source, tags))

    def draw(
        self,
        table: Table | str,
        stream: Stream,
        taken: Iterable[str | None] = (),
        suits: Callable[[Row], bool] = lambda row: True,
        renames: Mapping[str, str] | None = None,
        owner: str = "",
    ) -> Drawn:
        """A row that suits and is not taken. `owner` says whose table it is, if it is not the game's own."""
        table = self.hack.table(table) if isinstance(table, str) else table
        used = {gist(text) for text in taken if text}
        for _ in range(_TRIES):
            row = self._choose_row(table, stream, used, suits)
            drawn = self.write_out_row(table, row, stream, renames, owner)
            # A row that refers to other tables may still come out as something that is taken.
            if gist(drawn.text) not in used or "${" not in row.text:
                break
        return drawn

    def write_out_row(
        self, table: Table | str, row: Row, stream: Stream, renames: Mapping[str, str] | None = None, owner: str = ""
    ) -> Drawn:
        name = table if isinstance(table, str) else table.name
        origin = Origin(f"{owner}{folded(name)}/{row.rolls[0]}", row.tags)
        expander = self.expander(renames)
        text = self.write_out(row.text, origin, expander, stream)
        return Drawn(row, text, lambda cell: self.write_out(cell, origin, expander, stream), list(expander.rows_used))

    def _choose_row(self, table: Table, stream: Stream, used: set[str], suits: Callable[[Row], bool]) -> Row:
        """When no row is both fresh and suitable, a repeat is better than a misfit."""
        row = (
            table.draw(stream, lambda row: self.allows_row(row) and suits(row) and gist(row.text) not in used)
            or table.draw(stream, lambda row: self.allows_row(row) and suits(row))
            or table.draw(stream, self.allows_row)
        )
        if row is None:
            raise refusal(f"--avoid rules out every row of table `{table.name}`", "avoid less, or add rows")
        return row

    def has_fresh_row(self, table: Table, taken: Iterable[str | None]) -> bool:
        used = {gist(text) for text in taken if text}
        return any(self.allows_row(row) and gist(row.text) not in used for row in table.rows)

    @cached_property
    def _given_name_tags(self) -> frozenset[str]:
        return frozenset(tag for row in self.hack.table(self.sources.given_names).rows for tag in row.tags)

    @property
    def has_family_names(self) -> bool:
        """Without them everyone has one name."""
        return self.hack.has_table(self.sources.family_names)

    def suits_pronouns(self, pronouns: str) -> Callable[[Row], bool]:
        """A test for rows of given names."""
        # Pronouns that no name is tagged for get the names of the language's first set.
        fallback = next(iter(self.hack.grammar.pronouns), "")
        wanted = self._given_name_tags & {first_pronoun(pronouns)} or self._given_name_tags & {fallback}
        return lambda row: wanted <= row.tags or not row.tags

    def given_name(self, pronouns: str, stream: Stream, taken: Collection[str] = ()) -> GameText:
        """One that suits the pronouns, and if possible does not even begin like those taken."""
        beginnings = {word[:_LETTERS_THAT_CONFUSE] for word in taken}
        for _ in range(_TRIES_FOR_AN_UNLIKE_NAME):
            given = self.draw(self.sources.given_names, stream, taken, self.suits_pronouns(pronouns))
            if given.text[:_LETTERS_THAT_CONFUSE] not in beginnings:
                break
        return given.text

    def with_family_name(self, given: GameText, stream: Stream, taken: Collection[str] = ()) -> GameText:
        if not self.has_family_names:
            return given
        family = self.draw(self.sources.family_names, stream, [*taken, given])
        return GameText.of(f"{given} {family.text}", Origin(f"{given.origin.source}+{family.text.origin.source}"))

    def _passer_by(self, earlier: list[str], stream: Stream) -> tuple[str, str]:
        """The name and pronouns for a `${person}`. `earlier` has the given names of others in the same roll."""
        # Only a clash moves the name, so that a plot which is written out again has the same people in it.
        taken = ways_to_call([*earlier, *self.names_in_game()])
        for _ in range(_TRIES_FOR_A_PASSER_BY):
            pronouns = self.draw(self.sources.pronouns, stream).text
            given = self.given_name(pronouns, stream)
            if given.casefold() not in taken:
                break
        earlier.append(given)
        self.passers_by.append(given)
        return self.with_family_name(given, stream), pronouns
