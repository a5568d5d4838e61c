"""The GM screen: the GM's panels, then the side that faces the players."""

from collections.abc import Sequence

from generator.documents.character import blank_character, shape_of
from generator.documents.printer import Printer
from generator.documents.table_columns import table_pages
from generator.hack.schema import Rule
from generator.press.book import FLOW, Leaf, bind
from generator.records import Person
from generator.wording import Wording

BLANK_SEATS = 6
_SIDE_MARGINS, _ABOVE_AND_BELOW = 60, 122
_FITS = ("large", "roomy", "tight", FLOW)


def _length(rule: Rule | None) -> int:
    """Roughly in letters. None stands for the list of Skills."""
    if rule is None:
        return 300
    rows = sum(25 + len(row.text) for row in (*rule.options, *rule.results, *rule.results))
    return 70 + len(rule.text) + len(rule.suggestion) + 70 * rule.ladder + rows


def total_length(rules: list[Rule | None]) -> int:
    return sum(map(_length, rules)) + 1


def balanced(rules: list[Rule | None], count: int) -> list[list[Rule | None]]:
    """The rules in order, cut into columns of about equal length."""
    columns: list[list[Rule | None]] = [[] for _ in range(count)]
    total, done = total_length(rules), 0
    for rule in rules:
        columns[int((done + _length(rule) / 2) / total * count)].append(rule)
        done += _length(rule)
    return columns


def print_screen(printer: Printer, names: Sequence[Person], panels: int = 4, landscape: bool = False) -> bytes:
    hack, press, game = printer.hack, printer.press, printer.game
    width, height = (press.height, press.width) if landscape else (press.width, press.height)
    first, *inserts = table_pages(
        hack.screen_tables, Wording(hack, unrolled=True), width - _SIDE_MARGINS, height - _ABOVE_AND_BELOW
    )
    seats = game.characters or [blank_character(hack)] * BLANK_SEATS
    topics = [["checks"], ["survival"]] if panels == 4 else [["checks", "survival"]]
    party = {"seats": seats, "shape": shape_of(seats[0], printer), "names": names, "mission": game.mission}
    leaves = [Leaf(each[-1], "a rules panel", "screen/rules.html", {"topics": each}, _FITS) for each in topics]
    leaves.append(Leaf("tables", "the tables panel", "screen/tables.html", {"columns": first}))
    leaves.append(Leaf("party", "the party panel", "screen/party.html", party))
    for n in range(panels):
        context = {"panel": n, "panels": panels, "players": game.players, "mission": game.mission}
        leaves.append(Leaf(f"front-{n}", "the players' side", "screen/front.html", context, _FITS[1:]))
    for n, columns in enumerate(inserts):
        leaves.append(Leaf(f"insert-{n}", "a page of tables", "screen/tables.html", {"columns": columns}))
    title = printer.wording.label("screen_title", game=hack.settings.name)
    shared = {"width": width, "height": height, "skills": shape_of(blank_character(hack), printer).skills}
    return bind(
        press, leaves, "screen/screen.css", title, landscape, balanced=balanced, total_length=total_length, **shared
    )
