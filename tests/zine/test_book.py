import re
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from tests.support import pages_of, refused, run, text_of, write_hack, write_picture, write_zine

ZINE = ("zine", "-o", "z.pdf")


def words(count, stem="w"):
    return [f"{stem}{n}x" for n in range(count)]


def test_a_hack_with_no_markdown_is_a_whole_book_with_true_page_numbers():
    run(*ZINE, "--hack", "below-stairs", "--seed", "s", "--strict")
    pages = pages_of("z.pdf")
    with pikepdf.open("z.pdf") as pdf, pdf.open_outline() as outline:
        assert pdf.Root.MarkInfo.Marked and pdf.Root.Lang == "en-GB" and pdf.docinfo.Title == "Below Stairs"
        titles = [item.title for item in outline.root]
        assert len(pdf.pages[1].Annots) > 20
    assert titles[:7] == ["Below Stairs", "Contents", "The game", "The rules", "Making a servant", "Posts", "Tables"]
    assert titles[8:] == ["Ready-made servants", "Servant sheet", "Credits"]
    listed = re.findall(r"([A-Z\d][^.]*?)(?: ?\.){2,} ?(\d+)", pages[1] + " " + pages[-2].split("Index of tables")[1])
    assert len(listed) > 35
    for title, number in listed[1:]:
        assert title.strip().lower() in pages[int(number) - 1].lower() or "SERVANT" in title, title
    assert Path("z.pdf").stat().st_size < 600_000


def test_a_file_adds_replaces_moves_or_removes_a_chapter():
    removed = {f"zine__{name}.md": "" for name in ("adventure", "pregens", "sheet", "tables", "characters")}
    own = {
        "zine__15-lore.md": "# Lore\nOld.",
        "zine__setting.md": "# Here\nNew.",
        "zine__95-rules.md": "# Last\n::rule luck",
    }
    write_hack("name: Mine", ".", **removed, **own)
    run(*ZINE, "--strict")
    assert [page.split()[0] for page in pages_of("z.pdf")[1:-1]] == ["CONTENTS", "HERE", "LORE", "CREDITS", "LAST"]


def test_long_text_and_tables_cross_columns_and_pages_with_each_word_once():
    prose, boxed, cells = words(3000), words(900, "b"), words(100, "c")
    paragraphs = "\n\n".join(" ".join(prose[n : n + 60]) for n in range(0, 3000, 60))
    table = "| d100 | Thing |\n|-|-|\n" + "\n".join(f"| {n} | {cell} |" for n, cell in enumerate(cells, 1))
    text = f"---\ncolumns: 2\n---\n{paragraphs}\n\n::: sidebar\n{' '.join(boxed)}\n:::\n\n{table}\n\n::table hundred"
    write_zine(text, settings=f"tables: {{hundred: {words(100, 'r')}}}")
    run(*ZINE)
    assert sorted(re.findall(r"[wbcr]\d+x", text_of("z.pdf"))) == sorted(prose + boxed + cells + words(100, "r"))


def test_a_long_table_repeats_its_header():
    write_zine("| Roll | Outcome |\n|-|-|\n" + "| 1 | something |\n" * 90)
    run(*ZINE, "--strict")
    assert [page.count("Roll Outcome") for page in pages_of("z.pdf")[1:-1]] == [1, 1, 1]


def test_a_note_stays_with_its_mark_and_a_table_with_the_text_that_leads_to_it():
    def lines(count):
        return "line\n\n" * count

    table = "| d6 | Price |\n|-|-|\n" + "".join(f"| {n} | {'so very dear ' * 4} |\n" for n in range(1, 7))
    note = f"Marked.[^n]\n\n{lines(8)}[^n]: Underfoot. {'And more. ' * 60}"
    write_zine(f"# A\n{lines(25)}{note}", f"# B\n{lines(24)}Roll for it.\n\n{table}")
    run(*ZINE, "--strict")
    pages = pages_of("z.pdf")
    assert ["Marked" in page for page in pages] == ["Underfoot" in page for page in pages]
    assert ["Roll for it" in page for page in pages] == ["Price" in page for page in pages]


def test_the_index_lists_typed_tables_and_no_table_is_headed_twice():
    def table(*titles):
        return f"| {' | '.join(titles)} |\n{'|-' * len(titles)}|\n| 1-6 {'| x ' * (len(titles) - 1)}|\n\n"

    first = f"# A\n## Fares\n{table('d6', 'You pay')}## Folk\nRoll.\n\n{table('2d6', 'Who', 'Why')}"
    first += table("Level", "Rank")  # which is not rolled on
    second = "".join(f"## {name}\nRoll.\n\n{table('d6', 'Result')}" for name in ("Day", "Night"))
    rows = [f"{word} is a row that is much too long to be set beside another" for word in words(13)]
    write_zine(first, f"# B\n{second}::table moods", "::index", settings=f"tables: {{moods: {rows}}}")
    run(*ZINE, "--strict")
    *body, index, _ = pages_of("z.pdf")
    listed = [(title.strip(), int(page)) for title, page in re.findall(r"(\D+?)(?: ?\.){2,} ?(\d+)", index)]
    assert listed[0][0].endswith("Day: Result")
    assert listed[1:] == [("Fares", 2), ("Folk", 2), ("Moods", 3), ("Night: Result", 3)]
    assert " ".join(body).lower().count("moods") == 1


