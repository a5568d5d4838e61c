"""The files for a printer, as Ghostscript separates them into plates and as PDFium draws them."""

import shutil
import subprocess
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageMath

from generator.zine.colour.inks import separate
from tests.support import json_of, pages_of, refused, run, thorough, write_picture, write_zine

needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
SWOP = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
needs_a_profile = pytest.mark.skipif(not SWOP.exists(), reason="Ghostscript's CMYK profile is not installed")
WORDS = "The keeper lights the lamp at dusk, and writes down every ship that passes. " * 12
FADED = """<svg xmlns="http://www.w3.org/2000/svg" width="300" height="80">
<linearGradient id="g"><stop stop-color="#001060"/><stop offset="1" stop-color="#ff8000"/></linearGradient>
<rect width="300" height="80" fill="url(#g)"/><circle cx="60" cy="40" r="30" fill="#0c0" opacity="0.5"/>
<rect x="150" y="10" width="60" height="60" fill="#fff" fill-opacity="0.4"/></svg>"""


def manuscript(*chapters):
    Path("book.md").write_text("---\ntitle: Lamp\nauthor: Ada Quill\n---\n\n" + "\n\n".join(chapters), encoding="utf-8")


def for_printer(printer, *options):
    return "zine", *options, "--layout", "shop", "--printer", printer, "-o", "book.pdf"


def drop_the_title_page():
    hack = Path("hack.yaml")
    hack.write_text(hack.read_text(encoding="utf-8").replace("zine: {", "zine: {title_page: false, "), encoding="utf-8")


def write_lamp(name):
    """A dark disc with a soft edge, on nothing."""
    picture = Image.new("RGBA", (1400, 500), (10, 0, 40, 0))
    edge = Image.new("L", picture.size)
    ImageDraw.Draw(edge).ellipse((500, 50, 900, 450), fill=255)
    picture.putalpha(edge.filter(ImageFilter.GaussianBlur(20)))
    picture.save(name)


def plates(path, page, dpi=100):
    """Cyan, magenta, yellow and black."""
    options = ["-sDEVICE=tiff32nc", f"-r{dpi}", f"-dFirstPage={page}", f"-dLastPage={page}"]
    subprocess.run(["gs", "-q", "-dSAFER", "-dPDFSTOPONERROR", *options, "-o", "plates.tif", path], check=True)
    with Image.open("plates.tif") as sheet:
        return sheet.copy().split()


def most_ink(path, page):
    cyan, magenta, yellow, black = plates(path, page)
    total = ImageMath.lambda_eval(lambda p: p["c"] + p["m"] + p["y"] + p["k"], c=cyan, m=magenta, y=yellow, k=black)
    return total.getextrema()[1] / 2.55


def drawn(path, page):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page].render(scale=1.5).to_pil().convert("RGB")


def text_margins(page):
    """In inches, at the left, bottom, right and top."""
    left, bottom, right, top = page.get_trimbox()
    text = page.get_textpage()
    letters = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    gaps = [(x0 - left, y0 - bottom, right - x1, top - y1) for x0, y0, x1, y1 in letters]
    return [min(each) / 72 for each in zip(*gaps, strict=True)] if gaps else [9] * 4


def keys_in(value):
    """Every key and its value, in a PDF object and those written out inside it."""
    if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
        for key, each in value.items():
            yield key, each
            if not getattr(each, "is_indirect", True):
                yield from keys_in(each)


