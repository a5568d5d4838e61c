import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from generator.errors import InputError, Report
from generator.word import read_docx, read_properties
from tests.support import run, text_of
from tests.word_files import FOOTNOTE, PAGE_BREAK, TWO_INCH_PICTURE, paragraph, table, write_docx


def blocks_of(*blocks):
    html = read_docx(write_docx("a.docx", *blocks), Report())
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
            read_docx(Path(name), Report())


# Saved by LibreOffice Writer. It has contents, notes, a comment, tracked changes, frames, shapes and metafiles.
FROM_LIBREOFFICE = Path(__file__).parent / "libreoffice.docx"


def test_a_real_document_keeps_its_headings_numbers_and_boxes():
    html = read_docx(FROM_LIBREOFFICE, Report())
    for piece in (
        "<h1>Tables</h1>",  # in a style of the writer's own
        '<ol start="3"><li>Leave</li>',  # carried on after a paragraph
        '<ol type="a"><li>North</li>',
        "<td>2. </td><td>Brackish</td>",  # an automatic number, alone in its cell
        "<blockquote><p>The sea will be back.</p></blockquote>",
        "<u>underlined</u>",
        'width="226"></p>\n\n<p><em>Figure 1: The well</em></p>',
        "A wagon has six skins. See",
    ):
        assert piece in html
    assert html.count("Boxed advice.") == html.count("Words in a shape") == 1
    assert not [word for word in ("HIDDEN", "DELETED", "PRIVATE", "Table of Contents") if word in html]


def test_a_real_document_prints_with_a_warning_for_each_loss():
    said = run("zine", FROM_LIBREOFFICE, "-o", "z.pdf").stderr
    for loss in ("hidden text near “Words in", "diagram near “Beside the shape.”", "tracked changes", "EMF or WMF"):
        assert loss in said
    text = text_of("z.pdf")
    assert not [words for words in ("So does spite.", "An endnote.", "3. 4.", "a. b.") if words not in text]


def test_a_real_document_imports_with_the_numbers_that_it_shows():
    assert "footnotes in its tables" in run("import", FROM_LIBREOFFICE, "-o", "t.yaml").stderr
    written = Path("t.yaml").read_text()
    assert "weather:\n  die: 2d2\n  rows:\n    2: Dust\n    3: Glare\n    4: Wind\n" in written
    assert "wells:\n- Dry\n- Brackish\n- Sweet\n" in written and "boxed:\n- Coin\n- Song\n" in written


MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'


@pytest.mark.parametrize(
    ("xml", "words", "warning"),
    [
        (f"<m:oMath {MATH}><m:r><m:t>x+1</m:t></m:r></m:oMath>", "x+1", "an equation near “See x+1” loses"),
        ('<w:fldSimple w:instr="PAGEREF a"><w:r><w:t>12</w:t></w:r></w:fldSimple>', "12", "a page number near"),
        ("<w:r><w:t>it</w:t><w:drawing><wp:inline/></w:drawing></w:r>", "it", "chart or diagram near “See it”"),
    ],
)
def test_what_only_word_can_show_is_named(xml, words, warning):
    report = Report()
    assert read_docx(write_docx("a.docx", paragraph("See ", xml)), report) == f"<p>See {words}</p>\n"
    assert [warning in each.cause for each in report.warnings] == [True]


def test_numbered_headings_keep_their_numbers_and_a_list_can_start_again():
    def numbered(words, list_id, depth=0, style="Normal"):
        number = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr></w:pPr>'
        return paragraph(words, style=style).replace("</w:pPr>", number)

    def level(depth, numerals, label):
        return f'<w:lvl w:ilvl="{depth}"><w:numFmt w:val="{numerals}"/><w:lvlText w:val="{label}"/></w:lvl>'

    path = write_docx(
        "a.docx",
        numbered("Roads", 1, style="Heading1"),
        numbered("Tolls", 1, depth=1, style="Heading2"),
        *(numbered("Pay", list_id) for list_id in (2, 2, 3)),
    )
    with ZipFile(path, "a") as archive:
        archive.writestr(
            "word/numbering.xml",
            '<w:numbering xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            f'<w:abstractNum w:abstractNumId="1">{level(0, "upperRoman", "%1.")}{level(1, "lowerLetter", "%1.%2")}'
            f'</w:abstractNum><w:abstractNum w:abstractNumId="2">{level(0, "decimal", "%1.")}</w:abstractNum>'
            '<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>'
            '<w:num w:numId="2"><w:abstractNumId w:val="2"/></w:num>'
            '<w:num w:numId="3"><w:abstractNumId w:val="2"/>'
            '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num></w:numbering>',
        )
    assert read_docx(path, Report()).strip().split("\n\n") == [
        "<h1>I. Roads</h1>",
        "<h2>I.a Tolls</h2>",
        "<ol><li>Pay</li><li>Pay</li></ol>",
        "<ol><li>Pay</li></ol>",
    ]
