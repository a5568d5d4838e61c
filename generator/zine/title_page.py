"""Finds the title page that a writer typed at the top of a manuscript, so that it can go on the cover instead."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from generator.tables.model import folded
from generator.zine.manuscript.blocks import Block, Chapter, Heading
from generator.zine.manuscript.directives import Live
from generator.zine.manuscript.table_html import RollingTable

_BYLINE = re.compile(r"(?:(?:written|designed|a game) )?by:? (?P<author>.{1,80})", re.IGNORECASE)
_ITALIC_PARAGRAPH = re.compile(r"<p>\s*<(em|i)>[^<]{1,120}</\1>\s*</p>")
_LONGEST_EPIGRAPH = 400  # letters; more text than this under the title is a chapter
_SHORTEST_CHAPTER = 900  # letters, on average. Shorter sections run on, since each would leave its page half empty


@dataclass
class TitlePage:
    title: str = ""
    subtitle: str = ""
    author: str = ""
    epigraph: tuple[Block, ...] = ()  # a few lines more, which are too few for a page of their own


def take_title_page(chapters: list[Chapter], page: TitlePage) -> None:
    """Moves it from the chapters to `page`. A line that differs from what `page` already says stays in the text."""
    for chapter in list(chapters):
        _take_from(chapter, page, is_only_chapter=len(chapters) == 1)
        if chapter.blocks:
            break
        chapters.remove(chapter)


def _take_from(chapter: Chapter, page: TitlePage, is_only_chapter: bool) -> None:
    headings = (_words(block) for block in chapter.blocks if _is_heading(block, level=1))
    page.title = page.title or next(headings, "")
    first, *rest = chapter.blocks
    if not _is_heading(first, level=1) or folded(_words(first)) != folded(page.title):
        return
    rest = _without_cover_lines(rest, page)
    is_one_piece = is_only_chapter and not any(_is_heading(block, level=1) for block in rest)
    if is_one_piece and _has_long_sections(rest):
        rest, is_one_piece = [_promoted(block) for block in rest], False

    end = next((index for index, block in enumerate(rest) if _is_heading(block, level=1)), len(rest))
    opening = [block for block in rest[:end] if not _is_page_break(block)]
    if is_one_piece or not _is_an_epigraph(opening):
        chapter.blocks = [first, *rest]
    else:
        page.epigraph += tuple(opening)
        chapter.blocks = rest[end:]


def _without_cover_lines(blocks: list[Block], page: TitlePage) -> list[Block]:
    """Moves a byline, and a subtitle in italics, from the top of the blocks to the title page."""
    for index, block in enumerate(blocks):
        html = block.content if isinstance(block.content, str) else ""
        author = _author_in(_words(block)) if html else ""
        if author and page.author in ("", author):
            page.author = author
        elif _ITALIC_PARAGRAPH.fullmatch(html) and page.subtitle in ("", _words(block)):
            page.subtitle = _words(block)
        elif not _is_page_break(block):
            return blocks[index:]
    return []


def _author_in(line: str) -> str:
    """The name in "by Ada Quill". "By night the town is quiet" and "By Monday it is over." have none."""
    byline = _BYLINE.fullmatch(line)
    name = byline["author"] if byline else ""
    return name if name[:1].isupper() and not name.endswith((".", "!", "?", ":")) else ""


def _is_an_epigraph(blocks: list[Block]) -> bool:
    contents = [block.content for block in blocks]
    is_prose = all(isinstance(html, str) and html.startswith(("<p", "<blockquote", "<hr")) for html in contents)
    return is_prose and _count_letters(blocks) <= _LONGEST_EPIGRAPH


def _has_long_sections(blocks: list[Block]) -> bool:
    sections = sum(1 for block in blocks if _is_heading(block, level=2))
    return sections > 1 and _count_letters(blocks) / sections >= _SHORTEST_CHAPTER


def _promoted(block: Block) -> Block:
    """A heading one level up, for a manuscript whose only `#` is its title and whose chapters are `##`."""
    if not isinstance(block.content, Heading):
        return block
    heading = block.content._replace(level=block.content.level - 1)
    return block._replace(content=heading, is_narrow=block.is_narrow and heading.level > 1)


def _is_heading(block: Block, level: int) -> bool:
    return isinstance(block.content, Heading) and block.content.level == level


def _is_page_break(block: Block) -> bool:
    return isinstance(block.content, Live) and block.content.kind == "page"


def _words(block: Block) -> str:
    if isinstance(block.content, RollingTable):
        return Markup(block.content.unfolded_html).striptags()
    html = block.content.html if isinstance(block.content, Heading) else block.content
    return Markup(html).striptags() if isinstance(html, str) else ""


def _count_letters(blocks: list[Block]) -> int:
    return sum(len(_words(block)) for block in blocks)
