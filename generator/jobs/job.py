"""One run of a command: its hack, its seed, and the game that it reads or rolls."""

import re
from pathlib import Path
from typing import Any

from generator.errors import InputError, refusal, suggest
from generator.files import unless_edited, write_whole
from generator.game.records import DEFAULT_PLAYERS, MAX_PARTY, MAX_PREGENS, Game, Mission
from generator.game.wording import Wording
from generator.hack.layers import find_folder
from generator.hack.load import load_hack
from generator.hack.model import Hack, texts_in
from generator.jobs.options import Options
from generator.rolling.games import fill_game
from generator.rolling.loose import new_seed
from generator.rolling.roller import Roller
from generator.saves.file import Save, read_save
from generator.saves.reroll import is_party
from generator.saves.resize import forget_the_absent, retime, seat
from generator.tables.model import Table, folded

OUTPUT = Path("output")


def slug_of(text: str) -> str:
    """Text as part of a file's name."""
    return re.sub(r"[\W_]+", "-", text).strip("-")[:60]


class Job:
    def __init__(
        self,
        options: Options,
        file: Path | None = None,
        needs_mission: bool = False,
        hack: Hack | None = None,
        save: Save | None = None,
    ) -> None:
        self.options, self.report = options, options.report
        self.save = save or (read_save(file, self.report, options.encoding) if file else Save())
        rolled = self.save.rolled
        if file and rolled.hack and not options.hack:
            folder = find_folder(rolled.hack, file.resolve().parent)
        else:
            folder = find_folder(options.hack, Path.cwd())
        self.hack = hack or load_hack(folder, self.report, options.encoding)
        # A saved party is given a new adventure each time, unless a seed says which.
        inherited = "" if needs_mission and not self.game.mission else rolled.seed
        self.seed = rolled.seed = options.seed or inherited or new_seed(self.hack)
        rolled.avoid = sorted({*rolled.avoid, *self._tags_to_avoid()})
        self.roller = Roller(self.hack, self.seed, rolled.rerolls, frozenset(rolled.avoid), self.report)

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def slug(self) -> str:
        return slug_of(self.seed) or "seed"

    def _tags_to_avoid(self) -> list[str]:
        tags = [folded(tag) for typed in self.options.avoid for tag in typed.split(",") if tag.strip()]
        known = list(self.hack.settings.warnings)
        for tag in tags:
            if tag not in known and not any(
                tag in row.tags for table in self.hack.tables.values() for row in table.rows
            ):
                self.report.error(f"nothing is tagged `{tag}`", suggest(tag, known, 40))
        self.report.stop_on_errors()
        return tags

    def table(self, name: str) -> Table:
        if folded(name) not in self.hack.tables:
            raise refusal(f"there is no table `{name}`", suggest(name, self.hack.tables, 40))
        return self.hack.table(name)

    def announce(self) -> None:
        if self.seed and not self.options.seed:
            self.options.tell(f"Seed: {self.seed}")

    def roll_pregens(self, count: int | None) -> None:
        if count and count > MAX_PREGENS:
            raise refusal(f"{count:,} is past the limit of {MAX_PREGENS:,} pregens a run", "make them in several runs")
        if count or not self.game.characters:
            seat(self.save, count or (self.game.players if self.game.mission else 1))
        self.complete()

    def complete(self) -> None:
        self._fill(is_party(self.game))

    def roll_party(self, players: int | None) -> None:
        if len(self.game.characters) > MAX_PARTY:
            cause = f"the file has {len(self.game.characters)} characters, and a party is {MAX_PARTY} at most"
            raise refusal(cause, "delete some, or print them all with `breathless sheet`")
        seat(self.save, players or self.game.players)
        self._fill(as_party=True)

    def plan_mission(self, hours: int | None) -> Mission:
        """Asks for an adventure, which the next roll fills in."""
        mission = self.game.mission = self.game.mission or Mission()
        if hours:
            retime(self.save, mission, hours, self.roller, self.options.force)
        return mission

    def roll_mission(self, players: int | None, hours: int | None) -> None:
        self.plan_mission(hours).players = players or DEFAULT_PLAYERS
        self._fill(as_party=False)

    def _fill(self, as_party: bool) -> None:
        if as_party:
            forget_the_absent(self.save)
        fill_game(self.game, self.roller, self.options.settings, as_party)
        self.check_references()

    def check_references(self, game: Game | None = None) -> None:
        """Finds every reference that could not be printed, not just the first."""
        game = game or self.game
        wording = Wording(self.hack, game)
        names = {id(person.name) for person in game.named if hasattr(person, "pronouns")}
        names |= {id(character.player) for character in game.characters}
        for text in texts_in(game):
            try:
                if "${" in text and id(text) not in names:
                    wording.plain(text)
            except InputError as error:
                self.report.errors += error.problems
        self.report.stop_on_errors()

    def resolved(self) -> dict[str, Any]:
        data: dict[str, Any] = Wording(self.hack, self.game).resolved(self.game.data())
        return data

    def saved_at(self, path: Path) -> dict[Path, bytes]:
        """The saved file to write there: nothing if it is there already, and a refusal if another file is."""
        text = self.save.text(self.hack, path)
        is_own = self.save.path is not None and path.exists() and path.samefile(self.save.path)
        if is_own and self.save.original is not None and text == self.save.original.where.source.text:
            return {}
        return unless_edited({path: text.encode()}, is_own or self.options.force)

    def write(self, files: dict[Path, bytes]) -> None:
        self.options.show_warnings()
        write_whole(files)
