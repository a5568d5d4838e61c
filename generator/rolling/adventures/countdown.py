"""The countdown: a row of boxes that play fills, and the steps that happen as it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.drafts import CountdownDraft
from generator.rolling.adventures.plots import hours
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.script import as_text
from generator.rolling.adventures.written import WRITTEN
from generator.rolling.fields import Scope, rolled
from generator.rolling.slots import Traits

# Found with `python -m benchmarks.play`: with these, it runs out in two or three games out of ten.
_BOXES_BY_HOURS = {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7}
# With Push Yourself, dice wear down half as fast, and a party fills fewer boxes.
_BOXES_WITH_PUSH = {1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 4}


def boxes_for(adventure: AdventureScope) -> int:
    return (_BOXES_WITH_PUSH if adventure.hack.settings.mechanics.push_yourself else _BOXES_BY_HOURS)[adventure.hours]


@rolled(AdventureScope, WRITTEN)
def countdown(adventure: AdventureScope) -> None:
    script = adventure.script(adventure.path_of("countdown"))
    if script is None or not script.countdown.steps:
        return
    steps = script.countdown.steps
    adventure.record.countdown = CountdownDraft(
        name=as_text(script.countdown.name) or None,
        boxes=boxes_for(adventure),
        steps=[as_text(step.text) for step in steps],
        effects=[as_text(step.effect) for step in steps if step.effect] or None,
    )


@dataclass(frozen=True)
class CountdownScope(Scope[CountdownDraft]):
    adventure: AdventureScope


def countdown_of(adventure: AdventureScope) -> Iterator[CountdownScope]:
    if adventure.record.countdown:
        yield CountdownScope(
            adventure.record.countdown, adventure.position.at("countdown"), adventure.roller, adventure
        )


@rolled(CountdownScope, Traits(only_again=True, is_fixed=True), depends_on=[lambda each: hours(each.adventure)])
def boxes(clock: CountdownScope) -> None:
    clock.record.boxes = boxes_for(clock.adventure)
