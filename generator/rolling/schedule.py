"""Shares out a game's time."""

from generator.game.records import Mission
from generator.hack.content import Beat

STEP = 5
# Minutes for set-up, the break and the epilogue, by hours of play.
_AROUND = {1: (5, 5, 5), 2: (10, 5, 10), 3: (15, 10, 10), 4: (15, 15, 15), 5: (15, 20, 15), 6: (20, 25, 15)}
_OPENING, _MIDDLE, _FINALE = 4, 5, 6  # shares


def fill_schedule(mission: Mission, beats: dict[str, Beat]) -> None:
    schedule, scenes = mission.schedule, mission.scenes
    setup, pause, epilogue = _AROUND[mission.hours]
    schedule.fill(setup=setup, pause=pause, epilogue=epilogue)
    # The scene that only a longer game has goes first; a fork is kept if anything else can go.
    spare = [scene for scene in scenes[1:-1] if scene.cut]
    if spare:
        schedule.fill(cut=max(spare, key=lambda s: (not s.fork and s.id in beats and beats[s.id].hours, not s.fork)).id)
    mission.schedule = schedule
    shares = {n: _FINALE if n == len(scenes) - 1 else _MIDDLE if n else _OPENING for n in range(len(scenes))}
    steps = {n: 1 for n in shares if scenes[n].lacks("minutes")}
    left = mission.hours * 60 - schedule.setup - schedule.pause - schedule.epilogue - sum(s.minutes for s in scenes)
    for _ in range(left // STEP - len(steps) if steps else 0):
        steps[min(steps, key=lambda n: (steps[n] + 0.5) / shares[n])] += 1
    for n, count in steps.items():
        scenes[n].minutes = count * STEP
    for scene in scenes:
        if scene.fork:
            scene.fork.fill(minutes=scene.minutes)
