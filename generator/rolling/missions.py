"""A whole adventure: the cause first, then everything that follows from it."""

from collections.abc import Sequence

from generator.game.records import Character, Mission
from generator.hack.content import BeatText, PlotText
from generator.rolling.cast import fill_cast
from generator.rolling.moments import fill_moments
from generator.rolling.places import furnish
from generator.rolling.plots import choose_plot, written_out
from generator.rolling.roller import Roller
from generator.rolling.scenes import fill_locations, outline, with_paths
from generator.rolling.schedule import fill_schedule
from generator.yaml.shapes import field_names

STREETS = 6
LANDMARKS = 4


def _several(role: str, count: int, roller: Roller) -> list[str]:
    stream, texts = roller.stream(f"mission.district.{role}"), list[str]()
    for _ in range(count):
        texts.append(roller.draw(roller.source(role), stream, texts).text)
    return list(dict.fromkeys(texts))


def _fill_district(mission: Mission, roller: Roller) -> None:
    district = mission.district
    district.fill(
        name=roller.draw(roller.source("districts"), roller.stream("mission.district.name")).text,
        map=roller.token("mission.district.map"),
        streets=_several("streets", STREETS, roller),
        landmarks=_several("landmarks", LANDMARKS, roller),
    )
    mission.district = district


def fill_mission(mission: Mission, party: Sequence[Character], roller: Roller, locations: Sequence[str] = ()) -> None:
    """`locations` are ones that the user wants somewhere in the adventure."""
    mission.fill(hours=mission.hours, cover=roller.token("mission.cover"))
    if plot := choose_plot(mission, roller, locations):
        plot = written_out(plot, mission, roller)
        mission.fill(title=roller.stream("mission.title").choice(plot.titles), warnings=plot.tags)
        mission.fill(**{name: getattr(plot, name) for name in field_names(PlotText) if not plot.lacks(name)})
    fill_cast(mission, plot, party, roller)
    _fill_district(mission, roller)
    beats = outline(mission, plot, roller)
    fill_locations(mission, beats, roller, locations)
    for scene, path in with_paths(mission):
        if beat := beats.get(scene.id):
            troubles = [line for line in beat.complications if roller.allows(line.tags)]
            tags = sorted({*beat.tags, *(tag for line in troubles for tag in line.tags)})
            scene.fill(**{name: getattr(beat, name) for name in field_names(BeatText)}, warnings=tags)
            scene.fill(complications=[line.text for line in troubles], shelter=beat.shelter)
        furnish(scene, path, mission.every_scene, beat.room if beat else None, roller)
    fill_schedule(mission, beats)
    fill_moments(mission, party, roller)
