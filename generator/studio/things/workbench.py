"""A copy of a game, to try rolls on or to change."""

from functools import cached_property

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.game.finishing import finish
from generator.rolling.games import GameScope, game_scope
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.rolling.slots import Slot
from generator.saves.problems import check_references
from generator.saves.settle import Wishes, settle
from generator.studio.things.steering import SteeredRoller


class Workbench:
    def __init__(self, opened: OpenGame) -> None:
        self.hack, self.saved, self.is_party = opened.hack, opened.saved.duplicate(), opened.saved.is_party
        rolled = self.saved.rolled
        self.roller = SteeredRoller(self.hack, opened.seed, rolled.rerolls, frozenset(rolled.avoid))

    def scope(self, roller: Roller) -> GameScope:
        return game_scope(self.saved.draft, roller, self.is_party)

    @cached_property
    def slots(self) -> list[Slot]:
        return list(self.scope(self.roller).slots())

    def slot_at(self, path: str) -> Slot | None:
        """For a copy, such as the location of a scene that goes back somewhere, it is the original."""
        slot = next((each for each in self.slots if each.path == path), None)
        originals = slot.copies() if slot else []
        return next((each for each in self.slots if each.address in originals), slot)

    def settled(self, request: Request, revision: Revision) -> OpenGame:
        """The game, once all that depends on the revision's changes has followed them."""
        report = request.report
        roller = Roller(self.hack, self.roller.seed, self.roller.rerolls, self.roller.avoid, report)
        settle(self.scope(roller), revision, Wishes(force=request.force))
        game = finish(self.saved.draft)
        check_references(game, self.hack, report)
        return OpenGame(
            self.hack, self.saved, game, is_changed=True, rolled_again=revision.rolled_again, kept=revision.kept
        )
