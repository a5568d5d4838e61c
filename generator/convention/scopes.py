"""What is rolled at a table, besides a game: spare characters, and moments in an adventure that it does not hold."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.convention.records import SittingDraft
from generator.game.drafts import GameDraft, MissionDraft, NamedDraft
from generator.game.leaves import Position
from generator.rolling.adventures import moments
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.characters.recipe import CHARACTER
from generator.rolling.characters.seat import Seat
from generator.rolling.fields import ForEach, Prepare, Recipe, slots_of
from generator.rolling.games import GameScope, seat_for
from generator.rolling.slots import Slot


@dataclass(frozen=True, kw_only=True)
class TableScope(GameScope):
    """A game with spare characters, and perhaps with moments of its own in an adventure that it shares."""

    record: SittingDraft
    shared: MissionDraft | None

    def _named(self) -> list[NamedDraft]:
        return [*self.record.named, *(self.record.spares or []), *GameDraft(mission=self.shared).named]

    def _own_slots(self, is_rolling: bool) -> Iterator[Slot]:
        yield from super()._own_slots(is_rolling)
        yield from slots_of(_BESIDES_THE_GAME, self, is_rolling)

    def shared_adventure(self) -> AdventureScope | None:
        if self.shared is None:
            return None
        return AdventureScope(self.shared, Position().at("mission"), self.roller, self.record.party, [])


def _add_moments(table: TableScope) -> None:
    if adventure := table.shared_adventure():
        table.record.moments = moments.moments_for_party(table.record.moments, adventure)


def _moments_of(table: TableScope) -> Iterator[moments.MomentScope]:
    if adventure := table.shared_adventure():
        yield from moments.moment_scopes(table.record.moments, Position("mission.moments", "moments"), adventure)


def _spares_of(table: TableScope) -> Iterator[Seat]:
    """They are unlike the party and each other, and are bonded to nobody."""
    spares = table.record.spares or []
    for n, spare in enumerate(spares, 1):
        yield seat_for(spare, Position().at("spares").at(n, spare.own_id), [*table.record.party, *spares], table.roller)


_BESIDES_THE_GAME: Recipe[TableScope] = [
    Prepare(_add_moments),
    ForEach(_moments_of, [moments.text]),
    ForEach(_spares_of, CHARACTER),
]
