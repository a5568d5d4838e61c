"""A sheet in large print, for large/sheet.html. It is not stamped: it flows over as many pages as it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.character import Line, shape_of
from generator.documents.large_print import LARGE_STYLE
from generator.documents.measuring import ROOMY, TIGHT
from generator.documents.printer import Printer
from generator.documents.sheet.content import ItemPlace, SheetContent, content_of
from generator.documents.sheet.further_page import PrintedTable, playbook_tables
from generator.game.records import Character
from generator.hack.schema import Rule
from generator.hack.track_rules import track_rule_key
from generator.press.pieces import Print

_FEWEST_PAGES = 2  # the rules alone fill most of one


@dataclass(frozen=True)
class LargeSheet:
    content: SheetContent
    item_lists: Sequence[tuple[Line, Sequence[ItemPlace]]]
    tables: Sequence[PrintedTable]
    check: Rule | None  # the rule that has results
    briefs: Sequence[Rule]  # the other rules


def large_sheet(character: Character, printer: Printer) -> LargeSheet:
    content = content_of(character, shape_of(character, printer), printer)
    places = iter(content.item_places)
    item_lists = [(line, [next(places) for _ in range(line.size)]) for line in content.shape.slots]
    check = next((rule for rule in printer.rules if rule.results), None)
    # A character's own tiers are printed with their boxes.
    settings = printer.hack.settings
    shown_above = [check, *(settings.rules.get(track_rule_key(key)) for key in settings.own_tracks)]
    briefs = [rule for rule in printer.rules if rule.brief and not any(rule is shown for shown in shown_above)]
    return LargeSheet(content, item_lists, playbook_tables(character, printer.table_wording), check, briefs)


def large_pages(character: Character, printer: Printer) -> list[Print]:
    """Its lines are closed up a little, if that saves a page."""
    sheet, press = large_sheet(character, printer), printer.press
    keep = not character.name  # blank sheets are all alike, so their layouts are used again
    documents = []
    for fit in (ROOMY, TIGHT):
        html = press.templates.render("large/sheet.html", sheet=sheet, fit=fit)
        documents.append(press.lay_out(html, LARGE_STYLE, "the sheets", keep=keep))
        if len(documents[-1].pages) <= _FEWEST_PAGES:
            break
    shortest = min(documents, key=lambda document: len(document.pages))
    return [Print(page=page, document=shortest) for page in shortest.pages]
