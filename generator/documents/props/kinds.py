"""Each kind of handout: its natural width, how its words are set, and what draws it. Lengths are in points."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.drawing.props import personal, printed
from generator.drawing.props.sheet import Sheet
from generator.hack.handouts import PRINTER, TYPEWRITER, HandoutKind, Wear

Align = Literal["left", "center", "right", "justify"]
HAND = "hand"  # as a heading's face: whoever wrote the rest


class Margins(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Head(NamedTuple):
    """How its heading is set."""

    face: str = "bold"
    size: float = 11
    align: Align = "left"
    colour: Literal["ink", "accent", "band"] = "ink"
    gap: float = 9  # beneath it
    least: float = 0  # its height if there is none
    insets: tuple[float, float] = (0, 0)  # from the left and right margins
    is_titled: bool = True  # with no `heading`, it has its title


@dataclass(frozen=True)
class Kind:
    draw: Callable[[Sheet], None]
    width: float
    margins: Margins
    head: Head
    writer: str = ""  # if the handout names none; with none here either, it is somebody's hand
    shape: float = 0.6  # its least height, as a share of its width
    align: Align = "left"
    gap: float = 0  # between paragraphs. Ruled paper has none
    indent: float = 0  # of a paragraph's first row; less than nothing leaves that row hanging out
    size: float = 11.5
    print_face: str = "text"
    picture: float = 0.5  # its picture's height, as a share of its width
    usual_wear: tuple[Wear, ...] = ("fold", "ring", "damp", "crumple")  # it has one of these, unless it names its own


_BY_HAND = Head(HAND, 14, gap=4, is_titled=False)
_BOOK = Head("display", 13, gap=8, least=10, insets=(0, 18))
KINDS: dict[HandoutKind, Kind] = {
    "note": Kind(personal.note, 240, Margins(28, 26, 13, 22), _BY_HAND, shape=1.05, indent=-8),
    "letter": Kind(
        personal.letter,
        262,
        Margins(22, 18, 20, 24),
        Head("headline", 12.5, align="center", colour="accent", gap=20, is_titled=False),
        shape=1.3,
        gap=5,
        indent=12,
        print_face="book",
        usual_wear=("none", "ring", "damp"),
    ),
    "envelope": Kind(personal.envelope, 320, Margins(22, 22, 20, 20), _BY_HAND, gap=3, usual_wear=("ring", "none")),
    "bag": Kind(
        personal.bag,
        246,
        Margins(22, 38, 20, 34),
        Head("display", 17, align="center", colour="accent", gap=16, least=14, insets=(18, 18), is_titled=False),
        shape=1.25,
        gap=4,
        usual_wear=("crumple",),
    ),
    "label": Kind(
        personal.label,
        212,
        Margins(16, personal.STRING_ROOM + 44, 14, 18),
        Head("display", 16, align="center", is_titled=False),
        shape=1.55,
        indent=-7,
        usual_wear=("damp", "none"),
    ),
    "card": Kind(
        personal.card,
        320,
        Margins(16, 20, 14, 26),
        Head("display", 13, least=10, is_titled=False),
        indent=-9,
        usual_wear=("ring", "thumb", "clip"),
    ),
    "postcard": Kind(
        personal.postcard,
        256,
        Margins(14, 13, 76, 14),
        Head("headline", 11, align="center", colour="accent", gap=4, is_titled=False),
        shape=0.5,
        gap=3,
        usual_wear=("none",),
    ),
    "log": Kind(personal.log, 262, Margins(22, 13, 17, 20), _BOOK, shape=1.15, indent=-9, usual_wear=("ring", "damp")),
    "ledger": Kind(
        personal.ledger, 320, Margins(24, 13, 20, 20), _BOOK, shape=0.9, indent=-9, usual_wear=("ring", "damp")
    ),
    "radio": Kind(
        personal.radio,
        280,
        Margins(16, 18, 16, 18),
        Head("display", 14, colour="band", gap=33, least=14, insets=(38, 0)),
        shape=1.1,
        indent=-9,
        usual_wear=("ring", "clip"),
    ),
    "drawing": Kind(
        personal.drawing,
        330,
        Margins(20, 16, 14, 16),
        _BY_HAND,
        align="center",
        size=15,
        picture=0.66,
        usual_wear=("tape",),
    ),
    "sketch": Kind(personal.sketch, 310, Margins(16, 16, 18, 20), _BY_HAND, gap=3, picture=0.62, usual_wear=("fold",)),
    "chalk": Kind(
        personal.chalk, 300, Margins(26, 16, 24, 38), Head(HAND, 18, gap=12), gap=6, size=12.5, usual_wear=("none",)
    ),
    "report": Kind(
        printed.report,
        268,
        Margins(27, 26, 18, 24),
        Head(TYPEWRITER, 14, gap=14),
        writer=TYPEWRITER,
        shape=1.3,
        gap=7,
        usual_wear=("ring", "fold"),
    ),
    "form": Kind(
        printed.form,
        268,
        Margins(18, 15, 18, 18),
        Head("display", 15, gap=14, least=18, insets=(-6, 46)),
        writer=TYPEWRITER,
        shape=1.05,
        gap=9,
        usual_wear=("fold", "thumb", "clip"),
    ),
    "printout": Kind(
        printed.printout,
        290,
        Margins(26, 20, 26, 28),
        Head(TYPEWRITER, 12, is_titled=False),
        writer=TYPEWRITER,
        shape=1,
        gap=9,
        usual_wear=("none", "ring"),
    ),
    "receipt": Kind(
        printed.receipt,
        190,
        Margins(14, 20, 16, 42),
        Head("display", 17, align="center", gap=13),
        writer=TYPEWRITER,
        shape=1.5,
        gap=6,
        usual_wear=("crumple", "fold"),
    ),
    "ticket": Kind(
        printed.ticket,
        290,
        Margins(printed.STUB_WIDTH + 15, 13, 18, 15),
        Head("display", 13, align="center", colour="band", gap=10),
        writer=PRINTER,
        shape=0.42,
        gap=4,
        usual_wear=("none",),
    ),
    "notice": Kind(
        printed.notice,
        268,
        Margins(21, 58, 21, 22),
        Head("display", 20, align="center", colour="band", gap=16),
        writer=PRINTER,
        shape=1.3,
        align="center",
        gap=11,
        usual_wear=("nail", "tape", "damp"),
    ),
    "poster": Kind(
        printed.poster,
        262,
        Margins(17, 28, 17, 30),
        Head("display", 34, align="center", colour="accent", gap=23),
        writer=PRINTER,
        shape=1.35,
        align="center",
        gap=7,
        picture=0.36,
        usual_wear=("fold", "damp"),
    ),
    "cutting": Kind(
        printed.cutting,
        250,
        Margins(35, 12, 35, 38),
        Head("headline", 21, align="center", gap=14, insets=(-24, -24)),
        writer=PRINTER,
        shape=1.1,
        align="justify",
        gap=2,
        indent=9,
        size=10.5,
        print_face="book",
        usual_wear=("none", "ring"),
    ),
    "certificate": Kind(
        printed.certificate,
        310,
        Margins(30, 30, 30, 68),
        Head("headline", 21, align="center", gap=8),
        writer=PRINTER,
        shape=0.75,
        align="center",
        gap=5,
        print_face="book",
        usual_wear=("none", "fold"),
    ),
    "invitation": Kind(
        printed.invitation,
        256,
        Margins(25, 44, 25, 42),
        Head("headline", 20, align="center", colour="accent", gap=8),
        writer=PRINTER,
        shape=1.35,
        align="center",
        gap=7,
        print_face="book",
        usual_wear=("none", "ring"),
    ),
    "plan": Kind(
        printed.plan,
        330,
        Margins(26, 28, 22, 20),
        Head("display", 16, colour="band", gap=13),
        writer=PRINTER,
        shape=0.4,
        gap=4,
        size=10.5,
        usual_wear=("none",),
    ),
}
