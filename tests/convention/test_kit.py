import csv
import errno
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from generator.convention.listing import in_running_order
from generator.convention.records import Sitting, Table
from generator.documents import workers
from generator.writing import LEDGER_NAME
from tests.convention import events
from tests.support import json_of, pages_of, refused, run, text_of

ROSTER = (
    "Table,Slot,GM,Player,Character,Occupation\n1,Sat 7pm,Zoë,=Amy,Rex ${x},nurse\n1,Sat 7pm,,Bob,,\n2,Sat 7pm,,Cy,,\n"
)
# The later slot comes first.
TWO_SLOTS = """Table,Slot,GM,Player,Character,Occupation
1,Sun 2pm,Zoë,Émile,,
1,Sun 2pm,Zoë,dee,,
1,Sat 7pm,Zoë,=Amy,Rex ${x},nurse
1,Sat 7pm,Zoë,Fay,,
"""
QUICK = ("--parts", "divider,sheets", "--players", 1, "--sides", 1, "--seed", "s", "-o", "kit")
FIRST, LATER = Path("kit/by-table/sat-7pm-table-01.pdf"), Path("kit/by-table/sun-2pm-table-01.pdf")


@pytest.fixture(scope="module")
def printed_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        Path("r.csv").write_text(TWO_SLOTS, encoding="utf-8")
        Image.new("RGB", (40, 20), "navy").save("logo.png")
        options = ("--event", "GrimCon", "--logo", "logo.png", "--spares", 1, "--hours", 1, "--paper", "a4")
        options += ("--set", "shape=story", "--set", "player_pronouns=ze/zir", "--seed", "s", "-o", "kit", "--strict")
        result = run("convention", "--roster", "r.csv", *options)
        Path("logo.png").unlink()
    return folder, result.stderr


@pytest.fixture
def said(printed_once, in_an_empty_folder):
    """What the run that made the kit said. The kit is in the test's folder."""
    shutil.copytree(printed_once[0], ".", dirs_exist_ok=True)
    return printed_once[1]


def files():
    return {str(path): path.read_bytes() for path in Path("kit").rglob("*") if path.is_file()}


def index_rows():
    return list(csv.DictReader(Path("kit/index.csv").read_text(encoding="utf-8-sig").splitlines()))


def stocks():
    return {stock: pages_of(f"kit/by-stock/{stock}.pdf") for stock in ("packets", "sheets", "card")}


def without_tag(page):
    return re.sub(r"GrimCon · S\w\w \dpm · Table 1.{0,20}$", "", page).strip()


@pytest.mark.xdist_group("kit")
def test_a_tables_own_pdf_is_whole(said):
    pages = pages_of(FIRST)
    assert all("GrimCon · Sat 7pm · Table 1" in page for page in pages)
    assert "ZOË" in pages[0] and "Rex ${x}" in pages[0] and "Hours: 1 · Danger: standard" in pages[0]
    assert "19:05" in pages[4]
    with pikepdf.open(FIRST) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root][:4] == ["Divider", "Packet", "Screen", "Seat 1: Rex ${x}"]
        assert outline.root[1].children and pdf.Root.Names.Dests
    assert all(words in text_of(LATER) for words in ("THE BRIEF", "ROLLING THE DICE", "Tap this card"))


@pytest.mark.xdist_group("kit")
def test_only_remakes_a_lost_table_byte_for_byte(said):
    before = files()
    LATER.unlink()
    run("convention", "kit/event.yaml", "--only", 1, "--slot", "Sun 2pm")
    assert files() == before


@pytest.mark.xdist_group("kit")
def test_no_leaf_serves_two_people_and_the_totals_are_given(said):
    total = 0
    for stock, pages in stocks().items():
        owners = [re.search(r"GrimCon · (S\w\w \dpm · Table \d.{0,20})$", page)[1] for page in pages]
        assert owners[::2] == owners[1::2]
        assert re.search(rf"by-stock/{stock}\.pdf \D+ {len(pages)} {len(pages) // 2} ", text_of("kit/index.pdf"))
        total += len(pages)
    assert f"Total {total} {total // 2} " in text_of("kit/index.pdf")
    assert f"Pages: {total}. Leaves: {total // 2}." in said
    assert not Path("kit/reprint.pdf").exists()


