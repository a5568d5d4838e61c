"""People in silhouette: the living upright and laden, the dead slack and reaching.

A point on a body is (forwards, up) from between its feet, as shares of its height.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Point
from generator.seeds import Stream

_WAIST = 0.45  # a figure leans from here up
_HEAD_RADIUS = 0.068
_HEMS = (0.44, 0.44, 0.33)  # two jackets to each long coat
_WAIST_AND_SHOULDERS = [(-0.085, 0.6), (-0.115, 0.79), (-0.03, 0.85), (0.03, 0.85), (0.115, 0.79), (0.08, 0.6)]
_BACKPACK = [(-0.1, 0.8), (-0.2, 0.78), (-0.23, 0.58), (-0.19, 0.54), (-0.08, 0.55)]
_FRONT_SHOULDER = (0.09, 0.77)
_BACK_SHOULDER = (-0.09, 0.77)
# The hand, and the tip of what it holds: lowered, over the shoulder, or planted like a staff.
_WEAPON_GRIPS = (((0.2, 0.5), (0.36, 0.16)), ((0.22, 0.7), (-0.12, 1.02)), ((0.24, 0.62), (0.27, 0)))
# The elbow and the hand: waving, or hanging down.
_EMPTY_ARMS = (((0.2, 0.68), (0.27, 0.84)), ((0.14, 0.62), (0.15, 0.46)))


class _Layers(NamedTuple):
    solid: Layer
    legs: Layer
    arms: Layer
    gear: Layer


class _Pose(NamedTuple):
    feet: Point
    height: float
    facing: int  # 1 for right, -1 for left
    lean: float

    def place(self, *body_points: Point) -> list[Point]:
        """Where points on the body fall on the canvas."""
        x, y = self.feet
        placed = []
        for forwards, up in body_points:
            leaning = forwards + self.lean * max(0, up - _WAIST)
            placed.append((x + self.facing * self.height * leaning, y - self.height * up))
        return placed


def draw_figures(
    canvas: Canvas, stream: Stream, feet: Sequence[Point], height: float, colour: str, dead: bool, armed: bool = True
) -> None:
    """Stand a figure, of about this height, on each of the points in `feet`."""

    def strokes(thickness: float) -> Layer:
        return canvas.layer(stroke=colour, width=round(height * thickness, 2), round=True)

    layers = _Layers(solid=canvas.layer(colour), legs=strokes(0.085), arms=strokes(0.058), gear=strokes(0.028))
    for point in feet:
        pose = _Pose(
            feet=point,
            height=height * stream.uniform(0.88, 1.05),
            facing=stream.choice((1, 1, -1)),
            lean=stream.uniform(0.08, 0.24) if dead else stream.uniform(-0.02, 0.04),
        )
        _draw_legs(layers, pose, stream, dead)
        _draw_body_and_head(layers, pose, stream, dead)
        if dead:
            _draw_reaching_arms(layers, pose, stream)
        elif armed:
            _draw_pack_and_weapon(layers, pose, stream)
        else:
            _draw_empty_arms_and_hat(layers, pose, stream)


def _draw_legs(layers: _Layers, pose: _Pose, stream: Stream, dead: bool) -> None:
    """Each runs from hip to knee to ankle. The dead drag the back one."""
    stride = stream.uniform(0.06, 0.15)
    back_knee, back_ankle = (0.2, 1.4) if dead else (0.6, 1)
    layers.legs.line(*pose.place((0.03, 0.48), (stride * 0.9, 0.27), (stride, 0.03)))
    layers.legs.line(*pose.place((-0.03, 0.48), (-stride * back_knee, 0.26), (-stride * back_ankle, 0.03)))


def _draw_body_and_head(layers: _Layers, pose: _Pose, stream: Stream, dead: bool) -> None:
    hem = stream.choice(_HEMS)
    layers.solid.polygon(pose.place((-0.1, hem), *_WAIST_AND_SHOULDERS, (0.1, hem)))
    head = (stream.uniform(0.03, 0.08), 0.875) if dead else (0.005, 0.915)
    [(x, y)] = pose.place(head)
    layers.solid.circle(x, y, pose.height * _HEAD_RADIUS)


def _draw_reaching_arms(layers: _Layers, pose: _Pose, stream: Stream) -> None:
    hand_height = stream.uniform(0.5, 0.8)
    elbow = (0.2, (0.72 + hand_height) / 2 - 0.03)
    hand = (0.17 + (hand_height - _WAIST) * 0.6, hand_height)
    layers.arms.line(*pose.place((0.08, 0.77), elbow, hand))
    layers.arms.line(*pose.place(_BACK_SHOULDER, (-0.11, 0.6), (-0.05, 0.42)))


def _draw_empty_arms_and_hat(layers: _Layers, pose: _Pose, stream: Stream) -> None:
    layers.arms.line(*pose.place(_BACK_SHOULDER, (-0.16, 0.62), (-0.1, 0.5)))
    layers.arms.line(*pose.place(_FRONT_SHOULDER, *stream.choice(_EMPTY_ARMS)))
    layers.gear.line(*pose.place((-0.1, 0.955), (0.11, 0.955)))


def _draw_pack_and_weapon(layers: _Layers, pose: _Pose, stream: Stream) -> None:
    layers.solid.polygon(pose.place(*_BACKPACK))
    hand, tip = stream.choice(_WEAPON_GRIPS)
    layers.arms.line(*pose.place(_FRONT_SHOULDER, (0.15, 0.62), hand))
    (hand_x, hand_y), (tip_x, tip_y) = hand, tip
    butt = (hand_x + (hand_x - tip_x) * 0.25, hand_y + (hand_y - tip_y) * 0.25)
    layers.gear.line(*pose.place(butt, tip))
