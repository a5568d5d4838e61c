"""Faces: how they are rolled, saved, changed and printed."""

import base64
import io
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image, ImageStat

import generator
from generator.actions.event import EventRequest
from generator.actions.opening_kit import open_kit
from generator.actions.request import Request
from generator.documents.portraits import picture_url
from generator.drawing.portraits.painter import Painter
from generator.errors import Report
from generator.game.faces import file_of
from generator.game.text import GameText
from generator.hack.face_parts import PARTS
from tests.convention import events
from tests.support import (
    game_of,
    json_of,
    picture_of,
    refused,
    run,
    shipped,
    text_of,
    write_hack,
    write_picture,
)

FILE = Path("party.yaml")
CREDIT = "Pablo Stanley"


def saved(path=FILE):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))


def faces():
    return [each["face"] for each in saved()["characters"]]


def edit(change):
    whole = saved()
    change(whole["characters"])
    FILE.write_text(yaml.safe_dump(whole, sort_keys=False), encoding="utf-8")


def settle():
    run("sheet", FILE, "-o", "sheets.md")


def red_in_the_portrait(path):
    """`write_picture` makes a plain red one, which is this grey."""
    grey = ImageStat.Stat(picture_of(path).crop((36, 30, 100, 114)))
    return grey.stddev[0] < 2 and abs(grey.mean[0] - 80) < 4


@pytest.fixture
def party():
    run("roll", "character", "-n", 3, "--seed", "s", "--set", "pronouns=he/him", "--save", FILE)


@pytest.mark.parametrize("shape", ["story", "site"])
def test_everyone_at_a_full_table_has_other_hair(shape):
    game = game_of("faces", players=7, hours=4, shape=shape)
    people = [*game.characters, game.mission.replacement, *game.mission.cast]
    assert all(list(each.face) == list(PARTS) for each in people)
    assert len({(each.face["hair"], each.face["hat"]) for each in people}) == len(people)


def test_a_name_has_no_bearing_on_a_face_and_nobody_is_rolled_in_religious_dress():
    names = ("Fatima Hassan", "Gurpreet Singh", "Ann Smith")
    fixed = ("--seed", "s", "--set", "pronouns=she/her")
    rolled = [json_of("roll", "character", *fixed, "--set", f"name={name}")[0]["face"] for name in names]
    assert rolled[0] == rolled[1] == rolled[2]
    for game in ("core", "breathless", "below-stairs"):
        odds = shipped(game).portraits.odds
        assert not {"hijab", "turban", "vestments"} & {*odds["hair"], *odds["clothes"]}


@pytest.mark.parametrize(
    ("role", "expected"),
    [
        ("The shelter’s gardener, aged seventy.", {"age": "old"}),
        ("A twenty-year-old who pushes the cart.", {"age": "young"}),
        ("High priest, in a peaked cap.", {"hat": "peaked-cap"}),
        ("A technician with a bandaged neck.", {"gear": "neck-bandage"}),
        ("A veterinary nurse in a hijab.", {"hair": "hijab", "hat": "none", "clothes": "scrubs"}),
    ],
)
def test_a_face_suits_what_is_said_of_the_person(role, expected):
    FILE.write_text(yaml.safe_dump({"mission": {"hours": 1, "cast": [{"id": "mine", "role": role}]}}), encoding="utf-8")
    assert expected.items() <= generator.load_game(FILE).mission["cast"][0]["face"].items()


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("A driver who looks after her bearded grandfather.", "role"),
        ("A clerk whose old dog is scarred.", "role"),
        ("A nurse’s neighbour, evacuated with twenty old people.", "role"),
        ("A bearded man on a bus.", "story"),
    ],
)
def test_what_is_said_of_somebody_else_is_no_cue(line, kind):
    assert shipped().portraits.cues_in(line, kind) == []


@pytest.mark.parametrize("game", ["core", "breathless", "below-stairs"])
def test_every_word_that_a_shipped_game_can_roll_is_drawn(game):
    hack = shipped(game)
    guide, painter = hack.portraits, Painter(hack.drawings, hack.load_theme(None, Report()).palette)
    plain = {part: words[0] for part, words in guide.words.items()}
    for part in PARTS:
        given = [word for cue in guide.cues.values() for word in (*cue.gives.get(part, ()), *cue.only.get(part, ()))]
        assert {*guide.odds[part], *given} <= set(guide.words[part])
        if game == "below-stairs":  # which has every drawing of the others
            drawn = {painter.figure(plain | {part: word}, 50) for word in guide.words[part]}
            assert len(drawn) == len(guide.words[part]) or part == "hair_colour"


def test_one_part_is_rerolled_alone_and_an_edit_outlives_a_reroll_of_the_rest(party):
    before = faces()
    (change,) = json_of("reroll", FILE, "characters.2.face.nose")
    assert change["path"] == "characters.2.face.nose"
    edit(lambda party: party[1]["face"].update(marks="Scar, dirt"))
    run("reroll", FILE, "characters.2.face")
    first, second, third = faces()
    assert (first, third, second["marks"]) == (before[0], before[2], "Scar, dirt")
    assert second["hair"] != before[1]["hair"] or second["expression"] != before[1]["expression"]


def test_new_pronouns_change_only_what_no_longer_suits(party):
    before = faces()[0]
    edit(lambda party: party[0].update(pronouns="she/her"))
    settle()
    after = faces()[0]
    assert (after["beard"], after["features"]) == ("none", "fine")
    assert all(after[part] == before[part] for part in ("age", "skin", "expression", "clothes"))


