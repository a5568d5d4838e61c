import csv
import errno
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from generator.documents import workers
from generator.writing import LEDGER_NAME
from tests.support import pages_of, refused, run, text_of

ROSTER = (
    "Table,Slot,GM,Player,Character,Occupation\n1,Sat 7pm,Zoë,=Amy,Rex ${x},nurse\n1,Sat 7pm,,Bob,,\n2,Sat 7pm,,Cy,,\n"
)
QUICK = ("--parts", "divider,sheets", "--players", 1, "--seed", "s", "-o", "kit")


def files():
    return {str(path): path.read_bytes() for path in Path("kit").rglob("*") if path.is_file()}


def index_rows():
    return list(csv.DictReader(Path("kit/index.csv").read_text(encoding="utf-8-sig").splitlines()))


def test_a_kit_from_a_roster():
    Path("r.csv").write_text(ROSTER, encoding="utf-8")
    Image.new("RGB", (40, 20), "navy").save("logo.png")
    options = ("--event", "GrimCon", "--logo", "logo.png", "--spares", 1, "--hours", 1, "--paper", "a4")
    run("convention", "--roster", "r.csv", *options, "--seed", "s", "-o", "kit", "--strict")
    path = Path("kit/by-table/sat-7pm-table-01.pdf")
    pages = pages_of(path)
    assert all("GrimCon · Sat 7pm · Table 1" in page for page in pages)
    assert "ZOË" in pages[0] and "Rex ${x}" in pages[0] and "19:05" in pages[4]
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root][:4] == ["Divider", "Packet", "Screen", "Seat 1: Rex ${x}"]
        assert outline.root[1].children and pdf.Root.Names.Dests
    stocks = {stock: pages_of(f"kit/by-stock/{stock}.pdf") for stock in ("packets", "sheets", "card")}
    assert sum(map(len, stocks.values())) == len(pages) + len(pages_of("kit/by-table/sat-7pm-table-02.pdf"))
    for stock, its_pages in stocks.items():
        owners = [re.search(r"GrimCon · Sat 7pm · (Table \d.{0,20})$", page)[1] for page in its_pages]
        assert owners[::2] == owners[1::2]
        assert re.search(rf"by-stock/{stock}\.pdf \D+ {len(owners)} {len(owners) // 2} ", text_of("kit/index.pdf"))
    rows = index_rows()
    assert [(row["table"], row["seat"], row["player"]) for row in rows[:3]] == [
        ("1", "1", "'=Amy"),
        ("1", "2", "Bob"),
        ("1", "Spare 1", ""),
    ]
    assert rows[0]["occupation"] == "Nurse" and rows[0]["blurb"][:30] in text_of("kit/index.pdf")

    before = files()
    Path("logo.png").unlink()
    path.unlink()
    run("convention", "kit/event.yaml", "--only", 1)
    assert files() == before


@pytest.mark.thorough
def test_the_kit_does_not_depend_on_the_number_of_cores(monkeypatch):
    run("convention", "--tables", 5, *QUICK)
    before = files()
    monkeypatch.setattr(workers, "_cores", lambda: 3)
    for path in Path("kit").rglob("*.pdf"):
        path.unlink()
    run("convention", "kit/event.yaml")
    assert files() == before


def test_only_new_and_edited_tables_are_made_again():
    run("convention", "--tables", 2, *QUICK)
    before, saved = files(), Path("kit/event.yaml")
    saved.write_text(
        saved.read_text(encoding="utf-8").replace("table: '2'", "table: '2' # mine\n  gm: Ian"), encoding="utf-8"
    )
    assert "already made: 1. To make: 2" in run("convention", saved, "--tables", 3).stderr
    first = str(Path("kit/by-table/table-01.pdf"))
    assert files()[first] == before[first] and "IAN" in text_of("kit/by-table/table-02.pdf")
    assert "# mine" in saved.read_text(encoding="utf-8")
    assert "--force" in refused("convention", "--tables", 1, *QUICK)


def test_a_late_sign_up_moves_nobody():
    Path("r.csv").write_text(ROSTER, encoding="utf-8")
    run("convention", "--roster", "r.csv", *QUICK)
    before = index_rows()
    Path("r.csv").write_text(ROSTER + "2,Sat 7pm,,Dee,,\n", encoding="utf-8")
    run("convention", "kit/event.yaml", "--roster", "r.csv")
    *same, new = index_rows()
    assert new["player"] == "Dee"
    # The new character's story may add to the table's warnings.
    assert [row | {"warnings": ""} for row in same] == [row | {"warnings": ""} for row in before]


def test_a_misspelt_occupation_names_its_row():
    Path("r.csv").write_text(ROSTER.replace("nurse", "nurze"), encoding="utf-8")
    said = refused("convention", "--roster", "r.csv")
    assert "r.csv:2:1" in said and "did you mean `Nurse`?" in said


def test_a_full_disk_leaves_nothing_broken_and_the_run_resumes(monkeypatch):
    room = iter(range(2))

    def filling(descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", filling)
        assert "No space left" in refused("convention", "--tables", 3, *QUICK)
    assert sorted(Path(name).name for name in files()) == ["event.yaml", "table-01.pdf"]
    assert "already made: 1" in run("convention", "kit/event.yaml").stderr


def test_ctrl_c_leaves_no_broken_pdf_and_no_worker():
    command = [sys.executable, "-m", "generator", "convention", "--tables", "30", *map(str, QUICK)]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
    while len(list(Path("kit/by-table").glob("*.pdf"))) < 3 and process.poll() is None:
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    # Every worker holds this pipe, so it ends only when all of them have.
    said = process.communicate(timeout=60)[1]
    assert process.returncode == 1 and "To go on, run" in said and "Traceback" not in said
    made = [path for path in Path("kit/by-table").iterdir() if path.name != LEDGER_NAME]
    assert 3 <= len(made) < 30 and all(len(pages_of(path)) == 4 for path in made)
