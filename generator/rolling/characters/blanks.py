"""Characters for sheets that players fill in themselves."""

from collections.abc import Sequence
from dataclasses import replace

from generator.dice import Dice
from generator.errors import refusal
from generator.game.records import Character, Item, blank_character
from generator.game.table_text import as_printed
from generator.game.text import NO_TEXT, GameText
from generator.hack.model import Hack
from generator.hack.picks import KIT
from generator.rolling.characters.picks import option_named, pick_named
from generator.rolling.characters.ratings import preset_skills, starting_counters, starting_dice, starting_tracks


def _highest(dice: Dice, key: str) -> int:
    return max(dice.ways())


def _playbook(hack: Hack, picks: dict[str, str]) -> Character:
    """A blank character with all that the picks settle. Where they would roll, it says what to roll."""

    def unrolled(text: str) -> GameText:
        return GameText(as_printed(text, hack))

    blank, options = blank_character(hack), list(hack.chosen(picks).values())
    items = [item for option in options for item in option.items]
    return replace(
        blank,
        picks={name: GameText(option) for name, option in picks.items()},
        skills={**blank.skills, **preset_skills(options, hack)[0]},
        dice=starting_dice(options, hack),
        tracks=starting_tracks(options, hack, _highest),
        counters=starting_counters(options, hack, _highest),
        items=tuple(
            Item(unrolled(item.name), item.die, GameText(item.slot), item.lasting, item.takes) for item in items
        ),
        abilities={name: unrolled(text) for option in options for name, text in option.rules.items()},
        questions=tuple(unrolled(text) for option in options for text in option.questions),
        story={**blank.story, **dict.fromkeys(hack.own_fields(picks), NO_TEXT)},
    )


def blank_characters(hack: Hack, settings: Sequence[tuple[str, str]], each_kit: bool = True) -> tuple[Character, ...]:
    """A playbook for the Kit that is set, or else for each."""
    picks = {}
    for name, value in settings:
        key = pick_named(name, hack)
        if not key:
            known = ", ".join(map(hack.printed, hack.settings.picks))
            raise refusal(f"a blank sheet has no `{name}` to set", f"set one of: {known}" if known else "leave it out")
        picks[hack.printed(key)] = option_named(key, value, hack)
    kits = hack.settings.picks.get(KIT, {})
    if not kits or not each_kit or hack.printed(KIT) in picks:
        return (_playbook(hack, picks),)
    return tuple(_playbook(hack, {hack.printed(KIT): kit} | picks) for kit in kits)
