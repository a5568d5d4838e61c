"""A kit that is printed again loses nothing, and every edit and option takes effect or is answered."""

import shutil
from pathlib import Path

import pytest
import yaml

from generator.actions import kit as printing
from generator.hack.tagged_lines import subjects_of_scene
from generator.press.layout import Press
from generator.rolling.adventures.scopes import scene_in
from tests.support import json_of, pages_of, picture_of, refused, run, shipped, text_of

EVENT = Path("kit/event.yaml")
FIRST, SECOND = Path("kit/by-table/table-01.pdf"), Path("kit/by-table/table-02.pdf")
INDEX, REPRINT = Path("kit/index.csv"), Path("kit/reprint.pdf")
SMALL = ("--players", 2, "--hours", 1, "--parts", "divider,sheets", "--sides", 1, "--seed", "s", "-o", "kit")
LETTER, A4 = (612, 792), (596, 842)


@pytest.fixture(scope="module")
def printed_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        run("convention", "--tables", 2, *SMALL, "--set", "shape=story", "--paper", "letter")
    return folder


@pytest.fixture
def kit(printed_once, in_an_empty_folder):
    shutil.copytree(printed_once, ".", dirs_exist_ok=True)


def files():
    return {path: path.read_bytes() for path in Path("kit").rglob("*") if path.is_file()}


def tables():
    return yaml.safe_load(EVENT.read_text(encoding="utf-8"))["tables"]


def edit(old, new):
    text = EVENT.read_text(encoding="utf-8")
    assert old in text
    EVENT.write_text(text.replace(old, new, 1), encoding="utf-8")


def rewrite(change):
    """Saves the file as `change` leaves its list of tables."""
    whole = yaml.safe_load(EVENT.read_text(encoding="utf-8"))
    change(whole["tables"])
    EVENT.write_text(yaml.safe_dump(whole, sort_keys=False, allow_unicode=True), encoding="utf-8")


def subjects_of_scenes(table):
    return {subject for scene in table["mission"]["scenes"] for subject in scene.get("warnings", [])}


def passing_subject():
    """One that a scene at the first table touches on, and that neither plot needs."""
    needed = set()
    for mission in (table["mission"] for table in tables()):
        needed.update(mission.get("warnings", []))
        for scene in mission["scenes"]:
            needed |= subjects_of_scene(scene_in(shipped().plots[mission["plot"]], scene["id"]), shipped())
    return min(subjects_of_scenes(tables()[0]) - needed)


@pytest.fixture
def no_layout(monkeypatch):
    monkeypatch.setattr(Press, "lay_out", lambda *arguments, **options: pytest.fail("a page was laid out"))


def test_an_edited_index_is_refused_before_any_layout(kit, no_layout):
    INDEX.write_bytes(INDEX.read_bytes() + b"Paid,yes\r\n")
    before = files()
    said = refused("convention", EVENT, "--tables", 3)
    assert "index.csv has changed" in said and "--force" in said
    assert files() == before


def test_someone_elses_index_is_refused_before_any_layout(no_layout):
    INDEX.parent.mkdir()
    INDEX.write_bytes(b"My own list")
    said = refused("convention", "--tables", 1, *SMALL)
    assert "index.csv exists" in said and "--force" in said
    assert files() == {INDEX: b"My own list"}


def test_a_deleted_name_comes_back_different_and_is_saved(kit):
    old_name, second_table = tables()[0]["characters"][0]["name"], SECOND.read_bytes()
    edit(f"    name: {old_name}\n", "")
    assert "Rolled again for table 1: characters.1.name." in run("convention", EVENT).stderr
    new_name = tables()[0]["characters"][0]["name"]
    assert new_name != old_name
    for printed in (text_of(FIRST), INDEX.read_text(encoding="utf-8")):
        assert new_name in printed and old_name not in printed
    assert SECOND.read_bytes() == second_table

    settled = files()
    run("convention", EVENT)
    assert settled.keys() - files().keys() == {REPRINT}
    assert all(data == settled[path] for path, data in files().items() if not path.name.startswith("."))


def test_an_edited_location_is_followed(kit):
    before = tables()[0]["mission"]["scenes"][0]
    location = "Sewers" if before["location"] != "Sewers" else "Hospital"
    edit(f"location: {before['location']}", f"location: {location}")
    run("convention", EVENT, "--parts", "packet")
    after = tables()[0]["mission"]["scenes"][0]
    assert (after["location"], after["title"]) == (location, before["title"])
    assert after["name"] != before["name"]

    place = shipped().place_for(shipped().table("locations").find(location))
    # The last area may be a room that the plot brings with it.
    areas = [area["name"] for area in after["areas"][:-1]]
    assert areas and set(areas) <= set(place.areas)
    assert all(area.lower() in text_of(FIRST).lower() for area in areas)


def test_avoid_rolls_again_what_offends_and_is_remembered(kit):
    subject, before = passing_subject(), tables()
    assert "Rolled again for table 1" in run("convention", EVENT, "--avoid", subject).stderr
    assert [table["mission"]["title"] for table in tables()] == [table["mission"]["title"] for table in before]
    assert all(subject not in subjects_of_scenes(table) for table in tables())
    assert shipped().settings.warnings[subject].text.lower() not in INDEX.read_text(encoding="utf-8").lower()
    assert yaml.safe_load(EVENT.read_text(encoding="utf-8"))["rolled"]["avoid"] == [subject]


