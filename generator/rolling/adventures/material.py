"""What a hack has written about a scene's location, and how lines are drawn from it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from generator.game.drafts import Draft
from generator.game.text import GameText, Origin
from generator.hack.content import ANY, Find, Line, Place, PlaceHazard
from generator.hack.lint import LOCATION
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.fields import Scope
from generator.tables.expand import Expander
from generator.tables.model import Row

R = TypeVar("R", bound=Line | Find)


class Candidate(NamedTuple, Generic[R]):
    row: R
    origin: Origin


@dataclass
class Material:
    """What is written about one location, for the record in `scope` to draw on."""

    scope: Scope[Draft]
    location: str

    @cached_property
    def _row(self) -> Row | None:
        return self.scope.hack.table(self.scope.roller.sources.locations).find(self.location)

    @cached_property
    def _key(self) -> str:
        return self._row.key if self._row else ANY

    @cached_property
    def place(self) -> Place:
        return self.scope.hack.place_for(self._row)

    def origin(self, section: str, row: str | int, tags: Iterable[str] = ()) -> Origin:
        return Origin(f"places/{self._key}/{section}/{row}", frozenset(tags))

    def _expander(self) -> Expander:
        expander = self.scope.roller.expander()
        expander.named[LOCATION] = self.scope.roller.value_of(self.location, self.scope.roller.sources.locations)
        return expander

    def write_out(self, written: str, origin: Origin, key: str) -> GameText:
        """`key` is the record's field that the text is for."""
        return self.scope.roller.write_out(written, origin, self._expander(), self.scope.stream(f"{key}.text"))

    def candidates(
        self, section: str, rows: Sequence[R], suits: Callable[[R], bool] | None = None
    ) -> list[Candidate[R]]:
        numbered = enumerate(rows, 1)
        return [Candidate(row, self.origin(section, n, row.tags)) for n, row in numbered if not suits or suits(row)]

    def in_random_order(
        self, candidates: list[Candidate[R]], key: str, used: Iterable[str | None]
    ) -> list[Candidate[R]]:
        """Without any that are avoided. Those that are already used come last."""
        taken = set(used)

        def is_allowed(row: Line | Find) -> bool:
            return self.scope.roller.allows(row.tags, *(row.lines if isinstance(row, PlaceHazard) else [_words(row)]))

        allowed = [each for each in self.scope.stream(key).shuffled(candidates) if is_allowed(each.row)]
        return sorted(allowed, key=lambda each: _words(each.row) in taken)

    def draw_lines(
        self, candidates: list[Candidate[R]], key: str, count: int, used: Iterable[str | None]
    ) -> list[GameText]:
        roller, expander, stream = self.scope.roller, self._expander(), self.scope.stream(f"{key}.text")
        chosen = self.in_random_order(candidates, key, used)[:count]
        texts = [roller.write_out(_words(row), origin, expander, stream) for row, origin in chosen]
        return list(dict.fromkeys(texts))

    def draw_line(self, candidates: list[Candidate[R]], key: str, used: Iterable[str | None]) -> GameText | None:
        return next(iter(self.draw_lines(candidates, key, 1, used)), None) or None


class SceneMaterial(Material):
    def __init__(self, scene: SceneScope) -> None:
        super().__init__(scene, scene.record.location or "")
        self.scene = scene


def _words(row: Line | Find) -> str:
    return row.name if isinstance(row, Find) else row.text
