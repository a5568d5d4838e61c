"""What a screen reader hears of each kind of HTML."""

import io

import pikepdf
import pypdfium2
import pytest

from generator.game.records import Game
from tests.listening import listen_to
from tests.support import printer_for

SQUARE = '<svg width="9" height="9" {}><rect width="9" height="9"/></svg>'


@pytest.fixture(scope="module")
def press():
    return printer_for(Game()).press


def lay_out(press, body):
    html = f'<html lang="en"><style>@page {{ size: 200pt !important }}</style><body data-foot="Foot">{body}'
    return press.lay_out(html, "custom.css", "the test")


def hear(press, body):
    return listen_to(press.write([lay_out(press, body)], "Title", is_tagged=True))


def rows_of(table):
    return [row.outline() for row in table.children]


def test_a_paragraph_is_one_tag_with_its_words_apart_over_lines_and_pages(press):
    words = " ".join(f"word{n}" for n in range(90))
    document = lay_out(press, f"<p>{words}</p>")
    assert len(document.pages) > 1
    assert listen_to(press.write([document], "Title", is_tagged=True)).outline() == [("P", words)]


def test_headings_skip_no_level(press):
    heard = hear(press, "<h2>A</h2><h1>B</h1><h3>C</h3><h3>D</h3><h2>E</h2><h5>F</h5>")
    assert [each.role for each in heard.children] == ["H1", "H1", "H2", "H2", "H2", "H3"]


def test_ornament_is_not_read_and_a_described_picture_is(press):
    described = SQUARE.format('role="img" aria-label="A square"')
    style = '<style>p::before { content: "›" }</style>'
    heard = hear(press, f'{style}{SQUARE.format("")}<p>One <b aria-hidden="true">*</b></p>{described}')
    assert heard.outline() == [("P", "One"), ("Figure", "[A square]")]


def test_a_template_can_change_the_order(press):
    body = '<div><p data-read="last">3</p><p>2</p><p data-read="first">1</p></div>'
    heard = hear(press, f'<div id="gap"></div>{body}<div data-slot="gap">0</div>')
    assert heard.texts("P") == ["0", "1", "2", "3"]


def test_faint_text_keeps_its_tag(press):
    assert hear(press, '<p>A</p><p style="opacity:0.5">B</p>').outline() == [("P", "A"), ("P", "")]


def test_a_link_is_met_once_and_is_named_by_its_words(press):
    document = lay_out(press, '<p id="top">See <a href="#top"><b>the</b> <i>top</i></a> <a href="#lost">now</a></p>')
    data = press.write([document], "Title", is_tagged=True)
    assert listen_to(data).texts("Link") == ["the top", "now"]
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert [link.Contents for link in pdf.pages[0].Annots] == ["the top"]


def test_lists_nest(press):
    [outer] = hear(press, "<ol><li>One<ul><li>Inner</li></ul></li><li>Two</li></ol>").children
    assert outer.attributes["ListNumbering"] == "Decimal"
    assert rows_of(outer) == [[("Lbl", "1."), ("LBody", "One ◦ Inner")], [("Lbl", "2."), ("LBody", "Two")]]


def test_a_table_over_two_pages_has_one_header_and_even_rows(press):
    rows = "<tr><th rowspan=2>A</th><td>b</td></tr><tr></tr>" + "<tr><td>c</td></tr>" * 15
    [table] = hear(press, f"<table><thead><tr><th>X</th><th>Y</th></tr></thead>{rows}</table>").children
    assert [(each.text, each.attributes["Scope"]) for each in table.all("TH")] == [
        ("X", "Column"),
        ("Y", "Column"),
        ("A", "Row"),
    ]
    assert [len(row.children) for row in table.children] == [2, 2, 1, *[2] * 15]


def test_a_page_that_comes_twice_is_read_twice(press):
    one, other = lay_out(press, "<p>One</p>"), lay_out(press, "<p>Other</p>")
    assert listen_to(press.write([one, other, one], "Title", is_tagged=True)).texts("P") == ["One", "Other", "One"]


def test_tags_change_no_pixel_and_leave_nothing_for_the_next_pdf(press):
    document = lay_out(press, f'<h2>Title</h2><p class="tint">{"Some <b>bold</b> words. " * 5}</p>{SQUARE.format("")}')
    before, tagged, after = (press.write([document], "Title", is_tagged=each) for each in (False, True, False))
    assert before == after
    pictures = [pypdfium2.PdfDocument(data)[0].render(2).to_pil().tobytes() for data in (before, tagged)]
    assert pictures[0] == pictures[1]
