"""Finds numbers in a hack's rules that could not be played: tracks, counters, the spread and what rolls mean."""

from generator.dice import Dice, is_dice
from generator.errors import InputError, Report
from generator.hack.lint_tracks import check_tiers_and_sharing
from generator.hack.mechanics import HIGHEST_ROLL, Mechanics
from generator.hack.model import Hack
from generator.hack.picks import steps_in
from generator.hack.schema import MAX_BOXES, Settings
from generator.tables.ranges import parse_spans

_MOST_DIGITS = 8


def _possible_values(text: str) -> list[int]:
    """`3` gives [3], and `1d4+2` gives [3, 4, 5, 6]. Anything else gives none."""
    try:
        if is_dice(text):
            return list(Dice.parse(text).ways(text))
        return [int(text)] if len(text) <= _MOST_DIGITS else []
    except (InputError, ValueError):
        return []


def _check_track_size(name: str, size: str, report: Report) -> None:
    boxes = _possible_values(size)
    if not boxes or min(boxes) < 1 or max(boxes) > MAX_BOXES:
        report.error(f"`{size}` is no size for {name}", f"use 1 to {MAX_BOXES} boxes, or dice such as 1d4+2", size)


def _check_counter_start(name: str, start: str, report: Report) -> None:
    if not _possible_values(start):
        report.error(f"`{start}` is no start for {name}", "use a number, or dice such as 2d6", start)


def _check_tracks_and_counters(hack: Hack, report: Report) -> None:
    for name, track in hack.settings.tracks.items():
        _check_track_size(name, track.size, report)
    for name, counter in hack.settings.counters.items():
        _check_counter_start(name, counter.start, report)
    for _, _, option in hack.options:
        for name, size in option.tracks.items():
            if steps_in(size) is None:
                _check_track_size(name, size, report)
        for name, start in option.counters.items():
            if steps_in(start) is None:
                _check_counter_start(name, start, report)


def _check_spread(settings: Settings, report: Report) -> None:
    if len(settings.spread) > len(settings.skills):
        cause = f"the spread has {len(settings.spread)} dice for {len(settings.skills)} skills"
        report.error(cause, "add a shorter one, such as `spread: [d8, d6]`", next(iter(settings.skills)))


def _check_loot(mechanics: Mechanics, report: Report) -> None:
    for key in mechanics.loot:
        if not parse_spans(key):
            report.error(f"`{key}` is not a roll", "write a roll like 7, 3-4 or 11+", key)
    gaps = [str(roll) for roll in range(1, HIGHEST_ROLL + 1) if not mechanics.loot_for(roll)]
    if mechanics.loot and gaps:
        first_line = next(iter(mechanics.loot))
        report.error(f"`loot` has nothing for {', '.join(gaps)}", f"cover 1 to {HIGHEST_ROLL}", first_line)


def _check_mechanics(hack: Hack, report: Report) -> None:
    mechanics = hack.settings.mechanics
    # A number does not remember its line, so these errors point at the whole block.
    block = hack.own_layer.get("mechanics")
    if mechanics.success <= mechanics.partial:
        fix = "write the lowest roll for each, such as 3 and 5"
        report.error("`success` must be higher than `partial`", fix, block)
    _check_loot(mechanics, report)
    if pool := mechanics.pool:
        sides = int(pool.die.removeprefix("d"))
        if not 1 < pool.success <= sides:
            report.error(f"a {pool.die} would always or never succeed", "change the pool's `success`", block)
        if hack.terms.key_as_typed(pool.counter) not in hack.settings.counters:
            report.error(f"there is no counter `{pool.counter}`", "add it under `counters:`", pool.counter)


def check_numbers(hack: Hack, report: Report) -> None:
    _check_spread(hack.settings, report)
    errors_before = len(report.errors)
    _check_tracks_and_counters(hack, report)
    if len(report.errors) == errors_before:
        check_tiers_and_sharing(hack, report)
    _check_mechanics(hack, report)