@needs_ghostscript
def test_drivethru_gets_flat_cmyk_within_its_ink_limit():
    write_lamp("lamp.png")
    Path("faded.svg").write_text(FADED)
    Image.new("CMYK", (1400, 200), (255, 255, 255, 255)).save("wet.jpg")
    manuscript(f"# Dusk\n{WORDS}", "# Dark\n![](lamp.png)\n\n![](faded.svg)\n\n![](wet.jpg)\n\nSee [dusk](#dusk).")
    said = run(*for_printer("drivethru", "book.md")).stderr
    assert "16 spare ones end the book" in said and "spine of 0.053 in" in said

    cyan, magenta, yellow, black = plates("book.pdf", 3)
    body = (0, 150, cyan.width, cyan.height)  # under the chapter's title
    assert [each.crop(body).getbbox() for each in (cyan, magenta, yellow)] == [None] * 3
    assert {level for _, level in black.crop(body).getcolors()} == {0, 255}
    assert 200 < most_ink("book.pdf", 4) <= 240 and most_ink("book-cover.pdf", 1) <= 240
    assert all(each.getbbox() is None for each in plates("book.pdf", 20))

    for name in ("book.pdf", "book-cover.pdf"):
        with pikepdf.open(name) as pdf:
            assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXConformance, pdf.docinfo.Title) == (
                "1.3",
                "PDF/X-1a:2001",
                "Lamp",
            )
            assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS TR 001"
            settings = [pair for each in pdf.objects for pair in keys_in(each)]
            assert not {key for key, _ in settings} & {"/SMask", "/Group", "/Annots", "/BM"}
            assert all(value == 1 for key, value in settings if key in ("/ca", "/CA"))
            assert all(value == "/DeviceCMYK" for key, value in settings if key == "/ColorSpace")
    with pypdfium2.PdfDocument("book.pdf") as pdf:
        assert len(pdf) == 20 and {page.get_mediabox() for page in pdf} == {(0, 0, 405, 630)}
        assert [pdf[0].get_trimbox(), pdf[1].get_trimbox()] == [(0, 9, 396, 621), (9, 9, 405, 621)]
        assert min(min(text_margins(page)) for page in pdf) >= 0.5
    title, contents, dusk, *_ = pages_of("book.pdf")
    assert title.upper().split() == ["LAMP", "ADA", "QUILL"]
    assert "DUSK" in contents and " 3 " in contents and dusk.endswith(" 3")
    with pypdfium2.PdfDocument("book-cover.pdf") as pdf:
        assert len(pdf) == 1 and pdf[0].get_size() == pytest.approx((2 * 405 + 72 * 20 / 377, 630), abs=0.01)
        assert min(text_margins(pdf[0])) >= 0.5


def test_flattening_keeps_the_look_and_the_text():
    write_lamp("lamp.png")
    Path("faded.svg").write_text(FADED)
    css = ".sidebar { background: rgba(0, 90, 200, 0.2) } blockquote { background: oklch(0.9 0.1 100) }"
    chapter = "# Dark\n::: sidebar Oil\n![](lamp.png)\n\nTrim the wick.\n:::\n\n![](faded.svg)\n\n> Mind the stair."
    write_zine(chapter, settings='look: {ink: "#000000"}', **{"templates__custom.css": css})
    drop_the_title_page()
    # Both have the same margins on a large page, where a plain shop file starts with its cover.
    run("zine", "--layout", "shop", "--size", "letter", "-o", "plain.pdf")
    run(*for_printer("lulu", "--size", "letter"))
    flat, plain = drawn("book.pdf", 0), ImageChops.offset(drawn("plain.pdf", 1), 21, 0)
    above_the_tailpiece = (0, 0, flat.width, 800)
    difference = ImageChops.difference(flat, plain).crop(above_the_tailpiece)
    # Edges are smoothed differently in a picture, so only a difference three pixels wide counts.
    assert difference.convert("L").filter(ImageFilter.MinFilter(3)).getextrema()[1] < 12
    assert "Trim the wick." in pages_of("book.pdf")[0] and "Mind the stair." in pages_of("book.pdf")[0]
    with pikepdf.open("book.pdf") as pdf:
        assert not {key for each in pdf.objects for key, _ in keys_in(each)} & {"/SMask", "/Group"}


@needs_ghostscript
@pytest.mark.parametrize("options", [(), *thorough(("--greyscale",), ("--theme", "manual"), ("--printer", "lulu"))])
def test_any_shop_file_has_its_text_in_solid_black_on_one_plate(options):
    manuscript(f"# Dusk\n{WORDS}\n\n[A link](https://example.org/)")
    run("zine", "book.md", "--layout", "shop", *options, "-o", "book.pdf")
    page = next(n for n, text in enumerate(pages_of("book.pdf"), 1) if "keeper" in text)
    *colours, black = (plate.crop((0, 160, 560, 260)) for plate in plates("book.pdf", page))
    assert [each.getbbox() for each in colours] == [None] * 3
    assert {level for _, level in black.getcolors()} == {0, 255}
    with pikepdf.open("book.pdf") as pdf:
        assert not any("/Annots" in page for page in pdf.pages)


def test_a_miss_is_an_error_that_names_the_page_and_writes_nothing():
    write_picture("art/p.png", 500, 100)
    css = ".zine blockquote { margin-right: -30pt; text-align: right }"
    write_zine("# One\nFine.", "# Two\n![](art/p.png){wide}", "# Three\n> Too far", **{"templates__custom.css": css})
    drop_the_title_page()
    said = refused(*for_printer("lulu"))
    assert "page 2: a picture prints at 118 dpi" in said
    assert "page 3: “Too far” is 0.12 in from the right edge, where Lulu needs 0.5" in said
    assert not list(Path().glob("book*"))


@pytest.mark.parametrize(("setting", "start"), [("zine: {title_page: false}", ""), ("", "::title\n\n")])
def test_a_designer_can_do_without_our_title_page(setting, start):
    Path("book.md").write_text(f"---\ntitle: Lamp\n{setting}\n---\n{start}# Dusk\nLight it.", encoding="utf-8")
    run(*for_printer("lulu", "book.md"))
    assert pages_of("book.pdf")[0].endswith(" 1")  # our title page has no number


