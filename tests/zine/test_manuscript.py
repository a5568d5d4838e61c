"""What other editors write comes out as it was meant. Most of these read the HTML that both editions are made of."""

import base64
import io
import re
import shutil
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from markupsafe import Markup
from PIL import Image

from generator.errors import Report, Source
from generator.game.text import Seed
from generator.rolling.roller import Roller
from generator.zine.manuscript.blocks import FullPage, Heading, read_chapters
from generator.zine.manuscript.chapters import ChapterFile
from generator.zine.manuscript.directives import Directives, Live
from generator.zine.manuscript.table_html import RollingTable
from tests.support import pages_of, run, shipped, write_picture, write_zine

CHAPTERS = Path(__file__).with_name("chapters")
PAGE_BREAK = '<div style="page-break-after: always"></div>'


@cache
def directives():
    return Directives(Roller(shipped(), Seed("s")))


def read(text):
    """A chapter's HTML without its title, and the report."""
    folder, report = Path.cwd().resolve(), Report()
    file = ChapterFile("c", 1, folder / "zine/c.md", folder, Source("c.md", text))
    html = ""
    for chapter in read_chapters([file], directives(), report):
        for content, _ in chapter.blocks:
            match content:
                case Heading(level, words, _):
                    html += "" if words == "C" else f"<h{level}>{words}</h{level}>"
                case Live():
                    html += f"[{content.kind}]"
                case FullPage():
                    html += "[picture page]"
                case RollingTable():
                    html += content.unfolded_html
                case _:
                    html += content
    return html, report


def html_of(text):
    html, report = read(text)
    assert not report.errors and not report.warnings
    return re.sub(r' style="white-space:nowrap"| class="short"', "", html)


def words_of(text):
    return Markup(re.sub(r"</(p|td|th|li|h\d)>|<br>", " ", html_of(text))).striptags()


def data_address(image, kind="PNG"):
    file = io.BytesIO()
    image.save(file, kind)
    return f"data:image/{kind.lower()};base64,{base64.b64encode(file.getvalue()).decode()}"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("extra-cell", "Catch d4 Catch 1–3 Sprat in a net 4 Pike with teeth"),
        ("google-docs", "Export The Quay The Quay After an empty heading."),
        ("homebrewery", "Brew Mind the gap. [page]Next page."),
        ("html-table", "Tides Tide Hour High water Late morning"),
        ("notion", "Notion Keep the lamp lit."),
        ("obsidian", "Vault Go to the quay. Mind the steps. High tide The steps flood. Find oars"),
        ("picture-sizes", "Map Picture Name Quay"),
    ],
)
def test_each_editors_file_prints_its_words_and_no_markup(name, words):
    shutil.copytree(CHAPTERS / "art", "zine/art")
    assert words_of((CHAPTERS / f"{name}.md").read_text(encoding="utf-8")) == words


@pytest.mark.parametrize(
    "typed",
    [
        "a %%secret%% b",
        "a %%secret\n\n# secret\n::table secret\n\nsecret%% b",
        "a\r\n%%\r\nsecret\r\n%%\r\nb",
        "a <!-- secret\n\nsecret --> b",
        "# a %%secret%%\nb",
        "| a |\n|-|\n%%secret%%\n| b %%secret | secret%% |",
        "<table><tr><td>a %%secret%%<td>b</table>",
        "> [!note] a %%secret%%\n> %%\n> secret\n> %%\n> b",
        "a[^1]\n\n[^1]: %%secret%% b",
        "- ```\n  a\n  ```\n\n%%secret%%\n\n```\nb\n```",
        "```metadata\ntitle: secret\n```\n\n```css\n.secret {}\n```\na b",
        "a\n<style>\n\n.secret {}\n</style>\nb",
    ],
)
def test_a_private_remark_never_prints(typed):
    assert "secret" not in html_of(typed)
    assert words_of(typed).replace(" ", "") == "ab"


def test_an_unclosed_remark_hides_the_rest_with_a_warning_and_lines_keep_their_numbers():
    html, report = read("%%\none\n%%\n![x](none.png)\n\nShown %% secret\n\nsecret")
    assert "Shown" in html and "secret" not in html
    assert sorted(warning.where.line for warning in report.warnings) == [4, 6]


