"""Numbers the text and pictures that a page draws, so that tags can point at them. All the rest is marked as ornament.

WeasyPrint tells a page's stream of drawing commands whenever it starts on content or on ornament, which PDF calls an
artifact. We answer in that one stream's place, so nothing else in the process is changed.

`page`, `stream` and `box` are WeasyPrint's own untyped objects.
"""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from typing import Any

from generator.press.tags.reading import Reader
from generator.press.tags.tree import Mark

START_OF_MARK = b"/Span <</MCID %d>> BDC"
START_OF_ORNAMENT = b"/Artifact BMC"
END = b"EMC"
_END_OF_TEXT = b"ET"


class MarkedPage:
    """Stands in for a laid-out page while a PDF is written. As it is drawn, its tags are added to the reader's."""

    def __init__(self, page: Any, index: int, reader: Reader) -> None:
        self._page, self._index, self._reader = page, index, reader
        self.anchors = page.anchors
        self._page_box = page._page_box
        # WeasyPrint repeats a link for each element inside it, and a screen reader would stop at every one.
        self.links = [link for link in page.links if link[-1].element_tag in ("a", "img")]
        for *_, box in self.links:
            box.link_annotation = None  # from any earlier PDF of this page

    def __getattr__(self, name: str) -> object:
        return getattr(self._page, name)

    def paint(self, stream: Any, scale: float = 1) -> None:
        linked = [box for *_, box in self.links if box.link_annotation]
        links = {box: index for index, box in enumerate(linked)}
        marker = _Marker(stream, self._reader.read(self._page_box, self._index, links))
        answers = {
            "marked": marker.content,
            "artifact": marker.ornament,
            "add_group": marker.add_group,
            "draw_x_object": marker.draw_group,
        }
        vars(stream).update(answers)
        try:
            self._page.paint(stream, scale)
        finally:
            for name in answers:
                delattr(stream, name)


class _Space:
    """The command that draws a space. Without one, a line's last word would be read as one with the next line's first.

    WeasyPrint learns a font's glyphs as it draws them, so this is worked out last, when the PDF asks for its text.
    """

    def __init__(self, font: Any) -> None:
        self._font = font

    @cached_property
    def _command(self) -> str:
        glyphs = [glyph for glyph, text in self._font.to_unicode.items() if text == " "]
        return f"<{glyphs[0]:04x}> Tj" if glyphs and not self._font.bitmap else ""

    def __str__(self) -> str:
        return self._command


class _Marker:
    def __init__(self, stream: Any, marks: Mapping[object, Mark]) -> None:
        self._stream, self._marks = stream, marks
        self._commands: list[object] = stream.stream
        self._count = 0
        self._is_open = False
        self._last: tuple[Mark, int] | None = None  # with how many commands there were once it had ended
        self._in_group: list[Mark] = []
        self._spaces: dict[str, _Space] = {}  # by the font's name

    def content(self, box: Any, _: str) -> AbstractContextManager[None]:
        mark = self._marks.get(box)
        return self._marking(mark) if mark else self.ornament()

    @contextmanager
    def ornament(self) -> Iterator[None]:
        if self._is_open:
            yield
            return
        self._commands.append(START_OF_ORNAMENT)
        self._is_open = True
        yield
        self._is_open = False
        self._commands.append(END)

    @contextmanager
    def _marking(self, mark: Mark) -> Iterator[None]:
        if self._last == (mark.follows, len(self._commands)):
            self._commands.pop()  # nothing has come between them, so one number does for both
        else:
            mark.number = self._count
            self._count += 1
            self._commands.append(START_OF_MARK % mark.number)
        self._is_open = True
        yield
        self._is_open = False
        if mark.needs_space and self._commands[-1] == _END_OF_TEXT and self._stream._old_font:
            self._commands.insert(-1, self._space())
        self._commands.append(END)
        self._last = mark, len(self._commands)

    def _space(self) -> _Space:
        """In the font that was just used."""
        name, _ = self._stream._old_font
        if name not in self._spaces:
            self._spaces[name] = _Space(next(font for font in self._stream._fonts.values() if font.hash == name))
        return self._spaces[name]

    # An element with `opacity` is drawn apart, as a group. All of it is read where its first text would be.

    def add_group(self, *bounds: float) -> Any:
        group = type(self._stream).add_group(self._stream, *bounds)
        group.marked = self._note_in_group
        return group

    def _note_in_group(self, box: Any, _: str) -> AbstractContextManager[None]:
        if box in self._marks:
            self._in_group.append(self._marks[box])
        return nullcontext()

    def draw_group(self, name: str) -> None:
        with self._marking(self._in_group[0]) if self._in_group else self.ornament():
            type(self._stream).draw_x_object(self._stream, name)
        self._in_group = []
