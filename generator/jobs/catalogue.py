"""Each document by name, with its usual settings, for the preview and the API."""

from collections.abc import Callable

from generator.documents.cards import print_cards
from generator.documents.packet import print_packet
from generator.documents.sheet import print_sheets
from generator.jobs.printing import PrintJob

_PRINTERS: dict[str, Callable[[PrintJob], bytes]] = {
    "packet": lambda job: print_packet(job.printer),
    "compact": lambda job: print_packet(job.printer, compact=True),
    "sheet": lambda job: print_sheets(job.printer),
    "blank": lambda job: print_sheets(job.printer),
    "screen": lambda job: job.screen(4, False)(job.printer),
    "cards": lambda job: print_cards(job.printer, 4),
}


def print_named(job: PrintJob, document: str) -> bytes:
    """Rolls only what the document needs and the game lacks."""
    if document == "blank":
        job.draw_blanks(1)
    elif document in ("packet", "compact"):
        job.plan_mission(None)
        job.roll_party(None)
    elif document == "sheet" or job.game.characters:
        job.roll_pregens(None)
    return _PRINTERS[document](job)