@pytest.mark.xdist_group("kit")
def test_no_page_is_empty_and_a_sheet_has_the_rules_behind_it(said):
    printed = stocks()
    assert [page for pages in printed.values() for page in pages if len(without_tag(page).split()) < 10] == []
    (back,) = {without_tag(page) for page in printed["sheets"][1::2]}
    assert "HOW TO PLAY" in back and "A helper rolls too" in back and "bite from" not in back


@pytest.mark.xdist_group("kit")
def test_a_gm_gets_shared_things_once_and_the_divider_says_where(said):
    printed = stocks()
    everything = [page for pages in printed.values() for page in pages]
    for words, copies in {"ROLLING THE DICE": 1, "Subjects that will not come up": 2, "Names for strangers": 2}.items():
        assert sum(words in page for page in everything) == copies
    assert sum("into the game ·" in page and "Sun 2pm" in page for page in printed["packets"]) < 2

    # Nothing of the later table's is lost: each page is printed for it, or is the same as one of the first table's.
    assert {*map(without_tag, pages_of(LATER)[1:])} <= {*map(without_tag, everything)}
    divider = next(page for page in printed["packets"] if "Sun 2pm" in page)
    assert "Packet. Use the one from table 1, Sat 7pm. Swap in the pages that are here: " in divider
    assert "Safety cards. Use those from table 1, Sat 7pm" in divider
    assert sum("Cut on the marks, and hold each up" in page for page in printed["card"]) == 1


@pytest.mark.xdist_group("kit")
def test_a_gms_pdf_has_the_adventure_once_and_each_party(said):
    path = Path("kit/by-gm/zoë.pdf")
    pages, rows = pages_of(path), index_rows()
    assert pages[0].index("SAT 7PM") < pages[0].index("SUN 2PM") and "Émile (ze/zir)" in pages[0]
    assert sum("ROLLING THE DICE" in page for page in pages) == 1 and "HOW TO PLAY" not in text_of(path)
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        titles = [item.title for item in outline.root]
        assert titles[:2] == ["Your schedule", rows[0]["adventure"]]
        assert titles[3:] == ["Table 1 · Sat 7pm", "Table 1 · Sun 2pm"]
        (sheet,) = [item for item in outline.root[3].children if item.title == "Seat 1: Rex ${x}"]
        assert "REX ${X}" in pages[pdf.pages.index(pikepdf.Page(sheet.destination[0]))].upper()
        targets = {link.Dest[0].objgen for page in pdf.pages for link in page.get("/Annots", [])}
        assert targets and targets <= {page.objgen for page in pdf.pages}


@pytest.mark.xdist_group("kit")
def test_the_index_lists_slots_in_order_and_players_from_a_to_z(said):
    rows, index = index_rows(), text_of("kit/index.pdf")
    seats = [(row["slot"], row["seat"], row["player"]) for row in rows]
    assert seats[:3] == [("Sat 7pm", "1", "'=Amy"), ("Sat 7pm", "2", "Fay"), ("Sat 7pm", "Spare 1", "")]
    assert rows[0]["occupation"] == "Nurse" and rows[0]["blurb"][:30] in index
    assert "=Amy Sat 7pm 1 1 Zoë dee Sun 2pm 1 2 Zoë Émile Sun 2pm 1 1 Zoë Fay Sat 7pm 1 2 Zoë" in index


