"""Rerolls parts of a saved game: removes each, with what depends on it, and fills the gaps again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.errors import refusal, suggest
from generator.files import shown
from generator.game.records import MAX_PARTY, Game
from generator.rolling.fixing import numbered
from generator.rolling.games import fill_game
from generator.rolling.roller import Roller
from generator.saves.file import Save
from generator.saves.parts import Part, Steps, dotted, parts_of, value_at
from generator.tables.model import folded
from generator.yaml.conform import shaped

_TRIES = 40
_STRUCTURE = ("id", "with", "who", "slot", "die", "hours", "players", "returns_to", "minutes")
_PLACE = ("name", "layout", "map", "arrival", "areas", "hazard", "complications", "shelter", "warnings")
_SHARED_WITH_ORIGIN = ("location", "name", "layout", "map", "areas")
_FROM_PICKS = ("occupation", "skills", "dice", "tracks", "counters", "items", "abilities", "story", "questions")
# For each kind of record, what else must go when one of its fields is rerolled.
_DEPENDENTS: dict[str, dict[str, tuple[str, ...]]] = {
    "characters": {"occupation": ("skills", "items", "story"), "pronouns": ("name",)},
    "bonds": {"text": ("question",)},
    "moments": {"text": ("shows", "scene")},
    "cast": {"pronouns": ("name",)},
    "bystanders": {"pronouns": ("name",), "role": ("wants", "offers", "hides", "knows")},
    "factions": {"name": ("look", "tactic", "harm")},
    "scenes": {"location": _PLACE, "areas": ("hazard",)},
    "or": {"location": _PLACE, "areas": ("hazard",)},
}
_WHOLE_MISSION: tuple[Steps, ...] = (("mission",), *(("mission", key) for key in ("mission", "premise", "plot")))


@dataclass
class Outcome:
    changed: list[tuple[str, Any, Any]] = field(default_factory=list)  # path, before, after
    kept: list[str] = field(default_factory=list)


def _step(word: str, value: Any, above: Steps, file: str) -> Steps:
    if isinstance(value, list):
        ids = [folded(each.get("id", "")) for each in value if isinstance(each, dict)]
        if word in ids:
            return (ids.index(word) + 1,)
        numbered(value, word, f"`{dotted(above)}` entry")
        return (int(word),)
    keys: dict[str, Steps] = {}
    # `scenes.2` is short for `mission.scenes.2`, and `characters.1.habit` for `characters.1.story.habit`.
    for group in ("mission", "story", "picks"):
        if isinstance(inner := value.get(group), dict):
            keys |= {folded(key): (group, key) for key in inner}
    keys |= {folded(key): (key,) for key in value}
    if found := keys.get(word) or keys.get(word + "s"):
        return found
    raise refusal(f"{f'`{dotted(above)}`' if above else file} has no `{word}`", suggest(word, keys, 30))


def locate(path: str, data: dict[str, Any], file: str) -> Steps:
    steps: Steps = ()
    whole_parts = {part.steps for part in parts_of(data)}
    for word in folded(path).split("."):
        if steps in whole_parts:
            raise refusal(f"`{path}` is rolled together with its neighbours", f"reroll `{dotted(steps)}`")
        steps += _step(word, value_at(data, steps), steps, file)
    return steps


def _scene_number(data: dict[str, Any], **wanted: str) -> list[int]:
    return [n for n, scene in enumerate(data["mission"]["scenes"], 1) if wanted.items() <= scene.items()]


def _at_origin(steps: Steps, data: dict[str, Any]) -> Steps:
    """A place that two scenes share is rerolled in the first of them."""
    if steps[:2] == ("mission", "scenes") and len(steps) == 4 and steps[3] in _SHARED_WITH_ORIGIN:
        for n in _scene_number(data, id=value_at(data, steps[:3]).get("returns_to", "")):
            return ("mission", "scenes", n, steps[3])
    return steps


def _dependents(steps: Steps, data: dict[str, Any]) -> list[Steps]:
    kind = next((step for step in reversed(steps[:-1]) if isinstance(step, str)), "")
    found = [(*steps[:-1], key) for key in _DEPENDENTS.get(kind, {}).get(str(steps[-1]), ())]
    if steps[0] == "characters" and steps[2:3] == ("picks",):
        found += [(*steps[:2], key) for key in _FROM_PICKS]
    mission = data.get("mission", {})
    if steps[0] == "characters" and len(steps) > 1 and steps[2:] in ((), ("occupation",), ("skills",)):
        who = value_at(data, steps[:2])["id"]
        moments = enumerate(mission.get("moments", []), 1)
        found += [("mission", "moments", n) for n, moment in moments if moment.get("who") == who]
    if steps[:2] == ("mission", "scenes") and len(steps) in (3, 4):
        keys = [each[3] for each in (steps, *found) if len(each) == 4] or ["location", *_PLACE]
        if set(keys) & set(_SHARED_WITH_ORIGIN):
            later = _scene_number(data, returns_to=value_at(data, steps[:3])["id"])
            found += [("mission", "scenes", n, key) for n in later for key in keys]
    return found


def _doomed(steps: Steps, save: Save, force: bool, outcome: Outcome) -> list[Steps]:
    data = save.game.data()
    if steps in _WHOLE_MISSION:
        edited = [part.path for part in parts_of(data) if part.is_within(("mission",)) and save.is_edited(part)]
        spared = ("hours", "players", *(("mission",) if steps[-1] == "plot" else ()))
        if (lost := [path for path in edited if path.split(".")[1] not in spared]) and not force:
            raise refusal(f"a new adventure would lose your edit to {', '.join(lost[:3])}", "add --force to lose it")
        return [("mission", key) for key in data["mission"] if key not in spared]

    def is_named(part: Part) -> bool:
        is_other_way = part.steps[len(steps) :][:1] == ("or",) and isinstance(steps[-1], int)
        return part.is_within(steps) and not is_other_way

    doomed, dependents = [], _dependents(steps, data)
    for part in parts_of(data):
        if (is_named(part) or any(map(part.is_within, dependents))) and part.steps[-1] not in _STRUCTURE:
            if not save.is_edited(part) or part.steps == steps or (force and is_named(part)):
                doomed.append(part.steps)
            else:
                outcome.kept.append(part.path)
    # Other picks bring other Items, so the whole list goes, unless the user has written in it.
    for items in {(*each[:2], "items") for each in doomed if each[2:3] == ("picks",)}:
        if value_at(data, items) is not None and not any(path.startswith(dotted(items)) for path in outcome.kept):
            doomed = [each for each in doomed if each[:3] != items] + [items]
    return doomed


def _refilled(game: Game, doomed: list[Steps], roller: Roller, settings: Sequence[tuple[str, str]]) -> Game:
    data = game.data()
    for steps in doomed:
        del value_at(data, steps[:-1])[steps[-1]]
    roller.full_names.clear()
    return fill_game(shaped(Game, data), roller, settings, is_party(game))


def is_party(game: Game) -> bool:
    """Characters saved as a crowd of pregens stay strangers."""
    return len(game.characters) <= MAX_PARTY and bool(game.mission or any(each.bonds for each in game.characters))


def _telling(steps: Steps, doomed: list[Steps], rerolled: Any) -> Steps:
    """The part that has to come out different for a reroll to feel like one."""
    is_return = isinstance(rerolled, dict) and rerolled.get("returns_to")
    keys = ("threat",) if is_return else ("mission", "occupation", "location", "name", "text")
    leading = [(*steps, key) for key in keys]
    return next((each for each in leading if each in doomed), steps)


def reroll(
    save: Save, paths: Sequence[str], roller: Roller, settings: Sequence[tuple[str, str]], force: bool
) -> Outcome:
    outcome, before = Outcome(), save.game.data()
    counts = dict(save.rolled.rerolls)
    roller.rerolls = counts
    for path in paths:
        data = save.game.data()
        steps = _at_origin(locate(path, data, shown(save.path) if save.path else "the file"), data)
        doomed = _doomed(steps, save, force, outcome)
        key = "mission" if steps in _WHOLE_MISSION else dotted(steps)
        telling, game = _telling(steps, doomed, value_at(data, steps)), save.game
        for _ in range(_TRIES):
            counts[key] = counts.get(key, 0) + 1
            game = _refilled(save.game, doomed, roller, settings)
            if value_at(game.data(), telling) not in (value_at(data, telling), None):
                break
        if value_at(game.data(), steps) in (value_at(data, steps), None):
            fix = "edit it in the file, or reroll what it comes from, such as its scene or `mission.plot`"
            raise refusal(f"there is nothing else that `{path}` could be", fix)
        save.game = game
    save.rolled.rerolls = counts
    old, new = ({part.path: part.value for part in parts_of(data)} for data in (before, save.game.data()))
    outcome.changed = [(path, old.get(path), value) for path, value in new.items() if old.get(path) != value]
    return outcome
