"""A book of a manuscript alone, and what a designer can take out of any zine."""

import re
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from generator.actions.request import Request
from generator.actions.zine import open_manuscript
from generator.errors import Report
from generator.zine.manuscript.blocks import Heading
from generator.zine.manuscript.chapters import find_chapters
from generator.zine.small_sheet import plan_small_sheet
from tests.support import (
    hack_of,
    pages_of,
    picture_of,
    refused,
    run,
    thorough,
    write_hack,
    write_picture,
    write_zine,
)
from tests.word_files import paragraph, write_docx

LONG = "The ferry leaves when the bell rings. " * 30


def write_files(**texts):
    for name, text in texts.items():
        Path(f"{name}.md").write_text(text, encoding="utf-8")
    return [Path(f"{name}.md") for name in texts]


def outline_of(*paths):
    """The cover's three lines, and the chapters' titles."""
    hack, chapters, *_ = open_manuscript(Request(), paths, "screen", None)
    contents = [block.content for chapter in chapters for block in chapter.blocks]
    titles = [each.html for each in contents if isinstance(each, Heading) and each.level == 1]
    return hack.settings.name, hack.settings.tagline, hack.settings.author, titles


def count_shapes(path, page):
    with pypdfium2.PdfDocument(path) as pdf:
        return len(list(pdf[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])))


def test_a_manuscript_gives_a_book_with_no_word_of_ours():
    write_hack("name: Unrelated", ".")
    write_files(book="---\ntitle: Ferry\nauthor: Ada\ntags: [x]\n---\n# Boarding\nPay.\n\n# Landing\nLeave.")
    run("zine", "book.md", "--layout", "shop", "-o", "z.pdf", "--strict")
    pages = [re.findall(r"\w+", page.lower()) for page in pages_of("z.pdf")]
    assert pages[0] == ["ferry", "by", "ada"]
    assert "".join(pages[1]) == "contentsboarding3landing4creditsferrybyada2"
    assert pages[2:] == [["boarding", "pay", "3"], ["landing", "leave", "4"], [], [], [], ["ferry"]]
    assert [count_shapes("z.pdf", page) for page in (2, 3, 4)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("# Ferry\n*At night*\n\nby Ada Quill\n\n# A\nx\n# B\nx", ("Ferry", "At night", "Ada Quill", ["A", "B"])),
        (f"# Ferry\nFor Jo.\n## A\n{LONG}\n## B\n{LONG}", ("Ferry", "", "", ["A", "B"])),
        ("# Ferry\nBy Monday it is over.\n## A\nShort.\n## B\nShort.", ("Ferry", "", "", ["Ferry"])),
        (f"# Ferry\n{LONG}\n# B\nx", ("Ferry", "", "", ["Ferry", "B"])),
        ("Draft three\n\n# Ferry\nx", ("Ferry", "", "", ["Ferry"])),
        ("---\ntitle: Ferry\nauthors: [Ada, Jo]\n---\n# Ferry\n# A\nx", ("Ferry", "", "Ada, Jo", ["A"])),
    ],
    ids=["title page", "long sections", "short sections", "title and chapter", "text first", "front matter"],
)
def test_the_title_page_goes_on_the_cover(text, outline):
    assert outline_of(*write_files(book=text)) == outline


def test_nothing_else_in_a_manuscripts_folder_changes_its_book():
    write_files(book="# Ferry\nPay.")
    run("zine", "book.md", "-o", "alone.html")
    for name in ("look.yaml", "look/a.yaml", "plots/a.yaml", "templates/theme.yaml", "templates/zine/web.html"):
        Path(name).parent.mkdir(exist_ok=True, parents=True)
        Path(name).write_text("stray: 1")
    run("zine", "book.md", "-o", "beside.html", "--strict")
    assert Path("beside.html").read_bytes() == Path("alone.html").read_bytes()


def test_a_hack_does_not_repeat_a_credit_that_its_manuscript_gives():
    (credit,) = hack_of("name: Mine\nextends: core").settings.credits
    write_zine(f"---\ncredits: {credit}\n---\n# A\n::credits")
    run("zine", "-o", "z.html")
    assert Path("z.html").read_text(encoding="utf-8").count("This work is based on") == 1


