import shutil
from pathlib import Path

import pikepdf
import pypdfium2

from generator.press.theme import font_folder
from tests.support import json_of, refused, run, text_of, write_hack, write_picture, write_zine

BLANK = ("sheet", "--blank", "-o", "s.pdf", "--strict")


def colours_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return {colour: count for count, colour in pdf[0].render().to_pil().convert("RGB").getcolors(1 << 24)}


def test_a_few_lines_change_the_colours_fonts_logo_and_cover():
    write_picture("art/cover.png", 200, 300)
    write_picture("art/logo.png", 60, 30)
    shutil.copy(font_folder("kalam") / "Kalam-Bold.ttf", "art/mine.ttf")
    look = 'look: {accent: "#0000ff", fonts: {display: art/mine.ttf}, logo: art/logo.png, cover: art/cover.png}'
    write_zine("Text.", settings=look)
    run(*BLANK)
    assert colours_of("s.pdf").keys() >= {(0, 0, 255), (192, 32, 32)}
    with pikepdf.open("s.pdf") as pdf:
        descriptors = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontFile2" in each]
        assert any(
            b"K\0a\0l\0a\0m" in each.FontFile2.read_bytes() and "Display" in str(each.FontName) for each in descriptors
        )
    run("zine", "-o", "z.pdf", "--strict")
    assert colours_of("z.pdf")[192, 32, 32] > 396 * 612 / 2


def test_a_wrong_look_names_its_line():
    for look, said in (("accent: red", "#b3261e"), ("logo: none.png", "no file"), ("fonts: {text: hack.yaml}", "font")):
        write_hack(f"name: Mine\nlook: {{{look}}}", ".")
        assert said in (message := refused(*BLANK)) and "hack.yaml:2" in message


def test_a_template_is_copied_out_edited_and_kept():
    write_hack("name: Mine", ".")
    assert {"punk", "manual", "old-book", "ink-saver", "default"} == set(json_of("theme")["themes"])
    run("theme", "sheet/rules.html", "zine/20-rules.md")
    assert Path("zine/20-rules.md").is_file()
    Path("templates/sheet/rules.html").write_text("<p>House rules apply</p>")
    run(*BLANK)
    assert "House rules apply" in text_of("s.pdf")
    assert "--force" in refused("theme", "sheet/rules.html")
    assert "did you mean `sheet/sheet.css`?" in refused("theme", "sheet/shet.css")
