"""Which cards a game has."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.documents.printer import Printer
from generator.game.records import Item, Mission, Person
from generator.game.table_text import printed_rows
from generator.game.text import GameText
from generator.game.wording import Wording


@dataclass(frozen=True)
class Card:
    """With no text, it is a blank for players to write on."""

    text: str = ""
    source: str = ""  # the rolled value that the text shows, if there is one
    note: str = ""  # at the foot: who carries it, where it is found, or which row of a table it is
    die: str = ""
    lasting: bool = False
    owner: Person | None = None  # if they have a face to show
    die_path: str = ""
    note_path: str = ""  # of the name of whoever carries it, or of the place where it is found


def _card_for(item: Item, note: str, named: GameText, wording: Wording) -> Card:
    return Card(wording.plain(item.name), item.name, note, item.die, die_path=item.path_to("die"), note_path=named.path)


def item_cards(printer: Printer) -> Iterator[Card]:
    """What the party carries and what the adventure hides. With no party, the rows of the hack's Item tables too."""
    game, wording = printer.game, printer.wording
    for character in game.characters:
        owner = character if printer.portraits.has(character) else None
        for item in character.items:
            note: str = character.name
            if item.takes > 1:
                note += f" · {wording.label('takes_slots', n=item.takes)}"
            card = _card_for(item, note, character.name, wording)
            yield replace(card, lasting=item.lasting, owner=owner)
    mission = game.mission or Mission()
    for scene in mission.every_scene:
        found_in = wording.label("card_found", scene=wording.name(scene))
        place = mission.site or scene  # a site's zones all have its name
        for area in scene.areas:
            if area.find:
                yield _card_for(area.find, found_in, place.name, wording)
    if not game.characters:
        for table_name in printer.hack.settings.item_cards:
            yield from table_cards(printer.table_wording, table_name)


def table_cards(wording: Wording, table_name: str) -> Iterator[Card]:
    """A card for each row of a table."""
    table = wording.hack.table(table_name)
    for rolls, text in printed_rows(table, wording):
        yield Card(text, note=f"{wording.table_title(table)} {rolls}")