def test_a_designer_hears_of_built_in_chapters_until_they_have_chosen():
    empty = {f"zine__{name}.md": "" for name in ("rules", "characters", "tables", "adventure", "pregens", "sheet")}
    write_hack("name: Mine\nextends: core", ".", **empty)
    assert "built-in" not in run("zine", "-o", "ours.html").stderr
    Path("zine/15-lore.md").write_text("# Lore\nOld.")
    advice = run("zine", "-o", "both.html").stderr.splitlines()[-1]
    assert "built-in ones: contents, setting, credits." in advice
    write_hack(f"name: Mine\nextends: core\n{advice.split('`')[1]}", ".")
    assert "built-in" not in run("zine", "-o", "chosen.html", "--strict").stderr
    assert "Old." in Path("chosen.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("directive", "seed", "is_printed"),
    [("::character", "other", True), ("::character", "s", False), ("::character seed=x", "other", False)],
)
def test_the_seed_is_printed_only_if_the_book_cannot_be_had_again_without_it(directive, seed, is_printed):
    write_zine(f"{directive}\n\n::credits")
    run("zine", "--seed", seed, "-o", "z.html")
    assert (f"Seed {seed}" in Path("z.html").read_text(encoding="utf-8")) == is_printed


def test_homebrewery_gives_its_title_but_not_its_theme():
    paths = write_files(book="```metadata\ntitle: Ferry\ntheme: 5ePHB\n```\n# A\nx")
    settings = open_manuscript(Request(), paths, "screen", None).hack.settings
    assert (settings.name, settings.theme) == ("Ferry", "")


def test_numbered_files_are_in_the_order_of_their_numbers_and_others_as_given():
    numbered = write_files(**{"1-a": "---\ntitle: T\n---\n# A\nx", "10-c": "# C\nx", "2-b": "# B\nx"})
    assert outline_of(*numbered)[3] == ["A", "B", "C"]
    assert outline_of(numbered[0], *write_files(z="# Z\nx", y="# Y\nx"))[3] == ["A", "Z", "Y"]


def test_a_word_document_names_its_book_unless_front_matter_does():
    document = write_docx("a.docx", paragraph("Pay the pilot."), title="Ferry", author="Ada")
    assert outline_of(document)[:3] == ("Ferry", "", "Ada")
    assert outline_of(*write_files(about="---\ntitle: Barge\nauthor: Jo\n---\n"), document)[:3] == ("Barge", "", "Jo")


@pytest.mark.thorough
def test_the_web_edition_keeps_every_line_and_prints_a_licence_as_typed():
    write_files(book="---\nsubtitle: One\nlicense: CC BY\n---\n# Ferry\n*Two*\n\n# A\nx\n# B\nx")
    run("zine", "book.md", "-o", "z.html", "--strict")
    body = Path("z.html").read_text(encoding="utf-8").split("<body>")[1]
    assert " ".join(re.sub(r"<.*?>", " ", body).split()) == "Ferry One Two Contents A B Credits Ferry CC BY A x B x"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["gone.md"], "there is no file gone.md"),
        (["book.odt"], "save it as Markdown (.md) or Word (.docx)"),
        (["."], "--hack"),
        (["rules.md", "--hack", "core"], "put it in the hack's zine/"),
        (["rules.md"], "rules.md:2:1: error: this prints part of a hack"),
        (["empty.md"], "there is no text to print"),
    ],
)
def test_what_is_no_manuscript_is_refused(arguments, said):
    write_files(rules="# A\n::rules", empty="")
    assert said in refused("zine", *arguments)


def test_a_manuscript_keeps_its_front_matter_in_a_hack_unless_the_hack_says_otherwise():
    write_picture("zine/front.png", 40, 60)
    front = "subtitle: Last crossings\nauthor: Ada\nblurb: All aboard.\ncopyright: © 1999 Ada\ncover: front.png"
    chapter = f"---\n{front}\ncredits: Ink by Bo\n---\n# Boarding\nPay."
    write_hack("name: Mine\nauthor: Cy\nzine: {chapters: [a, credits]}", ".", **{"zine__a.md": chapter})
    run("zine", "-o", "z.pdf")
    front_cover, *_, credits, back_cover = pages_of("z.pdf")
    assert "last crossings" in front_cover.lower()
    assert "by cy" in front_cover.lower()
    assert all(line in credits for line in ("© 1999 Ada", "Ink by Bo", "Fari RPGs"))
    assert "All aboard." in back_cover
    assert "except the dice" not in back_cover
    with pikepdf.open("z.pdf") as pdf:
        assert any(each.get("/Subtype") == "/Image" for each in pdf.objects if isinstance(each, pikepdf.Stream))


