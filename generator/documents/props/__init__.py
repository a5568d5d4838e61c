"""A game's handouts as props. Templates know it as `adventure.props`.

`words.py` reads a handout, `kinds.py` says how each kind is set, and `making.py` sets and draws one piece of paper.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from markupsafe import Markup

from generator.documents.printer import Printer
from generator.documents.props.faces import face_named
from generator.documents.props.kinds import KINDS, Kind, Margins
from generator.documents.props.making import Inset, Maker, Piece, Prop
from generator.documents.props.setting import Span, break_rows
from generator.documents.props.words import Line, Run, Told, Words, share_out_hands
from generator.documents.stage import Paper
from generator.drawing.props.sheet import BLEED
from generator.game.records import Mission
from generator.game.text import NO_TEXT
from generator.hack.handouts import MACHINES
from generator.seeds import Stream

_SVG_SIZE = re.compile(r'width="([\d.]+)pt" height="([\d.]+)pt"')
_MOST_WIDENING = 1.1
_LETTERS_BESIDE_A_STAMP = 260  # a longer postcard is written right across, beneath it
_CAPTION_SIZE = 7.5  # as in props/props.css


def _pieces_of(lines: Sequence[Line]) -> list[Piece]:
    """A new one starts at each `<next>`."""
    groups: list[list[Line]] = [[]]
    for line in lines:
        if "next" in line.signs and groups[-1]:
            groups.append([])
        groups[-1].append(line)
    return [Piece(group, group is groups[0], group is groups[-1]) for group in groups]


def _halves(line: Line) -> list[Line]:
    """A line that is too long for any paper, as two."""
    first: list[list[Run]] = []
    second: list[list[Run]] = []
    for cell in line.cells:
        words = [run._replace(text=word) for run in cell for word in re.findall(r"\s*\S{1,30}\s*", run.text)]
        first.append(words[: len(words) // 2])
        second.append(words[len(words) // 2 :])
    return [line._replace(cells=cells) for cells in (first, second) if any(cells)]


class Props:
    def __init__(self, printer: Printer, mission: Mission) -> None:
        self._printer, self._mission = printer, mission
        self._face = cache(partial(face_named, theme=printer.press.theme))

    @cached_property
    def _hands(self) -> dict[str, str]:
        return share_out_hands(self._mission, self._printer.order.seed)

    def _words(self, paper: Paper) -> Words:
        return Words(paper.key, paper.handout, self._hands, self._printer.wording)

    def told(self, paper: Paper) -> list[Told]:
        """The handout in words alone."""
        return self._words(paper).told

    def natural_width(self, paper: Paper) -> float:
        return KINDS[paper.handout.kind].width + 2 * BLEED

    def count_pieces(self, paper: Paper) -> int:
        return len(_pieces_of(self._words(paper).lines))

    def count_caption_rows(self, paper: Paper, width: float) -> int:
        wording = self._printer.wording
        caption = f"{wording.label('handout', letter=paper.letter)} {wording.plain(paper.handout.title)}"
        return len(break_rows([Span(caption, self._face("text"), _CAPTION_SIZE, "")], self._fitted(paper, width) - 20))

    def _fitted(self, paper: Paper, width: float) -> float:
        return min(width, self.natural_width(paper) * _MOST_WIDENING)

    def within(self, paper: Paper, width: float, height: float) -> list[Prop]:
        """Its pieces, at about their natural width if there is room. What would be too tall continues on another."""
        return self.across(paper, self._fitted(paper, width), height)

    def across(
        self,
        paper: Paper,
        width: float,
        height: float,
        opening: Sequence[str] = (),
        picture: Markup | None = None,
        scale: float = 1,
    ) -> list[Prop]:
        """Its pieces at just this width. `opening` is lines to go before its own, and `picture` stands beside them."""
        words = self._words(paper)
        kind = self._kind_for(words, scale)
        size = _SVG_SIZE.search(picture or "")
        inset = Inset(picture, float(size[1]), float(size[2])) if picture and size else None
        lines = [Line(NO_TEXT, frozenset(), [[Run(text, words.hand)]]) for text in opening] + words.lines
        waiting, props = _pieces_of(lines), list[Prop]()
        while waiting:
            piece = waiting.pop(0)
            stream = Stream(self._printer.order.seed, "props", paper.key, paper.handout.title, len(props))
            maker = Maker(words, piece, kind, width, self._printer, self._face, stream, None if props else inset)
            parts = piece.lines if len(piece.lines) != 1 else _halves(piece.lines[0])
            if maker.height <= height or len(parts) < 2 or maker.is_as_short_as_can_be:
                props.append(maker.prop())
            else:
                middle = len(parts) // 2
                waiting[:0] = [
                    Piece(parts[:middle], piece.is_first, False),
                    Piece(parts[middle:], False, piece.is_last),
                ]
        return props

    @staticmethod
    def _kind_for(words: Words, scale: float) -> Kind:
        name = words.handout.kind
        kind = KINDS[name]
        if name == "plan" and words.hand not in MACHINES:
            sketch = KINDS["sketch"]
            kind = replace(sketch, head=sketch.head._replace(is_titled=True), size=kind.size)
        letters = (sum(len(line.source) for line in piece.lines) for piece in _pieces_of(words.lines))
        if name == "postcard" and max(letters) > _LETTERS_BESIDE_A_STAMP:
            kind = replace(kind, margins=Margins(14, 58, 14, 14))
        return kind if scale == 1 else replace(kind, size=kind.size * scale, shape=min(kind.shape, 0.4))
