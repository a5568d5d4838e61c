"""Finds the drawing of a kind of threat, or of a site's horde."""

from collections.abc import Iterator

from generator.hack.drawings import Drawing, key_of
from generator.hack.model import Hack
from generator.tables.model import folded


def _key_of(name: str) -> str:
    """`the Night Shift` is night-shift.svg."""
    return key_of(name).removeprefix("the-")


def _names_of_kinds(hack: Hack) -> Iterator[str]:
    """As they are written, so that each knows its file. A shipped game's hordes all have drawings of their own."""
    table = hack.tables.get(folded(hack.settings.sources.threats))
    yield from (row.text for row in (table.rows if table else ()))
    yield from (horde.name for _, site in hack.sites.users_own for horde in site.hordes.values())


def silhouette_of(hack: Hack, name: str) -> Drawing | None:
    """A hack that writes its own Hiders does not get its parent's drawing, which shows some other creature."""
    key = _key_of(name)
    path = hack.drawings.paths.get(("threats", key))
    if path is None:
        return None
    drawn_in = max(index for index, layer in enumerate(hack.layers) if layer.folder == path.parents[2])
    namesakes = [written for written in _names_of_kinds(hack) if _key_of(written) == key]
    is_rewritten = any(layer.holds(written) for layer in hack.layers[drawn_in + 1 :] for written in namesakes)
    return None if is_rewritten else hack.drawings.get("threats", key)