def test_avoid_names_a_plot_that_offends_with_advice_that_works(kit):
    first, second = (table["mission"] for table in tables())
    subject, before = min(set(first["warnings"]) - set(second.get("warnings", []))), files()
    said = refused("convention", EVENT, "--avoid", subject)
    assert f"table 1: the plot `{first['plot']}`" in said
    assert files() == before

    advice = said.partition("run: breathless ")[2].splitlines()[0]
    run(*advice.replace("FILE", EVENT.as_posix()).split())
    run("convention", EVENT, "--avoid", subject)
    mission = tables()[0]["mission"]
    assert mission["plot"] != first["plot"] and subject not in mission.get("warnings", [])
    assert mission["hours"] == first["hours"]


def test_avoid_names_an_edited_line_that_offends(kit):
    rewrite(lambda tables: tables[0]["characters"][1]["story"].update(secret="You keep rats in your coat."))
    before = files()
    said = refused("convention", EVENT, "--avoid", "vermin")
    assert "table 1: characters.2.story.secret has something you avoid: vermin" in said
    assert "characters.2.story.secret --table 1" in said
    assert files() == before


@pytest.mark.parametrize(
    ("option", "value", "is_met_at"),
    [
        ("--players", 3, lambda table: len(table["characters"]) == 3),
        ("--hours", 2, lambda table: table["mission"]["hours"] == 2),
        ("--set", "occupation=nurse", lambda table: {each["occupation"] for each in table["characters"]} == {"Nurse"}),
    ],
    ids=["players", "hours", "set"],
)
def test_an_option_for_rolling_holds_for_new_tables_and_says_so(kit, option, value, is_met_at):
    before = tables()
    assert f"{option} is for new tables" in run("convention", EVENT, option, value, "--tables", 3).stderr
    *old, new = tables()
    assert old == before and is_met_at(new)


def test_another_seed_changes_nothing_and_says_so(kit):
    before = files()
    assert "the event keeps its seed, s" in run("convention", EVENT, "--seed", "other").stderr
    assert files() == before


def test_another_hack_is_refused_and_the_same_one_is_not(kit):
    before = files()
    assert "rolled for `breathless`" in refused("convention", EVENT, "--hack", "classic")
    run("convention", EVENT, "--hack", "breathless", "--strict")
    assert files() == before


def test_the_file_s_paper_beats_the_environment_and_an_option_beats_both(kit, monkeypatch):
    monkeypatch.setenv("BREATHLESS_PAPER", "a4")
    FIRST.unlink()
    run("convention", EVENT)
    assert picture_of(FIRST).size == LETTER

    monkeypatch.setenv("BREATHLESS_PAPER", "letter")
    run("convention", EVENT, "--paper", "a4")
    assert picture_of(FIRST).size == A4


def test_a_reprint_names_the_pages_that_changed(kit):
    before = pages_of(FIRST)
    rewrite(lambda tables: tables[0]["characters"][1]["story"].update(habit="You hum."))
    said = run("convention", EVENT).stderr
    (page,) = [n for n, (old, new) in enumerate(zip(before, pages_of(FIRST), strict=True), 1) if old != new]
    assert f"{FIRST}: reprint page {page}." in said and SECOND.name not in said
    assert pages_of(REPRINT) == [pages_of(FIRST)[page - 1]]

    rewrite(lambda tables: tables[0]["characters"][1]["story"].update(habit="You whistle."))
    assert json_of("convention", EVENT)["changed_pages"] == {str(FIRST): [page]}


def test_a_run_that_stops_loses_nothing_from_the_reprint(kit, monkeypatch):
    def ctrl_c(*arguments):
        raise KeyboardInterrupt

    rewrite(lambda tables: tables[0]["characters"][1]["story"].update(habit="You hum."))
    with monkeypatch.context() as patch:
        patch.setattr(printing, "stock_pdfs", ctrl_c)
        run("convention", EVENT, status=1)
    rewrite(lambda tables: tables[1]["characters"][0]["story"].update(habit="You whistle."))
    assert "already made: 1" in run("convention", EVENT).stderr
    first, second = pages_of(REPRINT)
    assert "You hum." in first and "You whistle." in second


def test_a_renumbered_table_needs_a_divider_and_only_our_own_old_files_go(kit):
    FIRST.write_bytes(FIRST.read_bytes() + b"% my notes\n")
    theirs = Path("kit/by-stock/poster.pdf")
    shutil.copy(SECOND, theirs)
    rewrite(lambda tables: [table.update(table=number) for table, number in zip(tables, "87", strict=True)])
    said = run("convention", EVENT).stderr
    assert not SECOND.exists() and f"Removed, as no longer part of the kit: {SECOND}." in said
    assert all(path.exists() and f"{path} is not part of this kit" in said for path in (FIRST, theirs))
    assert [page[: page.index("TABLE") + 7][-7:] for page in pages_of(REPRINT)] == ["TABLE 7", "TABLE 8"]
    assert "table-07.pdf: reprint page 1." in said and "table-02" not in INDEX.read_text(encoding="utf-8")


def test_only_says_that_it_does_not_save_what_it_rolls(kit):
    edit(f"    name: {tables()[0]['characters'][0]['name']}\n", "")
    assert "--only does not save" in run("convention", EVENT, "--only", 1).stderr


def test_only_with_an_option_leaves_the_kit_s_own_pdf(kit):
    before = FIRST.read_bytes()
    run("convention", EVENT, "--only", 1, "--spares", 1)
    assert FIRST.read_bytes() == before
    assert "Spare 1" in text_of("kit/table-01-copy.pdf")
