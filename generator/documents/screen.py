"""The GM screen: the GM's panels, then the side that faces the players."""

from collections.abc import Sequence

from generator.documents.character import shape_of
from generator.documents.printer import Printer
from generator.documents.table_columns import table_pages
from generator.game.records import Person, blank_character
from generator.game.wording import Wording
from generator.press.book import FLOW, Leaf, bind

BLANK_SEATS = 6
_SIDE_MARGINS, _ABOVE_AND_BELOW = 60, 122
_RULE_FITS = ("large", "roomy", "tight", "tight small", FLOW)


def _party_panel(printer: Printer, names: Sequence[Person]) -> Leaf:
    seats = printer.game.characters or [blank_character(printer.hack)] * BLANK_SEATS
    party = {
        "seats": seats,
        "shape": shape_of(blank_character(printer.hack), printer),
        "names": names,
        "mission": printer.game.mission,
    }
    return Leaf("party", "the party panel", "screen/party.html", party)


def _bound(printer: Printer, leaves: list[Leaf], landscape: bool) -> bytes:
    hack, press = printer.hack, printer.press
    width, height = (press.height, press.width) if landscape else (press.width, press.height)
    title = printer.wording.label("screen_title", game=hack.settings.name)
    shared = {"width": width, "height": height, "skills": shape_of(blank_character(hack), printer).skills}
    return bind(press, leaves, "screen/screen.css", title, landscape, **shared).data


def print_party_panel(printer: Printer, names: Sequence[Person]) -> bytes:
    return _bound(printer, [_party_panel(printer, names)], landscape=False)


def print_screen(printer: Printer, names: Sequence[Person] | None, panels: int = 4, landscape: bool = False) -> bytes:
    """With no `names`, it leaves out the party's panel."""
    hack, press, game = printer.hack, printer.press, printer.game
    width, height = (press.height, press.width) if landscape else (press.width, press.height)
    first, *inserts = table_pages(
        hack.screen_tables, Wording(hack, unrolled=True), width - _SIDE_MARGINS, height - _ABOVE_AND_BELOW
    )
    topics = [["checks"], ["survival"]] if panels == 4 else [["checks", "survival"]]
    leaves = [Leaf(each[-1], "a rules panel", "screen/rules.html", {"topics": each}, _RULE_FITS) for each in topics]
    leaves.append(Leaf("tables", "the tables panel", "screen/tables.html", {"columns": first}))
    if names is not None:
        leaves.append(_party_panel(printer, names))
    for n in range(panels):
        context = {"panel": n, "panels": panels, "players": game.players, "mission": game.mission}
        leaves.append(Leaf(f"front-{n}", "the players' side", "screen/front.html", context))
    for n, columns in enumerate(inserts):
        leaves.append(Leaf(f"insert-{n}", "a page of tables", "screen/tables.html", {"columns": columns}))
    return _bound(printer, leaves, landscape)
