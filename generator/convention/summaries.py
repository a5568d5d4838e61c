"""What the index, a sign-up slip and a GM's schedule say about one table."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.convention.kit_pages import warnings_in_words
from generator.convention.orders import TableOrder
from generator.convention.print_run import TableRun
from generator.convention.records import Sitting
from generator.documents.adventure import Adventure
from generator.documents.printer import Printer
from generator.game.records import Character, Mission

_SIGN_UP_HEIGHT = 140  # points, for all the lines that players sign on
_SIGN_UP_TEXT_HEIGHT = 13
_MOST_SIGN_UP_PADDING = 14


@dataclass(frozen=True)
class TableSummary:
    """Its own text is in the words of the table's game, with every reference resolved."""

    order: TableOrder
    file: str
    game_name: str
    title: str
    blurb: str
    warnings: str
    facts: str  # for the sign-up slip

    @property
    def sitting(self) -> Sitting:
        return self.order.sitting

    @property
    def mission(self) -> Mission:
        return self.order.mission

    @property
    def party(self) -> Sequence[Character]:
        return self.order.game.characters

    @property
    def seat_padding(self) -> float:
        """Above each line that a player signs on. The more seats there are, the closer the lines."""
        return min(_SIGN_UP_HEIGHT / len(self.party) - _SIGN_UP_TEXT_HEIGHT, _MOST_SIGN_UP_PADDING)


def summary_of(run: TableRun, events: Printer) -> TableSummary:
    printer, mission = run.order.printer(events), run.order.mission
    adventure, wording, game_name = Adventure(printer, mission), printer.wording, printer.hack.settings.name
    return TableSummary(
        order=run.order,
        file=f"by-table/{run.path.name}",
        game_name=game_name,
        title=adventure.title,
        blurb=wording.plain(mission.pitch or mission.premise),  # what the players hear first, so it spoils nothing
        warnings=warnings_in_words(adventure, wording),
        facts=wording.label("slip_facts", game=game_name, hours=mission.hours),
    )
