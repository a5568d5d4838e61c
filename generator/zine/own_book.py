"""A book of a manuscript alone, with no hack.

Pages are always printed for a hack, so this makes one up: `core`, less every word that it would add to a zine.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from generator.errors import Source, Where, refusal, suggest
from generator.hack.layers import Layer
from generator.hack.model import Hack
from generator.rolling.roller import Roller
from generator.yaml.values import Map
from generator.zine.book_details import BookDetails, cover_path, word_title_and_author
from generator.zine.manuscript.blocks import Block, Chapter, Heading, kinds_placed, read_chapters
from generator.zine.manuscript.chapters import ONE_SHEET, ChapterFile
from generator.zine.manuscript.directives import Directives, Live
from generator.zine.title_page import TitlePage, take_title_page

_DIRECTIVES_WITHOUT_A_GAME = ("contents", "credits", "title", "page", "notes")
_OUR_OWN_WORDS = ("zine_kicker", "zine_how", "zine_inside", "zine_colophon", "copyright")  # as keys of labels
_FEWEST_LISTED = 2  # headings, for a book to have contents


class OwnBook(NamedTuple):
    hack: Hack
    chapters: list[Chapter]


def read_own_book(files: list[ChapterFile], details: BookDetails, core: Roller, layout: str) -> OwnBook:
    """`details` beat what the text says under its first heading, and that beats a Word document's properties."""
    chapters = list(read_chapters(files, _directives_without_a_game(core), core.report))
    core.report.stop_on_errors()
    word_title, word_author = word_title_and_author(files)
    page = TitlePage(details.title or word_title, details.subtitle, ", ".join(details.author))
    take_title_page(chapters, page)
    if not chapters:
        raise refusal(f"there is no text to print in {files[0].source.name}", "write something under its title")
    page.title = page.title or files[0].path.stem
    page.author = page.author or word_author
    hack = _hack_for(details, page, core.hack, files)
    if layout in ONE_SHEET:
        return OwnBook(hack, [_as_one_chapter(chapters, page)])
    return OwnBook(hack, [*_front_page(chapters, page, hack), *chapters])


def _needs_a_hack(names: list[str], options: dict[str, str]) -> Live:
    raise refusal("this prints part of a hack, and there is none", "put the file in a hack's zine/ folder")


def _directives_without_a_game(core: Roller) -> Directives:
    directives = Directives(core)
    for name in directives.known.keys() - _DIRECTIVES_WITHOUT_A_GAME:
        directives.known[name] = _needs_a_hack
    return directives


def _hack_for(details: BookDetails, page: TitlePage, core: Hack, files: Sequence[ChapterFile]) -> Hack:
    labels = core.settings.labels
    for key in details.labels.keys() - labels.keys():
        raise refusal(f"there is no label `{key}`", suggest(key, labels), key)
    has_notes = details.zine.notes and "notes" in details.zine.model_fields_set
    own_settings = {
        "name": page.title,
        "tagline": page.subtitle,
        "author": page.author,
        "setting": details.blurb,
        "blurb": details.blurb,
        # A licence prints as it was typed, so it is one more line of the credits.
        "credits": [line for line in (details.copyright, *details.credits, details.licence) if line],
        "licence": "",
        "language": details.language,
        "theme": details.theme,
        "scenery": details.scenery,
        "zine": details.zine.model_copy(update={"notes": has_notes}),
        "labels": labels | dict.fromkeys(_OUR_OWN_WORDS, "") | details.labels,
    }
    folders = dict.fromkeys(file.hack_folder for file in reversed(files))
    layers = [_layer(folder, cover_path(details, files[0])) for folder in folders]
    return replace(core, settings=core.settings.model_copy(update=own_settings), layers=[*core.layers, *layers])


def _layer(folder: Path, cover: str) -> Layer:
    """Lets pages use the pictures in a folder, and nothing else that is in it."""
    top = Map(look=Map(cover=cover) if cover else Map())
    top.where = Where(Source(str(folder), ""), 1, 1)
    return Layer(folder, "utf-8", top, is_hack=False)


def _front_page(chapters: Sequence[Chapter], page: TitlePage, hack: Hack) -> list[Chapter]:
    """The epigraph, contents and credits share a page, but for any that the writer has placed elsewhere."""
    placed = kinds_placed(chapters)
    headings = [block for chapter in chapters for block in chapter.blocks if isinstance(block.content, Heading)]
    blocks = []
    if page.epigraph:
        blocks += [Block('<div class="epigraph">'), *(Block(each.content) for each in page.epigraph), Block("</div>")]
    if "contents" not in placed and len(headings) >= _FEWEST_LISTED:
        blocks.append(Block(Live("contents")))
    if "credits" not in placed and (hack.settings.author or hack.settings.credits):
        blocks.append(Block(Live("imprint")))
    return [Chapter(replace(chapters[0].file, name="front page"), blocks)] if blocks else []


def _as_one_chapter(chapters: Sequence[Chapter], page: TitlePage) -> Chapter:
    """On a single sheet, each file runs on from the last, after a front panel."""
    blocks = [*page.epigraph, *(block for chapter in chapters for block in chapter.blocks)]
    if "title" not in kinds_placed(chapters):
        first = blocks[0].content if blocks else None
        if isinstance(first, Heading) and Markup(first.html).striptags() == page.title:
            del blocks[0]  # the front panel has just said it
        blocks.insert(0, Block(Live("title")))
    return replace(chapters[0], blocks=blocks, anchors=[name for chapter in chapters for name in chapter.anchors])