@pytest.mark.parametrize(
    "typed", ["a == b == c", "Dear {{name}}, {or not}", "2 ^ 3, x^2", "<your name>", "a | b", "C::D at 1:2", "[a] [[ b"]
)
def test_what_only_looks_like_markup_is_kept(typed):
    assert words_of(typed) == typed


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("`%%a%%` `[[b]]`", "<p><code>%%a%%</code> <code>[[b]]</code></p>"),
        ("==a **b**==", "<p><mark>a <strong>b</strong></mark></p>"),
        ("> [!tip]- A *b*\n> c", '<aside class="sidebar"><p class="title">A <em>b</em></p><p>c</p></aside>'),
        ("> [!WARNING]\n> ::odds", '<aside class="sidebar"><p class="title">Warning</p>[odds]</aside>'),
        ("> [!quote]\n> a", '<aside class="aloud"><p>a</p></aside>'),
        ("- [x] a\n- [ ] b", '<ul><li class="task done">a</li><li class="task">b</li></ul>'),
        (
            "<aside>\n💡 **a**\n\n- b\n</aside>",
            '<aside class="sidebar"><p><strong>a</strong></p><ul><li>b</li></ul></aside>',
        ),
        ("2. ## Quay", "<h2>2. Quay</h2>"),
        ("| a |\n| :---- |", '<aside class="sidebar">a</aside>'),
        ("{{descriptive\n{{wide\na\n}}\n}}\nb", '<aside class="aloud"><p>a</p></aside><p>b</p>'),
        ('a {{pen,font-family:"b c" *d*}}{{fas,fa-x}} :df_d8_3:', "<p>a <em>d</em> d8</p>"),
        ("**A** :: b\n**C** :: d", "<p><strong>A</strong> b<br><strong>C</strong> d</p>"),
        ("## a\n{color:red}\n\n:\n:::\n{{pageNumber,auto}}\n{{footnote Part 1}}", "<h2>a</h2>"),
        ("<div>\n\n## a\n\n*b*\n\n</div>", "<h2>a</h2><p><em>b</em></p>"),
        ("<center>a</center>", '<p class="align-center">a</p>'),
        ("<details><summary>a</summary>\n\nb\n</details>", '<p class="title">a</p><p>b</p>'),
        ("<h2>a</h2><p>b<br />c &amp; &#42;d&#42;</p>", "<h2>a</h2><p>b<br>c &amp; *d*</p>"),
        ("<ul><li>a<ul><li>b</ul><li>c</ul>", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"),
        ('<p><a href="https://a.example/?b&amp;c">d</a></p>', '<p><a href="https://a.example/?b&amp;c">d</a></p>'),
        ('<p onclick="a"><a href="javascript:b">c</a> [d](file:///e)</p>', "<p>c d</p>"),
        ("<p>a[^n]</p>\n\n[^n]: <em>b</em>", '<p>a<span class="footnote"><em>b</em></span></p>'),
    ],
)
def test_markup_becomes_what_it_means(typed, html):
    assert html_of(typed) == html


@pytest.mark.parametrize("page_break", ["\\page", "\\newpage", PAGE_BREAK, '<hr style="break-after:page">'])
def test_a_page_break_never_leaves_a_page_empty(page_break):
    typed = "\n\n".join(["|", "# A", "a", "|", "|", "b", "|", "# B", "c", "|"]).replace("|", page_break)
    assert html_of(typed) == "<h1>A</h1><p>a</p>[page]<p>b</p><h1>B</h1><p>c</p>"


@pytest.mark.parametrize(
    "typed",
    [
        "| A | B ||\n|-|-|-|\n| c | d | e |\n| ^| f ||",
        "<table><tr><th>A<th colspan=2>B<tr><td rowspan=2>c<td>d<td>e<tr><td colspan='2'>f</table>",
        "<table>\n  <thead>\n    <tr><td>A</td><td colspan=2>B</td></tr>\n  </thead>\n\n    <tr>\n"
        "      <td rowspan=9>c</td><td>d</td><td>e</td></tr>\n    <tr><td colspan=2>f</td></tr>\n</table>",
    ],
)
def test_merged_cells_stay_merged(typed):
    head = '<thead><tr><th>A</th><th colspan="2">B</th></tr></thead>'
    body = '<tbody><tr><td rowspan="2">c</td><td>d</td><td>e</td></tr><tr><td colspan="2">f</td></tr></tbody>'
    assert html_of(typed) == f'<table class="short merged">{head}{body}</table>'


def test_a_bar_in_a_reference_or_an_empty_cell_moves_nothing():
    html = html_of("a | b | c\n-|-|-\n${Item|plural} || d \\| e")
    assert re.findall(r"<td>(.*?)</td>", html.lower()) == ["items", "", "d | e"]


def test_the_bold_first_row_of_a_table_from_word_is_its_header():
    html = html_of("<table><tr><td><p><strong>A</strong></p></td></tr><tr><td><p>b</p></td></tr></table>")
    assert "<thead><tr><th><p><strong>A" in html


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ('<img src="art/p.png" width=300>', "width:300px"),
        ("<img src='art/p.png' style='position:absolute; width: 50%'/>", "width:50%"),
        ('![a](art/p.png){width="3in" height="1in"}', "width:3in"),
        ("![a](art/p.png) {height:4cm,border:0}", "height:4cm"),
        ("![a|120](art/p.png)", 'alt="a" style="width:120px"'),
        ("![[P.png|120x40]]", "width:120px"),
        ("![a](art/p.png){.left width=30%}", '<figure class="left" style="width:30%">'),
        ("![a](art/p.png)\n{ .wide }", '<figure class="wide">'),
        ("![a](art/p.png){full}", "[picture page]"),
        ("# **![](art/p.png)**", '<figure class="figure">'),
        ("| a | b |\n|-|-|\n| ![[p.png\\|60]] | c |", "width:60px"),
        ("Words ![](art/p.png)", '<img class="picture"'),
        ("Words ![](art/icon.png)", '<img class="inline"'),
        ("- ![](art/icon.png)", '<img class="picture"'),
        ('<img src="art/p.png" width="1;background:url(x)">', 'alt="p">'),
    ],
)
def test_a_picture_has_the_size_that_was_asked_for_or_a_usable_one(typed, wanted):
    write_picture("art/p.png", 600, 200)
    write_picture("art/icon.png", 32, 32)
    assert wanted in html_of(typed)


