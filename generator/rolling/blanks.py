"""Characters for sheets that players fill in themselves."""

from collections.abc import Sequence

from generator.errors import refusal
from generator.game.records import Character, blank_character
from generator.game.table_text import as_printed
from generator.hack.model import Hack
from generator.hack.picks import KIT
from generator.rolling.picks import equip, option_named, pick_named, preset_skills, starting_dice, starting_numbers


def _playbook(hack: Hack, picks: dict[str, str]) -> Character:
    character = blank_character(hack)
    character.picks = picks
    character.skills = character.skills | preset_skills(character, hack)[0]
    character.dice = starting_dice(character, hack)
    character.tracks = starting_numbers(character, hack, "tracks", None, "")
    character.counters = starting_numbers(character, hack, "counters", None, "")
    equip(character, hack, None, "")
    for item in character.items:
        item.name = as_printed(item.name, hack)
    character.abilities = {name: as_printed(text, hack) for name, text in character.abilities.items()}
    character.questions = [as_printed(text, hack) for text in character.questions]
    character.story = character.story | dict.fromkeys(hack.own_fields(picks), "")
    return character


def blank_characters(hack: Hack, settings: Sequence[tuple[str, str]], each_kit: bool = True) -> list[Character]:
    """A playbook for the Kit that is set, or else for each."""
    picks = {}
    for name, value in settings:
        if not (key := pick_named(name, hack)):
            fix = (
                f"set one of: {', '.join(map(hack.printed, hack.settings.picks))}"
                if hack.settings.picks
                else "leave it out"
            )
            raise refusal(f"a blank sheet has no `{name}` to set", fix)
        picks[hack.printed(key)] = option_named(key, value, hack)
    kits = list(hack.settings.picks.get(KIT, {})) if each_kit and hack.printed(KIT) not in picks else []
    return [_playbook(hack, {hack.printed(KIT): kit} | picks) for kit in kits] or [_playbook(hack, picks)]
