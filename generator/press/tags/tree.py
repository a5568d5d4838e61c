"""What a tree of tags is made of."""

from collections.abc import Iterator
from dataclasses import dataclass, field

GROUP = "Div"  # the role of an element that only holds others; tidying dissolves it
HEADINGS = ("H1", "H2", "H3", "H4", "H5", "H6")
CELLS = ("TH", "TD")


@dataclass(eq=False)
class Mark:
    """A run of text, or a picture. PDF calls it marked content, and calls its number an MCID."""

    page: int  # counted from 0
    number: int | None = None  # None until it is drawn, and for good if it is drawn as part of the mark before
    follows: "Mark | None" = None  # the mark that is read just before it, in the same tag
    needs_space: bool = False  # it ends a word, but layout left no space after it


@dataclass(frozen=True)
class Annotation:
    """A link's clickable area, or a form field."""

    page: int
    index: int  # among that page's annotations


@dataclass(eq=False)
class Tag:
    """One part of a document. `role` is PDF's name for its kind, such as "P" for a paragraph or "TD" for a cell."""

    role: str
    children: "list[Tag | Mark | Annotation]" = field(default_factory=list)
    description: str = ""  # read in place of a picture, or as the name of a link or a field
    html: dict[str, str] = field(default_factory=dict)  # the attributes of its element
    columns: int = 1  # that a cell spans
    rows: int = 1
    scope: str = ""  # what a header cell heads: "Row" or "Column"

    @property
    def tags(self) -> "list[Tag]":
        return [child for child in self.children if isinstance(child, Tag)]

    def descendants(self) -> "Iterator[Tag]":
        """Every tag inside this one, in order."""
        for tag in self.tags:
            yield tag
            yield from tag.descendants()


Node = Tag | Mark | Annotation
