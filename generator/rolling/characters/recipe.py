"""A character's fields, in the order that they are rolled."""

from generator.rolling import people
from generator.rolling.characters import gear, picks, ratings, story
from generator.rolling.characters.seat import Seat
from generator.rolling.chosen import chosen_name
from generator.rolling.fields import ForEach, Recipe, rolled
from generator.rolling.slots import Traits


@rolled(Seat, Traits(is_fixed=True))
def player(seat: Seat) -> None:
    """Nobody is rolled to play a character, but `--set` may say who does."""


@player.set_with()
def _set_player(seat: Seat, key: str, value: str) -> bool:
    seat.record.player = seat.record.player or chosen_name(value)
    return seat.record.player == value


CHARACTER: Recipe[Seat] = [
    people.pronouns,
    people.name,
    player,
    picks.picks,
    picks.one_pick,
    picks.occupation,
    ratings.skills,
    ratings.dice,
    ratings.tracks,
    ratings.counters,
    gear.items,
    ForEach(gear.carried, [gear.die, gear.name]),
    gear.abilities,
    gear.questions,
    story.story,
    story.story_line,
]
BONDS: Recipe[Seat] = [ForEach(story.bonds_of, [story.text])]
