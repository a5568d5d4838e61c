"""What a worker does while nobody is waiting, so that the next click is answered sooner."""

from collections.abc import Iterator

from generator.bundled import DEFAULT_GAME
from generator.studio.desk import desk
from generator.studio.game.documents import parts_of
from generator.studio.game.looking import describe_thing
from generator.studio.game.saving import catch_up_with_file
from generator.studio.opening import Opening
from generator.studio.pages.parts import Wanted
from generator.studio.view import View


def begin(opening: Opening) -> None:
    desk.open(opening)


def warm_up() -> Iterator[None]:
    """Lays out a few pages of a shipped game, which loads the libraries, the fonts and the templates."""
    yield
    view = View(hack=DEFAULT_GAME, seed="warm", players=1, hours=1, avoid=(), set=("shape=story",))
    current = desk.open_view(view)
    for document, key in (("packet", "cover"), ("packet", "scene-1"), ("sheet", "sheet-1")):
        yield
        parts_of(document, current).set(Wanted(key, {}, {}))
    yield
    describe_thing(view, "mission")  # which reads every plot


def tidy() -> None:
    for current in desk.open_views:
        catch_up_with_file(current)