def test_a_file_with_no_faces_gains_them_and_nothing_else_changes(party):
    whole = saved()
    had = [each.pop("face") for each in whole["characters"]]
    whole["rolled"]["origins"] = [line for line in whole["rolled"]["origins"] if ".face." not in line]
    FILE.write_text(yaml.safe_dump(whole, sort_keys=False), encoding="utf-8")
    settle()
    assert saved()["characters"] == [each | {"face": face} for each, face in zip(whole["characters"], had, strict=True)]


def test_of_two_who_look_alike_the_rolled_one_gets_other_hair(party):
    before = faces()[0]
    edit(lambda party: party[2]["face"].update({part: before[part] for part in ("hair", "hat", "skin", "beard")}))
    settle()
    first, _, third = faces()
    assert first["hair"] != third["hair"] == before["hair"] and first["skin"] == before["skin"]


@pytest.mark.parametrize(
    ("face", "said"),
    [
        ("{hair: mohwak}", "mohawk"),
        ("{bread: full}", "beard"),
        ("handsome", "PNG, JPEG or SVG"),
        ("lost.png", "there is no picture lost.png"),
        ("words.png", "is not a picture"),
    ],
)
def test_a_face_that_cannot_be_drawn_is_refused_at_its_line(face, said):
    Path("words.png").write_text("words", encoding="utf-8")
    FILE.write_text(f"characters:\n  - name: Ann\n    face: {face}\n", encoding="utf-8")
    error = refused("sheet", FILE)
    assert said in error and "party.yaml:3" in error


def test_a_hack_is_told_of_a_word_that_no_face_has():
    write_hack("name: Mine\nportraits:\n  odds: {hat: {fez: 1}}")
    assert "hack.yaml:3" in refused("check", "--hack", "hack")


@pytest.mark.parametrize(
    ("settings", "has_faces"),
    [("extends: core", False), ("faces: false", False), ("scenery: none", False), ("extends: core\nfaces: true", True)],
)
def test_a_hack_says_whether_its_people_are_drawn(settings, has_faces):
    write_hack(f"name: Mine\n{settings}")
    assert ("face" in json_of("roll", "character", "--hack", "hack")[0]) == has_faces


def test_faces_are_stamped_credited_and_turned_off_for_good(party):
    edit(lambda party: party[2].update(face="none"))
    run("sheet", FILE, "-o", "with.pdf")
    with pikepdf.open("with.pdf") as pdf:
        described = [str(each.Alt) for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/Alt" in each]
    names = [each["name"] for each in saved()["characters"]]
    assert [f"A portrait of {name}" in described for name in names] == [True, True, False]
    assert CREDIT in text_of("with.pdf")

    before = faces()
    run("sheet", FILE, "--no-faces", "-o", "without.pdf")
    assert CREDIT not in text_of("without.pdf")
    assert saved()["print"]["faces"] is False and faces() == before


def test_a_picture_of_ones_own_is_found_from_wherever_the_game_is_saved():
    write_picture("pictures/ann.png", 300, 200)
    run("roll", "character", "--set", "face=pictures/ann.png", "--save", "games/ann.yaml")
    assert saved("games/ann.yaml")["characters"][0]["face"] == "../pictures/ann.png"
    run("sheet", "games/ann.yaml", "-o", "ann.pdf")
    assert red_in_the_portrait("ann.pdf")


def test_a_photograph_is_turned_upright_and_cropped_without_its_notes():
    notes = Image.Exif()
    notes[0x0112] = 6  # the camera was on its side
    Image.new("RGB", (400, 200)).save("ann.jpg", exif=notes)
    cropped = Image.open(io.BytesIO(base64.b64decode(picture_url(GameText("ann.jpg")).partition(",")[2])))
    assert (cropped.size, dict(cropped.getexif())) == ((200, 250), {})


def test_at_an_event_a_face_follows_its_player_and_a_changed_picture_remakes_its_table():
    first = events.update(["1,,,Ann,,", "1,,,Bo,,", "2,,,Cy,,", "2,,,Di,,"])
    moved = events.update(["1,,,Ann,,", "2,,,Bo,,", "2,,,Cy,,", "2,,,Di,,"])
    assert events.character_of(moved, "Bo").face == events.character_of(first, "Bo").face

    def marks():
        kit = open_kit(Request(file=events.EVENT), EventRequest())
        return [order.mark for order in kit.orders.values()]

    events.rewrite(lambda tables: tables[0]["characters"][0].update(face="ann.png"))
    write_picture("kit/ann.png", 40, 50)
    before = marks()
    write_picture("kit/ann.png", 80, 100)
    assert [old == new for old, new in zip(before, marks(), strict=True)] == [False, True]


def test_an_event_finds_a_picture_that_was_set_for_new_tables_and_one_for_its_cast():
    write_picture("ann.png", 40, 50)
    events.update(tables=1, players=1, plan={"set": {"face": "ann.png"}})
    events.rewrite(lambda tables: tables[0]["mission"]["cast"][0].update(face="../ann.png"))
    first, second = (table.game for table in events.update(tables=2).tables)
    people = [first.characters[0], second.characters[0], first.mission.cast[0]]
    assert [file_of(each.face).is_file() for each in people] == [True, True, True]
    assert events.saved()["tables"][0]["mission"]["cast"][0]["face"] == "../ann.png"
