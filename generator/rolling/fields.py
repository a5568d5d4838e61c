"""How a rolled field is declared. Each is declared once, as a function named after it:

    @rolled(Seat, depends_on=[picks])
    def occupation(seat: Seat) -> None:
        seat.record.occupation = ...

A *recipe* lists such fields in the order that they are rolled. Walking a recipe over a draft gives its *slots*: one for
each field of each record. Rolling, `--set`, `reroll`, `--avoid` and the reading of edits all work on those.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar, get_args

from generator.game.drafts import Draft
from generator.game.leaves import Position
from generator.hack.model import Hack
from generator.rolling.roller import Roller
from generator.rolling.slots import Entry, Slot, Traits
from generator.seeds import Stream
from generator.yaml.models import keys_of

D_co = TypeVar("D_co", bound=Draft, covariant=True)


@dataclass(frozen=True)
class Scope(Generic[D_co]):
    """One record, and whatever else its fields need to know. Each kind of record adds its own surroundings."""

    record: D_co
    position: Position
    roller: Roller

    @property
    def hack(self) -> Hack:
        return self.roller.hack

    def path_of(self, key: str) -> str:
        return f"{self.position.path}.{key}"

    def stream(self, key: str) -> Stream:
        return self.roller.stream(self.path_of(key))

    def was_rerolled(self, key: str) -> bool:
        """Whether someone has asked for something else here, and not only for all that is around it."""
        return self.path_of(key) in self.roller.rerolls


S = TypeVar("S", bound=Scope[Draft])
S_contra = TypeVar("S_contra", bound=Scope[Draft], contravariant=True)
Inner = TypeVar("Inner", bound=Scope[Draft])

# Gives the addresses of what a field depends on. A Field is one too: it gives its own, in the same record.
Dependency = Callable[[S], Iterable[str]]


class Step(Protocol[S_contra]):
    def slots(self, scope: S_contra, is_rolling: bool) -> Iterator[Slot]: ...


Recipe = Sequence[Step[S]]


def slots_of(recipe: Recipe[S], scope: S, is_rolling: bool = False) -> Iterator[Slot]:
    """Each slot is made only when it is reached, so that it sees whatever was rolled before it."""
    for step in recipe:
        yield from step.slots(scope, is_rolling)


@dataclass(frozen=True)
class Setting(Generic[S]):
    """How `--set` fixes a field."""

    names: Callable[[Hack], Mapping[str, str]]  # each name that people may type, with the key that it means
    put: Callable[[S, str, str], bool]  # takes the key and the value, and says whether the record now has that


@dataclass(eq=False)
class Field(Generic[S]):
    name: str  # the record's attribute
    key: str  # as it is written in a path
    roll: Callable[[S, Entry | None], None]
    traits: Traits
    depends_on: Sequence[Dependency[S]] = ()
    suits: Sequence[Dependency[S]] = ()
    copies: Dependency[S] | None = None
    entries: Callable[[S], Iterable[Entry]] | None = None
    settings: list[Setting[S]] = field(default_factory=list)

    def __call__(self, scope: Scope[Draft]) -> list[str]:
        return [scope.position.at(self.key).address]

    def slots(self, scope: S, is_rolling: bool) -> Iterator[Slot]:
        for entry in list(self.entries(scope)) if self.entries else [None]:
            yield self._slot(scope, entry)

    def _slot(self, scope: S, entry: Entry | None) -> Slot:
        return Slot(
            scope.record,
            scope.position,
            self.name,
            self.key,
            entry,
            self.traits,
            roll=lambda: self.roll(scope, entry),
            depends_on=lambda: _addresses([*self.depends_on, self.copies], scope),
            suits=lambda: _addresses(self.suits, scope),
            copies=lambda: _addresses([self.copies], scope),
        )

    def set_with(
        self, names: Callable[[Hack], Mapping[str, str]] | None = None
    ) -> Callable[[Callable[[S, str, str], bool]], Callable[[S, str, str], bool]]:
        """Declares how `--set` fixes this field. It goes by the field's own key, unless `names` gives others."""

        def declare(put: Callable[[S, str, str], bool]) -> Callable[[S, str, str], bool]:
            self.settings.append(Setting(names or (lambda hack: {self.key: self.key}), put))
            return put

        return declare


