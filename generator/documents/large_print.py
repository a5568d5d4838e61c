"""What sheets and packets in large print share: their stylesheet, and maps that leave their names to a key."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup

from generator.documents.map_words import Place
from generator.documents.measuring import PageSize
from generator.documents.printer import Printer
from generator.drawing.system_diagram import Arrow, Node
from generator.game.wording import Wording
from generator.press.layout import LARGE_PRINT

LARGE_STYLE = f"{LARGE_PRINT}large.css"


class KeyLine(NamedTuple):
    """What one number or letter on a map stands for. With no tag, it is a heading or a remark."""

    tag: str
    name: str
    kind: Literal["disc", "square", "control", "heading"] = "disc"
    marks: str = ""  # what else the map shows there


def map_width(printer: Printer) -> float:
    return PageSize.of(printer.press).text_width


def keyed_map(printer: Printer, picture: Markup, key: Sequence[KeyLine]) -> Markup:
    return Markup(printer.press.templates.render(f"{LARGE_PRINT}keyed_map.html", picture=picture, key=key))


def key_of(parts: Iterable[Place | str]) -> list[KeyLine]:
    """From a site's map in words: each zone's name, and then its areas."""
    return [
        KeyLine(str(part.number), part.name, marks=", ".join(part.marks))
        if isinstance(part, Place)
        else KeyLine("", part.removesuffix("."), "heading")
        for part in parts
    ]


def key_of_diagram(wording: Wording, nodes: Sequence[Node], arrows: Iterable[Arrow]) -> list[KeyLine]:
    """Each of a site's systems, with what it does to the others."""
    sentences = [[", ".join(node.lines) + "."] for node in nodes]
    for arrow in arrows:
        one, other = nodes[arrow.source].name, nodes[arrow.target].name
        sentence = wording.label("described_arrow", one=one, does=arrow.verb, other=other)
        sentences[arrow.source].append(wording.grammar.apply("cap", sentence))
    return [
        KeyLine(node.letter, wording.grammar.apply("cap", node.name), "control", " ".join(its_own))
        for node, its_own in zip(nodes, sentences, strict=True)
    ]