def test_a_wide_spine_carries_the_title():
    manuscript(f"# Dusk\n{WORDS}", *["::page\n\nMore."] * 47)
    run(*for_printer("mixam", "book.md", "--spine", "12,7 mm"))
    with pypdfium2.PdfDocument("book-cover.pdf") as pdf:
        assert [page.get_size() for page in pdf] == [(2 * 405 + 36, 630)] * 2
        on_the_spine = pdf[0].get_textpage().get_text_bounded(405 + 4.5, 0, 441 - 4.5, 630)
    assert "".join(on_the_spine.split()) == "LAMPADAQUILL"


@pytest.mark.thorough
def test_a_thick_book_gets_a_wider_gutter_and_lulus_spine():
    manuscript(*(f"# Night {n}\n{WORDS}" for n in range(152)))
    count = json_of(*for_printer("lulu", "book.md"))["preflight"]["pages"]
    with pypdfium2.PdfDocument("book.pdf") as pdf:
        assert len(pdf) == count and count % 2 == 0
        assert text_margins(pdf[20])[0] >= 1 and text_margins(pdf[21])[2] >= 1
    with pypdfium2.PdfDocument("book-cover.pdf") as pdf:
        assert pdf[0].get_width() / 72 == pytest.approx(11.25 + count / 444 + 0.06, abs=0.001)


@pytest.mark.thorough
@needs_ghostscript
@pytest.mark.parametrize("printer", ["drivethru", "lulu", "mixam"])
@pytest.mark.parametrize(
    ("theme", "size", "game"),
    [
        ("default", "a5", "breathless"),
        ("punk", "half-letter", "breathless"),
        ("old-book", "a5", "classic"),
        ("manual", "a4", "breath-pool"),
        ("ink-saver", "letter", "below-stairs"),
    ],
)
def test_every_shipped_book_keeps_every_printers_rules(printer, theme, size, game):
    run(*for_printer(printer, "--theme", theme, "--size", size, "--hack", game, "--seed", theme))
    with pypdfium2.PdfDocument("book.pdf") as pdf:
        margins = [text_margins(page) for page in pdf]
    assert min(map(min, margins)) >= (0.25 if printer == "mixam" else 0.5) - 0.007
    assert min(each[2 * (index % 2)] for index, each in enumerate(margins)) >= 0.493
    if printer != "lulu":
        assert max(most_ink("book.pdf", page) for page in range(1, len(margins) + 1)) <= 240 + 60 * (printer == "mixam")


@needs_a_profile
@pytest.mark.parametrize("colour", ["#b3261e", "#00789e", "#efede8", "#28408c", "#e0ac8c", "#3c6e32", "#4a2c1a"])
def test_a_colour_prints_as_itself_on_a_press_that_we_did_not_model(colour):
    wanted = Image.new("RGB", (1, 1), colour)
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    inks = separate(wanted, 240, None)
    printed = ImageCms.profileToProfile(inks, str(SWOP), ImageCms.createProfile("sRGB"), intent, "RGB", flags=flags)
    assert printed.getpixel((0, 0)) == pytest.approx(wanted.getpixel((0, 0)), abs=12)


@needs_a_profile
@needs_ghostscript
def test_a_printers_own_profile_is_used_and_embedded_and_the_limit_still_holds():
    Image.new("RGB", (1400, 300), "#080410").save("night.png")
    manuscript("# Dark\n![](night.png)")
    run(*for_printer("drivethru", "book.md", "--icc", SWOP))
    with pikepdf.open("book.pdf") as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == SWOP.read_bytes()
    page = next(n for n, text in enumerate(pages_of("book.pdf"), 1) if text.startswith("DARK"))
    assert 235 < most_ink("book.pdf", page) <= 240


def test_options_that_cannot_hold_say_why():
    manuscript("# Dusk\nOne page.")
    Path("screen.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    assert "not the profile of a CMYK press" in refused(*for_printer("mixam", "book.md", "--icc", "screen.icc"))
    assert "not an ICC profile" in refused(*for_printer("mixam", "book.md", "--icc", "book.md"))
    assert "Lulu takes sRGB" in refused(*for_printer("lulu", "book.md", "--icc", "screen.icc"))
    assert "no stapled binding" in refused(*for_printer("drivethru", "book.md", "--binding", "stapled"))
    assert "0.125in or 3.2mm" in run(*for_printer("lulu", "--spine", "3"), status=2).stderr
    assert "no crop marks" in run(*for_printer("lulu", "--marks"), status=2).stderr
    assert "--layout shop" in run("zine", "--printer", "lulu", status=2).stderr
