"""What a worker does while nobody is waiting, so that the next click is answered sooner."""

from collections.abc import Iterator

from generator.studio.desk import desk
from generator.studio.game.changes import catch_up_with_file
from generator.studio.game.documents import parts_of
from generator.studio.opening import Opening
from generator.studio.pages.parts import Wanted
from generator.studio.view import View


def begin(opening: Opening) -> None:
    desk.open(opening)


def warm_up() -> Iterator[None]:
    """Lays out a few pages of a shipped game, which loads the libraries, the fonts and the templates."""
    yield
    sitting = desk.sitting(View(hack="breathless", seed="warm", players=1, hours=1, avoid=()))
    for document, key in (("packet", "cover"), ("packet", "scene-1"), ("sheet", "sheet-1")):
        yield
        parts_of(document, sitting).set(Wanted(key, {}, {}))


def tidy() -> None:
    for sitting in desk.sittings:
        catch_up_with_file(sitting)
