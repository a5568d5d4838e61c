"""A character's fields, in the order that they are rolled."""

from generator.game.text import SET, Origin
from generator.rolling import people
from generator.rolling.characters import gear, picks, ratings, story
from generator.rolling.characters.seat import Seat
from generator.rolling.chosen import chosen_name
from generator.rolling.faces import FACE
from generator.rolling.fields import ForEach, Recipe, rolled
from generator.rolling.slots import Traits
from generator.yaml.kinds import truth


@rolled(Seat, Traits(is_fixed=True))
def player(seat: Seat) -> None:
    """Nobody is rolled to play a character, but `--set` may say who does."""


@player.set_with()
def _set_player(seat: Seat, key: str, value: str) -> bool:
    seat.record.player = seat.record.player or chosen_name(value)
    return seat.record.player == value


@rolled(Seat, Traits(is_fixed=True))
def player_pronouns(seat: Seat) -> None:
    """The player's own, which have nothing to do with the character's."""


@player_pronouns.set_with()
def _set_player_pronouns(seat: Seat, key: str, value: str) -> bool:
    seat.record.player_pronouns = seat.record.player_pronouns or chosen_name(value)
    return seat.record.player_pronouns == value


@rolled(Seat, Traits(is_fixed=True))
def large_print(seat: Seat) -> None:
    """Whether their player needs it."""


@large_print.set_with()
def _set_large_print(seat: Seat, key: str, value: str) -> bool:
    seat.record.large_print = truth(value, "large_print")
    seat.record.origins["large_print"] = Origin(SET)
    return True


CHARACTER: Recipe[Seat] = [
    people.pronouns,
    people.name,
    player,
    player_pronouns,
    large_print,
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
    *FACE,
]
BONDS: Recipe[Seat] = [ForEach(story.bonds_of, [story.text])]