def test_cross_references_footnotes_running_heads_and_mirrored_margins():
    filler = "\n\n".join(["Filler text that takes up a line."] * 70)
    write_zine(
        f"# One\nSee [the end](#far-end).[^n]\n\n{filler}\n\n[^n]: Underfoot.", f"# Two\n{filler}\n## Far end\nHere."
    )
    run(*ZINE, "--strict")
    pages = pages_of("z.pdf")
    number = next(n for n, page in enumerate(pages, 1) if "FAR END" in page)
    assert f"the end (p. {number})" in pages[1] and "Underfoot." in pages[1]
    assert re.sub(r"\s", "", pages[2]).endswith("3ONE") and re.sub(r"\s", "", pages[3]).endswith("4MINE")
    with pypdfium2.PdfDocument("z.pdf") as pdf:
        recto, verso = (pdf[n].get_textpage().get_charbox(0)[0] for n in (2, 3))
    assert recto - verso == pytest.approx(14, abs=0.5)


def test_words_are_hyphenated_in_the_language_of_the_hack():
    write_zine("---\ncolumns: 2\n---\n" + "Die Donaudampfschifffahrtsgesellschaft ruht. " * 20, settings="language: de")
    run(*ZINE)
    breaks = set(re.findall(r"(Donau\w*)[‐\ufffe\x02-]", text_of("z.pdf")))
    assert breaks and all(re.search("(au|dampf|schiff|fahrts|ge|sell)$", each) for each in breaks)


def test_a_wide_picture_spans_two_columns():
    write_picture("art/p.png", 1500, 300)
    write_zine("---\ncolumns: 2\n---\nBefore.\n\n![A](art/p.png){wide}\n\n![B](art/p.png)\n\nAfter.")
    run(*ZINE, "--strict")
    with pypdfium2.PdfDocument("z.pdf") as pdf:
        pictures = pdf[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert [round(each.get_bounds()[2] - each.get_bounds()[0]) for each in pictures] == [322, 154]


def test_directives_place_the_live_game():
    placed = [
        "rule Nerve",
        "table weapons",
        "kit Diver",
        "odds",
        "map Church",
        "map district",
        "character name=Zed",
        "sheet Diver",
    ]
    settings = "terms: {Grit: Nerve}\nkits: {Diver: {text: Goes under first.}}"
    write_zine("# A\nSpend ${Grit}.\n" + "\n".join(f"::{each}" for each in placed), settings=settings)
    run(*ZINE, "--strict")
    text = text_of("z.pdf")
    assert all(each in text for each in ("Spend Nerve.", "may spend Nerve", "Fire axe", "Goes under", "Nave", "ZED"))


def test_what_is_typed_stays_text():
    write_zine("# Índice Łódź Тень\n<script>a</script> & {{ 7*7 }} $20 $${x} `${y}`")
    run(*ZINE, "--strict")
    assert "ÍNDICE ŁÓDŹ ТЕНЬ <script>a</script> & {{ 7*7 }} $20 ${x} ${y}" in text_of("z.pdf")


def test_every_slip_is_reported_at_once_with_its_line():
    write_zine("# A\n::tabel weapons\n::table wepons\n\n${Grot}\n\n::party players=9\n::: sidebar\nOpen.")
    said = refused(*ZINE)
    assert re.findall(r"c1.md:(\d+)", said) == ["2", "3", "5", "7", "8"]
    assert "did you mean `table`?" in said and "did you mean `weapons`?" in said


def test_lost_pictures_and_links_are_warnings_with_their_line():
    write_zine("# A\n![x](art/none.png)\n\n[y](#nowhere)")
    assert re.findall(r"c1.md:(\d+):1: warning", run(*ZINE).stderr) == ["2", "4"]


@pytest.mark.parametrize(
    ("licence", "wanted"),
    [
        ("CC BY 4.0", ["Creative Commons Attribution 4.0"]),
        ("ORC", ["ORC NOTICE", "ATTRIBUTION NOTICE", "limited to: The whale.", "EXPRESSLY DESIGNATED"]),
    ],
)
def test_the_credits_come_from_the_licence(licence, wanted):
    write_zine("::credits", settings=f"licence: {licence}\nauthor: Ishmael\nreserved: The whale.")
    run(*ZINE, "--strict")
    assert all(each in pages_of("z.pdf")[1] for each in [*wanted, "Ishmael", "Fari RPGs"])


def test_the_web_edition_is_one_file_whose_links_all_land():
    write_picture("art/p.png", 30, 30)
    write_zine("::contents", "# One\n![A dot](art/p.png)\n\n[on](#two)", "# Two\n::table weapons\n::character")
    run("zine", "-o", "z.html", "--strict")
    html = Path("z.html").read_text(encoding="utf-8")
    assert 'src="data:image/png;base64,' in html and 'alt="A dot"' in html and "file:" not in html
    assert set() < set(re.findall(r'href="#(.*?)"', html)) <= set(re.findall(r'id="(.*?)"', html))
