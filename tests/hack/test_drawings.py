"""SVG files as editors and people write them, and the hack's shelf of them."""

from pathlib import Path

import pytest

from generator.errors import InputError
from generator.hack.drawings import MAX_SHAPES, read_drawing
from tests.support import hack_of, run, write_hack

BOX = '<rect width="10" height="10"/>'
PLOT = "plots: {mine: {mission: supplies, titles: [A], emblem: %s, scenes: {a: {goal: Go.}, b: {goal: Go.}}}}"

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def svg(body, page='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>'


def read(content):
    path = Path("thing.svg")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_drawing(path)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "cannot be read"),
        (b"\x89PNG\r\n\x1a\n", "cannot be read"),
        ("<html><p>Not found</p></html>", "thing.svg"),
        (svg(BOX)[:-4], "cannot be read"),
        (svg('<path d="M0 0 L5"/>'), "thing.svg"),
        (svg(""), "no shapes"),
        (svg('<rect width="10" height="10" fill="none"/>'), "no shapes"),
        (svg("<text>Bus</text>"), "turn its text into paths"),
        (svg('<image href="photo.png"/>'), "trace the picture"),
        (svg('<use href="#a"/>'), "unlink its clones"),
        (svg('<rect x="1e9" width="10" height="10"/>'), "far outside"),
        (svg(BOX, 'viewBox="0 0 0 0"'), "thing.svg"),
        (svg(BOX * 3 * MAX_SHAPES), "limit"),
    ],
    ids=lambda each: each[-24:] if isinstance(each, str) else "bytes",
)
def test_a_file_that_cannot_be_drawn_is_refused_by_name(content, said):
    with pytest.raises(InputError) as refused:
        read(content)
    words = refused.value.problems[0].describe()
    assert said in words and "thing.svg" in words


@pytest.mark.parametrize(
    ("paint", "tone"),
    [("", "ink"), ('fill="#555"', "muted"), ('style="fill:silver"', "line"), ('fill="#eee"', "tint"),
     ('fill="white"', "paper"), ('fill="rgb(0,90,200)"', "accent")],
)  # fmt: skip
def test_any_colour_becomes_a_tone(paint, tone):
    assert read(svg(f'<rect width="10" height="10" {paint}/>')).shapes[0].fill == tone


def test_units_offsets_and_transforms_are_applied():
    body = '<g transform="translate(100 50) scale(2)"><rect width="10" height="5"/></g>'
    drawing = read(svg(body, 'width="40mm" height="20mm" viewBox="100 50 20 10"'))
    corners = drawing.shapes[0].outlines[0].points
    assert min(corners) == pytest.approx((0, 0), abs=0.01)
    assert max(corners) == pytest.approx((drawing.width, drawing.height), abs=0.01)


def test_hidden_shapes_are_left_out():
    hidden = f'<defs>{BOX}</defs><g style="display:none">{BOX}</g><g visibility="hidden">{BOX}</g>'
    assert len(read(svg(hidden + BOX)).shapes) == 1


def test_an_even_odd_hole_runs_against_its_outside():
    outside, hole = read(svg('<path fill-rule="evenodd" d="M0 0v10h10v-10zM2 2v6h6v-6z"/>')).shapes[0].outlines
    assert outside.area > 0 > hole.area


def test_a_hack_replaces_a_drawing_and_keeps_the_rest():
    hack = hack_of("name: Mine", **{"drawings__places__Gas_Station.svg": svg(BOX)})
    assert hack.drawings.get("places", "Gas station").width == 10 and hack.drawings.has("places", "church")


@pytest.mark.parametrize(("scenery", "inherits"), [("ruins", True), ("town", False)])
def test_other_scenery_inherits_no_ruined_places(scenery, inherits):
    assert hack_of(f"scenery: {scenery}").drawings.has("places", "church") == inherits


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (PLOT % "buss", "hack.yaml:1:56"),
        ("emblems: {bus: {metres: 0}}", "metres"),
        ("emblems: {bus: {rests: up}}", "hanging"),
    ],
)
def test_check_finds_a_faulty_emblem(text, said):
    assert said in run("check", "--hack", write_hack(text), status=1).output
