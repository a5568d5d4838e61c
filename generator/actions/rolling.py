"""Rolls, rerolls and edits, with nothing printed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.actions.games import Needs, OpenGame, complete_game, open_game
from generator.actions.opening import fresh_seed, open_hack, subjects_to_avoid, table_named
from generator.actions.output import write
from generator.actions.request import Request
from generator.actions.saving import save_as
from generator.dice import Dice
from generator.errors import refusal
from generator.game.finishing import finish
from generator.game.text import Seed
from generator.game.wording import Wording
from generator.hack.model import Hack
from generator.rolling.games import game_scope
from generator.rolling.roller import Roller
from generator.rolling.table_rolls import roll_on_table
from generator.saves.edit import with_edit
from generator.saves.file import read_saved_file
from generator.saves.game import SavedGame
from generator.saves.origins import history_to_save
from generator.saves.problems import check_references
from generator.saves.reroll import Change, reroll
from generator.saves.settle import Wishes

MAX_ROLLS = 1_000_000
MAX_MISSIONS = 1_000


def _within_limit(count: int, most: int) -> int:
    if count > most:
        raise refusal(f"{count:,} is past the limit of {most:,} rolls a run", "make them in several runs")
    return count


def roll_missions(request: Request, count: int) -> list[OpenGame]:
    """The first has the run's seed, and the others have that with -2, -3 and so on."""
    hack = open_hack(request)
    first = fresh_seed(request, hack)
    seeds = [first, *(f"{first}-{n}" for n in range(2, _within_limit(count, MAX_MISSIONS) + 1))]
    requests = [replace(request, asked=replace(request.asked, seed=seed)) for seed in seeds]
    return [open_game(each, Needs(mission=True), hack) for each in requests]


def save_games(request: Request, games: Sequence[OpenGame], path: Path) -> list[Path]:
    """A file holds one game, so those after the first are numbered."""
    if path.is_dir() or not path.name:
        raise refusal(f"{path} is a folder", "name a file in it, such as game.yaml")
    paths = [path, *(path.with_stem(f"{path.stem}-{n}") for n in range(2, len(games) + 1))]
    write(request, [save_as(game, each) for game, each in zip(games, paths, strict=True)])
    return paths


def note_saved(request: Request, opened: OpenGame, path: Path) -> None:
    """For a game that stays open: the next save there is an update of what this one wrote."""
    opened.saved.file = read_saved_file(path, request.report, "utf-8")


def roll_table(roller: Roller, name: str, count: int, unique: bool) -> list[dict[str, object]]:
    results = roll_on_table(table_named(name, roller.hack), roller, _within_limit(count, MAX_ROLLS), unique)
    wording = Wording(roller.hack, unrolled=True)
    return [wording.resolved_entries(result) for result in results]


def throw_dice(roller: Roller, expression: str, count: int) -> list[dict[str, object]]:
    dice = Dice.parse(expression)
    most = MAX_ROLLS // dice.count
    throws = [dice.throw(roller.stream(f"dice.{n}")) for n in range(_within_limit(count, most))]
    return [{"dice": str(dice), "faces": faces, "total": sum(faces) + dice.bonus} for faces in throws]


def as_if_saved(opened: OpenGame) -> SavedGame:
    """A copy to change, in which all that is there now counts as having been seen."""
    saved = opened.saved.duplicate()
    saved.history = history_to_save(saved.draft)
    return saved


def open_for_reroll(request: Request, hack: Hack | None = None) -> OpenGame:
    """Takes in the file's edits first. The run's seed, settings and subjects are for the reroll itself."""
    as_it_is = replace(request, asked=replace(request.asked, seed=None), settings=(), avoid=())
    return open_game(as_it_is, Needs(), hack)


def reroll_game(request: Request, opened: OpenGame, paths: Sequence[str]) -> tuple[OpenGame, list[Change]]:
    """The new game, and each change in it as it reads. `opened` is left as it was."""
    hack, saved = opened.hack, as_if_saved(opened)
    saved.rolled.avoid = sorted(subjects_to_avoid(request, hack, saved.rolled))
    seed = Seed(request.asked.seed or opened.seed)
    roller = Roller(hack, seed, saved.rolled.rerolls, frozenset(saved.rolled.avoid), request.report)
    rerolled = reroll(
        game_scope(saved.draft, roller, saved.is_party), paths, Wishes(None, None, request.settings, request.force)
    )
    result = OpenGame(hack, saved, finish(saved.draft), is_changed=True, kept=rerolled.kept)
    check_references(result.game, hack, request.report)
    before, after = Wording(hack, opened.game), Wording(hack, result.game)
    return result, [Change(path, before.resolved(old), after.resolved(new)) for path, old, new in rerolled.changes]


def edit_game(request: Request, opened: OpenGame, path: str, value: object) -> OpenGame:
    """The game with that edit, and with whatever depended on the old value rolled again. `opened` is left as it was."""
    old = opened.saved
    draft = with_edit(old.draft, path, value, request.report)
    saved = replace(old, draft=draft, rolled=old.rolled.model_copy(deep=True), history=history_to_save(old.draft))
    return complete_game(request, opened.hack, saved, Needs())
