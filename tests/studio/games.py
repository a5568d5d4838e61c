"""A small saved game in the studio's folder, and the calls that its page would make."""

from functools import cache
from itertools import count

import generator

_numbers = count(1)


@cache
def _rolled():
    return generator.roll(generator.load_hack(), seed="studio", players=2, hours=1)


class Game:
    def __init__(self, studio):
        self.studio = studio
        self.file = f"game-{next(_numbers)}/oneshot.yaml"
        self.path = studio.folder / self.file
        self.view = {"file": self.file}
        self.address = f"{studio.address}/game?file={self.file}"
        self.name = _rolled().characters[0]["name"]
        generator.reroll(_rolled()).save(self.path, force=True)

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def type_in(self, old, new):
        """As in a text editor."""
        assert old in self.text
        self.path.write_text(self.text.replace(old, new, 1), encoding="utf-8")

    def as_the_terminal_reads_it(self):
        return generator.load_game(self.path)

    def look(self, **view):
        return self.studio.post("/api/game/look", view=self.view | view)

    def thing(self, path):
        return self.studio.post("/api/game/thing", view=self.view, path=path)

    def change(self, kind, path="", **more):
        was = {"was": self.thing(path)["fingerprint"]} if path and "was" not in more else {}
        return self.studio.post("/api/game/change", view=self.view, change={"kind": kind, "path": path} | was | more)

    def step(self, kind):
        return self.change(kind, was=self.look()["steps"][kind][0])

    def download(self, wish, **view):
        """The job's result, with the file's `data`."""
        job = self.studio.finished(self.studio.post("/api/game/download", view=self.view | view, wish=wish))
        return job["result"] | {"data": self.studio.request("GET", f"/downloads/{job['id']}")[1]}
