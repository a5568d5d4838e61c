import re

import pytest

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Rect
from generator.drawing.placing import colours_of, place, standing_in
from generator.drawing.textures import canvas_for
from generator.errors import Report
from generator.hack.drawings import Drawing, Outline, Shape
from tests.support import shipped

WEDGE = Outline((0, 0), (((20, 10),), ((0, 10),)), True)


def drawing_in(*tones):
    return Drawing(20, 10, tuple(Shape((WEDGE,), tone, None, 0) for tone in tones))


def outlines_of(drawing, **how):
    canvas = Canvas(100, 100)
    place(canvas, drawing, Rect(10, 20, 40, 20), {"ink": "#000", "paper": "#fff"}, **how)
    return re.findall(r' d="([^"]*)"', canvas.svg().replace(".0", ""))


def test_a_drawing_stands_in_the_middle_of_the_floor():
    assert standing_in(Rect(0, 0, 40, 100), drawing_in("ink")) == Rect(0, 80, 40, 20)
    assert standing_in(Rect(0, 0, 100, 10), drawing_in("ink")) == Rect(40, 0, 20, 10)


def test_it_is_stretched_mirrored_and_turned():
    assert outlines_of(drawing_in("ink")) == ["M10 20 L50 40 L10 40Z"]
    assert outlines_of(drawing_in("ink"), is_flipped=True) == ["M50 20 L10 40 L50 40Z"]
    assert outlines_of(drawing_in("ink"), turn=90) == ["M40 10 L20 50 L20 10Z"]


def test_a_run_of_one_tone_is_one_element_and_a_tone_with_no_colour_is_left_out():
    outlines = outlines_of(drawing_in("ink", "ink", "accent", "paper"))
    assert [each.count("M") for each in outlines] == [2, 1]


@pytest.mark.parametrize(
    ("theme", "fill", "width", "printed"),
    [
        ("default", "accent", 6, [6]),
        ("ink-saver", "accent", 6, [1.1, 0.7]),  # the fill's outline, and then its edge
        ("ink-saver", None, 2, [0.7]),
        ("ink-saver", None, 6, [6, 4.6]),  # a tube, and the paper inside it
    ],
)
def test_line_art_has_no_heavy_strokes(theme, fill, width, printed):
    palette = shipped().load_theme(theme, Report()).palette
    canvas = canvas_for(palette, 20, 10)
    place(canvas, Drawing(20, 10, (Shape((WEDGE,), fill, "ink", width),)), canvas.frame, colours_of(palette))
    assert [float(each) for each in re.findall(r'stroke-width="([^"]*)"', canvas.svg())] == printed


def test_a_texture_is_ruled_only_near_its_shapes():
    palette = shipped().load_theme("old-book", Report()).palette
    canvas = canvas_for(palette, 600, 600)
    canvas.mass(palette.accent).rect(100, 100, 20, 20)
    (rulings,) = re.findall(r'<g clip-path.*? d="([^"]*)"', canvas.svg())
    numbers = [float(each) for each in re.findall(r"[\d.]+", rulings)]
    assert 90 < min(numbers) <= 100 and 120 <= max(numbers) < 130
