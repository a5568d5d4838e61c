"""Keeps a game: in a new file, or back in the one that it came from."""

import hashlib
import json
import stat
from pathlib import Path

from generator.actions.games import OpenGame
from generator.actions.opening import is_hack_of_file
from generator.actions.request import Request
from generator.files import shown
from generator.game.leaves import record_data
from generator.saves.game import SavedGame
from generator.writing import NewFile

_MOST_PATHS_NAMED = 4


def is_own_file(opened: OpenGame, path: Path) -> bool:
    file = opened.saved.file
    return file is not None and file.path.resolve() == path.resolve()


def kind_of_save(opened: OpenGame) -> str:
    """An untouched saved file may be replaced by the same game, but never by another."""
    if opened.saved.file:
        return f"a copy of the game {opened.seed}"
    content = json.dumps(record_data(opened.saved.draft), sort_keys=True)
    return f"the game {hashlib.blake2b(content.encode()).hexdigest()}"


def save_as(opened: OpenGame, path: Path) -> NewFile:
    data, file = opened.saved.as_bytes(opened.hack, path), opened.saved.file
    if file and is_own_file(opened, path):
        return NewFile(path, data, read_as=file.data)
    return NewFile(path, data, kind_of_save(opened))


def list_paths(paths: list[str]) -> str:
    """The first few, and how many more there are."""
    more = len(paths) - _MOST_PATHS_NAMED
    return ", ".join(paths[:_MOST_PATHS_NAMED]) + (f" and {more} more" if more > 0 else "")


def notes_on_changes(opened: OpenGame) -> list[str]:
    notes = []
    if opened.rolled_again:
        notes.append(f"Rolled again: {list_paths(opened.rolled_again)}.")
    if opened.kept:
        notes.append(f"Kept your edits to {list_paths(opened.kept)}. Name one to `breathless reroll` to roll it too.")
    return notes


def _without_borrowed(opened: OpenGame) -> SavedGame:
    """A saved party stays a party, to be given a new adventure each time. So too an adventure without one."""
    saved = opened.saved.duplicate()
    if "mission" in opened.borrowed and saved.file:
        saved.draft.mission = None
        saved.rolled.seed = saved.file.rolled.seed
    if "characters" in opened.borrowed and saved.draft.mission:
        saved.draft.characters = None
        saved.draft.mission.moments = None
    return saved


def write_back(request: Request, opened: OpenGame, has_new_print_settings: bool) -> tuple[list[NewFile], list[str]]:
    """The update to FILE that lets every document agree with this one, if it needs one; and what to say about it."""
    file = opened.saved.file
    if file is None:
        return [], []
    name, notes = shown(file.path), notes_on_changes(opened)
    keep = f"To keep this game, run: breathless oneshot {name}"
    if not file.is_ours:
        return [], [f"{name} is left as you typed it, so what it lacks is rolled anew each time. {keep}"]
    if not is_hack_of_file(opened.hack, request, file.rolled):
        return [], [*notes, f"{name} is left as it is, because --hack names another game."]
    if "mission" in opened.borrowed:
        notes.append(f"{name} holds only a party, so this adventure is not saved. {keep} --seed {opened.seed}")
    is_read_only = not file.path.stat().st_mode & stat.S_IWUSR
    if not (opened.is_changed or (has_new_print_settings and not is_read_only)):
        return [], notes
    data = _without_borrowed(opened).as_bytes(opened.hack, file.path)
    if data == file.data:
        return [], notes
    return [NewFile(file.path, data, read_as=file.data)], [*notes, f"Saved the changes in {name}."]
