"""Names in any script. Each test chooses the computer's fonts, or is skipped if it needs some that are not there."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import ImageChops

from generator.bundled import theme_names
from generator.game.records import Game
from generator.press import layout
from generator.press.missing_letters import how_to_install
from generator.press.page_changes import changed_pages
from generator.press.scripts import language_of, set_scripts_apart
from tests.support import picture_of, printer_for, refused, run, text_of, thorough

ROSTER = """Table,Slot,GM,Player,Character name
1,Sat 10:00,山田 太郎,김민준,
1,Sat 10:00,山田 太郎,Ольга Nguyễn,李娜
2,Sat 14:00,山田 太郎,Sam 🎲,
๓,土曜日,Dee,สมชาย ใจดี,
"""


@pytest.fixture
def system_fonts(tmp_path, monkeypatch):
    """An empty folder, which is all that the computer has."""
    printer_for(Game()).press.missing_letters(
        "é"
    )  # fontconfig keeps the first rules that it reads, for later tests too
    folder = tmp_path / "fonts"
    folder.mkdir()
    settings = tmp_path / "fonts.conf"
    settings.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{tmp_path / 'cache'}</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(settings))
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "ubuntu", "ID_LIKE": "debian"})
    return folder


@pytest.fixture
def no_layout(monkeypatch):
    monkeypatch.setattr(layout.Press, "lay_out", lambda *_, **__: pytest.fail("a page was laid out"))


@pytest.fixture(scope="module")
def noto():
    families = subprocess.getoutput("fc-list : family")
    if not ("Noto Sans CJK JP" in families and "Noto Sans Thai" in families and shutil.which("pdftotext")):
        pytest.skip("this needs fonts-noto-cjk, fonts-noto-core and Poppler")


def write_party(*characters):
    Path("c.yaml").write_text(yaml.safe_dump({"characters": list(characters)}), encoding="utf-8")


def write_tall_font(path, letters):
    """Each letter is a triangle, and a line of them is far deeper than one of ours."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    names = {ord(letter): f"u{ord(letter):X}" for letter in letters}
    glyphs = dict.fromkeys([".notdef", *names.values()], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1800, descent=-200)
    builder.setupNameTable({"familyName": "Tall", "styleName": "Regular"})
    builder.setupPost()
    builder.save(path)


def test_with_no_font_an_event_stops_and_names_everyone_once(system_fonts, no_layout):
    Path("roster.csv").write_text(ROSTER, encoding="utf-8")
    said = refused(
        "convention",
        "--roster",
        "roster.csv",
        "--event",
        "祭",
        "--hours",
        1,
        "--players",
        1,
        "--seed",
        "s",
        "-o",
        "kit",
    )
    errors = [line.partition("error: ")[2] for line in said.splitlines() if "error: " in line]
    assert sorted(error.partition(" would")[0] for error in errors) == [
        "the GM “山田 太郎” at table 1 (Sat 10:00) and table 2 (Sat 14:00)",
        "the character “李娜” at table 1 (Sat 10:00)",
        "the event's name “祭”",
        "the player “Sam 🎲” at table 2 (Sat 14:00)",
        "the player “สมชาย ใจดี” at table ๓ (土曜日)",
        "the player “김민준” at table 1 (Sat 10:00)",
        "the slot “土曜日”",
        "the table “๓”",
    ]
    assert "no font here has “🎲” (U+1F3B2)" in said
    assert said.count("sudo apt-get install fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core\n") == len(errors)
    assert not Path("kit").exists()


@pytest.mark.parametrize("command", ["sheet", "packet", "screen", "cards", "oneshot"])
def test_with_no_font_one_game_stops_at_the_line_with_the_name(command, system_fonts, no_layout):
    write_party({"name": "Ada", "player": "สมชาย"})
    said = refused(command, "c.yaml", "--seed", "s", "-o", "out" if command == "oneshot" else "out.pdf")
    assert "c.yaml:3:" in said
    assert "the player “สมชาย” would print with boxes" in said
    assert "sudo apt-get install fonts-noto-core\n" in said
    assert not list(Path().glob("out*"))


def test_a_text_edition_needs_no_font(system_fonts):
    write_party({"name": "李娜"})
    run("sheet", "c.yaml", "-o", "s.md")
    assert "李娜" in Path("s.md").read_text(encoding="utf-8")


def test_no_font_is_offered_for_what_is_no_letter(system_fonts):
    write_party({"name": "Ada \U00050000"})
    said = refused("sheet", "c.yaml")
    assert "U+50000" in said
    assert "type the name again" in said
    assert "install" not in said


def test_the_check_finds_the_letters_that_a_page_would_lack(system_fonts):
    write_tall_font(system_fonts / "tall.ttf", "李")
    text = "Zoë Ωμέγα प्रिया e\u0301 a\u200db\u200e\ufe0f 李娜 ก 🎲"
    press = printer_for(Game()).press
    assert press.missing_letters(text) == ["娜", "ก", "🎲"]
    press.write([press.lay_out(f"<p>{text}", "sheet/sheet.css", "page")], "title")
    assert [warning.cause.partition("“")[2][0] for warning in press.report.warnings] == ["娜", "ก", "🎲"]


