"""The credit to Fari RPGs, which `core` gives in the publisher's own words for use under CC BY, and to artists."""

from generator.hack.model import Hack


def _credits_with(label: str, hack: Hack) -> list[str]:
    """The game's credits, with that label in place of core's line."""
    core = hack.layers[0]
    return [hack.settings.labels[label] if core.holds(line) else line for line in hack.settings.credits]


def full_credits(hack: Hack, has_faces: bool = False) -> list[str]:
    """The publisher asks for other words in a game that is under the ORC licence."""
    is_orc = hack.settings.licence.upper().startswith("ORC")
    own = _credits_with("credit_orc", hack) if is_orc else hack.settings.credits
    return [*own, hack.settings.labels["credit_faces"]] if has_faces else own


def short_credit(hack: Hack, has_faces: bool = False) -> str:
    """For the foot of a page, which has no room for the publisher's words."""
    for_faces = [hack.settings.labels["credit_faces_short"]] if has_faces else []
    return " ".join([*_credits_with("credit_short", hack), *for_faces])
