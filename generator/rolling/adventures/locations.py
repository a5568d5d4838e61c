"""Gives each scene a location of its own, or sends it back to an earlier scene's."""

from generator.errors import refusal
from generator.game.text import GameText, Id, Origin
from generator.hack.tagged_lines import subjects_of_place
from generator.rolling.adventures.scopes import AdventureScope, SceneScope, scene_in, scenes_of
from generator.rolling.chosen import chosen_row
from generator.rolling.fields import Dependency, rolled
from generator.rolling.roller import Roller
from generator.rolling.slots import Traits
from generator.tables.model import Row, folded

_MOST_CHOICES = 200  # for a scene that could be anywhere


def on_first_visit(key: str) -> Dependency[SceneScope]:
    """For a field that a scene which goes back to a place takes from the first scene there."""

    def addresses(scene: SceneScope) -> list[str]:
        first = scene.first_visit
        return [first.position.at(key).address] if first else []

    return addresses


def _own_location(scene: SceneScope) -> list[str]:
    return location(scene) if scene.record.location and scene.record.location.origin.is_edited else []


@rolled(SceneScope, Traits(is_fixed=True, may_be_empty=True), depends_on=[_own_location])
def returns_to(scene: SceneScope) -> None:
    """A scene that someone has moved somewhere else no longer goes back."""
    plot, own_location = scene.adventure.plot, scene.record.location
    written = scene_in(plot, scene.record.id)
    for key in written.at if written else []:
        if scene_in(plot, key):
            first = next((other for other in scene.others if other.id == key), None)
            typed = own_location if own_location and own_location.origin.is_edited else ""
            is_moved = typed and first and first.location and folded(typed) != folded(first.location)
            scene.record.returns_to = None if is_moved else Id(str(key))
            return


def allowed_locations(roller: Roller) -> list[Row]:
    def is_allowed(row: Row) -> bool:
        if not roller.avoid:
            return True
        return roller.allows_row(row) and roller.avoid.isdisjoint(
            subjects_of_place(roller.hack.place_for(row), roller.hack)
        )

    rows = roller.hack.table(roller.sources.locations).rows
    return [row for row in rows if is_allowed(row)] or rows[:1]


def _suited(scene: SceneScope, allowed: dict[str, Row]) -> list[str]:
    table = scene.hack.table(scene.roller.sources.locations)
    written = scene_in(scene.adventure.plot, scene.record.id)
    rows = [table.find(name) for name in written.at] if written else []
    return [row.text for row in rows if row and row.text in allowed]


def one_each(choices: list[list[str]], taken: set[str]) -> list[str]:
    """One from each list of choices, as early in it as can be, and all different if that is possible."""
    owners: dict[str, int] = {}

    def claim(index: int, tried: set[str]) -> bool:
        """Takes a free choice, or one whose owner can be moved to another."""
        for choice in sorted(choices[index], key=lambda choice: choice in owners):
            if choice not in tried:
                tried.add(choice)
                if choice not in owners or claim(owners[choice], tried):
                    owners[choice] = index
                    return True
        return False

    for index in range(len(choices)):
        claim(index, set(taken))
    claimed = {index: choice for choice, index in owners.items()}
    return [claimed.get(index, own[0]) for index, own in enumerate(choices)]


def _unplaced(adventure: AdventureScope) -> list[SceneScope]:
    return [scene for scene in scenes_of(adventure) if not (scene.record.location or scene.first_visit)]


def _grant_wishes(adventure: AdventureScope, allowed: dict[str, Row]) -> None:
    """Each goes to the first scene that suits it; failing that, to one in the middle, which asks least of its place."""
    for wish in adventure.wished_locations:
        free = _unplaced(adventure)
        if free and all(scene.location != wish for scene in adventure.record.every_scene):
            suiting = (scene for scene in free if wish in _suited(scene, allowed))
            next(suiting, free[len(free) // 2]).record.location = wish


def _place_scenes(adventure: AdventureScope) -> None:
    """All at once, so that a scene which suits few places is not robbed by one that suits many."""
    roller = adventure.roller
    table = roller.hack.table(roller.sources.locations)
    allowed: dict[str, Row] = {}
    for row in allowed_locations(roller):
        allowed.setdefault(row.text, row)
    _grant_wishes(adventure, allowed)
    scenes, anywhere = _unplaced(adventure), list(allowed)[:_MOST_CHOICES]
    choices = [scene.stream("location").shuffled(_suited(scene, allowed) or anywhere) for scene in scenes]
    placed = [table.find(scene.location or "") for scene in adventure.record.every_scene]
    for scene, text in zip(scenes, one_each(choices, {row.text for row in placed if row}), strict=True):
        row = allowed[text]
        origin = Origin(f"{folded(table.name)}/{row.rolls[0]}", row.tags)
        scene.record.location = roller.write_out(row.text, origin, roller.expander(), scene.stream("location"))


@rolled(SceneScope, Traits(is_headline=True), copies=on_first_visit("location"))
def location(scene: SceneScope) -> None:
    _place_scenes(scene.adventure)
    first = scene.first_visit
    if first and first.record.location:
        original = first.record.location
        scene.record.location = GameText.of(
            original, Origin(f"scenes/{folded(first.record.own_id)}", original.origin.tags)
        )


@location.set_with()
def _set_location(scene: SceneScope, key: str, value: str) -> bool:
    record = (scene.first_visit or scene).record
    wanted = chosen_location(value, scene.roller)
    record.location = record.location or wanted
    return record.location == wanted


def chosen_location(typed: str, roller: Roller) -> GameText:
    return chosen_row(typed, roller.sources.locations, "set.locations", roller)


def wish_for_location(adventure: AdventureScope, typed: str) -> bool:
    """Asks for a location in whichever scene suits it. Says whether there is, or will be, such a scene."""
    wanted = chosen_location(typed, adventure.roller)
    scenes, site = adventure.record.every_scene, adventure.record.site
    if site and site.location:
        return site.location == wanted
    if adventure.is_site and adventure.wished_locations:
        raise refusal("a site has one location", "give one, or ask for a story with --set shape=story")
    if any(scene.location == wanted for scene in scenes):
        return True
    adventure.wished_locations.append(wanted)
    return not scenes or len(_unplaced(adventure)) >= len(adventure.wished_locations)