def test_a_hack_reads_word_chapters_and_reports_files_that_it_cannot_read():
    write_docx("hack/zine/15-lore.docx", paragraph("Old tales."))
    hack = hack_of("name: Mine", **dict.fromkeys(["zine__~$-lore.docx", "zine__map.png", "zine__.DS_Store"], ""))
    texts = {file.name: file.source.text for file in find_chapters(hack, "screen", Report())}
    assert texts["lore"] == "<p>Old tales.</p>\n"
    Path("hack/zine/16-more.odt").write_text("x")
    assert "16-more.odt cannot be read as a chapter" in refused("zine", "--hack", "hack")


@pytest.mark.thorough
@pytest.mark.parametrize("theme", ["default", "manual", "old-book", "punk"])
def test_a_long_word_stays_whole_on_a_plate_and_a_page_number_in_the_contents(theme):
    write_picture("front.png", 40, 60)
    headings = "".join(f"## {'wide ' * 12}{'i' * count}\n" for count in range(1, 25))
    chapter = "# A\n" + "x\n::page\n" * 8 + headings
    write_files(book=f"---\ntitle: Mammothwomb\ncover: '[[front.png]]'\n---\n{chapter}")
    run("zine", "book.md", "--theme", theme, "-o", "z.pdf")
    pages = pages_of("z.pdf")
    assert pages[0].upper() == "MAMMOTHWOMB"
    assert len(re.findall(r"i[ .]*1\d\b", " ".join(pages[1:3]))) == 24


def test_no_scenery_no_plates_and_no_notes_leave_only_what_the_designer_made():
    write_picture("front.png", 40, 60)
    settings = "name: Mine\nscenery: none\nlook: {cover: front.png}\n"
    write_hack(
        settings + "zine: {chapters: [a], title_plates: false, notes: false}", ".", **{"zine__a.md": "# Boarding\nPay."}
    )
    run("zine", "--layout", "shop", "-o", "z.pdf")
    assert pages_of("z.pdf")[:3] == ["", "BOARDING Pay. 2", ""]
    assert [count_shapes("z.pdf", page) for page in range(4)] == [0, 0, 0, 2]  # the back's tint and its band
    run("zine", "-o", "screen.pdf")
    with pikepdf.open("screen.pdf") as pdf, pdf.open_outline() as outline:
        assert outline.root[0].title == "Mine"


@pytest.mark.parametrize("lines", [38, *thorough(41)])
def test_a_few_lines_never_have_a_page_to_themselves(lines):
    write_zine("# A\n" + "line  \n" * lines)
    run("zine", "-o", "z.pdf")
    counts = [page.count("line") for page in pages_of("z.pdf")[1:-1]]
    assert sum(counts) == lines and min(counts) > 4


@pytest.mark.thorough
def test_a_trifold_has_the_cover_the_author_a_sheet_and_even_panels():
    write_picture("front.png", 40, 60)
    text = "::title\n\n" + "line  \n" * 150
    write_hack("name: Mine\nauthor: Ada\nlook: {cover: front.png}", ".", **{"zine__pamphlet.md": text})
    run("zine", "--layout", "trifold", "-o", "z.pdf")
    assert all(each in pages_of("z.pdf")[0] for each in ("BY ADA", "SURVIVOR SHEET", "Sneak d12 d10 d8 d6 d4"))
    assert picture_of("z.pdf").getpixel((660, 200)) == pytest.approx(80, abs=3)
    with pypdfium2.PdfDocument("z.pdf") as pdf:
        panels = [(0, 0), (1, 0), (1, 264), (1, 528)]
        counts = [pdf[side].get_textpage().get_text_bounded(x, 0, x + 264, 612).count("line") for side, x in panels]
    assert sum(counts) == 150 and max(counts) - min(counts) < 12


def test_a_small_sheet_has_every_part_of_a_character_in_the_hacks_words():
    hack = hack_of("name: M\nterms: {Harm: Chill}\ntracks: {Debt: 2d6}\ncounters: {Coin: 3}\nslots: {Item: 2}")
    rows = plan_small_sheet(hack, ["Name"], 160, 268).rows
    assert [(row.name, row.boxes, row.start) for row in rows[-5:]] == [
        ("Chill", 5, ""),
        ("Debt", 0, "2d6"),
        ("Coin", 0, "3"),
        ("Item", 0, ""),
        ("Item", 0, ""),
    ]
