"""A game's terms: the words for its parts, such as Grit, which a hack may rename or do without."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.errors import Report, nearest
from generator.tables.model import folded

LIKELY_SLIP = 0.75  # how like a known name a new one must be to count as a misspelling of it
OCCUPATION = "Occupation"
# Terms that are only words on our pages. A hack may well have a table of the same name, or a Horse beside our Horde.
PAGE_WORDS = (OCCUPATION, "Complication", "Throng")


@dataclass
class Terms:
    """Each term keeps the key that it was first given, however often it is renamed."""

    names: dict[str, str] = field(default_factory=dict)  # key: name as printed
    plurals: dict[str, str] = field(default_factory=dict)  # key: plural, where the hack gives one
    former: dict[str, str] = field(default_factory=dict)  # any name it has had: key
    lacking: set[str] = field(default_factory=set)  # the keys of those that the game does without
    conditions: dict[str, bool] = field(default_factory=dict)  # what else a guard may ask, as in `${rule.aid?…}`

    def has(self, name: str) -> bool:
        """Whether `${name?text}` prints its text."""
        if name in self.conditions:
            return self.conditions[name]
        key = self.key(name)
        return key is not None and key not in self.lacking

    def key(self, name: str) -> str | None:
        """The key for a reference. Letter case counts, so that `${Item}` and a table `item` can both exist."""
        return name if name in self.names else self.former.get(name)

    def key_as_typed(self, name: str) -> str:
        """The key for a name in a hack's settings, in any letter case; or the name itself if it is new."""
        keys_by_name = self.former | {key: key for key in self.names}
        keys_by_folded_name = {folded(known): key for known, key in keys_by_name.items()}
        return keys_by_folded_name.get(folded(name), name)

    def add(self, key: str) -> None:
        self.names.setdefault(key, key)

    def forget_former_names(self) -> None:
        """Leaves each term only its key and the name that it has now, so that its other names are free to use."""
        self.former = {name: key for name, key in self.former.items() if self.names[key] == name}

    def rename(self, entries: Mapping[str, object], is_child: bool, report: Report) -> None:
        """Takes a hack's `terms:`. In one that extends another, a near miss of a known term is an error."""
        # The keys are all found first, so that two terms can swap names.
        keys = {name: self._keys_to_rename(name) for name in entries}
        known = [name for name in self.names | self.former if self.key(name) not in PAGE_WORDS]
        for name, value in entries.items():
            forms = _singular_and_plural(value)
            if forms is None:
                report.error(f"`{name}` needs a new name", "write one name, or [singular, plural]", value or name)
                continue
            if is_child and keys[name][0] not in self.names and (match := nearest(name, known, LIKELY_SLIP)):
                report.error(f"there is no term `{name}` to rename", f"did you mean `{match}`?", name)
            for key in keys[name]:
                self._name(key, *forms)

    def _keys_to_rename(self, name: str) -> list[str]:
        """Where a Consequence is called a Complication too, that word renames both."""
        key = self.key_as_typed(name)
        if key not in PAGE_WORDS or self.names.get(key) != key:
            return [key]
        return [key, *(other for other, printed in self.names.items() if printed == key and other != key)]

    def _name(self, key: str, singular: str, plural: str) -> None:
        self.names[key] = singular
        self.former[singular] = key
        self.plurals.pop(key, None)
        if plural:
            self.plurals[key] = plural


def _singular_and_plural(value: object) -> tuple[str, str] | None:
    """From `Knife`, `[Knife]` or `[Knife, Knives]`. A plural that is not given is ""."""
    match value:
        case str(singular) | [str(singular)] if singular:
            return singular, ""
        case [str(singular), str(plural)] if singular and plural:
            return singular, plural
    return None
