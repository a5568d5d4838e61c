import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from generator.errors import InputError
from generator.word import read_docx, read_properties
from tests.word_files import FOOTNOTE, PAGE_BREAK, TWO_INCH_PICTURE, paragraph, table, write_docx


def blocks_of(*blocks):
    html = read_docx(write_docx("a.docx", *blocks))
    return re.sub(r'data:image/png;base64,[^"]+', "PNG", html).strip().split("\n\n")


def test_each_block_is_a_line_of_html():
    assert blocks_of(
        paragraph("Ferry", style="Title"),
        paragraph("Last crossings", style="Subtitle"),
        paragraph("Fares 12", style="TOC1"),
        paragraph('<w:bookmarkStart w:id="1" w:name="_Toc1"/>', "Fares", style="Heading1"),
        paragraph("Before.", PAGE_BREAK, "After.", FOOTNOTE),
        paragraph(PAGE_BREAK),
        table(["d4", "Fare"], ["1-4", "A song"]),
        paragraph(TWO_INCH_PICTURE),
        paragraph("::table fares"),
    ) == [
        "<h1>Ferry</h1>",
        "<p><em>Last crossings</em></p>",
        "<h1>Fares</h1>",
        "<p>Before.</p>",
        '<div style="page-break-after: always"></div>',
        "<p>After.[^footnote-2]</p>",
        '<div style="page-break-after: always"></div>',
        "<table><tr><td>d4</td><td>Fare</td></tr><tr><td>1-4</td><td>A song</td></tr></table>",
        '<p><img alt="A map" src="PNG" width="192"></p>',
        "::table fares",
        "[^footnote-2]: Underfoot.",
    ]


def test_what_markdown_would_act_on_is_only_text_but_a_term_stays_live():
    assert blocks_of(paragraph("2*3 &lt;x&gt; ${Item|plural}")) == ["<p>2&#42;3 &lt;x&gt; ${Item|plural}</p>"]


def test_the_title_style_beats_the_properties():
    assert read_properties(write_docx("a.docx", paragraph("x"), title="Draft", author="Ada")) == ("Draft", "Ada")
    assert read_properties(write_docx("b.docx", paragraph("Ferry", style="Title"), title="Draft")) == ("Ferry", "")


def test_the_name_that_word_makes_up_is_no_author():
    assert read_properties(write_docx("a.docx", paragraph("x"), author="Microsoft Office User")).author == ""


def test_a_file_that_is_not_a_word_document_is_refused():
    Path("text.docx").write_text("Plain text")
    with ZipFile("other.docx", "w") as archive:
        archive.writestr("content.xml", "<a/>")
    write_docx("broken.docx", "<w:p>")
    for name in ("text.docx", "other.docx", "broken.docx"):
        with pytest.raises(InputError, match="cannot be read as a Word document"):
            read_docx(Path(name))
