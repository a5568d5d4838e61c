"""The credit to Fari RPGs, which `core` gives in the publisher's own words for use under CC BY."""

from generator.hack.model import Hack


def _credits_with(label: str, hack: Hack) -> list[str]:
    """The game's credits, with that label in place of core's line."""
    core = hack.layers[0]
    return [hack.settings.labels[label] if core.holds(line) else line for line in hack.settings.credits]


def full_credits(hack: Hack) -> list[str]:
    """The publisher asks for other words in a game that is under the ORC licence."""
    is_orc = hack.settings.licence.upper().startswith("ORC")
    return _credits_with("credit_orc", hack) if is_orc else hack.settings.credits


def short_credit(hack: Hack) -> str:
    """For the foot of a page, which has no room for the publisher's words."""
    return " ".join(_credits_with("credit_short", hack))
