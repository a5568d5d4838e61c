"""A game's terms. Each keeps the key it was first given, however often it is renamed."""

from dataclasses import dataclass, field
from typing import Any

from generator.errors import Report, nearest
from generator.tables.model import folded


@dataclass
class Terms:
    names: dict[str, str] = field(default_factory=dict)  # key: name as printed
    plurals: dict[str, str] = field(default_factory=dict)
    former: dict[str, str] = field(default_factory=dict)  # any name it has had: key
    lacking: set[str] = field(default_factory=set)

    def key(self, name: str) -> str | None:
        """The key for a reference. Letter case counts, so that `${Item}` and a table `item` can both exist."""
        return name if name in self.names else self.former.get(name)

    def key_as_typed(self, name: str) -> str:
        """The key for a name in a hack's settings, or the name itself if it is new."""
        known = {folded(other): key for other, key in (self.former | {key: key for key in self.names}).items()}
        return known.get(folded(name), name)

    def add(self, key: str) -> None:
        self.names.setdefault(key, key)

    def rename(self, entries: dict[str, Any], is_child: bool, report: Report) -> None:
        keys = {name: self.key_as_typed(name) for name in entries}
        for name, value in entries.items():
            key, forms = keys[name], [value] if isinstance(value, str) else value
            if not isinstance(forms, list) or len(forms) > 2 or not all(isinstance(f, str) and f for f in forms or [0]):
                report.error(f"`{name}` needs a new name", "write one name, or [singular, plural]", value or name)
                continue
            if is_child and key not in self.names and (match := nearest(name, self.names, 0.75)):
                report.error(f"there is no term `{name}` to rename", f"did you mean `{match}`?", name)
            self.names[key], self.former[forms[0]] = forms[0], key
            self.plurals.pop(key, None)
            if len(forms) == 2:
                self.plurals[key] = forms[1]
