"""A character's numbers: Skills, other dice, tracks and counters."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from generator.dice import LADDER, Dice, is_dice
from generator.errors import suggest
from generator.game.text import SET, Origin
from generator.hack.model import Hack
from generator.hack.picks import Option, changed_die, steps_in
from generator.hack.schema import MAX_BOXES
from generator.rolling.characters.picks import occupation, picks
from generator.rolling.characters.seat import Seat, spellings_of
from generator.rolling.fields import rolled
from generator.rolling.slots import Traits
from generator.yaml.kinds import rating

V = TypeVar("V")
Throw = Callable[[Dice, str], int]  # gives a number for the dice of the track or counter with that key
_LEAN_WEIGHTS = (9, 5, 3)  # against 1 for a Skill that the occupation does not lean to
_TOPS_UP = Traits(tops_up=True)


def _respelled(typed: Mapping[str, V] | None, keys: Collection[str], hack: Hack) -> dict[str, V]:
    """The same values under their names as printed, whatever their letter case, and from an old name too."""
    respelled = {}
    for name, value in (typed or {}).items():
        key = hack.terms.key_as_typed(name)
        respelled[hack.printed(key) if key in keys else name] = value
    return respelled


def preset_skills(options: list[Option], hack: Hack) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """The ratings that picks give outright, and the steps that they add afterwards, by each Skill's printed name."""
    ratings, steps = {}, []
    for option in options:
        for name, change in option.skills.items():
            printed = hack.printed(hack.terms.key_as_typed(name))
            if steps_in(change.die) is None:
                ratings[printed] = rating(change.die)
            else:
                steps.append((printed, change.die))
    return ratings, steps


def _lean_weights(seat: Seat) -> dict[str | None, int]:
    background = seat.hack.backgrounds.get(seat.background_key)
    weights: dict[str | None, int] = {}
    for approach, weight in zip(background.leans if background else [], _LEAN_WEIGHTS, strict=False):
        weights.setdefault(seat.hack.skill_for(approach), weight)
    return weights


def _give_out_spread(seat: Seat, names: list[str], rated: dict[str, str]) -> None:
    """Gives the dice of the spread that are still unused to Skills that are still unrated."""
    spread = next((option.spread for option in seat.options if option.spread), seat.hack.settings.spread)
    unused = Counter(spread) - Counter(rated[name] for name in names if name in rated)
    weights, stream = _lean_weights(seat), seat.stream("skills")
    best = min(spread, key=LADDER.index, default="")
    experts = Counter(name for other in seat.company for name, die in (other.skills or {}).items() if die == best)
    for die in unused.elements():
        free = [name for name in names if name not in rated]
        if not free:
            return
        if die == best:  # which goes to a Skill that the party is short of
            fewest = min(experts[name] for name in free)
            free = [name for name in free if experts[name] == fewest]
        rated[stream.weighted(free, (weights.get(name, 1) for name in free))] = die


@rolled(Seat, _TOPS_UP, depends_on=[picks, occupation])
def skills(seat: Seat) -> None:
    hack, settings = seat.hack, seat.hack.settings
    names = [hack.printed(key) for key in settings.skills]
    given = _respelled(seat.record.skills, settings.skills, hack)
    presets, steps = preset_skills(seat.options, hack)
    if unknown := [name for name in given if name not in (*names, *presets)]:
        cause = f"{settings.name} has no skill `{unknown[0]}`, so this character's skills print as typed"
        seat.roller.report.warn(cause, suggest(unknown[0], names), unknown[0])
        seat.record.skills = given
        return
    rated = presets | given
    _give_out_spread(seat, names, rated)
    rated = dict.fromkeys(names, settings.base_die) | rated
    for name, change in steps:
        if name not in given:
            rated[name] = changed_die(rated[name], change)
    seat.record.skills = rated


@skills.set_with(lambda hack: spellings_of(hack.settings.skills, hack))
def _set_skill(seat: Seat, key: str, value: str) -> bool:
    settings, name, die = seat.hack.settings, seat.hack.printed(key), rating(value)
    if die not in (*settings.spread, settings.base_die):
        seat.roller.report.warn(f"a starting character in {settings.name} has no {die} skill")
    if name not in (seat.record.skills or {}):
        seat.record.skills = {name: die} | (seat.record.skills or {})
        seat.record.origins.setdefault("skills", Origin(SET))
    return (seat.record.skills or {})[name] == die


def _changes_to(key: str, changes: list[Mapping[str, str]], hack: Hack) -> list[str]:
    """What each of a character's picks says about one die, track or counter."""
    return [change for each in changes for name, change in each.items() if hack.terms.key_as_typed(name) == key]


def starting_dice(options: list[Option], hack: Hack) -> dict[str, str]:
    dice = {}
    for key, part in hack.settings.dice.items():
        die = part.die
        for change in _changes_to(key, [option.dice for option in options], hack):
            die = changed_die(die, change)
        dice[hack.printed(key)] = die
    return dice


def _starting_number(key: str, usual: str, changes: list[str], throw: Throw) -> int:
    """A change such as `+1` adds to the usual number, and any other replaces it."""
    base = next((change for change in changes if steps_in(change) is None), usual)
    number = throw(Dice.parse(base), key) if is_dice(base) else int(base)
    return number + sum(steps_in(change) or 0 for change in changes)


def starting_tracks(options: list[Option], hack: Hack, throw: Throw) -> dict[str, int]:
    sizes = {}
    for key, track in hack.settings.own_tracks.items():
        changes = _changes_to(key, [option.tracks for option in options], hack)
        sizes[hack.printed(key)] = min(MAX_BOXES, max(1, _starting_number(key, track.size, changes, throw)))
    return sizes


def starting_counters(options: list[Option], hack: Hack, throw: Throw) -> dict[str, int]:
    starts = {}
    for key, counter in hack.settings.own_counters.items():
        changes = _changes_to(key, [option.counters for option in options], hack)
        starts[hack.printed(key)] = _starting_number(key, counter.start, changes, throw)
    return starts


@rolled(Seat, _TOPS_UP, depends_on=[picks])
def dice(seat: Seat) -> None:
    given = _respelled(seat.record.dice, seat.hack.settings.dice, seat.hack)
    seat.record.dice = starting_dice(seat.options, seat.hack) | given


@rolled(Seat, _TOPS_UP, depends_on=[picks])
def tracks(seat: Seat) -> None:
    usual = starting_tracks(seat.options, seat.hack, lambda dice, key: dice.roll(seat.stream(f"tracks.{key}")))
    seat.record.tracks = usual | _respelled(seat.record.tracks, seat.hack.settings.tracks, seat.hack)


@rolled(Seat, _TOPS_UP, depends_on=[picks])
def counters(seat: Seat) -> None:
    usual = starting_counters(seat.options, seat.hack, lambda dice, key: dice.roll(seat.stream(f"counters.{key}")))
    if usual:
        seat.record.counters = usual | _respelled(seat.record.counters, seat.hack.settings.counters, seat.hack)
