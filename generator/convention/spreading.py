"""Chooses the plots of an event's new adventures: none that a player meets twice, and otherwise the least played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.game.drafts import MissionDraft
from generator.hack.sites import Objective
from generator.rolling.adventures.plots import avoided_in, usable_plots
from generator.rolling.adventures.scopes import AdventureScope
from generator.seeds import Stream

_TRIES_A_CHOICE = 200
_MOST_WORK = 200_000  # tries, times the choices that each looks over
_AT_RANDOM = 10  # times in a hundred, which gets the search out of a corner


class Story(NamedTuple):
    mission: int | None
    plot: str
    is_out_of_turn: bool = False  # a site where the dice gave a story, or the other way about


def stories_for(adventure: AdventureScope) -> list[Story]:
    """All that an adventure which has no plot yet could be, in a random order."""
    record, roller, hack = adventure.record, adventure.roller, adventure.hack
    table, stream = hack.table(roller.sources.missions), roller.stream("mission.spread")
    rows = [row for row in table.rows if roller.allows_row(row)] if record.mission is None else [adventure.mission_row]
    stories = []
    for row in filter(None, stream.shuffled(rows)):
        in_turn = usable_plots(row, adventure)
        others = {} if record.shape or record.scenes else hack.plots_for(row) | hack.written_for(Objective, row)
        for key, plot in stream.shuffled((others | in_turn).items()):
            if not avoided_in(plot, roller):
                stories.append(Story(row.rolls[0], key, is_out_of_turn=key not in in_turn))
    return stories


@dataclass
class Choice:
    """One adventure that needs a plot."""

    players: set[str]
    stories: Sequence[Story]
    chosen: Story | None = None


@dataclass
class Spread:
    """For the tables of one game."""

    stream: Stream
    _missions: Counter[int | None] = field(default_factory=Counter)
    _plots: Counter[str] = field(default_factory=Counter)
    _met: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # each player's plots

    def count(self, story: Story | MissionDraft, players: Iterable[str], times: int = 1) -> None:
        self._missions[story.mission] += times
        self._plots[str(story.plot)] += times
        for player in players:
            self._met[player][str(story.plot)] += times

    def repeats(self, choice: Choice) -> int:
        """How many of its players meet its plot somewhere else too."""
        return sum(self._met[player][choice.chosen.plot] > 1 for player in choice.players) if choice.chosen else 0

    def withdraw(self, choice: Choice) -> None:
        if choice.chosen:
            self.count(choice.chosen, choice.players, -1)
        choice.chosen = None

    def _take(self, choice: Choice, story: Story) -> None:
        self.withdraw(choice)
        choice.chosen = story
        self.count(story, choice.players)

    def _take_best(self, choice: Choice, is_even: bool) -> None:
        def cost(story: Story) -> tuple[int, ...]:
            met = sum(self._met[player][story.plot] for player in choice.players)
            return (
                (met, story.is_out_of_turn, self._missions[story.mission], self._plots[story.plot])
                if is_even
                else (met,)
            )

        self.withdraw(choice)
        self._take(choice, min(choice.stories if is_even else self.stream.shuffled(choice.stories), key=cost))

    def choose(self, choices: Sequence[Choice]) -> int:
        """Each in turn takes its best, and then those that clash try others. Returns the repeats that are left."""
        choices = [each for each in choices if each.stories]
        for choice in choices:
            if choice.chosen is None:
                self._take_best(choice, is_even=True)
        best, fewest = [each.chosen for each in choices], sum(map(self.repeats, choices))
        for _ in range(min(_TRIES_A_CHOICE * len(choices), _MOST_WORK // len(choices)) if fewest else 0):
            choice = self.stream.choice([each for each in choices if self.repeats(each)])
            if self.stream.chance(_AT_RANDOM):
                self._take(choice, self.stream.choice(choice.stories))
            else:
                self._take_best(choice, is_even=False)
            if (repeats := sum(map(self.repeats, choices))) < fewest:
                best, fewest = [each.chosen for each in choices], repeats
            if not fewest:
                break
        for choice, story in zip(choices, best, strict=True):
            assert story
            self._take(choice, story)
        return fewest