def test_a_picture_inside_the_file_is_checked_like_any_other(monkeypatch):
    bitmap = data_address(Image.new("RGB", (9, 9)), "BMP")
    assert 'src="data:image/png;base64,' in html_of(f"![]({bitmap})")
    monkeypatch.setattr("generator.press.images.MAX_MEGAPIXELS", 0)
    html, report = read(f"![a]({bitmap})\n\n![b](data:image/png;base64,AAAA)")
    assert "<img" not in html
    assert ["limit" in warning.cause for warning in report.warnings] == [True, False]


def test_an_embedded_note_prints_whole_or_in_part():
    Path("notes").mkdir()
    Path("notes/Bay.md").write_text("---\ntags: x\n---\n# Bay\na %%secret%%\n## Quay\nb ^tide\n## Pier\nc")
    assert words_of("z\n![[Bay]]") == "z Bay a Quay b Pier c"
    assert words_of("![[Bay#Quay]]") == "Quay b"
    assert words_of("![[notes/Bay#^tide]]") == "b"


def test_an_embed_reads_nothing_outside_the_hack_and_never_goes_round(monkeypatch):
    Path("private.md").write_text("secret")
    write_picture("private.png", 9, 9)
    Path("hack").mkdir()
    Path("hack/loop.md").write_text("once\n\n![[loop]]")
    Path("hack/linked.md").symlink_to("../private.md")
    monkeypatch.chdir("hack")
    html, report = read("![[../private]]\n\n![[linked]]\n\n![[../private.png]]\n\n![[loop]]")
    assert "secret" not in html and "<img" not in html and html.count("once") == 1
    assert len(report.warnings) == 4


def test_links_land_where_each_editor_means_them_to():
    links = {
        "[[c2]]": "c2--two",
        "[[c2#Quay|a]]": "c2--quay",
        "[[#Quay]]": "c1--quay",
        "[[Places/c2#^tide]]": "c2--tide",
        "[a](#own-id)": "c2--own-id",
        f"[a](Book/c2%20{'0f' * 16}.md)": "c2--two",
        '<a href="#_Toc1">a</a>': "c2--_toc1",
    }
    second = '<a id="_Toc1"></a>\n\n# Two\n## Quay\nWet. ^tide\n## Pier {#own-id}\n<h2>From Word</h2>'
    write_zine(f"# One\n## Quay\n{' '.join(links)} [[Not in the book]]", second, "::contents")
    run("zine", "-o", "z.html", "--strict")
    html = Path("z.html").read_text(encoding="utf-8")
    assert re.findall(r'class="see" href="#(.*?)"', html) == list(links.values())
    assert all(html.count(f'id="{anchor}"') == 1 for anchor in links.values())
    assert 'href="#c2--from-word"' in html


def unusual_pictures():
    """Each has a grey of about 64 on the left, and 192 on the right."""
    grey = Image.new("L", (40, 8), 64)
    grey.paste(192, (20, 0, 40, 8))
    deep = grey.convert("I").point(lambda level: level * 257)
    return {
        "deep.png": deep.convert("I;16"),
        "deep.tif": deep,
        "float.tif": grey.convert("F").point(lambda level: level / 255),
        "inks.tif": grey.convert("CMYK"),
        "inks.jpg": grey.convert("CMYK"),
        "alpha.png": grey.convert("LA"),
        "palette.gif": grey.convert("P"),
        "colour.webp": grey.convert("RGBA"),
    }


@pytest.mark.parametrize("options", [(), ("--greyscale",)])
def test_unusual_pictures_keep_their_greys_and_a_typed_table_folds(options):
    pictures = unusual_pictures()
    for name, picture in pictures.items():
        picture.save(name)
    addresses = [*pictures, data_address(pictures["deep.png"])]
    table = "| d4 | Sky |\n|-|-|\n| 1 | Fog |\n| 2 | Rain |\n| 3 | Hail |\n| 4 | Sun |\n\n"
    write_zine(table + "\n\n".join(f"![]({address})" for address in addresses))
    run("zine", "-o", "z.pdf", *options)
    assert "d4 Sky 1 Fog 3 Hail 2 Rain 4 Sun" in pages_of("z.pdf")[1]
    with pypdfium2.PdfDocument("z.pdf") as pdf:
        printed = list(pdf[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        assert len(printed) == len(addresses)
        for address, image in zip(addresses, printed, strict=True):
            pixels = image.get_bitmap().to_pil().convert("L")
            # A reader shows black ink as lighter than a screen's black.
            assert [pixels.getpixel((x, 4)) for x in (5, 35)] == pytest.approx([64, 192], abs=40), address