@pytest.mark.xdist_group("kit")
def test_a_tent_has_the_players_name_in_its_largest_type(said):
    number, page = next((n, page) for n, page in enumerate(pages_of(FIRST)) if "FAY" in page and "Playing" in page)
    assert re.search(r"FAY ?ze/zir", page)
    with pypdfium2.PdfDocument(FIRST.read_bytes()) as pdf:
        text = pdf[number].get_textpage()
        _, bottom, _, top = text.get_charbox(text.search("FAY", match_case=True).get_next()[0])
    assert top - bottom > 40  # points
    assert "Your name" in pages_of(FIRST)[number + 2]  # the spare's


@pytest.mark.thorough
@pytest.mark.xdist_group("kit")
def test_a_reprint_has_whole_leaves_and_nothing_that_a_gm_already_has(said):
    """The first table goes, and leaves its GM the packet and the screen. The other moves by half an hour."""
    heading, *rows = TWO_SLOTS.splitlines()
    Path("r.csv").write_text("\n".join([heading, *rows[:2]]).replace("2pm", "2:30pm"), encoding="utf-8")
    result = json_of("convention", "kit/event.yaml", "--roster", "r.csv")
    pages = pages_of("kit/reprint.pdf")
    assert result["changes"] and result["reprint"] == {"pages": 4, "leaves": 2}
    assert "SUN 2:30PM" in pages[0] and "RUNNING YOUR TABLE" in pages[1] and "14:35" in pages[2]
    assert [path.name for path in Path("kit/by-table").glob("*.pdf")] == ["sun-2-30pm-table-01.pdf"]
    assert all("Sat 7pm" not in text_of(path) for path in Path("kit").rglob("*.pdf"))


@pytest.mark.parametrize(
    "slots",
    [
        ["Fri 19:00", "Sat 9:00", "Sat 2pm", "Sunday 10:00", "Mon 10:00"],
        ["Freitag 19 Uhr", "Samstag 10-14 Uhr", "Samstag 14-18 Uhr"],
        ["Round 1", "Round 2", "Round 10"],
        ["2027-03-31 14:00", "2027-04-01 10:00"],
    ],
)
def test_tables_are_listed_by_slot_and_number(slots):
    expected = [(slot, number) for slot in slots for number in ("2", "10")]
    tables = [Table(Sitting(table=number, slot=slot), *[None] * 6) for slot, number in reversed(expected)]
    assert [(table.sitting.slot, table.sitting.table) for table in in_running_order(tables)] == expected


def test_a_table_prints_in_its_own_game_and_tells_its_gm_what_to_avoid():
    events.update(tables=2, players=1, plan={"parts": ["divider", "sheets"], "sides": 1})
    events.rewrite(lambda tables: tables[1].update(hack="below-stairs", avoid=["clowns"], danger="gentle"))
    run("convention", events.EVENT)
    first, second = (text_of(f"kit/by-table/table-0{n}.pdf") for n in (1, 2))
    assert "Below Stairs · Hours: 1 · Danger: gentle" in second and "Asked to avoid: clowns." in second
    assert "fluster" in second.lower() and "fluster" not in first.lower() and "avoid:" not in first
    assert "Below Stairs. Hours: 1." in text_of("kit/index.pdf")


def test_large_print_reaches_the_sheets_and_leaves_no_small_rules_behind_them():
    run("convention", "--tables", 1, "--players", 1, "--parts", "sheets", "--large-print", "--seed", "s", "-o", "kit")
    pages = pages_of("kit/by-stock/sheets.pdf")
    assert len(pages) % 2 == 0 and "Who you are" in " ".join(pages) and "HOW TO PLAY" not in " ".join(pages)


@pytest.mark.thorough
def test_the_kit_does_not_depend_on_the_number_of_cores(monkeypatch):
    events.update(tables=5, players=1, plan={"parts": ["divider", "sheets", "screen"]})
    events.rewrite(lambda tables: [tables[1].update(hack="below-stairs"), tables[2].update(avoid=["vermin"])])
    monkeypatch.setattr(workers, "_cores", lambda: 1)
    run("convention", events.EVENT)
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
    assert 3 <= len(made) < 30 and all(len(pages_of(path)) == 2 for path in made)
