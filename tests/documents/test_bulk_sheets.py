import shutil
import subprocess
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image, ImageChops, ImageStat

from generator.documents import workers
from tests.support import json_of, pages_of, picture_of, run, thorough


def saved(characters, name):
    Path(name).write_text(yaml.dump({"characters": characters}, Dumper=yaml.CSafeDumper), encoding="utf-8")
    return name


def test_a_stamped_sheet_is_the_same_as_one_made_alone_and_long_text_still_prints(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    characters = json_of("roll", "character", "-n", 520, "--seed", "s")
    characters[3]["story"]["secret"] = " ".join(f"word{n}x" for n in range(400))
    run("sheet", saved(characters, "all.yaml"), "--seed", "s", "-o", "all.pdf")
    pages = pages_of("all.pdf")
    assert len(pages) == 521 and characters[3]["story"]["secret"] in pages[4]
    assert Path("all.pdf").stat().st_size < 5_000 * 521
    for index, page in ((0, 0), (510, 511)):
        run("sheet", saved([characters[index]], "one.yaml"), "--seed", "s", "-o", "one.pdf")
        assert pages_of("one.pdf") == [pages[page]]
        _, most = ImageChops.difference(picture_of("one.pdf", 0, 3), picture_of("all.pdf", page, 3)).getextrema()
        assert most <= 2  # shades of 255: a tagged sheet's numbers are rounded in another order


def test_half_sheets_come_two_to_a_page():
    party = json_of("roll", "party", "--players", 3, "--seed", "s", "--save", "p.yaml")
    run("sheet", "p.yaml", "--half", "-o", "h.pdf", "--strict")
    first, second = pages_of("h.pdf")
    assert [[each["name"].upper() in page for each in party] for page in (first, second)] == [
        [True, True, False],
        [False, False, True],
    ]
    picture = ImageChops.invert(picture_of("h.pdf", 1))
    assert picture.size == (792, 612) and picture.crop((394, 0, 398, 612)).getbbox()


def by_poppler(path, page):
    subprocess.run(["pdftoppm", "-r", "72", "-gray", "-f", str(page + 1), "-singlefile", path, "page"], check=True)
    return Image.open("page.pgm")


@pytest.mark.parametrize("render", [picture_of, by_poppler])
def test_fillable_sheets_have_unique_fields_whose_values_and_ticks_show(render):
    if render is by_poppler and not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    characters = json_of("roll", "character", "-n", 3, "--seed", "s")
    characters[2]["name"] = "Łucja Тень"
    run("sheet", saved(characters, "c.yaml"), "--fillable", "-o", "f.pdf", "--strict")
    with pikepdf.open("f.pdf") as pdf:
        fields = {str(each.T): each for each in pdf.Root.AcroForm.Fields}
        assert len(fields) == len(pdf.Root.AcroForm.Fields) == sum(len(page.Annots) for page in pdf.pages)
        name, harm = fields["sheet3-name-0"], fields["sheet3-track-0-1"]
        assert name.V == "Łucja Тень" and harm.V == "/Off"
        harm.V = harm.AS = pikepdf.Name.Yes
        pdf.save("ticked.pdf")
        boxes = [
            (x, 792 - top, right, 792 - y) for x, y, right, top in (map(float, each.Rect) for each in (name, harm))
        ]
        del pdf.pages[2].Annots
        pdf.save("bare.pdf")
    for box in boxes:
        filled, bare = (ImageStat.Stat(render(path, 2).crop(box)).mean[0] for path in ("ticked.pdf", "bare.pdf"))
        assert filled < bare - 10


@pytest.mark.parametrize("document", ["sheet", *thorough("cards", "screen", "packet")])
def test_ink_saver_takes_at_most_half_the_ink(document):
    def ink(theme):
        run(document, "--seed", "s", "--theme", theme, "-o", "d.pdf", "--strict")
        return sum(255 - ImageStat.Stat(picture_of("d.pdf", n)).mean[0] for n in range(len(pages_of("d.pdf"))))

    assert ink("ink-saver") <= ink("default") / 2
