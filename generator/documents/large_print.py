"""What sheets and packets in large print share: their stylesheet, and maps that leave their names to a key."""

from collections.abc import Iterable, Mapping, Sequence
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
    """What one number or letter on a map stands for."""

    tag: str
    name: str
    shape: Literal["disc", "square", "control"] = "disc"
    marks: str = ""  # what else the map shows there
    path: str = ""  # of what it names


Key = Mapping[str, Sequence[KeyLine]]  # by heading, which may be empty


def map_width(printer: Printer) -> float:
    return PageSize.of(printer.press).text_width


def keyed_map(
    printer: Printer, picture: Markup, key: Key, runs_on: bool = False, heading_paths: Mapping[str, str] = {}
) -> Markup:
    """With `runs_on`, the key has several entries to a line, to stay on one page with a tall map."""
    template = f"{LARGE_PRINT}keyed_map.html"
    return Markup(
        printer.press.templates.render(template, picture=picture, key=key, runs_on=runs_on, heading_paths=heading_paths)
    )


def key_of(parts: Iterable[Place | str]) -> Key:
    """From a site's map in words, which has each zone's name and then its areas.

    The map shows plain doors itself, so only the exits that are more than a number are listed: stairs and barriers.
    """
    key: dict[str, list[KeyLine]] = {}
    lines: list[KeyLine] = []
    for part in parts:
        if isinstance(part, Place):
            marks = [*part.marks, *(way for way in part.exits if not way.isdigit())]
            lines.append(KeyLine(str(part.number), part.name, marks=", ".join(marks), path=part.path))
        else:
            lines = key.setdefault(part.removesuffix("."), [])
    return key


def key_of_diagram(wording: Wording, nodes: Sequence[Node], arrows: Iterable[Arrow], paths: Sequence[str]) -> Key:
    """Each of a site's systems, with what it does to the others. `paths` has the path of each."""
    sentences = [[", ".join(node.lines) + "."] for node in nodes]
    for arrow in arrows:
        sentence = wording.label("described_arrow", one="", does=arrow.verb, other=nodes[arrow.target].name).strip()
        sentences[arrow.source].append(wording.grammar.apply("cap", sentence))
    lines = [
        KeyLine(node.letter, wording.grammar.apply("cap", node.name), "control", " ".join(its_own), path)
        for node, its_own, path in zip(nodes, sentences, paths, strict=True)
    ]
    return {"": lines}
