"""`--set FIELD=VALUE`: fixes parts of a game before the rest is rolled."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.errors import InputError, nearest, refusal, suggest
from generator.game.records import Character, Game, Item, Mission, Record
from generator.rolling.picks import option_named, pick_named
from generator.rolling.plots import choose_plot
from generator.rolling.roller import Roller
from generator.rolling.scenes import outline
from generator.tables.model import folded
from generator.tables.references import literal
from generator.yaml.kinds import rating

_CHARACTER_FIELDS = ("name", "pronouns", "occupation", "item")
_MISSION_FIELDS = ("mission", "plot", "title", "location")


@dataclass
class _Fixer:
    game: Game
    roller: Roller
    locations: list[str] = field(default_factory=list)

    def row_text(self, role: str, value: str, free: bool = False) -> str:
        """The table's own spelling. Where `free`, a value that is nothing like any row is taken as typed."""
        table = self.roller.source(role)
        if row := table.find(value):
            return self.roller.expander().expand(row.text, self.roller.stream(f"set.{role}"))
        texts = [row.text for row in table.rows]
        if not free or value.isdecimal() or nearest(value, texts, 0.8):
            raise refusal(f"table `{table.name}` has no row `{value}`", suggest(value, texts, 20))
        self.roller.report.warn(f"`{value}` is not in table `{table.name}`, so it gets only general material")
        return literal(value)

    def character_names(self) -> list[str]:
        settings = self.roller.hack.settings
        return [
            *_CHARACTER_FIELDS,
            *settings.fields,
            *map(self.roller.hack.printed, [*settings.picks, *settings.skills]),
        ]

    def character(self, character: Character, name: str, value: str) -> bool:
        """Whether the character now has the value."""
        hack = self.roller.hack
        name = name.removeprefix("skills.").removeprefix("story.")
        if pick := pick_named(name.removeprefix("picks."), hack):
            return _put_entry(character, "picks", hack.printed(pick), option_named(pick, value, hack))
        story = {folded(key): key for key in hack.settings.fields}
        if name in story:
            return _put_entry(character, "story", story[name], literal(value))
        if (skill := hack.terms.key_as_typed(name)) in hack.settings.skills:
            die = rating(value)
            if die not in (*hack.settings.spread, hack.settings.base_die):
                self.roller.report.warn(f"a starting character in {hack.settings.name} has no {die} skill")
            return _put_entry(character, "skills", hack.printed(skill), die)
        if name in ("item", "items"):
            character.fill(items=[Item()])
            return bool(character.items) and _put(character.items[0], "name", literal(value))
        if name == "occupation":
            return _put(character, name, self.row_text("occupations", value, free=True))
        if name in _CHARACTER_FIELDS:
            return _put(character, name, value)
        raise refusal(f"--set knows no field `{name}`", suggest(name, [*self.character_names(), *_MISSION_FIELDS], 20))

    def mission(self, mission: Mission, name: str, value: str) -> bool:
        hack, table = self.roller.hack, self.roller.source("missions")
        if name == "location":
            location = self.row_text("locations", value, free=True)
            placed = [scene.location for scene in mission.every_scene]
            self.locations += [location] * (location not in placed)
            return location in placed or not placed or not all(placed)
        if name == "mission":
            if not (row := table.find(value)):
                names = [row.id for row in table.rows if row.id]
                raise refusal(
                    f"there is no mission `{value}`", f"give a roll of {table.die}, or {suggest(value, names)}"
                )
            return _put(mission, name, row.rolls[0])
        if name == "plot":
            keys = [key for row in table.rows for key in hack.plots_for(row)]
            if folded(value) not in keys:
                raise refusal(f"there is no plot `{value}`", suggest(value, keys, 40))
            return _put(mission, name, folded(value))
        return _put(mission, name, literal(value))

    def scene(self, mission: Mission, steps: list[str], value: str) -> bool:
        if steps[2:] != ["location"]:
            raise refusal("--set can fix only a scene's location", "write it like scenes.2.location=Hospital")
        location = self.row_text("locations", value, free=True)
        outline(mission, choose_plot(mission, self.roller, [location]), self.roller)
        scene = numbered(mission.scenes, steps[1], "scene")
        origin = next((other for other in mission.scenes if other.id == scene.returns_to), scene)
        return _put(origin, "location", location)

    def apply(self, path: str, value: str) -> bool:
        steps = folded(path).removeprefix("mission.").split(".")
        mission, characters = self.game.mission, self.game.characters
        if steps[0] in (*_MISSION_FIELDS, "scenes"):
            if mission is None:
                raise refusal(f"--set {path} needs an adventure, and this command rolls none", "leave it out")
            return self.scene(mission, steps, value) if steps[0] == "scenes" else self.mission(mission, steps[0], value)
        if not characters:
            fix = suggest(path, _MISSION_FIELDS) if mission else "leave it out"
            raise refusal(f"--set {path} does not apply: this command rolls no characters", fix)
        if steps[0] == "characters" and len(steps) > 2:
            return self.character(numbered(characters, steps[1], "character"), ".".join(steps[2:]), value)
        if steps == ["name"]:
            return any(self.character(character, "name", value) for character in characters)
        return any([self.character(character, ".".join(steps), value) for character in characters])  # noqa: C419


def is_about_the_mission(path: str) -> bool:
    return folded(path).split(".")[0] in (*_MISSION_FIELDS, "scenes")


def numbered(records: Sequence[Any], number: str, what: str) -> Any:
    if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= len(records)):
        raise refusal(f"there is no {what} {number}", f"count from 1 to {len(records)}")
    return records[int(number) - 1]


def _put(record: Record, name: str, value: object) -> bool:
    record.fill(**{name: value})
    return bool(getattr(record, name) == value)


def _put_entry(character: Character, group: str, key: str, value: str) -> bool:
    setattr(character, group, {key: value} | getattr(character, group))
    return bool(getattr(character, group)[key] == value)


def apply_settings(game: Game, settings: Sequence[tuple[str, str]], roller: Roller) -> list[str]:
    """Fixes what is asked, and returns the locations that are wanted in no particular scene."""
    fixer = _Fixer(game, roller)
    # One character's field beats everyone's, and a scene can be placed only once the mission is known.
    for path, value in sorted(settings, key=lambda pair: ("scenes." in pair[0].lower(), "." not in pair[0])):
        try:
            if not fixer.apply(path, value):
                fix = "edit the file, use `breathless reroll` with this --set, or leave it out"
                roller.report.error(f"--set {path}={value} clashes with what is already fixed", fix)
        except InputError as error:
            roller.report.errors += error.problems
    mission = game.mission
    if mission and mission.plot in roller.hack.plots and mission.mission and mission.lacks("truth"):
        row = roller.source("missions").find(str(mission.mission))
        if mission.plot not in (plots := roller.hack.plots_for(row)):
            roller.report.error(f"mission {mission.mission} has no plot `{mission.plot}`", suggest(mission.plot, plots))
    roller.report.stop_on_errors()
    return fixer.locations
