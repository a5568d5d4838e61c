"""The places in a zine that can be linked to, and the contents and index that list them."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from generator.zine.manuscript.links import OwnAnchor, chapter_slug, slug

_LISTED_LEVELS = (1, 2)
_INDEX_LEVEL = 2


class Listing(NamedTuple):
    """A line of the contents, or of the index."""

    level: int
    title: str
    anchor: str


class Anchors:
    """Gives headings their ids, chapter by chapter.

    A writer links to a *name*, such as `#catch-your-breath`. Two chapters may use one name, so the id in the HTML, the
    *anchor*, starts with the chapter: `20-rules--catch-your-breath`.
    """

    def __init__(self) -> None:
        self.contents: list[Listing] = []
        self.titles: dict[str, str] = {}  # by anchor
        self.chapter_title = ""  # of the last top-level heading
        self._index: list[Listing] = []
        self._sections: dict[str, str] = {}  # by a typed table's anchor: the heading that it stands under
        self._chapter = ""
        self._chapters: dict[str, str] = {}  # by what links call them
        self._in_chapter: dict[tuple[str, str], str] = {}  # by chapter and name
        self._in_zine: dict[str, str] = {}  # by name: the first anchor to have it

    def start_chapter(self, chapter: str, own_anchors: list[OwnAnchor]) -> None:
        """`own_anchors` are those that are already in the chapter's HTML."""
        self._chapter, self.chapter_title = slug(chapter), ""
        self._chapters.setdefault(chapter_slug(chapter), self._chapter)
        for name, anchor in own_anchors:
            self._in_chapter[self._chapter, name] = anchor
            self._in_zine.setdefault(name, anchor)

    def add(self, title: str, level: int = 0, name: str = "") -> str:
        """Returns a new anchor for a heading. At level 1 or 2, the heading is also listed in the contents."""
        if isinstance(title, Markup):
            title = title.striptags()
        wanted_name = name or slug(title) or "part"
        name = self._unused(wanted_name)
        anchor = f"{self._chapter}--{name}"
        self._in_chapter[self._chapter, name] = anchor
        self._in_zine.setdefault(name, anchor)
        # A chapter's name leads to its first heading.
        self._in_chapter.setdefault((self._chapter, ""), anchor)
        self._in_zine.setdefault(self._chapter, anchor)
        # The author may have given the heading its own name as an id.
        self.titles.setdefault(f"{self._chapter}--{wanted_name}", title)
        self.titles[anchor] = title
        if level in _LISTED_LEVELS:
            self.contents.append(Listing(level, title, anchor))
        if level == 1:
            self.chapter_title = title
        return anchor

    def add_table(self, title: str, table_name: str) -> str:
        """Returns a new anchor for a rolling table, and lists it in the index."""
        anchor = self.add(title, name=slug(table_name))
        self._index.append(Listing(_INDEX_LEVEL, title, anchor))
        return anchor

    def add_typed_table(self, title: str, section: str) -> str:
        """The same for a table typed in a chapter. It leaves the plain name to any heading that has the same words."""
        anchor = self.add_table(title or section, f"{title or section} table")
        self._sections[anchor] = section
        return anchor

    def find(self, target: str, chapter: str) -> str | None:
        """Where a link in this chapter leads. Its target is "#name", "chapter#name" or "chapter#".

        A name is looked for in the chapter that is given, or else in the link's own, and then in the whole zine.
        """
        named_chapter, _, name = target.partition("#")
        home = self._chapters.get(named_chapter, "") if named_chapter else slug(chapter)
        return self._in_chapter.get((home, name)) or self._in_zine.get(name or named_chapter)

    @property
    def names(self) -> list[str]:
        """All that a link may name."""
        return list(self._in_zine)

    @property
    def index(self) -> list[Listing]:
        """Typed tables that share a title, such as "Result", are told apart by their sections."""
        uses = Counter(listing.title for listing in self._index)
        listings = []
        for listing in self._index:
            section = self._sections.get(listing.anchor)
            is_vague = section and section != listing.title and uses[listing.title] > 1
            listings.append(listing._replace(title=f"{section}: {listing.title}") if is_vague else listing)
        return sorted(listings, key=lambda listing: listing.title.casefold())

    def _unused(self, name: str) -> str:
        """A name that a chapter repeats gets a number: `harm`, `harm-1`, `harm-2`."""
        if (self._chapter, name) not in self._in_chapter:
            return name
        numbered = (f"{name}-{number}" for number in count(1))
        return next(each for each in numbered if (self._chapter, each) not in self._in_chapter)
