"""Draws rows for one seed, each from a stream of its own."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.errors import Report, refusal
from generator.game.records import Person
from generator.hack.model import Hack
from generator.seeds import Stream
from generator.tables.expand import Expander
from generator.tables.model import Row, Table, folded

_TRIES = 20
_NAME_TRIES = 200
_NAME_STEM, _STEM_TRIES = 3, 4
_ID_IN_REFERENCE = re.compile(r"(?<=\$\{)[\w-]+")


def gist(text: str) -> str:
    """What two lines have in common if they are the same row, whomever it is about."""
    return _ID_IN_REFERENCE.sub("", text).casefold() if "${" in text else text.casefold()


@dataclass
class Drawn:
    row: Row
    text: str
    column: Callable[[str], str]


@dataclass
class Roller:
    hack: Hack
    seed: str
    rerolls: Mapping[str, int] = field(default_factory=dict)
    avoid: frozenset[str] = frozenset()
    report: Report = field(default_factory=Report)
    full_names: set[str] = field(default_factory=set)  # that are taken, in lower case
    absent: Sequence[Person] = ()  # who were rolled apart, and whose names are still kept clear of

    def stream(self, path: str) -> Stream:
        """Rerolling a part moves its own stream and those of the parts inside it, and no other."""
        counts = [f"{part}*{n}" for part, n in sorted(self.rerolls.items()) if f"{path}.".startswith(f"{part}.")]
        return Stream(self.seed, path, *counts)

    def token(self, path: str) -> str:
        """A short seed for a drawing."""
        stream = self.stream(path)
        return "".join(stream.choice(letters) for letters in ("bdfgklmprstvz", "aeiou") * 3)

    def allows(self, tags: Iterable[str]) -> bool:
        return not self.avoid or self.avoid.isdisjoint(map(folded, tags))

    def source(self, role: str) -> Table:
        return self.hack.table(getattr(self.hack.settings.sources, role))

    def expander(self, **renames: str) -> Expander:
        return Expander(
            self.hack.tables,
            self.hack.grammar,
            self.hack.is_game_word,
            lambda row: self.allows(row.tags),
            self._passer_by,
            renames,
        )

    def draw(
        self,
        table: Table,
        stream: Stream,
        taken: Iterable[str] = (),
        suits: Callable[[Row], bool] = lambda row: True,
        /,
        **renames: str,
    ) -> Drawn:
        """A row that suits and is not taken. When there is none, a repeat is better than a misfit."""
        used = set(map(gist, taken))
        for _ in range(_TRIES):
            row = (
                table.draw(stream, lambda row: self.allows(row.tags) and suits(row) and gist(row.text) not in used)
                or table.draw(stream, lambda row: self.allows(row.tags) and suits(row))
                or table.draw(stream, lambda row: self.allows(row.tags))
            )
            if row is None:
                raise refusal(f"--avoid rules out every row of table `{table.name}`", "avoid less, or add rows")
            expander = self.expander(**renames)
            text = expander.expand(row.text, stream)
            if gist(text) not in used or "${" not in row.text:
                break
        assert row
        columns = row.columns
        return Drawn(row, text, lambda name: expander.expand(columns.get(name, ""), stream))

    def has_fresh_row(self, table: Table, taken: Iterable[str]) -> bool:
        used = set(map(gist, taken))
        return any(self.allows(row.tags) and gist(row.text) not in used for row in table.rows)

    @cached_property
    def _name_tags(self) -> frozenset[str]:
        return frozenset(tag for row in self.source("given_names").rows for tag in row.tags)

    def _full_name(self, pronouns: str, stream: Stream, taken: Collection[str] = ()) -> str:
        tag = _first_word(pronouns)
        wanted = {tag} if tag in self._name_tags else self._name_tags & {next(iter(self.hack.grammar.pronouns), "")}
        # Farid and Farida would be confused at the table.
        stems = {word[:_NAME_STEM] for word in taken}
        for _ in range(_STEM_TRIES):
            given = self.draw(self.source("given_names"), stream, taken, lambda row: wanted <= row.tags or not row.tags)
            if given.text[:_NAME_STEM] not in stems:
                break
        return f"{given.text} {self.draw(self.source('family_names'), stream, [*taken, given.text]).text}"

    def _passer_by(self, stream: Stream) -> tuple[str, str]:
        pronouns = self.draw(self.source("pronouns"), stream).text
        return self._full_name(pronouns, stream), pronouns

    def name(self, person: Person, path: str, others: Iterable[Person]) -> None:
        """Gives a person the pronouns and name that they lack, suited to each other and unlike anyone else's."""
        if person.lacks("pronouns"):
            known = self.source("given_names").find(self.hack.grammar.short_name(person.name))
            tags = known.tags if known and not person.name.isdecimal() else frozenset()
            stream = self.stream(f"{path}.pronouns")
            person.pronouns = self.draw(
                self.source("pronouns"), stream, (), lambda row: not tags or _first_word(row.text) in tags
            ).text
        if person.lacks("name"):
            taken = [word for other in (*others, *self.absent) for word in other.name.split()]
            stream = self.stream(f"{path}.name")
            names = (self._full_name(person.pronouns, stream, taken) for _ in range(_NAME_TRIES))
            if not (name := next((each for each in names if each.casefold() not in self.full_names), "")):
                self.report.warn("there are too few names to give everyone their own", "add rows to the name tables")
            person.name = name or self._full_name(person.pronouns, stream, taken)
            self.full_names.add(person.name.casefold())


def _first_word(pronouns: str) -> str:
    return re.split(r"\W", pronouns.strip().casefold())[0]
