"""Checks that what a hack says in one place exists in another."""

import re
from collections.abc import Iterable
from typing import Any

from generator.dice import Dice, is_dice
from generator.errors import InputError, Report, suggest, where_of
from generator.hack.content import ANY, Plot, PlotScene
from generator.hack.lint_picks import check_option
from generator.hack.mechanics import RULE, check_mechanics
from generator.hack.model import CHECK, CROWD, Hack, texts_in
from generator.hack.picks import steps_in
from generator.hack.schema import MAX_BOXES
from generator.tables.grammar import PARTS_FIX
from generator.tables.lint import check_loops, check_references, references_in
from generator.tables.model import folded
from generator.tables.references import Reference, place_of
from generator.yaml.models import given_fields

PC = "pc"
ROW_PEOPLE = (PC, "other", "npc")  # whom a moment, a bond and a bystander's row are about
SCENE_NAMES = ("here", "spot")
PREMISE = "premise"
LOCATION = "location"


def rule_fault(reference: Reference, hack: Hack) -> tuple[str, str] | None:
    """What is wrong with a `${check …}`, `${crowd …}` or `${rule.…}`."""
    words = reference.name.split()[1:]
    if reference.name == RULE and reference.part not in (facts := hack.settings.mechanics.facts()):
        return f"`{reference.part}` is not one of the game's numbers", suggest(reference.part, facts)
    if reference.name.startswith(CROWD) and not re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", " ".join(words)):
        return f"`{reference.name}` does not say how many", "give a number for each player, as in ${crowd 2}"
    if reference.name.startswith(CHECK):
        if len(words) != 3 or not re.fullmatch("[0-9]", words[2]):
            return f"`{reference.name}` is incomplete", "give approach, position and harm, as in ${check force bad 2}"
        choices = (list(hack.settings.approaches), list(hack.settings.checks.positions))
        for word, known in zip(words, choices, strict=False):
            if word not in known:
                return f"`{word}` means nothing in a check", suggest(word, known)
    return None


def _check_texts(value: Any, names: Iterable[str], hack: Hack, report: Report) -> None:
    local = set(names)
    texts = [text for text in texts_in(value) if "${" in text]
    suggestions = [*sorted(local), *hack.terms.names]
    check_references(texts, hack.tables, lambda name: name in local or hack.is_game_word(name), suggestions, report)
    for text in texts:
        for reference in references_in(text, Report()):
            if fault := rule_fault(reference, hack):
                report.error(*fault, place_of(reference, text))


def _check_number(name: str, text: str, is_track: bool, report: Report) -> None:
    try:
        numbers = list(Dice.parse(text).ways(text)) if is_dice(text) else [int(text) if len(text) < 9 else int("")]
    except (InputError, ValueError):
        numbers = []
    if is_track and not (numbers and 1 <= min(numbers) <= max(numbers) <= MAX_BOXES):
        report.error(f"`{text}` is no size for {name}", f"use 1 to {MAX_BOXES} boxes, or dice such as 1d4+2", text)
    elif not numbers:
        report.error(f"`{text}` is no start for {name}", "use a number, or dice such as 2d6", text)


def _check_numbers(hack: Hack, report: Report) -> None:
    settings = hack.settings
    numbers = [(name, track.size, True) for name, track in settings.tracks.items()]
    numbers += [(name, counter.start, False) for name, counter in settings.counters.items()]
    for _, name, option in hack.options:
        check_option(name, option, hack, report)
        for group in ("tracks", "counters"):
            numbers += [(key, n, group == "tracks") for key, n in getattr(option, group).items() if steps_in(n) is None]
    for each in numbers:
        _check_number(*each, report)
    check_mechanics(settings.mechanics, hack.layers[-1].get("mechanics"), report)
    if (pool := settings.mechanics.pool) and hack.terms.key_as_typed(pool.counter) not in settings.counters:
        report.error(f"there is no counter `{pool.counter}`", "add it under `counters:`", pool.counter)


