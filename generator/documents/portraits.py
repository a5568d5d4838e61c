"""Each person's portrait, as pages ask for it: a face that we draw, or the user's own picture."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from markupsafe import Markup

from generator.documents.marks import Marks
from generator.drawing.portraits.outlines import ACROSS, DOWN
from generator.drawing.portraits.painter import Painter
from generator.errors import InputError, refusal
from generator.fence import check_readable
from generator.files import is_file_in, shown
from generator.game.faces import file_of, folder_of, picture_in
from generator.game.records import Person
from generator.game.text import GameText
from generator.hack.model import Hack
from generator.press.figures import Figure
from generator.press.limits import Private
from generator.press.photos import cropped_url
from generator.press.pieces import Piece
from generator.press.theme import Palette

PORTRAIT_HEIGHT = DOWN / ACROSS  # for each point of its width
_PIXELS = (640, 800)  # about 300 to the inch on a card, which has the largest portrait
_PICTURES_KEPT = 64
_FRAMED = Markup(
    '<img class="portrait" src="{url}" alt="{description}" style="box-sizing:border-box;object-fit:cover;'
    'object-position:50% 25%;width:{width:.2f}pt;height:{height:.2f}pt;border:{line:.2f}pt solid {ink}">'
)
_FRAME_LINE = 0.011  # of the width, as a drawn face has it


@lru_cache(_PICTURES_KEPT)
def _url_of_file(path: Path, *when_it_was_like_this: int) -> str:
    return cropped_url(path, _PIXELS)


def picture_url(picture: GameText) -> str:
    """Raises an error, at the line that names it, unless it is a picture within the limits."""
    path = file_of(picture)
    check_readable(path, picture)
    # A saved file may come from a stranger, so it can name nothing on another drive or share than its own.
    drive = Path((folder_of(picture) if picture.where else path).absolute().anchor)
    if not is_file_in(path, drive):
        fix = "give its path from the folder of this file" if picture.where else "check its name and folder"
        raise refusal(f"there is no picture {shown(path)}", fix, picture)
    try:
        status = path.stat()
        return _url_of_file(path.resolve(), status.st_mtime_ns, status.st_size)
    except InputError as error:
        raise refusal(error.problems[0].cause, error.problems[0].fix, picture) from error


class Portraits(Private):
    def __init__(
        self, hack: Hack, palette: Palette, are_wanted: bool, describe: Callable[[Person], str], marks: Marks
    ) -> None:
        self._marks = marks
        self._hack = hack
        self._palette = palette
        self._are_wanted = are_wanted
        self._describe = describe
        self.draws_faces = are_wanted and hack.settings.faces

    @cached_property
    def _painter(self) -> Painter:
        return Painter(self._hack.drawings, self._palette)

    def _picture_of(self, person: Person) -> GameText | None:
        return picture_in(person.face) if self._are_wanted else None

    def has(self, person: Person) -> bool:
        return self.draws_faces if isinstance(person.face, Mapping) else self._picture_of(person) is not None

    def pictures_of(self, people: Iterable[Person]) -> list[str]:
        """The URLs of the user's own pictures of these people."""
        return [picture_url(picture) for picture in map(self._picture_of, people) if picture]

    def piece(self, person: Person, width: float) -> Figure | Piece:
        """To be stamped, for someone who `has` a portrait."""
        if isinstance(person.face, Mapping):
            figure = self._painter.figure(person.face, width, self._describe(person))
            return figure._replace(path=self._marks.path(person.path_to("face")))
        return Piece(f'<div style="font-size:0;line-height:0">{self.html(person, width)}</div>', width)

    def html(self, person: Person, width: float) -> Markup:
        """A framed picture, `width` points wide and a quarter as tall again. Nothing, for someone with no face."""
        if picture := self._picture_of(person):
            size = {"width": width, "height": width * PORTRAIT_HEIGHT, "line": width * _FRAME_LINE}
            description = self._describe(person)
            image = _FRAMED.format(url=picture_url(picture), description=description, ink=self._palette.ink, **size)
            return self._marks.picture(image, person.path_to("face"))
        return Markup(self.piece(person, width).html) if self.has(person) else Markup()
