"""Makes the printed rules agree with the game's mechanics, and with each other.

A rule is printed in full for the GM and in brief for the players. A hack may change one of these, or the numbers
behind both, and inherit the rest. Whichever was written last wins, and what it contradicts is made again from it.
"""

from collections.abc import Sequence

from generator.hack.layers import Layer
from generator.hack.mechanics import HIGHEST_ROLL, Mechanics, as_range
from generator.hack.schema import Rule, RuleLine, Settings
from generator.hack.sentences import as_in_this_game, as_sentence, pieces_in_this_game
from generator.hack.terms import Terms

_LOOT_RULE = "loot"
_CORE = 0  # its place among the layers
_NOWHERE = -1


def _last_layer_of(texts: Sequence[str], layers: Sequence[Layer]) -> int:
    """The place of the youngest layer that wrote any of these."""
    places = [place for place, layer in enumerate(layers) if any(layer.holds(text) for text in texts if text)]
    return max(places, default=_NOWHERE)


def _full_texts(rule: Rule) -> list[str]:
    """What the GM's side says."""
    return [rule.text, *(option.text for option in rule.options)]


def _loot_that_follows_checks(mechanics: Mechanics) -> dict[str, str]:
    """Core's finds, moved so that a search finds nothing on just the rolls that fail."""
    nothing = mechanics.loot_for(1)
    finds = [find for find in mechanics.loot.values() if find != nothing]
    rolls_by_find = {nothing: list(range(1, mechanics.partial))}
    for roll in range(mechanics.partial, HIGHEST_ROLL + 1):
        usual = mechanics.loot_for(roll)
        rolls_by_find.setdefault(finds[0] if usual == nothing else usual, []).append(roll)
    return {as_range(rolls[0], rolls[-1]).replace("–", "-"): find for find, rolls in rolls_by_find.items()}


def _fit_loot(settings: Settings, layers: Sequence[Layer]) -> None:
    """A game's own `mechanics.loot` takes the place of the results that its rule would inherit."""
    mechanics, rule = settings.mechanics, settings.rules.get(_LOOT_RULE)
    written_in = _last_layer_of(list(mechanics.loot.values()), layers)
    if written_in == _CORE:
        mechanics.loot = _loot_that_follows_checks(mechanics)
        return
    if rule is None:
        return
    if written_in > _last_layer_of([option.text for option in rule.options], layers):
        rule.options = [
            RuleLine.model_construct(name=rolls.replace("-", "–"), text=as_sentence(find))
            for rolls, find in mechanics.loot.items()
        ]
    if not mechanics.loot or written_in > _last_layer_of([rule.suggestion], layers):
        rule.suggestion = ""


def _applies(option: RuleLine, terms: Terms) -> bool:
    """An option does not, if its name or its text is all about something that the game lacks."""
    return all(any(pieces_in_this_game(text, terms)) for text in (option.name, option.text) if text)


def _make_sides_agree(rule: Rule, layers: Sequence[Layer], terms: Terms) -> None:
    full_written_in = _last_layer_of(_full_texts(rule), layers)
    brief_written_in = _last_layer_of([rule.brief], layers)
    rule.options = [option for option in rule.options if _applies(option, terms)]
    if rule.brief and full_written_in > brief_written_in:
        options = [f"{option.name}: {as_sentence(option.text)}" for option in rule.options]
        rule.brief = " ".join([as_sentence(as_in_this_game(rule.text, terms)), *options]).strip()
    elif brief_written_in > full_written_in > _NOWHERE:
        rule.text, rule.options = rule.brief, []
    # A suggestion fills a gap in the text that it came with.
    if _last_layer_of([rule.text], layers) > _last_layer_of([rule.suggestion], layers):
        rule.suggestion = ""


def settle_printed_rules(settings: Settings, terms: Terms, layers: Sequence[Layer]) -> None:
    """Changes the settings in place. They must have been checked first."""
    _fit_loot(settings, layers)
    for rule in settings.rules.values():
        _make_sides_agree(rule, layers, terms)
        rule.text = as_in_this_game(rule.text, terms)
        rule.brief = as_in_this_game(rule.brief, terms)
