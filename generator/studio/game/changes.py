"""Changes a saved game. Each change is made to the file as it is now, and is saved before it is shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from generator.actions.games import WHOLE_GAME, OpenGame, complete_game
from generator.actions.oneshot import SAVED
from generator.actions.output import write
from generator.actions.printing import print_settings
from generator.actions.request import OUTPUT, Request
from generator.actions.rolling import as_if_saved, note_saved
from generator.actions.saving import save_as
from generator.errors import InputError, Report
from generator.files import slug_of
from generator.rolling.table_rolls import new_seed
from generator.saves.game import PrintSettings, SavedGame
from generator.studio import things
from generator.studio.desk import Sitting, choices_in, desk, needs_of
from generator.studio.game.looking import Look, look_at, options_of, set_part
from generator.studio.history import History
from generator.studio.pages.parts import SetPart, Wanted
from generator.studio.problems import Notice, Refused, notices
from generator.studio.view import Message, Options, PathText, View
from generator.studio.watching import stamp_of, watch
from generator.writing import NewFile

_LONGEST_TEXT = 20_000
_OF_THE_GAME = ("players", "hours", "danger", "avoid")


class Change(Message):
    """`retype`, `pick` and `roll` are done to the thing at `path`. `new` is a whole game, and `add` a missing half."""

    kind: Literal["retype", "pick", "roll", "options", "new", "add", "undo", "redo"]
    path: PathText = ""
    was: PathText = ""  # the thing's fingerprint, or the step's id, when the user saw it
    value: Annotated[str, Field(max_length=_LONGEST_TEXT)] = ""  # as typed, or an option's key
    options: Options = Options()
    anyway: bool = False  # though it loses edits


@contextmanager
def _asking_before_losing_edits() -> Iterator[None]:
    try:
        yield
    except things.WouldLoseEdits as error:
        raise Refused(notices(error.problems, "error"), anyway=True) from None
    except InputError as error:
        if all("--force" in problem.fix for problem in error.problems):
            raise Refused([Notice("error", problem.cause) for problem in error.problems], anyway=True) from None
        raise


def _change_thing(request: Request, opened: OpenGame, change: Change) -> tuple[OpenGame, str]:
    if things.fingerprint(opened, change.path) != change.was:
        raise Refused.because("this was changed elsewhere while you were looking at it", is_clash=True)
    label = things.label_of(opened, change.path)
    if change.kind == "roll":
        return things.roll_again(request, opened, change.path), f"rolling {label} again"
    if change.kind == "pick":
        return things.pick(request, opened, change.path, change.value), f"picking {label}"
    return things.retype(request, opened, change.path, change.value), f"editing {label}"


def _change_options(request: Request, opened: OpenGame, options: Options) -> tuple[OpenGame, str]:
    request = replace(request, asked=replace(choices_in(options), seed=None))
    changed = replace(opened, saved=as_if_saved(opened))
    if options.avoid is not None:  # here a subject can also be let back in
        changed.saved.rolled.avoid = []
        request = replace(request, avoid=options.avoid)
    if any(getattr(options, name) is not None for name in _OF_THE_GAME):
        changed = complete_game(request, opened.hack, changed.saved, needs_of(opened.saved))
    changed.saved.printing = print_settings(request, opened.saved.printing)
    names = [name.replace("_", " ") for name in options.model_dump(exclude_none=True)]
    return changed, f"changing {' and '.join(names)}".replace("avoid", "subjects to avoid")


def _new_game(request: Request, sitting: Sitting, seed: str | None) -> tuple[OpenGame, str]:
    """What `oneshot --seed` would roll for the same table. Whoever has a seat keeps it."""
    old = sitting.opened
    seats = enumerate(old.game.characters, 1)
    players = tuple((f"characters.{n}.player", str(each.player)) for n, each in seats if each.player)
    edits = [path for path in things.edited_paths(old) if path not in dict(players)]
    if edits and not request.force:
        cause = f"a whole new game would lose your {'edit' if len(edits) == 1 else f'{len(edits)} edits'}"
        raise Refused([Notice("error", f"{cause}, such as {things.label_of(old, edits[0])}")], anyway=True)
    kept = Options.model_construct(**options_of(sitting))  # type: ignore[arg-type]
    asked = replace(choices_in(kept), seed=seed or new_seed(old.hack))
    request = replace(request, asked=asked, avoid=tuple(old.saved.rolled.avoid), settings=players)
    opened = complete_game(request, old.hack, SavedGame(), needs_of(old.saved))
    opened.saved.file, opened.saved.printing = old.saved.file, old.saved.printing
    return opened, "rolling a new game"


def _add_what_it_lacks(request: Request, opened: OpenGame) -> tuple[OpenGame, str]:
    request = replace(request, asked=replace(request.asked, seed=opened.seed))
    label = "adding the characters" if opened.game.mission else "adding an adventure"
    return complete_game(request, opened.hack, as_if_saved(opened), WHOLE_GAME), label


def catch_up_with_file(sitting: Sitting) -> None:
    """The next save is spliced into what the last one wrote. Reading that is left until there is time for it."""
    file = sitting.opened.saved.file
    if file and file.data != sitting.data:
        note_saved(replace(sitting.request, report=Report()), sitting.opened, file.path)
        file = sitting.opened.saved.file
        assert file
        if file.data != sitting.data:
            sitting.stamps[str(desk.opening.locate(sitting.view.file))] = "changed"
            raise Refused.because("the file was changed elsewhere just now", "try again", is_clash=True)


def _save(sitting: Sitting, request: Request, opened: OpenGame, label: str) -> None:
    view = View(file=sitting.view.file)
    path = desk.opening.locate(view.file)
    file = save_as(opened, Path(view.file))
    if file.data == sitting.data:
        return
    History(path).save(sitting.data, file.data, label)
    stamps = sitting.stamps | {str(path): stamp_of(path) if path.read_bytes() == file.data else "changed"}
    request = replace(desk.request(view), report=request.report)
    desk.watch_looks(request, opened, stamps)
    if view == sitting.view:
        desk.keep(Sitting(view, request, opened, stamps, file.data))


def _make(view: View, change: Change) -> None:
    if not view.is_saved:
        raise Refused.because("this game is only a trial", "keep it, and then change it")
    if change.kind in ("undo", "redo"):
        History(desk.opening.locate(view.file)).step(change.kind == "undo", change.was)
        return
    sitting = desk.sitting(view)
    catch_up_with_file(sitting)
    request = replace(sitting.request, force=change.anyway, report=Report())
    with _asking_before_losing_edits():
        if change.kind == "options":
            opened, label = _change_options(request, sitting.opened, change.options)
        elif change.kind == "new":
            opened, label = _new_game(request, sitting, change.options.seed)
        elif change.kind == "add":
            opened, label = _add_what_it_lacks(request, sitting.opened)
        else:
            opened, label = _change_thing(request, sitting.opened, change)
    _save(sitting, request, opened, label)


def change_game(view: View, change: Change, first: Wanted | None) -> tuple[Look, SetPart | None]:
    """The game afterwards; and the part that the user is looking at, so that it need not be asked for."""
    _make(view, change)
    look = look_at(view)
    if first is None or first.key not in (part.key for part in look.parts):
        return look, None
    try:
        return look, set_part(view, first)
    except InputError:  # the change is made, and the page hears of this when it asks for the part
        return look, None


def keep_game(view: View) -> str:
    """Saves a trial, in its own file if it has one, and otherwise where `oneshot` would. Returns the file's name."""
    sitting = desk.sitting(view)
    request, opened = replace(sitting.request, report=Report()), sitting.opened
    opened = replace(opened, saved=as_if_saved(opened))
    opened.saved.printing = PrintSettings.model_validate(print_settings(request, opened.saved.printing).model_dump())
    if view.file:
        _save(sitting, request, opened, "keeping a trial")
        return view.file

    home = Path() if desk.opening.folder.name == OUTPUT.name else OUTPUT
    name = f"oneshot-{slug_of(opened.seed) or 'seed'}"
    folders = (home / (name if n == 1 else f"{name}-{n}") for n in count(1))
    path = next(folder for folder in folders if not folder.exists()) / SAVED
    file: NewFile = save_as(opened, path)
    write(request, [file])

    kept = View(file=path.as_posix())
    stamps = dict(sitting.stamps)
    watch(stamps, desk.opening.locate(kept.file))
    note_saved(request, opened, path)
    desk.keep(Sitting(kept, desk.request(kept), opened, stamps, file.data))
    return kept.file