def test_a_borrowed_font_moves_and_shrinks_nothing_on_a_sheet(system_fonts):
    write_tall_font(system_fonts / "tall.ttf", "李娜")
    fixed = {"pronouns": "she/her", "occupation": "Nurse"}
    write_party({"name": "Ada", "player": "Bo", **fixed}, {"name": "Ada 李", "player": "Bo 娜", **fixed})
    run("sheet", "c.yaml", "--seed", "s", "--no-faces", "-o", "s.pdf", "--strict")
    assert "played by Bo 娜" in text_of("s.pdf")
    name, role = (30, 38, 78, 85), (30, 95, 200, 118)
    for area in (name, role):
        assert picture_of("s.pdf", 0).crop(area).tobytes() == picture_of("s.pdf", 1).crop(area).tobytes()


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ({"ID": "fedora"}, "sudo dnf install default-fonts-other-sans google-noto-sans-cjk-fonts"),
        ({"ID": "manjaro", "ID_LIKE": "arch"}, "sudo pacman -S noto-fonts noto-fonts-cjk"),
        ({"ID": "nixos"}, "install the Noto fonts"),
        ("darwin", "brew install --cask font-noto-sans-cjk font-noto-sans-thai"),
        ("win32", "Add-WindowsCapability"),
    ],
)
def test_each_system_has_its_own_line(system, line, monkeypatch):
    def release():
        if isinstance(system, str):
            raise FileNotFoundError
        return system

    with monkeypatch.context() as patch:
        patch.setattr(platform, "freedesktop_os_release", release)
        patch.setattr(sys, "platform", system if isinstance(system, str) else "linux")
        assert line in how_to_install("李김ก")


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("さくら 佐藤", "ja"),
        ("山田 太郎", "ja"),
        ("渡辺", "ja"),
        ("김민준", "ko"),
        ("王小明", "zh-cn"),
        ("吳淑芬", "zh-tw"),
    ],
)
def test_a_name_tells_which_face_suits_it(name, language):
    assert language_of(name, "en") == language


def test_a_japanese_game_keeps_its_own_face():
    assert language_of("王小明", "ja") == ""


@pytest.mark.parametrize(
    ("text", "language", "stretches"),
    [
        ("3 ليلى حسن (נועה כהן), 4 Ann", "en", ["ليلى حسن", "נועה כהן"]),
        ("שולחן 12 · דוד בן-לוי · 10:00", "en", ["שולחן 12", "דוד בן-לוי"]),
        ("Sam 👩🏽\u200d🚀 and สมชาย ใจดี", "en", ["👩🏽\u200d🚀", "สมชาย ใจดี"]),
        ("דוד (לוי) 李娜", "he", ["李娜"]),
    ],
)
def test_each_name_is_set_apart_from_its_neighbours(text, language, stretches):
    page = ElementTree.fromstring(f"<body><style>李</style><p><b>{text}</b>{text}</p></body>")
    set_scripts_apart(page, language)
    assert [each.text for each in page.iter("bdi")] == stretches * 2
    assert "".join(page.find("p").itertext()) == text * 2


def sheets_with(*players, options=()):
    write_party(*({"name": player, "player": player} for player in players))
    run("sheet", "c.yaml", "--seed", "s", "-o", "s.pdf", "--strict", *options)
    return Path("s.pdf").read_bytes()


@pytest.mark.parametrize("theme", ["default", *thorough(*sorted(set(theme_names()) - {"default"}))])
def test_noto_prints_each_name_in_its_own_face_in_a_small_file(theme, noto):
    names = ["王小明", "さくら 佐藤", "김민준", "น้ำผึ้ง ศรีสุข", "प्रिया शर्मा", "נועה כהן"]
    sheets_with(*names, options=("--theme", theme))
    text = subprocess.run(["pdftotext", "s.pdf", "-"], capture_output=True, encoding="utf-8").stdout
    assert all(text.count(name) >= 2 for name in names)
    with pikepdf.open("s.pdf") as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontFile3" in each]
        sizes = {str(font.FontName): len(font.FontFile3.read_bytes()) for font in fonts if "CJK" in str(font.FontName)}
    assert {name.partition("CJK-")[2][:2] for name in sizes} == {"SC", "JP", "KR"}
    assert max(sizes.values()) < 10_000


def test_trimming_a_font_changes_no_letter_and_hides_no_change(noto, monkeypatch):
    press = printer_for(Game()).press

    def pdf_of(*names):
        return press.write([press.lay_out(f"<h1>{name}</h1>", "sheet/sheet.css", "page") for name in names], "title")

    trimmed = pdf_of("王小明 김민준 ใจดี", "李娜")
    assert changed_pages(trimmed, pdf_of("王小明 김민준 ใจดี", "李华 สมชาย")) == [2]
    monkeypatch.setattr(layout, "trim_large_fonts", lambda *_: None)
    Path("whole.pdf").write_bytes(pdf_of("王小明 김민준 ใจดี", "李娜"))
    Path("trimmed.pdf").write_bytes(trimmed)
    _, most_difference = ImageChops.difference(picture_of("trimmed.pdf"), picture_of("whole.pdf")).getextrema()
    assert most_difference < 16  # of 255, at the letters' edges
    assert len(trimmed) * 5 < Path("whole.pdf").stat().st_size
