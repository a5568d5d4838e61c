"""What the pictures of `scenery: resort` share: the servants, the gentry, gulls and the sea. They are in `cutouts/`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from generator.drawing.canvas import Layer
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Rect, steps
from generator.hack.drawings import Drawing, read_drawing

STAFF = ("butler", "cook", "boot-boy")
BEARERS = ("footman", "maid")  # their hands are raised, to carry something


@cache
def cutout(name: str) -> Drawing:
    return read_drawing(Path(__file__).parent / "cutouts" / f"{name}.svg")


def stand(stage: Stage, name: str, x: float, floor: float, height: float, is_flipped: bool = False) -> Rect:
    return stage.put(cutout(name), Rect(x - height * 2, floor - height, height * 4, height), is_flipped=is_flipped)


def draw_gulls(stage: Stage, places: Sequence[tuple[float, float, float]]) -> None:
    """Each place is across, down and wingspan."""
    for x, y, span in places:
        stage.put(cutout("gull"), Rect.around((x, y), span, span / 2), turn=stage.stream.uniform(-22, 12))


def add_waves(layer: Layer, water: Rect, length: float) -> None:
    """A sea whose top edge is scalloped."""
    crests = steps(water.x - length, water.right + length, length)
    trough = water.y + length * 0.36
    waves = [[(x - length * 0.75, trough), (x - length * 0.25, trough), (x, water.y)] for x in crests[1:]]
    layer.path((crests[0], water.y), [*waves, [(crests[-1], water.bottom)], [(crests[0], water.bottom)]], True)