def check_settings(hack: Hack, report: Report) -> None:
    settings = hack.settings
    wanted = [
        *given_fields(settings.sources).values(),
        *settings.screen_tables,
        *settings.item_cards,
        *(field.table for field in settings.fields.values()),
        *(slots.table for slots in settings.slots.values() if slots.table),
        *(track.table for track in settings.tracks.values() if track.table),
    ]
    for name in wanted:
        if folded(name) not in hack.tables:
            is_ours = (where := where_of(name)) and where.source.name not in hack.layers[-1].files
            fix = "give it rows of your own in place of removing it" if is_ours else suggest(name, hack.tables)
            report.error(f"there is no table `{name}`", fix, name)
    if len(settings.spread) > len(settings.skills):
        cause = f"the spread has {len(settings.spread)} dice for {len(settings.skills)} skills"
        report.error(cause, "add a shorter one, such as `spread: [d8, d6]`", next(iter(settings.skills)))
    _check_numbers(hack, report)
    own_file = hack.layers[-1].top.where.source
    for name, approach in settings.approaches.items():
        is_own = (where := where_of(approach.skill)) and where.source == own_file
        if is_own and not hack.skill_for(name):
            report.error(
                f"there is no skill `{approach.skill}`", suggest(approach.skill, settings.skills), approach.skill
            )
    printed = [
        settings.tagline,
        settings.setting,
        settings.skills,
        settings.rules,
        settings.counters,
        settings.mechanics,
    ]
    for text in texts_in([*printed, settings.dice, settings.tracks, settings.slots, settings.fields]):
        for reference in references_in(text, report):
            if not hack.is_game_word(reference.name):
                fix = suggest(reference.name, hack.terms.names)
                report.error(f"there is no term `{reference.name}`", fix, place_of(reference, text))
            elif fault := rule_fault(reference, hack):
                report.error(*fault, place_of(reference, text))
    for key in hack.layers[-1].section("labels", report):
        if key not in (known := hack.layers[0].section("labels", report)) and not key.startswith("field_"):
            report.warn(f"no page has a label `{key}`", suggest(key, known), key)
    _check_texts([hack.tables, hack.background_tables, settings.picks], ROW_PEOPLE, hack, report)
    check_loops(hack.tables, hack.is_game_word, report)


def _check_beat(beat: PlotScene, plot: Plot, report: Report) -> None:
    for name, known in ((beat.who, plot.cast), (beat.handout, plot.handouts)):
        if name and name not in known:
            report.error(f"this plot has no `{name}`", suggest(name, known), name)
    if beat.fork:
        _check_beat(beat.fork, plot, report)


def _check_parts(plot: Plot, hack: Hack, report: Report) -> None:
    """A plot's references are resolved only in print, by when their lines are no longer known."""
    parts: dict[str, tuple[str, ...]] = dict.fromkeys((*plot.factions, *plot.things), ("", "name"))
    parts |= dict.fromkeys((*plot.scenes, "here"), ("", "name", "spot"))
    for text in texts_in(plot):
        for reference in references_in(text, Report()):
            if reference.name in (*plot.cast, PC):
                is_known = hack.grammar.about("Name", "", reference.part) is not None
            else:
                is_known = reference.part in parts.get(reference.name, [reference.part])
            if not is_known:
                report.error(f"`{reference.name}` has no `{reference.part}`", PARTS_FIX, place_of(reference, text))


def _check_plot(plot: Plot, hack: Hack, report: Report) -> None:
    keys = plot.ids
    for key in keys:
        if keys.count(key) > 1 or not re.fullmatch(r"[\w-]+", key):
            report.error(f"`{key}` cannot name this", "use one word that nothing else in the plot has", plot.mission)
    always = [key for key, beat in plot.scenes.items() if beat.hours == 1]
    names = [*plot.cast, *plot.factions, *plot.things, *always, PREMISE]
    _check_texts([value for name, value in given_fields(plot).items() if name != "scenes"], names, hack, report)
    scenes = [
        value for beat in plot.scenes.values() for name, value in given_fields(beat).items() if name != "spotlights"
    ]
    _check_texts(scenes, [*names, *SCENE_NAMES], hack, report)
    for beat in plot.scenes.values():
        _check_beat(beat, plot, report)
        _check_texts(beat.spotlights, {*names, *SCENE_NAMES, PC} - {PREMISE}, hack, report)
        for approach in beat.spotlights.keys() - hack.settings.approaches.keys():
            report.error(f"there is no approach `{approach}`", suggest(approach, hack.settings.approaches), approach)
    _check_parts(plot, hack, report)


def check_content(hack: Hack, report: Report) -> None:
    for plot in hack.plots.values():
        _check_plot(plot, hack, report)
    for place in hack.places.values():
        _check_texts(place, [LOCATION], hack, report)
        for hazard in place.hazards:
            if hazard.at and hazard.at not in place.areas:
                report.error(f"this place has no area `{hazard.at}`", suggest(hazard.at, place.areas), hazard.at)
    sources, own = hack.settings.sources, hack.layers[-1]
    ties = [(key, sources.locations) for key in own.section("places", report)]
    ties += [(key, sources.occupations) for key in own.section("backgrounds", report)]
    own_plots = [hack.plots.get(folded(key)) for key in own.section("plots", report)]
    ties += [(plot.mission, sources.missions) for plot in own_plots if plot]
    for key, name in ties:
        if (table := hack.tables.get(folded(name))) and folded(key) != ANY and not table.find(key):
            fix = suggest(key, [row.id or row.text for row in table.rows])
            report.warn(f"`{key}` is never used: table `{name}` has no such row", fix, key)
