"""The countdown as a row of boxes, which the packet, the screen and the zine all print."""

from typing import NamedTuple

from generator.game.records import Countdown


class CountdownBox(NamedTuple):
    """What filling one box brings. A countdown with more boxes than steps has some that bring nothing."""

    number: int
    event: str = ""
    effect: str = ""


def list_countdown_boxes(countdown: Countdown) -> list[CountdownBox]:
    effects = dict(enumerate(countdown.effects))
    boxes = []
    for number in range(1, countdown.length + 1):
        step = countdown.step_at(number)
        if step is None:
            boxes.append(CountdownBox(number))
        else:
            boxes.append(CountdownBox(number, countdown.steps[step], effects.get(step, "")))
    return boxes
