"""What a manuscript says of itself, such as its title, in its front matter or its Word properties."""

import re
from collections.abc import Sequence

from pydantic import Field

from generator.errors import InputError, Report, Source
from generator.hack.schema import Scenery, ZinePlan
from generator.word import read_properties
from generator.yaml.kinds import AnyCase, Prose, Rows
from generator.yaml.models import Model, read_model
from generator.yaml.read import parse
from generator.yaml.values import placed_map
from generator.zine.manuscript.chapters import ChapterFile, is_word_file

_FRONT_MATTER = re.compile(r"---[ \t]*(?P<lines>\r?\n.*?)^---", re.DOTALL | re.MULTILINE)
# Homebrewery's settings, of which only these mean the same here. Its `theme` is one of its own.
_BREW_METADATA = re.compile(r"```metadata(?P<lines>\r?\n.*?)^```", re.DOTALL | re.MULTILINE)
_BREW_KEYS = ("title", "blurb")
# The names that Pandoc, Obsidian and hack.yaml have for the same things.
_OTHER_NAMES = {
    "authors": "author",
    "tagline": "subtitle",
    "lang": "language",
    "license": "licence",
    "rights": "copyright",
    "description": "blurb",
    "cover-image": "cover",
}


class BookDetails(Model):
    """The front matter that a book uses. Editors keep other keys there, which are ignored."""

    title: Prose = ""
    subtitle: Prose = ""
    author: Rows[Prose] = []
    blurb: Prose = ""  # for the back cover
    copyright: Prose = ""
    credits: Rows[Prose] = []
    licence: Prose = ""
    language: Prose = "en"
    cover: Prose = ""  # a picture
    theme: Prose = ""
    scenery: AnyCase[Scenery] = "none"
    zine: ZinePlan = Field(default_factory=ZinePlan.model_construct)
    labels: dict[Prose, Prose] = {}


def read_front_matter(file: ChapterFile, report: Report) -> BookDetails:
    """The details at the top of a book's first file. Those of later files are about their own chapters."""
    match = _FRONT_MATTER.match(file.source.text) or _BREW_METADATA.match(file.source.text)
    if not match:
        return BookDetails.model_construct()
    try:
        typed = parse(Source(file.source.name, match["lines"]), Report())
    except InputError:
        return BookDetails.model_construct()  # the chapter's reader warns of it
    named = {_OTHER_NAMES.get(key.lower(), key.lower()): value for key, value in typed.items()}
    usable = _BREW_KEYS if match.re is _BREW_METADATA else BookDetails.model_fields
    known = {key: value for key, value in named.items() if key in usable and value}
    details = read_model(BookDetails, placed_map(known, typed), report)
    report.stop_on_errors()
    assert details
    return details


def word_title_and_author(files: Sequence[ChapterFile]) -> tuple[str, str]:
    """Those of the first Word document, if there is one."""
    documents = (read_properties(file.path) for file in files if is_word_file(file.path))
    return next(documents, ("", ""))
