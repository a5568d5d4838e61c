"""What a character's Kit and other picks give them."""

from collections import Counter
from collections.abc import Sequence

from generator.dice import Dice, is_dice
from generator.errors import refusal, suggest
from generator.game.records import Character, Item
from generator.hack.model import Hack
from generator.hack.picks import changed_die, steps_in
from generator.hack.schema import MAX_BOXES
from generator.rolling.roller import Roller
from generator.seeds import Stream
from generator.tables.model import folded


def pick_named(name: str, hack: Hack) -> str | None:
    """A pick's key, by any name that it has had, singular or plural."""
    keys = (hack.terms.key_as_typed(each) for each in (name, name.removesuffix("s")))
    return next((key for key in keys if key in hack.settings.picks), None)


def option_named(key: str, name: str, hack: Hack) -> str:
    options = hack.settings.picks[key]
    if found := next((each for each in options if folded(each) in (folded(name), f"the-{folded(name)}")), None):
        return found
    raise refusal(f"there is no {hack.printed(key)} `{name}`", suggest(name, options), name)


def fill_picks(character: Character, path: str, others: Sequence[Character], roller: Roller) -> None:
    """A party takes every option before any comes round again."""
    hack, picks = roller.hack, {}
    for name, option in character.picks.items():
        key = pick_named(name, hack)
        # A finished character keeps a pick that the hack has since lost.
        is_checked = key and character.lacks("skills")
        picks[hack.printed(key) if key else name] = option_named(key, option, hack) if key and is_checked else option
    for key, options in hack.settings.picks.items():
        if options and not picks.get(name := hack.printed(key)):
            taken = Counter(other.picks.get(name) for other in others)
            picks[name] = min(roller.stream(f"{path}.picks.{name}").shuffled(options), key=taken.__getitem__)
    if picks:
        character.picks = picks


def _number(text: str, stream: Stream | None) -> int:
    """With no stream, dice give their highest."""
    if not is_dice(text):
        return int(text)
    return Dice.parse(text).roll(stream) if stream else max(Dice.parse(text).ways())


def starting_numbers(character: Character, hack: Hack, group: str, roller: Roller | None, path: str) -> dict[str, int]:
    """The size of each of the `tracks`, or the start of each of the `counters`."""
    numbers = {}
    for key, part in getattr(hack.settings, group).items():
        changes = hack.changes_to(character.picks, group, key)
        base = next(
            (each for each in changes if steps_in(each) is None), part.size if group == "tracks" else part.start
        )
        stream = roller.stream(f"{path}.{group}.{key}") if roller else None
        number = _number(base, stream) + sum(steps_in(each) or 0 for each in changes)
        numbers[hack.printed(key)] = min(MAX_BOXES, max(1, number)) if group == "tracks" else number
    return numbers


def starting_dice(character: Character, hack: Hack) -> dict[str, str]:
    dice = {}
    for key, part in hack.settings.dice.items():
        die = part.die
        for change in hack.changes_to(character.picks, "dice", key):
            die = changed_die(die, change)
        dice[hack.printed(key)] = die
    return dice


def preset_skills(character: Character, hack: Hack) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """The ratings that picks give outright, and the steps that they add afterwards, by each Skill's printed name."""
    ratings, steps = {}, []
    for option in hack.chosen(character.picks).values():
        for name, change in option.skills.items():
            printed = hack.printed(hack.terms.key_as_typed(name))
            if steps_in(change.die) is None:
                ratings[printed] = changed_die("d4", change.die)
            else:
                steps.append((printed, change.die))
    return ratings, steps


def equip(character: Character, hack: Hack, roller: Roller | None, path: str) -> None:
    """Gives the Items, special rules and questions of the character's picks."""
    options = list(hack.chosen(character.picks).values())
    expander, stream = (roller.expander(), roller.stream(f"{path}.items")) if roller else (None, Stream())

    def rolled(text: str) -> str:
        return expander.expand(text, stream) if expander else text

    items = [Item(die=item.die) for each in options for item in each.items]
    for item, written in zip(items, (item for each in options for item in each.items), strict=True):
        item.fill(name=rolled(written.name), slot=written.slot, lasting=written.lasting)
    character.fill(
        items=items,
        abilities={name: rolled(text) for each in options for name, text in each.rules.items()},
        questions=[rolled(text) for each in options for text in each.questions],
    )
