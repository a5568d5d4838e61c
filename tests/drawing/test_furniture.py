"""A hack's furniture, and how it is arranged on a plan."""

import re
from functools import cache
from itertools import combinations

import pytest

from generator.documents.adventure import Adventure
from generator.drawing.arranging import arrange
from generator.drawing.clearings import Clearings
from generator.drawing.geometry import Rect
from generator.drawing.trails import rect_of
from generator.errors import InputError, Report
from generator.hack.lint_maps import check_maps
from generator.seeds import Stream
from tests.support import game_of, hack_of, printer_for, shipped

FIRST_NAMES = """beds cots shelves racks desks tables seats pews counter crates barrels cars truck machines pumps tanks
pipes lockers stalls toilets stairs water tracks train stage altar cabinets sofas kitchen cells pillars plants rubble
scaffold pit washers conveyor fountain bins"""
WEDGE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><path fill="red" d="M0 0H40L0 20Z"/></svg>'


@cache
def floors():
    games = [game_of(seed, players=1, hours=5) for seed in range(6)]
    return [stage._floor for game in games for stage in Adventure(printer_for(game), game.mission).stages]


def test_every_shipped_piece_fits_an_ordinary_room():
    shelf, floor = shipped("core").furniture, Rect(0, 0, 56, 41)
    assert set(FIRST_NAMES.split()) <= set(shelf.names)
    for name in shelf.names:
        boxes = [each.box for each in arrange(shelf.piece(name), Clearings(floor), Stream(name))]
        assert boxes and all(floor.holds(box) for box in boxes), name
        assert not any(one.grown(-0.01).hits([other]) for one, other in combinations(boxes, 2)), name


@pytest.mark.parametrize("game", ["core", "below-stairs"])
def test_shipped_areas_name_pieces_that_exist(game):
    report = Report()
    check_maps(shipped(game), report)
    assert not report.errors


def test_furniture_keeps_clear_of_labels_and_doors_and_nearly_always_of_routes():
    pieces = crossed = 0
    for floor in floors():
        doors = [rect_of(each.box).grown(2) for each in floor.plan.openings if each.kind != "window"]
        routes = [strip for trail in floor.trails.values() for leg in trail for strip in leg.strips]
        for number, interior in floor.interiors.items():
            for placed in interior.furniture:
                assert rect_of(floor.plan.rooms[number]).holds(placed.box)
                assert not placed.box.hits([floor.labels[number].box, *(door.grown(-0.1) for door in doors)])
                pieces += 1
                crossed += placed.piece.arranged != "doorway" and placed.box.hits(routes)
    assert crossed / pieces < 0.03


def test_an_area_shows_its_first_piece():
    shown = [
        area.furniture[0] in {each.piece.name for each in floor.interiors[area.number].furniture}
        for floor in floors()
        for area in floor.scene.areas
        if area.furniture and area.role != "main"
    ]
    assert sum(shown) / len(shown) > 0.97


def test_a_hack_adds_and_replaces_pieces_in_yaml_and_svg():
    text = """
        furniture:
          Dog beds: {size: 8 x 6, most: 3, shapes: "oval 0 0 8 6 grey, circle 2 3 1 repeat 3 2 0"}
          piano: {size: 9 by 4, shapes: [box 0 0 9 4]}
          sled: {size: 30 x 30, arranged: middle}
        """
    files = {f"drawings__furniture__{name}.svg": WEDGE for name in ("sled", "beds", "wedge")}
    shelf = hack_of(text, **files).furniture

    def summary(name):
        piece = shelf.piece(name)
        return piece.w, piece.h, piece.arranged, piece.most, [len(shape.outlines) for shape in piece.drawing.shapes]

    assert summary("dog beds") == (8, 6, "wall", 3, [1, 3])
    assert summary("piano") == (9, 4, "wall", 1, [1])
    assert summary("sled") == (30, 15, "middle", 1, [1])
    assert summary("beds") == (8, 4, "wall", 4, [1])
    assert summary("wedge") == (16, 8, "wall", 1, [1])


def test_a_drawn_piece_is_on_the_map_in_the_themes_greys():
    areas = "{Gate: {role: entry}, Hall: {role: main, furniture: wedge}, Den: {role: inner}}"
    text = f"scenery: town\ntables: {{locations: [Barn]}}\nplaces: {{Barn: {{areas: {areas}}}}}"
    hack = hack_of(text, **{"drawings__furniture__wedge.svg": WEDGE})
    game = game_of("s", players=1, hours=1, hack=hack)
    printer = printer_for(game, hack)
    svg = Adventure(printer, game.mission).stages[0].map(262, secrets=False)
    assert re.search(rf'fill="{printer.palette.line}"[^>]*(d="|Z)M[^MLZ]+( L[^MLZ]+){{2}}Z', svg)
    assert printer.palette.accent not in svg


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("places: {any: {areas: {Ward: {furniture: [pianno]}}}}", "did you mean `piano`?"),
        ("sites: {any: {zones: {Z: {areas: {A: {role: main, furniture: lanse}}}}}}", "did you mean `lanes`?"),
        ("places: {any: {areas: {Ward: {front: glas}}}}", "glass"),
        ("furniture: {sled: {size: 9 x 4}}", "drawings/furniture/sled.svg"),
        ("furniture: {sled: {shapes: [box 0 0 9 4]}}", "no `size`"),
        ("furniture: {sled: {size: big, shapes: [box 0 0 9 4]}}", "not a size"),
        ("furniture: {sled: {size: 0 x 4, shapes: [box 0 0 9 4]}}", "from 2 to 120"),
        ("furniture: {sled: {size: 9 x 4, shapes: [cirle 2 2 1]}}", "did you mean `circle`?"),
        ("furniture: {sled: {size: 9 x 4, shapes: [line 0 0 9]}}", "wrong count"),
        ("furniture: {sled: {size: 9 x 4, shapes: [box 0 0 9 4 gray]}}", "did you mean `grey`?"),
        ("furniture: {sled: {size: 9 x 4, shapes: [box 0 0 3 4 repeat 5 3 0]}}", "outside its piece"),
        ("furniture: {sled: {size: 9 x 4, shapes: [box 0 0 3 4 around 99 around 99]}}", "copies"),
        ("wear: {watter: bilge}", "did you mean `water`?"),
    ],
)
def test_a_mistake_is_located(line, said):
    with pytest.raises(InputError) as raised:
        hack_of(f"name: Mine\nextends: core\n{line}")
    assert said in str(raised.value) and "hack.yaml:3:" in str(raised.value)