def _addresses(dependencies: Iterable[Dependency[S] | None], scope: S) -> list[str]:
    return [address for dependency in dependencies if dependency for address in dependency(scope)]


def _draft_type(scope_type: object) -> type[Draft]:
    """The kind of record that a kind of scope holds: `CharacterDraft`, for `class Seat(Scope[CharacterDraft])`."""
    generic = scope_type if get_args(scope_type) else getattr(scope_type, "__orig_bases__")[0]  # noqa: B009
    kind: type[Draft] = get_args(generic)[0]
    return kind


def _key_for(kind: type[Draft], name: str) -> str:
    """A field that its record does not have fails here, as soon as it is imported."""
    return {attribute: key for key, attribute in keys_of(kind).items()}[name]


def declare(
    scope_type: type[S],
    name: str,
    roll: Callable[[S, Entry | None], None],
    traits: Traits,
    depends_on: Sequence[Dependency[S]] = (),
    suits: Sequence[Dependency[S]] = (),
    copies: Dependency[S] | None = None,
    entries: Callable[[S], Iterable[Entry]] | None = None,
) -> Field[S]:
    kind = _draft_type(scope_type)
    for companion in traits.brings:
        _key_for(kind, companion)
    return Field(name, _key_for(kind, name), roll, traits, depends_on, suits, copies, entries)


def rolled(
    scope_type: type[S],
    traits: Traits = Traits(),  # noqa: B008 (it is a tuple)
    *,
    named: str = "",
    depends_on: Sequence[Dependency[S]] = (),
    suits: Sequence[Dependency[S]] = (),
    copies: Dependency[S] | None = None,
) -> Callable[[Callable[[S], None]], Field[S]]:
    """Declares the field that the function is named after, or the one that `named` gives.

    It is rolled again whenever something that it `depends_on` is rerolled or edited. It is also rolled again with what
    it `suits`, but not for an edit: someone who changes a character's pronouns does not want a new name. A field that
    `copies` another depends on it, and to reroll the copy is to reroll the original.
    """

    def from_function(roll: Callable[[S], None]) -> Field[S]:
        name = named or roll.__name__
        return declare(scope_type, name, lambda scope, _: roll(scope), traits, depends_on, suits, copies)

    return from_function


E = TypeVar("E", str, int)


def rolled_entries(
    whole: Field[S], entries: Callable[[S], Iterable[E]], depends_on: Sequence[Dependency[S]] = ()
) -> Callable[[Callable[[S, E], None]], Field[S]]:
    """Declares how one entry of a mapping or a list is rolled, such as a line of story. Lists count from 1."""

    def from_function(roll: Callable[[S, E], None]) -> Field[S]:
        def roll_entry(scope: S, entry: Entry | None) -> None:
            roll(scope, next(each for each in entries(scope) if each == entry))

        return Field(whole.name, whole.key, roll_entry, Traits(), depends_on, entries=entries)

    return from_function


@dataclass(frozen=True)
class ForEach(Generic[S, Inner]):
    """Follows a recipe for each of the records inside one, such as a character's Items."""

    scopes: Callable[[S], Iterable[Inner]]
    recipe: Recipe[Inner]

    def slots(self, scope: S, is_rolling: bool) -> Iterator[Slot]:
        for inner in self.scopes(scope):
            yield from slots_of(self.recipe, inner, is_rolling)


@dataclass(frozen=True)
class Prepare(Generic[S]):
    """Puts records in place for later fields to fill, such as a blank bond for each neighbour. It rolls nothing."""

    run: Callable[[S], None]

    def slots(self, scope: S, is_rolling: bool) -> Iterator[Slot]:
        if is_rolling:
            self.run(scope)
        return iter(())
