"""Puts the parts of a face together, back to front."""

from collections.abc import Iterator, Mapping
from functools import cache

from generator.drawing.portraits.inks import Inks
from generator.drawing.portraits.outlines import ACROSS, DOWN, Traced, outline_of, peep, traced
from generator.hack.drawings import DrawingShelf, Tone
from generator.hack.face_parts import NONE, PARTS, PEEPS, words_in
from generator.press.figures import Figure, Part, Shape
from generator.press.limits import Private
from generator.press.theme import Palette

_FRAME = f"M0 0L{ACROSS} 0L{ACROSS} {DOWN}L0 {DOWN}Z"
_FRAME_LINE = 12  # half of it is outside the frame
_HALO = 22  # of paper round the sitter, as if they were cut out with scissors
_HAIR_EDGE = 21  # as thick as the lines of Open Peeps, which therefore stay ink when the hair is not
_BEARD_EDGE = 11
_BELOW_A_HAT = "M232 232L548 200C600 300 690 420 720 560L720 800L40 800L40 560C90 420 170 330 232 232Z"
_HEAD_COVERINGS = ("beanie", "headscarf", "hijab", "turban")  # whose ink is cloth, whatever the colour of the hair


class Painter(Private):
    """Each part is made once and remembered, since a long run of sheets has the same ones again and again."""

    def __init__(self, drawings: DrawingShelf, palette: Palette) -> None:
        self._drawings = drawings
        self._inks = Inks(palette)
        self._ink, self._paper = self._inks.tone("ink"), self._inks.tone("paper")
        self._traced = cache(self._trace)
        self._made = cache(lambda make, *words: tuple(make(*words)))

    def figure(self, face: Mapping[str, str], width: float, description: str = "") -> Figure:
        words = {part: [word for word in words_in(part, face[part]) if word != NONE] for part in PARTS}
        (age,), (skin,), (hair,), (colour,) = (words[part] for part in ("age", "skin", "hair", "hair_colour"))
        has_hat, made = bool(words["hat"]), self._made

        expression = self._expression(*words["expression"], *words["features"])

        def drawn(*parts: str) -> list[str]:
            return [f"{part}-{word}" for part in parts for word in words[part]]

        parts: list[Part] = [
            made(self._backdrop),
            made(self._halo_of_head, hair, has_hat),
            *(made(self._halo, name) for name in drawn("clothes", "hat")),
            made(self._on_skin, "neck", skin),
            *(made(self._worn, name) for name in drawn("clothes")),
            made(self._head, hair, skin, has_hat),
            *(made(self._on_skin, name, skin) for name in (f"age-{age}", *drawn("marks"), expression, *drawn("nose"))),
            made(self._hair, hair, colour, has_hat),
            *(made(self._beard, word, colour, skin) for word in words["beard"]),
            *(made(self._glasses, word) for word in words["glasses"]),
            *(made(self._worn, name) for name in drawn("gear", "hat")),
            made(self._frame),
        ]
        return Figure(tuple(filter(None, parts)), ACROSS, DOWN, width, description)

    def _expression(self, word: str, features: str) -> str:
        """The name of its drawing. It may have a second, for fine features."""
        return f"fine-{word}" if features == "fine" and self._traced(f"fine-{word}") else f"expression-{word}"

    def _trace(self, name: str) -> list[Traced]:
        drawing = self._drawings.get("faces", name)
        return list(traced(drawing)) if drawing else []

    def _backdrop(self) -> Iterator[Shape]:
        yield Shape(_FRAME, self._paper)
        for each in self._traced("backdrop"):
            if each.fill:
                yield from self._inks.backdrop(each.outline, each.fill)
            if each.stroke and self._inks.style != "line":
                yield Shape(each.outline, stroke=self._inks.tone(each.stroke), width=each.width)

    def _frame(self) -> Iterator[Shape]:
        yield Shape(_FRAME, stroke=self._ink, width=_FRAME_LINE / (2 if self._inks.style == "line" else 1))

    def _halo(self, name: str) -> Iterator[Shape]:
        """A drawing's first shape is its whole silhouette."""
        for each in self._traced(name)[:1]:
            yield Shape(each.outline, stroke=self._paper, width=_HALO + (each.width if each.stroke else 0))

    def _halo_of_head(self, hair: str, has_hat: bool) -> Iterator[Shape]:
        outline = "".join(outline for colour, outline in peep("hair", hair) if colour == "ink")
        yield Shape(outline, stroke=self._paper, width=_HALO, clips=_clips_for(has_hat))

    def _head(self, hair: str, skin: str, has_hat: bool) -> Iterator[Shape]:
        outline = next(outline for colour, outline in peep("hair", hair) if colour == "skin")
        clips = _clips_for(has_hat)
        yield Shape(outline, self._inks.skin(skin), clips=clips)
        for each in self._traced("shadow"):
            if each.fill == "tint":
                yield Shape(each.outline, self._inks.highlight(skin), clips=(*clips, outline))
            else:
                yield from self._inks.shaded(each.outline, skin, (*clips, outline))

    def _hair(self, hair: str, colour: str, has_hat: bool) -> Iterator[Shape]:
        clips, paths = _clips_for(has_hat), peep("hair", hair)
        has_own_fill = any(its_colour == "headContrast" for its_colour, _ in paths)
        for its_colour, outline in paths:
            if its_colour == "clothing":
                yield from (shape._replace(clips=clips) for shape in self._inks.cloth(outline, "accent"))
            elif its_colour == "headContrast":  # with lines in it, which must show
                yield Shape(outline, self._inks.hair("brown" if colour == "black" else colour), clips=clips)
            elif its_colour == "ink":
                fill = self._ink if has_own_fill else self._inks.hair("black" if hair in _HEAD_COVERINGS else colour)
                yield from self._edged(outline, fill, _HAIR_EDGE, clips)

    def _edged(self, outline: str, fill: str, edge: float, clips: tuple[str, ...] = ()) -> Iterator[Shape]:
        """Filled, with a line of ink just inside its edge."""
        if fill == self._ink:
            yield Shape(outline, fill, clips=clips)
        else:
            yield Shape(outline, fill, self._ink, edge, clips=(*clips, outline))

    def _beard(self, word: str, colour: str, skin: str) -> Iterator[Shape]:
        if self._traced(f"beard-{word}") or word not in PEEPS["beard"]:
            yield from self._on_skin(f"beard-{word}", skin, muted=self._inks.hair(colour))
            return
        for _, outline in peep("beard", word):
            yield from self._edged(outline, self._inks.hair(colour), _BEARD_EDGE)

    def _glasses(self, word: str) -> Iterator[Shape]:
        if self._traced(f"glasses-{word}"):
            yield from self._worn(f"glasses-{word}")
        else:
            yield from (Shape(outline, self._ink) for _, outline in peep("glasses", word))

    def _on_skin(self, name: str, skin: str, muted: str = "") -> Iterator[Shape]:
        """Here the tint is the skin itself, and light grey is its shadow."""
        inks = self._inks
        own: dict[Tone, str] = {"tint": inks.skin(skin), "line": inks.shadow(skin), "muted": muted}

        def colour(tone: Tone | None) -> str:
            return (own.get(tone) or inks.tone(tone)) if tone else ""

        for each in self._traced(name):
            yield Shape(each.outline, colour(each.fill), colour(each.stroke), each.width)

    def _worn(self, name: str) -> Iterator[Shape]:
        inks = self._inks
        for each in self._traced(name):
            stroke, width = inks.tone(each.stroke) if each.stroke else "", each.width
            if stroke and inks.style == "line":
                stroke, width = self._ink if each.stroke != "accent" else stroke, min(width, 7)
            if not each.fill:
                yield Shape(each.outline, stroke=stroke, width=width)
            for shape in inks.cloth(each.outline, each.fill) if each.fill else ():
                yield shape._replace(stroke=stroke, width=width) if stroke else shape


@cache
def _clips_for(has_hat: bool) -> tuple[str, ...]:
    return (outline_of(_BELOW_A_HAT),) if has_hat else ()
