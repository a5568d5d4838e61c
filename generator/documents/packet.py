"""The adventure packet, in full or on one double-sided page."""

from generator.documents.adventure import Adventure
from generator.documents.printer import Printer
from generator.hack.model import texts_in
from generator.press.book import FLOW, Book, Leaf, bind

MAPS_A_PAGE = 2
PLAYERS_PAGES = ("handouts", "maps")
_STYLE = "packet/packet.css"
_COMPACT_FITS = ("mapped", "roomy", "tight", "tightest")


def _letters(value: object) -> int:
    """How much text a record holds, for templates that balance their columns."""
    return sum(map(len, texts_in(value)))


def _leaves(adventure: Adventure) -> list[Leaf]:
    leaves = [
        Leaf("cover", "the cover", "packet/cover.html"),
        Leaf("brief", "the brief", "packet/brief.html"),
        Leaf("run", "the schedule", "packet/run.html"),
        Leaf("cast", "the cast", "packet/cast.html"),
    ]
    for stage in adventure.stages:
        fits = ("roomy", "tight", "tightest", FLOW)
        leaves.append(Leaf(stage.key, f"scene {stage.number}", "packet/scene.html", {"stage": stage}, fits))
    leaves.append(Leaf("endings", "the endings", "packet/endings.html"))
    if adventure.party:
        leaves.append(Leaf("party", "the party", "packet/party.html"))
    if adventure.papers:
        leaves.append(Leaf("handouts", "the handouts", "packet/handouts.html"))
    maps = [None, *adventure.places]  # None is the district
    for start in range(0, len(maps), MAPS_A_PAGE):
        key = f"maps-{start}" if start else "maps"
        leaves.append(Leaf(key, "the players' maps", "packet/maps.html", {"stages": maps[start : start + MAPS_A_PAGE]}))
    return leaves


def bind_packet(printer: Printer, start: int | None = None, compact: bool = False, keep: bool = False) -> Book:
    assert printer.game.mission
    adventure = Adventure(printer, printer.game.mission, start)
    short = Leaf("compact", "the compact packet", "packet/compact.html", fits=_COMPACT_FITS, pages=2)
    printer.wording.keys_areas = not compact
    leaves = [short] if compact else _leaves(adventure)
    shared = {"width": printer.press.width, "height": printer.press.height, "letters": _letters}
    shared |= {"a": adventure, "mission": adventure.mission}
    return bind(printer.press, leaves, _STYLE, adventure.title, False, keep, **shared)


def print_packet(printer: Printer, start: int | None = None, compact: bool = False) -> bytes:
    return bind_packet(printer, start, compact).data
